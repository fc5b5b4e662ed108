//! The elves' puzzle as a library.

mod commentary;
mod exact;
mod guesses;
mod input;
mod inspection;
mod recipes;
mod scan;
#[path = "../seeded/mod.rs"]
mod seeded;
mod trace;

use proptest::prelude::*;
use ratgrid::elves::{Puzzle, Rule};

fn puzzle(target: u128, rule: Rule) -> Puzzle {
    Puzzle::new(target, rule).expect("a valid target")
}

fn rules() -> impl Strategy<Value = Rule> {
    let visits = prop_oneof![
        Just(None),
        Just(None),
        (1..=60u32).prop_map(Some),
        (61..=1_000u32).prop_map(Some)
    ];
    (1..=12u32, visits).prop_map(|(rate, visits)| Rule::new(rate, visits).expect("a valid rule"))
}
