//! Leaving the explorer and coming back to it.

use std::time::Duration;

use ratgrid::tui::Input;
use tempfile::tempdir;

use crate::driver::Driver;

#[test]
fn a_search_comes_back_exactly_as_it_stood_and_finds_the_same_house() {
    let folder = tempdir().unwrap();
    let mut first = Driver::reopened(folder.path());
    // The remark in the side panel is about what has just happened, so it is not kept.
    let picture = |driver: &Driver| {
        Vec::from_iter(
            driver.screen().lines().flat_map(|line| line.split('│').next().map(String::from)),
        )
    };
    let before = picture(first.keys("3tt").wait(Duration::from_secs(6)).keys(" "));
    drop(first);
    let mut second = Driver::reopened(folder.path());
    assert_eq!(picture(second.shows("House 300,000").shows("Elapsed 6.0 s")), before);
    second.keys("] ").until("Found it!").settle().shows("786,240").shows("202 records");
}

#[test]
fn every_tab_comes_back_with_its_cursor_or_pace() {
    let folder = tempdir().unwrap();
    let mut first = Driver::reopened(folder.path());
    first.keys("→ ↓↓→2e→3--→→→ ").keys(" ");
    let before = ["1", "2", "3"].map(|tab| first.keys(tab).side());
    drop(first);
    let mut second = Driver::reopened(folder.path());
    assert_eq!(["1", "2", "3"].map(|tab| second.keys(tab).side()), before);
    second.keys("1").shows("Day 3, house 3");
}

#[test]
fn a_search_that_was_restarted_by_mistake_is_one_undo_away_in_the_next_run() {
    let folder = tempdir().unwrap();
    Driver::reopened(folder.path()).keys("3]").until("Found it!").settle().keys("w ");
    Driver::reopened(folder.path()).keys("u").until("Found it!").settle().shows("786,240");
}

#[test]
fn undo_walks_back_through_the_puzzles_of_earlier_runs() {
    let folder = tempdir().unwrap();
    Driver::reopened(folder.path()).keys("2e").input(Input::Paste("7 7".into())).keys("ee");
    Driver::reopened(folder.path()).input(Input::Paste("5".into()));
    let mut driver = Driver::reopened(folder.path());
    driver.shows("Breakfast: 5 ").keys("u").shows("Breakfast: 7 7").shows("Minute 2");
    driver
        .keys("uuu")
        .shows("Breakfast: 9 3 1")
        .shows("Minute 1")
        .keys("uu")
        .shows("Nothing to undo");
}

#[test]
fn help_is_remembered_from_one_run_to_the_next() {
    let folder = tempdir().unwrap();
    Driver::reopened(folder.path()).keys("0\ni");
    Driver::reopened(folder.path()).keys("⇤→ ↓ 0⇤").shows("With help");
}

#[test]
fn the_explorer_is_at_rest_while_an_edit_is_being_saved() {
    let folder = tempdir().unwrap();
    assert_eq!(Driver::reopened(folder.path()).keys(" ").app.next_frame(), None);
}
