//! The folder of saved work: several copies at once, damaged files, and a disk that refuses.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;

use crate::driver::Driver;

/// Every file under a folder, by its path from there.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let inside = |entry: fs::DirEntry| {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files(&entry.path()).iter().map(|it| name.join(it)).collect()
        } else {
            vec![name]
        }
    };
    fs::read_dir(folder).into_iter().flatten().flatten().flat_map(inside).collect()
}

pub fn copy_of(folder: &Path) -> tempfile::TempDir {
    let copy = tempdir().expect("a temporary folder");
    for file in files(folder) {
        let path = copy.path().join(&file);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a folder");
        fs::copy(folder.join(file), path).expect("a copy");
    }
    copy
}

#[test]
fn copies_that_are_open_together_lose_no_result_and_no_work() {
    let folder = tempdir().unwrap();
    let mut copies: Vec<_> = (0..3).map(|_| Driver::reopened(folder.path())).collect();
    for (index, copy) in copies.iter_mut().enumerate() {
        copy.keys("0⇤").keys(&"↓".repeat(index)).keys("\n");
    }
    // None of them has seen another's result.
    while let Some(mut copy) = copies.pop() {
        copy.keys("s");
    }

    let mut last = Driver::reopened(folder.path());
    last.lacks("kept aside").keys("0").shows("3 of 25 done");
    for (index, days) in ["2 days", "6 days", "4 days"].into_iter().enumerate() {
        last.keys("⇤")
            .keys(&"↓".repeat(index))
            .keys("\n")
            .shows(&format!("Caught in {days}"))
            .keys("0");
    }
}

#[test]
fn a_window_that_reopened_old_work_keeps_the_undo_steps_on_the_way_there() {
    let folder = tempdir().unwrap();
    Driver::opened_in(folder.path(), "rat 5 --plan 1");
    let [mut one, mut other] = [(); 2].map(|()| Driver::reopened(folder.path()));
    one.keys("n7\n 9↓\n").shows("5 houses");
    drop(one);
    other.keys("→ ");
    drop(other);
    let mut last = Driver::reopened(folder.path());
    let reached: Vec<_> = (0..6).map(|_| last.keys("u").work()).collect();
    assert!(reached.contains(&"rat 7 --traps 2 --plan 1".to_owned()), "{reached:?}");
}

#[test]
fn a_file_that_cannot_be_written_does_not_make_other_files_pile_up() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("explorer.toml")).unwrap();
    for _ in 0..3 {
        Driver::reopened(folder.path()).keys("↓ ");
    }
    assert_eq!(files(&folder.path().join("rat/history")).len(), 1);
}

#[test]
fn a_run_of_edits_leaves_one_version_and_one_history() {
    let folder = tempdir().unwrap();
    for _ in 0..3 {
        Driver::reopened(folder.path()).keys("↓ ↓ ↓ ");
    }
    let mut files = files(&folder.path().join("rat"));
    files.retain(|path| !path.ends_with("puzzle.json"));
    assert_eq!(files.len(), 2, "{files:?}");
}

#[test]
fn results_on_puzzles_of_a_later_gallery_are_kept() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("gallery.toml"), "format = 1\n[results.yet-to-come]\nalone = 3\n")
        .unwrap();
    Driver::reopened(folder.path()).keys("s");
    let [results] = &files(&folder.path().join("gallery"))[..] else { panic!("not one file") };
    let results = fs::read_to_string(folder.path().join("gallery").join(results)).unwrap();
    assert!(
        results.contains("[results.yet-to-come]\nalone = 3") && results.contains("eight-houses")
    );
}

#[test]
fn no_damaged_file_takes_the_place_of_an_earlier_one() {
    let folder = tempdir().unwrap();
    let damage: [&[u8]; 4] =
        [b"", b"\xff\x00\x01", b"format = 1\n[rat]\nboard", b"format = 1\n[elves]\ntarget = 1"];
    for bytes in damage {
        fs::write(folder.path().join("rat.toml"), bytes).unwrap();
        Driver::reopened(folder.path()).until("A saved file is damaged");
    }
    for (number, bytes) in (1..).zip(damage) {
        assert_eq!(
            fs::read(folder.path().join(format!("rat.damaged-{number}.toml"))).unwrap(),
            bytes
        );
    }
}

#[test]
fn a_damaged_or_newer_history_is_kept_aside_and_its_work_is_still_in_the_list() {
    for (contents, label) in [("{\"format\":2}\n[", "damaged"), ("{\"format\":99}\n", "newer")] {
        let folder = tempdir().unwrap();
        Driver::opened_in(folder.path(), "rat 5 --plan 2/3");
        let histories = folder.path().join("rat/history");
        let history = histories.join(&files(&histories)[0]);
        fs::write(&history, contents).unwrap();
        let mut driver = Driver::reopened(folder.path());
        driver.until("kept aside").keys("\x1b9\n").has_plan("2/3");
        assert_eq!(
            fs::read_to_string(history.with_extension(format!("{label}-1.json"))).unwrap(),
            contents
        );
    }
}

#[test]
fn a_disk_that_refuses_is_reported_and_gets_everything_when_it_recovers() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("rat");
    fs::write(&obstacle, "").unwrap();
    let mut driver = Driver::reopened(folder.path());
    driver.keys(" ").until("Work is not being saved").keys("→").shows("not being saved");
    driver.keys("\x1b").lacks("Work is not").shows("Not being saved");
    fs::remove_file(obstacle).unwrap();
    assert!(driver.app.close().is_empty());
    Driver::reopened(folder.path()).has_plan("1");
}

#[test]
fn a_save_that_still_fails_at_the_end_is_reported_then() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("rat"), "").unwrap();
    let mut driver = Driver::reopened(folder.path());
    driver.keys(" ");
    let failures = driver.app.close();
    assert!(
        matches!(&failures[..], [only] if only.starts_with("Work is not being saved")),
        "{failures:?}"
    );
}
