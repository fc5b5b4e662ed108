//! Seeing why no plan does better, trying it, and going through every best plan.

use ratgrid::rat::explain::Explanation;
use ratgrid::rat::{Board, Puzzle, Solver, Traps, solve};
use ratgrid::task::Task;
use tempfile::tempdir;

use crate::driver::{Driver, PARITY_PLAN};

#[test]
fn a_best_plan_offers_the_reason_that_none_is_shorter() {
    Driver::new(8, 2, PARITY_PLAN)
        .shows("No plan is shorter. Press W to see why.")
        .keys("W→")
        .shows("1↔2, 3↔4, 5↔6 and 7↔8")
        .keys("⇥")
        .shows("every plan takes at least 4 days")
        .keys("\x1b")
        .has_plan(PARITY_PLAN);
}

#[test]
fn six_traps_leave_two_of_eight_rats_and_the_users_plan_alone() {
    Driver::new(8, 2, "1")
        .keys("W\n")
        .shows("You have 6 traps for 8 rats")
        .keys(" → ↓→ → ↓→ → ")
        .shows("2 rats are still free, from houses 7 and 8")
        .keys("→ ")
        .shows("Only 2 traps a day")
        .keys("C")
        .shows("You have 6 traps")
        .keys("u\x1b")
        .shows("Picture 8 rats")
        .keys("\n")
        .shows("Every trap is set")
        .keys("\x1b\x1b")
        .has_plan("1");
}

#[test]
fn a_true_claim_leads_to_its_reason_and_to_a_rat_that_dodges() {
    Driver::on("ring:6", 1, "")
        .keys("!")
        .shows("Right!")
        .keys("\n")
        .shows("2 places to be tomorrow")
        .keys("\n ")
        .shows("It sees the trap in house 2, and slips into house 6");
}

#[test]
fn seeing_a_proof_is_help() {
    Driver::on("ring:5", 1, "")
        .keys("W\x1b!\x1b0⇤→→→")
        .shows("One trap, one ring no win no win yes");
}

#[test]
fn no_sentence_of_a_proof_is_clipped() {
    for (board, traps) in [
        ("1", 1),
        ("8", 2),
        ("12", 2),
        ("1000", 3),
        ("ring:12", 2),
        ("ring:13", 2),
        ("grid:7x7", 4),
        ("grid:9x9", 2),
        ("kings:4x4", 6),
        ("tree:4", 1),
        ("spider:2,3,4", 2),
        ("tree:5", 1),
        ("graph:kitchen scullery/scullery conservatory/conservatory kitchen/kitchen hall", 1),
    ] {
        let puzzle = Puzzle::new(board.parse::<Board>().unwrap(), Traps::new(traps).unwrap());
        let claimed = solve(&puzzle).conclusion();
        let proof = Solver::new(&puzzle).prove(puzzle.traps(), claimed, &Task::default()).unwrap();
        for (width, height) in [(60, 16), (80, 24)] {
            let mut driver = Driver::on(board, traps, "");
            driver.resize(width, height).keys("W");
            for step in Explanation::new(&puzzle, &proof, claimed).steps {
                driver.shows(&step.sentence).keys("→");
            }
        }
    }
}

#[test]
fn every_best_plan_can_be_seen_and_adopted() {
    Driver::new(5, 1, "")
        .keys("A")
        .shows("4 plans win in 6 days")
        .keys("→→")
        .shows("plan 3 of 4")
        .keys("a")
        .has_plan("4/3/2/2/3/4");
    Driver::on("cube:3", 2, "").keys("A").shows("No plan wins, so there is no best one");
}

#[test]
fn each_best_plan_that_the_user_makes_is_counted_once_and_after_a_restart_too() {
    let folder = tempdir().unwrap();
    Driver::opened_in(folder.path(), "rat 5 --traps 1")
        .paste("2/3/4/4/3/2")
        .shows("1 of 4 found")
        .keys("m")
        .shows("2 of 4 found")
        .keys("m")
        .shows("2 of 4 found")
        .keys("Aa")
        .lacks("3 of 4 found");
    Driver::reopened(folder.path())
        .shows("2 of 4 found")
        .paste("4/3/2/4/3/2")
        .shows("3 of 4 found");
}
