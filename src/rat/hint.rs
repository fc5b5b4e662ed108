//! The next trap of the best way on from a player's own days, and what those days have cost.

use super::solve::guide;
use super::{Day, Marks, Plan, Position, Puzzle, Solution, Spot, continue_plan, solve};
use crate::task::Task;
use crate::words::{counted, grouped};

#[derive(Clone, Debug)]
pub struct Hint {
    /// `None` if the plan already wins, or no way on was found.
    pub next: Option<Spot>,
    /// The best way on: the player's days and the rest.
    pub finish: Solution,
    /// The fewest days from a fresh start, if proved.
    pub optimum: Option<usize>,
    /// A day by whose end the optimum was provably out of reach.
    pub lost_by: Option<Day>,
    /// Whether that day sets fewer traps than it could.
    lost_with_traps_in_hand: bool,
}

impl Hint {
    pub fn new(puzzle: &Puzzle, begun: &Plan, task: &Task) -> Self {
        let optimum = match solve(puzzle, task) {
            Solution::Optimal(plan) => Some(plan.days()),
            _ => None,
        };
        let finish = continue_plan(puzzle, begun, task);
        let next = finish
            .plan()
            .and_then(|plan| plan.traps().iter().copied().find(|&trap| !begun.has(trap)));
        let lost_by = optimum.and_then(|optimum| lost_by(puzzle, begun, optimum));
        let lost_with_traps_in_hand =
            lost_by.is_some_and(|day| begun.on(day).len() < puzzle.traps().get());
        Self { next, finish, optimum, lost_by, lost_with_traps_in_hand }
    }

    /// What to do next, to follow "Hint:".
    pub fn advice(&self) -> String {
        match (self.next, &self.finish, self.lost_by) {
            (Some(Spot { day, house }), ..) => format!("day {day}, house {house}"),
            (None, Solution::Impossible, _) => "no way on from here catches the rat".to_owned(),
            (None, Solution::Unknown { .. }, _) => "no way on was found in time".to_owned(),
            (None, _, Some(day)) => format!("change day {day}"),
            (None, _, None) => "no more traps are needed".to_owned(),
        }
    }

    /// What the player's days have cost, claiming only what is proved.
    pub fn cost(&self) -> Option<String> {
        let (optimum, days) = (self.optimum?, self.finish.plan()?.days());
        let at_least = self.finish.lower_bound()?;
        let (best, finish) = (grouped(optimum), grouped(days));
        let cost = match at_least.saturating_sub(optimum) {
            _ if days == optimum => {
                return Some("Nothing lost: this way is as short as any.".to_owned());
            }
            0 => {
                return Some(format!(
                    "This way takes {finish} days. The best, {best}, may still be in reach."
                ));
            }
            lost if at_least == days => counted(lost, "day"),
            lost => format!("at least {}", counted(lost, "day")),
        };
        let remedy = match self.lost_by {
            Some(day) if self.lost_with_traps_in_hand => format!(" Day {day} has a trap to spare."),
            Some(day) if self.next.is_some() => format!(" Look again at day {day}."),
            _ => String::new(),
        };
        Some(format!(
            "You have lost {cost}: this way takes {finish}, and {best} is possible.{remedy}"
        ))
    }
}

/// The plan's last day is left out, since it may still be given more traps.
fn lost_by(puzzle: &Puzzle, begun: &Plan, optimum: usize) -> Option<Day> {
    let guide = guide(puzzle);
    let marks = Marks::new(puzzle.board(), begun);
    let mut mornings = marks.rows(1..begun.days().min(optimum + 1));
    mornings.find_map(|row| {
        let days_left = guide.days_at_least(&Position::morning(puzzle, row.possible));
        (days_left > 0 && row.day.index() + days_left > optimum)
            .then(|| Day::at(row.day.index() - 1))
    })
}
