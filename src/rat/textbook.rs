//! The obvious, slow methods. They share no logic with the rest, which makes them the tests'
//! oracle and the benchmarks' baseline.

use std::collections::HashSet;

use super::{Board, House, HouseSet, Puzzle};

/// Every route that lasts `days` days, which must be at least one.
pub fn every_route(board: &Board, days: usize) -> Vec<Vec<House>> {
    let mut routes: Vec<_> = board.houses().map(|house| vec![house]).collect();
    for day in 1..days {
        let longer = |route: &Vec<House>| -> Vec<Vec<House>> {
            board
                .moves()
                .exits(route[day - 1])
                .iter()
                .map(|&to| [route, &[to][..]].concat())
                .collect()
        };
        routes = routes.iter().flat_map(longer).collect();
    }
    routes
}

/// The fewest days that surely catch a rat somewhere in `start`, or `None` if nothing does:
/// breadth-first search over sets of houses, trying every choice of traps.
///
/// # Panics
/// On a board of more than 64 houses.
pub fn fewest_days(puzzle: &Puzzle, start: &HouseSet) -> Option<usize> {
    let board = puzzle.board();
    assert!(board.size() <= 64, "a set of houses must fit in a u64");
    let bit = |house: House| 1u64 << house.index();
    let exits: Vec<u64> = board
        .houses()
        .map(|from| board.moves().exits(from).iter().copied().map(bit).sum())
        .collect();
    let start: u64 = start.iter().map(bit).sum();

    let mut seen = HashSet::from([start]);
    let (mut today, mut days) = (vec![start], 0);
    while !seen.contains(&0) {
        let mut tomorrow = Vec::new();
        for set in today {
            let traps = puzzle.traps().get().min(set.count_ones() as usize);
            remove_every_choice(set, set, traps, &mut |left| {
                let spread = members(left).fold(0, |spread, house| spread | exits[house]);
                if seen.insert(spread) {
                    tomorrow.push(spread);
                }
            });
        }
        if tomorrow.is_empty() {
            return None;
        }
        (today, days) = (tomorrow, days + 1);
    }
    Some(days)
}

fn remove_every_choice(set: u64, choices: u64, traps: usize, visit: &mut impl FnMut(u64)) {
    if traps == 0 {
        return visit(set);
    }
    for house in members(choices) {
        remove_every_choice(set & !(1 << house), choices & ((1 << house) - 1), traps - 1, visit);
    }
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
