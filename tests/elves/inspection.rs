//! One house in detail.

use std::time::Duration;

use proptest::prelude::*;
use ratgrid::elves::{Factors, Inspection, MAX_TARGET, Rule, Visit, solve, textbook};
use ratgrid::task::Task;

use crate::seeded::seeded;
use crate::{puzzle, rules};

fn inspect(house: u128) -> Inspection {
    Inspection::new(house, &Task::default()).expect("nothing stops the task")
}

#[test]
fn large_factors_are_found() {
    for (number, factors) in [
        (1, "1"),
        (786_240, "2⁶ × 3³ × 5 × 7 × 13"),
        (10_427 * 10_427 * 10_427, "10,427³"),
        (999_999_937 * 999_999_937 * 1_000_000_007, "999,999,937² × 1,000,000,007"),
        // A strong pseudoprime to the first nine primes.
        (3_825_123_056_546_413_051, "149,491 × 747,451 × 34,233,211"),
    ] {
        assert_eq!(Factors::of_easy(number).to_string(), factors);
    }
}

#[test]
fn a_prime_too_large_to_prove_is_not_called_proved() {
    assert!(Factors::of_easy((1 << 61) - 1).is_proved());
    assert!(!Factors::of_easy((1 << 107) - 1).is_proved());
}

#[test]
fn a_hard_number_gives_up_with_the_part_that_is_left() {
    let hard = 100_000_000_000_000_003 * 100_000_000_000_000_013;
    assert_eq!(Inspection::new(12 * hard, &Task::within(Duration::ZERO)).err(), Some(hard));
}

#[test]
fn a_house_with_millions_of_elves_lists_both_ends() {
    let house = inspect(solve(&puzzle(MAX_TARGET, Rule::PART_1)).house);
    assert!(house.unlisted() > 1_000_000);
    assert_eq!(house.row(0), Some(Visit { elf: house.house, nth: 1 }));
    assert_eq!(house.row(house.rows() / 2), None);
    assert_eq!(house.row(house.rows() - 1), Some(Visit { elf: 1, nth: house.house }));
}

#[test]
fn presents_past_128_bits_are_exact() {
    assert_eq!(
        Rule::new(1_000_000, None).unwrap().presents(MAX_TARGET + 1),
        format!("{}000000", MAX_TARGET + 1)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_listed_elves_add_up_to_the_house(rule in rules(), house in prop_oneof![1..3_000u64, 1..1u64 << 36]) {
        let inspection = inspect(house.into());
        let visits = (0..inspection.rows()).filter_map(|row| inspection.row(row)).filter(|visit| rule.allows(visit.nth));
        let expected = u128::from(textbook::trial_division(rule, house));
        prop_assert_eq!(visits.clone().map(|visit| visit.elf).sum::<u128>(), expected);
        prop_assert_eq!((inspection.elf_sum(rule), inspection.elves(rule)), (expected, visits.count() as u64));
    }
}
