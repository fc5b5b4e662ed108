//! Files as each version of the format has them. Every later release must open these: add to
//! them, and never edit them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratgrid::store::{Document, ElvesWork};

use crate::work;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/fixtures").join(name)
}

fn search(arguments: &str, milliseconds: u64) -> Document {
    let Document::Elves(work) = work(arguments) else { panic!("{arguments} is no search") };
    Document::Elves(ElvesWork::new(
        work.puzzle,
        work.searched(),
        Duration::from_millis(milliseconds),
    ))
}

#[test]
fn puzzle_files_of_every_format_open() {
    for (name, expected) in [
        ("ring", work("rat ring:13 --traps 3 --stay --steps=-2,1 --plan 1,2/-/13")),
        (
            "graph",
            work("rat 'graph:hall kitchen/kitchen -> back door/attic' --plan 'hall,back door'"),
        ),
        ("pancakes", work("pancakes 9 3 1 --moves 'move 3 from 1 to 4, eat 2'")),
        ("elves", search("elves 1e30 --part 2 --searched 123456789", 12_500)),
    ] {
        for format in [1, 2, 3, 4] {
            let text =
                fs::read_to_string(fixture(&format!("{format}/puzzles/{name}.toml"))).unwrap();
            assert_eq!(
                Document::from_file(&text).as_ref(),
                Ok(&expected),
                "{name} in format {format}"
            );
        }
    }
}

#[test]
fn a_puzzle_file_with_a_known_start_opens() {
    let text = fs::read_to_string(fixture("4/puzzles/start.toml")).unwrap();
    assert_eq!(Document::from_file(&text), Ok(work("rat 5 --traps 1 --start even --plan 4/3/2")));
}

#[test]
fn steps_and_edges_of_older_formats_keep_the_meaning_that_they_had() {
    for (table, expected) in [
        ("board = 'line:5'\nsteps = '1,2'", "rat 5 --steps +1,+2"),
        ("edges = \"a b#door\\nb c\"", "rat 'graph:a b/b c'"),
        ("edges = \"a,b - c\\nx--y,a\"", r#"rat 'graph:a "b - c"/"x--y" a'"#),
        ("board = 'graph:-x -> y'", r#"rat 'graph:"-x" -> y'"#),
        ("edges = \"Tail,Head\"\n", "rat 'graph:Tail/Tail Head'"),
    ] {
        let text = |format| format!("format = {format}\n[rat]\ntraps = 2\n{table}");
        let expected = Ok(work(expected));
        assert_eq!(
            [1, 2].map(|format| Document::from_file(&text(format))),
            [expected.clone(), expected.clone()]
        );
        assert_ne!(Document::from_file(&text(3)), expected, "{table}");
    }
}
