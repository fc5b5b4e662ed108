//! Puzzles and plans for the tests, written out or drawn from a fixed seed.

use proptest::collection::vec;
use proptest::prelude::*;
use ratgrid::rat::{
    Board, House, HouseSet, Marks, MoveRule, Plan, Puzzle, Start, Traps, notation, textbook,
};

pub fn traps(count: usize) -> Traps {
    Traps::new(count).expect("a valid number of traps")
}

pub fn street(houses: usize, count: usize) -> Puzzle {
    Puzzle::new(Board::line(houses).expect("a valid street"), traps(count))
}

pub fn puzzle(board: &str, count: usize) -> Puzzle {
    Puzzle::new(board.parse::<ratgrid::rat::Board>().expect("a valid board"), traps(count))
}

pub fn with_move_rule(shape: &str, count: usize, stays: bool, steps: &[isize]) -> Puzzle {
    let shape = notation::shape(shape).expect("a valid shape");
    let board = Board::new(shape, MoveRule::new(stays, steps.into())).expect("a valid board");
    Puzzle::new(board, traps(count))
}

/// A plan on numbered houses, in its notation.
pub fn written(plan: &Plan) -> String {
    plan.written(street(200, 1).board())
}

pub fn plan(text: &str, puzzle: &Puzzle) -> Plan {
    notation::plan(text, puzzle).expect("a valid plan")
}

pub fn marks(text: &str, puzzle: &Puzzle) -> Marks {
    Marks::new(puzzle, &plan(text, puzzle))
}

pub fn streets(most_houses: usize, most_traps: usize) -> impl Strategy<Value = Puzzle> {
    (1..=most_houses, 1..=most_traps).prop_map(|(houses, count)| street(houses, count))
}

/// Small boards of every family, which have symmetries, with every move rule.
pub fn shapes() -> impl Strategy<Value = Puzzle> {
    let shape = prop_oneof![
        (1..=13).prop_map(|houses| format!("line:{houses}")),
        (1..=14).prop_map(|houses| format!("ring:{houses}")),
        (1..=3, 1..=5).prop_map(|(rows, columns)| format!("grid:{rows}x{columns}")),
        (1..=3, 1..=4).prop_map(|(rows, columns)| format!("kings:{rows}x{columns}")),
        (0..=3).prop_map(|dimensions| format!("cube:{dimensions}")),
        (1..=4).prop_map(|levels| format!("tree:{levels}")),
        (1..=4, 1..=4).prop_map(|(a, b)| format!("spider:{a},{b},{a},{b}")),
    ];
    (shape, 1..=5usize, any::<bool>(), vec(-3..=3isize, 0..=3)).prop_map(
        |(shape, count, stays, steps)| {
            let has_steps = shape.starts_with("line") || shape.starts_with("ring");
            with_move_rule(&shape, count, stays, if has_steps { &steps } else { &[] })
        },
    )
}

/// Directed graphs, with loops and dead ends, and as many whose moves all go both ways.
pub fn graphs(most_houses: usize, most_traps: usize) -> impl Strategy<Value = Puzzle> {
    (1..=most_houses, 1..=most_traps, any::<bool>()).prop_flat_map(|(size, count, two_way)| {
        vec((house(size), house(size)), 0..=2 * size).prop_map(move |mut moves| {
            if two_way {
                moves.truncate(size + 1);
                moves.extend(moves.clone().into_iter().map(|(from, to)| (to, from)));
            }
            Puzzle::new(Board::from_moves(size, moves).expect("a valid board"), traps(count))
        })
    })
}

pub fn with_plan(
    puzzles: impl Strategy<Value = Puzzle>,
    days: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = (Puzzle, Plan)> {
    puzzles.prop_flat_map(move |puzzle| {
        let day = vec(house(puzzle.board().size()), 0..=puzzle.traps().get());
        (Just(puzzle), vec(day, days.clone()).prop_map(Plan::from_iter))
    })
}

pub fn with_set(
    puzzles: impl Strategy<Value = Puzzle>,
) -> impl Strategy<Value = (Puzzle, HouseSet)> {
    puzzles.prop_flat_map(|puzzle| {
        let size = puzzle.board().size();
        (Just(puzzle), vec(house(size), 0..=2 * size).prop_map(move |set| HouseSet::of(size, set)))
    })
}

/// Half of them with a known start.
pub fn with_start(puzzles: impl Strategy<Value = Puzzle>) -> impl Strategy<Value = Puzzle> {
    (with_set(puzzles), any::<bool>()).prop_map(|((puzzle, set), is_known)| {
        puzzle.with_start(Start::among(set).filter(|_| is_known).unwrap_or_default())
    })
}

pub fn starting(puzzle: &Puzzle, text: &str) -> Puzzle {
    puzzle.with_start(notation::start(text, puzzle.board()).expect("a valid start"))
}

/// By plain search, from the puzzle's start.
pub fn fewest_days(puzzle: &Puzzle) -> Option<usize> {
    textbook::fewest_days(puzzle, &puzzle.start().possible)
}

fn house(size: usize) -> impl Strategy<Value = House> {
    (0..size).prop_map(House::at)
}

/// Where a rat somewhere in `start` can be after `plan`, following one move at a time.
pub fn survivors(puzzle: &Puzzle, start: &HouseSet, plan: &Plan) -> HouseSet {
    let board = puzzle.board();
    ratgrid::rat::Day::range(0..plan.days()).fold(start.clone(), |morning, day| {
        assert!(plan.on(day).len() <= puzzle.traps().get(), "day {day} is over the limit");
        let left = morning.without(plan.on(day));
        HouseSet::of(
            board.size(),
            left.iter().flat_map(|house| board.moves().exits(house)).copied(),
        )
    })
}
