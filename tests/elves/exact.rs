//! The exact solver, against known answers and against looking at every house.

use std::num::NonZeroUsize;

use proptest::prelude::*;
use ratgrid::elves::{Inspection, MAX_TARGET, Method, Progress, Rule, Scan, solve};
use ratgrid::task::Task;

use crate::seeded::seeded;
use crate::{puzzle, rules};

/// A target, a part and the lowest house. The first eight targets are Advent of Code inputs, and
/// the last three houses follow from OEIS A002093 and A034885.
const KNOWN: &[(u128, usize, u128)] = &[
    (29_000_000, 1, 665_280),
    (33_100_000, 1, 776_160),
    (34_000_000, 1, 786_240),
    (36_000_000, 1, 831_600),
    (29_000_000, 2, 705_600),
    (33_100_000, 2, 786_240),
    (34_000_000, 2, 831_600),
    (36_000_000, 2, 884_520),
    (10, 1, 1),
    (11, 1, 2),
    (12, 2, 2),
    (9_318, 2, 300),
    (220_804, 2, 6_240),
    (99_200, 1, 3_024),
    (22_579_200, 1, 540_540),
    (1_840, 2, 72),
    (8_694_148, 2, 216_720),
    (539_787_809, 1, 12_186_720),
    (824_231_116_801, 1, 15_805_389_600),
    (1_000_000_000, 1, 21_621_600),
    (1_000_000_000, 2, 23_063_040),
    (1_000_000_000_000, 1, 18_897_278_400),
    (1_000_000_000_000, 2, 21_870_248_400),
    (1_000_000_000_000_000, 1, 17_347_701_571_200),
    (1_000_000_000_000_000, 2, 21_188_778_811_200),
    (1_000_000_000_000_000_000, 1, 16_028_794_371_189_600),
    (1_000_000_000_000_000_000, 2, 20_721_909_840_231_600),
    (1_000_000_000_000_000_000_000, 1, 15_334_213_281_771_384_000),
    (10_000_000_000_000_000_000_000_000, 1, 146_776_022_690_459_333_371_200),
    (100_000_000_000_000_000_000_000_000_000, 1, 1_395_462_551_727_921_364_931_443_200),
];

#[test]
fn the_known_answers() {
    for &(target, part, house) in KNOWN {
        let rule = [Rule::PART_1, Rule::PART_2][part - 1];
        assert_eq!(solve(&puzzle(target, rule)).house, house, "part {part} of {target}");
    }
}

/// The answer can change only at a record, so this covers every target up to the last one.
#[test]
fn every_record_of_a_long_scan_is_found_exactly() {
    for visits in [None, Some(2), Some(7), Some(50), Some(121), Some(1_000)] {
        let rule = Rule::new(1, visits).unwrap();
        let last = if visits.is_some_and(|visits| visits < 50) { 20_000 } else { 20_000_000 };
        let mut scan = Scan::new(
            puzzle(MAX_TARGET, rule),
            Method::Sieve,
            NonZeroUsize::MIN,
            Progress::default(),
        );
        while scan.advance(last) {}
        for &[last, record] in scan.progress().records.array_windows() {
            for target in [last.elf_sum + 1, record.elf_sum] {
                assert_eq!(solve(&puzzle(target, rule)), record, "{rule}, target {target}");
            }
        }
    }
}

#[test]
fn with_one_visit_each_house_gets_only_its_own_elf() {
    let answer = solve(&puzzle(MAX_TARGET - 1, Rule::new(1, Some(1)).unwrap()));
    assert_eq!((answer.house, answer.elf_sum), (MAX_TARGET - 1, MAX_TARGET - 1));
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Far beyond any scan, an answer must still be a record: the lowest house for its own
    /// presents, and too low for one more.
    #[test]
    fn a_huge_answer_is_a_record(rule in rules(), digits in 13..=35u32, lead in 100..1_000u128) {
        let rule = Rule::new(1, rule.visits()).unwrap();
        let target = lead * 10u128.pow(digits - 3);
        let answer = solve(&puzzle(target, rule));
        prop_assert!(answer.elf_sum >= target);
        prop_assert_eq!(Inspection::new(answer.house, &Task::default()).unwrap().elf_sum(rule), answer.elf_sum);
        prop_assert_eq!(solve(&puzzle(answer.elf_sum, rule)), answer);
        prop_assert!(solve(&puzzle(answer.elf_sum + 1, rule)).house > answer.house);
    }
}
