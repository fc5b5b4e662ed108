//! The command that `y` shows is the one that it copies, however it is folded.

use std::process::Command;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ratgrid::tui::RenderOptions;
use unicode_width::UnicodeWidthStr;

use crate::driver::Driver;
use crate::seeded::seeded;

const NAMES: &[&str] =
    &["hall", "Bob's room", "it's", "界", "世界の家", "é·ü", "back door", "a", "-x", "'''", "1.5"];

/// The command's rows as a selection takes them, trailing blanks aside.
fn selected(driver: &Driver) -> String {
    let buffer = driver.buffer();
    let row = |y| {
        let mut row = String::new();
        while let Some(cell) = buffer.cell((row.width() as u16, y)) {
            row += cell.symbol();
        }
        row.trim_end().to_owned()
    };
    let rows = (0..buffer.area.height).map(row).skip_while(|row| !row.starts_with("ratgrid "));
    rows.take_while(|row| !row.is_empty()).collect::<Vec<_>>().join("\n")
}

fn words_to_a_shell(command: &str) -> String {
    let output = Command::new("sh").args(["-c", &format!("printf '<%s>' {command}")]).output();
    String::from_utf8(output.expect("a shell").stdout).expect("text")
}

#[track_caller]
fn assert_shown_as_copied(board: &str, width: u16, ascii: bool) {
    let mut driver =
        Driver::with_options(board, 2, "", RenderOptions { ascii, ..RenderOptions::default() });
    let copied = driver.resize(width, 30).copied('y');
    assert!(words_to_a_shell(&copied).starts_with("<ratgrid><rat><graph:"));
    assert_eq!(
        words_to_a_shell(&selected(&driver)),
        words_to_a_shell(&copied),
        "{}",
        driver.screen()
    );
}

#[test]
fn a_name_with_an_apostrophe_folds_into_the_same_puzzle() {
    let board =
        "graph:hall kitchen/Bob's room,attic/attic hall/kitchen pantry/pantry cellar/cellar shed";
    assert_shown_as_copied(board, 60, false);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_command_at_any_width_is_shown_as_it_is_copied(
        edges in vec((select(NAMES), select(&[",", " -> "][..]), select(NAMES)), 1..16),
        width in 60..100u16,
        ascii: bool,
    ) {
        let edges: Vec<_> = edges.iter().map(|(from, way, to)| format!("\"{from}\"{way}\"{to}\"")).collect();
        assert_shown_as_copied(&format!("graph:source,target/{}", edges.join("/")), width, ascii);
    }
}
