//! The best plan on any board, and the proof that it is best.
//!
//! A hunt closes in from both sides, cheap methods first. `plans` has the ways to find a plan, and
//! `lower` those that rule days out; on many boards the two meet. Where they do not, `search` makes
//! ever wider passes, pruned by both. `schedule` has the order, and `docs/solver.md` the proofs.

mod anneal;
mod arrange;
mod best_plans;
mod bounds;
mod compressed;
mod costs;
mod counting;
mod counting_bounds;
mod fewest;
mod groups;
mod lower;
mod orders;
mod plans;
mod profile;
mod proving;
mod rats;
mod refuge;
mod schedule;
mod search;
mod solution;
mod stages;
mod sweep;
mod symmetry;
#[cfg(test)]
mod tests;
mod thinning;
mod trees;

use std::cell::OnceCell;
use std::collections::BTreeMap;

pub use self::best_plans::BestPlans;
use self::bounds::Goal;
use self::compressed::Compressed;
use self::counting_bounds::CountingBounds;
pub use self::fewest::Fewest;
use self::orders::Order;
pub use self::proving::street_proof;
pub use self::solution::Solution;
use self::sweep::Sweeps;
use self::symmetry::Symmetry;
use self::thinning::Thinned;
use super::{Board, Day, HouseSet, Marks, Plan, Position, Puzzle, Start, Traps};
use crate::task::Task;

/// A shortest winning plan, or the proof that there is none.
///
/// A large irregular board can take longer than anyone would wait: see [`solve_within`].
pub fn solve(puzzle: &Puzzle) -> Solution {
    solve_within(puzzle, &Task::default())
}

/// The same. If `task` stops the search, the best plan so far and a lower bound.
pub fn solve_within(puzzle: &Puzzle, task: &Task) -> Solution {
    Solver::new(puzzle).solve(puzzle.traps(), &puzzle.start(), task)
}

/// What has been worked out about one board, each part when it is first needed.
pub struct Solver {
    board: Board,
    start: Start,
    orders: OnceCell<Vec<Order>>,
    sweeps: OnceCell<Sweeps>,
    symmetries: OnceCell<Vec<Symmetry>>,
    counting_bounds: CountingBounds,
    core: OnceCell<Option<HouseSet>>,
    /// By the most guards that each was allowed.
    thinned: BTreeMap<usize, Option<Thinned>>,
    compressed: OnceCell<Option<Compressed>>,
    /// The queues that were last annealed, which may serve for other traps too.
    queues: Vec<Order>,
    /// A plan that wins from the start with these traps.
    known: Option<(Traps, Plan)>,
}

impl Solver {
    /// One solver can answer many questions about a puzzle's board and start, with any number of
    /// traps, and shares work among them.
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        Self {
            board: board.clone(),
            start: puzzle.known_start().clone(),
            orders: OnceCell::new(),
            sweeps: OnceCell::new(),
            symmetries: OnceCell::new(),
            counting_bounds: CountingBounds::new(board.moves()),
            core: OnceCell::new(),
            thinned: BTreeMap::new(),
            compressed: OnceCell::new(),
            queues: Vec::new(),
            known: None,
        }
    }

    /// A shortest plan that catches a rat known to be in `start`.
    pub fn solve(&mut self, traps: Traps, start: &Position, task: &Task) -> Solution {
        self.hunt(traps, start, Goal::Shortest, task)
    }

    /// Whether any plan wins, however long. `None` if `task` stops the search before it knows.
    pub fn can_win(&mut self, traps: Traps, task: &Task) -> Option<bool> {
        let start = self.puzzle(traps).start();
        match self.hunt(traps, &start, Goal::AnyPlan, task) {
            Solution::Unknown { .. } => None,
            solution => Some(solution.plan().is_some()),
        }
    }

    /// The shortest winning plan that begins with `begun`. Its last day may be topped up with
    /// more traps, unless it is written as a day without any.
    pub fn continue_plan(&mut self, begun: &Marks, task: &Task) -> Solution {
        let (traps, plan) = (begun.puzzle().traps(), begun.plan());
        if let Some(days) = begun.caught_in() {
            return Solution::Optimal(Day::range(0..days).map(|day| plan.on(day)).collect());
        }
        let today = plan.open_day();
        let position = Position {
            possible: begun.on(today).left(),
            traps_today: traps.get().saturating_sub(plan.on(today).len()),
        };
        let rest = self.solve(traps, &position, task);
        let whole: Option<Plan> = rest.plan().map(|rest| plan.overlaid(today, rest));
        rest.lower_bound()
            .map_or(Solution::Impossible, |days| Solution::between(whole, today.index() + days))
    }

    fn puzzle(&self, traps: Traps) -> Puzzle {
        Puzzle::new(self.board.clone(), traps).with_start(self.start.clone())
    }

    fn symmetries(&self, task: &Task) -> &[Symmetry] {
        let find = || symmetry::symmetries(self.board.moves(), &self.orders(task)[0]);
        self.symmetries.get_or_init(find)
    }

    fn orders(&self, task: &Task) -> &[Order] {
        self.orders.get_or_init(|| orders::orders(self.board.moves(), task))
    }
}
