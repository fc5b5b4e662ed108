//! The tree of splits, and the review of a game.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use ratgrid::pancakes::schedule::{Halving, Schedule};
use ratgrid::pancakes::tree::{Branch, Position, SplitTree};
use ratgrid::pancakes::{Breakfast, Game, Move, textbook};
use ratgrid::task::Task;

use crate::seeded::seeded;

fn game(stacks: &[u32]) -> Game {
    Game::new(Breakfast::new(stacks.to_vec()).expect("some stacks"))
}

fn stacks(game: &Game) -> Vec<u32> {
    let mut stacks = Vec::from_iter(game.table().stacks().map(|height| height as u32));
    stacks.sort_unstable_by(|a, b| b.cmp(a));
    stacks
}

fn walk(tree: &mut SplitTree, way: Index) {
    let (layer, choices) = (tree.trail().len(), tree.choices(tree.trail().len()));
    if !choices.is_empty() {
        tree.choose(layer, *way.get(&choices));
    }
}

#[test]
fn two_ways_to_the_same_stacks_are_one_branch() {
    let mut tree = SplitTree::new(&game(&[9, 3, 1])).unwrap();
    tree.choose(1, 0);
    let halved = tree.layers()[2].iter().find(|branch| branch.is_halving).unwrap();
    assert_eq!(halved.position, Position::Stacks([4, 3, 3, 2, 1].into()));
    assert_eq!(halved.sources[..2], [0, 1]);
}

#[test]
fn a_stack_of_a_billion_has_a_few_choices_and_the_best_among_them() {
    let tree = SplitTree::new(&game(&[1_000_000_000])).unwrap();
    assert!(tree.choices(1).len() < 20);
    assert_eq!(tree.on_trail(1).finish, 63_245);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_different_split_is_offered_once_with_its_true_finish(
        served in vec(1..=9u32, 1..=3),
        ways in vec(any::<Index>(), 0..4),
    ) {
        let mut tree = SplitTree::new(&game(&served)).unwrap();
        ways.into_iter().for_each(|way| walk(&mut tree, way));
        let (played, layer) = (tree.played(), tree.trail().len());
        let (now, minute) = (stacks(&played), played.table().minute());
        prop_assert_eq!(tree.on_trail(layer - 1).finish, minute + textbook::every_cap(&now));

        let mut expected = BTreeSet::new();
        for (index, piece) in (0..now.len()).flat_map(|index| (1..now[index]).map(move |piece| (index, piece))) {
            let mut after = [&now[..], &[piece]].concat();
            after[index] -= piece;
            after.sort_unstable_by(|a, b| b.cmp(a));
            expected.insert((minute + 1 + textbook::every_cap(&after), after));
        }
        let split = |index: usize| match &tree.layers()[layer][index] {
            Branch { position: Position::Stacks(stacks), finish, .. } => Some((*finish, stacks.to_vec())),
            _ => None,
        };
        let mut offered = Vec::from_iter(tree.choices(layer).into_iter().filter_map(split));
        offered.sort();
        prop_assert_eq!(offered, Vec::from_iter(expected));
    }

    #[test]
    fn following_a_marked_path_plays_that_schedule(served in vec(1..=30u32, 1..=4), is_best: bool) {
        let (start, mut layer) = (game(&served), 1);
        let mut tree = SplitTree::new(&start).unwrap();
        while let Some(index) = tree.choices(layer).into_iter().find(|&index| {
            let branch = &tree.layers()[layer][index];
            if is_best { branch.is_best } else { branch.is_halving }
        }) {
            tree.choose(layer, index);
            layer += 1;
        }
        let expected = if is_best { textbook::every_cap(&served) } else { Halving::new(start.breakfast()).minutes() };
        prop_assert!(tree.played().table().is_clear());
        prop_assert_eq!(tree.played().table().minute(), expected);
    }

    #[test]
    fn a_review_blames_a_move_that_lost_time_and_names_one_that_does_not(
        served in vec(1..=9u32, 1..=3),
        ways in vec(any::<Index>(), 0..4),
    ) {
        let mut tree = SplitTree::new(&game(&served)).unwrap();
        ways.into_iter().for_each(|way| walk(&mut tree, way));
        let played = tree.played();
        let played = played.with(Move::Eat(played.table().tallest())).unwrap_or(played);
        let best = textbook::every_cap(&served);
        let slip = played.slip(&Task::default()).unwrap();
        prop_assert_eq!(slip.is_some(), played.table().minute() > best);
        if let Some(slip) = slip {
            let finish = |next| slip.minute() + textbook::every_cap(&stacks(&slip.before.with(next).unwrap()));
            prop_assert!(finish(slip.made) > best && finish(slip.better) == best);
            prop_assert_eq!(slip.before.with(slip.made), Some(played.until(slip.minute())));
        }
    }
}
