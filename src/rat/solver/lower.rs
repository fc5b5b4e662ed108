//! The stages that rule days out without searching the whole board.

use super::bounds::{Bounds, Goal};
use super::refuge::peeled;
use super::stages::is_plainly_impossible;
use super::thinning::Thinned;
use super::{Solver, costs, orders, rats};
use crate::rat::proof::PieceCost;
use crate::rat::{HouseSet, Traps};
use crate::task::Task;

const SEARCHED_PIECES: [usize; 3] = [16, 32, 64];

impl Solver {
    pub(super) fn look_for_refuge(&self, hunt: &mut Bounds) {
        let refuge = peeled(self.board.moves(), self.board.everywhere(), hunt.traps());
        if refuge.shared_with(&hunt.start.possible) > hunt.start.traps_today {
            hunt.rule_out(None);
        }
    }

    pub(super) fn count_rats(&self, hunt: &mut Bounds) {
        if let Ok(days) = rats::days_at_least(hunt.puzzle, hunt.start, hunt.task) {
            hunt.rule_out(Some(days));
        }
    }

    pub(super) fn count(&mut self, most_states: usize, hunt: &mut Bounds) {
        self.sharpen(most_states, &hunt.task.share(0.5));
        let (possible, task) = (&hunt.start.possible, hunt.task.share(0.5));
        hunt.rule_out(self.counting_bounds.days_at_least(possible, hunt.traps(), &task));
    }

    pub(super) fn count_thinned(&mut self, most_guards: usize, hunt: &mut Bounds) {
        let task = hunt.task.share(0.5);
        if hunt.is_anywhere()
            && let Some(Thinned { counting, .. }) = self.thinned(most_guards, &task)
        {
            hunt.rule_out(counting.days(counting.full(), hunt.traps(), &task));
        }
    }

    pub(super) fn add_up_pieces(&self, size: usize, steps: usize, hunt: &mut Bounds) {
        if hunt.is_anywhere()
            && let Some(pieces) =
                self.piece_costs(hunt.puzzle.traps(), size, steps, &hunt.task.share(0.5))
        {
            let in_all: usize = pieces.iter().map(PieceCost::traps).sum();
            hunt.rule_out(Some(in_all.div_ceil(hunt.traps())));
        }
    }

    /// A rat that can stay free in a piece of the board can stay free on the whole.
    pub(super) fn try_pieces(&self, hunt: &mut Bounds) {
        let sizes = SEARCHED_PIECES.into_iter().filter(|&size| size < self.board.size());
        for houses in orders::pieces(self.board.moves(), sizes) {
            let piece = hunt.puzzle.piece(&HouseSet::of(self.board.size(), houses));
            if piece.is_some_and(|piece| is_plainly_impossible(&piece, hunt.task)) {
                return hunt.rule_out(None);
            }
        }
    }

    /// Asks only whether the core can be cleared in the days that are not yet ruled out, one more at
    /// a time. That leaves a search few traps to waste, and so few sets to follow.
    pub(super) fn search_core(&self, steps: usize, hunt: &mut Bounds) {
        let core = self.core(hunt.task).filter(|_| hunt.is_anywhere());
        let Some(piece) = core.and_then(|core| hunt.puzzle.piece(core)) else { return };
        let mut solver = Self::new(&piece);
        while let Some(days) = hunt.lower_bound().filter(|_| !hunt.is_settled()) {
            let found = solver.exhaustive(&piece, Goal::Within(days), steps, hunt.task);
            if found.lower_bound().is_some_and(|bound| bound <= days) {
                return;
            }
            hunt.rule_out(found.lower_bound());
        }
    }

    /// `None` on a board with a one-way move.
    pub(super) fn core(&self, task: &Task) -> Option<&HouseSet> {
        let find = || rats::core(&self.puzzle(Traps::clamped(1)), task).ok();
        self.core.get_or_init(|| self.board.moves().are_two_way().then(find)?).as_ref()
    }

    /// Whether the board has at most one house outside its core, as a grid has.
    pub(super) fn is_even(&self, task: &Task) -> bool {
        self.core(task).is_none_or(|core| core.len() + 1 >= self.board.size())
    }

    pub(super) fn thinned(&mut self, most_guards: usize, task: &Task) -> Option<&Thinned> {
        if self.counting_bounds.counting().is_exact() && self.is_even(task) {
            return None;
        }
        // Once no move has to be given up, more guards would change nothing.
        let is_whole = |it: &Option<Thinned>| it.as_ref().is_some_and(|it| it.closed.is_empty());
        let most_guards =
            self.thinned.iter().find(|(_, it)| is_whole(it)).map_or(most_guards, |it| *it.0);
        if !self.thinned.contains_key(&most_guards) {
            let thinned =
                Thinned::new(&self.puzzle(Traps::clamped(1)), self.core(task)?, most_guards, task);
            self.thinned.insert(most_guards, thinned);
        }
        self.thinned[&most_guards].as_ref()
    }

    pub(super) fn piece_costs(
        &self,
        traps: Traps,
        size: usize,
        steps: usize,
        task: &Task,
    ) -> Option<Vec<PieceCost>> {
        costs::of_pieces(&self.puzzle(traps), self.core(task)?, size, steps, task)
    }
}
