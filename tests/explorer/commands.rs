//! The list of commands, the footer, the picker, and popups that give way.

use crate::driver::{Driver, PARITY_PLAN, SCREENS};

#[test]
fn a_command_is_found_by_its_words_or_its_key_and_runs() {
    let mut driver = Driver::new(8, 2, "1,2");
    driver.keys(":mirr").shows("Mirror the plan").lacks("Undo").keys("\n").has_plan("7,8");
    driver.keys(":u\n").has_plan("1,2");
    driver.keys(":last hou\n").shows("house 8");
    driver.keys(":q!").shows("No command here").keys("\n").shows("No command here").keys("\x1b");
    assert_eq!(
        driver
            .keys(":")
            .click("Mirror the plan")
            .click("Mirror the plan")
            .has_plan("7,8")
            .app
            .take_request(),
        None
    );
}

#[test]
fn the_list_has_only_what_applies_and_a_line_of_its_own_for_each() {
    Driver::new(8, 2, "").keys("2:trap").shows("No command here");
    for &(name, plan, keys) in SCREENS {
        let rows = Driver::new(8, 2, plan).keys(keys).app.keys();
        let has_list = rows.iter().any(|row| row.about == "search every command")
            && !name.starts_with("copied");
        let all: Vec<_> =
            rows.iter().flat_map(|row| &row.commands).map(|(_, about)| about).collect();
        for (index, about) in all.iter().enumerate().filter(|_| has_list) {
            assert!(!all[..index].contains(about), "{about} twice on {name}");
        }
    }
}

#[test]
fn the_footer_is_one_row_of_at_most_six_keys_and_the_way_to_the_rest() {
    for &(name, plan, keys) in SCREENS {
        let screen = Driver::new(8, 2, plan).keys(keys).resize(200, 50).screen();
        let footer = screen.lines().last().unwrap();
        let own = footer
            .split(": more")
            .next()
            .unwrap()
            .split("   ")
            .filter(|entry| !entry.trim().is_empty());
        assert!((1..=6).contains(&own.count()), "{name}: {footer}");
    }
}

#[test]
fn the_picker_shows_each_board_as_it_is_chosen_or_typed() {
    let mut driver = Driver::new(8, 2, "");
    driver
        .keys("n→")
        .shows("9 houses in a ring")
        .keys("→+")
        .shows("4×5 grid")
        .keys("+--")
        .shows("4×4 grid");
    driver.click("Spider").shows("Spider of 10").keys("tree:3").shows("Tree of 7 houses");
    assert_eq!(driver.keys("\t→\t→\n").work(), "rat tree:3 --traps 3 --stay");
}

#[test]
fn a_popup_gives_way_to_a_key_for_another_page() {
    for opening in ["y", "!"] {
        Driver::new(8, 2, "").keys(opening).keys("0").shows("of 25 done");
    }
}

#[test]
fn no_win_cannot_be_claimed_of_a_plan_that_wins_or_during_a_replay() {
    Driver::new(8, 2, PARITY_PLAN).keys("!").shows("! does nothing here");
    Driver::new(8, 2, "").keys("r!").shows("! does nothing here");
}
