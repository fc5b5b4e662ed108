//! The best plan on any board, and the proof that it is best.
//!
//! A hunt closes in from both sides, cheap methods first. `sweep` finds a good plan at once, and
//! `counting` a lower bound; on many boards the two meet. Where they do not, `search` makes ever
//! wider passes, pruned by both. `docs/solver.md` says why each bound holds.

mod counting;
mod fewest;
mod orders;
mod profile;
mod record;
mod search;
mod solution;
mod sweep;
mod symmetry;

use std::cell::OnceCell;

use self::counting::Counting;
pub use self::fewest::Fewest;
use self::orders::Order;
use self::record::{Goal, Record};
use self::search::Allowance;
pub use self::solution::Solution;
use self::sweep::Sweep;
use self::symmetry::Symmetry;
use super::line::LineGuide;
use super::{Board, Day, Marks, Moves, Plan, Position, Puzzle, Traps};
use crate::task::Task;

/// The most states for a first try at the exact profiles, and for a second.
const FEW_STATES: usize = 1 << 11;
const MANY_STATES: usize = 1 << 20;
/// The steps of the narrow pass that comes between the two.
const FEW_STEPS: usize = 1 << 21;
const NARROWEST: usize = 4;
const WIDENING: usize = 16;
/// The sizes of the pieces that are tried when a board is too wide for an exact profile.
const PIECES: [usize; 3] = [48, 128, 256];

/// A shortest winning plan. If `task` stops first, the best plan so far and a lower bound.
pub fn solve(puzzle: &Puzzle, task: &Task) -> Solution {
    Solver::new(puzzle.board()).solve(puzzle.traps(), &Position::start(puzzle), task)
}

/// What has been worked out about one board, each part when it is first needed.
pub struct Solver {
    board: Board,
    orders: OnceCell<Vec<Order>>,
    sweeps: OnceCell<Vec<Sweep>>,
    symmetries: OnceCell<Vec<Symmetry>>,
    counting: Option<Counting>,
    /// The most states that the exact profiles have been tried with.
    states_tried: usize,
    pieces: Vec<Counting>,
    /// A plan that wins from the start with these traps.
    known: Option<(Traps, Plan)>,
}

impl Solver {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            orders: OnceCell::new(),
            sweeps: OnceCell::new(),
            symmetries: OnceCell::new(),
            counting: None,
            states_tried: 0,
            pieces: Vec::new(),
            known: None,
        }
    }

    /// A shortest plan that catches a rat known to be in `start`.
    pub fn solve(&mut self, traps: Traps, start: &Position, task: &Task) -> Solution {
        self.hunt(traps, start, Goal::Shortest, task)
    }

    /// The shortest winning plan that begins with `begun`. Its last day may be topped up with
    /// more traps, unless it is written as a day without any.
    pub fn continue_plan(&mut self, traps: Traps, begun: &Marks, task: &Task) -> Solution {
        let plan = begun.plan();
        if let Some(days) = begun.caught_in() {
            return Solution::Optimal(Day::range(0..days).map(|day| plan.on(day)).collect());
        }
        let today = match plan.traps().last() {
            Some(trap) if trap.day.number() == plan.days() => trap.day,
            _ => Day::at(plan.days()),
        };
        let position = Position {
            possible: begun.on(today).left(),
            traps_today: traps.get().saturating_sub(plan.on(today).len()),
        };
        let rest = self.solve(traps, &position, task);
        let whole: Option<Plan> = rest.plan().map(|rest| plan.overlaid(today, rest));
        rest.lower_bound()
            .map_or(Solution::Impossible, |days| Solution::between(whole, today.index() + days))
    }

    /// A lower bound without a search. `None` if no plan wins from there.
    fn days_at_least(&mut self, puzzle: &Puzzle, at: &Position, task: &Task) -> Option<usize> {
        if let Some(guide) = LineGuide::of(puzzle) {
            return Some(guide.days_at_least(at));
        }
        let counting = self.counting.get_or_insert_with(|| Counting::new(self.board.moves()));
        let (sizes, traps) = (counting.sizes(at.possible.words()), puzzle.traps().get());
        // A board is at least as hard as any piece of it.
        let pieces = self.pieces.iter().filter(|_| sizes == counting.full());
        let bounds = pieces.map(|piece| piece.days(piece.full(), traps, task));
        bounds
            .chain([counting.days(sizes, traps, task)])
            .try_fold(0, |most, days| Some(most.max(days?)))
    }

    fn hunt(&mut self, traps: Traps, start: &Position, goal: Goal, task: &Task) -> Solution {
        let puzzle = Puzzle::new(self.board.clone(), traps);
        let mut hunt = Record::new(&puzzle, start, goal, task);
        if !hunt.is_settled() {
            self.first_plan(&mut hunt);
        }
        if self.bound(FEW_STATES, &mut hunt) && !self.is_sharp() {
            self.pass(NARROWEST, FEW_STEPS, &mut hunt);
            self.bound(MANY_STATES, &mut hunt);
        }
        let mut width = NARROWEST;
        while !hunt.is_over() && self.pass(width, usize::MAX, &mut hunt).is_some() {
            let Some(wider) = width.checked_mul(WIDENING).filter(|&width| width < 1 << 30) else {
                break;
            };
            width = wider;
        }
        hunt.solution()
    }

    fn first_plan(&self, hunt: &mut Record) {
        if let Some(guide) = LineGuide::of(hunt.puzzle) {
            return hunt.offer(guide.finish(hunt.start));
        }
        if let Some((traps, plan)) = &self.known
            && (*traps, hunt.start) == (hunt.puzzle.traps(), &Position::start(hunt.puzzle))
        {
            hunt.offer(plan.clone());
        }
        let along = |order| Sweep::along(order, self.board.moves());
        sweep::offer(self.sweeps.get_or_init(|| self.orders().iter().map(along).collect()), hunt);
    }

    /// Raises the lower bound by counting. False if the hunt is over.
    fn bound(&mut self, most_states: usize, hunt: &mut Record) -> bool {
        if !hunt.is_settled() {
            self.sharpen(most_states, &hunt.task.share(0.5));
            hunt.rule_out(self.days_at_least(hunt.puzzle, hunt.start, hunt.task));
        }
        !hunt.is_over()
    }

    /// Whether counting is as strong as it can be made.
    fn is_sharp(&self) -> bool {
        self.board.is_line()
            || self.states_tried == MANY_STATES
            || self.counting.as_ref().is_some_and(Counting::is_exact)
    }

    fn sharpen(&mut self, most_states: usize, task: &Task) {
        if self.is_sharp() || most_states <= self.states_tried {
            return;
        }
        let moves = self.board.moves();
        let mut counting = self.counting.take().unwrap_or_else(|| Counting::new(moves));
        counting.sharpen(moves, self.orders(), most_states, task);
        let sizes = PIECES.into_iter().filter(|&size| size < moves.size() && !counting.is_exact());
        let piece = |size| piece(&moves.among(&self.orders()[0][..size]), most_states, task);
        self.pieces = sizes.map(piece).collect();
        (self.counting, self.states_tried) = (Some(counting), most_states);
    }

    fn pass(&mut self, width: usize, steps: usize, hunt: &mut Record) -> Option<()> {
        let moves = self.board.moves();
        let counting = self.counting.take().unwrap_or_else(|| Counting::new(moves));
        let symmetries =
            self.symmetries.get_or_init(|| symmetry::symmetries(moves, &self.orders()[0]));
        let finished =
            search::pass(hunt, &counting, symmetries, Allowance::new(width, steps, hunt.task));
        self.counting = Some(counting);
        finished
    }

    fn orders(&self) -> &[Order] {
        self.orders.get_or_init(|| orders::orders(self.board.moves()))
    }
}

fn piece(moves: &Moves, most_states: usize, task: &Task) -> Counting {
    let mut counting = Counting::new(moves);
    counting.sharpen(moves, &orders::orders(moves), most_states, task);
    counting
}
