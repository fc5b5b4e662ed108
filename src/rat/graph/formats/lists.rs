//! Names that may really be several: `den attic` after `hall,` in a file that has both rooms.

use crate::rat::graph::builder::GraphBuilder;
use crate::rat::graph::name::is_number;

/// Whether every word of the name is a house, a number or a single letter.
pub fn is_list(name: &str, graph: &GraphBuilder) -> bool {
    let is_known = |word: &str| graph.known(word).is_some();
    let is_short = |word: &str| is_number(word) || (word.len() == 1 && word != "&");
    is_several(name) && (words(name).all(is_known) || words(name).all(is_short))
}

/// Whether its first word is a house, as in `den 3`.
pub fn begins_with_house(name: &str, graph: &GraphBuilder) -> bool {
    is_several(name) && words(name).next().is_some_and(|word| graph.known(word).is_some())
}

pub fn is_several(name: &str) -> bool {
    !name.starts_with('(') && words(name).nth(1).is_some()
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c| matches!(c, ' ' | ',' | ';' | ':' | '|' | '[' | ']' | '\'');
    name.split(is_gap).filter(|word| !word.is_empty())
}
