//! Where a hunt stands.

use super::{HouseSet, Puzzle};

/// A morning of the hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub possible: HouseSet,
    /// The traps still in hand today. Every later day has the full allowance.
    pub traps_today: usize,
}

impl Position {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::morning(puzzle, puzzle.board().everywhere())
    }

    pub fn morning(puzzle: &Puzzle, possible: HouseSet) -> Self {
        Self { possible, traps_today: puzzle.traps().get() }
    }
}
