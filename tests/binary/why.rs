//! `--why`, `--all`, `--start` and `--days`.

use serde_json::{Value, json};

use crate::commands::{json, run};

#[test]
fn why_tells_the_proof_with_its_figures() {
    insta::assert_snapshot!(run("solve rat 5 --traps 1 --why --all").1);
}

#[test]
fn why_gives_each_kind_of_proof_as_json() {
    let proof = |puzzle: &str| json(&format!("solve rat {puzzle} --why"))["proof"].clone();
    let rats = proof("8");
    assert_eq!((&rats["kind"], &rats["routes"][0]), (&json!("rats"), &json!(["1", "2", "1"])));
    assert_eq!(
        proof("ring:3 --traps 1"),
        json!({"kind": "refuge", "houses": ["1", "2", "3"], "lower_bound": null})
    );
    let piece = proof("tree:6 --traps 1");
    assert_eq!(
        (&piece["kind"], piece["houses"].as_array().map(Vec::len)),
        (&json!("piece"), Some(10))
    );
    assert_eq!(proof("12")["kind"], "counting");
    assert_eq!(proof("tree:4 --traps 1")["kind"], "forks");
    assert_eq!(proof("spider:2,3,4 --traps 2")["kind"], "search");
}

#[test]
fn all_counts_and_lists_the_best_plans() {
    let report = json("solve rat --all");
    assert_eq!((&report["count"], &report["plans"][0]), (&json!("2"), &report["plan"]));
    assert_eq!(json("solve rat cube:3 --all")["count"], "0");
}

#[test]
fn a_start_holds_for_solve_and_for_check() {
    assert_eq!(json("solve rat 5 --traps 1 --start odd")["days"], 4);
    let check = |start| run(&format!("check 5 --traps 1 --plan 2/3/4 --start {start}")).0;
    assert_eq!([check("even"), check("odd"), check("6")], [Some(0), Some(1), Some(2)]);
}

#[test]
fn a_deadline_finds_the_traps_that_it_takes_and_why_fewer_fail() {
    let report = json("solve rat 8 --traps fewest --days 3 --why");
    assert_eq!((&report["traps"], &report["status"]), (&json!(3), &json!("optimal")));
    assert_eq!(report["traps_proof"]["lower_bound"], 4);
    let late = json("solve rat 8 --traps 2 --days 3");
    assert_eq!((&late["status"], &late["days"]), (&json!("impossible"), &Value::Null));
    assert_eq!(run("solve rat --days 0").0, Some(2));
}
