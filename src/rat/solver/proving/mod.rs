//! Finds the simplest argument that is enough for what the solver has proved.

mod pieces;
mod rats;

use super::Solver;
use super::search::{Budget, LayerSearch};
use super::stages::MANY_STATES;
use crate::rat::proof::{
    Argument, Conclusion, CountingArgument, Measure, Proof, SearchArgument, Staircase,
};
use crate::rat::{Board, HouseSet, Parity, Puzzle, Traps};
use crate::task::Task;

/// A profile of this many states takes a few milliseconds.
const FEW_STATES: usize = 1 << 12;
/// Past this many steps, a search leaves out the positions that counting can.
const PLAIN_SEARCH_STEPS: usize = 1 << 20;

impl Solver {
    /// A proof of `wanted`, which has passed its check.
    ///
    /// Where only a search is enough, and that is too large to list and check, it is a proof of
    /// less, or there is none.
    pub fn prove(&mut self, traps: Traps, wanted: Conclusion, task: &Task) -> Option<Proof> {
        let puzzle = self.puzzle(traps);
        let at_sight = match wanted {
            Conclusion::AtLeast(days) => rats::never_meeting(&puzzle, days - 1, &task.share(0.2)),
            Conclusion::Impossible => pieces::refuge(&puzzle).map(Argument::Refuge),
        };
        (at_sight.and_then(|argument| checked(wanted, argument, &puzzle, task)))
            .or_else(|| self.by_piece(&puzzle, wanted, &task.share(0.5)))
            .or_else(|| self.on_the_whole_board(&puzzle, wanted, task))
    }

    fn by_piece(&mut self, puzzle: &Puzzle, wanted: Conclusion, task: &Task) -> Option<Proof> {
        if wanted != Conclusion::Impossible {
            return None;
        }
        let houses = pieces::smallest(puzzle, &task.share(0.5))?;
        let piece = puzzle.piece(&houses)?;
        let inside = Self::new(&piece).on_the_whole_board(&piece, wanted, task)?;
        checked(wanted, Argument::Piece(houses, inside.argument.into()), puzzle, task)
    }

    /// By counting if that is enough, and otherwise by search.
    fn on_the_whole_board(
        &mut self,
        puzzle: &Puzzle,
        wanted: Conclusion,
        task: &Task,
    ) -> Option<Proof> {
        let on_a_street = moves_game(&self.board).and_then(|game| counted(game, puzzle, task));
        let is_enough = |proof: &Proof| proof.conclusion >= wanted;
        if self.board.is_line() && on_a_street.as_ref().is_some_and(is_enough) {
            return on_a_street;
        }
        let mut best = on_a_street;
        for (states, steps) in [(FEW_STATES, PLAIN_SEARCH_STEPS), (MANY_STATES, usize::MAX)] {
            self.sharpen(states, &task.share(0.3));
            let game =
                self.counting_bounds.counting().argument(self.board.moves(), self.orders(task));
            let by_houses = game.clone().and_then(|game| counted(game, puzzle, &task.share(0.6)));
            best = best.into_iter().chain(by_houses).max_by_key(|proof| proof.conclusion);
            if best.as_ref().is_some_and(is_enough) {
                break;
            }
            let cutoff = moves_game(&self.board).or(game).filter(|_| steps > PLAIN_SEARCH_STEPS);
            let search = self.searched(puzzle, wanted, cutoff, steps, &task.share(0.4));
            if let Some(proof) = search.and_then(|it| checked(wanted, it, puzzle, task)) {
                return Some(proof);
            }
        }
        best
    }

    fn searched(
        &self,
        puzzle: &Puzzle,
        wanted: Conclusion,
        cutoff: Option<CountingArgument>,
        steps: usize,
        task: &Task,
    ) -> Option<Argument> {
        let (board, symmetries) = (&self.board, self.symmetries(task));
        if board.size() > SearchArgument::MOST_HOUSES {
            return None;
        }
        let (needed, cutoff) = match wanted {
            Conclusion::AtLeast(days) => (days, cutoff),
            Conclusion::Impossible => (usize::MAX, None),
        };
        let days_left = (cutoff.as_ref())
            .map(|game| (game, game.days_from_every_count(board, puzzle.traps().get(), needed)));
        let hopeful = |nights: usize, set: &[usize]| {
            days_left.as_ref().is_none_or(|(game, days)| {
                let [first, second] = game.counts(board, &HouseSet::from_words(board.size(), set));
                nights + days[first][second] < needed
            })
        };
        let counting = self.counting_bounds.counting();
        let search =
            LayerSearch { moves: board.moves(), counting, symmetries, start: puzzle.start() };
        let mornings = search.run(needed - 1, hopeful, Budget::new(usize::MAX, steps, task))?;
        Some(Argument::Search(SearchArgument { mornings, symmetries: symmetries.into(), cutoff }))
    }
}

/// The proof by counting that holds for any plain street, even where a simpler one is enough.
pub fn street_proof(puzzle: &Puzzle, task: &Task) -> Option<Proof> {
    counted(moves_game(puzzle.board())?, puzzle, task)
}

/// The game that counts moves, on a street of two houses or more, however they are named.
fn moves_game(board: &Board) -> Option<CountingArgument> {
    let (moves, gaps) = (board.moves(), board.size() - 1);
    let is_street = moves.count() == 2 * gaps
        && moves.are_two_way()
        && moves.houses().all(|house| moves.exits(house).len() <= 2);
    let colouring = board.colouring().filter(|_| is_street)?;
    let spread = Parity::BOTH.map(|class| {
        // A class that holds both ends leads only to houses with two exits.
        let holds_both_ends = 2 * colouring.class(class).len() > board.size();
        let next = |count: usize| if holds_both_ends { (count + 2) / 2 * 2 } else { count + 1 };
        (0..=gaps).map(|count| if count == 0 { 0 } else { next(count).min(gaps) }).collect()
    });
    let classes = Parity::BOTH.map(|class| colouring.class(class).clone());
    Some(CountingArgument { measure: Measure::Moves, classes, spread })
}

/// What the game proves, if its staircase is a best way to play it and so can stand for them all.
fn counted(game: CountingArgument, puzzle: &Puzzle, task: &Task) -> Option<Proof> {
    let stairs = Staircase::new(&game, puzzle);
    let conclusion = match stairs.groups().count() {
        _ if !stairs.is_stuck => Conclusion::AtLeast(stairs.days.len()),
        1 => Conclusion::Impossible,
        _ => return None,
    };
    checked(conclusion, Argument::Counting(game), puzzle, task)
}

/// No proof reaches a user without passing here.
fn checked(
    conclusion: Conclusion,
    argument: Argument,
    puzzle: &Puzzle,
    task: &Task,
) -> Option<Proof> {
    let proof = Proof { conclusion, argument };
    proof.check(puzzle, task).is_ok().then_some(proof)
}
