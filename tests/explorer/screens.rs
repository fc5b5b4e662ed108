//! What each screen looks like. Snapshots hold text only, so styles are asserted apart.

use ratatui::style::{Color, Modifier};
use ratgrid::tui::RenderOptions;

use crate::driver::{Driver, SCREENS};

const SIZES: [(u16, u16); 4] = [(60, 16), (80, 24), (120, 36), (200, 50)];

#[test]
fn every_screen_at_80_by_24() {
    for &(name, plan, keys) in SCREENS {
        insta::assert_snapshot!(name, Driver::new(8, 2, plan).keys(keys).rest().screen());
    }
}

#[test]
fn the_smallest_terminal_shows_the_whole_default_street() {
    insta::assert_snapshot!(Driver::new(8, 2, "2,4/5,7/2").resize(60, 16).screen());
}

#[test]
fn a_large_terminal_gets_tiles_and_charts() {
    insta::assert_snapshot!(Driver::new(8, 2, "2,4/5,7/2").resize(160, 44).screen());
}

#[test]
fn a_long_street_scrolls_under_fixed_headers() {
    insta::assert_snapshot!(Driver::new(1000, 2, "").keys("sG⇥").screen());
}

fn for_every_screen(options: RenderOptions, check: impl Fn(&Driver)) {
    for (&(_, plan, keys), (width, height)) in
        SCREENS.iter().flat_map(|screen| SIZES.map(|size| (screen, size)))
    {
        check(Driver::with_options(8, 2, plan, options).resize(width, height).keys(keys));
    }
}

#[test]
fn ascii_mode_draws_nothing_else() {
    let options = RenderOptions { ascii: true, ..RenderOptions::default() };
    for_every_screen(options, |driver| assert!(driver.screen().is_ascii(), "{}", driver.screen()));
    assert!(Driver::with_options(99, 2, "", options).keys("sv⇥").screen().is_ascii());
    assert!(Driver::with_options(8, 2, "", options).resize(30, 9).screen().is_ascii());
}

#[test]
fn no_colour_mode_sets_no_colour() {
    for_every_screen(RenderOptions { no_colour: true, ..RenderOptions::default() }, |driver| {
        assert!(
            driver
                .buffer()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    });
}

#[test]
fn only_colours_that_show_on_dark_and_on_white_are_used() {
    use Color::{DarkGray, Green, LightBlue, LightRed, Magenta, Reset};
    for_every_screen(RenderOptions::default(), |driver| {
        for cell in driver.buffer().content {
            let is_pancake = cell.fg == Color::Yellow && "▗▄▖█".contains(cell.symbol());
            assert!(
                is_pancake
                    || matches!(cell.fg, Reset | DarkGray | Green | LightBlue | LightRed | Magenta),
                "{cell:?}"
            );
            assert!(cell.bg == Reset && !cell.modifier.contains(Modifier::DIM), "{cell:?}");
        }
    });
}

#[test]
fn the_verdict_is_red_until_the_plan_wins() {
    let mut driver = Driver::new(8, 2, "2,4");
    assert_eq!(driver.buffer()[driver.find("The rat can escape")].fg, Color::LightRed);
    driver.keys("s");
    assert_eq!(driver.buffer()[driver.find("Caught in 4 days")].fg, Color::Green);
}
