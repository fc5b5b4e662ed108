//! Finds the simplest argument that is enough for what the solver has proved.

mod pieces;

use super::schedule::{MANY_STATES, PIECE_SIZES, THINNINGS};
use super::search::{Budget, LayerSearch};
use super::thinning::Thinned;
use super::{Solver, rats};
use crate::rat::proof::{
    Argument, Conclusion, CountingArgument, Measure, PieceCost, Proof, SearchArgument, Staircase,
};
use crate::rat::{Board, House, HouseSet, Parity, Puzzle, Traps};
use crate::task::Task;

/// A profile of this many states takes a few milliseconds.
const FEW_STATES: usize = 1 << 12;
/// Past this many steps, a search leaves out the positions that counting can.
const PLAIN_SEARCH_STEPS: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Method {
    Rats,
    Refuge,
    /// The smallest piece on which no plan wins.
    Piece,
    /// Counting moves.
    Street,
    Forks,
    /// Counting houses, with profiles of so many states.
    Counting(usize),
    /// For so many steps.
    Search(usize),
    Thinned(usize),
    Costs((usize, usize)),
    /// Any of those that are for a whole board, on the core.
    Core,
}

/// The simplest first, and of those alike the cheapest.
const METHODS: [Method; 15] = [
    Method::Rats,
    Method::Refuge,
    Method::Piece,
    Method::Street,
    Method::Forks,
    Method::Counting(FEW_STATES),
    Method::Search(PLAIN_SEARCH_STEPS),
    Method::Counting(MANY_STATES),
    Method::Thinned(THINNINGS[0]),
    Method::Thinned(THINNINGS[1]),
    Method::Costs(PIECE_SIZES[0]),
    Method::Costs(PIECE_SIZES[1]),
    Method::Costs(PIECE_SIZES[2]),
    Method::Core,
    Method::Search(usize::MAX),
];

const ON_A_PIECE: [Method; 4] = [
    Method::Counting(FEW_STATES),
    Method::Search(PLAIN_SEARCH_STEPS),
    Method::Counting(MANY_STATES),
    Method::Search(usize::MAX),
];

impl Solver {
    /// A proof of `wanted`, which has passed its check.
    ///
    /// Where only a search is enough, and that is too large to list and check, it is a proof of
    /// less, or there is none.
    pub fn prove(&mut self, traps: Traps, wanted: Conclusion, task: &Task) -> Option<Proof> {
        let (puzzle, mut best) = (self.puzzle(traps), None::<Proof>);
        for method in METHODS {
            // The costs of pieces improve a little on rats, and cannot match what has beaten those.
            let has_beaten_rats = |proof: &Proof| !matches!(proof.argument, Argument::Rats(_));
            if matches!(method, Method::Costs(_)) && best.as_ref().is_some_and(has_beaten_rats) {
                continue;
            }
            let found = self.prove_by(method, &puzzle, wanted, task);
            // Of two that show as much, the earlier is the simpler.
            best = found.into_iter().chain(best).max_by_key(|proof| proof.conclusion);
            if best.as_ref().is_some_and(|proof| proof.conclusion >= wanted) {
                break;
            }
        }
        best
    }

    /// It may show less than is `wanted`.
    pub(super) fn prove_by(
        &mut self,
        method: Method,
        puzzle: &Puzzle,
        wanted: Conclusion,
        task: &Task,
    ) -> Option<Proof> {
        let (is_impossible, is_anywhere) =
            (wanted == Conclusion::Impossible, self.start.known().is_none());
        let (part, traps) = (task.share(0.4), puzzle.traps());
        match method {
            Method::Rats if !is_impossible => {
                let most = rats::days_at_least(puzzle, &puzzle.start(), &part).ok()?;
                let days =
                    if let Conclusion::AtLeast(days) = wanted { days.min(most) } else { most };
                let routes = rats::outnumbering(puzzle, days - 1, &part)?;
                checked(Conclusion::AtLeast(days), Argument::Rats(routes), puzzle, task)
            }
            Method::Refuge if is_impossible => {
                checked(wanted, Argument::Refuge(pieces::refuge(puzzle)?), puzzle, task)
            }
            Method::Piece if is_impossible => {
                let houses = pieces::smallest(puzzle, &part)?;
                in_piece(houses, puzzle, wanted, task)
            }
            Method::Street => counted(moves_game(&self.board)?, puzzle, task),
            Method::Forks => checked(wanted, Argument::Forks, puzzle, task),
            Method::Counting(states) => {
                counted(self.game(states, &part)?, puzzle, &task.share(0.6))
            }
            Method::Search(steps) => {
                let by_counting = || {
                    moves_game(&self.board).or(self
                        .counting_bounds
                        .counting()
                        .argument(self.board.moves(), self.orders(task)))
                };
                let cutoff = (steps > PLAIN_SEARCH_STEPS).then(by_counting).flatten();
                checked(wanted, self.searched(puzzle, wanted, cutoff, steps, &part)?, puzzle, task)
            }
            Method::Thinned(guards) if is_anywhere => {
                let Thinned { houses, closed, piece, order, counting } =
                    self.thinned(guards, &part)?;
                let game = counting.argument(piece.board().moves(), std::slice::from_ref(order))?;
                let inside = counted(game, &piece.with_traps(traps), &task.share(0.6))?;
                Some(around(inside, houses.clone(), closed.clone()))
            }
            Method::Costs((size, steps)) if is_anywhere && !is_impossible => {
                let pieces = self.piece_costs(traps, size, steps, &part)?;
                let days = pieces.iter().map(PieceCost::traps).sum::<usize>().div_ceil(traps.get());
                checked(
                    Conclusion::AtLeast(days),
                    Argument::Costs(pieces),
                    puzzle,
                    &task.share(0.6),
                )
            }
            Method::Core if is_anywhere => {
                let core = self.core(task).filter(|core| core.len() < self.board.size())?;
                in_piece(core.clone(), puzzle, wanted, &task.share(0.6))
            }
            _ => None,
        }
    }

    fn game(&mut self, states: usize, task: &Task) -> Option<CountingArgument> {
        self.sharpen(states, task);
        self.counting_bounds.counting().argument(self.board.moves(), self.orders(task))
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

/// By counting or by search on some houses alone.
fn in_piece(houses: HouseSet, puzzle: &Puzzle, wanted: Conclusion, task: &Task) -> Option<Proof> {
    let piece = puzzle.piece(&houses)?;
    let mut solver = Solver::new(&piece);
    let is_enough = |proof: &Proof| proof.conclusion >= wanted;
    let inside = ON_A_PIECE
        .into_iter()
        .find_map(|it| solver.prove_by(it, &piece, wanted, task).filter(is_enough))?;
    Some(around(inside, houses, Vec::new()))
}

/// Checking a piece's proof is checking `inside` on that piece, which has been done.
fn around(inside: Proof, houses: HouseSet, closed: Vec<(House, House)>) -> Proof {
    let argument = Argument::Piece { houses, closed, inside: inside.argument.into() };
    Proof { conclusion: inside.conclusion, argument }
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
