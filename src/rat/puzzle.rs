//! A puzzle's parameters: a board and a day's allowance of traps.

use std::fmt;

use super::{Board, Error, MAX_HOUSES};
use crate::words::counted;

/// How many traps may be set on one day: at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Traps(usize);

impl Traps {
    pub fn new(count: usize) -> Result<Self, Error> {
        match count {
            1..=MAX_HOUSES => Ok(Self(count)),
            _ => Err(Error::Traps(count.to_string())),
        }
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
        let shape = if self.board.is_line() { " in a line" } else { "" };
        write!(f, "{}{shape}, {} a day", counted(self.board.size(), "house"), self.traps)
    }
}
