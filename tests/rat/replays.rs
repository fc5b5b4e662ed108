//! Replays tell a true story on any street.

use ratgrid::rat::replay::{Replay, Story};
use ratgrid::rat::{Plan, Routes, line};

use crate::cases::{marks, plan, street};

fn script(replay: &Replay) -> String {
    (0..replay.steps()).map(|step| replay.narration(step) + "\n").collect()
}

fn told(story: Story, houses: usize, traps: usize) -> String {
    script(&Replay::of(story, &street(houses, traps), &Plan::default()))
}

#[test]
fn the_parity_strategy_on_eight_houses() {
    insta::assert_snapshot!(told(Story::Parity, 8, 2));
}

#[test]
fn the_spare_trap_on_twelve_houses() {
    insta::assert_snapshot!(told(Story::Parity, 12, 2));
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
    let route = Routes::new(&marks).escape.unwrap();
    insta::assert_snapshot!(script(&Replay::escape(marks, route)));
}

#[test]
fn both_strategies_end_in_a_catch_on_the_best_day() {
    for (houses, traps) in (1..=25).flat_map(|houses| (1..=6).map(move |traps| (houses, traps))) {
        let days = line::fewest_days(houses, street(houses, traps).traps());
        for story in [Story::Parity, Story::Backwards] {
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
fn a_wasted_day_is_called_one() {
    let puzzle = street(8, 2);
    let replay = Replay::of(Story::OwnPlan, &puzzle, &plan("2,4/1", &puzzle));
    assert!(replay.narration(3).contains("nothing is gained"));
}
