//! How far a night must spread the rat: for each number of houses of one class, the fewest houses
//! that their exits can cover.
//!
//! On an 8×8 grid any 16 houses of one colour spread to at least 20, so 4 traps can never get a
//! group below 20 houses, whichever they are.
//!
//! The exact profile comes from one pass along an order of the houses, taking or leaving each. All
//! that the rest of the pass needs to know is which *open* houses are covered, a house being open
//! while some of its entrances are behind and some ahead. That is few states on a narrow board.

use rustc_hash::FxHashMap;

use super::orders::Order;
use crate::rat::{House, HouseSet, Moves};
use crate::task::Task;

/// The most counts in one step's table, at two bytes each. There are two such tables.
const MOST_COUNTS: usize = 64 << 20;
const NEVER: u16 = u16::MAX;

/// Entry `s` is never more than the number of houses that some `s` houses spread to.
#[derive(Clone, Debug)]
pub struct Profile(Vec<u16>);

impl Profile {
    pub fn at_least(&self, houses: usize) -> usize {
        self.0[houses].into()
    }

    /// A bound for any board. Let each house share itself equally among its entrances: a set
    /// spreads to at least the sum of its shares.
    pub fn by_shares(moves: &Moves, class: &HouseSet) -> Self {
        const WHOLE: u64 = 1 << 32;
        let share = |&exit: &House| WHOLE / moves.entrances(exit).len() as u64;
        let mut shares: Vec<u64> =
            class.iter().map(|house| moves.exits(house).iter().map(share).sum()).collect();
        shares.sort_unstable();
        let fewest_exits = class.iter().map(|house| moves.exits(house).len()).min().unwrap_or(0);
        let sums = shares.into_iter().scan(0, |sum, share| {
            *sum += share;
            Some(sum.div_ceil(WHOLE).max(fewest_exits as u64) as u16)
        });
        Self(std::iter::once(0).chain(sums).collect())
    }

    /// The true profile, unless it needs more than `most` states or the task stops.
    pub fn exact(
        moves: &Moves,
        class: &HouseSet,
        orders: &[Order],
        most: usize,
        task: &Task,
    ) -> Option<Self> {
        let mut table = StateTable { states: vec![0], counts: vec![0], length: 1 };
        let (mut spare, mut places) = (StateTable::default(), FxHashMap::default());
        for step in cheapest_pass(moves, class, orders)?.1 {
            let states = table.states.len();
            if states > most || 2 * states * (table.length + 1) > MOST_COUNTS || task.must_stop() {
                return None;
            }
            pulp::Arch::new().dispatch(|| table.advance(step, &mut spare, &mut places));
            std::mem::swap(&mut table, &mut spare);
        }
        Some(Self(table.counts))
    }

    /// The class's houses, in the order that [`Self::exact`] follows.
    pub fn narrowest(moves: &Moves, class: &HouseSet, orders: &[Order]) -> Option<Order> {
        let (order, _) = cheapest_pass(moves, class, orders)?;
        Some(order.iter().copied().filter(|&house| class.contains(house)).collect())
    }

    /// The profile of the same moves turned round, given how many houses they lead into.
    ///
    /// `s` houses are out of reach of `a` others just if those `a` spread to at most the rest.
    pub fn reversed(&self, targets: usize) -> Self {
        let sources = self.0.len() - 1;
        let apart = |s: usize| self.0.partition_point(|&to| usize::from(to) <= targets - s) - 1;
        Self((0..=targets).map(|s| (sources - apart(s)) as u16).collect())
    }
}

/// One house of the pass. Each open house has a bit.
#[derive(Clone, Copy)]
struct Step {
    exits: u64,
    /// The exits that have no later entrance.
    closing: u64,
    open: u32,
}

fn cheapest_pass<'a>(
    moves: &Moves,
    class: &HouseSet,
    orders: &'a [Order],
) -> Option<(&'a Order, Vec<Step>)> {
    let passes = orders.iter().filter_map(|order| Some((order, steps(moves, class, order)?)));
    passes.min_by_key(|(_, steps)| steps.iter().map(|step| 1 << step.open).sum::<u128>())
}

/// `None` if more than 64 houses would be open at once.
fn steps(moves: &Moves, class: &HouseSet, order: &Order) -> Option<Vec<Step>> {
    let mut ahead: Vec<usize> = moves.houses().map(|house| moves.entrances(house).len()).collect();
    let (mut bits, mut free) = (vec![0; moves.size()], u64::MAX);
    let step = |&house: &House| {
        let (mut exits, mut closing) = (0, 0);
        for exit in moves.exits(house).iter().map(|exit| exit.index()) {
            if bits[exit] == 0 {
                bits[exit] = 1u64.checked_shl(free.trailing_zeros())?;
                free ^= bits[exit];
            }
            ahead[exit] -= 1;
            exits |= bits[exit];
            closing |= if ahead[exit] == 0 { bits[exit] } else { 0 };
        }
        free |= closing;
        Some(Step { exits, closing, open: free.count_zeros() })
    };
    order.iter().filter(|&&house| class.contains(house)).map(step).collect()
}

/// For each set of covered open houses, and each number of houses taken, the fewest covered.
#[derive(Default)]
struct StateTable {
    states: Vec<u64>,
    /// A row for each state.
    counts: Vec<u16>,
    length: usize,
}

impl StateTable {
    #[inline(always)]
    fn advance(&self, step: Step, next: &mut Self, places: &mut FxHashMap<u64, usize>) {
        next.states.clear();
        next.counts.clear();
        next.length = self.length + 1;
        places.clear();
        for (&covered, counts) in self.states.iter().zip(self.counts.chunks(self.length)) {
            let added = (step.exits & !covered).count_ones() as u16;
            for (state, taken, added) in [(covered, 0, 0), (covered | step.exits, 1, added)] {
                let place = *places.entry(state & !step.closing).or_insert(next.counts.len());
                if place == next.counts.len() {
                    next.states.push(state & !step.closing);
                    next.counts.resize(place + next.length, NEVER);
                }
                for (best, count) in next.counts[place + taken..].iter_mut().zip(counts) {
                    *best = (*best).min(count.saturating_add(added));
                }
            }
        }
    }
}
