//! The folder of saved work: its shelf, two copies at once, and trouble.

use std::fs;
use std::path::Path;

use ratgrid::store::gallery::{Score, entries};
use ratgrid::store::{Folder, Keeper, Kind, Trouble, Work};
use tempfile::tempdir;

use crate::work;

fn keeper(folder: &Path) -> Keeper {
    Keeper::load(Some(Folder::at(folder))).expect("a keeper")
}

fn troubles_once_saved(keeper: &mut Keeper) -> Vec<Trouble> {
    keeper.flusher().flush();
    keeper.troubles()
}

#[test]
fn an_edit_replaces_the_work_and_another_puzzle_shelves_it() {
    let folder = tempdir().unwrap();
    let mut first = keeper(folder.path());
    for arguments in ["rat --plan 1", "rat --plan 1/2", "rat 5"] {
        first.follow(work(arguments));
    }
    drop(first);
    let second = keeper(folder.path());
    assert_eq!(second.present(Kind::Rat), Some(&work("rat 5")));
    assert_eq!(second.shelf(Kind::Rat), [work("rat --plan 1/2")]);
}

#[test]
fn neither_many_short_tries_nor_many_untouched_puzzles_crowd_out_a_long_search() {
    let (mut keeper, long) = (Keeper::default(), work("elves 1e12 --searched 9e9"));
    keeper.open(long.clone());
    for count in 1..100 {
        keeper.open(work(&format!("elves 1e12 --searched {count}")));
        keeper.open(work(&format!("elves {count}")));
    }
    assert!(keeper.shelf(Kind::Elves).contains(&long));
    assert_eq!(keeper.shelf(Kind::Elves).len(), 40);
}

#[test]
fn very_long_work_is_stored_only_while_it_is_the_latest_on_the_shelf() {
    let folder = tempdir().unwrap();
    let file = format!("[pancakes]\nmoves = 'eat'\nstacks = '{}'", "123456789 ".repeat(110_000));
    let long = Work::from_file(&file).unwrap();
    for work in [work("pancakes 7 --moves eat"), long.clone(), work("pancakes 8")] {
        keeper(folder.path()).open(work);
    }
    assert!(keeper(folder.path()).shelf(Kind::Pancakes).last() == Some(&long));
    keeper(folder.path()).open(work("pancakes 9"));
    let rest = [work("pancakes 7 --moves eat"), work("pancakes 8")];
    assert!(keeper(folder.path()).shelf(Kind::Pancakes) == rest);
}

#[test]
fn copies_that_write_at_once_lose_no_result_and_no_work() {
    let folder = tempdir().unwrap();
    let mut copies: Vec<_> = entries().iter().take(8).map(|_| keeper(folder.path())).collect();
    let plan = |houses| work(&format!("rat {} --plan 1", houses + 1));
    for (index, copy) in copies.iter_mut().enumerate() {
        copy.note_score(&entries()[index], Score::Won(20));
        copy.note_score(&entries()[9], Score::Won(30 + index as u128));
        copy.follow(plan(index));
    }
    drop(copies);
    let mut last = keeper(folder.path());
    assert!(last.troubles().is_empty());
    assert_eq!(last.results().on(&entries()[9]).alone, Some(Score::Won(30)));
    for (index, entry) in entries().iter().enumerate().take(8) {
        assert_eq!(last.results().on(entry).alone, Some(Score::Won(20)));
        assert_eq!(last.latest_on(&plan(index)), Some(&plan(index)));
    }
}

#[test]
fn results_on_puzzles_of_a_later_gallery_are_kept() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("gallery.toml");
    fs::write(&path, "format = 1\n[results.yet-to-come]\nalone = 3\n").unwrap();
    keeper(folder.path()).note_score(&entries()[0], Score::Won(2));
    assert!(fs::read_to_string(path).unwrap().contains("[results.yet-to-come]\nalone = 3"));
}

#[test]
fn no_damaged_file_takes_the_place_of_an_earlier_one() {
    let folder = tempdir().unwrap();
    let damage: [&[u8]; 4] =
        [b"", b"\xff\x00\x01", b"format = 1\n[rat]\nboard", b"format = 1\n[elves]\ntarget = 1"];
    for bytes in damage {
        fs::write(folder.path().join("rat.toml"), bytes).unwrap();
        assert!(matches!(keeper(folder.path()).troubles()[..], [Trouble::SetAside { .. }]));
    }
    for (number, bytes) in (1..).zip(damage) {
        assert_eq!(
            fs::read(folder.path().join(format!("rat.damaged-{number}.toml"))).unwrap(),
            bytes
        );
    }
}

#[test]
fn a_file_that_a_newer_copy_writes_meanwhile_is_not_overwritten() {
    let folder = tempdir().unwrap();
    let mut older = keeper(folder.path());
    fs::write(folder.path().join("rat.toml"), "format = 2").unwrap();
    older.follow(work("rat 5"));
    assert!(matches!(troubles_once_saved(&mut older)[..], [Trouble::SetAside { .. }]));
    assert_eq!(fs::read_to_string(folder.path().join("rat.newer-1.toml")).unwrap(), "format = 2");
}

#[test]
fn a_disk_that_refuses_is_reported_once_and_gets_everything_when_it_recovers() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("lock");
    fs::create_dir(&obstacle).unwrap();
    let mut first = keeper(folder.path());
    first.follow(work("rat --plan 1"));
    assert!(matches!(troubles_once_saved(&mut first)[..], [Trouble::Unusable { .. }]));
    first.follow(work("rat 5"));
    assert!(troubles_once_saved(&mut first).is_empty());

    fs::remove_dir(obstacle).unwrap();
    drop(first);
    assert_eq!(keeper(folder.path()).shelf(Kind::Rat), [work("rat --plan 1")]);
}
