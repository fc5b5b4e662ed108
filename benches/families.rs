//! How close the solver's two bounds come in five seconds, on random boards of several families.
//!
//! `cargo bench --bench families -- 7` draws them from seed 7.

use std::time::Duration;

use fastrand::Rng;
use ratgrid::rat::{Board, House, Puzzle, Traps, solve_within};
use ratgrid::task::Task;

type Edges = Vec<[usize; 2]>;
type Family = fn(usize, &mut Rng) -> Edges;

const LIMIT: Duration = Duration::from_secs(5);
/// With houses and traps.
const BOARDS: [(&str, Family, usize, usize); 10] = [
    ("sparse", sparse, 45, 6),
    ("sparse", sparse, 60, 8),
    ("sparse", sparse, 100, 12),
    ("sparse", sparse, 200, 24),
    ("tree", tree, 60, 2),
    ("tree", tree, 150, 3),
    ("tree", tree, 500, 5),
    ("planar", planar, 100, 14),
    ("cubic", cubic, 60, 12),
    ("hubs", hubs, 80, 14),
];

fn main() {
    let seed = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    let (mut rng, mut logs) = (Rng::with_seed(seed), 0.0);
    println!("family houses traps  days bound ratio");
    for (name, family, houses, traps) in BOARDS {
        let edges = family(houses, &mut rng).into_iter().map(|edge| edge.map(House::at));
        let board = Board::from_moves(houses, edges.flat_map(|[a, b]| [(a, b), (b, a)]));
        let puzzle = Puzzle::new(board.expect("a board"), Traps::clamped(traps));
        let solution = solve_within(&puzzle, &Task::within(LIMIT));
        let [days, bound] = [solution.plan().map(|plan| plan.days()), solution.lower_bound()]
            .map(|days| days.map_or(f64::INFINITY, |days| days as f64));
        let ratio = if solution.is_proved() { 1.0 } else { days / bound };
        println!("{name:6} {houses:6} {traps:5} {days:5} {bound:5} {ratio:5.2}");
        logs += ratio.ln();
    }
    println!("geometric mean: {:.2}", (logs / BOARDS.len() as f64).exp());
}

/// Any tree is as likely as any other: a random walk keeps the step that first reaches each house.
fn tree(houses: usize, rng: &mut Rng) -> Edges {
    let (mut edges, mut is_reached, mut at) = (Vec::new(), vec![false; houses], 0);
    while edges.len() + 1 < houses {
        is_reached[at] = true;
        let to = rng.usize(..houses);
        edges.extend((!is_reached[to]).then_some([at, to]));
        at = to;
    }
    edges
}

/// A tree, and two more edges for every five houses.
fn sparse(houses: usize, rng: &mut Rng) -> Edges {
    let mut edges = tree(houses, rng);
    let extra = std::iter::repeat_with(|| [rng.usize(..houses), rng.usize(..houses)]);
    edges.extend(extra.filter(|[a, b]| a != b).take(2 * houses / 5));
    edges
}

/// Random points, joined by the shortest edges that cross no other.
fn planar(houses: usize, rng: &mut Rng) -> Edges {
    let points = Vec::from_iter((0..houses).map(|_| (rng.f64(), rng.f64())));
    let step =
        |from: usize, to: usize| (points[to].0 - points[from].0, points[to].1 - points[from].1);
    let length = |&[a, b]: &[usize; 2]| step(a, b).0.hypot(step(a, b).1);
    let turn = |a, b, c| step(a, b).0 * step(a, c).1 - step(a, b).1 * step(a, c).0;
    let parts = |[a, b]: [usize; 2], [c, d]: [usize; 2]| turn(a, b, c) * turn(a, b, d) < 0.0;
    let mut pairs = Vec::from_iter((0..houses).flat_map(|a| (0..a).map(move |b| [a, b])));
    pairs.sort_by(|a, b| length(a).total_cmp(&length(b)));
    let mut edges = Edges::new();
    for pair in pairs {
        if !edges.iter().any(|&edge| parts(edge, pair) && parts(pair, edge)) {
            edges.push(pair);
        }
    }
    edges
}

/// A ring, and a chord from each house to a random partner.
fn cubic(houses: usize, rng: &mut Rng) -> Edges {
    let mut partners = Vec::from_iter(0..houses);
    rng.shuffle(&mut partners);
    let ring = (0..houses).map(|house| [house, (house + 1) % houses]);
    ring.chain(partners.as_chunks().0.iter().copied()).collect()
}

/// Each house joins two earlier ones, and favours those with many edges.
fn hubs(houses: usize, rng: &mut Rng) -> Edges {
    let mut edges = vec![[0, 1]];
    for house in 2..houses {
        let ends = [(); 2].map(|()| edges[rng.usize(..edges.len())][rng.usize(..2)]);
        edges.extend(ends.map(|end| [end, house]));
    }
    edges
}
