//! The rat puzzle, known in the literature as Hunters and Rabbit.
//!
//! An unseen rat starts in any house. Each day some houses are trapped; each night the rat must
//! move to a neighbour. A plan wins if no route avoids every trap.
//!
//! Routes multiply every night, so nothing here lists them. All that matters on a given day is
//! the *set* of houses where the rat may be: traps take houses out of the set, and the night
//! spreads what is left. With traps on 2 and 4, eight houses in a line go
//!
//! ```text
//! day 1   1 2 3 4 5 6 7 8
//! traps   1 . 3 . 5 6 7 8
//! day 2   . 2 . 4 5 6 7 8
//! ```

mod board;
mod colouring;
mod day;
mod describe;
mod diagram;
mod error;
pub mod explain;
mod family;
mod graph;
mod hint;
mod house;
mod idea;
mod lanes;
pub(crate) mod layout;
pub mod line;
mod marks;
mod move_rule;
mod moves;
pub mod notation;
mod odds;
mod optimality;
mod overview;
mod plan;
pub mod proof;
mod puzzle;
mod reason;
pub mod replay;
mod routes;
mod shape;
mod solver;
mod start;
pub mod textbook;
mod timeline;

pub use board::Board;
pub use colouring::Colouring;
pub use day::Day;
pub use diagram::diagram;
pub use error::RatError;
pub(crate) use family::{Family, Member};
pub use graph::{Graph, GraphError, GraphFile, GraphFormat, GraphSummary, Reading, Remedy};
pub(crate) use graph::{GraphBuilder, Way};
pub use hint::{Hint, HintLevel};
pub use house::{House, HouseSet, Parity};
pub use marks::{DayMarks, Mark, Marks};
pub use move_rule::MoveRule;
pub use moves::Moves;
pub use odds::Odds;
pub use optimality::Optimality;
pub use overview::{Overview, Patch};
pub(crate) use plan::TrappedHouses;
pub use plan::{Plan, Spot};

pub(crate) use puzzle::TrapsWanted;
pub use puzzle::{Position, Puzzle, Traps};
pub use reason::Reason;
pub use routes::{Count, Route, Routes};
pub use shape::Shape;
pub use solver::{BestPlans, Fewest, Solution, Solver, solve, solve_within, street_proof};
pub use start::Start;

/// The most houses on a board, and so the most traps that a day can use.
pub const MAX_HOUSES: usize = 10_000;
/// The most moves on a board. An edge that goes both ways is two.
pub const MAX_MOVES: usize = 1_000_000;
/// The most days in a plan.
pub const MAX_DAYS: usize = 50_000;
