//! The best that one hunt has found so far, from above and from below.

use super::Solution;
use crate::rat::{Day, MAX_DAYS, Plan, Position, Puzzle};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped};

/// When a hunt may stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Shortest,
    /// The same, for a part of another hunt, which is the one to report its bounds.
    ShortestQuietly,
    AnyPlan,
    /// Any plan of at most this many days. Longer ones are of no interest.
    Within(usize),
}

pub struct Bounds<'a> {
    pub puzzle: &'a Puzzle,
    pub start: &'a Position,
    pub task: &'a Task,
    goal: Goal,
    plan: Option<Plan>,
    /// `None` once it is proved that no plan wins.
    lower_bound: Option<usize>,
}

impl<'a> Bounds<'a> {
    /// Settles at once a hunt that is over, or can end today.
    pub fn new(puzzle: &'a Puzzle, start: &'a Position, goal: Goal, task: &'a Task) -> Self {
        let (plan, days) = match start.possible.len() {
            0 => (Some(Plan::default()), 0),
            houses if houses <= start.traps_today => {
                (Some(Plan::from_iter([start.possible.iter()])), 1)
            }
            _ => (None, 2),
        };
        Self { puzzle, start, task, goal, plan, lower_bound: Some(days) }
    }

    pub fn traps(&self) -> usize {
        self.puzzle.traps().get()
    }

    /// The best so far.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// `None` once it is proved that no plan wins.
    pub fn lower_bound(&self) -> Option<usize> {
        self.lower_bound
    }

    /// Whether the rat may be anywhere, with a whole day's traps in hand.
    pub fn is_anywhere(&self) -> bool {
        self.is_fresh() && self.puzzle.known_start().known().is_none()
    }

    /// Whether it begins as a whole hunt does.
    pub fn is_fresh(&self) -> bool {
        *self.start == self.puzzle.start()
    }

    /// The length of the best plan so far, or else of one that just misses the deadline.
    pub fn days_to_beat(&self) -> Option<usize> {
        let too_many = if let Goal::Within(days) = self.goal { Some(days + 1) } else { None };
        self.plan.as_ref().map(Plan::days).or(too_many)
    }

    pub fn is_settled(&self) -> bool {
        match (self.days_to_beat(), self.lower_bound) {
            (_, None) => true,
            _ if self.plan.is_some() && matches!(self.goal, Goal::AnyPlan | Goal::Within(_)) => {
                true
            }
            (Some(days), Some(bound)) => days <= bound,
            (None, _) => false,
        }
    }

    /// Keeps a plan if it is the shortest so far, and there is time to check it. No plan reaches a
    /// user without passing here.
    ///
    /// # Panics
    /// If the plan breaks the rules or loses, which would be a fault in the solver.
    pub fn offer(&mut self, plan: Plan) {
        if plan.days() < self.days_to_beat().unwrap_or(MAX_DAYS + 1)
            && let Ok(wins) = self.wins(&plan)
        {
            assert!(wins, "the solver's plan does not pass the check");
            self.resume_from(plan);
        }
    }

    /// Takes a plan that an earlier hunt of the same puzzle has checked.
    pub fn resume_from(&mut self, plan: Plan) {
        if self.days_to_beat().is_none_or(|days| plan.days() < days) {
            self.plan = Some(plan);
        }
        self.announce();
    }

    /// Notes that a plan shorter than the best so far needs `days`, or for `None` cannot exist.
    pub fn rule_out(&mut self, days: Option<usize>) {
        let bound = [days, self.days_to_beat()].into_iter().flatten().min();
        let bound = bound.zip(self.lower_bound).map(|(new, old)| new.max(old));
        if std::mem::replace(&mut self.lower_bound, bound) != bound {
            self.announce();
        }
    }

    pub fn solution(self) -> Solution {
        self.lower_bound.map_or(Solution::Impossible, |bound| Solution::between(self.plan, bound))
    }

    fn wins(&self, plan: &Plan) -> Result<bool, Stopped> {
        /// A plan is worth far more than the moment that checking a small one takes.
        const STEPS_ALWAYS_ALLOWED: usize = 1 << 25;
        let (puzzle, mut possible) = (self.puzzle, self.start.possible.clone());
        let free_days = STEPS_ALWAYS_ALLOWED / puzzle.board().moves().cost_of_a_night();
        for day in Day::range(0..plan.days()) {
            if day.index() > free_days {
                self.task.check()?;
            }
            if plan.on(day).len() > puzzle.allowance(self.start, day) {
                return Ok(false);
            }
            possible = puzzle.step(possible, plan.on(day));
        }
        Ok(possible.is_empty())
    }

    fn announce(&self) {
        let Some(bound) = self.lower_bound.filter(|_| self.goal == Goal::Shortest) else { return };
        self.task.announce(match self.days_to_beat() {
            Some(days) => format!("{} to {}", grouped(bound), counted(days, "day")),
            None => format!("{} or more, no plan yet", counted(bound, "day")),
        });
    }
}
