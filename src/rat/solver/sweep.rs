//! Quick plans on any board: push the rat back along an order of the houses.
//!
//! Each day, trap the houses from which the rat could get farthest along the order. On a grid, with
//! the houses ordered by diagonals, that is a tide going out towards one corner.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::bounds::Bounds;
use super::orders::{Order, ranks};
use crate::rat::{Day, House, HouseSet, MAX_DAYS, Moves, Plan, Position};

/// Once there is a plan or no time, no new sweep starts after about this many looks at a house or
/// a word.
const ENOUGH_EFFORT: usize = 10_000_000;

/// A sweep along each of some orders.
pub struct Sweeps {
    /// The board's, or those of two copies of it.
    moves: Moves,
    /// Each is made when it is first needed.
    sweeps: Vec<(Order, OnceCell<Sweep>)>,
}

impl Sweeps {
    pub fn new(moves: &Moves, orders: &[Order]) -> Self {
        let sweeps = orders.iter().map(|order| (order.clone(), OnceCell::new())).collect();
        Self { moves: moves.clone(), sweeps }
    }

    /// Each traps the houses in just the order of its queue.
    pub fn of_queues(moves: &Moves, queues: impl IntoIterator<Item = Order>) -> Self {
        let sweep = |queue| (Order::new(), Sweep::of_queue(queue, moves).into());
        Self { moves: moves.clone(), sweeps: queues.into_iter().map(sweep).collect() }
    }

    /// Of equally short plans, the one that needs fewest traps on its last day.
    pub fn quickest(&self, start: &Position, hunt: &Bounds) -> Option<Plan> {
        let cost =
            |plan: &Plan| (plan.days(), plan.on(Day::at(plan.days().saturating_sub(1))).len());
        let possible = HouseSet::from_words(self.moves.size(), start.possible.words());
        let start = Position { possible, ..*start };
        let (mut best, mut effort): (Option<Plan>, _) = (None, 0);
        for (order, sweep) in &self.sweeps {
            let sweep = sweep.get_or_init(|| {
                effort += self.moves.count();
                Sweep::along(order, &self.moves)
            });
            let most = best.as_ref().map(Plan::days).or(hunt.days_to_beat()).unwrap_or(MAX_DAYS);
            let plan = sweep.clear(&self.moves, &start, most, &mut effort, hunt);
            best = best.into_iter().chain(plan).min_by_key(cost);
            let (is_tired, is_late) = (effort > ENOUGH_EFFORT, hunt.task.must_stop());
            if (is_tired && is_late) || (best.is_some() && (is_tired || is_late)) {
                break;
            }
        }
        let houses = hunt.puzzle.board().houses();
        best.map(|plan| plan.renamed(&Vec::from_iter(houses.clone().chain(houses))))
    }
}

struct Sweep {
    /// The houses in the order in which they are trapped.
    queue: Vec<House>,
    /// If the rat is in no house before place `i` of the queue, tomorrow it is in none before
    /// `earliest[i]`.
    earliest: Vec<usize>,
}

impl Sweep {
    fn along(order: &Order, moves: &Moves) -> Self {
        let rank = ranks(order);
        let reach = |house: House| moves.exits(house).iter().map(|to| rank[to.index()]).max();
        let mut queue = order.clone();
        queue.sort_by_cached_key(|&house| Reverse((reach(house), rank[house.index()])));
        Self::of_queue(queue, moves)
    }

    fn of_queue(queue: Order, moves: &Moves) -> Self {
        let place = ranks(&queue);
        let mut earliest = vec![queue.len(); queue.len() + 1];
        for (at, &house) in queue.iter().enumerate().rev() {
            let exits = moves.exits(house).iter().map(|to| place[to.index()]);
            earliest[at] = exits.fold(earliest[at + 1], usize::min);
        }
        Self { queue, earliest }
    }

    /// The plan that catches the rat, unless it stalls or takes more than `most` days.
    fn clear(
        &self,
        moves: &Moves,
        start: &Position,
        most: usize,
        effort: &mut usize,
        hunt: &Bounds,
    ) -> Option<Plan> {
        let (mut possible, mut plan, mut from) = (start.possible.clone(), Plan::default(), 0);
        // A stalled sweep goes round in a cycle, which ever rarer checkpoints will notice.
        let mut checkpoint = None;
        while !possible.is_empty() {
            if plan.days() == most || checkpoint.as_ref() == Some(&possible) {
                return None;
            }
            if plan.days().is_power_of_two() {
                checkpoint = Some(possible.clone());
            }
            let allowed = hunt.puzzle.allowance(start, Day::at(plan.days()));
            let mut places =
                (from..self.queue.len()).filter(|&at| possible.contains(self.queue[at]));
            let traps: Vec<House> =
                places.by_ref().take(allowed).map(|at| self.queue[at]).collect();
            let next = places.next().unwrap_or(self.queue.len());
            *effort += next - from + moves.cost_of_a_night();
            from = self.earliest[next];
            possible = moves.spread(&possible.without(traps.iter().copied()));
            plan.push_day(traps);
            if plan.days().is_multiple_of(64) && hunt.task.must_stop() {
                return None;
            }
        }
        Some(plan)
    }
}
