//! How a puzzle came out, for the user or for a solver.

use serde::{Deserialize, Serialize};

use crate::rat::{self, Solution, Solver};
use crate::store::Document;
use crate::task::{Stopped, Task};
use crate::{elves, pancakes};

/// The lower the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "StoredScore", into = "StoredScore")]
pub enum Score {
    /// The days to a sure catch, the minutes of a breakfast, or the elves' house.
    Won(u64),
    /// It cannot be won.
    Impossible,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredScore {
    Impossible,
    #[serde(untagged)]
    Won(u64),
}

impl From<StoredScore> for Score {
    fn from(stored: StoredScore) -> Self {
        if let StoredScore::Won(count) = stored { Self::Won(count) } else { Self::Impossible }
    }
}

impl From<Score> for StoredScore {
    fn from(score: Score) -> Self {
        if let Score::Won(count) = score { Self::Won(count) } else { Self::Impossible }
    }
}

impl Document {
    /// The best that can be done on its puzzle. A house past `u64::MAX` counts as that.
    pub fn par(&self, task: &Task) -> Result<Score, Stopped> {
        Ok(match self {
            Self::Rat(work) => match rat::solve_within(&work.puzzle, task) {
                Solution::Impossible => Score::Impossible,
                solution => Score::Won(solution.optimum().ok_or(Stopped)? as u64),
            },
            Self::Pancakes(game) => Score::Won(pancakes::solve(game.breakfast()).minutes()),
            Self::Elves(work) => {
                Score::Won(elves::solve(&work.puzzle).house.try_into().unwrap_or(u64::MAX))
            }
        })
    }

    /// Whether anything wins its puzzle, which can be far quicker to tell than its par.
    pub(crate) fn can_be_won(&self, task: &Task) -> Result<bool, Stopped> {
        let Self::Rat(work) = self else { return Ok(true) };
        Solver::new(&work.puzzle).can_win(work.puzzle.traps(), task).ok_or(Stopped)
    }
}
