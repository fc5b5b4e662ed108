//! The one reader of each notation, for arguments, forms and files alike.

use super::{ElvesError, LAST_SCANNED, MAX_PRESENTS, MAX_TARGET, MAX_VISITS};
use crate::{lines, number};

/// Reads a target, as in `34000000`, `34M` or `3.4e7`.
pub fn target(text: &str) -> Result<u128, ElvesError> {
    number::within(text, 1..=MAX_TARGET).ok_or_else(|| ElvesError::Target(text.to_owned()))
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

/// Reads a puzzle input: the target on a line of its own, under a title or not.
pub fn input(text: &str) -> Result<u128, ElvesError> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}');
    let lines = lines::numbered(text).map(|(number, line)| (number, line.trim_matches(is_padding)));
    let mut lines = lines::after_title(lines.filter(|(_, line)| !line.is_empty()));
    let on = |line, error| ElvesError::InFile { line, error: Box::new(error) };

    let (line, text) = lines.next().unwrap_or((1, ""));
    let target = target(text).map_err(|error| on(line, error))?;
    lines.next().map_or(Ok(target), |(line, _)| Err(on(line, ElvesError::GoesOn)))
}
