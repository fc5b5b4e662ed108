//! Choosing, playing and scoring the gallery's puzzles.

use ratgrid::store::gallery::entries;
use ratgrid::tui::{Direction, Input, RenderOptions};

use crate::driver::{Driver, PARITY_PLAN};

fn explorer() -> Driver {
    Driver::new(30, 2, "")
}

/// The words of a puzzle's row, from its mark on.
#[track_caller]
fn row(driver: &Driver, name: &str) -> String {
    let screen = driver.screen();
    let rows = screen.lines().filter_map(|line| line.split('│').next());
    let row = rows.into_iter().find(|row| row.contains(name)).unwrap_or_else(|| panic!("{screen}"));
    row.replace('▸', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_puzzle_opens_on_its_own_tab() {
    let mut driver = explorer();
    for (index, entry) in entries().iter().enumerate() {
        driver.keys("0⇤").keys(&"↓".repeat(index)).shows(&entry.about).keys("\ny");
        let command = entry.puzzle.command();
        driver.shows(&command).keys("\x1b");
    }
}

#[test]
fn a_win_without_help_is_recorded_and_the_cursor_moves_on() {
    let mut driver = explorer();
    driver.keys("0\n→ ↓ ").shows("Caught in 2 days").shows("Press 0").keys("0");
    assert_eq!(row(&driver, "Three houses"), "★ Three houses 2 days 2 days no");
    driver.shows("1 of 25 done").shows("▸ · Five houses");
}

#[test]
fn a_slow_win_stands_until_it_is_beaten() {
    let mut driver = explorer();
    driver.keys("0↓↓\n").input(Input::Paste("1,2/2,3/3,4/4,5/5,6/6,7/7,8".into())).keys("0");
    assert_eq!(row(&driver, "Eight houses"), "✓ Eight houses 4 days 7 days no");
    driver.keys("1").input(Input::Paste(PARITY_PLAN.into())).keys("uC0");
    assert_eq!(row(&driver, "Eight houses"), "★ Eight houses 4 days 4 days no");
}

#[test]
fn undoing_help_does_not_unsee_it() {
    for help in ["su", "i\x1b", "r\x1b"] {
        let mut driver = explorer();
        driver.keys("0↓↓\n").keys(help).input(Input::Paste(PARITY_PLAN.into())).keys("0");
        assert_eq!(row(&driver, "Eight houses"), "★ Eight houses 4 days 4 days yes", "{help}");
    }
}

#[test]
fn the_chart_is_help_only_where_par_is_hidden() {
    let mut driver = explorer();
    driver.keys("0\nbs\x1b→ ↓ 0");
    assert!(row(&driver, "Three houses").ends_with(" no"));
    driver.keys("⇤→→→\nbs\x1b!").keys("\x1b0");
    assert!(row(&driver, "One trap, one ring").ends_with(" yes"), "{}", driver.screen());
}

#[test]
fn the_chart_is_help_with_every_open_question_that_it_shows() {
    let mut driver = Driver::on("ring:6", 1, "");
    driver.keys("bs↑\n!\x1b0⇤→→→");
    assert!(row(&driver, "One trap, one ring").ends_with("no win yes"), "{}", driver.screen());
}

#[test]
fn learning_that_the_traps_are_enough_is_help_with_an_open_question() {
    let mut driver = Driver::on("tree:4", 1, "");
    driver
        .keys("f")
        .shows("One trap a day is enough")
        .paste("5/2/4/2/1/3/7/3/6/5/2/4/2/1/3/7/3/6")
        .keys("0⇤→→→");
    assert!(row(&driver, "A deeper tree").ends_with("days yes"), "{}", driver.screen());
}

#[test]
fn a_large_screen_shows_the_best_split_only_with_a_hint() {
    explorer().resize(200, 50).keys("2").lacks("★").keys("i").shows("★");
}

#[test]
fn help_after_a_win_does_not_spoil_it() {
    let mut driver = explorer();
    driver.keys("0\n→ ↓ Cs0");
    assert_eq!(row(&driver, "Three houses"), "★ Three houses 2 days 2 days no");
}

#[test]
fn a_breakfast_counts_however_it_was_reached() {
    let mut driver = Driver::breakfast("9 9");
    driver.keys("E").input(Input::Paste("8".into())).keys("i E0→↓↓");
    assert_eq!(row(&driver, "Twin towers"), "✓ Twin towers 7 min 9 min no");
    assert_eq!(row(&driver, "One tall stack"), "★ One tall stack 5 min 5 min yes");
}

#[test]
fn an_elves_result_is_a_guess_made_before_the_search_finds_the_house() {
    let mut driver = explorer();
    driver.keys("0→→→→");
    assert_eq!(row(&driver, "The first houses"), "· The first houses ?");
    driver.keys("\n").rest().shows("Press g to guess").keys("g9\ng8\n0");
    assert_eq!(row(&driver, "The first houses"), "★ The first houses 8 8 no");

    driver
        .keys("\n] ")
        .until("Found it!")
        .keys("g48\n")
        .shows("the search got there first")
        .keys("0");
    assert_eq!(row(&driver, "A thousand presents"), "○ A thousand presents ?");
    driver.keys("\x1b[rg48\n0");
    assert_eq!(row(&driver, "A thousand presents"), "★ A thousand presents 48 48 yes");
}

#[test]
fn a_true_claim_is_a_result_and_a_false_one_is_not() {
    let mut driver = explorer();
    driver.keys("0→→→");
    assert_eq!(row(&driver, "One trap, one ring"), "· One trap, one ring ?");
    driver.keys("\n").shows("press !").keys("!").shows("Right!").keys("\x1b0");
    assert_eq!(row(&driver, "One trap, one ring"), "★ One trap, one ring no win no win no");
    driver.keys("!").shows("there is a plan that wins").keys("\x1b");
    assert_eq!(row(&driver, "A deeper tree"), "· A deeper tree ?");
}

#[test]
fn a_claim_that_the_solver_was_asked_about_first_had_help() {
    for help in ["s", "fu"] {
        let mut driver = explorer();
        driver.keys("0→→→\n").keys(help).keys("!\x1b0");
        assert!(row(&driver, "One trap, one ring").ends_with("no win yes"), "{help}");
    }
}

#[test]
fn a_claim_is_judged_at_once_on_a_board_too_large_to_solve() {
    explorer().keys("ngrid:30x30\t20\n!").shows("there is a plan that wins");
}

#[test]
fn a_puzzle_reopens_where_it_was_left_and_what_it_replaced_is_one_undo_away() {
    let mut driver = Driver::new(30, 2, "7");
    driver.keys("0↓\n→ 0").shows("○ Five houses").keys("↑\n0↓\n").has_plan("2");
    driver.keys("uuuu").shows("30 houses").has_plan("7");
}

#[test]
fn a_click_chooses_a_row_or_a_card_and_a_second_plays_it() {
    for (width, height) in [(60, 16), (80, 24), (200, 50)] {
        let mut driver = explorer();
        driver.resize(width, height).click("Gallery").input(Input::Wheel(Direction::Down));
        driver.shows("The classic").click("The princess").shows("She sleeps");
        let at = driver.find("The spare trap");
        driver
            .input(Input::Click(at))
            .input(Input::Click(at))
            .shows("12 houses")
            .shows("Catch the rat");
    }
}

#[test]
fn every_sentence_is_whole_and_plain_at_every_size() {
    for (width, height) in [(60, 16), (79, 24), (80, 16), (80, 24), (120, 36), (200, 50)] {
        let mut driver = Driver::with_options(
            30,
            2,
            "",
            RenderOptions { ascii: true, ..RenderOptions::default() },
        );
        driver.resize(width, height).keys("0");
        for entry in entries() {
            let last_word = entry.about.rsplit(' ').next().unwrap();
            assert!(driver.shows(last_word).screen().is_ascii(), "{}", driver.screen());
            driver.input(Input::Wheel(Direction::Down));
        }
    }
}

#[test]
fn a_large_terminal_has_a_card_for_every_puzzle() {
    insta::assert_snapshot!(explorer().resize(200, 50).keys("0\ns0").screen());
}
