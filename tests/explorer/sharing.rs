//! Saving to a file, opening one, and copying.

use std::fs;
use std::path::Path;

use ratgrid::tui::{Input, Key, RenderOptions};
use tempfile::tempdir;

use crate::driver::Driver;

fn answer<'a>(driver: &'a mut Driver, key: Key, path: &Path) -> &'a mut Driver {
    driver.input(Input::Key(key)).input(Input::Paste(path.display().to_string())).keys("\n")
}

fn save<'a>(driver: &'a mut Driver, path: &Path) -> &'a mut Driver {
    answer(driver, Key::Ctrl('s'), path)
}

fn open<'a>(driver: &'a mut Driver, path: &Path) -> &'a mut Driver {
    answer(driver, Key::Ctrl('o'), path)
}

#[test]
fn a_file_opens_on_its_own_tab_and_can_be_undone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("breakfast.toml");
    save(Driver::breakfast("11 4").keys("  e"), &path).shows("Saved as");
    let mut driver = Driver::new(8, 2, "");
    open(&mut driver, &path).shows("Breakfast: 11 4").shows("Minute 2");
    driver.keys("u").shows("Breakfast: 9 3 1");
}

#[test]
fn a_file_is_replaced_only_after_a_yes() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("notes.toml");
    fs::write(&path, "precious").unwrap();
    let mut driver = Driver::new(8, 2, "2,4");
    save(&mut driver, &path).shows("Replace the file?").keys("\n n").shows("Save to a file");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    driver.keys("\n").keys("y").shows("Saved as");
    assert!(fs::read_to_string(&path).unwrap().contains("plan = \"2,4\""));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_bad_path_or_file_leaves_the_form_open_and_the_work_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("typo.toml");
    fs::write(&path, "[rat]\nboard = 8\n\"\\u001b[2J\" = 1\n").unwrap();
    let mut driver = Driver::new(8, 2, "2,4");
    assert!(!open(&mut driver, &path).shows("Line 3").screen().contains('\x1b'));
    open(driver.keys("\x1b"), &path.join("none")).shows("Cannot read it");
    save(driver.keys("\x1b"), &path.join("none")).shows("Cannot save it");
    save(driver.keys("\x1b"), folder.path()).shows("not a plain file");
    driver.keys("\x1b").has_plan("2,4");
}

#[test]
fn a_search_whose_target_was_lowered_in_its_file_has_the_true_answer() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("elves.toml");
    fs::write(&path, "[elves]\ntarget = 1000\nsearched = 5000000").unwrap();
    open(&mut Driver::new(8, 2, ""), &path).until("Found it!").shows("The lowest house 48");
}

#[test]
fn each_tab_has_its_command() {
    let mut driver = Driver::new(8, 2, "-/2,4");
    assert_eq!(driver.copied('y'), "ratgrid rat 8 --traps 2 '--plan=-/2,4'");
    assert_eq!(
        driver.keys("\x1b2  e").copied('y'),
        "ratgrid pancakes 9 3 1 --moves 'move 4 from 1 to 4, eat 1'"
    );
    assert_eq!(
        driver.keys("\x1b3t→→→").copied('y'),
        "ratgrid elves 34000000 --part 2 --searched 3"
    );
}

#[test]
fn each_tab_and_replay_has_its_plain_text() {
    let texts = ["", "r", "2  E", "2rr", "3n150\n→→→→→→→→"]
        .map(|keys| Driver::new(8, 2, "2,4/5,7").keys(keys).copied('Y'));
    insta::assert_snapshot!(texts.join("\n----\n"));
}

#[test]
fn under_ascii_the_copied_grid_is_ascii_too() {
    let options = RenderOptions { ascii: true, ..RenderOptions::default() };
    assert!(Driver::with_options(8, 2, "2,4", options).copied('Y').is_ascii());
}

#[test]
fn work_too_long_to_copy_is_refused_and_not_cut_short() {
    let mut driver = Driver::breakfast(&"123456 ".repeat(20_000));
    assert_eq!(driver.request(Key::Char('y')), None);
    driver.shows("too long to copy");
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_private_file_private_and_writes_through_a_dangling_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [private, link, target] =
        ["private", "link", "target"].map(|name| folder.path().join(name));
    fs::write(&private, "").unwrap();
    fs::set_permissions(&private, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&target, &link).unwrap();
    let mut driver = Driver::new(8, 2, "2,4");
    save(&mut driver, &private).keys("y").shows("Saved as");
    assert_eq!(fs::metadata(&private).unwrap().permissions().mode() & 0o777, 0o600);
    save(&mut driver, &link).shows("Saved as");
    assert!(link.is_symlink() && fs::read_to_string(target).unwrap().contains("2,4"));
}
