//! How a winning plan compares with the best.

use std::fmt;

use super::{Marks, Puzzle, line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Optimal,
    /// The catch comes as soon as any can, after this many days, but the plan goes on.
    Padded(usize),
    Beatable,
}

impl Standing {
    /// `None` if the rat can escape.
    pub fn of(puzzle: &Puzzle, marks: &Marks) -> Option<Self> {
        let best = line::fewest_days(puzzle.board().size(), puzzle.traps());
        Some(match marks.caught_in()? {
            days if days > best => Self::Beatable,
            days if days < marks.plan().days() => Self::Padded(days),
            _ => Self::Optimal,
        })
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Optimal => write!(f, "No plan is shorter."),
            Self::Padded(days) => {
                write!(f, "Nothing after day {days} is needed. Without the rest it is optimal.")
            }
            Self::Beatable => write!(f, "It can be beaten: a shorter plan exists."),
        }
    }
}
