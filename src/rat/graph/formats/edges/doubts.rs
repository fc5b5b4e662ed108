//! Files that can be read as an edge list, but are as likely to mean something else.
//!
//! Each test stops at the first line that rules its doubt out, which is usually an early one.

use rustc_hash::FxHashSet;

use super::preamble::names;
use super::row::{Link, Row, has_hyphen};
use super::{Blamed, Lines};
use crate::number;
use crate::quoting::{self, unquoted};
use crate::rat::graph::GraphError;
use crate::rat::graph::builder::Way;
use crate::rat::graph::cursor::{Cursor, is_comment};
use crate::rat::graph::formats::headings::{self, FirstRow};
use crate::rat::graph::formats::is_weight;
use crate::rat::graph::name::is_number;

/// Words that stand before the number of a graph.
const TITLE_WORDS: &[&str] = &["graph", "example", "case", "test", "input", "puzzle", "figure"];

/// KONECT and SNAP say in a comment or a title that a list is directed.
pub fn about_direction(cursor: Cursor<'_>, way: Way) -> Result<(), Blamed<'_>> {
    let says_so = |line: &&str| {
        let text = line.trim_start_matches(['#', '%', ' ']).to_lowercase();
        text.starts_with("asym ") || text == "directed" || text.starts_with("directed graph")
    };
    let comments = cursor.clone().take_while(|line| line.is_empty() || is_comment(line));
    let mut comments = comments.chain(cursor.contents().take(1));
    let is_plain = || cursor.contents().take(2).all(|line| super::find_link(line).is_none());
    match comments.find(says_so) {
        Some(line) if way == Way::Both && is_plain() => {
            Err((line, GraphError::Directed(line.to_owned())))
        }
        _ => Ok(()),
    }
}

pub fn about_layout<'a>(lines: impl Lines<'a>) -> Result<(), Blamed<'a>> {
    let Some(first) = lines.clone().next() else { return Ok(()) };
    let doubt =
        |line: &'a str, error: fn(String) -> GraphError| Err((line, error(line.to_owned())));
    if counts_the_rest(lines.clone()) {
        doubt(first, GraphError::Counts)
    } else if let Some(name) = edge_in_name(lines.clone()) {
        doubt(name, GraphError::EdgeInName)
    } else if has_title(first, lines.clone().skip(1)) {
        doubt(first, GraphError::Title)
    } else if let Some(line) = list_of_neighbours(lines.clone()) {
        doubt(line, GraphError::Weights)
    } else if has_linking_word(lines.clone()) {
        doubt(first, GraphError::ManyNames)
    } else if lines.clone().all(has_label_in_arrow) {
        doubt(first, GraphError::LabelInName)
    } else if let Some(line) = end_mark(lines) {
        doubt(line, GraphError::EndMark)
    } else {
        Ok(())
    }
}

/// The first two numbers of a line that holds only numbers. The second may be missing.
fn numbers(line: &str) -> Option<(usize, Option<usize>)> {
    let row = Row::read(line).ok().filter(|row| !row.has_attributes)?;
    match row.pair() {
        Some([from, to]) => Some((number::unsigned(from)?, Some(number::unsigned(to)?))),
        None => Some((number::unsigned(row.lone()?)?, None)),
    }
}

/// `5 4` above four edges among five houses, perhaps with more such cases, or a lone count.
fn counts_the_rest<'a>(mut lines: impl Lines<'a>) -> bool {
    let Some(first) = lines.next() else { return false };
    let (houses, edges) = match numbers(first) {
        Some((houses, Some(edges))) => (houses, edges),
        // A list of all the houses also begins with a lone number, but goes on with the next.
        Some((count, None)) => {
            let is_list = lines
                .clone()
                .take(2)
                .map(numbers)
                .eq([1, 2].map(|step| Some((count.saturating_add(step), None))));
            let has_edges = lines.any(|line| Row::read(line).is_ok_and(|row| row.lone().is_none()));
            return count > 0 && !is_list && has_edges;
        }
        None => return false,
    };
    if edges > 0 && lines.clone().next().is_some_and(|line| numbers(line).is_none()) {
        let mut named = names(lines.clone()).peekable();
        return named.peek().is_some()
            && named.all(|name| !is_number(&name))
            && lines.count() == edges;
    }
    let mut counts = (houses, edges);
    loop {
        let (houses, edges) = counts;
        let fits =
            |line: &&str| matches!(numbers(line), Some((from, Some(to))) if from.max(to) <= houses);
        if edges == 0 || lines.by_ref().take(edges).take_while(fits).count() < edges {
            return false;
        }
        let next = lines.next().map(numbers);
        // One more line may be a question about the graph.
        let is_last = lines.clone().next().is_none();
        match next {
            None | Some(Some((0, Some(0)))) => return true,
            Some(Some((from, to))) if is_last => {
                return edges > 2 && from.max(to.unwrap_or(0)) <= houses;
            }
            Some(Some((houses, Some(edges)))) => counts = (houses, edges),
            Some(_) => return false,
        }
    }
}

/// A first line whose words are unlike the houses below it.
fn has_title<'a>(first: &'a str, others: impl Lines<'a>) -> bool {
    let recurs = |word: &str| names(others.clone()).any(|name| name == unquoted(word));
    let is_edge = |line| Row::read(line).is_ok_and(|row| row.lone().is_none());
    let Ok(row) = Row::read(first) else {
        let is_words = first.starts_with(char::is_alphabetic) && super::find_link(first).is_none();
        return is_words
            && others.clone().next().is_some_and(is_edge)
            && !first.split([' ', ',']).take(8).any(recurs);
    };
    if others.clone().next().is_none() || row.has_attributes {
        return false;
    }
    match (row.lone(), row.pair()) {
        (Some(name), _) => others.clone().all(is_edge) && !recurs(name),
        // `Graph 1`, or `7 houses`.
        (_, Some([word, count] | [count, word])) if is_number(count) && !is_number(word) => {
            let mut rest = names(others.clone().skip(1)).peekable();
            let is_odd_one_out = rest.peek().is_some() && rest.all(|name| is_number(&name))
                || names(others.clone()).all(|name| !is_number(&name));
            TITLE_WORDS.contains(&word.to_lowercase().as_str()) || is_odd_one_out && !recurs(word)
        }
        (_, Some([from, to])) if row.weights.is_empty() => {
            headings::judge([&unquoted(from), &unquoted(to)], || names(others.clone()))
                != FirstRow::Edge
        }
        _ => false,
    }
}

/// `2 3 5` is an edge with a weight, unless no line begins like another and something else is odd:
/// lines of several lengths, a loop, houses that it leaves apart, or every way back listed.
pub fn list_of_neighbours<'a>(lines: impl Lines<'a>) -> Option<&'a str> {
    let (mut heads, mut houses, mut moves) =
        (FxHashSet::default(), FxHashSet::default(), FxHashSet::default());
    let (mut widths, mut has_loop, mut longest) = (FxHashSet::default(), false, None);
    for line in lines {
        let cells = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        let cells = cells.filter(|cell| !cell.is_empty()).take(8).map(number::unsigned::<u64>);
        let cells = cells.collect::<Option<Vec<_>>>()?;
        let (&head, rest) = cells.split_first()?;
        if !heads.insert(head) || heads.len() > crate::rat::MAX_HOUSES {
            return None;
        }
        houses.extend(cells.iter().take(2).copied());
        moves.extend(rest.iter().map(|&to| (head, to)));
        widths.extend((cells.len() > 1).then_some(cells.len()));
        has_loop |= rest.first() == Some(&head);
        longest = longest.or((cells.len() > 2).then_some(line));
    }
    let is_symmetric = moves.iter().all(|&(from, to)| moves.contains(&(to, from)));
    longest
        .filter(|_| widths.len() > 1 || has_loop || is_symmetric || houses.len() > heads.len() + 1)
}

/// Whether lines that have too many names for an edge would make sense as houses with their
/// neighbours: each begins with another house, which some line also leads to.
pub fn suits_adjacency<'a>(lines: impl Lines<'a>) -> bool {
    let words =
        |line: &'a str| line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let (lines, mut heads) = (lines.take(crate::rat::MAX_HOUSES), FxHashSet::default());
    let seconds: FxHashSet<_> = lines.clone().map(|line| words(line).nth(1)).collect();
    lines
        .clone()
        .all(|line| line.starts_with(char::is_alphanumeric) && heads.insert(words(line).next()))
        && seconds.len() > 1
        && lines.flat_map(|line| words(line).skip(1)).any(|word| heads.contains(&Some(word)))
}

/// `a --5--> b`.
fn has_label_in_arrow(line: &str) -> bool {
    Row::read(line).is_ok_and(|row| {
        matches!(row.houses[..], [_, (Link::Drawn(Way::Both), _), (Link::Drawn(Way::Forward), _)])
    })
}

/// `1 to 2` and `edge 1 2` would each be an edge with a weight.
fn has_linking_word<'a>(lines: impl Lines<'a>) -> bool {
    let word = |line| {
        let row = Row::read(line)
            .ok()
            .filter(|row| row.weights.first().is_some_and(|cell| is_number(cell)))?;
        match row.pair()? {
            [word, house] | [house, word] if is_number(house) && !is_number(word) => Some(word),
            _ => None,
        }
    };
    let first = lines.clone().next().and_then(word);
    first.is_some() && lines.map(word).all(|word| word == first)
}

/// `1-2, 2-3`, `a-b 5` and `(1, 2), (2, 3)` are pairs of names only if such a name comes again.
fn edge_in_name<'a>(lines: impl Lines<'a>) -> Option<&'a str> {
    let is_edge = |name: &str| {
        has_hyphen(name) || quoting::bracketed(name).is_some_and(|inside| inside.contains(','))
    };
    let (mut seen, mut first) = (FxHashSet::default(), None);
    for line in lines {
        let row = Row::read(line).ok().filter(|row| !row.has_attributes)?;
        if row.lone().is_some_and(is_edge) {
            continue;
        }
        let [from, to] = row.pair()?;
        if !is_edge(from)
            || !seen.insert(from)
            || !(is_weight(to) || is_edge(to) && seen.insert(to))
        {
            return None;
        }
        first = first.or(Some(from));
    }
    first
}

/// A last line such as `0 0` or `END`, with nothing like it above.
fn end_mark<'a>(lines: impl Lines<'a>) -> Option<&'a str> {
    const MARKS: [&str; 6] = ["0 0", "0 0 0", "-1 -1", "-1", "end", "eof"];
    let last = lines
        .clone()
        .last()
        .filter(|line| MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(line)))?;
    let is_alike = |line| {
        Row::read(line).is_ok_and(|row| {
            row.pair().is_some_and(|[from, to]| from == to) || row.names().any(|name| name == last)
        })
    };
    (lines.clone().nth(1).is_some() && lines.filter(|&line| is_alike(line)).count() <= 1)
        .then_some(last)
}
