//! Watching the replays.

use ratgrid::rat::replay::{Replay, Story};
use ratgrid::rat::{Board, Plan, Puzzle, Traps, solve};
use ratgrid::task::Task;

use crate::driver::{Driver, PARITY_PLAN};

#[test]
fn one_group_is_seen_to_die_and_then_the_other() {
    let mut driver = Driver::new(8, 2, "");
    driver.keys("r").shows("began even 4 houses").shows("began odd 4 houses");
    driver.keys("→→→").shows("began even caught").shows("began odd 4 houses");
    driver.keys("⇥").shows("began odd caught").shows("step 8 of 8");
    driver.keys("←").shows("Night 3").keys("⇤").shows("step 1 of 8");
}

#[test]
fn playing_runs_to_the_end_and_then_rests() {
    Driver::new(8, 2, "")
        .keys("r+ ")
        .shows("playing")
        .shows("speed 2×")
        .rest()
        .shows("step 8 of 8");
}

#[test]
fn leaving_a_replay_brings_the_plan_back_and_adopting_replaces_it() {
    Driver::new(8, 2, "1/8").keys("r⇥\x1b").has_plan("1/8").keys("ra").has_plan(PARITY_PLAN);
}

#[test]
fn the_mouse_chooses_a_replay() {
    Driver::new(8, 2, "")
        .keys("r")
        .click("Naive sweep")
        .shows("step 1 of 14")
        .click("paused")
        .shows("playing");
}

#[test]
fn the_rat_runs_between_the_houses() {
    let mut driver = Driver::new(8, 2, "2,4/5,7");
    let start = driver.keys("w→→").find("~(_:>").x;
    let end = driver.rest().find("~(_:>").x;
    assert_eq!(end - start, 5);
}

#[test]
fn there_is_no_escape_to_watch_from_a_winning_plan() {
    Driver::new(8, 2, PARITY_PLAN).keys("w").shows("No rat escapes");
}

#[test]
fn no_sentence_is_clipped_on_the_smallest_terminal() {
    for (houses, traps) in [(1, 1), (2, 1), (12, 2), (23, 4), (10_000, 1_500)] {
        let puzzle = Puzzle::new(Board::line(houses).unwrap(), Traps::new(traps).unwrap());
        let mut driver = Driver::new(houses, traps, "");
        driver.resize(60, 16);
        for story in Story::ALL {
            let replay =
                Replay::of(story, &puzzle, &Plan::default(), &solve(&puzzle), &Task::default())
                    .unwrap();
            driver.keys("r");
            for step in 0..replay.steps() {
                driver.shows(&replay.narration(step)).keys("→");
            }
        }
    }
}
