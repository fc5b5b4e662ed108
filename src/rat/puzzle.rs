//! A puzzle, and the rule of the hunt: where the rat starts, a day's allowance, and one day's step.

use std::fmt;

use super::{
    Board, Day, Graph, House, HouseSet, MAX_HOUSES, MoveRule, Moves, RatError, Shape, Start,
};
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

/// A board, a day's allowance of traps, and where the rat may begin. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    traps: Traps,
    start: Start,
}

impl Puzzle {
    /// The hunt on `board` with at most `traps` a day, for a rat that may begin anywhere.
    pub fn new(board: Board, traps: Traps) -> Self {
        Self { board, traps, start: Start::default() }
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

    /// The same puzzle with another start, which must be of this board's houses.
    pub fn with_start(&self, start: Start) -> Self {
        Self { start, ..self.clone() }
    }

    /// What is known of where the rat begins.
    pub fn known_start(&self) -> &Start {
        &self.start
    }

    /// The first morning.
    pub fn start(&self) -> Position {
        self.morning(self.start.known().cloned().unwrap_or_else(|| self.board.everywhere()))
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

    /// Whether every route can also be run from its end, so that a winning plan wins backwards.
    pub fn is_reversible(&self) -> bool {
        self.start.known().is_none() && self.board.moves().are_two_way()
    }

    /// Its title, in ever fewer words.
    pub(crate) fn titles(&self) -> [String; 4] {
        let ([full, short, shortest], traps) = (self.board.titles(), self.traps);
        let [start, brief] = self.start.titles(&self.board);
        [
            format!("{full}, {traps} a day{start}"),
            format!("{short}, {traps} a day{brief}"),
            format!("{short}, {traps}{brief}"),
            format!("{shortest}, {traps}{brief}"),
        ]
    }

    /// The hunt for a rat that keeps to `houses`, which keep their names.
    ///
    /// `None` if it cannot begin among them, or could not stay. A house with no exit there would
    /// keep its rat, and so make the piece another puzzle and no part of this one.
    pub fn piece(&self, houses: &HouseSet) -> Option<Self> {
        self.piece_without(houses, &[])
    }

    /// The same, for a rat that also never makes these moves, which are in order.
    pub fn piece_without(&self, houses: &HouseSet, closed: &[(House, House)]) -> Option<Self> {
        let members: Vec<House> = houses.iter().collect();
        let (moves, first) = (self.board.moves().among(&members), self.start().possible);
        let is_open = |&(from, to): &(House, House)| {
            closed.binary_search(&(members[from.index()], members[to.index()])).is_err()
        };
        let moves = Moves::new(members.len(), moves.iter().filter(is_open).collect());
        if moves.houses().any(|house| moves.exits(house).is_empty()) {
            return None;
        }
        let begun = moves.houses().filter(|place| first.contains(members[place.index()]));
        let start = Start::among(HouseSet::of(members.len(), begun))?;
        let names = self.board.names(houses.iter()).map(String::from).collect();
        let shape = Shape::Graph(Graph::new(names, moves.iter()).into());
        Some(Self { board: Board::new(shape, MoveRule::default()).ok()?, start, ..*self })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.titles()[0])
    }
}
