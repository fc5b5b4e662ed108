//! The argument that no schedule is quicker.

use proptest::collection::vec;
use proptest::prelude::*;
use ratgrid::pancakes::bound::{BoundStep, LowerBound};
use ratgrid::pancakes::{Breakfast, Game, Move, Plate, Split, textbook};
use ratgrid::task::Task;

use crate::seeded::seeded;

fn bound(breakfast: &Breakfast) -> LowerBound {
    LowerBound::new(breakfast, &Task::default()).expect("nothing stops it")
}

#[test]
fn nine_three_one_is_told_one_length_of_eating_at_a_time() {
    let bound = bound(&"9 3 1".parse().unwrap());
    let sentences = Vec::from_iter(bound.steps().iter().map(|step| bound.sentence(step)));
    insta::assert_snapshot!(sentences.join("\n"));
}

#[test]
fn a_billion_lengths_of_eating_take_under_a_thousand_steps() {
    assert!(bound(&"1e9".parse().unwrap()).steps().len() < 1_000);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_steps_rule_out_every_shorter_eating_and_claim_only_what_is_forced(
        stacks in prop_oneof![vec(1..20u32, 1..6), vec(1..3_000u32, 1..20)],
    ) {
        let (best, mut next) = (textbook::every_cap(&stacks), 1);
        for step in bound(&Breakfast::new(stacks.clone()).unwrap()).steps() {
            let BoundStep::Forced { minutes, splits } = step else { continue };
            for cap in minutes.clone() {
                let pieces: u64 = stacks.iter().map(|&stack| u64::from(stack).div_ceil(cap)).sum();
                prop_assert!(pieces - stacks.len() as u64 >= *splits && cap + splits >= best);
                prop_assert_eq!(cap, next);
                next += 1;
            }
        }
        prop_assert_eq!(next, best);
    }

    #[test]
    fn the_example_of_swapping_two_minutes_is_what_the_rules_give(stack in 3..=9u32) {
        let breakfast = Breakfast::new(vec![stack]).unwrap();
        let BoundStep::SplitsFirst(Some(shown)) = bound(&breakfast).steps()[0] else { panic!("no example") };
        let split = |count| Move::Split(Split { from: Plate(0), to: Plate(1), count });
        let left = [[Move::Eat(1), split(shown[0][1])], [split(shown[0][1] + 1), Move::Eat(1)]].map(|[first, second]| {
            let game = Game::new(breakfast.clone()).with(first).unwrap().with(second).unwrap();
            [0, 1].map(|plate| game.table().height(Plate(plate)))
        });
        prop_assert_eq!(left, shown);
    }
}
