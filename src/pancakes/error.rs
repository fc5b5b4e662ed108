//! Everything that can be wrong with a breakfast, worded for the person who typed it.

use super::{MAX_HEIGHT, MAX_STACKS};
use crate::words::{grouped, quoted};

/// What can be wrong with stacks or moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum PancakesError {
    #[error("{} is not a stack: expected 1 to {} pancakes", quoted(.0), grouped(MAX_HEIGHT))]
    Stack(String),

    #[error("{} could be one stack or several: put spaces between stacks, or drop the commas", quoted(.0))]
    Commas(String),

    #[error("there are no stacks: expected some, as in 9 3 1")]
    NoStacks,

    #[error("there are too many stacks: expected at most {}", grouped(MAX_STACKS))]
    TooManyStacks,

    #[error("{} is not {what}: expected 1 to {}", quoted(text), grouped(most))]
    Count { text: String, what: &'static str, most: u64 },

    #[error("{} is not a move: expected one such as move 3 from 1 to 4, or eat 2", quoted(.0))]
    Move(String),

    #[error("{} cannot be done after minute {minute}: {reason}", quoted(text))]
    IllegalMove { text: String, minute: u64, reason: String },
}
