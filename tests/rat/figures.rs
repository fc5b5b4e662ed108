//! Known answers. The tables are Dmitry Kamenetsky's, from the OEIS.

use ratgrid::rat::replay::naive_sweep;
use ratgrid::rat::{Count, Day, Mark, Marks, Odds, Routes, line, solve};
use ratgrid::task::Task;

use crate::cases::{marks, street, traps, written};

const A300576: [usize; 20] =
    [1, 2, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36];
const A301337: [usize; 20] = [1, 1, 2, 2, 2, 3, 4, 4, 6, 6, 6, 7, 8, 8, 10, 10, 10, 11, 12, 12];
const A301426: [usize; 20] = [1, 1, 1, 2, 2, 2, 2, 3, 4, 4, 4, 4, 5, 6, 6, 6, 6, 7, 8, 8];

fn solved_days(houses: usize, traps: usize) -> Option<usize> {
    let puzzle = street(houses, traps);
    let solution = solve(&puzzle);
    let days = Marks::new(&puzzle, solution.plan()?).caught_in();
    assert_eq!(days, solution.lower_bound(), "{puzzle}");
    days
}

fn odds(marks: &Marks) -> Odds {
    Odds::new(marks, &Task::default()).expect("nothing stops the task")
}

#[test]
fn short_streets_match_the_published_tables() {
    for (traps, table) in (1..).zip([A300576, A301337, A301426]) {
        for (houses, days) in (1..).zip(table) {
            assert_eq!(solved_days(houses, traps), Some(days), "{houses} houses, {traps} traps");
        }
    }
}

#[test]
fn thirty_houses_take_19_days() {
    assert_eq!(solved_days(30, 2), Some(19));
}

#[test]
fn the_longest_street_is_solved() {
    assert_eq!(solved_days(10_000, 1), Some(19_996));
    assert_eq!(solved_days(10_000, 2), Some(6_666));
}

#[test]
fn the_two_trap_formula_fails_only_for_one_and_two_houses() {
    let wrong =
        |&houses: &usize| line::two_trap_formula(houses) != line::fewest_days(houses, traps(2));
    assert_eq!((1..=10_000).filter(wrong).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn the_three_trap_conjecture_holds() {
    for n in 4..=10_000 {
        let conjecture = if n % 5 == 3 { (n - 3) / 5 * 2 + 1 } else { (n - 4) / 5 * 2 + 2 };
        assert_eq!(line::fewest_days(n, traps(3)), conjecture, "{n} houses");
    }
}

#[test]
fn the_closed_form_in_the_docs_is_the_counting_bound() {
    for (n, k) in (2..=1_500usize).flat_map(|n| (1..=60).map(move |k| (n, k))) {
        let d = (n - 2).div_ceil(2 * k - 1).max(1);
        let t = (n - 2 + d).div_ceil(2);
        let days = if 2 * t + n % 2 * (d % 2) <= k * (2 * d - 1) { 2 * d - 1 } else { 2 * d };
        assert_eq!(line::fewest_days(n, traps(k)), days, "{n} houses, {k} traps");
    }
}

#[test]
fn the_naive_sweep_wins_in_seven_days() {
    let puzzle = street(8, 2);
    let sweep = naive_sweep(&puzzle);
    assert_eq!(written(&sweep), "1,2/2,3/3,4/4,5/5,6/6,7/7,8");
    assert_eq!(Marks::new(&puzzle, &sweep).caught_in(), Some(7));
}

#[test]
fn there_are_316_seven_day_routes() {
    let routes = Routes::new(&marks("-/-/-/-/-/-/-", &street(8, 2)), &Task::default()).unwrap();
    assert_eq!((routes.escaping, routes.total), (Count::Exactly(316), Count::Exactly(316)));
}

#[test]
fn the_parity_plan_takes_two_and_a_half_days_on_average() {
    let puzzle = street(8, 2);
    assert_eq!(written(&line::parity_plan(&puzzle)), "2,4/5,7/5,7/2,4");
    assert_eq!(odds(&marks("2,4/5,7/5,7/2,4", &puzzle)).mean_days(), Some(2.5));
}

#[test]
fn one_trap_on_five_houses_takes_3_55_days_on_average() {
    let mean = odds(&marks("2/3/4/2/3/4", &street(5, 1))).mean_days().unwrap();
    assert!((mean - 3.55).abs() < 1e-12, "{mean}");
}

#[test]
fn half_the_parity_plan_stops_half_the_rats() {
    let puzzle = street(8, 2);
    let marks = marks("2,4/5,7", &puzzle);
    assert_eq!(
        Routes::new(&marks, &Task::default()).unwrap().summary(),
        "7 of 14 routes get through"
    );
    assert_eq!(odds(&marks).caught(), 0.5);

    use Mark::{Doomed, Free, Trap};
    let first_day: Vec<_> = puzzle.board().houses().map(|h| marks.on(Day::FIRST).mark(h)).collect();
    assert_eq!(first_day, [Free, Trap, Free, Trap, Free, Doomed, Free, Doomed]);
}
