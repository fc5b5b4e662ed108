//! What surrounds a tab: the key table, the footer, the help and the tab bar.

use ratgrid::tui::{Key, Request};

use crate::driver::{Driver, SCREENS};

#[test]
fn no_key_has_two_meanings_on_one_screen() {
    for &(name, plan, keys) in SCREENS {
        let rows = Driver::new(8, 2, plan).keys(keys).app.keys();
        let keys: Vec<Key> = rows.into_iter().flat_map(|row| row.keys).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key} twice on {name}");
        }
    }
}

#[test]
fn the_docs_list_every_key() {
    let docs = include_str!("../../docs/explorer.md");
    for &(_, plan, keys) in SCREENS.iter().chain(&[("race", "", "3v")]) {
        for row in Driver::new(8, 2, plan).keys(keys).app.keys() {
            let keys: Vec<_> = row.keys.iter().map(|key| format!("`{key}`")).collect();
            let line = format!("| {} | {} |", keys.join(" "), row.about);
            assert!(docs.contains(&line), "docs/explorer.md lacks\n{line}");
        }
    }
}

#[test]
fn q_quits_except_in_a_form_and_ctrl_c_always_does() {
    for &(name, plan, keys) in SCREENS {
        let mut driver = Driver::new(8, 2, plan);
        driver.keys(keys).app.take_request();
        let by_q = driver.request(Key::Char('q'));
        assert_eq!(
            by_q,
            (!name.contains("form") && !["commands", "picker"].contains(&name))
                .then_some(Request::Quit),
            "{name}"
        );
        assert_eq!(driver.request(Key::Ctrl('c')), Some(Request::Quit), "{name}");
    }
}

#[test]
fn the_footer_and_header_can_be_clicked() {
    Driver::new(8, 2, "")
        .click("hint")
        .shows("Hint:")
        .click("help")
        .shows("rules and keys")
        .click("back")
        .shows("Hint:");
}

#[test]
fn the_help_scrolls_to_its_end_and_shields_the_plan() {
    let mut driver = Driver::new(8, 2, "1");
    driver
        .resize(60, 16)
        .keys("?s")
        .lacks("repaint")
        .keys(&"↓".repeat(99))
        .shows("repaint")
        .lacks("▾ more");
    driver.keys("↑").shows("▾ more").keys("\x1b").has_plan("1");
}

#[test]
fn digits_and_tab_switch_between_tabs() {
    let mut driver = Driver::new(8, 2, "1");
    driver
        .keys("2e")
        .shows("Minute 1")
        .keys("\t")
        .has_plan("1")
        .click("2 Pancakes")
        .shows("Minute 1");
}

#[test]
fn a_key_that_does_nothing_says_so_and_why_that_may_be() {
    let mut driver = Driver::new(8, 2, "1");
    driver.keys("I").shows("I does nothing here. Is Caps Lock on? ? lists the keys.");
    driver.keys("ы").shows("ы does nothing here. The keys are Latin.");
    driver
        .keys("x")
        .shows("x does nothing here. ? lists")
        .keys("l")
        .lacks("does nothing")
        .has_plan("1");
}
