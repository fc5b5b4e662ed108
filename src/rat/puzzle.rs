//! A puzzle's parameters: a board and a day's allowance of traps.

use std::fmt;

use super::{Board, MAX_HOUSES, RatError};
use crate::words::counted;

/// How many traps may be set on one day: at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Traps(usize);

impl Traps {
    pub fn new(count: usize) -> Result<Self, RatError> {
        match count {
            1..=MAX_HOUSES => Ok(Self(count)),
            _ => Err(RatError::Traps(count.to_string())),
        }
    }

    /// The valid number that is nearest to `count`.
    pub fn clamped(count: usize) -> Self {
        Self(count.clamp(1, MAX_HOUSES))
    }

    pub const fn get(self) -> usize {
        self.0
    }
}

impl fmt::Display for Traps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&counted(self.0, "trap"))
    }
}

/// A number of traps as a user may give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapsWanted {
    Exactly(Traps),
    /// As few as can win, which takes a [`Solver`](super::Solver) to find.
    Fewest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    traps: Traps,
}

impl Puzzle {
    pub fn new(board: Board, traps: Traps) -> Self {
        Self { board, traps }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn traps(&self) -> Traps {
        self.traps
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {} a day", self.board, self.traps)
    }
}
