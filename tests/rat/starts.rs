//! A known start, and a deadline.

use proptest::prelude::*;
use ratgrid::rat::replay::{Replay, Story};
use ratgrid::rat::{Marks, Plan, Puzzle, Solver, Traps, notation, solve};
use ratgrid::task::Task;

use crate::cases::{
    fewest_days, graphs, puzzle, shapes, starting, street, streets, survivors, with_start,
};
use crate::seeded::seeded;

fn boards() -> impl Strategy<Value = Puzzle> {
    with_start(prop_oneof![streets(14, 3), graphs(12, 3), shapes()])
}

#[test]
fn five_houses_take_three_days_from_an_even_start_and_four_from_an_odd_one() {
    let days = |start| solve(&starting(&street(5, 1), start)).optimum();
    assert_eq!(["even", "odd", "anywhere"].map(days), [Some(3), Some(4), Some(6)]);
}

#[test]
fn a_start_is_read_as_people_write_it() {
    let eight = street(8, 2);
    for text in ["even", " EVEN ", "2,4,6,8", "2 4 6 8", "8;6;4;2;2", "[2, 4, 6, 8]", "light"] {
        assert_eq!(starting(&eight, text), starting(&eight, "even"), "{text}");
    }
    assert_eq!(starting(&eight, "1-3,7"), starting(&eight, "1,2,3,7"));
    assert_eq!(starting(&eight, "1-8"), eight);
    let named = starting(&puzzle("graph:odd even/even end", 1), "even");
    assert_eq!(named.start().possible.len(), 1);
}

#[test]
fn a_start_that_names_no_house_is_refused_with_the_cause() {
    for (board, text, cause) in [
        ("8", "9", "9"),
        ("8", "3-1", "3-1"),
        ("1", "even", "even"),
        ("ring:5", "dark", "cannot be coloured"),
        ("graph:a b", "odd", "number"),
    ] {
        let error = notation::start(text, puzzle(board, 1).board()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_solver_is_exact_from_any_start(puzzle in boards()) {
        let best = solve(&puzzle);
        prop_assert!(best.is_proved());
        prop_assert_eq!(best.optimum(), fewest_days(&puzzle));
        prop_assert!(best.plan().is_none_or(|it| survivors(&puzzle, &puzzle.start().possible, it).is_empty()));
    }

    #[test]
    fn the_fewest_traps_meet_the_deadline_and_one_fewer_does_not(
        puzzle in boards(),
        deadline in proptest::option::of(1..8usize),
    ) {
        let wins = |traps| {
            fewest_days(&puzzle.with_traps(traps)).is_some_and(|days| deadline.is_none_or(|it| days <= it))
        };
        let fewest = Solver::new(&puzzle).fewest_traps(deadline, &Task::default());
        prop_assert!(fewest.is_proved() && wins(fewest.traps));
        prop_assert!(!Traps::new(fewest.traps.get() - 1).is_ok_and(wins));
    }

    #[test]
    fn a_start_is_read_back_as_it_is_written(puzzle in boards()) {
        let text = puzzle.known_start().written(puzzle.board()).unwrap_or_default();
        prop_assert_eq!(starting(&puzzle, &text), puzzle);
    }

    #[test]
    fn the_replays_of_a_best_plan_win_from_any_start(puzzle in boards()) {
        let best = solve(&puzzle);
        for story in Story::ALL {
            let replay = Replay::of(story, &puzzle, &Plan::default(), &best, &Task::default()).unwrap();
            prop_assert!((0..replay.steps()).all(|step| !replay.narration(step).is_empty()));
            if matches!(story, Story::Best | Story::Backwards) && best.plan().is_some() {
                let plan = story.plan(&puzzle, &Plan::default(), &best);
                prop_assert_eq!(Marks::new(&puzzle, &plan).caught_in(), best.optimum());
            }
        }
    }
}
