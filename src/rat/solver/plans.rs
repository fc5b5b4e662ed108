//! The stages that look for a plan.

use fastrand::Rng;
use rayon::prelude::*;

use super::anneal::{Attempt, MOST_DAYS};
use super::arrange::{Arrangement, sweeping_cost};
use super::bounds::Bounds;
use super::orders::{self, Order};
use super::sweep::Sweeps;
use super::trees::{Tree, branch_by_branch};
use super::{Solver, groups};
use crate::rat::proof::visits;
use crate::rat::{House, Moves, Parity, Plan};

/// An annealing stage makes this many tries side by side, however many threads there are.
const TRIES: u64 = 2;
/// The heat for a queue of a tree, whose branches are a good start, and of any other board.
const TREE_HEAT: f32 = 1.0;
const HEAT: f32 = 6.0;

impl Solver {
    pub(super) fn sweep(&self, hunt: &mut Bounds) {
        let sweeps =
            self.sweeps.get_or_init(|| Sweeps::new(self.board.moves(), self.orders(hunt.task)));
        self.offer_sweeps(sweeps, hunt);
        if !self.queues.is_empty() {
            self.offer_sweeps(&Sweeps::of_queues(&self.alternating(), self.queues.clone()), hunt);
        }
    }

    /// Two copies of the board, one for odd days and one for even, do have two classes.
    pub(super) fn sweep_doubled(&self, hunt: &mut Bounds) {
        if self.board.colouring().is_none() {
            let moves = self.alternating();
            self.offer_sweeps(&Sweeps::new(&moves, &orders::orders(&moves, hunt.task)), hunt);
        }
    }

    /// With one trap this settles any tree.
    pub(super) fn sweep_tree(&self, hunt: &mut Bounds) {
        let Some(tree) = Tree::of(self.board.moves()) else { return };
        if hunt.traps() > 1 {
            for queue in [Tree::branch_by_branch, Tree::quarter_by_quarter] {
                if hunt.plan().is_none() {
                    self.offer_sweeps(&Sweeps::of_queues(self.board.moves(), [queue(&tree)]), hunt);
                }
            }
        } else if tree.spider().is_none() && hunt.start.traps_today > 0 {
            hunt.offer(tree.tour());
            if hunt.is_anywhere() {
                let visits = self.board.houses().map(|house| visits(self.board.moves(), house));
                hunt.rule_out(Some(2 * visits.sum::<usize>()));
            }
        } else if hunt.is_anywhere() {
            hunt.rule_out(None);
        }
    }

    /// Anneals queues for so many steps, and sweeps along them.
    pub(super) fn arrange(&mut self, steps: usize, seed: u64, hunt: &mut Bounds) {
        let (moves, traps, task) = (self.alternating(), hunt.traps(), hunt.task);
        let (doors, heat) =
            (moves.doors(), if Tree::of(&moves).is_some() { TREE_HEAT } else { HEAT });
        let anneal = |index| {
            let mut rng = Rng::with_seed(TRIES * seed + index);
            let start = branch_by_branch(&doors, House::at(rng.usize(..moves.size())));
            let mut arranged = Arrangement::new(&moves, start);
            arranged.anneal(sweeping_cost(traps), heat, steps, &mut rng, task);
            arranged.queue
        };
        let queues: Vec<Order> = (0..TRIES).into_par_iter().map(anneal).collect();
        // The rats begin on one copy, so a queue is another when the copies change places.
        let size = self.board.size();
        let swapped = |queue: &Order| {
            queue.iter().map(|it| House::at((it.index() + size) % (2 * size))).collect()
        };
        let others = Vec::from_iter(queues.iter().filter(|_| moves.size() > size).map(swapped));
        let (queues, before) = ([queues, others].concat(), hunt.days_to_beat());
        self.offer_sweeps(&Sweeps::of_queues(&moves, queues.clone()), hunt);
        if hunt.days_to_beat() != before {
            self.queues = queues;
        }
    }

    /// Takes a day off the best plan, for as long as a try of so many moves can.
    pub(super) fn shorten(&self, moves: usize, seed: u64, hunt: &mut Bounds) {
        let mut rng = Rng::with_seed(seed);
        if hunt.plan().is_none() {
            from_nothing(moves, &mut rng, hunt);
        }
        while let Some(plan) = hunt.plan().filter(|_| !hunt.is_settled()) {
            // Starting afresh gets out of a rut, but only a short plan can be rebuilt so.
            let is_afresh = |index| index > 0 && plan.days() <= 2 * hunt.traps() + 8;
            let attempts = (0..TRIES).map(|index| Attempt {
                is_afresh: is_afresh(index),
                moves,
                rng: rng.fork(),
            });
            let (puzzle, start, task) = (hunt.puzzle, hunt.start, hunt.task);
            let shorten = |attempt: Attempt| attempt.shorten(puzzle, start, plan, task);
            let Some(shorter) = Vec::from_iter(attempts).into_par_iter().find_map_first(shorten)
            else {
                return;
            };
            hunt.offer(shorter);
        }
    }

    /// The board's moves if every one changes class, and otherwise those of two copies of it.
    fn alternating(&self) -> Moves {
        let moves = self.board.moves();
        if self.board.colouring().is_some() { moves.clone() } else { moves.doubled() }
    }

    pub(super) fn offer_sweeps(&self, sweeps: &Sweeps, hunt: &mut Bounds) {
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
}

/// Where no sweep wins, tries for the deadline, or else for a few times the bound.
fn from_nothing(moves: usize, rng: &mut Rng, hunt: &mut Bounds) {
    let Some(bound) = hunt.lower_bound() else { return };
    let tries =
        (2..2 + TRIES as usize).map(|times| hunt.days_to_beat().unwrap_or(times * bound + 1));
    let tries =
        Vec::from_iter(tries.filter(|&days| days <= MOST_DAYS).map(|days| (days, rng.fork())));
    let (puzzle, start, task) = (hunt.puzzle, hunt.start, hunt.task);
    let found = tries.into_par_iter().find_map_first(|(days, rng)| {
        let blank = Plan::from_iter(vec![[]; days]);
        Attempt { is_afresh: true, moves, rng }.shorten(puzzle, start, &blank, task)
    });
    if let Some(plan) = found {
        hunt.offer(plan);
    }
}
