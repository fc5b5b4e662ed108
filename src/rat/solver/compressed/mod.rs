//! The exact answer on a two-way board with two classes whose sets can be [pushed together](layers).
//!
//! Only sets that no push changes need be followed. On a 14×14 grid a group has about a hundred
//! thousand, where it had 2⁹⁸. That is few enough to find, for each, the fewest traps in all that
//! clear it. The two groups' traps add up, which leaves few ways to share the days between them.

mod layers;

use rustc_hash::FxHashMap;

use super::bounds::Bounds;
use super::orders::Order;
use crate::rat::{HouseSet, Moves, Parity, Plan};
use crate::task::Task;

/// For one class, and for both classes together in one search.
const MOST_SETS: usize = 1 << 18;
const MOST_PAIRS: usize = 1 << 24;
const NEVER: u16 = u16::MAX;

/// For each class, the sets that no push changes.
pub struct Compressed([Class; 2]);

/// The whole class comes first, and no set is before a larger one. So the last is empty.
struct Class {
    sets: Vec<HouseSet>,
    /// For each set, those with one house fewer.
    smaller: Vec<Vec<u32>>,
    /// For each set, the one in the other class that a night makes of it.
    nights: Vec<u32>,
}

/// For each class, set and number of traps in hand today, the fewest in all that clear it.
struct Costs {
    traps: usize,
    rows: [Vec<u16>; 2],
}

/// A set from each class, and the index of the pair that it came from by one trap or one night.
type Pair = ([u32; 2], u32);

impl Compressed {
    /// `None` unless the board is of that kind, with few enough sets.
    pub fn of(hunt: &Bounds, orders: &[Order]) -> Option<Self> {
        let (board, moves) = (hunt.puzzle.board(), hunt.puzzle.board().moves());
        let colouring = board.colouring().filter(|_| moves.are_two_way())?;
        let precedence = layers::precedence(moves, orders, hunt.task)?;
        let class = |parity| Class::new(colouring.class(parity), &precedence, hunt.task);
        let (first, second) = rayon::join(|| class(Parity::Even), || class(Parity::Odd));
        let ((mut first, first_places), (mut second, second_places)) = first.zip(second)?;
        for (class, places) in [(&mut first, second_places), (&mut second, first_places)] {
            class.nights = class.sets.iter().map(|set| places[&moves.spread(set)]).collect();
        }
        Some(Self([first, second]))
    }

    /// For a rat that may be anywhere.
    pub fn settle(&self, hunt: &mut Bounds) {
        let (traps, task) = (hunt.traps(), hunt.task);
        let Some(costs) = self.costs(traps, task) else { return };
        let Some(in_all) = costs.of([0, 0], traps) else { return hunt.rule_out(None) };
        for days in in_all.div_ceil(traps).. {
            hunt.rule_out(Some(days));
            if hunt.is_settled() {
                return;
            }
            match self.plan_within(days, &costs, task) {
                Some(Some(plan)) => return hunt.offer(plan),
                Some(None) => {}
                None => return,
            }
        }
    }

    /// Each round lets the sets be cleared in one more day, until that saves nothing.
    fn costs(&self, traps: usize, task: &Task) -> Option<Costs> {
        let width = traps + 1;
        let mut rows = self.0.each_ref().map(|class| vec![NEVER; class.sets.len() * width]);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            task.check().ok()?;
            for class in &self.0 {
                let [own, other] = &mut rows;
                for set in (0..class.sets.len()).rev() {
                    let (row, later) = own[set * width..].split_at_mut(width);
                    let tonight = if later.is_empty() {
                        0
                    } else {
                        other[class.nights[set] as usize * width + traps]
                    };
                    has_changed |= tonight < row[0];
                    row.fill(tonight);
                    for &smaller in &class.smaller[set] {
                        let rest = &later[(smaller as usize - set - 1) * width..];
                        row[1..]
                            .iter_mut()
                            .zip(rest)
                            .for_each(|(cost, rest)| *cost = rest.saturating_add(1).min(*cost));
                    }
                }
                rows.swap(0, 1);
            }
        }
        Some(Costs { traps, rows })
    }

    /// Sets one trap at a time, and drops a pair that needs more than are left. `None` if there is no
    /// time or no room to tell.
    fn plan_within(&self, days: usize, costs: &Costs, task: &Task) -> Option<Option<Plan>> {
        let (traps, clear) =
            (costs.traps, self.0.each_ref().map(|class| class.sets.len() as u32 - 1));
        let (mut steps, mut held): (Vec<Vec<Pair>>, _) = (vec![vec![([0, 0], 0)]], 0);
        for (days_left, in_hand) in
            (0..days).rev().flat_map(|days| (0..=traps).rev().map(move |it| (days, it)))
        {
            let mut next = Vec::new();
            for (parent, &(pair, _)) in (0..).zip(&steps[steps.len() - 1]) {
                if pair == clear {
                    return Some(Some(self.plan(&steps, parent, traps)));
                }
                let [first, second] = [0, 1].map(|class| (&self.0[class], pair[class] as usize));
                if in_hand == 0 {
                    next.push(([second.0.nights[second.1], first.0.nights[first.1]], parent));
                } else {
                    let ones = first.0.smaller[first.1].iter().map(|&set| [set, pair[1]]);
                    let pairs =
                        ones.chain(second.0.smaller[second.1].iter().map(|&set| [pair[0], set]));
                    let left = days_left * traps + in_hand - 1;
                    next.extend(
                        pairs
                            .filter(|&it| {
                                costs.of(it, in_hand - 1).is_some_and(|cost| cost <= left)
                            })
                            .map(|it| (it, parent)),
                    );
                }
            }
            next.sort_unstable();
            next.dedup_by_key(|&mut (pair, _)| pair);
            next.shrink_to_fit();
            held += next.len();
            (held <= MOST_PAIRS && !task.must_stop()).then_some(())?;
            steps.push(next);
        }
        Some(None)
    }

    /// The traps on the way to one of the last pairs.
    fn plan(&self, steps: &[Vec<Pair>], mut index: u32, traps: usize) -> Plan {
        let mut days = vec![Vec::new(); (steps.len() - 1).div_ceil(traps + 1)];
        for (step, [earlier, later]) in steps.array_windows().enumerate().rev() {
            let (pair, parent) = later[index as usize];
            for (class, (before, after)) in
                self.0.iter().zip(earlier[parent as usize].0.into_iter().zip(pair))
            {
                let [before, after] = [before, after].map(|set| &class.sets[set as usize]);
                let is_trap = step % (traps + 1) < traps;
                days[step / (traps + 1)]
                    .extend(before.iter().filter(|&it| is_trap && !after.contains(it)));
            }
            index = parent;
        }
        days.into_iter().collect()
    }
}

impl Class {
    /// With each set's index, and no nights yet.
    fn new(
        whole: &HouseSet,
        precedence: &Moves,
        task: &Task,
    ) -> Option<(Self, FxHashMap<HouseSet, u32>)> {
        let (mut sets, mut smaller) = (vec![whole.clone()], Vec::new());
        let (mut places, mut throttle) =
            (FxHashMap::from_iter([(whole.clone(), 0)]), task.throttle());
        while let Some(set) = sets.get(smaller.len()).cloned() {
            throttle.spend(4 * precedence.size()).ok().filter(|()| sets.len() <= MOST_SETS)?;
            let is_last =
                |&house: &_| !precedence.exits(house).iter().any(|&later| set.contains(later));
            let place = |house| {
                *places.entry(set.clone().without([house])).or_insert_with_key(|set| {
                    sets.push(set.clone());
                    sets.len() as u32 - 1
                })
            };
            smaller.push(set.iter().filter(is_last).map(place).collect());
        }
        Some((Self { sets, smaller, nights: Vec::new() }, places))
    }
}

impl Costs {
    /// `None` if either set can never be cleared.
    fn of(&self, pair: [u32; 2], in_hand: usize) -> Option<usize> {
        let costs =
            [0, 1].map(|class| self.rows[class][pair[class] as usize * (self.traps + 1) + in_hand]);
        (!costs.contains(&NEVER)).then(|| costs.into_iter().map(usize::from).sum())
    }
}
