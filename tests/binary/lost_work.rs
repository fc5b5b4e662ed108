//! Ways in which work could go missing between one run and the next.

use std::fs;

use crate::home::Home;
use crate::pty::Pty;

const KEY_REPEAT: std::time::Duration = std::time::Duration::from_millis(8);
const SLOW_PLAN: &str = "1,2/2,3/3,4/4,5/5,6/6,7/7,8";

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

fn quit(pty: &mut Pty) {
    assert_eq!(pty.send("q").exit_code(), 0);
}

#[test]
fn a_plan_that_was_solved_over_adopted_over_or_pasted_over_is_one_undo_away_in_the_next_run() {
    for keys in ["s", "ra", &pasted("2,4/5,7/5,7/2,4")] {
        let home = Home::new();
        let mut first = home.explore("");
        first.send(&pasted(SLOW_PLAN)).wait_for("Caught in 7 days");
        if keys == "ra" {
            // After a win, the user's own plan is the first replay.
            first.send("r").wait_for("▸ Your plan").send("RRR").wait_for("step 1 of 8").send("a");
        } else {
            first.send(keys);
        }
        quit(first.wait_for("Caught in 4 days"));
        home.explore("").wait_for("Caught in 4 days").send("u").wait_for("Caught in 7 days");
    }
}

#[test]
fn work_that_was_undone_is_one_redo_away_in_the_next_run() {
    for (puzzle, shorter, longer) in [
        ("elves 10000000000000 --part 1 --searched", "50000000000", "90000000000"),
        ("rat 8 --traps 2 --plan", "1/2/3", "4/5/6/7"),
        ("pancakes 9 --moves", "'eat 2'", "'eat 5'"),
    ] {
        let home = Home::new();
        quit(&mut home.explore(&format!("{puzzle} {shorter}")));
        quit(&mut home.explore(&format!("{puzzle} {longer}")));
        quit(home.explore("").send("uy").wait_for(&format!("{puzzle} {shorter}")));
        home.explore("").send("Uy").wait_for(&format!("{puzzle} {longer}"));
    }
}

#[test]
fn many_small_searches_do_not_evict_a_long_one() {
    const SMALL: usize = 45;
    let home = Home::new();
    quit(&mut home.explore("elves 1e13 --searched 9e10"));
    for target in 1000..1000 + SMALL {
        quit(&mut home.explore(&format!("elves {target} --searched 5")));
    }
    home.explore("").send(&"u".repeat(SMALL)).send("y").wait_for("--searched 90000000000");
}

#[test]
fn five_copies_that_edit_one_puzzle_keep_five_plans() {
    let home = Home::new();
    let plans = ["1/1", "2/2/2", "3/3/3/3", "4/4/4/4/4", "5/5/5/5/5/5"];
    let mut copies = plans.map(|_| home.explore(""));
    for (copy, plan) in copies.iter_mut().zip(plans) {
        copy.send(&pasted(plan)).wait_for("Read as");
    }
    copies.iter_mut().for_each(quit);

    let mut last = home.explore("");
    let mut seen = String::new();
    for _ in 0..2 * plans.len() {
        seen += &last.send("y").wait_for("select it here").screen().contents();
        last.send("\ru").wait_for("u undo");
    }
    for plan in plans {
        assert!(seen.contains(&format!("--plan {plan}")), "{plan} is lost");
    }
}

#[test]
fn every_minute_of_a_held_key_on_a_million_stacks_is_saved() {
    let home = Home::new();
    let mut rng = fastrand::Rng::with_seed(2015);
    let stacks: String =
        (0..1_000_000).map(|_| format!("{} ", rng.u32(1..=1_000_000_000))).collect();
    fs::write(home.path().join("big.toml"), format!("[pancakes]\nstacks = '{stacks}'")).unwrap();
    let mut first = home.explore("open big.toml");
    first.wait_for("Minute 0");
    for _ in 0..360 {
        first.send("e");
        first.watch(KEY_REPEAT);
    }
    quit(&mut first);
    home.explore("").wait_for("Minute 360");
}
