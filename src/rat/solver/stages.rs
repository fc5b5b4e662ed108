//! The order in which a hunt tries its methods: the cheap ones first, until one settles it.

use super::bounds::{Bounds, Goal};
use super::search::{self, Budget};
use super::sweep::Sweeps;
use super::{Solution, Solver, groups, orders};
use crate::rat::line::LineGuide;
use crate::rat::{HouseSet, Parity, Position, Puzzle, Traps};
use crate::task::Task;

/// On a board of up to this many houses, a search that leaves nothing out is often quick.
const SMALL: usize = 64;
const SEARCHED_PIECES: [usize; 3] = [16, 32, 64];
pub const MANY_STATES: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Stage {
    Sweep,
    /// Bound by counting, with profiles of at most this many states.
    Count(usize),
    /// Sweep two copies of the board, one for odd days and one for even.
    SweepDoubled,
    /// A pass of this width and at most this many steps.
    Pass(usize, usize),
    /// The same, on a small board only.
    SmallPass(usize, usize),
    Pieces,
    Groups,
}

/// Enough to settle most puzzles of up to 30 houses.
const QUICK: &[Stage] = &[
    Stage::Sweep,
    Stage::Count(1 << 11),
    Stage::SweepDoubled,
    Stage::SmallPass(32, 1 << 15),
    Stage::SmallPass(1 << 15, 1 << 21),
];

const SLOW: &[Stage] = &[
    Stage::Pieces,
    Stage::Pass(4, 1 << 22),
    Stage::Count(MANY_STATES),
    Stage::Groups,
    Stage::SmallPass(1 << 15, 1 << 24),
    Stage::Pass(4, 1 << 28),
    Stage::Pass(1 << 6, usize::MAX),
    Stage::Pass(1 << 10, usize::MAX),
    Stage::Pass(1 << 14, usize::MAX),
    Stage::Pass(1 << 18, usize::MAX),
    Stage::Pass(usize::MAX, usize::MAX),
];

impl Solver {
    pub(super) fn hunt(
        &mut self,
        traps: Traps,
        start: &Position,
        goal: Goal,
        task: &Task,
    ) -> Solution {
        self.through(&[QUICK, SLOW].concat(), traps, start, goal, task)
    }

    /// What the sweeps alone find from the start.
    pub(super) fn swept(&mut self, puzzle: &Puzzle, goal: Goal, task: &Task) -> Solution {
        let stages = [Stage::Sweep, Stage::SweepDoubled];
        self.through(&stages, puzzle.traps(), &puzzle.start(), goal, task)
    }

    pub(super) fn sharpen(&mut self, most_states: usize, task: &Task) {
        if self.counting_bounds.can_gain_from(most_states) {
            let orders = self.orders.get_or_init(|| orders::orders(self.board.moves(), task));
            self.counting_bounds.sharpen(orders, most_states, task);
        }
    }

    fn through(
        &mut self,
        stages: &[Stage],
        traps: Traps,
        start: &Position,
        goal: Goal,
        task: &Task,
    ) -> Solution {
        let puzzle = self.puzzle(traps);
        let mut hunt = Bounds::new(&puzzle, start, goal, task);
        if let Some(guide) = LineGuide::of(&puzzle).filter(|_| !hunt.is_settled()) {
            hunt.offer(guide.finish(start));
            hunt.rule_out(Some(guide.days_at_least(start)));
        }
        if let Some((_, plan)) =
            self.known.as_ref().filter(|known| known.0 == traps && hunt.is_fresh())
        {
            hunt.resume_from(plan.clone());
        }
        for (index, &stage) in stages.iter().enumerate() {
            // Even with no time at all, there is a try at a plan.
            if hunt.is_settled() || (index > 0 && task.must_stop()) {
                break;
            }
            self.run(stage, &mut hunt);
        }
        hunt.solution()
    }

    fn run(&mut self, stage: Stage, hunt: &mut Bounds) {
        let (is_small, has_classes) =
            (self.board.size() <= SMALL, self.board.colouring().is_some());
        match stage {
            Stage::Pass(width, steps) => self.pass(width, steps, hunt),
            Stage::SmallPass(width, steps) if is_small => self.pass(width, steps, hunt),
            // A line's own guide does better than any of the rest.
            _ if self.board.is_line() => {}
            Stage::Sweep => self.sweep(hunt),
            Stage::Count(most_states) => {
                self.sharpen(most_states, &hunt.task.share(0.5));
                let task = hunt.task.share(0.5);
                hunt.rule_out(self.counting_bounds.days_at_least(
                    &hunt.start.possible,
                    hunt.traps(),
                    &task,
                ));
            }
            Stage::SweepDoubled if !has_classes => {
                let moves = self.board.moves().doubled();
                let sweeps = Sweeps::new(&moves, &orders::orders(&moves, hunt.task));
                if let Some(plan) = sweeps.quickest(hunt.start, hunt) {
                    hunt.offer(plan);
                }
            }
            Stage::Pieces if hunt.is_fresh() && hunt.days_to_beat().is_none() => {
                self.try_pieces(hunt)
            }
            Stage::Groups => self.hunt_groups(hunt),
            Stage::SmallPass(..) | Stage::SweepDoubled | Stage::Pieces => {}
        }
    }

    fn sweep(&self, hunt: &mut Bounds) {
        let sweeps =
            self.sweeps.get_or_init(|| Sweeps::new(self.board.moves(), self.orders(hunt.task)));
        let ways = if self.board.colouring().is_some() { 2 } else { 1 };
        for &first in &Parity::BOTH[..ways] {
            let plan = groups::in_turn(hunt.puzzle, hunt.start, first, hunt.task, |group| {
                sweeps.quickest(group, hunt)
            });
            if let Some(plan) = plan {
                hunt.offer(plan);
            }
        }
    }

    fn pass(&self, width: usize, steps: usize, hunt: &mut Bounds) {
        let budget = Budget::new(width, steps, hunt.task);
        search::pass(hunt, self.counting_bounds.counting(), self.symmetries(hunt.task), budget);
    }

    /// One group has far fewer sets than both, and the whole hunt is at least as long as its first.
    fn hunt_groups(&mut self, hunt: &mut Bounds) {
        if self
            .board
            .colouring()
            .is_none_or(|classes| classes.shared(&hunt.start.possible).is_some())
        {
            return;
        }
        let mut bounds = Vec::new();
        let plan = groups::in_turn(hunt.puzzle, hunt.start, Parity::Even, hunt.task, |group| {
            let solution =
                self.hunt(hunt.puzzle.traps(), group, Goal::ShortestQuietly, &hunt.task.share(0.2));
            bounds.push(solution.lower_bound());
            solution.plan().cloned()
        });
        if let Some(plan) = plan {
            hunt.offer(plan);
        }
        hunt.rule_out(bounds[0]);
    }

    /// A rat that can stay free in a piece of the board can stay free on the whole.
    fn try_pieces(&self, hunt: &mut Bounds) {
        let sizes = SEARCHED_PIECES.into_iter().filter(|&size| 2 * size <= self.board.size());
        for houses in orders::pieces(self.board.moves(), sizes) {
            let piece = hunt.puzzle.piece(&HouseSet::of(self.board.size(), houses));
            if piece.is_some_and(|piece| is_plainly_impossible(&piece, hunt.task)) {
                return hunt.rule_out(None);
            }
        }
    }
}

/// Whether the quick stages are enough to prove that no plan wins.
pub fn is_plainly_impossible(puzzle: &Puzzle, task: &Task) -> bool {
    Solver::new(puzzle).through(QUICK, puzzle.traps(), &puzzle.start(), Goal::AnyPlan, task)
        == Solution::Impossible
}
