//! What the screen says while a job has yet to answer. These tests hand over a key and do not
//! collect what it starts, so every job looks slow.

use ratgrid::tui::{Input, Key};

use crate::driver::Driver;

fn press(driver: &mut Driver, keys: &str) {
    for key in keys.chars() {
        driver.app.handle(Input::Key(Key::Char(key)));
    }
}

#[test]
fn a_trap_shows_at_once_and_the_old_verdict_is_withdrawn() {
    let mut driver = Driver::new(8, 2, "2,4/5,7/5,7/2");
    press(driver.keys("Glll").shows("The rat can escape"), " ");
    driver.shows("[ ✕ ]").shows("Following the rat").lacks("The rat can escape").lacks("routes");
    driver.settle().shows("Caught in 4 days").lacks("Following");
}

#[test]
fn days_that_are_not_marked_yet_say_so() {
    let mut driver = Driver::new(300, 2, "");
    press(driver.keys("szz"), "G");
    driver.shows("…").settle().lacks("…");
}

#[test]
fn edits_do_not_wait_for_the_marks_of_the_edit_before() {
    let mut driver = Driver::new(8, 2, "1/2/3/4/5");
    press(&mut driver, "ddd");
    driver.shows("Plan: 4/5").shows("Following the rat");
}

#[test]
fn a_replay_that_is_still_being_made_can_be_left_for_the_next_or_for_the_plan() {
    let mut driver = Driver::new(8, 2, "1");
    press(driver.keys("r"), "rr");
    driver.shows("▸ Naive sweep").shows("Following the rat; esc cancels");
    driver.keys("\x1b").shows("The rat can escape");
    assert_eq!(driver.app.next_frame(), None);
}

#[test]
fn a_replay_that_is_still_being_made_takes_its_keys() {
    let mut driver = Driver::new(8, 2, "");
    press(driver.keys("r"), "rlll");
    driver.settle().shows("▸ Built backwards").shows("step 4 of 8");
    press(&mut driver, "rad");
    driver.settle().has_plan("2,3/3,4/4,5/5,6/6,7/7,8");
}

#[test]
fn a_new_board_has_its_grid_before_its_map() {
    let mut driver = Driver::on("ring:9", 2, "");
    press(driver.keys("ngrid:3x3\n"), "u");
    driver.shows("Drawing the map").shows("▸ Day 1").settle().lacks("Drawing the map");
}

#[test]
fn a_minute_passes_before_its_review() {
    let mut driver = Driver::breakfast("9 3 1");
    driver.keys("I");
    press(&mut driver, "ee");
    assert_eq!(driver.shows("Minute 2").side().matches("Best finish ...").count(), 2);
    driver.shows("Working...").settle().lacks("...");
}

#[test]
fn keys_typed_behind_a_form_act_on_its_answer() {
    let mut driver = Driver::new(8, 2, "");
    driver.keys("n5").app.handle(Input::Key(Key::Enter));
    press(&mut driver, "l ");
    driver.shows("Working; esc cancels").settle().shows("5 houses").has_plan("2");
}
