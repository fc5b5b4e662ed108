//! What a house may be called, and when two names are the same.

use unicode_normalization::UnicodeNormalization;

use super::GraphError;
use crate::{number, quoting};

/// In characters.
pub const LONGEST: usize = 256;

/// A name is any text that prints.
pub fn check(name: &str) -> Result<(), GraphError> {
    if name.contains(['\u{fffd}', '\0']) {
        Err(GraphError::Encoding(name.to_owned()))
    } else if name.is_empty()
        || name.trim() != name
        || name.chars().nth(LONGEST).is_some()
        || !name.chars().all(is_printable)
    {
        Err(GraphError::Name(name.to_owned()))
    } else {
        Ok(())
    }
}

fn is_printable(c: char) -> bool {
    match c {
        // These reorder, break or hide the text around them.
        '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => false,
        '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => false,
        _ => !c.is_control(),
    }
}

pub fn is_number(name: &str) -> bool {
    number::unsigned::<u64>(name).is_some()
}

/// Whether it can stand without quotes in a notation that has no use for the `spare` marks.
pub fn needs_no_quotes(name: &str, spare: &[char]) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '\'');
    let is_plain = match quoting::bracketed(name).filter(|_| name.starts_with('(')) {
        Some(inside) => inside.chars().all(|c| is_letter(c) || matches!(c, ',' | ' ')),
        None => name.chars().all(|c| is_letter(c) || spare.contains(&c)),
    };
    // `1.` would pass for the number of its line.
    is_plain && name.contains(char::is_alphanumeric) && !name.ends_with('.')
}

/// Without the differences that nobody means: how an accent is encoded, and the spaces in `(0, 0)`.
pub fn normal(name: &str) -> String {
    let is_tuple = name.starts_with('(');
    name.nfkc().filter(|&c| !(is_tuple && c == ' ')).collect()
}

/// What two ways of writing one name have in common: `Hall` and `hall.`, or `07` and `7`.
pub fn spelling(name: &str) -> String {
    match number::unsigned::<u64>(name) {
        Some(number) => number.to_string(),
        None => normal(name.trim_end_matches('.')).chars().flat_map(char::to_lowercase).collect(),
    }
}
