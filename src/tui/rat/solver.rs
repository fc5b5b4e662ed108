//! The solver, working in the background on the puzzle that is open, and what it has found.

use std::time::Duration;

use super::RatTab;
use super::menu::ReplayChoice;
use super::messages::RatMessage;
use crate::rat::{Puzzle, Solution, Solver, solve_within};
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};

pub const SOLVE_JOB: JobId = JobId::new("solver");

/// Why the solver was asked, and so what to do with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveRequest {
    /// Say how the user's winning plan compares with the best.
    Judge,
    Replay(ReplayChoice),
    FillIn,
    Fewest,
}

impl SolveRequest {
    fn patience(self) -> Duration {
        Duration::from_secs(match self {
            Self::Replay(ReplayChoice::Story(_)) => 3,
            Self::Judge => 10,
            Self::Replay(_) | Self::FillIn | Self::Fewest => 30,
        })
    }
}

#[derive(Default)]
pub struct SolverState {
    best: Option<Solution>,
    running: Option<SolveRequest>,
}

impl SolverState {
    /// The best that any search of this puzzle has found.
    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    pub fn running(&self) -> Option<SolveRequest> {
        self.running
    }

    /// Returns the answer if that is known, and otherwise starts a search. Asking again for what
    /// is being searched for settles for the best so far.
    pub fn ask(
        &mut self,
        request: SolveRequest,
        puzzle: &Puzzle,
        effects: &mut Effects<RatTab>,
    ) -> Option<Solution> {
        if self.running == Some(request) {
            effects.finish_early(SOLVE_JOB);
            return None;
        }
        self.cancel(effects);
        let known = self.best.clone().filter(|best| match request {
            SolveRequest::Judge | SolveRequest::Replay(_) => true,
            SolveRequest::FillIn => best.is_proved(),
            SolveRequest::Fewest => false,
        });
        if known.is_none() {
            let puzzle = puzzle.clone();
            let job = Job::new(SOLVE_JOB, move |task| {
                Ok(match request {
                    SolveRequest::Fewest => {
                        RatMessage::Fewest(Solver::new(&puzzle).fewest_traps(None, task))
                    }
                    _ => RatMessage::Solved(solve_within(&puzzle, task)),
                })
            });
            effects.start(job.within(request.patience()));
            self.running = Some(request);
        }
        known
    }

    /// Takes a search's result. Returns what it was for, and the best that is now known.
    pub fn receive(&mut self, found: Solution) -> Option<(SolveRequest, Solution)> {
        self.best = self.best.take().into_iter().chain([found]).reduce(Solution::with);
        self.running.take().zip(self.best.clone())
    }

    /// Once the user has moved on, a search may finish but must not act.
    pub fn stand_down(&mut self, effects: &mut Effects<RatTab>) {
        match self.running {
            Some(SolveRequest::Fewest) => self.cancel(effects),
            Some(_) => self.running = Some(SolveRequest::Judge),
            None => {}
        }
    }

    pub fn cancel(&mut self, effects: &mut Effects<RatTab>) {
        self.running = None;
        effects.cancel(SOLVE_JOB);
    }
}
