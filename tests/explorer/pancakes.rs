//! Playing and studying a breakfast.

use std::ops::Range;

use ratgrid::pancakes::bound::LowerBound;
use ratgrid::pancakes::schedule::{Capped, Halving, Schedule};
use ratgrid::task::Task;
use ratgrid::tui::{Input, Key};

use crate::driver::Driver;

#[test]
fn a_move_is_previewed_without_its_best_finish() {
    let mut driver = Driver::breakfast("9 3 1");
    driver.shows("Leaves 5 3 1 4 Finish by eating 6").lacks("Best").lacks("lost");
    driver.keys("↓").shows("Leaves 6 3 1 3 Finish by eating 7").shows("Minute 0");
    driver.keys("↑  ").shows("Minute 1").lacks("lost").lacks("best").lacks("course");
    driver.keys("?").lacks("cap").lacks("come first");
}

#[test]
fn the_coach_shows_each_best_finish_and_is_help() {
    let mut driver = Driver::breakfast("9 3 1");
    driver.keys("I").shows("Best finish 6 (1 lost)").keys("↓").shows("Best finish 5 ");
    driver.keys("n8\n  E").shows("Optimal!").keys("0⇤→").shows("One tall stack 5 min 5 min yes");
}

#[test]
fn a_slow_game_is_reviewed_and_can_be_taken_up_from_its_slip() {
    Driver::breakfast("9 3 1")
        .keys("↓  ↑  E")
        .rest()
        .shows("Minute 2 lost time by moving 4 of the 6. Moving 3 of the 6 was better.")
        .shows("Back to minute 2")
        .keys("a")
        .shows("Minute 1")
        .keys("  E")
        .shows("Optimal!");
}

#[test]
fn the_tree_is_walked_and_its_moves_are_made() {
    let mut driver = Driver::breakfast("9 3 1");
    driver.keys("A").shows("cut the 9 into 6 and 3. That loses no time");
    driver.keys("↓").shows("cut the 9 into 5 and 4. That loses 1 minute");
    driver.keys("↑→↓").shows("2 other branches come here too, such as 5 4 3 1");
    driver.click("3 3 3 3 1").keys("→\n").shows("Done in 5 minutes");
    driver.keys("0⇤→").shows("Halving loses 5 min 5 min yes");
    Driver::breakfast(&"7 ".repeat(51)).keys("A").shows("A tree takes up to 50 stacks");
}

#[test]
fn no_sentence_of_the_proof_is_clipped() {
    for stacks in ["1", "9 3 1", "16 16 15", "999999999 7"] {
        let bound = LowerBound::new(&stacks.parse().unwrap(), &Task::default()).unwrap();
        let mut driver = Driver::breakfast(stacks);
        driver.resize(60, 16).keys("W");
        for step in bound.steps() {
            driver.shows(&bound.sentence(step)).keys("→");
        }
    }
}

#[test]
fn diners_wait_through_a_split_and_then_eat() {
    let count = |driver: &Driver, face| driver.screen().matches(face).count();
    let mut driver = Driver::breakfast("9 3 1");
    assert_eq!(count(driver.keys("  "), "(-_-)"), 4);
    assert_eq!(count(driver.keys("e"), "(^o^)"), 4);
    assert_eq!(count(driver.rest(), "(^o^)"), 3);
}

#[test]
fn cutting_nine_into_threes_is_optimal_and_halving_is_not() {
    Driver::breakfast("9 3 1")
        .keys("↓    eee")
        .shows("Done in 5 minutes")
        .shows("Optimal!")
        .shows("3-5: eat");
    Driver::breakfast("9 3 1")
        .keys("  E")
        .shows("It can be done in 5. Minute 1 lost time")
        .shows("1: move 4 (lost)");
}

#[test]
fn pancakes_can_go_to_an_occupied_plate_or_back() {
    let mut driver = Driver::breakfast("9 3 1");
    driver.keys(" ←").shows("to plate 3 Leaves 5 3 5").keys("\x1b").shows("to an empty plate");
    driver.keys(" ←←← ").shows("Minute 0").keys(" ←← ").shows("Or eat for a minute Leaves 4 6");
}

#[test]
fn two_clicks_make_a_move() {
    let mut driver = Driver::breakfast("9 3 1");
    let (mut third_from_top, mut plate) = (driver.find("▸"), driver.find("[1]"));
    (third_from_top.x, third_from_top.y, plate.x) = (plate.x, third_from_top.y + 2, plate.x + 16);
    driver.input(Input::Click(third_from_top)).input(Input::Click(plate)).keys("u");
    driver.shows("Undone: moved 3 from plate 1 to plate 3");
}

#[test]
fn pasted_code_jam_text_is_cases_and_a_pasted_column_is_stacks() {
    Driver::breakfast("2\r1\r3\r4\r1 2 1 2\r").shows("2 cases");
    Driver::breakfast("3\n7 4 1\n").keys("\n").shows("Breakfast: 7 4 1 ");
    Driver::breakfast("2\n7\n4\n").shows("Breakfast: 2 7 4 ");
}

#[test]
fn hints_alone_give_the_optimum() {
    let mut driver = Driver::breakfast("11 4");
    driver.keys("i i i").shows("Hint: eat").keys("E").shows("Done in 6 minutes").shows("Optimal!");
}

#[test]
fn a_replaced_breakfast_comes_back_with_its_moves() {
    for keys in ["x", "f", "C", "n7 4\n", "⎘↓\n", "⎘\x1bb↓\n"] {
        Driver::breakfast("9 3 1")
            .keys("e")
            .keys(keys)
            .shows("Minute 0")
            .keys("u")
            .shows("9 3 1")
            .shows("Minute 1");
    }
}

#[test]
fn the_found_breakfast_goes_straight_into_the_race() {
    Driver::breakfast("9 3 1")
        .keys("rrf")
        .shows("It gave up the optimum at minute")
        .keys("\x1b")
        .lacks("Breakfast: 9 3 1 ");
}

#[test]
fn any_cap_on_the_curve_can_be_replayed() {
    let mut driver = Driver::breakfast("9 3 1");
    driver
        .keys("v←")
        .shows("5 splits + 2 eating = 7 minutes")
        .keys("r⇥")
        .shows("Done in 7 minutes");
    driver.keys("\x1bi").shows("Splits at cap 3").keys("p10\n").shows("expected 1 to 9");
}

#[test]
fn a_curve_of_a_billion_caps_zooms_to_any_of_them() {
    let mut driver = Driver::breakfast("1e9");
    driver
        .keys("v")
        .shows("One cap in every 10,000")
        .keys("p777\n")
        .shows("1,287,001 splits + 777 eating");
    driver.keys(&"↑".repeat(20)).keys("⇥⇤i").shows("= 63,245 minutes");
}

#[test]
fn a_million_stacks_can_be_played_and_replayed() {
    let mut driver = Driver::breakfast(&"1000000000 ".repeat(1_000_000));
    driver
        .shows("1,000,000 stacks")
        .keys("⇥←i E")
        .shows("Done in 1,000,000,001 minutes")
        .shows("Minute 2 lost time");
    driver.keys("r⇥").shows("Done in 62,250,000 minutes");
}

#[test]
fn a_file_is_opened_in_the_app_and_a_bad_one_is_explained() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("breakfasts.in");
    let mut driver = Driver::breakfast("9 3 1");
    std::fs::write(&path, "2\n1\n8\n2\n6\n").unwrap();
    driver
        .keys("O")
        .input(Input::Paste(format!("'{}' ", path.display())))
        .keys("\n")
        .shows("Case 2, line 5");
    std::fs::write(&path, "2\n1\n8\n2\n6 5\n").unwrap();
    driver.input(Input::Key(Key::Enter)).shows("2 cases").keys("↓\n").shows("Breakfast: 6 5");
}

#[test]
fn no_sentence_of_the_race_is_clipped() {
    for (stacks, (width, height)) in
        ["9 3 1", "999999999 7"].into_iter().flat_map(|s| [(s, (60, 16)), (s, (80, 24))])
    {
        let breakfast = stacks.parse::<ratgrid::pancakes::Breakfast>().unwrap();
        let schedules: [&dyn Schedule; 2] =
            [&Halving::new(&breakfast), &Capped::new(&breakfast, breakfast.best().cap)];
        let mut driver = Driver::breakfast(stacks);
        driver.resize(width, height).keys("rr");
        for minute in 1..5 {
            let screen = driver.keys("→").screen();
            if height < 18 && screen.contains("gave up") {
                continue;
            }
            let half = usize::from(width / 2);
            for (side, schedule) in schedules.iter().enumerate() {
                let rows: Vec<String> = screen
                    .lines()
                    .map(|line| line.chars().skip(side * half).take(half).collect())
                    .collect();
                let words = rows
                    .iter()
                    .flat_map(|row| row.split_whitespace())
                    .collect::<Vec<_>>()
                    .join(" ");
                assert!(words.contains(&schedule.narration(minute)), "{screen}");
            }
        }
    }
}

#[test]
fn both_choices_are_previewed_on_the_smallest_terminal() {
    for (stacks, keys) in [("9 3 1", ""), ("40 33 17 9", "e↓ "), ("1e9 5e8 77", ""), ("1e9 7", "e")]
    {
        let mut driver = Driver::breakfast(stacks);
        let side = driver.resize(60, 16).keys("I").keys(keys).shows("Or eat for a minute").side();
        assert_eq!(side.matches("Best finish").count(), 2, "{side}");
        assert!(!side.ends_with("Best finish"), "{side}");
    }
}

#[test]
fn a_stack_that_fills_the_panel_has_its_count_on_its_plate() {
    let mut driver = Driver::breakfast("9 3 1");
    let screen = driver.resize(60, 16).shows("╰─9─╯ ╰─3─╯ ╰─1─╯").lacks("1 layer").screen();
    assert_eq!(screen.matches("▅▆▅").count(), 13, "{screen}");
}

#[test]
fn any_empty_plate_takes_the_lifted_pancakes() {
    let mut driver = Driver::breakfast("9 3 1");
    let mut fifth = driver.find("[1]");
    fifth.x += 32;
    driver.keys(" ").input(Input::Click(fifth)).shows("1: move 4");
}

#[test]
fn the_verdict_sets_the_time_against_the_best() {
    Driver::breakfast("9 3 1").keys("E").shows("━ 9 Best ━").shows("─ 5");
}

/// The counts above the stacks in these columns, from left to right.
fn counts(driver: &Driver, columns: Range<u16>) -> String {
    let buffer = driver.buffer();
    let count = |x| {
        let top = (1..buffer.area.height).find(|&y| buffer[(x, y)].symbol() == "▆")?;
        Some(buffer[(x, top - 1)].symbol().trim())
    };
    columns.filter_map(count).collect()
}

#[test]
fn both_sides_of_the_race_keep_the_stacks_as_served() {
    let mut driver = Driver::breakfast("1 9 3");
    driver.keys("rr");
    assert_eq!([counts(&driver, 0..40), counts(&driver, 40..80)], ["193", "193"]);
    driver.keys("→");
    assert_eq!([counts(&driver, 0..40), counts(&driver, 40..80)], ["1543", "1633"]);
}

#[test]
fn a_tall_replay_keeps_the_earlier_minutes_in_view() {
    Driver::breakfast("9 3 1")
        .resize(200, 50)
        .keys("r→→")
        .shows("Minute 2: move 3 of the 6")
        .shows("Minute 1: move 3 of the 9")
        .shows("Eating: 0 of 3");
}

#[test]
fn a_cap_that_costs_a_minute_more_has_a_taller_bar() {
    let mut driver = Driver::breakfast("40 33 17 9");
    let (key, buffer) = (driver.keys("v").find("▒ splitting"), driver.buffer());
    let eighths = |glyph: &str| match glyph {
        "▒" => 8,
        _ => "▁▂▃▄▅▆▇█".chars().position(|bar| glyph.starts_with(bar)).map_or(0, |index| index + 1),
    };
    let height = |x| (0..key.y).map(|y| eighths(buffer[(x, y)].symbol())).sum::<usize>();
    let breakfast = "40 33 17 9".parse::<ratgrid::pancakes::Breakfast>().unwrap();
    let bars: Vec<_> = (4..=17)
        .zip((key.x..).step_by(3))
        .map(|(cap, x)| (breakfast.cut(cap).minutes(), height(x)))
        .collect();
    for (one, other) in bars.iter().flat_map(|one| bars.iter().map(move |other| (one, other))) {
        assert_eq!(one.0.cmp(&other.0), one.1.cmp(&other.1), "{}", driver.screen());
    }
}
