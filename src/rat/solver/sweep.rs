//! Quick plans on any board: push the rat back along an order of the houses.
//!
//! Each day, trap the houses from which the rat could get farthest along the order. On a board
//! with two classes, spend everything on one group of rats and then on the other. On a grid, with
//! the houses ordered by diagonals, that is a tide going out towards one corner.

use std::cmp::Reverse;

use super::orders::{Order, ranks};
use super::record::Record;
use crate::rat::{Day, House, HouseSet, MAX_DAYS, Moves, Parity, Plan};

pub struct Sweep {
    /// The houses in the order in which they are trapped.
    queue: Vec<House>,
    /// If the rat is in no house before place `i` of the queue, tomorrow it is in none before
    /// `earliest[i]`.
    earliest: Vec<usize>,
}

impl Sweep {
    pub fn along(order: &Order, moves: &Moves) -> Self {
        let rank = ranks(order);
        let reach = |house: House| moves.exits(house).iter().map(|to| rank[to.index()]).max();
        let mut queue = order.clone();
        queue.sort_by_cached_key(|&house| Reverse((reach(house), rank[house.index()])));
        let place = ranks(&queue);
        let mut earliest = vec![queue.len(); queue.len() + 1];
        for (at, &house) in queue.iter().enumerate().rev() {
            let exits = moves.exits(house).iter().map(|to| place[to.index()]);
            earliest[at] = exits.fold(earliest[at + 1], usize::min);
        }
        Self { queue, earliest }
    }

    /// The plan that catches `group`, unless it stalls or takes more than `most` days.
    fn clear(&self, group: &HouseSet, today: usize, most: usize, hunt: &Record) -> Option<Plan> {
        let (mut possible, mut plan, mut from) = (group.clone(), Plan::default(), 0);
        // A stalled sweep goes round in a cycle, which ever rarer checkpoints will notice.
        let mut checkpoint = None;
        while !possible.is_empty() {
            if plan.days() == most || checkpoint.as_ref() == Some(&possible) {
                return None;
            }
            if plan.days().is_power_of_two() {
                checkpoint = Some(possible.clone());
            }
            let allowed = if plan.is_empty() { today } else { hunt.traps() };
            let mut places =
                (from..self.queue.len()).filter(|&at| possible.contains(self.queue[at]));
            let traps: Vec<House> =
                places.by_ref().take(allowed).map(|at| self.queue[at]).collect();
            from = self.earliest[places.next().unwrap_or(self.queue.len())];
            possible = hunt.puzzle.board().moves().spread(&possible.without(traps.iter().copied()));
            plan.push_day(traps);
            if plan.days().is_multiple_of(1024) && hunt.task.must_stop() {
                return None;
            }
        }
        Some(plan)
    }
}

/// Offers the best plans that these sweeps make.
pub fn offer(sweeps: &[Sweep], hunt: &mut Record) {
    let start = hunt.start;
    let Some(colouring) = hunt.puzzle.board().colouring() else {
        let plan = quickest(sweeps, &start.possible, start.traps_today, hunt);
        return plan.into_iter().for_each(|plan| hunt.offer(plan));
    };
    for parity in Parity::BOTH {
        let [first, second] =
            [parity, parity.after(1)].map(|on| colouring.part(&start.possible, on));
        if let Some(plan) = in_turn(sweeps, &first, second, hunt) {
            hunt.offer(plan);
        }
    }
}

/// The traps left over on the first group's last day go to the second.
fn in_turn(sweeps: &[Sweep], first: &HouseSet, second: HouseSet, hunt: &Record) -> Option<Plan> {
    let opening = quickest(sweeps, first, hunt.start.traps_today, hunt)?;
    let shared = Day::at(opening.days().saturating_sub(1));
    let allowed = if shared == Day::FIRST { hunt.start.traps_today } else { hunt.traps() };
    let moves = hunt.puzzle.board().moves();
    let second = (0..shared.index()).fold(second, |group, _| moves.spread(&group));
    let rest = quickest(sweeps, &second, allowed - opening.on(shared).len(), hunt)?;
    Some(opening.overlaid(shared, &rest))
}

/// Of equally short plans, the one that needs fewest traps on its last day.
fn quickest(sweeps: &[Sweep], group: &HouseSet, today: usize, hunt: &Record) -> Option<Plan> {
    let cost = |plan: &Plan| (plan.days(), plan.on(Day::at(plan.days().saturating_sub(1))).len());
    let mut best: Option<Plan> = None;
    for sweep in sweeps {
        let most = best.as_ref().map_or(MAX_DAYS, Plan::days);
        let plan = sweep.clear(group, today, most, hunt);
        best = best.into_iter().chain(plan).min_by_key(cost);
        if best.is_some() && hunt.task.must_stop() {
            break;
        }
    }
    best
}
