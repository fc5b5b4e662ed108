//! What each screen looks like. Snapshots hold text only, so styles are asserted apart.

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
fn a_large_terminal_gets_larger_tiles_and_a_chart() {
    insta::assert_snapshot!(Driver::new(8, 2, "2,4/5,7/2").resize(160, 44).screen());
}

#[test]
fn a_long_street_scrolls_under_fixed_headers() {
    insta::assert_snapshot!(Driver::new(1000, 2, "").keys("szzG⇥").screen());
}

pub fn for_every_screen(options: RenderOptions, check: impl Fn(&Driver)) {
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
