//! Finds the ways in which a board lets the rat's houses be pushed together.
//!
//! Take the houses by their distance from one of them, each layer in some order. Suppose that the
//! first so many of any layer lead to the first few of each layer beside it, and that no others as
//! many lead to fewer. Then moving every set of a hunt to the front of each layer gives a hunt that
//! is no slower. On a square grid the layers are diagonals, and on a full tree its levels.

use crate::rat::solver::orders::{Order, ripple};
use crate::rat::solver::profile::Profile;
use crate::rat::solver::refuge::peeled;
use crate::rat::{House, HouseSet, Moves};
use crate::task::Task;

const MOST_STATES: usize = 1 << 12;

/// Moves from each house to those that must be cleared before it. `None` if no layers will do.
///
/// Several pushes can be used together if they never push in a circle, since repeating them then
/// ends in sets that none of them changes.
pub fn precedence(moves: &Moves, orders: &[Order], task: &Task) -> Option<Moves> {
    let mut pairs: Vec<(House, House)> = Vec::new();
    let from_middle = ripple(moves, &[middle(moves, orders[0][0])?], false);
    for order in orders.iter().chain([&from_middle]) {
        let distances = moves.distances(&order[..1]);
        let distance = |house: &House| distances[house.index()];
        let layers = Vec::from_iter(order.chunk_by(|a, b| distance(a) == distance(b)));
        let is_tidy = |&[near, far]: &[&[House]; 2]| {
            spreads_least(moves, near, far, task) && spreads_least(moves, far, near, task)
        };
        if !order.is_sorted_by_key(distance) || !layers.array_windows().all(is_tidy) {
            continue;
        }
        let own = layers.iter().flat_map(|layer| layer.array_windows().map(|&[a, b]| (a, b)));
        let together = Vec::from_iter(pairs.iter().copied().chain(own));
        if peeled(&Moves::new(moves.size(), together.clone()), HouseSet::all(moves.size()), 0)
            .is_empty()
        {
            pairs = together;
        }
    }
    (!pairs.is_empty()).then(|| Moves::new(moves.size(), pairs))
}

/// Half way from a house on the rim to the farthest from it. `None` unless all are connected.
fn middle(moves: &Moves, rim: House) -> Option<House> {
    let distances = |from: House| moves.distances(&[from]).into_iter().collect::<Option<Vec<_>>>();
    let near = distances(rim)?;
    let far = distances(moves.houses().max_by_key(|house| near[house.index()])?)?;
    moves.houses().min_by_key(|house| near[house.index()].max(far[house.index()]))
}

/// Whether the first houses of `from` lead to the first of `to`, and to as few as any do.
fn spreads_least(moves: &Moves, from: &[House], to: &[House], task: &Task) -> bool {
    let between = moves.among(&[from, to].concat());
    let (mut is_reached, mut counts) = (vec![false; between.size()], Vec::new());
    for house in between.houses().take(from.len()) {
        between.exits(house).iter().for_each(|exit| is_reached[exit.index()] = true);
        let count = is_reached[from.len()..].iter().take_while(|&&it| it).count();
        if is_reached[from.len() + count..].contains(&true) {
            return false;
        }
        counts.push(count);
    }
    let class = HouseSet::of(between.size(), between.houses().take(from.len()));
    Profile::exact(&between, &class, &[between.houses().collect()], MOST_STATES, task).is_some_and(
        |least| (1..).zip(counts).all(|(houses, count)| count == least.at_least(houses)),
    )
}
