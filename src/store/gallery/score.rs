//! How a puzzle came out, for the user or for a solver.

use crate::rat::{self, Marks, Solution};
use crate::store::{Work, document};
use crate::task::Task;
use crate::words::quoted;
use crate::{elves, number};

/// The lower the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// The days to a sure catch, the minutes of a breakfast, or the elves' house.
    Won(u128),
    /// It cannot be won.
    Impossible,
}

impl Score {
    /// `None` while the work is unfinished.
    pub fn of(work: &Work) -> Option<Self> {
        let count = match work {
            Work::Rat(work) => Marks::new(&work.puzzle, &work.plan).caught_in()? as u128,
            Work::Pancakes(game) => {
                Some(game.table()).filter(|table| table.is_clear())?.minute().into()
            }
            Work::Elves(work) => {
                Some(elves::solve(&work.puzzle).house).filter(|&at| at <= work.searched.into())?
            }
        };
        Some(Self::Won(count))
    }

    /// The best that can be done. `None` if `task` stops the solver before it has proof.
    pub fn par(work: &Work, task: &Task) -> Option<Self> {
        Some(match work {
            Work::Rat(work) => match rat::solve_within(&work.puzzle, task) {
                Solution::Impossible => Self::Impossible,
                solution => Self::Won(solution.optimum()? as u128),
            },
            Work::Pancakes(game) => Self::Won(game.breakfast().best().minutes().into()),
            Work::Elves(work) => Self::Won(elves::solve(&work.puzzle).house),
        })
    }

    pub(super) fn read(text: &str) -> Result<Self, String> {
        match number::parse(text) {
            Some(count) => Ok(Self::Won(count)),
            None if text.trim().eq_ignore_ascii_case("impossible") => Ok(Self::Impossible),
            None => {
                Err(format!("{} is not a score: expected a number or impossible", quoted(text)))
            }
        }
    }

    pub(super) fn value(self) -> toml::Value {
        match self {
            Self::Won(count) => document::integer(count),
            Self::Impossible => "impossible".into(),
        }
    }
}
