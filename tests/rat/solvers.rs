//! The counting solver and the search, against plain breadth-first search.

use std::time::Duration;

use proptest::prelude::*;
use ratgrid::rat::{HouseSet, Position, Puzzle, Solution, line, solve_from, textbook};
use ratgrid::task::Task;

use crate::cases::{graphs, street, streets, survivors, with_set};
use crate::seeded::seeded;

fn assert_agrees_with_plain_search(puzzle: &Puzzle, set: &HouseSet) {
    let solution = solve_from(puzzle, &Position::morning(puzzle, set.clone()), &Task::default());
    match (solution, textbook::fewest_days(puzzle, set)) {
        (Solution::Optimal(plan), Some(days)) => {
            assert_eq!(plan.days(), days, "{puzzle}, from {}", set.phrase());
            assert!(survivors(puzzle, set, &plan).is_empty(), "{plan} loses");
        }
        (Solution::Impossible, None) => {}
        (solution, days) => panic!("{solution:?}, but plain search says {days:?}"),
    }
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
    fn search_is_exact_from_any_set_on_any_graph((puzzle, set) in with_set(graphs(12, 3))) {
        assert_agrees_with_plain_search(&puzzle, &set);
    }

    #[test]
    fn a_search_with_no_time_gives_true_bounds((puzzle, set) in with_set(streets(19, 4))) {
        let position = Position::morning(&puzzle, set.clone());
        let solution = solve_from(&puzzle, &position, &Task::within(Duration::ZERO));
        let (plan, fewest) = (solution.plan().unwrap(), textbook::fewest_days(&puzzle, &set));
        prop_assert!(solution.lower_bound() <= fewest);
        prop_assert!(survivors(&puzzle, &set, plan).is_empty());
    }
}
