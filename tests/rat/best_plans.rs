//! Counting and listing the shortest plans, against trying every plan.

use proptest::prelude::*;
use ratgrid::rat::{BestPlans, Day, Marks, Plan, Puzzle, Solver, textbook};
use ratgrid::task::Task;

use crate::cases::{fewest_days, graphs, shapes, starting, street, streets, with_start, written};
use crate::seeded::seeded;

/// The textbook's list has about so many plans at most.
const MOST_TRIED: f64 = 3e5;

fn best_plans(puzzle: &Puzzle) -> BestPlans {
    let days = ratgrid::rat::solve(puzzle).optimum().expect("some plan wins");
    Solver::new(puzzle).best_plans(puzzle.traps(), days, &Task::default()).expect("a small puzzle")
}

fn bits(plan: &Plan) -> Vec<u64> {
    Day::range(0..plan.days()).map(|day| plan.on(day).map(|at| 1 << at.index()).sum()).collect()
}

fn can_try_every_plan(puzzle: &Puzzle) -> bool {
    let (houses, traps) = (puzzle.board().size() as f64, puzzle.traps().get() as i32);
    let choices = (houses + 1.0).powi(traps) / f64::from((1..=traps).product::<i32>());
    fewest_days(puzzle).is_some_and(|days| choices.powi(days as i32) <= MOST_TRIED)
}

#[test]
fn five_houses_have_four_best_plans_and_eight_have_two() {
    let all = |puzzle| Vec::from_iter(best_plans(&puzzle).listed.iter().map(written));
    assert_eq!(all(street(5, 1)), ["2/3/4/2/3/4", "2/3/4/4/3/2", "4/3/2/2/3/4", "4/3/2/4/3/2"]);
    assert_eq!(all(street(8, 2)), ["2,4/5,7/5,7/2,4", "5,7/2,4/2,4/5,7"]);
    assert_eq!(all(starting(&street(5, 1), "even")), ["2/3/4", "4/3/2"]);
}

#[test]
fn past_the_limit_they_are_all_counted_and_only_the_first_are_listed() {
    let puzzle = street(9, 2);
    let plans = best_plans(&puzzle);
    assert_eq!((plans.is_complete(), plans.listed.len()), (false, BestPlans::MOST_LISTED));
    assert_eq!(plans.count, Some(1_196u32.into()));
    assert!(plans.listed.iter().all(|plan| Marks::new(&puzzle, plan).caught_in() == Some(6)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_count_and_the_list_are_those_of_trying_every_plan(
        puzzle in with_start(prop_oneof![streets(9, 3), graphs(7, 3), graphs(8, 2), shapes()])
            .prop_filter("too many to try", can_try_every_plan)
    ) {
        let expected = textbook::winning_plans(&puzzle, fewest_days(&puzzle).unwrap());
        let plans = best_plans(&puzzle);
        prop_assert_eq!(&plans.count, &Some(expected.len().into()), "{}", puzzle);
        let listed = std::collections::HashSet::<_>::from_iter(plans.listed.iter().map(bits));
        let known = expected.iter().filter(|&plan| listed.contains(plan)).count();
        prop_assert_eq!([known, plans.listed.len()], [expected.len().min(BestPlans::MOST_LISTED); 2]);
    }
}
