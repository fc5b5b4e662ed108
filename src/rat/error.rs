//! Everything that can be wrong with a puzzle or a plan, worded for the person who typed it.

use super::{Day, GraphError, GraphFormat, MAX_DAYS, MAX_HOUSES, MAX_MOVES, Remedy, Traps};
use crate::words::{grouped, listed, quoted};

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

    #[error("{} is not a list of steps: expected whole numbers, as in 1,2 for either way or +1,+2 for rightwards", quoted(.0))]
    Steps(String),

    #[error("steps are for lines and rings: expected no steps on this board")]
    StepsOffLine,

    #[error("line {line}: {error}")]
    Graph { line: usize, error: GraphError },

    #[error("{} is not a format: expected {}", quoted(.0), listed(GraphFormat::ALL.iter(), "or"))]
    Format(String),

    #[error("{} is not a number of traps: expected 1 to {}", quoted(.0), grouped(MAX_HOUSES))]
    Traps(String),

    #[error("{}, or fewest", RatError::Traps(.0.clone()))]
    TrapsWanted(String),

    #[error(
        "{} on day {day} is not a house: expected {houses}, with , between houses and / between days",
        quoted(text)
    )]
    House { text: String, day: Day, houses: String },

    #[error(
        "{} is not a start: expected even, odd, or houses ({houses}) with , between them",
        quoted(text)
    )]
    Start { text: String, houses: String },

    #[error(
        "these houses have no numbers to be even or odd: expected their names, or light or dark"
    )]
    StartUnnumbered,

    #[error("this board cannot be coloured light and dark: expected a list of houses")]
    StartUncoloured,

    #[error("{} leaves the rat nowhere to begin: expected at least one house", quoted(.0))]
    StartNowhere(String),

    #[error("{} is not a number of days: expected 1 to {}", quoted(.0), grouped(MAX_DAYS))]
    Days(String),

    #[error("day {day} names house {house} twice: expected / between days")]
    RepeatedHouse { day: Day, house: String },

    #[error("day {0} is blank: expected houses, or - for a day without traps")]
    BlankDay(Day),

    #[error("day {day} sets {count} traps: expected at most {allowed} a day")]
    TooManyTraps { day: Day, count: usize, allowed: Traps },

    #[error("the plan has dots in place of some days: expected every day written out")]
    Ellipsis,

    #[error("day {0} is missing from its place: expected each day once, in order")]
    DayNumber(Day),

    #[error("the plan is too long: expected at most {} days", grouped(MAX_DAYS))]
    TooManyDays,
}

impl RatError {
    /// Other ways to read a graph file that was refused, the likeliest first.
    pub fn remedies(&self) -> Vec<Remedy> {
        if let Self::Graph { error, .. } = self { error.remedies() } else { Vec::new() }
    }

    /// The message, and then any remedies in the words of one interface.
    pub(crate) fn with_remedies(&self, lead: &str, word: fn(Remedy) -> String) -> String {
        match self.remedies() {
            remedies if remedies.is_empty() => self.to_string(),
            // Here the likelier cure is the one that the message gives.
            remedies
                if matches!(
                    self,
                    Self::Graph { error: GraphError::Title(_) | GraphError::EndMark(_), .. }
                ) =>
            {
                format!(
                    "{self}. If it is part of the graph, {} {}.",
                    lead.to_lowercase(),
                    word(remedies[0])
                )
            }
            remedies => format!("{self}. {lead} {}.", listed(remedies.into_iter().map(word), "or")),
        }
    }
}
