//! The best plan for a puzzle, from its start, from any position, or after some given days.

use super::line::LineGuide;
use super::search::{Guide, NoGuide, search};
use super::{Day, Marks, Plan, Position, Puzzle, Solution};
use crate::task::Task;

/// A shortest winning plan. On a line this needs no search, and always succeeds at once.
pub fn solve(puzzle: &Puzzle, task: &Task) -> Solution {
    solve_from(puzzle, &Position::start(puzzle), task)
}

/// A shortest plan that catches a rat known to be in `position`. If `task` stops the search, the
/// answer is the best plan so far and a lower bound.
pub fn solve_from(puzzle: &Puzzle, position: &Position, task: &Task) -> Solution {
    search(puzzle, position, &*guide(puzzle), task)
}

/// The shortest winning plan that begins with `begun`. Its last day may be topped up with more
/// traps, unless it is written as a day without any.
pub fn continue_plan(puzzle: &Puzzle, begun: &Plan, task: &Task) -> Solution {
    let marks = Marks::new(puzzle.board(), begun);
    if let Some(days) = marks.caught_in() {
        return Solution::Optimal(Day::range(0..days).map(|day| begun.on(day)).collect());
    }
    let today = match begun.traps().last() {
        Some(trap) if trap.day.number() == begun.days() => trap.day,
        _ => Day::at(begun.days()),
    };
    let position = Position {
        possible: marks.on(today).left(),
        traps_today: puzzle.traps().get().saturating_sub(begun.on(today).len()),
    };
    let rest = solve_from(puzzle, &position, task);
    match rest.lower_bound() {
        Some(days) => {
            let plan = rest.plan().map(|rest| begun.overlaid(today, rest));
            Solution::between(plan, today.index() + days)
        }
        None => Solution::Impossible,
    }
}

pub(super) fn guide(puzzle: &Puzzle) -> Box<dyn Guide + '_> {
    if puzzle.board().is_line() { Box::new(LineGuide(puzzle)) } else { Box::new(NoGuide) }
}
