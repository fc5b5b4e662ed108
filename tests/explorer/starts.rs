//! A rat whose start is known.

use tempfile::tempdir;

use crate::driver::Driver;

#[test]
fn a_start_is_chosen_on_the_grid_and_can_be_undone() {
    let mut driver = Driver::new(5, 1, "2");
    driver.keys("BB").shows("Suppose it begins in an even house").keys("\x1b");
    assert_eq!(driver.work(), "rat 5 --traps 1 --plan 2");
    driver.keys("BC\n").shows("Choose a house first").keys(" →→ \n");
    assert_eq!(driver.work(), "rat 5 --traps 1 --start '1,3' --plan 2");
    assert_eq!(driver.keys("u").work(), "rat 5 --traps 1 --plan 2");
}

#[test]
fn a_click_adds_a_house_to_the_start() {
    Driver::new(8, 2, "").keys("BC").click_cell(1, 6).shows("Suppose it begins in house 6");
}

#[test]
fn a_start_holds_through_marks_odds_hints_replays_proofs_and_a_restart() {
    let folder = tempdir().unwrap();
    Driver::opened_in(folder.path(), "rat 5 --traps 1 --start even --plan 2")
        .shows("1 house is left")
        .keys("v")
        .shows("Random rat caught 50%")
        .keys("viii iii ")
        .shows("Caught in 3 days")
        .shows("Optimal!")
        .keys("r⇥")
        .lacks("began odd 3")
        .keys("W⇥")
        .shows("at least 3 days");
    let mut driver = Driver::reopened(folder.path());
    assert_eq!(driver.work(), "rat 5 --traps 1 --start even --plan 2/3/4");
}

#[test]
fn the_form_takes_a_start_and_names_a_wrong_one() {
    let mut driver = Driver::new(8, 2, "");
    driver.keys("n5\t1\t\t\t7\n").shows("New puzzle").shows("'7' is not a start").keys("\x1b");
    driver.keys("n5\t1\t\t\todd\ns").shows("Caught in 4 days");
}
