//! The list of the user's puzzles: reopening them, their versions, and deleting them.

use tempfile::tempdir;

use crate::driver::{Driver, PARITY_PLAN};
use crate::folder::files;

#[test]
fn a_new_user_is_told_what_the_list_is_for() {
    let folder = tempdir().unwrap();
    Driver::reopened(folder.path())
        .keys("9")
        .shows("Nothing here yet")
        .keys("\nd→\x1b")
        .shows("Catch the rat");
}

#[test]
fn a_puzzle_of_any_tab_reopens_as_it_was_left_with_the_other_work_one_undo_away() {
    let mut driver = Driver::new(8, 2, "2,4");
    driver.keys("2e").paste("7 7").keys("e1n5\n9").shows("4 puzzles");
    driver.click("Breakfast: 9 3 1").shows("eat 1").click("Breakfast: 9 3 1").shows("Minute 1");
    driver.keys("u").shows("Breakfast: 7 7").keys("9").click("8 houses").keys("\n").has_plan("2,4");
}

#[test]
fn a_plan_that_was_solved_over_is_a_version_that_outlasts_the_undo_history() {
    let mut driver = Driver::new(8, 2, "1/1/1");
    driver
        .keys("su d9")
        .shows("(2)")
        .keys("→")
        .shows("version 2")
        .keys("↓↓\n")
        .has_plan(PARITY_PLAN);
}

#[test]
fn a_puzzle_is_deleted_only_after_a_yes_and_then_from_the_disk_and_from_undo() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::opened_in(folder.path(), "rat 7 --plan 1");
    driver
        .keys("n5\n n6\n 9↓d")
        .shows("Delete this puzzle?")
        .keys("\n")
        .keys("n")
        .shows("3 puzzles");
    driver.keys("dy").shows("2 puzzles").lacks("5 houses");
    drop(driver);
    assert_eq!(files(folder.path()).iter().filter(|file| file.ends_with("puzzle.json")).count(), 2);
    Driver::reopened(folder.path()).shows("6 houses").keys("uu").shows("7 houses").has_plan("1");
}

#[test]
fn deleting_the_open_puzzle_goes_back_to_the_one_before() {
    let mut driver = Driver::new(7, 2, "1");
    driver.keys("n5\n 9dy1").shows("7 houses").has_plan("1").keys("U").shows("Nothing to redo");
}

#[test]
fn the_largest_puzzles_have_previews_at_every_size() {
    let mut driver = Driver::on("kings:100x100", 2, "1");
    driver.keys("2").paste(&"123456789 ".repeat(50_000)).keys("3n1e36\n 9");
    for (width, height) in [(60, 16), (80, 16), (80, 24), (200, 50)] {
        driver.resize(width, height).keys("⇤");
        for _ in 0..5 {
            driver.keys("↓").shows("Enter ").lacks("failed");
        }
    }
}

#[test]
fn the_latest_is_first_however_quickly_it_followed_the_last() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::reopened(folder.path());
    // The first change is written at once, and the rest together.
    driver.keys(" 2n5\nee9").shows("▸ Breakfast: 5 ");
}

#[test]
fn puzzles_that_differ_only_in_their_rule_have_different_rows() {
    let mut driver = Driver::new(100, 3, "");
    driver.keys("n\t\tyes\n n\t4\n3 n1e30\t7\t9\n n\t8\n 9");
    driver
        .shows("stay, 3 traps")
        .shows("stay, 4 traps")
        .shows("7 × e, 9 visits")
        .shows("8 × e, 9 visits");
}

#[test]
fn a_deleted_puzzle_that_another_window_can_still_undo_to_comes_back_with_its_work() {
    let folder = tempdir().unwrap();
    Driver::opened_in(folder.path(), "rat 9 --plan 1/2").keys("n7\n ");
    let mut one = Driver::reopened(folder.path());
    Driver::reopened(folder.path()).keys("9↓dy").shows("1 puzzle");
    one.keys("↓ 9\n").shows("9 houses").has_plan("1/2");
}
