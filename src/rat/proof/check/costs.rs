//! Checks the traps that some pieces need in all: from every position that a piece lists, any
//! number of traps must leave the rat all the houses of one that is listed for that many more.

use rustc_hash::FxHashSet;

use super::positions::{ListedSets, Night, bits};
use super::{ProofError, fits, require};
use crate::rat::Puzzle;
use crate::rat::proof::{Conclusion, PieceCost};
use crate::task::Task;

pub fn check(
    pieces: &[PieceCost],
    conclusion: Conclusion,
    puzzle: &Puzzle,
    task: &Task,
) -> Result<(), ProofError> {
    let mut houses = FxHashSet::default();
    let are_apart = pieces.iter().flat_map(|piece| piece.houses.iter()).all(|it| houses.insert(it));
    require(are_apart, "two pieces share a house")?;
    require(puzzle.known_start().known().is_none(), "the rat may not begin everywhere")?;
    let in_all: usize = pieces.iter().map(PieceCost::traps).sum();
    let days = in_all.div_ceil(puzzle.traps().get());
    require(conclusion <= Conclusion::AtLeast(days), "the days have traps enough for every piece")?;
    pieces.iter().try_for_each(|cost| {
        let piece = fits(&cost.houses, puzzle).then(|| puzzle.piece(&cost.houses)).flatten();
        one(cost, &piece.ok_or(ProofError::Flaw("the rat cannot keep to the piece"))?, task)
    })
}

fn one(cost: &PieceCost, piece: &Puzzle, task: &Task) -> Result<(), ProofError> {
    let (mut night, mut positions) =
        (Night::new(piece.board(), task)?, cost.by_traps.iter().flatten());
    require(
        positions.clone().all(|set| fits(set, piece) && !set.is_empty()),
        "a position is won already",
    )?;
    let Some(group) = positions.next() else { return Ok(()) };
    require(!cost.by_traps[0].is_empty(), "the start is not listed")?;
    if cost.groups() == 2 {
        // A group that waits a day becomes its twin, so it needs no more traps than the twin does.
        let twin = piece.step(group.clone(), []);
        let are_twins = twin == group.clone().complement() && piece.step(twin, []) == *group;
        require(are_twins, "the two groups can meet")?;
    }

    let (mut listed, mut reached) =
        (ListedSets::default(), vec![FxHashSet::default(); cost.by_traps.len()]);
    for (spent, positions) in cost.by_traps.iter().enumerate() {
        for position in positions.iter().map(|set| bits(set.iter())) {
            listed.insert(position);
            for (traps, reached) in (0..=piece.traps().get()).zip(&mut reached[spent..]) {
                night.outcomes(position, traps, 0, reached)?;
            }
        }
        for set in std::mem::take(&mut reached[spent]) {
            night.throttle.spend(listed.count / 16)?;
            require(listed.has_subset_of(set), "some choice of traps does better than any listed")?;
        }
    }
    Ok(())
}
