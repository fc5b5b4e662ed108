//! Takes a hunt through the stages of its schedule, until one settles it.

use super::bounds::{Bounds, Goal};
use super::compressed::Compressed;
use super::schedule::{BOUNDS, Hunts, MANY_STATES, QUICK, SLOW, SMALL, SPARE_TIME, SWEEPS, Stage};
use super::search::{self, Budget};
use super::{Solution, Solver, groups, orders};
use crate::rat::line::LineGuide;
use crate::rat::{Parity, Position, Puzzle, Traps};
use crate::task::Task;

/// A piece that the traps can cover in fewer days seldom needs more of them than it has rats.
const DAYS_A_PIECE: usize = 10;

impl Solver {
    pub(super) fn hunt(
        &mut self,
        traps: Traps,
        start: &Position,
        goal: Goal,
        task: &Task,
    ) -> Solution {
        let spare = SPARE_TIME.iter().cycle().take_while(|_| task.has_limit());
        self.through(SWEEPS.iter().chain(QUICK).chain(SLOW).chain(spare), traps, start, goal, task)
    }

    /// What the sweeps alone find from the start.
    pub(super) fn swept(&mut self, puzzle: &Puzzle, goal: Goal, task: &Task) -> Solution {
        let stages = SWEEPS.iter().chain(&[Stage::SweepDoubled]);
        self.afresh(stages, puzzle, goal, task)
    }

    /// What the bounds alone rule out.
    pub(super) fn bounded(&mut self, puzzle: &Puzzle, goal: Goal, task: &Task) -> Solution {
        self.afresh(BOUNDS, puzzle, goal, task)
    }

    /// What one search that leaves nothing out finds in so many steps.
    pub(super) fn exhaustive(
        &mut self,
        puzzle: &Puzzle,
        goal: Goal,
        steps: usize,
        task: &Task,
    ) -> Solution {
        let stages = [Stage::Count(MANY_STATES), Stage::Pass(usize::MAX, steps)];
        self.afresh(&stages, puzzle, goal, task)
    }

    fn afresh<'a>(
        &mut self,
        stages: impl IntoIterator<Item = &'a Stage>,
        puzzle: &Puzzle,
        goal: Goal,
        task: &Task,
    ) -> Solution {
        self.through(stages, puzzle.traps(), &puzzle.start(), goal, task)
    }

    pub(super) fn sharpen(&mut self, most_states: usize, task: &Task) {
        if self.counting_bounds.can_gain_from(most_states) {
            let orders = self.orders.get_or_init(|| orders::orders(self.board.moves(), task));
            self.counting_bounds.sharpen(orders, most_states, task);
        }
    }

    pub(super) fn through<'a>(
        &mut self,
        stages: impl IntoIterator<Item = &'a Stage>,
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
        for (turn, &stage) in (0..).zip(stages) {
            if hunt.is_settled() || (turn >= SWEEPS.len() && task.must_stop()) {
                break;
            }
            self.run(stage, turn as u64, &mut hunt);
        }
        hunt.solution()
    }

    /// `seed` is for a stage that anneals.
    fn run(&mut self, stage: Stage, seed: u64, hunt: &mut Bounds) {
        let has_gap = hunt.days_to_beat().is_some();
        let has_small_core = || self.core(hunt.task).is_some_and(|core| core.len() <= SMALL);
        match stage {
            Stage::Only(hunts, &stage) if self.is_among(hunts, hunt) => self.run(stage, seed, hunt),
            Stage::Pass(width, steps) => self.pass(width, steps, hunt),
            // A line's own guide does better than any of the rest.
            _ if self.board.is_line() => {}
            Stage::Tree => self.sweep_tree(hunt),
            Stage::Sweep => self.sweep(hunt),
            Stage::SweepDoubled => self.sweep_doubled(hunt),
            Stage::Arrange(steps) => self.arrange(steps, seed, hunt),
            Stage::Shorten(moves) => self.shorten(moves, seed, hunt),
            Stage::Refuge => self.look_for_refuge(hunt),
            Stage::Rats => self.count_rats(hunt),
            Stage::Count(most_states) => self.count(most_states, hunt),
            Stage::Thinned(most_guards) => self.count_thinned(most_guards, hunt),
            Stage::Costs((size, steps)) if has_gap && size >= DAYS_A_PIECE * hunt.traps() => {
                self.add_up_pieces(size, steps, hunt);
            }
            Stage::Pieces if hunt.is_fresh() && hunt.plan().is_none() => self.try_pieces(hunt),
            Stage::Core(steps) if has_gap && has_small_core() => self.search_core(steps, hunt),
            Stage::Compressed if hunt.is_anywhere() => {
                let find = || Compressed::of(hunt, self.orders(hunt.task));
                self.compressed.get_or_init(find).iter().for_each(|sets| sets.settle(hunt));
            }
            Stage::Groups => self.hunt_groups(hunt),
            Stage::Only(..)
            | Stage::Costs(_)
            | Stage::Pieces
            | Stage::Core(_)
            | Stage::Compressed => {}
        }
    }

    fn is_among(&self, hunts: Hunts, hunt: &Bounds) -> bool {
        match hunts {
            Hunts::UpTo(houses) => self.board.size() <= houses,
            Hunts::Over(houses) => self.board.size() > houses,
            Hunts::Even => self.is_even(hunt.task),
            Hunts::FewTraps(traps) => hunt.traps() <= traps,
            Hunts::GapOver(gap) => hunt
                .days_to_beat()
                .is_none_or(|days| Some(days.saturating_sub(gap)) > hunt.lower_bound()),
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
            let stages = SWEEPS.iter().chain(QUICK).chain(&[Stage::Pass(1 << 15, 1 << 22)]);
            let solution =
                self.through(stages, hunt.puzzle.traps(), group, Goal::ShortestQuietly, hunt.task);
            bounds.push(solution.lower_bound());
            solution.plan().cloned()
        });
        if let Some(plan) = plan {
            hunt.offer(plan);
        }
        hunt.rule_out(bounds[0]);
    }
}

/// Whether the quick stages are enough to prove that no plan wins.
pub fn is_plainly_impossible(puzzle: &Puzzle, task: &Task) -> bool {
    let stages = SWEEPS.iter().chain(QUICK);
    Solver::new(puzzle).afresh(stages, puzzle, Goal::AnyPlan, task) == Solution::Impossible
}
