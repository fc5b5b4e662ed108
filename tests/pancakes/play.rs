//! Playing by hand, against a plain list of plates.

use proptest::collection::vec;
use proptest::prelude::*;
use ratgrid::pancakes::{Game, Move, Plate, Split, textbook};
use ratgrid::task::Task;

use crate::seeded::seeded;
use crate::{breakfast, served};

fn moves() -> impl Strategy<Value = Move> {
    let split = |(from, to, count)| Move::Split(Split { from: Plate(from), to: Plate(to), count });
    prop_oneof![1 => (0..3u64).prop_map(Move::Eat), 4 => (0..5usize, 0..6usize, 0..8u64).prop_map(split)]
}

/// Makes a move on a plain list, if it is legal.
fn literally(plates: &[u32], next: Move) -> Option<Vec<u32>> {
    let mut plates = plates.to_vec();
    match next {
        Move::Eat(minutes) => {
            (minutes > 0 && plates.iter().any(|&stack| u64::from(stack) >= minutes))
                .then_some(())?;
            plates.iter_mut().for_each(|stack| *stack = stack.saturating_sub(minutes as u32));
        }
        Move::Split(Split { from: Plate(from), to: Plate(to), count }) => {
            (from != to && count > 0).then_some(())?;
            *plates.get_mut(from)? = plates.get(from)?.checked_sub(count as u32)?;
            plates.extend((to == plates.len()).then_some(0));
            *plates.get_mut(to)? += count as u32;
        }
    }
    Some(plates)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_follows_the_rules_and_knows_its_best_finish(stacks in vec(1..=14u32, 1..=4), moves in vec(moves(), 0..14)) {
        let (mut game, mut plates) = (Game::new(served(&stacks)), stacks);
        for next in moves {
            let (played, expected) = (game.with(next), literally(&plates, next));
            prop_assert_eq!(played.is_some(), expected.is_some(), "{:?} on {:?}", next, plates);
            (game, plates) = played.zip(expected).unwrap_or((game, plates));

            let table = game.table();
            let heights: Vec<u32> = (0..table.spare_plate().0).map(|plate| table.height(Plate(plate)) as u32).collect();
            prop_assert_eq!(&heights, &plates);
            let left: Vec<u32> = plates.iter().copied().filter(|&stack| stack > 0).collect();
            prop_assert_eq!(table.tallest(), u64::from(left.iter().copied().max().unwrap_or(0)));
            prop_assert_eq!(table.best_finish(&Task::default()).unwrap(), table.minute() + textbook::every_cap(&left));
        }
        let best = game.table().best_finish(&Task::default()).unwrap();
        while let Some(next) = game.table().move_towards(game.table().best_cut(&Task::default()).unwrap()) {
            game = game.with(next).unwrap();
        }
        prop_assert_eq!(game.table().minute(), best, "following the hints");
    }
}

#[test]
fn only_eating_loses_the_optimum_on_the_second_minute_of_two_nines() {
    let game = Game::new(breakfast("9 9"));
    assert_eq!(game.with(Move::Eat(1)).unwrap().slip(&Task::default()).unwrap(), None);
    assert_eq!(
        game.with(Move::Eat(9)).unwrap().slip(&Task::default()).unwrap().map(|it| it.minute()),
        Some(2)
    );
}

#[test]
fn piling_up_the_tallest_stacks_does_not_overflow() {
    let pile = |game: Game, from| {
        game.with(Move::Split(Split { from: Plate(from), to: Plate(0), count: 1_000_000_000 }))
    };
    let table =
        (1..6).try_fold(Game::new(breakfast(&"1e9 ".repeat(6))), pile).unwrap().table().clone();
    assert_eq!(
        (table.tallest(), table.best_cut(&Task::default()).unwrap().minutes()),
        (6_000_000_000, 154_919)
    );
}
