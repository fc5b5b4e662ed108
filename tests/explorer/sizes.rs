//! Any terminal size, and any input at all.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::{Position, Size};
use ratgrid::tui::{Direction, Input, Key};

use crate::driver::{Driver, SCREENS};
use crate::seeded::seeded;

#[test]
fn every_screen_draws_at_every_size_or_says_what_it_needs() {
    let widths = [0, 1, 2, 19, 59, 60, 61, 62, 63, 75, 76, 79, 80, 97, 119, 133, 160, 200];
    let heights = [0, 1, 2, 15, 16, 17, 18, 21, 22, 23, 24, 29, 33, 41, 50];
    for &(name, plan, keys) in SCREENS {
        let mut driver = Driver::new(8, 2, plan);
        driver.keys(keys);
        for (width, height) in
            widths.into_iter().flat_map(|width| heights.map(|height| (width, height)))
        {
            let screen = driver.resize(width, height).screen();
            let expected = if width >= 60 && height >= 16 { "2 Pancakes" } else { "needs 60×16" };
            assert!(width < 19 || height < 2 || screen.contains(expected), "{name}:\n{screen}");
        }
    }
}

#[test]
fn the_cursor_stays_in_view_on_any_street() {
    for houses in [1, 2, 9, 12, 13, 99, 100, 1_000, 10_000] {
        let mut driver = Driver::new(houses, 2, "");
        // An edit brings the grid back in place of the picture.
        driver.keys("sG⇥cu");
        for (width, height) in [(60, 16), (61, 17), (80, 24), (133, 41), (700, 90)] {
            let screen = driver.resize(width, height).screen();
            let has_last_house = |row: &str| {
                row.split('│').next().is_some_and(|row| {
                    row.split_whitespace().any(|word| word == houses.to_string())
                })
            };
            let heading =
                screen.lines().skip(2).take_while(|row| !row.contains(['●', '○', '·', '✕']));
            assert!(
                driver.has_cursor_in_grid() && heading.into_iter().any(has_last_house),
                "{screen}"
            );
        }
    }
}

#[test]
fn keys_change_nothing_while_the_terminal_is_too_small() {
    Driver::new(8, 2, "1").resize(40, 10).keys("s d").resize(80, 24).has_plan("1");
}

const BOARDS: &[&str] =
    &["8", "ring:7", "grid:3x4", "kings:3x3", "cube:3", "tree:3", "graph:1 2/2 -> 3/3 4/4 -> 1/5"];

fn inputs() -> impl Strategy<Value = Input> {
    let directions =
        || select(vec![Direction::Left, Direction::Up, Direction::Down, Direction::Right]);
    let named = vec![
        Key::Enter,
        Key::Esc,
        Key::Tab,
        Key::Home,
        Key::End,
        Key::PageUp,
        Key::PageDown,
        Key::Backspace,
        Key::Delete,
        Key::BackTab,
    ];
    prop_oneof![
        6 => select("  uUirRnswvbpmModcCHLgGa+-?01239/,eEfxt[]yY!zWWAABBI".chars().collect::<Vec<_>>()).prop_map(|c| Input::Key(Key::Char(c))),
        3 => directions().prop_map(|direction| Input::Key(Key::Arrow(direction))),
        3 => select(named).prop_map(Input::Key),
        2 => (0..130u16, 0..45u16).prop_map(|(x, y)| Input::Click(Position::new(x, y))),
        1 => directions().prop_map(Input::Wheel),
        1 => (55..210u16, 14..55u16).prop_map(|(width, height)| Input::Resize(Size::new(width, height))),
        1 => "[1-4,/\n界\u{1b}-]{0,6}".prop_map(Input::Paste),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn after_any_input_undoing_everything_restores_the_start(
        (width, height) in (60..140u16, 16..48u16),
        board in select(BOARDS),
        tab in "[1123]",
        inputs in vec(inputs(), 80),
    ) {
        let mut driver = Driver::on(board, 2, "2,4/5");
        driver.resize(width, height).keys(&tab);
        for input in &inputs {
            // A deleted puzzle is gone for good.
 if driver.app.keys().iter().any(|row| row.about == "yes, do it") { driver.keys("n"); }
prop_assert!(!driver.input(input.clone()).screen().contains('\x1b'));
        }
        while driver.app.take_request().is_some() {}
let undo = "\x1b".repeat(3) + &"u".repeat(inputs.len());
        driver.resize(80, 24).keys("\x1b\x1b2").keys(&undo).shows("Breakfast: 9 3 1 ").shows("Minute 0");
        driver.keys("3").keys(&undo).shows("Target 34,000,000, part 1");
        driver.keys("1").keys(&undo);
        prop_assert_eq!(driver.copied('y'), Driver::on(board, 2, "2,4/5").copied('y'));
    }
}
