//! Every replayed schedule is legal and takes the time that it states.

use proptest::collection::vec;
use proptest::prelude::*;
use ratgrid::pancakes::schedule::{Capped, Halving, Schedule};
use ratgrid::pancakes::{examples, textbook};
use ratgrid::task::Task;

use crate::seeded::seeded;
use crate::{breakfast, served};

/// The plates that still have pancakes, shortest first.
fn stacks(schedule: &dyn Schedule, minute: u64) -> Vec<u32> {
    let mut stacks: Vec<_> =
        schedule.plates(minute, 0..999).iter().map(|pile| pile.height as u32).collect();
    stacks.retain(|&stack| stack > 0);
    stacks.sort_unstable();
    stacks
}

fn assert_legal(schedule: &dyn Schedule, served: &[u32]) {
    assert_eq!(stacks(schedule, 0), served);
    for minute in 1..=schedule.minutes() {
        let (before, after) = (stacks(schedule, minute - 1), stacks(schedule, minute));
        assert!(!before.is_empty(), "it finished early");
        if minute > schedule.splits() {
            assert_eq!(
                after,
                before.iter().map(|stack| stack - 1).filter(|&stack| stack > 0).collect::<Vec<_>>()
            );
            continue;
        }
        let place = schedule.place_of_split(minute);
        let moved = schedule.plates(minute, place..place + 1)[0];
        assert!(
            moved.is_new
                && schedule.plates(minute, 0..999).iter().filter(|pile| pile.is_new).count() == 1
        );
        let taken_from = |from: usize| {
            let mut table = [&before[..], &[moved.height as u32]].concat();
            table[from] = table[from].saturating_sub(moved.height as u32);
            table.sort_unstable();
            table == after
        };
        assert!((0..before.len()).any(taken_from), "{before:?} to {after:?} is not one split");
    }
    assert!(stacks(schedule, schedule.minutes()).is_empty(), "it did not finish");
}

/// Halving, done the slow way.
fn halved(mut stacks: Vec<u32>) -> u64 {
    let mut splits = 0;
    loop {
        stacks.sort_unstable();
        let tallest = stacks.pop().expect("a stack");
        stacks.extend([tallest / 2, tallest.div_ceil(2)]);
        if stacks.contains(&tallest) {
            return splits + u64::from(tallest);
        }
        splits += 1;
    }
}

fn script(schedule: &dyn Schedule) -> String {
    (0..=schedule.minutes()).map(|minute| schedule.narration(minute) + "\n").collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_cap_gives_a_legal_schedule(stacks in vec(1..=20u32, 1..=6), cap in 1..=20u64) {
        let breakfast = served(&stacks);
        let schedule = Capped::new(&breakfast, cap);
        prop_assert_eq!(schedule.minutes(), breakfast.cut(cap).minutes());
        assert_legal(&schedule, breakfast.sorted());
    }

    #[test]
    fn halving_is_legal_and_names_the_minute_that_lost(heights in vec(1..=60u32, 1..=5)) {
        let breakfast = served(&heights);
        let halving = Halving::new(&breakfast);
        prop_assert_eq!(halving.minutes(), halved(heights));
        assert_legal(&halving, breakfast.sorted());

        let has_lost = |&minute: &u64| minute + textbook::every_cap(&stacks(&halving, minute)) > breakfast.best().minutes();
        prop_assert_eq!(halving.verdict(&Task::default()).unwrap().lost_at, (1..=halving.minutes()).find(has_lost));
    }

    #[test]
    fn the_search_finds_another_breakfast_on_which_halving_loses(seed: u64) {
        let found = examples::where_halving_loses(&breakfast("9 3 1"), &mut fastrand::Rng::with_seed(seed));
        prop_assert_ne!(found.sorted(), [1, 3, 9]);
        prop_assert!(halved(found.stacks().to_vec()) > textbook::every_cap(found.stacks()));
    }
}

#[test]
fn halving_loses_on_nine() {
    let breakfast = breakfast("9 3 1");
    let halving = Halving::new(&breakfast);
    insta::assert_snapshot!(
        [
            script(&Capped::new(&breakfast, 3)),
            script(&halving),
            halving.verdict(&Task::default()).unwrap().text
        ]
        .join("\n")
    );
}

#[test]
fn halving_never_starts_on_two_nines() {
    let halving = Halving::new(&breakfast("9 9"));
    assert_eq!(
        halving.verdict(&Task::default()).unwrap().text,
        "Halving takes 9, not 7. It gave up the optimum at minute 2: eating had cost nothing until then, but 2 splits could wait no longer."
    );
}

#[test]
fn the_middle_of_an_enormous_schedule_is_found_directly() {
    let schedule = Capped::new(&served(&[1_000_000_000; 1_000]), 1);
    let minute = 500 * 999_999_999 + 7;
    let place = schedule.place_of_split(minute);
    let heights: Vec<_> =
        schedule.plates(minute, place - 2..place + 1).iter().map(|pile| pile.height).collect();
    assert_eq!(heights, [1, 999_999_993, 1]);
}
