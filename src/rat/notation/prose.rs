//! Where the days part in a plan that is written as people write one in a forum or a program.

use super::is_padding;
use super::plan::{houses, named, names};
use crate::rat::{Board, Day, MAX_DAYS, Puzzle, RatError};
use crate::{number, quoting};

/// What may stand between two days, the longest first.
const LINKS: &[&str] = &["-->", "->", "=>", "→", "⇒", ">", "|", " and then ", " then "];
const DAY_WORDS: &[&str] = &["day", "night", "morning", "turn", "step"];
/// A day without traps, in ratgrid's own notation.
const REST: &str = "-";
/// One day too many is enough to show that a plan is too long.
const MOST: usize = MAX_DAYS + 1;

/// The text of each day. The first kind of mark that the text has decides, and `None` means that
/// it has none.
pub fn days<'a>(text: &'a str, puzzle: &Puzzle) -> Result<Option<Vec<&'a str>>, RatError> {
    let board = puzzle.board();
    if text.contains("..") || text.contains('…') {
        return Err(RatError::Ellipsis);
    }
    if let Some(days) = labelled(text)? {
        return Ok(Some(days.into_iter().map(|day| opened(day, board)).collect()));
    }
    let plan = without_title(text, board).trim_matches(|c| is_padding(c) || matches!(c, '`' | '.'));
    let plan = quoting::bracketed(plan)
        .filter(|inside| !inside.trim().is_empty() && named(plan, board).is_none())
        .map_or(plan, str::trim);
    // A line that ends in a comma goes on in the next.
    let is_one_line =
        !plan.contains('/') && lines(plan).filter(|line| !line.ends_with(',')).count() == 1;
    let days = numbered_rows(plan)
        .or_else(|| linked(plan))
        .or_else(|| bracketed(plan, board))
        .or_else(|| is_one_line.then(|| on_one_line(plan, puzzle)).flatten())
        .or_else(|| {
            (plan != text.trim()).then(|| pieces(plan, |c| matches!(c, '/' | '\n' | '\r')))
        });
    Ok(days.map(|days| days.into_iter().map(|day| opened(day, board)).collect()))
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

fn pieces(text: &str, is_mark: fn(char) -> bool) -> Vec<&str> {
    quoting::cells(text, is_mark).take(MOST).collect()
}

/// What follows `Plan:`, `My answer:` or the `"plan":` of ratgrid's JSON.
fn without_title<'a>(text: &'a str, board: &Board) -> &'a str {
    if let Some((_, rest)) = text.split_once("\"plan\":") {
        return quoting::split(rest, |c| matches!(c, ',' | '}')).next().unwrap_or(rest);
    }
    let colon = quoting::bare(text).find(|&(_, c)| matches!(c, ':' | '='));
    match colon.map(|(at, _)| (&text[..at], &text[at + 1..])) {
        Some((title, rest)) if names(title, board).all(|word| named(word, board).is_none()) => rest,
        _ => text,
    }
}

/// A day without its brackets.
fn opened<'a>(day: &'a str, board: &Board) -> &'a str {
    let day = day.trim_matches(is_padding);
    match quoting::bracketed(day).filter(|_| named(day, board).is_none()) {
        Some(inside) if inside.trim().is_empty() => REST,
        Some(inside) => inside,
        None => day,
    }
}

/// `Day 1: 2 and 4. Day 2: 5 and 7`.
fn labelled(text: &str) -> Result<Option<Vec<&str>>, RatError> {
    let lower = text.to_ascii_lowercase();
    let label = |word: &str, at: usize| {
        let after = lower[at + word.len()..].trim_start_matches([' ', '#']);
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = number::unsigned::<usize>(&after[..after.len() - rest.len()])?;
        let is_word = !lower[..at].ends_with(char::is_alphanumeric);
        is_word.then_some((at, text.len() - rest.len(), number))
    };
    let labels = |word: &&str| {
        lower
            .match_indices(word)
            .filter_map(|(at, word)| label(word, at))
            .take(MOST)
            .collect::<Vec<_>>()
    };
    let Some(labels) = DAY_WORDS.iter().map(labels).find(|labels| !labels.is_empty()) else {
        return Ok(None);
    };
    let first = labels[0].2.min(1);
    let ends = labels.iter().skip(1).map(|&(start, ..)| start).chain([text.len()]);
    let day = |(index, (&(_, start, number), end)): (usize, (&(usize, usize, usize), usize))| {
        let is_mark = |c| is_padding(c) || ":.*=>)→–—|".contains(c);
        let day = text[start..end].trim_start_matches(is_mark);
        // `Day 1-3` is a run of days, and `Day 1 - 3` a day with a trap.
        if number != first + index || text[start..].starts_with(['-', '–']) {
            return Err(RatError::DayNumber(Day::at(index)));
        }
        let day = day.trim_matches(|c| is_mark(c) && c != ')' || c == '-' || c == '•');
        Ok(if day.is_empty() { REST } else { day })
    };
    labels.iter().zip(ends).enumerate().map(day).collect::<Result<_, _>>().map(Some)
}

/// A list or a table whose rows begin 1, 2, 3, under a header or not.
fn numbered_rows(text: &str) -> Option<Vec<&str>> {
    let rows = lines(text).map(|line| line.trim_matches(['|', ' ']));
    let rows = rows.skip_while(|row| !row.contains(|c: char| c.is_ascii_digit()));
    let row = |(number, row): (usize, _)| {
        let rest = str::strip_prefix(row, &number.to_string())?.trim_start_matches(' ');
        rest.strip_prefix(['.', ')', ':', '\t', '|'])
    };
    let days: Vec<_> = (1..).zip(rows).take(MOST).map(row).collect::<Option<_>>()?;
    (days.len() > 1).then_some(days)
}

/// `2 -> 3 -> 4`, or `2 and 4, then 5 and 7`.
fn linked(text: &str) -> Option<Vec<&str>> {
    let (mut days, mut start) = (Vec::new(), 0);
    for (at, _) in quoting::bare(text) {
        if let Some(link) = LINKS.iter().find(|link| at >= start && text[at..].starts_with(*link)) {
            days.extend(lines(&text[start..at]));
            start = at + link.len();
        }
        if days.len() >= MOST {
            break;
        }
    }
    (start > 0).then(|| days.into_iter().chain(lines(&text[start..])).take(MOST).collect())
}

/// `(2,4),(5,7)` or `[2 4] [5 7]`.
fn bracketed<'a>(text: &'a str, board: &Board) -> Option<Vec<&'a str>> {
    let starts: Vec<_> =
        quoting::bare(text).filter(|&(_, c)| !is_padding(c) && c != '/').take(MOST + 1).collect();
    let ends = starts.iter().skip(1).map(|&(at, _)| at).chain([text.len()]);
    let days = starts
        .iter()
        .zip(ends)
        .map(|(&(start, _), end)| text[start..end].trim_end_matches(|c| is_padding(c) || c == '/'));
    let is_day = |day: &&str| quoting::bracketed(day).is_some() && named(day, board).is_none();
    days.map(|day| Some(day).filter(is_day))
        .collect::<Option<Vec<_>>>()
        .filter(|days| !days.is_empty())
}

/// `2,4; 5,7`, or `2 4, 5 7` and `2,4 5,7` with as many traps each day, or `2, 3, 4` for one trap.
fn on_one_line<'a>(text: &'a str, puzzle: &Puzzle) -> Option<Vec<&'a str>> {
    let board = puzzle.board();
    let are_alike = |days: &Vec<&str>| {
        let count = |day: &&str| houses(day, board).ok().map(|houses| houses.len());
        let first = days.first().and_then(count);
        days.len() > 1 && first > Some(1) && days.iter().all(|day| count(day) == first)
    };
    if quoting::has(text, |c| c == ';') {
        return Some(pieces(text, |c| c == ';'));
    }
    let groups =
        [pieces(text, |c| c == ','), pieces(text, char::is_whitespace)].into_iter().find(are_alike);
    groups.or_else(|| {
        let is_chain = board.is_numbered() && !text.contains(is_padding);
        let days = if is_chain {
            pieces(text, |c| matches!(c, '-' | '–'))
        } else {
            names(text, board).take(MOST).collect()
        };
        (puzzle.traps().get() == 1 && days.len() > 1).then_some(days)
    })
}
