//! A small part of a board that is enough to defeat the traps.

use crate::rat::solver::orders;
use crate::rat::solver::stages::is_plainly_impossible;
use crate::rat::{House, HouseSet, Moves, Puzzle};
use crate::task::Task;

/// The sizes of the pieces that are tried first. A larger one would be no help to the eye.
const PIECES: [usize; 4] = [16, 32, 64, 128];
/// A set of up to this many houses is pared one house at a time, and a larger one in so many parts.
const MOST_PARTS: usize = 128;

/// Houses that each have more exits among them than there are traps.
pub fn refuge(puzzle: &Puzzle) -> Option<HouseSet> {
    let (moves, traps, start) = (puzzle.board().moves(), puzzle.traps().get(), puzzle.start());
    let within = |houses| {
        let refuge = peeled(moves, houses, traps);
        (refuge.clone().intersection(&start.possible).len() > traps).then_some(refuge)
    };
    // Each try looks at every move, so a large board gets only a few.
    let parts = (MOST_PARTS * MOST_PARTS * MOST_PARTS / moves.count()).clamp(2, MOST_PARTS);
    Some(pared(within(puzzle.board().everywhere())?, parts, within))
}

/// A piece on which no plan wins, if one is much easier to take in than the whole board.
pub fn smallest(puzzle: &Puzzle, task: &Task) -> Option<HouseSet> {
    let (moves, size) = (puzzle.board().moves(), puzzle.board().size());
    let within = |houses| {
        task.check().ok()?;
        let houses = peeled(moves, houses, 0);
        is_plainly_impossible(&puzzle.piece(&houses)?, task).then_some(houses)
    };
    // Against one trap the least piece is always tiny. Against more it may be a ragged copy of the
    // board, which explains nothing.
    let most = if puzzle.traps().get() == 1 { size - 1 } else { size / 2 };
    let around_hub = orders::pieces(moves, PIECES.into_iter().filter(|&piece| piece <= most));
    let whole = (size <= MOST_PARTS && puzzle.traps().get() == 1).then(|| moves.houses().collect());
    let mut candidates = around_hub.into_iter().chain(whole);
    let first = candidates.find_map(|houses| within(HouseSet::of(size, houses)))?;
    Some(pared(first, MOST_PARTS, within)).filter(|houses| houses.len() <= most)
}

/// Takes away halves, then quarters and so on, wherever `within` finds that the rest will do.
fn pared(
    mut houses: HouseSet,
    most_parts: usize,
    within: impl Fn(HouseSet) -> Option<HouseSet>,
) -> HouseSet {
    let mut part = houses.len();
    while part > houses.len().div_ceil(most_parts) {
        part = part.min(houses.len()).div_ceil(2);
        let members: Vec<House> = houses.iter().rev().collect();
        for spared in members.chunks(part) {
            let rest = houses.clone().without(spared.iter().copied());
            if rest != houses {
                houses = within(rest).unwrap_or(houses);
            }
        }
    }
    houses
}

/// What is left when every house with at most `fewest` exits among the rest has been taken away.
fn peeled(moves: &Moves, mut houses: HouseSet, fewest: usize) -> HouseSet {
    let mut exits = vec![0; moves.size()];
    for house in houses.iter() {
        exits[house.index()] = moves.exits(house).iter().filter(|&&to| houses.contains(to)).count();
    }
    let mut weak = Vec::from_iter(houses.iter().filter(|house| exits[house.index()] <= fewest));
    while let Some(house) = weak.pop() {
        houses = houses.without([house]);
        for &from in moves.entrances(house).iter().filter(|&&from| houses.contains(from)) {
            exits[from.index()] -= 1;
            if exits[from.index()] == fewest {
                weak.push(from);
            }
        }
    }
    houses
}
