//! The fewest traps that can win.
//!
//! More traps never hurt, so bisection finds how many a sweep needs. From there it takes one away
//! at a time, and asks only whether any plan is left.

use std::fmt;

use super::bounds::Goal;
use super::{Solution, Solver};
use crate::rat::{Plan, Traps};
use crate::task::Task;
use crate::words::counted;

/// What is known of the fewest traps a day that can win some puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fewest {
    /// The fewest that were found to win.
    pub traps: Traps,
    /// Fewer than this are proved to lose.
    pub at_least: Traps,
    /// The days that they had to win in, if that was limited.
    pub deadline: Option<usize>,
}

impl Fewest {
    /// Whether no fewer can win.
    pub fn is_proved(self) -> bool {
        self.at_least == self.traps
    }
}

/// What is known, in a sentence.
impl fmt::Display for Fewest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (traps, at_least) = (self.traps, self.at_least.get());
        let within = self.deadline.map(|days| format!(" within {}", counted(days, "day")));
        let within = within.unwrap_or_default();
        if !self.is_proved() {
            write!(f, "{traps} a day can win{within}; the fewest is at least {at_least}.")
        } else if traps.get() == 1 {
            write!(f, "One trap a day is enough{within}.")
        } else {
            write!(f, "{traps} a day can win{within}, and no fewer.")
        }
    }
}

impl Solver {
    /// The fewest that win at all, or within `deadline` days. The solver keeps the plan that shows
    /// it, so the next hunt with these traps cannot fail.
    pub fn fewest_traps(&mut self, deadline: Option<usize>, task: &Task) -> Fewest {
        let goal = deadline.map_or(Goal::AnyPlan, Goal::Within);
        let (mut enough, mut plan) = self.fewest_for_a_sweep(goal, task);
        // If the hunts do not settle it, the bounds need some time of their own.
        let (mut at_least, hunting) = (1, task.share(0.75));
        while at_least < enough {
            task.announce(format!("{} can win, trying {}", counted(enough, "trap"), enough - 1));
            let fewer = self.puzzle(Traps::clamped(enough - 1));
            // A hunt makes one try even with no time, and there may be thousands of counts to go.
            let solution = if hunting.must_stop() {
                Solution::Unknown { lower_bound: 1 }
            } else {
                self.hunt(fewer.traps(), &fewer.start(), goal, &hunting)
            };
            if let Some(found) = solution.plan() {
                (enough, plan) = (enough - 1, found.clone());
            } else if is_too_slow(solution.lower_bound(), deadline) {
                at_least = enough;
            } else {
                at_least = self.fewest_by_bounds(goal, enough, deadline, task);
                break;
            }
        }
        let [traps, at_least] = [enough, at_least].map(Traps::clamped);
        self.known = Some((traps, plan));
        Fewest { traps, at_least, deadline }
    }

    fn fewest_for_a_sweep(&mut self, goal: Goal, task: &Task) -> (usize, Plan) {
        let first = self.puzzle(Traps::clamped(1)).start().possible;
        let (mut enough, mut plan) = (first.len(), Plan::from_iter([first.iter()]));
        let mut too_few = 0;
        while too_few + 1 < enough && !task.must_stop() {
            // Most boards need few traps, so it doubles before it halves.
            let traps = Traps::clamped((2 * too_few + 1).min(too_few.midpoint(enough)));
            match self.swept(&self.puzzle(traps), goal, task).plan() {
                Some(swept) => (enough, plan) = (traps.get(), swept.clone()),
                None => too_few = traps.get(),
            }
        }
        (enough, plan)
    }

    fn fewest_by_bounds(
        &mut self,
        goal: Goal,
        enough: usize,
        deadline: Option<usize>,
        task: &Task,
    ) -> usize {
        let loses = |&count: &usize| {
            let bounds = self.bounded(&self.puzzle(Traps::clamped(count)), goal, task);
            is_too_slow(bounds.lower_bound(), deadline)
        };
        1 + Vec::from_iter(1..enough).partition_point(loses)
    }
}

/// `at_least` is `None` if no plan wins at all.
fn is_too_slow(at_least: Option<usize>, deadline: Option<usize>) -> bool {
    at_least.is_none_or(|days| deadline.is_some_and(|deadline| days > deadline))
}
