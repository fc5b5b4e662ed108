//! The obvious, slow methods. They share no logic with the rest, which makes them the tests'
//! oracle and the benchmarks' baseline.

use std::collections::HashSet;

use super::{Board, House, HouseSet, Puzzle};

/// Every route that lasts `days` days, which must be at least one.
pub fn every_route(puzzle: &Puzzle, days: usize) -> Vec<Vec<House>> {
    let board = puzzle.board();
    let mut routes: Vec<_> = puzzle.start().possible.iter().map(|house| vec![house]).collect();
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
    let (exits, start) = (exits(puzzle.board()), bits(start.iter()));
    let mut seen = HashSet::from([start]);
    let (mut today, mut days) = (vec![start], 0);
    while !seen.contains(&0) {
        let mut tomorrow = Vec::new();
        for set in today {
            let traps = puzzle.traps().get().min(set.count_ones() as usize);
            remove_every_choice(set, set, traps, &mut |left| {
                let spread = spread(left, &exits);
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

/// Every plan of `days` days that wins from the puzzle's start and sets no trap where the rat
/// cannot be, by trying them all. Each day's traps are the bits of a number.
pub fn winning_plans(puzzle: &Puzzle, days: usize) -> Vec<Vec<u64>> {
    let exits = exits(puzzle.board());
    let mut openings = vec![(bits(puzzle.start().possible.iter()), Vec::new())];
    for _ in 0..days {
        let mut longer = Vec::new();
        for (set, opening) in &openings {
            for traps in 0..=puzzle.traps().get() {
                remove_every_choice(*set, *set, traps, &mut |left| {
                    longer.push((spread(left, &exits), [opening, &[set ^ left][..]].concat()));
                });
            }
        }
        openings = longer;
    }
    openings.into_iter().filter(|&(set, _)| set == 0).map(|(_, plan)| plan).collect()
}

fn bits(houses: impl Iterator<Item = House>) -> u64 {
    houses.map(|house| 1 << house.index()).sum()
}

fn exits(board: &Board) -> Vec<u64> {
    assert!(board.size() <= 64, "a set of houses must fit in a u64");
    board.houses().map(|from| bits(board.moves().exits(from).iter().copied())).collect()
}

fn spread(set: u64, exits: &[u64]) -> u64 {
    members(set).fold(0, |spread, house| spread | exits[house])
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
