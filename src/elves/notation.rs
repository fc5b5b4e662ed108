//! The one reader of each notation, for arguments, forms and files alike.

use std::ops::RangeInclusive;

use super::{Error, MAX_PRESENTS, MAX_TARGET, MAX_VISITS};
use crate::{lines, number};

pub fn target(text: &str) -> Result<u128, Error> {
    within(text, 1..=MAX_TARGET, Error::Target)
}

pub fn house(text: &str) -> Result<u128, Error> {
    within(text, 1..=MAX_TARGET, Error::House)
}

pub fn presents(text: &str) -> Result<u32, Error> {
    within(text, 1..=MAX_PRESENTS, Error::Presents)
}

pub fn visits(text: &str) -> Result<u32, Error> {
    within(text, 1..=MAX_VISITS, Error::Visits)
}

/// Reads a puzzle input: the target on a line of its own, under a title or not.
pub fn input(text: &str) -> Result<u128, Error> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}');
    let lines = lines::numbered(text).map(|(number, line)| (number, line.trim_matches(is_padding)));
    let mut lines = lines::after_title(lines.filter(|(_, line)| !line.is_empty()));
    let on = |line, error| Error::InFile { line, error: Box::new(error) };

    let (line, text) = lines.next().unwrap_or((1, ""));
    let target = target(text).map_err(|error| on(line, error))?;
    lines.next().map_or(Ok(target), |(line, _)| Err(on(line, Error::GoesOn)))
}

fn within<T: TryFrom<u128> + PartialOrd>(
    text: &str,
    range: RangeInclusive<T>,
    error: fn(String) -> Error,
) -> Result<T, Error> {
    number::parse(text)
        .and_then(|number| number.try_into().ok())
        .filter(|number| range.contains(number))
        .ok_or_else(|| error(text.to_owned()))
}
