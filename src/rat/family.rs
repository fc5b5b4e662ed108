//! Puzzles that differ in one number: rings of any length, or square grids of any side.

use super::{Board, MAX_HOUSES, MoveRule, Puzzle, Shape, Start, Traps};
use crate::words::counted;

/// A puzzle's place in its family, from 1.
pub type Member = usize;

/// A graph from a file has no larger relations, so there the number is of traps.
#[derive(Clone, Debug)]
pub struct Family {
    /// One member's board.
    board: Board,
    /// That member's start. Only a parity carries over to boards of other sizes.
    start: Start,
    traps: Traps,
    largest: Member,
}

impl Family {
    /// The family, and the member that is most like `puzzle`.
    pub fn of(puzzle: &Puzzle) -> (Self, Member) {
        let (board, traps) = (puzzle.board().clone(), puzzle.traps());
        let (member, most) = match board.shape() {
            Shape::Line(n) | Shape::Ring(n) | Shape::Cube(n) | Shape::Tree(n) => (*n, MAX_HOUSES),
            Shape::Grid(_, columns) | Shape::Kings(_, columns) => (*columns, MAX_HOUSES),
            Shape::Spider(legs) => (legs.iter().sum::<usize>() / legs.len().max(1), MAX_HOUSES),
            Shape::Graph(graph) => (traps.get(), graph.size()),
        };
        let mut family = Self { board, start: puzzle.known_start().clone(), traps, largest: 0 };
        let fits = |&member: &Member| family.shape(member).size().is_some();
        family.largest = Vec::from_iter(1..=most).partition_point(fits);
        let member = member.clamp(1, family.largest);
        (family, member)
    }

    /// The last member that is within the limit on houses.
    pub fn largest(&self) -> Member {
        self.largest
    }

    /// `None` where the traps are what differs.
    pub fn traps(&self) -> Option<Traps> {
        self.board.is_numbered().then_some(self.traps)
    }

    /// The rule that all its members share.
    pub fn move_rule(&self) -> &MoveRule {
        self.board.move_rule()
    }

    /// Gives every member this allowance.
    pub fn set_traps(&mut self, traps: Traps) {
        self.traps = traps;
    }

    /// Whether the members are plain streets, whose answers take no search.
    pub fn is_of_lines(&self) -> bool {
        self.board.is_line() && self.start.parity(&self.board).is_none()
    }

    /// The end of a title: what it supposes of the start, where the open puzzle has a known one.
    pub fn start_in_words(&self) -> String {
        let [_, brief] = self.start.titles(&self.board);
        let is_kept = self.traps().is_none() || self.start.parity(&self.board).is_some();
        if is_kept || brief.is_empty() { brief } else { ", starting anywhere".to_owned() }
    }

    /// `None` if it would have too many moves, or nowhere for the rat to begin.
    pub fn puzzle(&self, member: Member) -> Option<Puzzle> {
        let Some(traps) = self.traps() else {
            let puzzle = Puzzle::new(self.board.clone(), Traps::clamped(member));
            return Some(puzzle.with_start(self.start.clone()));
        };
        let board = Board::new(self.shape(member), self.board.move_rule().clone()).ok()?;
        let start = match self.start.parity(&self.board) {
            Some(parity) => Start::among(board.everywhere().with_parity(parity))?,
            None => Start::default(),
        };
        Some(Puzzle::new(board, traps).with_start(start))
    }

    /// What the number counts, as a column's heading.
    pub fn heading(&self) -> &'static str {
        match self.board.shape() {
            Shape::Line(_) | Shape::Ring(_) => "houses",
            Shape::Grid(rows, columns) | Shape::Kings(rows, columns) if rows == columns => "side",
            Shape::Grid(..) | Shape::Kings(..) => "columns",
            Shape::Cube(_) => "dimension",
            Shape::Tree(_) => "levels",
            Shape::Spider(_) => "leg length",
            Shape::Graph(_) => "traps",
        }
    }

    /// `Rings`, or `Grids of 4 rows`.
    pub fn title(&self) -> String {
        let grids = |kind, rows: usize, columns| {
            if rows == columns { format!("Square {kind}") } else { format!("{rows}-row {kind}") }
        };
        match *self.board.shape() {
            Shape::Line(_) => "Any number of houses".to_owned(),
            Shape::Ring(_) => "Rings".to_owned(),
            Shape::Grid(rows, columns) => grids("grids", rows, columns),
            Shape::Kings(rows, columns) => grids("king's grids", rows, columns),
            Shape::Cube(_) => "Cubes".to_owned(),
            Shape::Tree(_) => "Binary trees".to_owned(),
            Shape::Spider(ref legs) => format!("Spiders of {}", counted(legs.len(), "leg")),
            Shape::Graph(_) => "This graph".to_owned(),
        }
    }

    /// `12 houses`, or `5×5`.
    pub fn name(&self, member: Member) -> String {
        match self.shape(member) {
            Shape::Line(_) | Shape::Ring(_) => counted(member, "house"),
            Shape::Grid(rows, columns) | Shape::Kings(rows, columns) => format!("{rows}×{columns}"),
            Shape::Cube(_) => counted(member, "dimension"),
            Shape::Tree(_) => counted(member, "level"),
            Shape::Spider(_) => format!("Legs of {member}"),
            Shape::Graph(_) => counted(member, "trap"),
        }
    }

    fn shape(&self, n: Member) -> Shape {
        let rows = |rows, columns| if rows == columns { n } else { rows };
        match *self.board.shape() {
            Shape::Line(_) => Shape::Line(n),
            Shape::Ring(_) => Shape::Ring(n),
            Shape::Grid(height, width) => Shape::Grid(rows(height, width), n),
            Shape::Kings(height, width) => Shape::Kings(rows(height, width), n),
            Shape::Cube(_) => Shape::Cube(n),
            Shape::Tree(_) => Shape::Tree(n),
            Shape::Spider(ref legs) => Shape::Spider(vec![n; legs.len()]),
            Shape::Graph(_) => self.board.shape().clone(),
        }
    }
}
