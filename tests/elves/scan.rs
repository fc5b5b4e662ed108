//! The sieve and the scan, against trial division.

use std::num::NonZeroUsize;
use std::ops::Range;

use proptest::prelude::*;
use ratgrid::elves::{
    Factors, LAST_SCANNED, Method, Progress, Puzzle, Rule, Scan, Sieve, solve, textbook,
};
use ratgrid::task::Task;

use crate::seeded::seeded;
use crate::{puzzle, rules};

fn sieved(sieve: &mut Sieve, rule: Rule, houses: Range<u64>) -> Vec<u64> {
    let mut all = Vec::new();
    sieve.run(rule, houses.clone(), |first, sums| {
        assert_eq!(first, houses.start + all.len() as u64, "a house was skipped");
        all.extend(sums.iter().map(|&sum| sum as u64));
    });
    all
}

fn scanned(puzzle: Puzzle, method: Method, threads: usize, stops: &[u64]) -> Progress {
    let mut progress = Progress::default();
    for &last in stops.iter().chain([&u64::MAX]) {
        let mut scan =
            Scan::new(puzzle, method, NonZeroUsize::new(threads).expect("a thread"), progress);
        while scan.advance(last) {}
        progress = scan.progress().clone();
    }
    progress
}

#[test]
fn the_first_nine_houses() {
    assert_eq!(sieved(&mut Sieve::default(), Rule::PART_1, 1..10), [1, 3, 4, 7, 6, 12, 8, 15, 13]);
}

#[test]
fn every_house_of_a_long_stretch_has_its_exact_sum() {
    let mut sieve = Sieve::default();
    for first in [1, 999_000_000, 1_000_003 * 1_000_003 - 4_200_000] {
        let houses = first..first + 4_300_000;
        let mut expected = Vec::new();
        textbook::divisor_pairs(houses.clone(), 1 << 22, |sums| expected.extend_from_slice(sums));
        assert!(sieved(&mut sieve, Rule::PART_1, houses) == expected, "from house {first}");
    }
}

#[test]
fn the_sums_are_still_exact_at_the_last_house() {
    // The second is highly composite, so its sum is among the largest that a scan meets.
    let mut sieve = Sieve::default();
    for last in [LAST_SCANNED, 866_421_317_361_600] {
        let houses = last - 200..last + 1;
        let expected: Vec<_> = houses
            .clone()
            .map(|house| Factors::of_easy(house.into()).divisor_sum() as u64)
            .collect();
        assert_eq!(sieved(&mut sieve, Rule::PART_1, houses), expected);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_sieve_is_exact_at_the_edges_of_its_blocks(
        rule in rules(), first in prop_oneof![1..50u64, 1..50_000_000u64], blocks in 0..70u64, spare in 0..5u64,
    ) {
        let count = (blocks * 1_024 + spare).saturating_sub(2).max(1);
        let sums = sieved(&mut Sieve::default(), rule, first..first + count);
        prop_assert_eq!(sums.len() as u64, count);
        for index in (0..count).filter(|index| (index + 3) % 1_024 < 6) {
            prop_assert_eq!(sums[index as usize], textbook::trial_division(rule, first + index), "house {}", first + index);
        }
    }

    #[test]
    fn the_three_methods_agree(rule in rules(), target in 1..150_000u128, threads in 1..=5usize) {
        let puzzle = puzzle(target, rule);
        let by_sieve = scanned(puzzle, Method::Sieve, threads, &[]);
        prop_assert_eq!(by_sieve.found(puzzle), Some(solve(&puzzle)));
        prop_assert_eq!(by_sieve, scanned(puzzle, Method::TrialDivision, threads, &[]));
    }

    #[test]
    fn threads_and_pauses_change_nothing(target in 1..40_000_000u128, threads in 2..=9usize, stops in [1..900_000u64, 1..900_000u64]) {
        for puzzle in [Rule::PART_1, Rule::PART_2].map(|rule| puzzle(target, rule)) {
            prop_assert_eq!(scanned(puzzle, Method::Sieve, threads, &stops), scanned(puzzle, Method::Sieve, 1, &[]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn recalled_progress_is_what_the_scan_had(
        rule in rules(), target in 1..2_000_000u128, last in 0..60_000u64,
    ) {
        let puzzle = puzzle(target, rule);
        let mut scan = Scan::new(puzzle, Method::Sieve, NonZeroUsize::MIN, Progress::default());
        while scan.advance(last) {}
        let recalled = Progress::recalled(rule, scan.progress().house, &Task::default());
        prop_assert_eq!(recalled.as_ref(), Some(scan.progress()));
    }
}

#[test]
fn elves_who_stop_early_leave_only_the_latest_records() {
    for visits in [1, 2, 6] {
        let rule = Rule::new(10, Some(visits)).unwrap();
        let threads = NonZeroUsize::new(2).unwrap();
        let mut scan =
            Scan::new(puzzle(1 << 40, rule), Method::Sieve, threads, Progress::default());
        while scan.advance(1_000_000) {}
        assert_eq!(scan.progress().records.len(), Progress::MOST_RECORDS);
        let recalled = Progress::recalled(rule, 1_000_000, &Task::default());
        assert_eq!(recalled.as_ref(), Some(scan.progress()));
    }
}
