//! The one reader of stacks, for arguments, forms, pasted text and the lines of a file.

use super::{MAX_HEIGHT, MAX_STACKS, PancakesError};
use crate::number;

/// Reads a number from 1 to `most`. An error calls it `what`, as in `a cap`.
pub fn count(text: &str, what: &'static str, most: u64) -> Result<u64, PancakesError> {
    number::within(text, 1..=most).ok_or_else(|| PancakesError::Count {
        text: text.to_owned(),
        what,
        most,
    })
}

pub(super) fn append_stacks(text: &str, stacks: &mut Vec<u32>) -> Result<(), PancakesError> {
    text.split_ascii_whitespace().try_for_each(|part| match part.parse() {
        // Nearly every part is plain digits, and a file can have millions.
        Ok(stack @ 1..=MAX_HEIGHT) => push(stack, stacks),
        _ => words(part).try_for_each(|word| append_word(word, stacks)),
    })
}

/// What stands between separators. A comma inside a word is left for [`append_word`] to judge.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    // The narrow no-break space groups thousands in French.
    let is_separator = |c: char| {
        (c.is_whitespace() && c != '\u{202f}')
            || matches!(c, ';' | '[' | ']' | '"' | '|' | '\u{feff}')
    };
    text.split(is_separator).map(|word| word.trim_matches(',')).filter(|word| !word.is_empty())
}

/// `9,3,1` can only be a list and `1,000` only a number, but `1,500` could be either.
fn append_word(word: &str, stacks: &mut Vec<u32>) -> Result<(), PancakesError> {
    let is_number = number::parse(word).is_some();
    let is_list = word.contains(',') && !word.contains(",0") && !word.contains(",,");
    match (is_number, is_list) {
        (true, true) => Err(PancakesError::Commas(word.to_owned())),
        (false, true) => word.split(',').try_for_each(|part| push(stack(part)?, stacks)),
        (_, false) => push(stack(word)?, stacks),
    }
}

fn push(stack: u32, stacks: &mut Vec<u32>) -> Result<(), PancakesError> {
    stacks.push(stack);
    if stacks.len() > MAX_STACKS { Err(PancakesError::TooManyStacks) } else { Ok(()) }
}

fn stack(word: &str) -> Result<u32, PancakesError> {
    number::within(word, 1..=MAX_HEIGHT).ok_or_else(|| PancakesError::Stack(word.to_owned()))
}
