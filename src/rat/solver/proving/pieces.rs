//! A small part of a board that is enough to defeat the traps.

use crate::rat::solver::orders;
use crate::rat::solver::refuge::peeled;
use crate::rat::solver::stages::is_plainly_impossible;
use crate::rat::solver::trees::Tree;
use crate::rat::{House, HouseSet, Puzzle};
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
    let spider =
        Tree::of(moves).filter(|_| puzzle.traps().get() == 1).and_then(|tree| tree.spider());
    let mut candidates =
        spider.map(|it| it.iter().collect()).into_iter().chain(around_hub).chain(whole);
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
