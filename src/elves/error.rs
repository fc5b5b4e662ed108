//! Everything that can be wrong with a target or a rule, worded for the person who typed it.

use super::{MAX_PRESENTS, MAX_VISITS};
use crate::words::{grouped, quoted};

/// What can be wrong with a target, a rule or a house.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum ElvesError {
    #[error("{} is not a target: expected a whole number from 1 to 1e36, as in 34000000 or 34M", quoted(.0))]
    Target(String),

    #[error("{} is not a house: expected a whole number from 1 to 1e36", quoted(.0))]
    House(String),

    #[error("{} is not a number of presents: expected 1 to {}", quoted(.0), grouped(MAX_PRESENTS))]
    Presents(String),

    #[error("{} is not a number of visits: expected 1 to {}", quoted(.0), grouped(MAX_VISITS))]
    Visits(String),

    #[error("{} is not a number of houses searched: expected 0 to 1e15", quoted(.0))]
    Searched(String),

    #[error("house {} is too hard to factor, so its elves cannot be listed", grouped(.0))]
    TooHard(u128),

    #[error("line {line}: {error}")]
    InFile { line: usize, error: Box<ElvesError> },

    #[error("the file goes on: expected nothing after the target")]
    GoesOn,
}
