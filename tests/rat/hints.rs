//! Hints continue the player's own days.

use proptest::prelude::*;
use ratgrid::rat::replay::naive_sweep;
use ratgrid::rat::{Day, Hint, HintLevel, Marks, Plan, Puzzle, Spot, textbook};
use ratgrid::task::Task;

use crate::cases::{fewest_days, graphs, plan, street, streets, survivors, with_plan, with_start};
use crate::seeded::seeded;

fn hint(puzzle: &Puzzle, begun: &Plan) -> Hint {
    Hint::new(&Marks::new(puzzle, begun), None, &Task::default())
}

fn winnable() -> impl Strategy<Value = Puzzle> {
    let puzzles = with_start(prop_oneof![streets(11, 3), graphs(9, 3)]);
    puzzles.prop_filter("lost", |it| fewest_days(it).is_some())
}

/// The best finish by brute force: every way to fill the last day, then plain search.
fn best_finish(puzzle: &Puzzle, begun: &Plan) -> usize {
    if let Some(days) = Marks::new(puzzle, begun).caught_in() {
        return days;
    }
    let day = Day::at(begun.days() - 1);
    let fuller = puzzle
        .board()
        .houses()
        .filter(|&house| begun.on(day).len() > 0 && begun.on(day).all(|set| set != house))
        .filter_map(|house| {
            let mut fuller = begun.clone();
            fuller
                .toggle(Spot { day, house }, puzzle.traps())
                .ok()
                .map(|()| best_finish(puzzle, &fuller))
        });
    let left = survivors(puzzle, &puzzle.start().possible, begun);
    let as_it_is = textbook::fewest_days(puzzle, &left).expect("the puzzle can be won");
    fuller.fold(begun.days() + as_it_is, usize::min)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn following_hints_gives_the_best_finish((puzzle, mut plan) in with_plan(winnable(), 1..=4)) {
        let best = best_finish(&puzzle, &plan);
        prop_assert_eq!(hint(&puzzle, &plan).finish.lower_bound(), Some(best));
        while let Some(trap) = hint(&puzzle, &plan).next {
            prop_assert!(Marks::new(&puzzle, &plan).on(trap.day).possible.contains(trap.house));
            plan.toggle(trap, puzzle.traps()).unwrap();
        }
        prop_assert_eq!(Marks::new(&puzzle, &plan).caught_in(), Some(best));
    }

    #[test]
    fn a_day_is_blamed_only_if_the_optimum_was_gone_by_then((puzzle, plan) in with_plan(winnable(), 1..=6)) {
        if let Some(day) = hint(&puzzle, &plan).lost_by {
            let until: Plan = Day::range(0..day.number()).map(|day| plan.on(day)).collect();
            let left = survivors(&puzzle, &puzzle.start().possible, &until);
            let finish = day.number() + textbook::fewest_days(&puzzle, &left).unwrap();
            prop_assert!(finish > fewest_days(&puzzle).unwrap());
        }
    }
}

#[test]
fn a_hint_follows_a_mirrored_opening() {
    let puzzle = street(8, 2);
    let hint = hint(&puzzle, &plan("7", &puzzle));
    assert_eq!(hint.advice(HintLevel::Cell, puzzle.board()), "Day 1, house 5.");
    assert_eq!(hint.cost().unwrap(), "Nothing lost: this way is as short as any.");
}

#[test]
fn a_hint_says_what_a_bad_day_cost() {
    let puzzle = street(8, 2);
    assert_eq!(
        hint(&puzzle, &plan("1,8/2", &puzzle)).cost().unwrap(),
        "You have lost 1 day: this way takes 5, and 4 is possible. Look again at day 1."
    );
    let unfilled = hint(&puzzle, &plan("2,4/7/5,7/2,4", &puzzle));
    assert!(unfilled.cost().unwrap().ends_with("Day 2 has a trap to spare."));
    assert_eq!(
        hint(&puzzle, &naive_sweep(&puzzle)).advice(HintLevel::Day, puzzle.board()),
        "Change day 1."
    );
}

#[test]
fn a_hint_on_a_long_street_is_still_proved() {
    let puzzle = street(1_001, 2);
    let hint = hint(&puzzle, &plan("2,4/5,7/500,502/9", &puzzle));
    assert_eq!(hint.finish.lower_bound(), hint.finish.plan().map(Plan::days));
}

#[test]
fn a_hint_names_no_day_at_first_and_no_house_until_the_last() {
    let puzzle = street(8, 2);
    let hint = hint(&puzzle, &Plan::default());
    let [idea, day, cell] = [HintLevel::Idea, HintLevel::Day, HintLevel::Cell]
        .map(|it| hint.advice(it, puzzle.board()));
    assert!(idea.contains("two groups") && !idea.contains(|c: char| c.is_ascii_digit()), "{idea}");
    assert!(day.starts_with("Look at day 1.") && !day.contains("house 2"), "{day}");
    assert_eq!(cell, "Day 1, house 2.");
}
