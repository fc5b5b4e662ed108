//! Watching the elves' search, on a clock that the tests control.

use std::time::Duration;

use ratgrid::tui::Input;

use crate::driver::Driver;

fn elves() -> Driver {
    let mut driver = Driver::new(8, 2, "");
    driver.keys("3");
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
        driver.keys(keys).wait(seconds(10)).shows("Searching, paced").wait(seconds(10));
        driver.shows(&format!("The lowest house {house}"));
        assert_eq!(driver.app.next_frame(), None);
    }
}

#[test]
fn it_starts_when_first_shown_and_goes_on_behind_another_tab() {
    let mut driver = Driver::new(8, 2, "");
    assert_eq!(driver.app.next_frame(), None);
    driver.keys("31").wait(seconds(2)).keys("3").shows("House 100,000").shows("Elapsed 2.0 s");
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
    driver.keys("n10\t1\t2\n").shows("custom rule").rest().shows("The lowest house 8 ");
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
        .shows("stopped");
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
    driver.keys(" p\x1b").shows("Paused").keys("p12\n↓p").shows("Inspect a house");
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
fn the_records_have_their_presents_where_they_fit() {
    let mut driver = elves();
    driver.keys("]").until("Found it!").settle().shows("786,240  34,137,600  2^6×3^3×5×7×13");
    driver.resize(60, 16).shows("786,240  2^6×3^3×5×7×13");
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
