//! Which of an edge list's first lines are clearly a title or a header, and not houses.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Lines;
use super::row::{Link, Row, SEPARATORS};
use crate::quoting::{self, unquoted};
use crate::rat::graph::formats::headings::{self, FirstRow};
use crate::rat::graph::name::is_number;

/// The most lines of words that are passed over above numbers, and of a title above a header.
const MOST_LINES: usize = 2;
/// A line with more names than this is no title.
const MOST_WORDS: usize = 16;

/// How many lines to pass over: words above a file of nothing but numbers, a header and any title
/// above it, or a line that ends in a colon.
pub fn length<'a>(lines: impl Lines<'a>) -> usize {
    let opening: Vec<_> = lines.clone().take(MOST_LINES + 1).collect();
    let words =
        &opening[..opening.iter().take(MOST_LINES).take_while(|line| is_words(line)).count()];
    let mut rest = lines.clone().filter(|line| !words.contains(line)).peekable();
    if !words.is_empty() && rest.peek().is_some() && are_apart(words) && rest.all(is_numbers) {
        return words.len();
    }
    let is_title = |&line: &&'a str| {
        let words: Vec<_> = names(std::iter::once(line)).take(MOST_WORDS).collect();
        !names_beside(line, lines.clone()).any(|name| words.contains(&name))
    };
    let has_body = |header: usize| lines.clone().nth(header + 1).is_some();
    match opening.iter().position(|line| is_header(line, lines.clone())) {
        Some(0) => 1,
        Some(at)
            if opening[..at].iter().all(is_title) && are_apart(&opening[..at]) && has_body(at) =>
        {
            at + 1
        }
        _ => opening.iter().take(1).filter(|line| line.ends_with(':')).count(),
    }
}

fn is_numbers(line: &str) -> bool {
    Row::read(line).is_ok_and(|row| row.names().all(|name| is_number(&unquoted(name))))
}

/// Whether no name comes twice in these lines, and none is declared by a line of its own in quotes.
fn are_apart(lines: &[&str]) -> bool {
    let is_declared = |line: &&str| quoting::unquote(line).is_some_and(|name| !name.contains(' '));
    let mut seen = FxHashSet::default();
    names(lines.iter().copied()).all(|name| seen.insert(name)) && !lines.iter().any(is_declared)
}

/// Whether it begins with two known headings that are not houses in the other lines.
fn is_header<'a>(line: &'a str, lines: impl Lines<'a>) -> bool {
    let has_separator = line.contains(SEPARATORS);
    let is_gap = |c| if has_separator { SEPARATORS.contains(&c) } else { c == ' ' };
    let cells: Vec<_> = quoting::cells(line, is_gap).take(2).map(unquoted).collect();
    let [from, to] = &cells[..] else { return false };
    cells.iter().all(|cell| headings::role(cell).is_some())
        && is_words(line)
        && headings::judge([from, to], || names_beside(line, lines.clone())) == FirstRow::Header
}

fn names_beside<'a>(line: &'a str, lines: impl Lines<'a>) -> impl Iterator<Item = Cow<'a, str>> {
    names(lines.filter(move |&other| other != line))
}

/// Whether it could be a title or a header: it begins with a letter, and is no edge by its marks.
fn is_words(line: &str) -> bool {
    match Row::read(line) {
        Ok(row) => {
            !row.has_attributes
                && row.weights.is_empty()
                && row.houses.iter().all(|&(link, name)| {
                    matches!(link, Link::None | Link::Gap) && !is_number(&unquoted(name))
                })
        }
        Err(_) => line.starts_with(|c: char| c.is_alphabetic() || c == '"'),
    }
}

pub fn names<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = Cow<'a, str>> {
    lines
        .filter_map(|line| Row::read(line).ok())
        .flat_map(|row| row.houses)
        .map(|(_, name)| unquoted(name))
}
