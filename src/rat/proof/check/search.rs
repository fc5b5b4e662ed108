//! Checks a search by doing each of its days again: from every position that it lists, every
//! choice of traps must leave the rat all the houses of another.

use rustc_hash::FxHashSet;

use super::positions::{Bits, ListedSets, Night, bits};
use super::{ProofError, counting, fits, require};
use crate::rat::proof::{Conclusion, SearchArgument};
use crate::rat::{House, HouseSet, Puzzle};
use crate::task::Task;

pub fn check(
    search: &SearchArgument,
    conclusion: Conclusion,
    puzzle: &Puzzle,
    task: &Task,
) -> Result<(), ProofError> {
    let (board, traps) = (puzzle.board(), puzzle.traps().get());
    let needed = if let Conclusion::AtLeast(days) = conclusion { days } else { usize::MAX };
    let mut night = Night::new(board, task)?;
    search.symmetries.iter().try_for_each(|images| symmetry(images, puzzle))?;
    let is_too_large = |set: &HouseSet| fits(set, puzzle) && set.len() > traps;
    require(search.mornings.iter().flatten().all(is_too_large), "a position can be won at once")?;
    let days_by_counting = days_by_counting(search, needed, puzzle, task)?;

    let mut listed = ListedSets::default();
    let mut reached = FxHashSet::from_iter([bits(puzzle.start().possible.iter())]);
    // On the last day that is ruled out, it is enough that the traps are too few.
    for day in 1..needed {
        let positions = search.mornings.get(day - 1).map_or(&[][..], Vec::as_slice);
        for position in positions {
            let image = |images: &Vec<House>| bits(position.iter().map(|at| images[at.index()]));
            let images = search.symmetries.iter().map(image).chain([bits(position.iter())]);
            FxHashSet::from_iter(images).into_iter().for_each(|set| listed.insert(set));
        }
        for set in reached.drain() {
            night.throttle.spend(listed.count / 16)?;
            let is_covered = day - 1 + days_by_counting(set) >= needed || listed.has_subset_of(set);
            require(is_covered, "some choice of traps does better than any listed")?;
        }
        if day + 1 == needed || day > search.mornings.len() {
            break;
        }
        for position in positions {
            night.outcomes(bits(position.iter()), traps, 0, &mut reached)?;
        }
    }
    Ok(())
}

fn symmetry(images: &[House], puzzle: &Puzzle) -> Result<(), ProofError> {
    let (board, mut sorted) = (puzzle.board(), images.to_vec());
    sorted.sort_unstable();
    require(sorted.into_iter().eq(board.houses()), "a symmetry loses a house")?;
    let is_kept =
        |(from, to): (House, House)| board.moves().allows(images[from.index()], images[to.index()]);
    require(board.moves().iter().all(is_kept), "a symmetry loses a move")
}

/// A bound on the days left from any position, which is 0 if the search leaves none out.
fn days_by_counting(
    search: &SearchArgument,
    needed: usize,
    puzzle: &Puzzle,
    task: &Task,
) -> Result<Box<dyn Fn(Bits) -> usize>, ProofError> {
    let Some(game) = search.cutoff.as_ref().filter(|_| needed < usize::MAX) else {
        return Ok(Box::new(|_| 0));
    };
    counting::rules(game, puzzle, task)?;
    let board = puzzle.board();
    let days = game.days_from_every_count(board, puzzle.traps().get(), needed);
    let weights = game.classes.each_ref().map(|class| {
        Vec::from_iter(class.iter().map(|house| (house.index(), game.weight(board, house))))
    });
    Ok(Box::new(move |set| {
        let [first, second] = weights.each_ref().map(|class| {
            class.iter().map(|&(index, weight)| (set >> index & 1) as usize * weight).sum::<usize>()
        });
        days[first][second]
    }))
}
