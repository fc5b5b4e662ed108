//! The best cap, against known answers and the textbook methods.

use proptest::collection::vec;
use proptest::prelude::*;
use ratgrid::pancakes::{Cut, MAX_HEIGHT, MAX_STACKS, textbook};

use crate::seeded::seeded;
use crate::{breakfast, served};

#[test]
fn the_breakfasts_that_beat_each_shortcut() {
    for (stacks, minutes, shortcut) in [
        ("9 3 1", 5, "halving the tallest stack"),
        ("9", 5, "halving the tallest stack"),
        ("11 4", 6, "halving, but cutting 9 into threes"),
        ("7 4", 5, "binary search on the cap"),
        ("4 3", 4, "looking at the tallest stack only"),
        ("4", 3, "counting floor(stack/cap) splits"),
    ] {
        assert_eq!(breakfast(stacks).best().minutes(), minutes, "{stacks}, against {shortcut}");
    }
}

#[test]
fn the_cost_is_not_unimodal() {
    let nines = breakfast("9 9");
    assert_eq!([1, 2, 3, 4, 5, 6].map(|cap| nines.cut(cap).minutes()), [17, 10, 7, 8, 7, 8]);
}

#[test]
fn the_largest_breakfast_is_solved() {
    // Equal stacks are best cut into equal pieces, so try each number of pieces.
    let (stacks, height) = (MAX_STACKS as u64, u64::from(MAX_HEIGHT));
    let fewest = (1..1_000).map(|pieces| height.div_ceil(pieces) + stacks * (pieces - 1)).min();
    assert_eq!(Some(served(&vec![MAX_HEIGHT; MAX_STACKS]).best().minutes()), fewest);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_order_of_moves_beats_the_best_cap(stacks in vec(1..=9u32, 1..=3)) {
        prop_assert_eq!(served(&stacks).best().minutes(), textbook::every_move(&stacks));
    }

    #[test]
    fn the_search_finds_the_best_of_all_caps(
        stacks in prop_oneof![vec(1..=30u32, 1..=2_000), vec(1..=1_000u32, 1..=600), vec(1..=50_000u32, 1..=9)],
    ) {
        prop_assert_eq!(served(&stacks).best().minutes(), textbook::every_cap(&stacks));
    }

    #[test]
    fn of_equal_cuts_the_one_with_fewest_splits_is_chosen(stacks in vec(1..=40u32, 1..=6)) {
        let breakfast = served(&stacks);
        let Cut { cap, .. } = breakfast.best();
        prop_assert_eq!(breakfast.cut(cap), breakfast.best());
        prop_assert!((cap + 1..=breakfast.tallest()).all(|cap| breakfast.cut(cap).minutes() > breakfast.best().minutes()));
    }
}
