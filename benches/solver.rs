//! The solver on any board, beside plain breadth-first search. Prints two tables.
//!
//! `cargo bench --bench solver -- 7` draws the irregular graphs from seed 7.

use std::time::{Duration, Instant};

use fastrand::Rng;
use ratgrid::rat::{Board, House, MoveRule, Puzzle, Solution, Traps, notation, solve, textbook};

/// A board, its traps, whether the rat may stay, and the days that are known to be fewest.
const KNOWN: &[(&str, usize, bool, Option<usize>)] = &[
    ("grid:5x5", 3, false, Some(30)),
    ("grid:5x5", 4, false, Some(12)),
    ("grid:5x5", 6, true, Some(14)),
    ("grid:6x6", 3, false, None),
    ("grid:6x6", 4, false, Some(22)),
    ("grid:6x6", 5, false, Some(14)),
    ("grid:7x7", 4, false, Some(54)),
    ("grid:7x7", 6, false, Some(16)),
    ("grid:8x8", 5, false, Some(40)),
    ("ring:25", 3, false, Some(12)),
    ("cube:5", 8, false, Some(12)),
    ("tree:5", 1, false, None),
];
/// Graphs that plain search finishes sooner than this are too easy to count.
const HARD: Duration = Duration::from_secs(1);
const GRAPHS: usize = 16;

fn main() {
    for &(shape, traps, stays, days) in KNOWN {
        let (solution, time) = timed(|| {
            let shape = notation::shape(shape).expect("a shape");
            let board = Board::new(shape, MoveRule::new(stays, Vec::new())).expect("a board");
            solve(&Puzzle::new(board, Traps::clamped(traps)))
        });
        assert_eq!(solution.lower_bound(), days, "{shape}");
        let stay = if stays { "--stay" } else { "" };
        println!(
            "{shape:9} {traps} traps {stay:6} {:>13} {:>10}",
            outcome(&solution),
            duration(time)
        );
    }

    let seed = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    let (mut rng, mut ratios) = (Rng::with_seed(seed), Vec::new());
    println!("\nhouses edges traps {:>13} {:>10} {:>10} {:>7}", "", "plain", "solver", "ratio");
    while ratios.len() < GRAPHS {
        let puzzle = irregular(&mut rng);
        let board = puzzle.board();
        let (days, plain) = timed(|| textbook::fewest_days(&puzzle, &board.everywhere()));
        let (solution, time) = timed(|| solve(&puzzle));
        assert!(solution.is_proved() && solution.lower_bound() == days, "{}", board.shape());
        if plain >= HARD.as_secs_f64() {
            let (edges, traps) = (board.moves().iter().count() / 2, puzzle.traps().get());
            let [plain_time, our_time] = [plain, time].map(duration);
            print!("{:6} {edges:5} {traps:5} {:>13}", board.size(), outcome(&solution));
            println!(" {plain_time:>10} {our_time:>10} {:6.0}×", plain / time);
            ratios.push(plain / time);
        }
    }
    let mean = ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64;
    println!("geometric mean: {:.0}×", mean.exp());
}

/// A random tree on 24 to 28 houses, with up to 18 more edges at random, and 3 or 4 traps.
fn irregular(rng: &mut Rng) -> Puzzle {
    let size = rng.usize(24..=28);
    let mut edges: Vec<_> = (1..size).map(|house| (house, rng.usize(..house))).collect();
    let extra = rng.usize(4..=18);
    edges
        .extend((0..extra).map(|_| (rng.usize(..size), rng.usize(..size))).filter(|(a, b)| a != b));
    let mut houses: Vec<House> = (0..size).map(House::at).collect();
    rng.shuffle(&mut houses);
    let moves = edges.iter().flat_map(|&(a, b)| [(houses[a], houses[b]), (houses[b], houses[a])]);
    Puzzle::new(Board::from_moves(size, moves).expect("a board"), Traps::clamped(rng.usize(3..=4)))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

fn outcome(solution: &Solution) -> String {
    solution.optimum().map_or("impossible".to_owned(), |days| format!("{days} days"))
}

fn duration(seconds: f64) -> String {
    format!("{:.2?}", Duration::from_secs_f64(seconds))
}
