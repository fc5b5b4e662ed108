//! Marks, route counts and odds, against a list of every route.

use proptest::prelude::*;
use ratgrid::rat::textbook::every_route;
use ratgrid::rat::{
    Board, Count, Day, House, HouseSet, Mark, Marks, Odds, Plan, Puzzle, Routes, Spot,
};
use ratgrid::task::Task;

use crate::cases::{
    graphs, marks, street, streets, survivors, traps, with_move_rule, with_plan, with_set,
    with_start,
};
use crate::seeded::seeded;

/// The index of the day on which `route` first meets a trap.
fn caught_on(route: &[House], plan: &Plan) -> Option<usize> {
    (0..route.len()).find(|&index| plan.has(Spot { day: Day::at(index), house: route[index] }))
}

fn small_hunts() -> impl Strategy<Value = (Puzzle, Plan)> {
    with_plan(with_start(prop_oneof![streets(9, 4), graphs(6, 3)]), 1..=6)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_cell_is_marked_as_the_routes_through_it_say((puzzle, plan) in small_hunts()) {
        let board = puzzle.board();
        let routes = every_route(&puzzle, plan.days() + 2);
        for row in Marks::new(&puzzle, &plan).rows(0..plan.days() + 2) {
            for house in board.houses() {
                let index = row.day.index();
                let fates: Vec<_> = routes.iter()
                    .filter(|route| route[index] == house)
                    .map(|route| caught_on(route, &plan))
                    .filter(|caught| caught.is_none_or(|day| day >= index))
                    .collect();
                let expected = match (plan.has(Spot { day: row.day, house }), fates.is_empty()) {
                    (true, true) => Mark::Wasted,
                    (true, false) => Mark::Trap,
                    (false, true) => Mark::Empty,
                    (false, false) if fates.contains(&None) => Mark::Free,
                    (false, false) => Mark::Doomed,
                };
                prop_assert_eq!(row.mark(house), expected, "day {}, house {}", row.day, house.number());
            }
        }
    }

    #[test]
    fn the_verdict_and_counts_match_the_routes((puzzle, plan) in small_hunts()) {
        let all = every_route(&puzzle, plan.days());
        let escaping: Vec<_> = all.iter().filter(|route| caught_on(route, &plan).is_none()).collect();
        let last_catch = all.iter().filter_map(|route| caught_on(route, &plan)).max();

        let marks = Marks::new(&puzzle, &plan);
        let routes = Routes::new(&marks, &Task::default()).unwrap();
        prop_assert_eq!(marks.caught_in(), last_catch.filter(|_| escaping.is_empty()).map(|day| day + 1));
        prop_assert_eq!(routes.total, Count::Exactly(all.len() as u128));
        prop_assert_eq!(routes.escaping, Count::Exactly(escaping.len() as u128));
        prop_assert_eq!(routes.escape.as_ref().map(|route| route.houses()), escaping.first().map(|route| &route[..]));
    }

    #[test]
    fn the_odds_are_the_routes_weighted_by_their_chances((puzzle, plan) in small_hunts()) {
        let board = puzzle.board();
        let (mut caught, mut days) = (0.0, 0.0);
        let mut mornings = vec![vec![0.0; board.size()]; plan.days() + 1];
        for route in every_route(&puzzle, plan.days() + 1) {
            let choices: usize = route[..plan.days()].iter().map(|&house| board.moves().exits(house).len()).product();
            let chance = 1.0 / (choices * puzzle.start().possible.len()) as f64;
            let end = caught_on(&route, &plan);
            for index in 0..=end.unwrap_or(plan.days()) {
                mornings[index][route[index].index()] += chance;
            }
            if let Some(index) = end {
                caught += chance;
                days += chance * (index + 1) as f64;
            }
        }
        let odds = Odds::new(&Marks::new(&puzzle, &plan), &Task::default()).unwrap();
        let close = |a: f64, b: f64| (a - b).abs() < 1e-9;
        prop_assert!(close(odds.caught(), caught));
        prop_assert_eq!(odds.mean_days().map(|mean| close(mean, days / caught)), (caught > 0.0).then_some(true));
        for (index, expected) in mornings.iter().enumerate() {
            let row = &odds.rows(index..index + 1)[0];
            prop_assert!(row.iter().zip(expected).all(|(&a, &b)| close(a, b)), "day {}", index + 1);
        }
    }

    #[test]
    fn whole_words_move_as_single_houses_do((puzzle, set) in with_set(prop_oneof![streets(200, 1), graphs(200, 1)])) {
        let board = puzzle.board();
        prop_assert_eq!(board.moves().spread(&set), survivors(&puzzle, &set, &Plan::from_iter([[]])));
        let leads_in = |&house: &House| board.moves().exits(house).iter().any(|&to| set.contains(to));
        prop_assert_eq!(board.moves().sources(&set), HouseSet::of(board.size(), board.houses().filter(leads_in)));
    }

    #[test]
    fn any_window_of_a_long_plan_shows_the_same_rows(
        (puzzle, plan) in with_plan(streets(12, 1), 100..=200), start in 0..210usize, length in 0..90usize,
    ) {
        let (board, marks) = (puzzle.board(), Marks::new(&puzzle, &plan));
        let mut possible = vec![board.everywhere()];
        let mut safe = vec![board.everywhere(); 301];
        for index in 0..300 {
            possible.push(board.moves().spread(&possible[index].clone().without(plan.on(Day::at(index)))));
        }
        for index in (0..plan.days()).rev() {
            safe[index] = board.moves().sources(&safe[index + 1]).without(plan.on(Day::at(index)));
        }
        let rows: Vec<_> = marks.rows(start..start + length).map(|row| (row.possible, row.safe)).collect();
        prop_assert_eq!(rows, possible.into_iter().zip(safe).skip(start).take(length).collect::<Vec<_>>());
    }
}

#[test]
fn counts_are_exact_up_to_128_bits_and_never_wrap() {
    // On three houses the number of routes doubles every second night.
    let total = |days| {
        Routes::new(&marks(&"-/".repeat(days), &street(3, 1)), &Task::default()).unwrap().total
    };
    assert_eq!(total(253), Count::Exactly(3 << 126));
    assert_eq!(total(254), Count::Past128Bits);
}

#[test]
fn a_few_escapes_are_counted_exactly_among_countless_doomed_routes() {
    // One group roams for 300 days before it is caught. Traps on 3 pin the other to 1 and 2.
    let text = "3/-/".repeat(150) + "2/1,3";
    let routes = Routes::new(&marks(&text, &street(3, 2)), &Task::default()).unwrap();
    assert_eq!((routes.escaping, routes.total), (Count::Exactly(2), Count::Past128Bits));
}

#[test]
fn a_failing_plan_never_has_a_certain_catch() {
    let marks = marks(&"1/".repeat(2_000), &street(3, 1));
    assert!(Odds::new(&marks, &Task::default()).unwrap().caught() < 1.0);
}

#[test]
fn marks_odds_and_routes_of_a_long_plan_can_be_cancelled() {
    let task = Task::default();
    task.cancel();
    let long = marks(&"1/".repeat(20_000), &with_move_rule("ring:10000", 1, false, &[1]));
    assert!(Marks::within(long.puzzle(), long.plan(), &task).is_err());
    assert!(Odds::new(&long, &task).is_err());
    assert!(Routes::new(&long, &task).is_err());
}

#[test]
fn a_night_on_a_dense_irregular_board_moves_sets_of_any_size_as_single_houses_do() {
    const HOUSES: usize = 2_000;
    let mut rng = fastrand::Rng::with_seed(2015);
    let mut house = || House::at(rng.usize(..HOUSES));
    let board = Board::from_moves(HOUSES, (0..30_000).map(|_| (house(), house()))).unwrap();
    let puzzle = Puzzle::new(board.clone(), traps(1));
    for members in [0, 1, 40, 300, 3_000, 30_000] {
        let set = HouseSet::of(HOUSES, (0..members).map(|_| house()));
        assert_eq!(puzzle.step(set.clone(), []), survivors(&puzzle, &set, &Plan::from_iter([[]])));
        let leads_in = |&house: &House| puzzle.exits(house).iter().any(|&to| set.contains(to));
        assert_eq!(
            puzzle.step_back(&set, []),
            HouseSet::of(HOUSES, board.houses().filter(leads_in))
        );
    }
}

#[test]
fn the_odds_on_a_street_are_the_same_however_its_houses_are_numbered() {
    let (street, mut images) = (street(200, 2), Vec::from_iter((0..200).map(House::at)));
    fastrand::Rng::with_seed(2015).shuffle(&mut images);
    let moves = street.board().moves().iter().map(|(a, b)| (images[a.index()], images[b.index()]));
    let shuffled = Puzzle::new(Board::from_moves(200, moves).unwrap(), traps(2));
    let in_order = marks(&"1,200/2,77/".repeat(50), &street);
    let renamed = Marks::new(&shuffled, &in_order.plan().renamed(&images));
    let [a, b] = [in_order, renamed].map(|it| Odds::new(&it, &Task::default()).unwrap().caught());
    assert!(a > 0.0 && (a - b).abs() < 1e-12, "{a} against {b}");
}
