//! Any graph laid out so that houses lie about as far apart as the walk between them is long.
//!
//! Each pair of houses is a spring of that length. The springs are relaxed one at a time, by less
//! in each round. A large graph has springs only along its edges and to a few landmarks.

use fastrand::Rng;

use super::Point;
use crate::rat::{House, Moves};

/// About how many springs, and how many times one may be relaxed in all.
const SPRINGS: usize = 40_000;
const PULLS: usize = 1_000_000;
const MOST_ROUNDS: usize = 60;
/// A small graph is laid out several times, since a layout can settle with a twist in it.
const MOST_TRIES: usize = 8;

struct Spring {
    ends: [usize; 2],
    length: f64,
}

/// Always the same for the same graph.
pub fn layout(doors: &Moves) -> Vec<Point> {
    let mut rng = Rng::with_seed(0);
    let mut springs = springs(doors, &mut rng);
    let rounds = (PULLS / springs.len().max(1)).clamp(8, MOST_ROUNDS);
    let tries = (PULLS / 8 / (rounds * springs.len().max(1))).clamp(1, MOST_TRIES);
    let layouts = (0..tries).map(|_| {
        let points = relaxed(doors.size(), &mut springs, rounds, &mut rng);
        (springs.iter().map(|spring| spring.strain(&points).powi(2)).sum::<f64>(), points)
    });
    let best = layouts.min_by(|a, b| a.0.total_cmp(&b.0));
    levelled(best.map(|(_, points)| points).unwrap_or_default())
}

fn springs(doors: &Moves, rng: &mut Rng) -> Vec<Spring> {
    let edges = doors.iter().filter(|(from, to)| from < to);
    let edge =
        |(from, to): (House, House)| Spring { ends: [from.index(), to.index()], length: 1.0 };
    let mut springs = rng.choose_multiple(edges.map(edge), SPRINGS);
    let landmarks = (SPRINGS / (doors.size() + springs.len() / 8)).max(4);
    for landmark in rng.choose_multiple(doors.houses(), landmarks) {
        let distances = doors.distances(&[landmark]);
        // Parts of the graph that are not joined keep clear of each other.
        let apart = distances.iter().flatten().max().map_or(0, |most| most / 2) + 2;
        let spring = |(house, distance): (usize, &Option<usize>)| Spring {
            ends: [landmark.index(), house],
            length: distance.unwrap_or(apart) as f64,
        };
        springs.extend(distances.iter().enumerate().map(spring).filter(|it| it.length > 1.0));
    }
    springs
}

fn relaxed(houses: usize, springs: &mut [Spring], rounds: usize, rng: &mut Rng) -> Vec<Point> {
    let mut points: Vec<Point> = (0..houses).map(|_| (rng.f64(), rng.f64())).collect();
    let first = springs.iter().map(|spring| spring.length.powi(2)).fold(1.0, f64::max);
    rng.shuffle(springs);
    for round in 0..rounds {
        let force = first * (0.05 / first).powf(round as f64 / (rounds - 1) as f64);
        for spring in &*springs {
            let [a, b] = spring.ends.map(|end| points[end]);
            let distance = spring.distance(&points).max(1e-9);
            let pull =
                (force / spring.length.powi(2)).min(1.0) * (1.0 - spring.length / distance) / 2.0;
            let (across, down) = (pull * (b.0 - a.0), pull * (b.1 - a.1));
            points[spring.ends[0]] = (a.0 + across, a.1 + down);
            points[spring.ends[1]] = (b.0 - across, b.1 - down);
        }
    }
    points
}

impl Spring {
    fn distance(&self, points: &[Point]) -> f64 {
        let [a, b] = self.ends.map(|end| points[end]);
        ((b.0 - a.0).powi(2) + (b.1 - a.1).powi(2)).sqrt()
    }

    fn strain(&self, points: &[Point]) -> f64 {
        self.distance(points) / self.length - 1.0
    }
}

/// Turned so that the long way lies across, as a terminal's does, with the first house to the left.
fn levelled(points: Vec<Point>) -> Vec<Point> {
    let mean =
        |of: &dyn Fn(&Point) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let (x0, y0) = (mean(&|point| point.0), mean(&|point| point.1));
    let slant = mean(&|(x, y)| 2.0 * (x - x0) * (y - y0));
    let (sin, cos) =
        (slant.atan2(mean(&|(x, y)| (x - x0).powi(2) - (y - y0).powi(2))) / 2.0).sin_cos();
    let turned =
        |&(x, y): &Point| ((x - x0) * cos + (y - y0) * sin, (y - y0) * cos - (x - x0) * sin);
    let side = points.first().map_or(1.0, |first| -turned(first).0.signum());
    points.iter().map(turned).map(|(x, y)| (side * x, y)).collect()
}
