//! The checkers. They know the board's moves, the start and the number of traps, and nothing of
//! how a proof was found.

mod costs;
mod counting;
mod positions;
mod search;

use rustc_hash::FxHashSet;

use super::{Argument, Conclusion, Proof, visits};
use crate::rat::{Day, House, HouseSet, Puzzle, Route};
use crate::task::{Stopped, Task};

/// Why a proof was not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProofError {
    /// It does not show what it says.
    #[error("the proof is wrong: {0}")]
    Flaw(&'static str),
    /// The check was not finished.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Proof {
    /// Whether its argument gives its conclusion on `puzzle`.
    pub fn check(&self, puzzle: &Puzzle, task: &Task) -> Result<(), ProofError> {
        check(&self.argument, self.conclusion, puzzle, task)
    }
}

fn check(
    argument: &Argument,
    conclusion: Conclusion,
    puzzle: &Puzzle,
    task: &Task,
) -> Result<(), ProofError> {
    match argument {
        Argument::Rats(routes) => rats(routes, conclusion, puzzle),
        Argument::Refuge(houses) => refuge(houses, puzzle),
        Argument::Forks => forks(conclusion, puzzle),
        Argument::Costs(pieces) => costs::check(pieces, conclusion, puzzle, task),
        Argument::Piece { houses, closed, inside } => {
            require(fits(houses, puzzle), "the piece is of another board")?;
            let piece = puzzle.piece_without(houses, closed);
            let piece = piece.ok_or(ProofError::Flaw("the rat cannot keep to the piece"))?;
            check(inside, conclusion, &piece, task)
        }
        Argument::Counting(game) => {
            counting::rules(game, puzzle, task)?;
            counting::every_play(game, conclusion, puzzle, task)
        }
        Argument::Search(search) => search::check(search, conclusion, puzzle, task),
    }
}

fn rats(routes: &[Route], conclusion: Conclusion, puzzle: &Puzzle) -> Result<(), ProofError> {
    let Conclusion::AtLeast(needed) = conclusion else {
        return Err(ProofError::Flaw("enough days would catch every rat"));
    };
    let (days, start) = (needed.saturating_sub(1), puzzle.start().possible);
    let traps = days.saturating_mul(puzzle.traps().get());
    require(routes.len() > traps, "there is a trap for every rat")?;
    for houses in routes.iter().map(Route::houses) {
        require(houses.len() >= days.max(1), "a route ends early")?;
        require(start.contains(houses[0]), "a rat begins where none can")?;
        let is_legal = houses.array_windows().all(|[from, to]| puzzle.exits(*from).contains(to));
        require(is_legal, "a rat makes a move that the board lacks")?;
    }
    Day::range(0..days).try_for_each(|day| {
        let houses: FxHashSet<_> = routes.iter().map(|route| route.on(day)).collect();
        require(houses.len() == routes.len(), "two rats meet")
    })
}

fn refuge(houses: &HouseSet, puzzle: &Puzzle) -> Result<(), ProofError> {
    require(fits(houses, puzzle), "the refuge is of another board")?;
    let (traps, start) = (puzzle.traps().get(), puzzle.start().possible);
    let starts = houses.iter().filter(|&house| start.contains(house));
    require(starts.count() > traps, "the first day's traps can cover the refuge")?;
    houses.iter().try_for_each(|house| {
        let inside = puzzle.exits(house).iter().filter(|&&exit| houses.contains(exit));
        require(inside.count() > traps, "the traps can cover every exit of some house")
    })
}

fn forks(conclusion: Conclusion, puzzle: &Puzzle) -> Result<(), ProofError> {
    let moves = puzzle.board().moves();
    let is_connected = moves.distances(&[House::default()]).iter().all(Option::is_some);
    let is_tree = is_connected && moves.are_two_way() && moves.count() == 2 * (moves.size() - 1);
    require(is_tree, "the board is no tree")?;
    let is_plain = puzzle.traps().get() == 1 && puzzle.known_start().known().is_none();
    require(is_plain, "forks are counted only for one trap and an unknown start")?;
    let visits: usize = moves.houses().map(|house| visits(moves, house)).sum();
    require(conclusion <= Conclusion::AtLeast(2 * visits), "the forks need fewer days")
}

fn fits(houses: &HouseSet, puzzle: &Puzzle) -> bool {
    houses.iter().all(|house| house.index() < puzzle.board().size())
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), ProofError> {
    holds.ok_or(ProofError::Flaw(otherwise))
}
