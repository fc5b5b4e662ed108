//! A puzzle, and the rule of the hunt: where the rat starts, a day's allowance, and one day's step.

use std::fmt;

use super::{Board, Day, House, HouseSet, MAX_HOUSES, RatError};
use crate::words::counted;

/// How many traps may be set on one day: at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Traps(usize);

impl Traps {
    /// Refuses a count outside 1 to [`MAX_HOUSES`].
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

    /// The count.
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
pub(crate) enum TrapsWanted {
    Exactly(Traps),
    /// As few as can win, which takes a [`Solver`](super::Solver) to find.
    Fewest,
}

/// A morning of the hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Where the rat may be.
    pub possible: HouseSet,
    /// The traps still in hand today. Every later day has the full allowance.
    pub traps_today: usize,
}

/// A board and a day's allowance of traps. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    traps: Traps,
}

impl Puzzle {
    /// The hunt on `board` with at most `traps` a day.
    pub fn new(board: Board, traps: Traps) -> Self {
        Self { board, traps }
    }

    /// Where the rat lives.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The most traps on one day.
    pub fn traps(&self) -> Traps {
        self.traps
    }

    /// The same puzzle with another allowance.
    pub fn with_traps(&self, traps: Traps) -> Self {
        Self { traps, ..self.clone() }
    }

    /// The first morning: the rat may be anywhere.
    pub fn start(&self) -> Position {
        self.morning(self.board.everywhere())
    }

    /// A morning with the rat in one of `possible`, and every trap in hand.
    pub fn morning(&self, possible: HouseSet) -> Position {
        Position { possible, traps_today: self.traps.get() }
    }

    /// The most traps on `day` of a hunt that goes on from `from`.
    pub fn allowance(&self, from: &Position, day: Day) -> usize {
        if day == Day::FIRST { from.traps_today } else { self.traps.get() }
    }

    /// Where a rat that is not trapped in `house` can be tomorrow, in rising order. Never empty.
    pub fn exits(&self, house: House) -> &[House] {
        self.board.moves().exits(house)
    }

    /// One day: the traps catch any rat in their houses, and the others move. Returns where
    /// the rat may be tomorrow.
    pub fn step(&self, morning: HouseSet, traps: impl IntoIterator<Item = House>) -> HouseSet {
        self.board.moves().spread(&morning.without(traps))
    }

    /// The same day, backwards: where a rat escapes the traps and can reach one of `tomorrow`.
    pub fn step_back(
        &self,
        tomorrow: &HouseSet,
        traps: impl IntoIterator<Item = House>,
    ) -> HouseSet {
        self.board.moves().sources(tomorrow).without(traps)
    }

    /// Its title, in ever fewer words.
    pub(crate) fn titles(&self) -> [String; 4] {
        let ([full, short, shortest], traps) = (self.board.titles(), self.traps);
        [
            format!("{full}, {traps} a day"),
            format!("{short}, {traps} a day"),
            format!("{short}, {traps}"),
            format!("{shortest}, {traps}"),
        ]
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.titles()[0])
    }
}
