//! Designing a plan.

use ratgrid::tui::{Direction, Input};

use crate::driver::{Driver, PARITY_PLAN};

#[test]
fn the_first_screen_states_the_goal_and_gives_nothing_away() {
    Driver::new(8, 2, "")
        .shows("Each night it must move next door")
        .shows("Press space to set a trap")
        .lacks("4 days");
}

#[test]
fn the_parity_plan_can_be_typed_with_arrows_or_hjkl() {
    for keys in ["→ →→ ↓→ →→ ↓ ←← ↓← ←← ", "l ll jl ll j hh jh hh "] {
        Driver::new(8, 2, "")
            .keys(keys)
            .shows("Caught in 4 days")
            .shows("Optimal!")
            .has_plan(PARITY_PLAN);
    }
}

#[test]
fn a_click_toggles_its_cell_at_any_size() {
    for (width, height) in [(80, 24), (120, 36), (200, 50)] {
        let mut driver = Driver::new(8, 2, "");
        driver
            .resize(width, height)
            .click_cell(2, 5)
            .click_cell(3, 8)
            .click_cell(1, 1)
            .click_cell(1, 1);
        driver.has_plan("-/5/8");
    }
}

#[test]
fn a_third_trap_is_refused_with_a_reason() {
    Driver::new(8, 2, "2,4").keys(" ").shows("Only 2 traps a day").has_plan("2,4");
}

#[test]
fn a_slow_win_can_be_beaten() {
    Driver::new(8, 2, "1,2/2,3/3,4/4,5/5,6/6,7/7,8")
        .shows("Caught in 7 days")
        .shows("can be beaten")
        .lacks("Optimal");
}

#[test]
fn days_after_the_catch_are_called_needless() {
    Driver::new(8, 2, "2,4/5,7/5,7/2,4/1")
        .shows("Caught in 4 days")
        .shows("Nothing after day 4 is needed")
        .lacks("Optimal!");
}

#[test]
fn every_change_can_be_undone_and_redone() {
    let start = "2,4/5,7/1";
    for (keys, changed) in [
        ("↓o", "2,4/-/5,7/1"),
        ("↓d", "2,4/1"),
        ("↓c", "2,4/-/1"),
        ("C", ""),
        ("m", "5,7/2,4/8"),
        ("s", PARITY_PLAN),
        ("p3/4\n", "3/4"),
        ("n5\n", ""),
        ("b↓\n", ""),
        ("rrra", "1,2/2,3/3,4/4,5/5,6/6,7/7,8"),
    ] {
        let mut driver = Driver::new(8, 2, start);
        driver
            .keys(keys)
            .has_plan(changed)
            .keys("u")
            .shows("8 houses")
            .has_plan(start)
            .keys("U")
            .has_plan(changed);
    }
}

#[test]
fn a_new_trap_count_keeps_a_plan_that_still_fits() {
    Driver::new(8, 2, "2,4")
        .keys("n\n")
        .has_plan("2,4")
        .keys("n\t3\n")
        .has_plan("2,4")
        .keys("n\t1\n")
        .has_plan("");
}

#[test]
fn a_pasted_plan_is_taken_and_fires_no_keys() {
    let mut driver = Driver::new(8, 2, "1");
    driver
        .input(Input::Paste("2 4\r\n5 7\r\n5 7\r\n2 4\r\n".into()))
        .shows("Caught in 4 days")
        .keys("u");
    driver.input(Input::Paste("s\x1b[2J".into())).shows("[ s?[2J").shows("on day 1 is not a house");
    driver.keys("\x1b").has_plan("1");
}

#[test]
fn a_form_keeps_bad_text_and_says_what_is_wrong() {
    let mut driver = Driver::new(8, 2, "2,4");
    driver.keys("n12\tq\n").shows("[ 12 ").shows("[ q ").shows("'q' is not a number of traps");
    driver.input(Input::Key(ratgrid::tui::Key::Backspace)).lacks("is not a number").keys("3\n");
    driver.shows("12 houses in a line, 3 traps a day");
}

#[test]
fn hints_alone_solve_the_puzzle() {
    Driver::new(8, 2, "7")
        .keys(&"iii ".repeat(7))
        .shows("Optimal!")
        .keys("i")
        .shows("No more traps are needed");
}

#[test]
fn an_edit_drops_the_hint() {
    Driver::new(8, 2, "").keys("iii").shows("Hint: Day 1, house 2").keys("↓ ").lacks("Hint");
}

#[test]
fn a_long_search_for_a_hint_blocks_nothing_and_can_be_cancelled() {
    let scattered: Vec<_> = (0..40).map(|n| (100 + n / 4 * 80 + n % 4 * 2).to_string()).collect();
    let mut driver = Driver::new(1000, 40, &vec![scattered.join(","); 4].join("/"));
    driver.app.handle(Input::Key(ratgrid::tui::Key::Char('i')));
    driver.shows("Searching").keys("\x1b").lacks("Searching");
    assert_eq!(driver.app.next_frame(), None);
}

#[test]
fn the_wheel_scrolls_the_grid() {
    let mut driver = Driver::new(100, 2, "");
    driver.input(Input::Wheel(Direction::Right)).shows("Day 1, house 4").keys("szz");
    driver.input(Input::Wheel(Direction::Down)).shows("▸ Day 4").lacks("Day 1 ");
}

#[test]
fn the_chart_opens_the_chosen_street() {
    let mut driver = Driver::new(8, 2, "");
    driver
        .keys("bs→")
        .lacks("formula")
        .shows("8 houses: 3 days")
        .click("  12  ")
        .shows("12 houses: 4 days");
    driver.keys("\n").shows("12 houses in a line, 3 traps a day");
}
