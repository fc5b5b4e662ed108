//! The config file: keys, motion, and mistakes.

use crate::driver::{Driver, PARITY_PLAN, SCREENS};

#[test]
fn a_moved_key_works_and_is_named_everywhere() {
    let mut driver =
        Driver::configured("[keys]\nundo = 'Z'\nwatch = 'ctrl-w'\ngallery = '5'", "1/2");
    driver.shows("Z undo").shows("Press ctrl-w to watch").shows("5 Gallery");
    driver
        .keys("m")
        .shows("Press Z to undo")
        .keys("u")
        .shows("u does nothing here")
        .has_plan("8/7");
    driver.keys("Z").has_plan("1/2").keys("m").click("Z undo").has_plan("1/2");
    assert!(
        driver
            .keys(":undo")
            .screen()
            .lines()
            .any(|line| line.contains("Undo") && line.contains(" Z "))
    );
    driver.keys("\x1b?").shows("Z undo").keys("?5").shows("of 25 done");
}

#[test]
fn keys_may_change_places_and_stay_letters_in_a_form() {
    let mut driver =
        Driver::configured("[keys]\nmirror = 'n'\nnew = 'm'\nright = 'F'\nact = 'X'", "");
    driver.keys("F→Xl").shows("l does nothing").has_plan("3").keys("n").has_plan("6");
    driver.keys("mring:5\n").shows("5 houses in a ring");
}

#[test]
fn every_letter_has_a_name_in_the_docs_and_no_sentence_names_one_that_has_moved() {
    let docs = include_str!("../../docs/settings.md");
    let rows = docs.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` | `"));
    let named: Vec<_> = rows
        .filter_map(|(name, rest)| Some((name, rest.split_once("` |")?.0.parse::<char>().ok()?)))
        .collect();
    let named: Vec<_> = named
        .into_iter()
        .filter(|(name, _)| !["left", "down", "up", "right"].contains(name))
        .collect();
    let moved =
        |usual| named.iter().zip('а'..).find(|((_, key), _)| *key == usual).map(|(_, own)| own);
    let config: String =
        named.iter().zip('а'..).map(|((name, _), own)| format!("{name} = '{own}'\n")).collect();
    for &(name, plan, keys) in SCREENS {
        let mut driver = Driver::configured(&format!("[keys]\n{config}"), plan);
        driver.lacks("mistake");
        let is_fixed =
            |driver: &Driver| !driver.app.keys().iter().any(|row| row.about == "rules and keys");
        for key in keys.chars() {
            let own = moved(key).filter(|_| !is_fixed(&driver));
            driver.keys(&own.unwrap_or(key).to_string());
        }
        if !is_fixed(&driver) {
            let keys = driver.app.keys().into_iter().flat_map(|row| row.keys);
            let unnamed = keys
                .filter_map(|key| key.to_string().parse::<char>().ok())
                .find(|&key| key.is_ascii() && key != '=' && moved(key).is_none());
            assert_eq!(unnamed, None, "{name}");
            for (_, key) in &named {
                driver
                    .lacks(&format!("ress {key} "))
                    .lacks(&format!("or {key} for"))
                    .lacks(&format!("and {key} races"));
            }
        }
    }
}

#[test]
fn a_mistake_names_its_line_and_costs_only_that_line() {
    for (config, message) in [
        ("theme = 'pink'\n[keys]", "Line 1: 'pink' is not a theme"),
        ("\nmoose = false\n[keys]", "Line 2: 'moose' is not a key here"),
        ("[keys]\nfly = 'F'", "Line 2: 'fly' is not a command"),
        ("[keys]\nhint = 'F1'", "Line 2: 'F1' is not a key"),
        ("[keys]\nhint = 's'", "Line 2: s is the key for solve"),
        ("[keys]\nhint = 'ctrl-c'", "Line 2: ctrl-c has a fixed meaning"),
        ("[keys]\nhint = 'F'\nsolve = 'F'", "Line 3: F is the key for hint"),
    ] {
        let mut driver = Driver::configured(&format!("{config}\nundo = 'Z'"), "");
        driver.shows(message).keys("\x1b").lacks(message).shows("Z undo");
    }
    Driver::configured("theme = dark", "")
        .shows("Line 1: 'dark' is not a TOML value")
        .keys("\x1b ")
        .has_plan("1");
}

#[test]
fn motion_is_brief_and_can_be_turned_off() {
    for (config, moves) in [("", true), ("motion = false", false)] {
        let mut driver = Driver::configured(config, "");
        assert_eq!(driver.app.next_frame(), None);
        assert_eq!(driver.paste(PARITY_PLAN).shows("Optimal!").app.next_frame().is_some(), moves);
        assert_eq!(driver.wait(std::time::Duration::from_secs(1)).app.next_frame(), None);
        assert_eq!(driver.keys("r→→").app.next_frame().is_some(), moves);
    }
}

#[test]
fn a_config_that_uses_the_key_of_a_newer_command_keeps_it() {
    Driver::configured("[keys]\nundo = 'W'", "")
        .lacks("mistake")
        .keys("s")
        .shows("Press ctrl-w to see why")
        .input(ratgrid::tui::Input::Key(ratgrid::tui::Key::Ctrl('w')))
        .shows("Picture 8 rats")
        .keys("\x1bW")
        .has_plan("");
}
