//! The theme, on every screen and on every kind of terminal.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use ratgrid::store::Config;
use ratgrid::tui::{ColourDepth, Input, RenderOptions, Rgb};

use crate::driver::{Driver, SCREENS};
use crate::screens::for_every_screen;

const DARK: Rgb = Rgb([0x1e, 0x1e, 0x2e]);
const WHITE: Rgb = Rgb([0xff; 3]);
/// With black, and the two backgrounds of Solarized.
const BACKGROUNDS: [Rgb; 5] =
    [DARK, WHITE, Rgb([0; 3]), Rgb([0x00, 0x2b, 0x36]), Rgb([0xfd, 0xf6, 0xe3])];

fn on(depth: ColourDepth, background: Option<Rgb>) -> RenderOptions {
    RenderOptions { depth, background, ..RenderOptions::default() }
}

fn rgb(colour: Color) -> Option<Rgb> {
    if let Color::Rgb(red, green, blue) = colour { Some(Rgb([red, green, blue])) } else { None }
}

#[test]
fn words_have_a_contrast_of_4_5_and_marks_on_a_tile_of_2_5() {
    for (background, &(name, plan, keys)) in
        BACKGROUNDS.into_iter().flat_map(|it| SCREENS.iter().map(move |screen| (it, screen)))
    {
        let mut driver = Driver::with_options(8, 2, plan, on(ColourDepth::Full, Some(background)));
        let buffer = driver.keys(keys).rest().buffer();
        // What lies behind a popup is meant to fade.
        let has_popup = driver
            .app
            .keys()
            .iter()
            .any(|row| ["put it away", "cancel", "yes, do it"].contains(&row.about));
        let panel = buffer
            .content
            .iter()
            .filter_map(|cell| rgb(cell.bg))
            .min_by(|a, b| a.contrast(background).total_cmp(&b.contrast(background)));
        for cell in buffer.content.iter().filter(|cell| !has_popup || cell.bg != Color::Reset) {
            let is_word = cell.symbol().chars().all(char::is_alphabetic);
            let is_mark = "●○◆◉✕⊘".contains(cell.symbol());
            let (Some(ink), fill) = (rgb(cell.fg), rgb(cell.bg)) else { continue };
            let least = if is_word && (fill.is_none() || fill == panel) {
                4.5
            } else if is_word || is_mark {
                2.5
            } else {
                1.0
            };
            assert!(
                ink.contrast(fill.unwrap_or(background)) >= least,
                "{name} on {background:?}: {cell:?}"
            );
        }
    }
}

#[test]
fn each_depth_keeps_to_its_own_colours() {
    use Color::{DarkGray, Green, Indexed, LightBlue, LightRed, Magenta, Reset, Yellow};
    let check = |options, is_allowed: fn(&Cell) -> bool| {
        for_every_screen(options, |driver| {
            let buffer = driver.buffer();
            assert_eq!(
                buffer.content.iter().find(|cell| !is_allowed(cell)),
                None,
                "{}",
                driver.screen()
            );
        });
    };
    check(on(ColourDepth::None, Some(DARK)), |cell| (cell.fg, cell.bg) == (Reset, Reset));
    check(on(ColourDepth::Indexed, Some(WHITE)), |cell| {
        matches!((cell.fg, cell.bg), (Reset | Indexed(16..), Reset | Indexed(16..)))
    });
    // With no word on its background, a terminal gets only colours that show on dark and on white.
    check(on(ColourDepth::Full, None), |cell| {
        let is_yellow_line = cell.fg == Yellow && !cell.symbol().chars().any(char::is_alphanumeric);
        let is_safe = is_yellow_line
            || matches!(cell.fg, Reset | DarkGray | Green | LightBlue | LightRed | Magenta);
        is_safe && cell.bg == Reset && !cell.modifier.contains(Modifier::DIM)
    });
}

#[test]
fn the_theme_follows_the_background_unless_the_user_names_one() {
    let verdict = |config: &str, background| {
        let mut driver = Driver::with_options(8, 2, "2,4/5,7/5,7/2,4", on(ColourDepth::Full, None));
        driver.app.configure(Config::read(config));
        driver.input(Input::Background(background));
        driver.buffer()[driver.find("Caught in 4 days")].fg
    };
    let (dark, light) = (Color::Rgb(0x86, 0xd9, 0xa0), Color::Rgb(0x1a, 0x7f, 0x4b));
    assert_eq!([verdict("", DARK), verdict("", WHITE)], [dark, light]);
    assert_eq!([verdict("theme = 'Dark'", WHITE), verdict("theme = 'light'", DARK)], [dark, light]);
    assert_eq!(verdict("theme = 'terminal'", DARK), Color::Green);
}

#[test]
fn a_named_theme_paints_over_a_background_of_the_other_kind() {
    let options = on(ColourDepth::Full, Some(DARK));
    let mut driver = Driver::with_options(8, 2, "", options);
    driver.app.configure(Config::read("theme = 'light'"));
    let cell = driver.buffer()[driver.find("It hides")].clone();
    assert!(
        rgb(cell.fg).zip(rgb(cell.bg)).is_some_and(|(ink, fill)| ink.contrast(fill) > 7.0),
        "{cell:?}"
    );
}
