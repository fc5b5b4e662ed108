//! How a winning plan compares with the best.

use std::fmt;

use super::{Marks, Solution};
use crate::words::counted;

/// How a winning plan compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimality {
    /// No plan is shorter.
    Optimal,
    /// The catch comes as soon as any can, after this many days, but the plan goes on.
    Padded(usize),
    /// Some plan is shorter.
    Beatable,
    /// The solver found no shorter plan, and proved only that any takes this many days.
    Unproved(usize),
}

impl Optimality {
    /// `None` if the rat can escape.
    pub fn of(marks: &Marks, best: &Solution) -> Option<Self> {
        let (days, at_least) = (marks.caught_in()?, best.lower_bound()?);
        Some(match best.plan() {
            Some(plan) if plan.days() < days => Self::Beatable,
            _ if at_least < days => Self::Unproved(at_least),
            _ if days < marks.plan().days() => Self::Padded(days),
            _ => Self::Optimal,
        })
    }
}

impl fmt::Display for Optimality {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Optimal => write!(f, "No plan is shorter."),
            Self::Padded(days) => {
                write!(f, "Nothing after day {days} is needed. Without the rest it is optimal.")
            }
            Self::Beatable => write!(f, "It can be beaten: a shorter plan exists."),
            Self::Unproved(days) => {
                write!(f, "No shorter plan was found; any needs at least {}.", counted(days, "day"))
            }
        }
    }
}
