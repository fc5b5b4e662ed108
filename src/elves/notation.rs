//! The one reader of each notation, for arguments, forms and files alike.

use super::{ElvesError, LAST_SCANNED, MAX_PRESENTS, MAX_TARGET, MAX_VISITS};
use crate::{lines, number};

/// Words that make a number something else than the target, or part of a longer one.
const LABELS: &[&str] = &["day", "part", "house", "year", "elf", "code"];
const DOUBTS: &[&str] = &[
    "answer", "dozen", "hundred", "lakh", "crore", "mil", "mio", "bn", "thousand", "million",
    "billion", "trillion", "minus",
];

/// Reads a target, as in `34000000`, `34M`, `3.4e7` or `Your puzzle input is 34000000.`
pub fn target(text: &str) -> Result<u128, ElvesError> {
    let target = number::within(in_sentence(text).unwrap_or(text), 1..=MAX_TARGET);
    target.ok_or_else(|| ElvesError::Target(text.to_owned()))
}

/// From a sentence's first digit to its last, if words come before them and none changes what
/// they mean. If that is two numbers, it does not read as one.
fn in_sentence(text: &str) -> Option<&str> {
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let last = rest.rfind(|c: char| c.is_ascii_digit())?;
    let end =
        rest[last..].find(|c: char| !c.is_alphanumeric()).map_or(rest.len(), |end| last + end);
    let lower = [before, &rest[end..]].map(str::to_lowercase);
    let [above, below] = lower
        .each_ref()
        .map(|text| text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()));
    let is_plain = before.ends_with([' ', ':', '=', '`', '"', '*', '\u{a0}'])
        && above.clone().next_back().is_some_and(|word| !LABELS.contains(&word))
        && below.clone().next().is_none_or(|word| word.len() > 1)
        && !above.chain(below).any(|word| DOUBTS.contains(&word));
    is_plain.then_some(&rest[..end])
}

/// Reads a house's number, in the same spellings.
pub fn house(text: &str) -> Result<u128, ElvesError> {
    number::within(text, 1..=MAX_TARGET).ok_or_else(|| ElvesError::House(text.to_owned()))
}

/// Reads the presents that elf 1 leaves on a visit.
pub fn presents(text: &str) -> Result<u32, ElvesError> {
    number::within(text, 1..=MAX_PRESENTS).ok_or_else(|| ElvesError::Presents(text.to_owned()))
}

/// Reads the number of houses after which an elf stops.
pub fn visits(text: &str) -> Result<u32, ElvesError> {
    number::within(text, 1..=MAX_VISITS).ok_or_else(|| ElvesError::Visits(text.to_owned()))
}

/// Reads how many houses a scan has looked at.
pub fn searched(text: &str) -> Result<u64, ElvesError> {
    number::within(text, 0..=LAST_SCANNED).ok_or_else(|| ElvesError::Searched(text.to_owned()))
}

/// Reads a puzzle input: the target on a line of its own or in a sentence, under a title or not.
pub fn input(text: &str) -> Result<u128, ElvesError> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}');
    let lines = lines::numbered(text).map(|(number, line)| (number, line.trim_matches(is_padding)));
    let lines = lines.filter(|(_, line)| !line.is_empty());
    // A line that is only a number counts for more than a title that has one.
    let has_number = lines.clone().any(|(_, line)| line.starts_with(|c: char| c.is_ascii_digit()));
    let titles = lines.clone().position(|(_, line)| !has_number && in_sentence(line).is_some());
    let mut lines = lines::after_title(lines.skip(titles.unwrap_or(0)));
    let on = |line, error| ElvesError::InFile { line, error: Box::new(error) };

    let (line, text) = lines.next().unwrap_or((1, ""));
    let target = target(text).map_err(|error| on(line, error))?;
    lines.next().map_or(Ok(target), |(line, _)| Err(on(line, ElvesError::GoesOn)))
}
