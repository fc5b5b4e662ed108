//! Everything that can be wrong with a puzzle or a plan, worded for the person who typed it.

use super::{Day, GraphError, MAX_DAYS, MAX_HOUSES, MAX_MOVES, Traps};
use crate::words::{grouped, quoted};

/// What can be wrong with a board, an allowance or a plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum RatError {
    #[error("{} is not a board: expected 8, ring:13, grid:4x5, kings:4x5, cube:4, tree:4 or spider:3,3,3", quoted(.0))]
    Board(String),

    #[error("{} is out of range: expected a board of 1 to {} houses", quoted(.0), grouped(MAX_HOUSES))]
    BoardSize(String),

    #[error("the board has too many moves: expected at most {}", grouped(MAX_MOVES))]
    TooManyMoves,

    #[error("{} is not a list of steps: expected whole numbers, as in -2,-1,1,2", quoted(.0))]
    Steps(String),

    #[error("steps are for lines and rings: expected no steps on this board")]
    StepsOffLine,

    #[error("line {line}: {error}")]
    Graph { line: usize, error: GraphError },

    #[error("{} is not a number of traps: expected 1 to {}", quoted(.0), grouped(MAX_HOUSES))]
    Traps(String),

    #[error("{}, or fewest", RatError::Traps(.0.clone()))]
    TrapsWanted(String),

    #[error(
        "{} on day {day} is not a house: expected {houses}, with , between houses and / between days",
        quoted(text)
    )]
    House { text: String, day: Day, houses: String },

    #[error("day {day} names house {house} twice: expected / between days")]
    RepeatedHouse { day: Day, house: String },

    #[error("day {0} is blank: expected houses, or - for a day without traps")]
    BlankDay(Day),

    #[error("day {day} sets {count} traps: expected at most {allowed} a day")]
    TooManyTraps { day: Day, count: usize, allowed: Traps },

    #[error("the plan is too long: expected at most {} days", grouped(MAX_DAYS))]
    TooManyDays,
}
