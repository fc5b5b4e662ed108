//! Help that leaves the user something to find out.

use crate::driver::{Driver, PARITY_PLAN};

#[test]
fn a_hint_gives_the_idea_then_the_day_then_the_cell() {
    Driver::new(8, 2, "2,4")
        .keys("i")
        .shows("two groups that never meet")
        .lacks("day 2")
        .keys("i")
        .shows("Look at day 2")
        .lacks("house 5")
        .keys("i")
        .shows("Hint: Day 2, house 5.")
        .keys(" ")
        .has_plan("2,4/5");
}

#[test]
fn after_a_win_the_users_own_plan_is_replayed_first() {
    Driver::new(8, 2, PARITY_PLAN).keys("r").shows("▸ Your plan").keys("r").shows("▸ Why no fewer");
    Driver::new(8, 2, "2,4").keys("r").shows("▸ Parity strategy");
}

#[test]
fn the_chart_takes_an_answer_before_it_shows_a_value() {
    Driver::new(12, 2, "")
        .keys("b")
        .lacks("7 days")
        .lacks("formula")
        .keys("p8\n")
        .shows("Some plan takes fewer than 8 days")
        .keys("p6\n")
        .shows("No plan wins in 6 days")
        .lacks("7 days")
        .keys("p7\n")
        .shows("Right! 7 days")
        .keys("↓")
        .shows("13 houses: how few days")
        .keys("s")
        .shows("13 houses: 8 days")
        .shows("Kamenetsky's formula");
}

#[test]
fn a_chart_that_has_shown_nothing_is_no_help() {
    Driver::on("ring:5", 1, "")
        .keys("b\x1b!\x1b0⇤→→→")
        .shows("One trap, one ring no win no win no");
}
