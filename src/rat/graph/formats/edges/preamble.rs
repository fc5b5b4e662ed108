//! Which of an edge list's first lines are clearly a title or a header, and not houses.

use std::borrow::Cow;

use super::row::{Link, Row};
use crate::quoting::{self, unquoted};
use crate::rat::graph::formats::headings::{self, FirstRow};
use crate::rat::graph::name::is_number;

/// The most lines of a title and a header together.
const LONGEST: usize = 3;

/// How many lines to pass over: words above a file of nothing but numbers, a header and any title
/// above it, or a line that ends in a colon.
pub fn length<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> usize {
    let opening: Vec<_> = lines.clone().take(LONGEST).collect();
    let words = opening.iter().take_while(|line| is_words(line)).count();
    let is_numbers =
        |line| Row::read(line).is_ok_and(|row| row.names().all(|name| is_number(&unquoted(name))));
    let mut rest = lines.clone().filter(|line| !opening[..words].contains(line)).peekable();
    let is_declared = |line: &&str| quoting::unquote(line).is_some_and(|name| !name.contains(' '));
    let are_apart = |count: usize| {
        let mut all: Vec<_> =
            opening[..count].iter().flat_map(|line| names(std::iter::once(*line))).collect();
        let written = all.len();
        all.sort_unstable();
        all.dedup();
        all.len() == written && !opening[..count].iter().any(is_declared)
    };
    if words > 0 && rest.peek().is_some() && are_apart(words) && rest.all(is_numbers) {
        return words;
    }

    let others = |line: &'a str| names(lines.clone().filter(move |&other| other != line));
    let is_header = |&line: &&'a str| {
        let is_gap =
            |c| matches!(c, ',' | ';' | '\t') || (c == ' ' && !line.contains([',', ';', '\t']));
        let cells: Vec<_> = quoting::cells(line, is_gap).take(2).map(unquoted).collect();
        let [from, to] = &cells[..] else { return false };
        let is_known = headings::role(from).is_some() && headings::role(to).is_some();
        (is_known || [from, to] == ["V1", "V2"])
            && is_words(line)
            && headings::judge([from, to], || others(line)) == FirstRow::Header
    };
    // A title's words are not houses further down.
    let is_title = |&line: &&'a str| {
        let words: Vec<_> = names(std::iter::once(line)).collect();
        !others(line).any(|name| words.contains(&name))
    };
    match opening.iter().position(is_header) {
        Some(0) => 1,
        Some(at)
            if opening[..at].iter().all(is_title)
                && are_apart(at)
                && lines.clone().nth(at + 1).is_some() =>
        {
            at + 1
        }
        _ => opening.iter().take(1).filter(|line| line.ends_with(':')).count(),
    }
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
