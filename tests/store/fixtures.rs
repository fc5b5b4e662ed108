//! Files as each version of the format has them. Every later release must open these: add to
//! them, and never edit them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratgrid::store::gallery::{Record, Score, entry_for};
use ratgrid::store::{Bookmark, ElvesWork, Folder, Keeper, Kind, Work};

use crate::work;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/fixtures").join(name)
}

fn search(arguments: &str, milliseconds: u64) -> Work {
    let Work::Elves(work) = work(arguments) else { panic!("{arguments} is no search") };
    Work::Elves(ElvesWork::new(work.puzzle, work.searched, Duration::from_millis(milliseconds)))
}

#[test]
fn puzzle_files_of_format_1_open() {
    for (name, expected) in [
        ("ring", work("rat ring:13 --traps 3 --stay --steps=-2,1 --plan 1,2/-/13")),
        (
            "graph",
            work("rat 'graph:hall kitchen/kitchen -> back door/attic' --plan 'hall,back door'"),
        ),
        ("pancakes", work("pancakes 9 3 1 --moves 'move 3 from 1 to 4, eat 2'")),
        ("elves", search("elves 1e30 --part 2 --searched 123456789", 12_500)),
    ] {
        let text = fs::read_to_string(fixture(&format!("1/puzzles/{name}.toml"))).unwrap();
        assert_eq!(Work::from_file(&text), Ok(expected), "{name}");
    }
}

#[test]
fn a_folder_of_format_1_opens() {
    let copy = tempfile::tempdir().unwrap();
    for file in fs::read_dir(fixture("1/folder")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    let mut keeper = Keeper::load(Some(Folder::at(copy.path()))).unwrap();
    assert!(keeper.troubles().is_empty());
    let Bookmark { tab, spot, plate, pace } = keeper.bookmark();
    assert_eq!((spot.day.number(), spot.house.number(), plate.0), (2, 5, 1));
    assert_eq!((tab, pace), (Kind::Elves, Some(u64::MAX)));
    assert_eq!(keeper.present(Kind::Rat), Some(&work("rat grid:3x3 --plan 2,4")));
    assert_eq!(keeper.shelf(Kind::Rat), [work("rat --plan 1"), work("rat 5 --traps 1 --plan 2/3")]);
    assert_eq!(keeper.present(Kind::Pancakes), Some(&work("pancakes 9 9 --moves eat")));
    assert_eq!(keeper.present(Kind::Elves), Some(&search("elves 5T --searched 4e9", 9_250)));

    let record = |arguments| keeper.results().on(entry_for(&work(arguments)).unwrap());
    let (seven, four) = (Some(Score::Won(7)), Some(Score::Won(4)));
    assert_eq!(record("rat 8"), Record { alone: seven, helped: four, had_help: true });
    assert_eq!(record("rat ring:5 --traps 1").alone, Some(Score::Impossible));
}
