//! Watching the elves' search, on a clock that the tests control.

use std::time::Duration;

use ratgrid::tui::Input;

use crate::driver::Driver;

fn opening() -> Driver {
    let mut driver = Driver::new(8, 2, "");
    driver.keys("3");
    driver
}

/// At the usual pace from the first house.
fn elves() -> Driver {
    let mut driver = opening();
    driver.keys("tt");
    driver
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn half_way_through_the_default_search() {
    insta::assert_snapshot!(elves().wait(seconds(8)).screen());
}

#[test]
fn the_default_search_is_paced_to_last_between_10_and_20_seconds() {
    for (keys, house) in [("", "786,240"), ("t", "831,600")] {
        let mut driver = elves();
        driver.keys(keys).wait(seconds(10)).shows("Searching, paced").wait(seconds(11));
        driver.shows(&format!("The lowest house {house}"));
        assert_eq!(driver.app.next_frame(), None);
    }
}

#[test]
fn it_starts_when_first_shown_and_goes_on_behind_another_tab() {
    let mut driver = Driver::new(8, 2, "");
    assert_eq!(driver.app.next_frame(), None);
    driver.keys("31").wait(seconds(2)).keys("3").shows("House 2 ").shows("Elapsed 2.0 s");
}

#[test]
fn a_paused_search_is_at_rest_and_steps_a_house_at_a_time() {
    let mut driver = elves();
    driver.wait(seconds(1)).keys(" ").shows("Paused");
    assert_eq!(driver.app.next_frame(), None);
    driver.keys("→→").shows("House 50,002").keys(" ").wait(seconds(1)).shows("House 100,002");
}

#[test]
fn the_first_nine_houses_are_seen_to_get_their_presents() {
    elves()
        .keys("w")
        .wait(Duration::from_millis(9_500))
        .shows("total     10  30  40  70  60 120  80 150 130");
}

#[test]
fn a_replaced_search_comes_back_paused_where_it_stood() {
    for keys in ["r", "w", "t", "n150\n"] {
        let mut driver = elves();
        driver.wait(seconds(2)).keys(keys).keys("u").shows("Paused House 100,000").shows("part 1");
        driver.keys("] ").until("Found it!").settle().shows("The lowest house 786,240");
    }
}

#[test]
fn a_custom_rule_is_typed_and_a_target_is_pasted() {
    let mut driver = elves();
    driver
        .keys("n10\t1\t2\n")
        .shows("custom rule")
        .rest()
        .shows("Press g to guess")
        .keys(" ")
        .rest()
        .shows("The lowest house 8 ");
    driver.input(Input::Paste("1k\n".into())).shows("Target 1,000, custom rule");
}

#[test]
fn a_record_is_inspected_and_its_stopped_elves_are_marked() {
    let mut driver = elves();
    driver
        .keys("]")
        .until("Found it!")
        .settle()
        .keys("↓\n")
        .shows("776,160")
        .keys("⇥")
        .shows("Elf 1, on visit 776,160, leaves 10.")
        .shows("retired");
}

#[test]
fn a_house_with_millions_of_elves_opens() {
    elves().keys("n1e36\n ip\n").shows("Elves 60,555,264").keys("⇥").shows("Elf 1,");
}

fn finished_race() -> Driver {
    let mut driver = elves();
    driver.keys("n1M\nv");
    driver.until_true(|driver| driver.screen().matches("House 27,720 in").count() == 3);
    driver
}

#[test]
fn all_three_racers_find_the_house_and_the_search_then_goes_on() {
    let mut driver = finished_race();
    assert_eq!(driver.screen().matches("House 27,720 in").count(), 3, "{}", driver.screen());
    driver.keys("\x1b").shows("Searching, paced");
}

#[test]
fn cancelling_the_house_form_returns_to_where_it_was_opened() {
    let mut driver = elves();
    driver.wait(seconds(1)).keys(" p\x1b").shows("Paused").keys("p12\n↓p").shows("Inspect a house");
    driver.keys("\x1b").shows("Elf 6, on visit 2").keys("\x1b").shows("Paused");
}

#[test]
fn a_click_chooses_an_elf_in_the_inspector() {
    let mut driver = elves();
    driver.keys(" p786240\n").click("131,040").shows("Elf 131,040, on visit 6");
    driver.keys("⇥").click("393,120").shows("Elf 2, on visit 393,120");
    driver.click("visit").shows("Elf 2, on visit 393,120");
}

#[test]
fn the_race_fills_a_large_terminal_and_the_exact_search_lights_one_house() {
    let mut driver = finished_race();
    let screen = driver.resize(200, 50).shows("It walks no street").shows("log scale").screen();
    let roofs = screen.lines().map(|line| line.matches("▟█████████▙").count());
    assert_eq!(roofs.filter(|&count| count > 0).collect::<Vec<_>>(), [11, 11, 1], "{screen}");
}

#[test]
fn the_race_has_every_result_at_every_size() {
    let mut driver = finished_race();
    for (width, height) in [(60, 16), (61, 19), (80, 24), (80, 50), (120, 36), (200, 16)] {
        let screen = driver.resize(width, height).shows("from its prime factors").screen();
        assert_eq!(screen.matches("House 27,720 in").count(), 3, "{screen}");
    }
}

#[test]
fn a_large_inspector_has_each_elfs_share_and_the_neighbours() {
    let mut driver = elves();
    driver.resize(200, 50).keys(" p6\n").shows("50.0% ▇").shows("8.3% ▇");
    driver.shows("Presents next door").shows("150").keys("p1e30\n").lacks("next door");
}

#[test]
fn the_best_house_is_shared_out_by_elf() {
    elves().resize(200, 50).keys("]").until("Found it!").settle().shows("elf 393,120  11.5% ▇");
}

#[test]
fn the_records_have_bars_and_presents_where_they_fit() {
    let mut driver = elves();
    driver.keys("]").until("Found it!").settle().shows("786,240  ■■■■■■  ■■■  ■  ■  ·  ■  ·");
    driver.resize(200, 50).shows("786,240  34,137,600  ■■■■■■").shows("2⁶×3³×5×7×13");
    driver.resize(60, 16).shows("▸786,240  2⁶×3³×5×7×13");
}

#[test]
fn the_title_has_the_target_in_full_where_it_fits() {
    let mut driver = elves();
    driver.keys("n1e12\n ").shows("Target 1,000,000,000,000, part 1");
    driver.resize(60, 16).shows("Target 1e12, part 1");
}

#[test]
fn the_chart_of_a_long_search_starts_close_up() {
    elves().keys("n1e12\n ").shows("↑ target").lacks("20B");
}

#[test]
fn it_opens_on_the_street_and_then_speeds_up_and_pulls_back_to_the_chart() {
    let mut driver = opening();
    driver.wait(seconds(4)).shows("*<:)").lacks("what it takes").shows("elves 1, 2 and 4 call");
    driver.wait(seconds(5)).shows("elf 2 calls at house 10");
    driver.wait(seconds(16)).shows("Houses/s 50,000").shows("what it takes to win").lacks("*<:)");
}

#[test]
fn any_key_takes_over_from_the_opening() {
    for keys in ["  ", "ii", "↓", "b\x1b"] {
        opening().wait(seconds(3)).keys(keys).wait(seconds(20)).shows("Houses/s 1 ").shows("*<:)");
    }
}

#[test]
fn the_command_line_can_start_flat_out() {
    let folder = tempfile::tempdir().unwrap();
    Driver::opened_in(folder.path(), "elves --flat-out").until("Found it!").shows("786,240");
}

#[test]
fn a_guess_pauses_the_search_and_is_answered() {
    let mut driver = elves();
    driver
        .wait(seconds(1))
        .keys("g720720\n")
        .shows("Paused")
        .shows("Not enough")
        .shows("4.42% short");
    driver.keys("g1,043,460\n").shows("Not the lowest").lacks("786");
    driver.keys("g786240\n").shows("Right!");
}

#[test]
fn nothing_gives_away_a_small_puzzle_before_it_is_found() {
    let mut driver = elves();
    for _ in 0..5 {
        driver.wait(seconds(2)).lacks("786").lacks("800k").lacks("Left");
    }
}

#[test]
fn a_long_search_always_has_a_remark_and_changes_it_every_few_seconds() {
    let mut driver = elves();
    driver.keys("n1e10\n[").keys(&"+".repeat(15));
    let remarks = std::collections::HashSet::<_>::from_iter((0..8).map(|_| {
        let side = driver.wait(Duration::from_millis(5_100)).side();
        side.split_once('─').expect(&side).1.trim_start_matches('─').to_owned()
    }));
    assert_eq!(remarks.len(), 8, "{remarks:#?}");
}

#[test]
fn the_finish_has_fireworks_that_come_to_rest() {
    let mut driver = elves();
    driver.wait(seconds(17)).shows("Found it!");
    assert!(driver.screen().contains('✦') && !driver.rest().screen().contains('✦'));
}

#[test]
fn a_house_is_built_from_its_primes_and_ten_refutes_halves_and_thirds() {
    let mut driver = elves();
    driver.keys(" b→").shows("House 2").shows("Is that always so?");
    driver.keys("↓↓→").shows("House 10").shows("= 3 × 6").shows("Presents 180");
    driver.shows("would give only 160 presents. The largest elf that they miss is 2");
    driver.keys("←←").shows("no 5 to take away").keys("p786240\ng\n").shows("Right!");
}

#[test]
fn the_exact_search_is_replayed_with_its_cuts() {
    let mut driver = elves();
    driver.keys(" W").shows("A quick guess").keys("→").shows("×2 = 2");
    driver.keys("→→→→").shows("✕").keys("⇥").shows("×13 = 786,240 ★").shows("No branch is left");
}

#[test]
fn retired_elves_are_shown_in_part_2() {
    let folder = tempfile::tempdir().unwrap();
    Driver::opened_in(folder.path(), "elves --part 2 --searched 103")
        .keys("→")
        .shows("Elves retired 2")
        .shows("zzz  2")
        .shows("elf  3");
}

#[test]
fn powers_have_carets_in_ascii() {
    let options = ratgrid::tui::RenderOptions { ascii: true, ..Default::default() };
    let mut driver = Driver::with_options(8, 2, "", options);
    driver.keys("3tt");
    for size in [(60, 16), (200, 50)].repeat(4) {
        assert!(
            driver.resize(size.0, size.1).wait(seconds(3)).screen().is_ascii(),
            "{}",
            driver.screen()
        );
    }
    assert!(driver.screen().contains("2^6 x 3^3 x 5 x 7 x 13"));
}
