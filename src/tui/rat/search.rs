//! The solver, working in the background on the puzzle that is open, and what it has found.

use std::time::Duration;

use crate::rat::replay::Story;
use crate::rat::{Fewest, Puzzle, Solution, Solver, solve_within};
use crate::task::Task;
use crate::tui::job::Job;

/// Why the solver was asked, and so what to do with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Say how the user's winning plan compares with the best.
    Judge,
    Replay(Story),
    FillIn,
    Fewest,
}

impl Errand {
    fn patience(self) -> Duration {
        Duration::from_secs(match self {
            Self::Replay(_) => 3,
            Self::Judge => 10,
            Self::FillIn | Self::Fewest => 30,
        })
    }
}

pub enum Found {
    Best(Solution),
    Fewest(Fewest),
}

/// Dropping it cancels the search, so it lasts as long as its puzzle is open.
#[derive(Default)]
pub struct Search {
    best: Option<Solution>,
    job: Option<Job<Found>>,
    errand: Option<Errand>,
}

impl Search {
    /// The best that any search of this puzzle has found.
    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    pub fn running(&self) -> Option<(Errand, &Job<Found>)> {
        self.errand.zip(self.job.as_ref())
    }

    /// Asking again for what is being searched for settles for the best so far.
    pub fn ask(&mut self, errand: Errand, puzzle: &Puzzle) {
        if let Some(job) = self.job.as_mut().filter(|_| self.errand == Some(errand)) {
            return job.cut_short();
        }
        let is_known = |best: &Solution| match errand {
            Errand::Judge | Errand::Replay(_) => true,
            Errand::FillIn => best.is_proved(),
            Errand::Fewest => false,
        };
        let puzzle = puzzle.clone();
        let work = move |task: &Task| match errand {
            Errand::Fewest => Some(Found::Fewest(Solver::new(puzzle.board()).fewest_traps(task))),
            _ => Some(Found::Best(solve_within(&puzzle, task))),
        };
        let start = || Job::start(Task::within(errand.patience()), work);
        // The old search goes first, so that two never hold their memory at once.
        self.job = None;
        self.job = (!self.best.as_ref().is_some_and(is_known)).then(start);
        self.errand = Some(errand);
    }

    /// Once the user has moved on, a search may finish but must not act.
    pub fn stand_down(&mut self) {
        if self.errand == Some(Errand::Fewest) {
            self.cancel();
        }
        self.errand = self.errand.and(Some(Errand::Judge));
    }

    /// False if nothing was running.
    pub fn cancel(&mut self) -> bool {
        self.errand = None;
        self.job.take().is_some()
    }

    /// The errand whose search has just ended, with the fewest traps if those were its question.
    pub fn collect(&mut self) -> Option<(Errand, Option<Fewest>)> {
        let fewest = match Job::take_if_over(&mut self.job) {
            Some(Found::Fewest(fewest)) => Some(fewest),
            Some(Found::Best(found)) => {
                self.best = self.best.take().into_iter().chain([found]).reduce(Solution::with);
                None
            }
            None => None,
        };
        Some((self.errand.take_if(|_| self.job.is_none())?, fewest))
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.job.as_ref().and_then(Job::next_tick)
    }
}
