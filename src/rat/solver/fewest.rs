//! The fewest traps that can win.
//!
//! More traps never hurt, so bisection finds how many a sweep needs. From there it takes one away
//! at a time, and asks only whether any plan is left.

use std::fmt;

use super::bounds::Goal;
use super::stages::MANY_STATES;
use super::{Solution, Solver};
use crate::rat::{Plan, Puzzle, Traps};
use crate::task::Task;
use crate::words::counted;

/// What is known of the fewest traps a day that can win on some board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fewest {
    /// The fewest that were found to win.
    pub traps: Traps,
    /// Fewer than this are proved to lose.
    pub at_least: Traps,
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
        if !self.is_proved() {
            write!(f, "{traps} a day can win; the fewest is at least {at_least}.")
        } else if traps.get() == 1 {
            write!(f, "One trap a day is enough.")
        } else {
            write!(f, "{traps} a day can win, and no fewer.")
        }
    }
}

impl Solver {
    /// The solver keeps the plan that shows it, so the next hunt with these traps cannot fail.
    pub fn fewest_traps(&mut self, task: &Task) -> Fewest {
        let (mut enough, mut plan) = self.fewest_for_a_sweep(task);
        let mut at_least = 1;
        while at_least < enough {
            task.announce(format!("{} can win, trying {}", counted(enough, "trap"), enough - 1));
            let fewer = self.puzzle(enough - 1);
            // A hunt makes one try even with no time, and there may be thousands of counts to go.
            let solution = if task.must_stop() {
                Solution::Unknown { lower_bound: 1 }
            } else {
                self.hunt(fewer.traps(), &fewer.start(), Goal::AnyPlan, task)
            };
            match solution {
                Solution::Optimal(found) | Solution::Bounded { plan: found, .. } => {
                    (enough, plan) = (enough - 1, found);
                }
                Solution::Impossible => at_least = enough,
                Solution::Unknown { .. } => {
                    at_least = self.fewest_by_counting(enough, task);
                    break;
                }
            }
        }
        let [traps, at_least] = [enough, at_least].map(Traps::clamped);
        self.known = Some((traps, plan));
        Fewest { traps, at_least }
    }

    fn fewest_for_a_sweep(&mut self, task: &Task) -> (usize, Plan) {
        let (mut enough, mut plan) = (self.board.size(), Plan::from_iter([self.board.houses()]));
        let mut too_few = 0;
        while too_few + 1 < enough && !task.must_stop() {
            // Most boards need few traps, so it doubles before it halves.
            let puzzle = self.puzzle((2 * too_few + 1).min(too_few.midpoint(enough)));
            match self.swept(&puzzle, task).plan() {
                Some(swept) => (enough, plan) = (puzzle.traps().get(), swept.clone()),
                None => too_few = puzzle.traps().get(),
            }
        }
        (enough, plan)
    }

    fn fewest_by_counting(&mut self, enough: usize, task: &Task) -> usize {
        if !task.must_stop() {
            self.sharpen(MANY_STATES, task);
        }
        let loses = |&count: &usize| {
            let start = self.puzzle(count).start();
            self.counting_bounds.days_at_least(&start.possible, count, task).is_none()
        };
        1 + Vec::from_iter(1..enough).partition_point(loses)
    }

    fn puzzle(&self, traps: usize) -> Puzzle {
        Puzzle::new(self.board.clone(), Traps::clamped(traps))
    }
}
