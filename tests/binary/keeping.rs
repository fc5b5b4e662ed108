//! Work outlasts the process, however that ends, and can be handed on.

use std::fs;

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::Pty;

const PASTE_PLAN: &str = "\x1b[200~2,4/5,7\x1b[201~";

#[test]
fn every_tab_is_back_after_kill_9() {
    let home = Home::new();
    let mut first = home.explore("");
    first.send(PASTE_PLAN).wait_for("4 houses are left").send("2  e").wait_for("Minute 2");
    home.wait_until_saved("rat/history", "entered a plan");
    home.wait_until_saved("pancakes/history", "ate for 1 minute");
    home.wait_until_saved("explorer.toml", "pancakes");
    first.signal(Signal::KILL).exit_code();

    home.explore("").wait_for("Minute 2").send("1").wait_for("4 houses are left");
}

#[test]
fn a_scan_that_was_killed_is_back_paused_with_its_records_and_goes_on() {
    let home = Home::new();
    let mut first = home.explore("elves 1e15 --threads 1 --flat-out");
    home.wait_until_saved("elves/history", "searched");
    home.wait_until_saved("explorer.toml", "elves");
    first.signal(Signal::KILL).exit_code();
    let saved = home.wait_until_saved("elves/history", "searched");
    let searched =
        saved.split("\"searched\":").nth(1).and_then(|rest| rest.split(',').next()).unwrap();

    let mut second = home.explore("");
    second.wait_for("Paused").wait_for("Best so far");
    second.send("y").wait_for(&format!("--searched {searched}")).send("\r");
    second.send(" ").wait_for("Searching");
}

#[test]
fn the_last_edit_survives_a_quit_or_a_hang_up_that_follows_at_once() {
    for hangs_up in [false, true] {
        let home = Home::new();
        let mut first = home.explore("");
        first.send(" ").send(PASTE_PLAN).wait_for("4 houses are left");
        if hangs_up { first.signal(Signal::HUP) } else { first.send("q") }.exit_code();
        home.explore("").wait_for("4 houses are left");
    }
}

#[test]
fn work_that_a_command_displaced_is_one_undo_away_even_in_a_later_run() {
    let home = Home::new();
    home.explore("rat --plan 2,4/5,7").send("q").exit_code();
    home.explore("rat 17").wait_for("17 houses").wait_for("Press u").send("q").exit_code();
    home.explore("").wait_for("17 houses").send("u").wait_for("4 houses are left");
}

#[test]
fn a_damaged_file_and_a_newer_one_are_kept_aside_and_the_user_is_told() {
    let home = Home::new();
    let (damaged, newer) = ("format = 1\n[rat\n", "format = 99\n[moon]\n");
    home.plant("rat.toml", damaged);
    home.plant("gallery.toml", newer);
    let mut pty = home.explore("");
    pty.wait_for("is damaged").wait_for("from a newer ratgrid");
    assert_eq!(pty.send("s").wait_for("Caught in 4 days").send("q").exit_code(), 0);

    assert_eq!(fs::read_to_string(home.state("rat.damaged-1.toml")).unwrap(), damaged);
    assert_eq!(fs::read_to_string(home.state("gallery.newer-1.toml")).unwrap(), newer);
    assert!(!home.explore("").wait_for("Caught in 4 days").has_written("kept aside"));
}

#[test]
fn two_copies_at_once_keep_each_others_results_and_work() {
    let home = Home::new();
    let (mut one, mut other) = (home.explore(""), home.explore(""));
    one.send("0\rs").wait_for("Caught in 2 days");
    // The cursor starts past the first puzzle if that result is on the disk by now.
    other.send("0\x1b[Hj\rs").wait_for("Caught in 6 days");
    assert_eq!(one.send("q").exit_code() + other.send("q").exit_code(), 0);

    let mut third = home.explore("");
    third.send("0").wait_for("2 of 25 done").send("\x1b[H\r").wait_for("Caught in 2 days");
    third.send("0\x1b[Hj\r").wait_for("Caught in 6 days");
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_explorer_goes_on() {
    let home = Home::new();
    // A file in a folder's place stops even a user who may write anywhere.
    home.plant("rat", "");
    let mut pty = home.explore("");
    pty.send(" ").wait_for("Work is not being saved").send("s").wait_for("Caught in 4 days");
    assert_eq!(pty.send("q").exit_code(), 0);
    assert!(pty.screen().contents().contains("ratgrid: Work is not being saved: cannot write"));
}

#[test]
fn looking_without_touching_writes_nothing() {
    let home = Home::new();
    home.explore("").send("jk?").wait_for("rules and keys").send("q").exit_code();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_saved_file_opens_for_another_user() {
    let (teacher, pupil) = (Home::new(), Home::new());
    teacher.explore("rat ring:7 --plan 1,3").send("S\r\x03").exit_code();
    fs::copy(teacher.path().join("rat.toml"), pupil.path().join("homework.toml")).unwrap();
    let mut pty = pupil.explore("open homework.toml");
    pty.send("y").wait_for("ratgrid rat ring:7 --traps 2 --plan '1,3'");
}

#[test]
fn a_mistake_in_a_file_names_its_line() {
    let script = r#"printf '[rat]\nboard = 8\ntraps = 0\n' | "$RATGRID" open -"#;
    assert_eq!(Pty::run(script).wait_for("standard input, line 3: '0' is not").exit_code(), 2);
}

#[test]
fn a_copied_command_is_sent_to_the_terminals_clipboard() {
    let mut pty = Home::new().explore("pancakes 4");
    pty.send("y").wait_for("ratgrid pancakes 4");
    // "ratgrid pancakes 4" in Base64.
    assert!(pty.has_written("\x1b]52;c;cmF0Z3JpZCBwYW5jYWtlcyA0"));
}
