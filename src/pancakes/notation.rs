//! The one reader of stacks, for arguments, forms, pasted text and the lines of a file.

use super::{Breakfast, Error, MAX_HEIGHT, MAX_STACKS};
use crate::number;

/// Reads `9 3 1`, `9,3,1` or `[9, 3, 1]`.
pub fn breakfast(text: &str) -> Result<Breakfast, Error> {
    let mut stacks = Vec::new();
    append_stacks(text, &mut stacks)?;
    Breakfast::new(stacks)
}

/// Reads a number from 1 to `most`. An error calls it `what`, as in `a cap`.
pub fn count(text: &str, what: &'static str, most: u64) -> Result<u64, Error> {
    number::parse(text)
        .and_then(|count| count.try_into().ok())
        .filter(|count| (1..=most).contains(count))
        .ok_or_else(|| Error::Count { text: text.to_owned(), what, most })
}

pub(super) fn append_stacks(text: &str, stacks: &mut Vec<u32>) -> Result<(), Error> {
    for word in words(text) {
        // Nearly every word is plain digits, and a file can have millions.
        match number::unsigned(word) {
            Some(stack @ 1..=MAX_HEIGHT) => stacks.push(stack),
            _ => append_word(word, stacks)?,
        }
        if stacks.len() > MAX_STACKS {
            return Err(Error::TooManyStacks);
        }
    }
    Ok(())
}

/// What stands between separators. A comma inside a word is left for [`append_word`] to judge.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator =
        |c: char| c.is_whitespace() || matches!(c, ';' | '[' | ']' | '"' | '|' | '\u{feff}');
    text.split(is_separator).map(|word| word.trim_matches(',')).filter(|word| !word.is_empty())
}

/// `9,3,1` can only be a list and `1,000` only a number, but `1,500` could be either.
fn append_word(word: &str, stacks: &mut Vec<u32>) -> Result<(), Error> {
    let is_number = number::parse(word).is_some();
    let is_list = word.contains(',') && !word.contains(",0");
    match (is_number, is_list) {
        (true, true) => return Err(Error::Commas(word.to_owned())),
        (false, true) => {
            for part in word.split(',').take(MAX_STACKS + 1) {
                stacks.push(stack(part).map_err(|error| {
                    if part.is_empty() { Error::Stack(word.to_owned()) } else { error }
                })?);
            }
        }
        (_, false) => stacks.push(stack(word)?),
    }
    Ok(())
}

fn stack(word: &str) -> Result<u32, Error> {
    number::parse(word)
        .and_then(|stack| stack.try_into().ok())
        .filter(|stack| (1..=MAX_HEIGHT).contains(stack))
        .ok_or_else(|| Error::Stack(word.to_owned()))
}
