//! Hunting on boards that are not streets.

use ratgrid::tui::{Input, Key};

use crate::driver::Driver;

const BOARDS: [&str; 12] = [
    "ring:1",
    "ring:9",
    "ring:999",
    "grid:1x1",
    "grid:3x40",
    "kings:100x100",
    "cube:0",
    "cube:7",
    "tree:9",
    "spider:1,1,1,1,1,1,1,1,30",
    "graph:a/b/c",
    "graph:a rather long name,界/界 -> c/c d/d e/e c/f g",
];

#[test]
fn the_arrows_follow_the_map_once_it_has_them() {
    let mut driver = Driver::on("grid:4x4", 3, "");
    driver.keys("↓").shows("Day 2, house 1:").keys("M↓→").shows("Day 2, house 6:");
    driver.keys(" [↑ ").has_plan("2/6").keys("M↓").shows("Day 2, house 2 ");
}

#[test]
fn up_and_down_on_a_tree_go_a_level_at_a_time() {
    let mut driver = Driver::on("tree:4", 1, "");
    driver.keys("M↓").shows("house 2:").keys("↓").shows("house 4:").keys("↑↑ ").has_plan("1");
}

#[test]
fn the_charts_title_keeps_the_whole_rule_in_view() {
    let mut driver = Driver::on("ring:7", 3, "");
    driver.keys("n\t\tyes\t1,2\nb").shows(" Fewest days, 3 traps, steps -2,-1,1,2, stay ");
}

#[test]
fn a_click_on_any_map_sets_a_trap_on_its_day() {
    let mut driver = Driver::on("graph:hall den/den attic/attic hall", 2, "");
    driver.click("attic").has_plan("attic");
    let mut driver = Driver::on("grid:4x4", 3, "");
    let at = driver.resize(120, 24).find("Day 3 ─");
    driver.input(Input::Click((at.x + 12, at.y + 1).into())).has_plan("-/-/3");
}

#[test]
fn every_board_draws_and_plays_at_every_size() {
    for board in BOARDS {
        let mut driver = Driver::on(board, 1, "");
        for (width, height) in [(60, 16), (61, 17), (80, 24), (133, 41), (300, 90)] {
            assert!(
                driver.resize(width, height).keys(" M→↓ v").has_cursor_in_grid(),
                "{}",
                driver.screen()
            );
            driver.keys("vM⇥w→").shows("? help");
            driver.keys("\x1bC⇤g").shows("Catch the rat");
        }
    }
}

#[test]
fn the_form_sets_up_any_board() {
    let mut driver = Driver::new(8, 2, "");
    driver.keys("nring:7\t4\tyes\t-2,2\n").shows("steps -2,2");
    driver.keys("ntree:3\n").shows("Steps are for lines and rings");
    driver.keys("\x1bngrid:4x4\tfewest\tno\t \n").shows("4×4 grid, 3 traps a day");
}

#[test]
fn a_graph_file_is_opened_from_the_form_and_kept_when_the_traps_change() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("triangle.csv");
    std::fs::write(&path, "from,to\na,b\nb,c\nc,a\n").unwrap();
    let mut driver = Driver::new(8, 2, "");
    driver.keys("n↑").input(Input::Paste(path.to_string_lossy().into())).keys("\n");
    driver
        .shows("3 houses and 3 edges, 2 traps")
        .keys("n\t1\n")
        .shows("3 houses and 3 edges, 1 trap");
    driver.keys("n↑no-such-file\n").shows("Cannot read it");
}

#[test]
fn an_impossible_puzzle_leads_to_the_fewest_traps() {
    let mut driver = Driver::on("ring:5", 1, "");
    driver.lacks("No plan").keys("s").shows("No plan wins with 1 trap");
    driver.keys("f").shows("2 traps a day can win, and no fewer").keys("s").shows("Optimal!");
    driver.keys("uu").shows("1 trap a day");
}

#[test]
fn hints_alone_solve_a_grid() {
    let mut driver = Driver::on("grid:3x3", 2, "");
    for _ in 0..20 {
        if !driver.keys("iii").screen().contains("Caught") {
            driver.keys(" ");
        }
    }
    driver.shows("Caught in 10 days").shows("Optimal!");
}

#[test]
fn a_long_search_shows_its_bounds_and_can_be_cancelled_or_cut_short() {
    let mut driver = Driver::on("grid:20x20", 11, "");
    driver.app.handle(Input::Key(Key::Char('s')));
    driver.until("to 160 days").keys("\x1b").lacks("Looking").has_plan("");
    driver.app.handle(Input::Key(Key::Char('s')));
    driver.until("to 160 days").keys("s").shows("Caught in 160 days").lacks("Optimal");
    driver.shows("No shorter plan was found");
}

#[test]
fn each_family_has_its_chart() {
    let mut driver = Driver::on("grid:4x4", 3, "");
    driver.keys("bs").until("4×4: 12 days").keys("↓").until("5×5: 30 days");
    driver.keys("↓").until("6×6: no plan wins").keys("\n").shows("6×6 grid, 3 traps");
    Driver::on("graph:a b/b c/c a", 2, "")
        .keys("bs")
        .until("2 traps: 2 days")
        .keys("↑")
        .until("no plan");
}
