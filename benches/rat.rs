//! The rat puzzle through the library. Every timing includes building the board.

use divan::{Bencher, black_box};
use ratgrid::rat::{
    Board, Hint, Marks, Odds, Puzzle, Routes, Solution, Traps, line, notation, solve, textbook,
};
use ratgrid::task::Task;

fn main() {
    divan::main();
}

fn street(houses: usize, traps: usize) -> Puzzle {
    let board = Board::line(black_box(houses)).expect("a street");
    Puzzle::new(board, Traps::new(black_box(traps)).expect("some traps"))
}

/// The baseline: breadth-first search over sets, with 2 traps.
#[divan::bench(args = [20, 30], sample_count = 1)]
fn plain_search(houses: usize) -> Option<usize> {
    let puzzle = street(houses, 2);
    textbook::fewest_days(&puzzle, &puzzle.board().everywhere())
}

/// The exact search on the same streets, not told that they are lines.
#[divan::bench(args = [20, 30], sample_count = 3)]
fn unguided_search(houses: usize) -> Solution {
    let line = street(houses, 2);
    let graph = Board::from_moves(houses, line.board().moves().iter()).expect("a board");
    solve(&Puzzle::new(graph, line.traps()))
}

/// A plan and the bound that proves it optimal.
#[divan::bench(args = [30, 1_000, 10_000], consts = [1, 2, 7])]
fn solve_line<const TRAPS: usize>(houses: usize) -> Solution {
    let solution = solve(&street(houses, TRAPS));
    assert!(matches!(solution, Solution::Optimal(_)));
    solution
}

/// All that `ratgrid check` works out, on the best plan for 2 traps less its last day.
#[divan::bench(args = [30, 1_000, 10_000], sample_count = 20)]
fn check(bencher: Bencher, houses: usize) {
    let mut plan = line::parity_plan(&street(houses, 2));
    plan.delete_day(ratgrid::rat::Day::at(plan.days() - 1));
    bencher.bench(|| {
        let marks = Marks::new(&street(houses, 2), &plan);
        (
            Routes::new(&marks, &Task::default()).expect("nothing stops it"),
            Odds::new(&marks, &Task::default()),
        )
    });
}

/// A proved hint after an opening that goes wrong in the middle of the street.
#[divan::bench(args = [30, 1_000, 10_000], sample_count = 20)]
fn hint(houses: usize) -> Hint {
    let puzzle = street(houses, 2);
    let begun = notation::plan("2,4/5,7/18,20/9", &puzzle).expect("a plan");
    let hint = Hint::new(&Marks::new(&puzzle, &begun), None, &Task::default());
    assert!(matches!(hint.finish, Solution::Optimal(_)));
    hint
}
