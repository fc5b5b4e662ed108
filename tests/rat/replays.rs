//! Replays tell a true story on any board.

use ratgrid::rat::replay::{Replay, Story};
use ratgrid::rat::{Plan, Puzzle, Routes, Solution, line, solve};
use ratgrid::task::Task;

use crate::cases::{marks, plan, puzzle, street, with_move_rule};

fn script(replay: &Replay) -> String {
    (0..replay.steps()).map(|step| replay.narration(step) + "\n").collect()
}

fn told(story: Story, houses: usize, traps: usize) -> String {
    told_on(story, &street(houses, traps))
}

fn told_on(story: Story, puzzle: &Puzzle) -> String {
    script(
        &Replay::of(story, puzzle, &Plan::default(), &solve(puzzle), &Task::default())
            .expect("nothing stops it"),
    )
}

#[test]
fn the_parity_strategy_on_eight_houses() {
    insta::assert_snapshot!(told(Story::Best, 8, 2));
}

#[test]
fn the_spare_trap_on_twelve_houses() {
    insta::assert_snapshot!(told(Story::Best, 12, 2));
}

#[test]
fn the_plan_built_backwards_on_eleven_houses() {
    insta::assert_snapshot!(told(Story::Backwards, 11, 2));
}

#[test]
fn the_naive_sweep_fails_with_one_trap() {
    insta::assert_snapshot!(told(Story::NaiveSweep, 4, 1));
}

#[test]
fn a_rat_runs_through_a_failing_plan() {
    let marks = marks("2,4/-/1", &street(8, 2));
    let route = Routes::new(&marks, &Task::default()).unwrap().escape.unwrap();
    insta::assert_snapshot!(script(&Replay::escape(marks, route)));
}

#[test]
fn both_strategies_end_in_a_catch_on_the_best_day() {
    for (houses, traps) in (1..=25).flat_map(|houses| (1..=6).map(move |traps| (houses, traps))) {
        let days = line::fewest_days(houses, street(houses, traps).traps());
        for story in [Story::Best, Story::Backwards] {
            let script = told(story, houses, traps);
            assert_eq!(script.lines().count(), 2 * days);
            assert!(
                script.lines().last().unwrap().contains(&format!("caught in {days} day")),
                "{script}"
            );
        }
    }
}

#[test]
fn a_board_whose_classes_are_not_even_and_odd_is_coloured() {
    insta::assert_snapshot!(told_on(
        Story::Best,
        &puzzle("graph:hall den/den attic/den cellar/attic roof", 1)
    ));
}

#[test]
fn nothing_is_said_of_parity_without_two_classes() {
    for puzzle in [puzzle("ring:13", 2), puzzle("kings:3x3", 6), with_move_rule("8", 2, true, &[])]
    {
        for story in Story::ALL {
            let words = told_on(story, &puzzle) + story.title(puzzle.board());
            let words = words.split(|c: char| !c.is_alphabetic());
            assert_eq!(
                words.filter(|word| ["odd", "even", "dark", "Parity"].contains(word)).count(),
                0
            );
        }
    }
}

#[test]
fn a_one_way_board_is_built_backwards_from_a_plan_that_wins() {
    let script = told_on(Story::Backwards, &with_move_rule("5", 1, false, &[0, 1]));
    assert!(script.ends_with("it is caught in 5 days.\n"), "{script}");
}

#[test]
fn an_impossible_puzzle_has_no_strategy_to_show() {
    assert!(told_on(Story::Best, &puzzle("ring:5", 1)).starts_with("No plan catches the rat"));
}

#[test]
fn a_wasted_day_is_called_one() {
    let puzzle = street(8, 2);
    let replay = Replay::of(
        Story::OwnPlan,
        &puzzle,
        &plan("2,4/1", &puzzle),
        &Solution::Impossible,
        &Task::default(),
    )
    .unwrap();
    assert!(replay.narration(3).contains("nothing is gained"));
}
