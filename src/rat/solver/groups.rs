//! On a board with two classes, a plan that catches one group of rats and then the other.

use crate::rat::{Day, Parity, Plan, Position, Puzzle};
use crate::task::Task;

/// Begins with the rats on `first`. The traps left over on their last day go to the others.
///
/// `clear` finds a plan for one group. On a board without classes it gets the only one.
pub fn in_turn(
    puzzle: &Puzzle,
    start: &Position,
    first: Parity,
    task: &Task,
    mut clear: impl FnMut(&Position) -> Option<Plan>,
) -> Option<Plan> {
    let Some(colouring) = puzzle.board().colouring() else { return clear(start) };
    let [first, second] = [first, first.after(1)].map(|on| colouring.part(&start.possible, on));
    let opening = clear(&Position { possible: first, ..*start })?;
    let shared = Day::at(opening.days().saturating_sub(1));
    let allowed = puzzle.allowance(start, shared);
    let (mut possible, mut throttle) = (second, task.throttle());
    for _ in 0..shared.index() {
        throttle.spend(puzzle.board().moves().cost_of_a_night()).ok()?;
        possible = puzzle.step(possible, []);
    }
    let rest = clear(&Position { possible, traps_today: allowed - opening.on(shared).len() })?;
    Some(opening.overlaid(shared, &rest))
}
