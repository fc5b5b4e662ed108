//! `solve` and `check`.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ratgrid"));
    command.args(args.split_whitespace()).env_remove("RUST_BACKTRACE");
    command
}

/// The exit code, standard output and standard error.
pub fn run(args: &str) -> (Option<i32>, String, String) {
    let output = command(args).output().expect("ratgrid starts");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8 output");
    (output.status.code(), text(output.stdout), text(output.stderr))
}

pub fn json(args: &str) -> Value {
    serde_json::from_str(&run(&format!("{args} --json")).1).expect("one JSON object")
}

#[test]
fn solve_draws_the_plan() {
    insta::assert_snapshot!(run("solve rat").1);
}

#[test]
fn check_draws_the_plan_and_an_escape() {
    insta::assert_snapshot!(run("check --plan 2,4/5,7/2 --ascii").1);
}

#[test]
fn solve_prints_json() {
    let plan = [["2", "4"], ["5", "7"], ["5", "7"], ["2", "4"]];
    let expected = json!({"status": "optimal", "traps": 2, "traps_lower_bound": null, "days": 4, "lower_bound": 4, "plan": plan, "houses": 8, "edges": 7, "moves": 14});
    assert_eq!(json("solve rat line:8 --traps 2"), expected);
}

#[test]
fn solve_finishes_a_given_opening() {
    let report = json("solve rat --plan 1,8");
    assert_eq!((&report["days"], &report["plan"][0]), (&json!(5), &json!(["1", "8"])));
}

#[test]
fn solve_finds_the_fewest_traps() {
    let report = json("solve rat grid:4x4 --traps fewest");
    let found = ["status", "traps", "traps_lower_bound", "days"].map(|key| report[key].clone());
    assert_eq!(found, [json!("optimal"), json!(3), json!(3), json!(12)]);
}

#[test]
fn solve_proves_that_no_plan_wins() {
    let report = json("solve rat ring:13 --stay");
    assert_eq!((&report["status"], &report["days"]), (&json!("impossible"), &Value::Null));
}

#[test]
fn a_graph_from_standard_input_keeps_its_names() {
    let mut ratgrid = command("solve rat --graph - --traps 1");
    let mut child = ratgrid.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let graph = "source,target\nhall,居間\n居間,Living room\nLiving room -> attic\n";
    child.stdin.take().unwrap().write_all(graph.as_bytes()).unwrap();
    insta::assert_snapshot!(String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap());
}

#[test]
fn solve_out_of_time_claims_only_bounds() {
    let report =
        json("solve rat 200 --traps 9 --time-limit 0 --plan 20,22,24,60,62,64,100,102,104");
    assert_eq!(report["status"], "bounded");
    assert!(report["lower_bound"].as_u64() < report["days"].as_u64());
}

#[test]
fn check_prints_json_for_a_win_and_for_an_escape() {
    let win = json!({
        "caught": true, "days": 4, "escaping_routes": "0", "total_routes": "48", "escape": null,
        "catch_probability": 1.0, "mean_days": 2.5, "mean_days_if_caught": 2.5,
        "plan": [["2", "4"], ["5", "7"], ["5", "7"], ["2", "4"]], "houses": 8, "edges": 7, "moves": 14,
    });
    assert_eq!(json("check --plan 2,4/5,7/5,7/2,4"), win);
    let escape = json!({
        "caught": false, "days": null, "escaping_routes": "7", "total_routes": "14", "escape": ["1", "2"],
        "catch_probability": 0.5, "mean_days": null, "mean_days_if_caught": 1.5,
        "plan": [["2", "4"], ["5", "7"]], "houses": 8, "edges": 7, "moves": 14,
    });
    assert_eq!(json("check --plan 2,4/5,7"), escape);
}

#[test]
fn a_count_past_128_bits_is_null() {
    assert_eq!(json(&format!("check --plan {}", "-/".repeat(200)))["escaping_routes"], Value::Null);
}

#[test]
fn check_exits_0_for_a_win_and_1_for_an_escape() {
    assert_eq!(run("check 5 --traps 1 --plan 2/3/4/2/3/4").0, Some(0));
    assert_eq!(run("check --plan -/2,4").0, Some(1));
}

#[test]
fn the_plan_that_solve_prints_passes_check() {
    let (_, report, _) = run("solve rat 10,000 --traps 3");
    let plan = report.lines().find_map(|line| line.strip_prefix("Plan: ")).unwrap();
    assert_eq!(json(&format!("check 10k --traps 3 --plan {plan}"))["days"], 4_000);
}

#[test]
fn solve_pancakes_prints_the_minutes_the_cap_and_the_splits() {
    insta::assert_snapshot!(run("solve pancakes").1);
    assert_eq!(json("solve pancakes [11, 4]"), json!({"minutes": 6, "cap": 4, "splits": 2}));
}

#[test]
fn a_code_jam_file_gets_all_its_answers_or_none() {
    let piped = |args: &str, input: &str| {
        let mut child = command(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    let (solve, two_cases) = ("solve pancakes --file -", "2\n1\n9\n2\n7 4\n");
    assert_eq!(piped(solve, two_cases), (Some(0), "Case #1: 5\nCase #2: 5\n".into()));
    assert_eq!(piped(solve, "2\n1\n9\n2\n7\n"), (Some(2), String::new()));
    let report: Value =
        serde_json::from_str(&piped("solve pancakes --json --file -", two_cases).1).unwrap();
    assert_eq!(report["cases"][1], json!({"minutes": 5, "cap": 4, "splits": 1}));
}

#[test]
fn solve_elves_gives_both_parts_by_every_method() {
    insta::assert_snapshot!(run("solve elves").1);
    let expected = json!({"results": [
        {"part": 1, "house": "3024", "presents": "99200"},
        {"part": 2, "house": "2880", "presents": "104742"},
    ]});
    for method in ["exact", "sieve", "trial"] {
        assert_eq!(json(&format!("solve elves 99.2k --method {method} --threads 3")), expected);
    }
}

#[test]
fn solve_rat_gives_the_same_plan_on_any_number_of_threads() {
    let [one, three] =
        [1, 3].map(|count| json(&format!("solve rat grid:10x10 --traps 9 --threads {count}")));
    assert_eq!((&one["status"], &one["days"]), (&json!("optimal"), &json!(20)));
    assert_eq!(one, three);
}

#[test]
fn solve_elves_takes_one_part_or_a_custom_rule() {
    assert_eq!(
        json("solve elves --part 2")["results"],
        json!([{"part": 2, "house": "831600", "presents": "35780206"}])
    );
    assert_eq!(
        json("solve elves 10 --presents 1 --visits 2")["results"],
        json!([{"part": null, "house": "8", "presents": "12"}])
    );
}

#[test]
fn an_answer_that_is_hard_to_factor_is_printed_without_its_factors() {
    let hard = 999_999_999_999_999_989u128 * 999_999_999_999_999_967;
    let (_, report, _) = run(&format!("solve elves {hard} --presents 1 --visits 1"));
    assert!(report.starts_with(&format!("Custom rule: house {hard}\n  It gets")), "{report}");
}

#[test]
fn bad_input_gets_one_plain_line_and_exit_2() {
    for (args, named) in [
        ("solve rat 0", "'0' is out of range"),
        ("solve rat -3", "'-3' is not a board"),
        ("solve rat grid:100000x100000", "expected a board of 1 to 10,000 houses"),
        ("solve rat cube:64", "'cube:64' is out of range"),
        ("solve rat tree:3 --steps=2", "steps are for lines and rings"),
        ("solve rat --steps=1,x", "'1,x' is not a list of steps"),
        ("solve rat --graph Cargo.toml", "\"Cargo.toml\", line 2: "),
        ("check grid:3x3 --traps fewest --plan 1,2,3", "at most 2 traps a day"),
        ("rat 99999999999999999999", "of 1 to 10,000 houses"),
        ("solve rat --traps 0", "'0' is not a number of traps"),
        ("solve rat --time-limit soon", "'soon' is not a time limit"),
        ("check --plan 2,9", "'9' on day 1 is not a house"),
        ("check --plan 1,2,3", "at most 2 traps a day"),
        ("check --plan=", "day 1 is blank"),
        ("", "try: ratgrid solve rat"),
        ("solve elves 2.5", "'2.5' is not a target"),
        ("solve elves 1e37", "from 1 to 1e36"),
        ("solve elves --presents 0", "'0' is not a number of presents"),
        ("solve elves --visits 0", "'0' is not a number of visits"),
        ("solve rat --threads 300", "'300' is not a number of threads"),
        ("solve elves --threads 0", "'0' is not a number of threads"),
        ("pancakes 4", "try: ratgrid solve pancakes"),
        ("solve pancakes 9 -3", "'-3' is not a stack"),
        ("solve pancakes 1,500", "'1,500' could be one stack or several"),
        ("solve pancakes --file no-such.in", "cannot read \"no-such.in\""),
        ("solve pancakes --file Cargo.lock", "\"Cargo.lock\", line "),
    ] {
        let (code, output, error) = run(args);
        assert_eq!(
            (code, output.as_str(), error.lines().count()),
            (Some(2), "", 1),
            "{args}: {error}"
        );
        assert!(error.contains(named), "{args}: {error}");
    }
}

#[test]
fn the_man_page_and_the_completions_know_every_command() {
    let page = run("man").1;
    for part in [".TH ratgrid 1", ".SH RATGRID SOLVE RAT", r"time\-limit", ".SH EXAMPLES"] {
        assert!(page.contains(part), "{part}");
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(run(&format!("completions {shell}")).1.contains("time-limit"), "{shell}");
    }
}

#[test]
fn every_example_in_the_help_is_a_command() {
    let help = run("--help").1;
    let examples =
        help.lines().filter_map(|line| line.strip_prefix("  ratgrid")?.split("  ").next());
    let errors: Vec<_> = examples.map(|args| run(args).2).collect();
    let is_excused = |error: &String| {
        error.is_empty() || error.contains("needs a terminal") || error.contains("cannot read")
    };
    assert!(errors.len() > 5 && errors.iter().all(is_excused), "{errors:?}");
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    // More than a pipe holds, so that the write is sure to be cut short.
    let mut ratgrid = command("solve rat 10000 --traps 1 --json");
    let mut child = ratgrid.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
