//! Folders as each version of the format has them. Every later release must open these: add to
//! them, and never edit them.

use std::path::Path;

use tempfile::TempDir;

use crate::driver::Driver;
use crate::folder::{copy_of, files};

fn fixture(format: u8) -> TempDir {
    copy_of(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/store/fixtures/{format}/folder")),
    )
}

fn assert_format_1_is_whole(driver: &mut Driver) {
    driver.lacks("kept aside").shows("Paused, flat out").shows("Elapsed 9.2 s");
    assert_eq!(driver.work(), "elves 5000000000000 --part 1 --searched 4000000000");
    assert_eq!(driver.keys("2").shows("[2]").work(), "pancakes 9 9 --moves 'eat 1'");
    assert_eq!(driver.keys("1").work(), "rat grid:3x3 --traps 2 --plan '2,4'");
    driver
        .keys("0⇤↓↓")
        .shows("Eight houses 4 days 4 days yes")
        .keys("⇤→→→")
        .shows("One trap, one ring no win no win no")
        .keys("1");
    assert_eq!(driver.keys("u").work(), "rat 5 --traps 1 --plan 2/3");
    assert_eq!(driver.keys("u").work(), "rat 8 --traps 2 --plan 1");
    driver.keys("u").shows("Nothing to undo").keys("UU9").shows("5 puzzles").keys("3");
}

#[test]
fn a_folder_of_format_1_opens_whole_and_is_whole_after_its_migration() {
    let folder = fixture(1);
    Driver::reopened(folder.path()).keys("1").shows("Day 2, house 5").keys("3");
    assert_format_1_is_whole(&mut Driver::reopened(folder.path()));
    let tab_files = ["rat.toml", "pancakes.toml", "elves.toml"].map(Path::new);
    assert!(!files(folder.path()).iter().any(|file| tab_files.contains(&file.as_path())));
    assert_format_1_is_whole(&mut Driver::reopened(folder.path()));
}

#[test]
fn a_folder_of_format_2_opens_whole() {
    let folder = fixture(2);
    let mut driver = Driver::reopened(folder.path());
    driver.lacks("kept aside").shows("Paused, flat out").shows("Elapsed 9.2 s");
    assert_eq!(driver.work(), "elves 5000000000000 --part 1 --searched 4000000000");
    assert_eq!(driver.keys("2").work(), "pancakes 9 9 --moves 'eat 1, move 4 from 2 to 3'");
    assert_eq!(driver.keys("U").work(), "pancakes 9 9 --moves 'eat 1, move 4 from 2 to 3, eat 1'");
    assert_eq!(
        driver.keys("1").work(),
        "rat 'graph:hall den/den -> attic' --traps 2 --stay --plan den"
    );
    assert_eq!(driver.keys("uu").work(), "rat grid:3x3 --traps 2 --plan 5");
    assert_eq!(driver.keys("u").work(), "rat grid:3x3 --traps 2 --plan '2,4'");
    driver
        .keys("0⇤↓↓")
        .shows("Eight houses 4 days 4 days yes")
        .keys("9")
        .shows("6 puzzles")
        .shows("grid, 2 traps  2 versions");
}

#[test]
fn a_folder_of_format_3_opens_whole() {
    let folder = fixture(3);
    let mut driver = Driver::reopened(folder.path());
    assert_eq!(
        driver.lacks("kept aside").work(),
        r#"rat 'graph:(0, 0) "B&B/2"' --traps 2 --plan '"B&B/2"'"#
    );
    assert_eq!(driver.keys("uu").work(), "rat 5 --traps 2 --steps '+1,+2' --plan 3");
}

#[test]
fn a_folder_of_format_4_opens_whole() {
    let folder = fixture(4);
    let mut driver = Driver::reopened(folder.path());
    driver.lacks("kept aside").shows("2 of 2 found");
    assert_eq!(driver.work(), "rat 5 --traps 1 --start even --plan 4/3/2");
    assert_eq!(driver.keys("u").work(), "rat 5 --traps 1 --start even --plan 2/3/4");
}
