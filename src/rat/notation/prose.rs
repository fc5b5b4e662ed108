//! Where the days part in a plan that is written as people write one in a forum or a program.

use std::ops::Range;

use super::houses::{houses, named, names};
use super::is_padding;
use crate::rat::{Board, Day, MAX_DAYS, Puzzle, RatError};
use crate::{number, quoting};

/// What may stand between two days, the longest first.
const LINKS: &[&str] = &["-->", "->", "=>", "→", "⇒", ">", "|", " and then ", " then "];
const DAY_WORDS: &[&str] = &["day", "night", "morning", "turn", "step", "d"];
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
    if let Some(days) = labelled(text, board)? {
        return Ok(Some(days.into_iter().map(|day| opened(day, board)).collect()));
    }
    if let Some(days) = titled_rows(text, board) {
        return Ok(Some(days));
    }
    let plan = without_title(text, board).trim_matches(|c| is_padding(c) || matches!(c, '`' | '.'));
    let plan = quoting::bracketed(plan)
        .filter(|inside| !inside.trim().is_empty() && named(plan, board).is_none())
        .map_or(plan, str::trim);
    // A line that ends in a comma goes on in the next.
    let is_one_line =
        !plan.contains('/') && lines(plan).filter(|line| !line.ends_with(',')).count() == 1;
    let days = numbered_rows(plan)
        .or_else(|| linked(plan, puzzle))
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

/// `Day 3`, and where it stands in the text.
struct DayLabel {
    span: Range<usize>,
    number: usize,
}

/// Those that begin with `word`, in any letter case. A house's name is no label.
fn labels(text: &str, word: &str, board: &Board) -> Vec<DayLabel> {
    let lower = text.to_ascii_lowercase();
    let label = |(start, _)| {
        let after = lower[start + word.len()..].trim_start_matches([' ', '#']);
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = number::unsigned(&after[..after.len() - rest.len()])?;
        let span = start..text.len() - rest.len();
        let is_label = !lower[..start].ends_with(char::is_alphanumeric)
            && named(&text[span.clone()], board).is_none();
        is_label.then_some(DayLabel { span, number })
    };
    lower.match_indices(word).filter_map(label).take(MOST).collect()
}

/// `Day 1: 2 and 4. Day 2: 5 and 7`.
fn labelled<'a>(text: &'a str, board: &Board) -> Result<Option<Vec<&'a str>>, RatError> {
    let found = DAY_WORDS.iter().map(|word| labels(text, word, board)).find(|all| !all.is_empty());
    let Some(labels) = found else { return Ok(None) };
    let first = labels[0].number.min(1);
    let mut days = Vec::new();
    for (index, DayLabel { span, number }) in labels.iter().enumerate() {
        let day = &text[span.end..labels.get(index + 1).map_or(text.len(), |next| next.span.start)];
        // `Day 1-3` is a run of days, and `Day 1 - 3` a day with a trap.
        if *number != first + index || day.starts_with(['-', '–']) {
            return Err(RatError::DayNumber(Day::at(index)));
        }
        days.push(between_labels(day));
    }
    Ok(Some(days))
}

/// Without the punctuation at its ends, and the `On` that begins the next day's sentence.
fn between_labels(text: &str) -> &str {
    let is_mark = |c| is_padding(c) || ":.*=>→–—|•-".contains(c);
    let text = text.trim_start_matches(|c| is_mark(c) || c == ')').trim_end_matches(is_mark);
    let text = text
        .strip_suffix(" On")
        .or(text.strip_suffix(" on"))
        .unwrap_or(text)
        .trim_end_matches(is_mark);
    if text.is_empty() { REST } else { text }
}

/// Rows that each begin with a bullet, or with a word such as `Monday:`.
fn titled_rows<'a>(text: &'a str, board: &Board) -> Option<Vec<&'a str>> {
    let is_title =
        |title: &str| title.chars().all(char::is_alphabetic) && named(title, board).is_none();
    let row = |line: &'a str| {
        let after_title =
            || line.split_once(':').filter(|(title, _)| is_title(title)).map(|(_, rest)| rest);
        ["- ", "* ", "• "]
            .into_iter()
            .find_map(|bullet| line.strip_prefix(bullet))
            .or_else(after_title)
    };
    lines(text).take(MOST).map(row).collect::<Option<Vec<_>>>().filter(|days| days.len() > 1)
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
fn linked<'a>(text: &'a str, puzzle: &Puzzle) -> Option<Vec<&'a str>> {
    // With one trap, `2, 3, 4 then 4, 3, 2` is two sweeps.
    if puzzle.traps().get() == 1 && text.contains(" then ") {
        return None;
    }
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
        let is_dash = |c| matches!(c, '-' | '–' | '—');
        let is_chain = !text.contains(',') && text.contains(is_dash);
        let days: Vec<_> = if is_chain && board.is_numbered() {
            pieces(text, is_dash)
        } else {
            let is_link = |word: &&str| {
                *word == "then" && named(word, board).is_none()
                    || is_chain && word.chars().all(is_dash)
            };
            names(text, board).filter(|word| !is_link(word)).take(MOST).collect()
        };
        (puzzle.traps().get() == 1 && days.len() > 1).then_some(days)
    })
}
