//! Houses built from their primes.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use ratgrid::elves::textbook::trial_division;
use ratgrid::elves::{Inspection, Recipe, Rule};
use ratgrid::task::Task;

use crate::rules;
use crate::seeded::seeded;

fn recipe(house: u128) -> Recipe {
    Recipe::new(Inspection::new(house, &Task::default()).expect("an easy house"))
}

fn by_halves_and_thirds(house: u128) -> BTreeSet<u128> {
    let parts = [2, 3].into_iter().filter(|&part| house.is_multiple_of(part));
    parts.flat_map(|part| by_halves_and_thirds(house / part)).chain([1, house]).collect()
}

#[test]
fn house_ten_is_the_first_to_refute_halves_and_thirds() {
    let is_right = |&house: &u128| {
        recipe(house).by_halves_and_thirds() == recipe(house).delivery(Rule::PART_1).elf_sum
    };
    assert_eq!((1..).find(|house| !is_right(house)), Some(10));
}

#[test]
fn the_tempting_rule_and_the_elf_that_it_misses_are_those_of_trying_it() {
    for house in 1..600 {
        let found = by_halves_and_thirds(house);
        let missed = (1..house).rfind(|elf| house.is_multiple_of(*elf) && !found.contains(elf));
        assert_eq!(recipe(house).by_halves_and_thirds(), found.iter().sum(), "{house}");
        assert_eq!(recipe(house).missed_elf().map(|(elf, _)| elf), missed, "{house}");
    }
}

#[test]
fn an_exponent_stops_at_zero_and_at_the_last_house() {
    assert!(
        recipe(9).turned(2, false).is_none() && recipe(10u128.pow(36)).turned(2, true).is_none()
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn after_any_turns_the_total_is_that_of_trial_division(
        rule in rules(),
        mut house in 1..500u128,
        turns in vec((0..6usize, any::<bool>()), 0..8),
    ) {
        let mut built = recipe(house);
        for (row, is_up) in turns {
            let prime = built.primes()[row];
            let Some(turned) = built.turned(prime, is_up) else { continue };
            (built, house) = (turned, if is_up { house * prime } else { house / prime });
        }
        let delivery = built.delivery(rule);
        prop_assert_eq!((delivery.house, delivery.elf_sum), (house, trial_division(rule, house as u64).into()));
        let gains: f64 = built.primes().iter().map(|&prime| built.gain(prime)).product();
        prop_assert!((gains - built.delivery(Rule::PART_1).ratio()).abs() < 1e-9);
    }
}
