//! A bound from the traps that a two-way board's pieces need in all.
//!
//! The rat may keep to any one piece, and a trap is in only one. So the fewest traps that clear each
//! piece add up, and the days must hold that many. A small piece's fewest come from a search whose
//! layers are traps spent, not days.

use rayon::prelude::*;

use super::counting::Counting;
use super::search::{Budget, LayerSearch};
use super::trees::Rooted;
use crate::rat::proof::PieceCost;
use crate::rat::{House, HouseSet, Moves, Parity, Puzzle};
use crate::task::Task;

/// Cuts `core` into pieces of up to about `size` houses, and solves each within `steps`. `None` if
/// any takes more, or cannot be cleared at all.
pub fn of_pieces(
    puzzle: &Puzzle,
    core: &HouseSet,
    size: usize,
    steps: usize,
    task: &Task,
) -> Option<Vec<PieceCost>> {
    let solve = |houses: HouseSet| {
        let piece = puzzle.piece(&houses)?;
        let (board, moves) = (piece.board(), piece.board().moves());
        let group =
            board.colouring().map_or(board.everywhere(), |it| it.class(Parity::Even).clone());
        let (counting, symmetries) = (&Counting::new(moves), &[board.houses().collect()]);
        let search = LayerSearch { moves, counting, symmetries, start: piece.morning(group) };
        Some(PieceCost { by_traps: search.by_traps(Budget::new(usize::MAX, steps, task))?, houses })
    };
    pieces(puzzle.board().moves(), core, size).into_par_iter().map(solve).collect()
}

/// Connected, and cut from the leaves inwards. A cut leaves an even number on the far side, which
/// in a tree's core parts no two rats that swap.
fn pieces(moves: &Moves, core: &HouseSet, size: usize) -> Vec<HouseSet> {
    let mut is_reached = Vec::from_iter(moves.houses().map(|house| !core.contains(house)));
    let mut pieces: Vec<Vec<House>> = Vec::new();
    for root in core.iter() {
        if is_reached[root.index()] {
            continue;
        }
        let tree = Rooted::new(moves, root, &mut is_reached);
        let mut branches: Vec<Vec<Vec<House>>> = vec![Vec::new(); tree.houses.len()];
        for index in (0..tree.houses.len()).rev() {
            let mut own = std::mem::take(&mut branches[index]);
            own.sort_by_key(|branch| (branch.len().is_multiple_of(2), branch.len()));
            let mut part = vec![tree.houses[index]];
            for branch in own {
                if part.len() + branch.len() <= size || branch.len() == 1 {
                    part.extend(branch);
                } else {
                    pieces.push(branch);
                }
            }
            if index > 0 { &mut branches[tree.parents[index]] } else { &mut pieces }.push(part);
        }
    }
    let can_move = |piece: &Vec<House>| piece.len() > 1 || moves.allows(piece[0], piece[0]);
    pieces.into_iter().filter(can_move).map(|piece| HouseSet::of(moves.size(), piece)).collect()
}
