//! The layered graph, the reasons beside it, and the forms that the grid takes.

use crate::driver::{Driver, PARITY_PLAN};

fn has_edges(driver: &Driver) -> bool {
    driver.screen().contains(|c| ('\u{2801}'..='\u{28ff}').contains(&c))
}

#[test]
fn the_first_screen_has_the_rules_and_a_next_step_and_no_verdict() {
    let mut driver = Driver::new(8, 2, "");
    driver.shows("must move next door").shows("↓ for tomorrow").lacks("can escape").lacks("doomed");
    driver
        .keys(" ")
        .shows("The rat can escape")
        .shows("✕ trap")
        .lacks("Random rat")
        .lacks("routes");
    driver.keys("v").shows("Random rat caught 12.5%").shows("routes");
}

#[test]
fn the_cursors_cell_has_its_reason() {
    let mut driver = Driver::new(8, 2, "2,4/5,7");
    driver.keys("↓").shows("House 1 is clear: its only neighbour, house 2, was trapped.");
    driver.keys("→").shows("It gets to house 2 from house 1 or 3.");
    driver.keys("→").shows("houses 2 and 4 were trapped");
    driver.keys("↓→ ").shows("house 5 was trapped, and house 3 was empty. So this trap is wasted.");
    Driver::on("graph:a -> b", 1, "b").keys("↓").shows("a is clear: no move leads there");
}

#[test]
fn the_grid_takes_the_richest_form_that_fits() {
    assert!(has_edges(&Driver::new(8, 2, PARITY_PLAN)));
    assert!(has_edges(Driver::new(8, 2, "").resize(60, 16)));
    assert!(!has_edges(&Driver::new(8, 2, &"1/".repeat(12))));
    for houses in [12, 17] {
        Driver::new(houses, 1, "1").shows(&format!(" {houses}")).shows("left").lacks("more →");
    }
    for houses in [48, 10_000] {
        let mut driver = Driver::new(houses, 2, "");
        driver.shows("more →").keys("s").shows("only if it began").shows("▒").shows("░");
        driver.keys("d").shows("more →");
    }
}

#[test]
fn z_goes_round_every_form_on_any_board() {
    for board in ["8", "ring:7"] {
        let mut driver = Driver::on(board, 2, "2,4/5,7");
        let screens = [(); 4].map(|()| driver.keys("z").screen());
        assert!(screens[0] == screens[3] && screens[0] != screens[1] && screens[1] != screens[2]);
    }
}

#[test]
fn no_day_is_drawn_after_the_catch() {
    Driver::new(8, 2, PARITY_PLAN)
        .keys("z")
        .shows("Day 4")
        .lacks("Day 5")
        .keys("G↓")
        .shows("Day 5");
}

#[test]
fn a_click_on_the_picture_moves_the_cursor_and_sets_no_trap() {
    let mut driver = Driver::new(48, 2, "");
    driver.keys("s").click("░░░░░░░░").lacks("Day 1,").shows("Optimal!");
}
