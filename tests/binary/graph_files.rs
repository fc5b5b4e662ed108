//! `--graph`: a census of many graphs, and what is said about a file that is not what it seems.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;
use tempfile::tempdir;

use crate::commands::{command, run};

/// The exit code and all the output of a command, in a folder that holds one file.
fn run_with(name: &str, text: &str, args: &str) -> (Option<i32>, String) {
    let folder = tempdir().expect("a folder");
    fs::write(folder.path().join(name), text).expect("a file");
    let output = command(args).current_dir(&folder).output().expect("ratgrid starts");
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

/// A path, a triangle and a star.
const THREE: &str = "DhC\nBw\nCF\n";

#[test]
fn each_graph_of_a_file_gets_a_line() {
    let (code, text) = run_with("all.g6", THREE, "solve rat --graph all.g6 --traps 1");
    assert_eq!(code, Some(0));
    insta::assert_snapshot!(text);
    let (code, text) = run_with("all.g6", THREE, "check --graph all.g6 --plan 1,2/1,2");
    assert_eq!((code, text.lines().last()), (Some(1), Some("3 graphs: 2 lost and 1 won.")));
}

#[test]
fn a_census_in_json_keeps_the_files_order() {
    let (_, text) = run_with(
        "all",
        &THREE.repeat(700),
        "solve rat --graph all --format GRAPH6 --traps 1 --json",
    );
    let row = |line| {
        let report: Value = serde_json::from_str(line).unwrap();
        ["graph", "houses", "edges", "days"].map(|key| report[key].as_u64().unwrap_or(0))
    };
    let expected = (1..=2100).zip([[5, 4, 6], [3, 3, 0], [4, 3, 2]].into_iter().cycle());
    assert!(
        text.lines()
            .map(row)
            .eq(expected.map(|(number, [houses, edges, days])| [number, houses, edges, days]))
    );
}

#[test]
fn a_census_ends_quietly_when_its_reader_leaves() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("all.g6"), THREE.repeat(20_000)).unwrap();
    let mut ratgrid = command("solve rat --graph all.g6");
    let mut child = ratgrid.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains("1. DhC, 5 houses, 4 edges"), "{first}");
    assert!(child.wait().unwrap().success());
    let mut ratgrid = command("check --graph all.g6 --plan 0");
    let mut child = ratgrid.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_file_for_another_command_is_sent_there() {
    let puzzle = "format = 3\n[rat]\nboard = 8\ntraps = 2";
    for (name, text, args, advice) in [
        (
            "a",
            "5 4\n1 2\n2 3\n3 4\n4 5",
            "solve rat --graph a",
            "Read it with --format contest or --format edges.",
        ),
        ("a", puzzle, "solve rat --graph a", "Open it with: ratgrid open a"),
        ("it's", puzzle, "check it's", "Open it with: ratgrid open \"it's\""),
        ("a.dot", "graph { a -- b }", "open a.dot", "as: --graph a.dot"),
        ("a", "hall den", "check a --plan hall", "as: --graph a"),
        ("a", "2,4/5,7", "open a", "as: --plan \"$(cat a)\""),
        ("a", "2,4\n5,7", "check --plan a", "as: --plan \"$(cat a)\""),
        ("a", "2\n3\n9 3 1\n1\n4", "solve rat --graph a", "ratgrid solve pancakes --file a"),
        ("a", "34000000", "open a", "ratgrid solve elves --file a"),
    ] {
        let (code, text) = run_with(name, text, args);
        assert!(code == Some(2) && text.trim_end().ends_with(advice), "{args}: {text}");
    }
}

#[test]
fn shells_complete_file_names_and_the_man_page_gives_each_format() {
    let zsh = run("completions zsh").1;
    assert!(
        zsh.lines()
            .filter(|line| line.contains("--graph=") || line.contains("--file="))
            .all(|line| line.contains("_files"))
    );
    assert!(zsh.contains("--graph=") && run("man").1.contains("graph6, sparse6 or digraph6"));
}

#[test]
fn how_to_read_a_file_is_refused_for_a_board_that_is_no_file() {
    let (code, _, error) = crate::commands::run("solve rat ring:5 --one-way");
    assert!(code == Some(2) && error.contains("--one-way"), "{error}");
}
