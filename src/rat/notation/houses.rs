//! The houses that a piece of a plan names.

use super::is_padding;
use crate::quoting;
use crate::rat::{Board, House};

/// Words that may stand among a day's houses.
const FILLERS: &[&str] = &[
    "and", "&", "+", "house", "houses", "hole", "holes", "box", "boxes", "door", "doors", "room",
    "rooms", "trap", "traps", "check", "in", "at", "on",
];

/// The houses in a text, as they come, or else the first word that is none.
pub fn houses<'a>(text: &'a str, board: &Board) -> Result<Vec<House>, &'a str> {
    let names = names(text, board);
    names.map(|name| named(name, board).ok_or(name)).collect()
}

/// Each piece of the text that should name a house.
pub fn names<'a>(text: &'a str, board: &Board) -> impl Iterator<Item = &'a str> {
    // A name may hold spaces and marks, so each piece is tried whole before it is split.
    let parts = move |text: &'a str, is_mark: fn(char) -> bool| {
        let text = text.trim_matches(is_padding);
        let is_whole = named(text, board).is_some();
        quoting::cells(text, move |c| !is_whole && is_mark(c))
    };
    let cells = quoting::cells(text, |c| matches!(c, ',' | ';' | '\t'));
    let phrases = cells.flat_map(move |cell| {
        let is_whole =
            named(cell, board).is_some() || cell.contains('"') || named("and", board).is_some();
        cell.splitn(if is_whole { 1 } else { usize::MAX }, " and ")
    });
    let words = phrases.flat_map(move |phrase| parts(phrase, char::is_whitespace));
    let words = words.filter(move |word| !is_among(FILLERS, word) || named(word, board).is_some());
    words.flat_map(move |word| parts(word, |c| matches!(c, '&' | '+')))
}

/// Python prints a name in single quotes.
pub fn named(name: &str, board: &Board) -> Option<House> {
    let in_single_quotes = || board.house_named(name.strip_circumfix('\'', '\'')?);
    board.house_named(&quoting::unquoted(name)).or_else(in_single_quotes)
}

pub fn is_among(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}
