//! The solvers, against plain breadth-first search.

use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use ratgrid::rat::{
    Board, House, HouseSet, Marks, Puzzle, Solution, Solver, Traps, line, solve, textbook,
};
use ratgrid::task::Task;

use crate::cases::{graphs, shapes, street, streets, survivors, traps, with_move_rule, with_set};
use crate::seeded::seeded;

fn solve_from(puzzle: &Puzzle, set: &HouseSet, task: &Task) -> Solution {
    Solver::new(puzzle).solve(puzzle.traps(), &puzzle.morning(set.clone()), task)
}

fn assert_agrees_with_plain_search(puzzle: &Puzzle, set: &HouseSet) {
    match (solve_from(puzzle, set, &Task::default()), textbook::fewest_days(puzzle, set)) {
        (Solution::Optimal(plan), Some(days)) => {
            assert_eq!(plan.days(), days, "{puzzle}, from {}", puzzle.board().phrase(set));
            assert!(survivors(puzzle, set, &plan).is_empty(), "{plan:?} loses");
        }
        (Solution::Impossible, None) => {}
        (solution, days) => panic!("{solution:?}, but plain search says {days:?}"),
    }
}

/// The same moves, and none between two houses of one class.
fn with_two_classes(puzzle: &Puzzle) -> Puzzle {
    let board = puzzle.board();
    let moves = board.moves().iter().filter(|(from, to)| from.parity() != to.parity());
    let next_door = |house: House| (house, House::at(house.index() ^ 1));
    let pairs = (0..board.size() & !1).map(House::at).map(next_door);
    let board = Board::from_moves(board.size(), moves.chain(pairs)).expect("a valid board");
    Puzzle::new(board, puzzle.traps())
}

fn boards() -> impl Strategy<Value = Puzzle> {
    prop_oneof![graphs(15, 4), graphs(16, 3).prop_map(|puzzle| with_two_classes(&puzzle)), shapes()]
}

/// Houses that the rat can never reach change nothing.
#[test]
fn a_board_of_several_words_is_searched_as_a_small_one_is() {
    let mut runner = TestRunner::deterministic();
    for _ in 0..200 {
        let (small, set) = with_set(boards()).new_tree(&mut runner).unwrap().current();
        let far = |house: House| House::at(9 * house.index());
        let size = 9 * small.board().size();
        let moves = small.board().moves().iter().map(|(from, to)| (far(from), far(to)));
        let large = Puzzle::new(Board::from_moves(size, moves).unwrap(), small.traps());
        let solution =
            solve_from(&large, &HouseSet::of(size, set.iter().map(far)), &Task::default());
        assert!(solution.is_proved());
        assert_eq!(solution.lower_bound(), textbook::fewest_days(&small, &set));
    }
}

#[test]
fn more_traps_and_entrances_than_a_small_counter_holds_are_counted() {
    let mut rng = fastrand::Rng::with_seed(7);
    for count in 15..=19 {
        let pairs =
            (0..21).flat_map(|from| (0..21).map(move |to| (House::at(from), House::at(to))));
        let board = Board::from_moves(21, pairs.filter(|_| rng.f64() < 0.8)).unwrap();
        assert_agrees_with_plain_search(
            &Puzzle::new(board.clone(), traps(count)),
            &board.everywhere(),
        );
    }
}

#[test]
fn on_a_one_way_board_a_plan_need_not_win_backwards() {
    let puzzle = with_move_rule("5", 1, false, &[0, 1]);
    let best = solve(&puzzle);
    let days = |plan| Marks::new(&puzzle, plan).caught_in();
    let plan = best.plan().unwrap();
    assert_eq!((days(plan), days(&plan.reversed())), (Some(5), None));
}

#[test]
fn counting_equals_plain_search_on_short_streets() {
    for (houses, traps) in (1..=18).flat_map(|houses| (1..=6).map(move |traps| (houses, traps))) {
        let puzzle = street(houses, traps);
        let plain = textbook::fewest_days(&puzzle, &puzzle.board().everywhere());
        assert_eq!(Some(line::fewest_days(houses, puzzle.traps())), plain, "{puzzle}");
    }
}

#[test]
fn the_parity_plan_wins_and_meets_the_bound_on_every_street() {
    for (houses, traps) in (1..=130).flat_map(|houses| (1..=14).map(move |traps| (houses, traps))) {
        let puzzle = street(houses, traps);
        let plan = line::parity_plan(&puzzle);
        assert_eq!(plan.days(), line::fewest_days(houses, puzzle.traps()), "{puzzle}");
        assert!(survivors(&puzzle, &puzzle.board().everywhere(), &plan).is_empty(), "{puzzle}");
    }
}

#[test]
fn every_position_on_a_tiny_street_is_solved_exactly() {
    for (houses, traps) in (1..=9).flat_map(|houses| (1..=3).map(move |traps| (houses, traps))) {
        let puzzle = street(houses, traps);
        for bits in 0..1 << houses {
            let members = puzzle.board().houses().filter(|house| bits >> house.index() & 1 == 1);
            assert_agrees_with_plain_search(&puzzle, &HouseSet::of(houses, members));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn search_is_exact_from_any_set_on_a_street((puzzle, set) in with_set(streets(19, 4))) {
        assert_agrees_with_plain_search(&puzzle, &set);
    }

    #[test]
    fn a_search_with_no_time_has_a_plan_for_a_street((puzzle, set) in with_set(streets(19, 4))) {
        let solution = solve_from(&puzzle, &set, &Task::within(Duration::ZERO));
        prop_assert!(solution.lower_bound() <= textbook::fewest_days(&puzzle, &set));
        prop_assert!(survivors(&puzzle, &set, solution.plan().unwrap()).is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn search_is_exact_on_any_board(puzzle in boards()) {
        assert_agrees_with_plain_search(&puzzle, &puzzle.board().everywhere());
    }

    #[test]
    fn search_is_exact_from_any_set_on_any_board((puzzle, set) in with_set(boards())) {
        assert_agrees_with_plain_search(&puzzle, &set);
    }

    #[test]
    fn a_search_that_is_stopped_at_any_time_gives_true_bounds(puzzle in boards(), micros in 0..300u64) {
        let everywhere = puzzle.board().everywhere();
        let solution = ratgrid::rat::solve_within(&puzzle, &Task::within(Duration::from_micros(micros)));
        if let Some(days) = textbook::fewest_days(&puzzle, &everywhere) {
            prop_assert!(solution.lower_bound().is_some_and(|bound| bound <= days));
        }
        prop_assert!(solution.plan().is_none_or(|plan| survivors(&puzzle, &everywhere, plan).is_empty()));
    }

    #[test]
    fn the_fewest_traps_win_and_one_fewer_does_not(puzzle in boards()) {
        let board = puzzle.board();
        let wins = |traps| textbook::fewest_days(&Puzzle::new(board.clone(), traps), &board.everywhere()).is_some();
        let fewest = Solver::new(&puzzle).fewest_traps(None, &Task::default());
        prop_assert!(fewest.is_proved() && wins(fewest.traps));
        prop_assert!(fewest.traps == traps(1) || !wins(Traps::clamped(fewest.traps.get() - 1)));
    }
}
