//! The picture of a whole plan, and the reason for each cell, against the marks themselves.

use proptest::prelude::*;
use proptest::sample::select;
use ratgrid::rat::{Day, Marks, Overview, Parity, Patch, Plan, Puzzle, Reason, solve};
use ratgrid::task::Task;

use crate::cases::{puzzle, with_plan};
use crate::seeded::seeded;

fn hunts() -> impl Strategy<Value = (Puzzle, Plan)> {
    let boards =
        select(&["1", "9", "ring:7", "grid:3x4", "tree:3", "graph:a -> b/b c/c -> d/e"][..]);
    with_plan(boards.prop_map(|board| puzzle(board, 2)), 1..=9)
}

#[test]
fn a_best_plan_for_a_long_street_is_two_sweeps() {
    let puzzle = puzzle("1000", 2);
    let marks = Marks::new(&puzzle, solve(&puzzle).plan().unwrap());
    let overview = Overview::new(&marks, marks.plan().days(), [40, 30], &Task::default()).unwrap();
    let mut middle: Vec<_> = (0..30).filter_map(|row| overview.patch(20, row)).collect();
    middle.dedup();
    assert_eq!(
        middle,
        [Patch::Free, Patch::Trap, Patch::Only(Parity::Odd), Patch::Trap, Patch::Clear]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_picture_of_any_size_shows_every_trap_and_hides_no_rat((puzzle, plan) in hunts(), size in [1..14usize, 1..12usize]) {
        let marks = Marks::new(&puzzle, &plan);
        let overview = Overview::new(&marks, plan.days(), size, &Task::default())?;
        let [columns, rows] = overview.size();
        for row in marks.rows(0..plan.days()) {
            for house in puzzle.board().houses() {
                let patch = overview.patch(house.index() * columns / puzzle.board().size(), row.day.index() * rows / plan.days());
                prop_assert!(!row.traps.contains(house) || patch == Some(Patch::Trap));
                prop_assert!(rows < plan.days() || !row.possible.contains(house) || patch != Some(Patch::Clear));
            }
        }
    }

    #[test]
    fn a_reason_agrees_with_the_mark_and_accounts_for_every_way_in((puzzle, plan) in hunts()) {
        let (marks, board) = (Marks::new(&puzzle, &plan), puzzle.board());
        prop_assert_eq!(marks.houses_left(), marks.on(Day::at(plan.days() - 1)).left().len());
        for (yesterday, house) in marks.rows(0..plan.days()).flat_map(|row| board.houses().map(move |house| (row.clone(), house))) {
            let is_possible = marks.on(yesterday.day.next()).possible.contains(house);
            match Reason::new(&puzzle, Some(&yesterday), house) {
                Reason::From(sources) => prop_assert!(is_possible && sources.iter().all(|from| board.moves().allows(from, house))),
                Reason::Blocked { trapped, empty } => {
                    prop_assert!(!is_possible && trapped.is_subset(&yesterday.traps));
                    prop_assert!(empty.iter().all(|from| !yesterday.possible.contains(from)));
                    prop_assert_eq!(trapped.len() + empty.len(), board.moves().entrances(house).len());
                }
                Reason::Start | Reason::Elsewhere => prop_assert!(false),
            }
        }
    }
}
