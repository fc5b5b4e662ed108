//! Ways to line up a board's houses so that few moves cross any point of the line.
//!
//! A sweep clears the houses in such an order, and a profile is computed along one. No rule suits
//! every board, so several are made and each user takes whichever serves it best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::once_with;

use crate::rat::{House, Moves};
use crate::task::{Stopped, Task};

pub type Order = Vec<House>;

/// Those most likely to be good come first. If `task` stops the work there are fewer, but never
/// none.
pub fn orders(moves: &Moves, task: &Task) -> Vec<Order> {
    /// In steps for each move.
    const COST: usize = 16;
    let doors = &moves.doors();
    let ends = far_ends(doors);
    let ripples = ends.iter().flat_map(|&end| {
        [false, true].into_iter().map(move |descending| ripple(doors, &[end], descending))
    });
    let all = ripples
        .chain([doors.houses().collect()])
        .chain(once_with(|| ripple(doors, &farthest(doors, &ends[..1]), false)))
        .chain(ends.iter().map_while(|&end| creep(doors, end, task).ok()));
    let (mut orders, mut throttle) = (Vec::new(), task.throttle());
    for order in all {
        orders.push(order);
        if throttle.spend(COST * doors.count()).is_err() {
            break;
        }
    }
    let backwards: Vec<Order> =
        orders.iter().map(|order| order.iter().rev().copied().collect()).collect();
    let mut distinct = Vec::new();
    for order in orders.into_iter().chain(backwards) {
        if !distinct.contains(&order) {
            distinct.push(order);
        }
    }
    distinct
}

/// Pieces of about these sizes around the best connected house, in each of which the rat can move
/// for ever.
pub fn pieces(moves: &Moves, sizes: impl Iterator<Item = usize>) -> Vec<Vec<House>> {
    let doors = moves.doors();
    let around = |house: House| {
        doors.exits(house).iter().map(|&next| doors.exits(next).len()).sum::<usize>()
    };
    let hub = doors.houses().rev().max_by_key(|&house| around(house)).unwrap_or_default();
    let nearest = ripple(&doors, &[hub], false);
    let piece = |size: usize| {
        let mut houses = nearest[..size].to_vec();
        while let Some(dead_end) =
            houses.iter().position(|&at| !houses.iter().any(|&to| moves.allows(at, to)))
        {
            houses.remove(dead_end);
        }
        houses
    };
    sizes.map(piece).collect()
}

/// Each house's place in an order.
pub fn ranks(order: &[House]) -> Vec<usize> {
    let mut ranks = vec![0; order.len()];
    (0..).zip(order).for_each(|(rank, house)| ranks[house.index()] = rank);
    ranks
}

/// Up to four houses on the rim, each as far as can be from the others: a grid's corners.
fn far_ends(doors: &Moves) -> Vec<House> {
    let remotest = |from: &[House]| {
        farthest(doors, from).into_iter().min_by_key(|&house| doors.exits(house).len())
    };
    let mut ends = Vec::from_iter(remotest(&[House::at(0)]));
    while ends.len() < 4
        && let Some(end) = remotest(&ends).filter(|end| !ends.contains(end))
    {
        ends.push(end);
    }
    // The farthest house from two opposite corners of a long grid is not another corner.
    let corners = doors.houses().filter(|house| !ends.contains(house));
    let fewest = ends.iter().map(|&end| doors.exits(end).len()).min().unwrap_or(0);
    let corners: Vec<_> = corners.filter(|&at| doors.exits(at).len() <= fewest).take(2).collect();
    [ends, corners].concat()
}

fn farthest(doors: &Moves, from: &[House]) -> Vec<House> {
    let distances = doors.distances(from);
    let most = distances.iter().max();
    doors.houses().filter(|house| Some(&distances[house.index()]) == most).collect()
}

/// Breadth first, each house's neighbours from the least connected: a grid by its diagonals.
pub fn ripple(doors: &Moves, starts: &[House], descending: bool) -> Order {
    let mut seen = vec![false; doors.size()];
    starts.iter().for_each(|start| seen[start.index()] = true);
    let mut is_new = |house: &House| !std::mem::replace(&mut seen[house.index()], true);
    let (mut order, mut elsewhere) = (starts.to_vec(), doors.houses());
    for next in 0..doors.size() {
        if next == order.len() {
            order.extend(elsewhere.find(&mut is_new));
        }
        let known = order.len();
        order.extend(doors.exits(order[next]).iter().copied().filter(&mut is_new));
        if descending {
            order[known..].reverse();
        }
        order[known..].sort_by_key(|&house| doors.exits(house).len());
    }
    order
}

/// Always takes the house on the rim that adds least to the rim, the newest among equals: a tree
/// branch by branch.
fn creep(doors: &Moves, start: House, task: &Task) -> Result<Order, Stopped> {
    /// In steps, for each entry of the heap.
    const COST: usize = 64;
    let mut throttle = task.throttle();
    let mut unseen: Vec<usize> = doors.houses().map(|house| doors.exits(house).len()).collect();
    let mut seen_at: Vec<Option<usize>> = vec![None; doors.size()];
    let mut taken = vec![false; doors.size()];
    let (mut order, mut rim) = (Order::new(), BinaryHeap::new());
    let mut elsewhere = std::iter::once(start).chain(doors.houses());
    while order.len() < doors.size() {
        throttle.spend(COST)?;
        let reached = match rim.pop() {
            Some((_, _, house)) if taken[House::index(house)] => continue,
            Some((_, _, house)) => {
                taken[house.index()] = true;
                order.push(house);
                doors.exits(house).to_vec()
            }
            None => Vec::from_iter(elsewhere.find(|house| seen_at[house.index()].is_none())),
        };
        for house in reached {
            if seen_at[house.index()].is_some() {
                continue;
            }
            throttle.spend(COST * doors.exits(house).len())?;
            seen_at[house.index()] = Some(order.len());
            doors.exits(house).iter().for_each(|next| unseen[next.index()] -= 1);
            for &changed in doors.exits(house).iter().chain([&house]) {
                if let Some(when) = seen_at[changed.index()].filter(|_| !taken[changed.index()]) {
                    rim.push((Reverse(unseen[changed.index()]), when, changed));
                }
            }
        }
    }
    Ok(order)
}
