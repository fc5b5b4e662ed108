//! The exact search's tree, as it is replayed.

use proptest::prelude::*;
use ratgrid::elves::textbook::trial_division;
use ratgrid::elves::trace::{MOST_STEPS, StepKind, Trace};
use ratgrid::elves::{Puzzle, Rule, solve};

use crate::rules;
use crate::seeded::seeded;

#[test]
fn a_long_search_is_listed_up_to_the_limit_and_counted_past_it() {
    let puzzle = Puzzle::new(10u128.pow(36), Rule::PART_1).unwrap();
    let trace = Trace::new(puzzle);
    assert_eq!((trace.steps.len(), trace.answer), (MOST_STEPS, solve(&puzzle)));
    assert!(trace.built > MOST_STEPS && trace.sentence(MOST_STEPS).starts_with("And so on"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_says_what_trial_division_finds(rule in rules(), goal in 1..3_000u64) {
        let trace = Trace::new(Puzzle::new(u128::from(goal) * u128::from(rule.rate()), rule).unwrap());
        prop_assert_eq!(trace.steps.len(), 1 + trace.built + trace.cuts);
        prop_assert_eq!(trace.steps[trace.steps.len() - 1].best, trace.answer.house);
        for (index, step) in trace.steps.iter().enumerate() {
            let (base, best) = (step.parent.map_or(1, |it| trace.number(it)) as u64, step.best as u64);
            prop_assert!(trial_division(rule, best) >= goal && !trace.sentence(index).is_empty());
            match step.kind {
                StepKind::Built { prime, exponent, number, ratio } => {
                    prop_assert_eq!(number as u64, base * u64::from(prime).pow(exponent));
                    prop_assert!((ratio * number as f64 - trial_division(rule, number as u64) as f64).abs() < 1e-6);
                }
                StepKind::Cut { prime, most } => {
                    let is_cut_off = |&times: &u64| (2..prime.into()).all(|small| !times.is_multiple_of(small));
                    for times in (2..best.div_ceil(base)).filter(is_cut_off) {
                        let sum = trial_division(rule, base * times);
                        let without_new_elves = times * trial_division(rule, base);
                        prop_assert!(most.map_or(sum == without_new_elves, |most| sum as f64 <= most + 1e-6 && most < goal as f64));
                    }
                }
            }
        }
    }
}
