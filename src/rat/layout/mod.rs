//! Where each house of a board belongs, before there is a screen to fit.

mod springs;
mod tree;

use std::f64::consts::{PI, TAU};

use super::{Board, Shape};

/// Across and down.
pub type Point = (f64, f64);

/// The four directions of a cube that is drawn in perspective.
const CUBE_EDGES: [Point; 4] = [(1.6, 0.0), (0.0, 1.6), (0.8, -0.6), (3.2, 0.3)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Rows and columns, which must be evenly spaced.
    Lattice,
    /// The same, with every move between two rows: a tree, or a large cube.
    Levels,
    /// A figure that may be stretched.
    Figure,
    /// No house has a place that must be kept.
    Loose,
}

impl Spacing {
    pub const fn has_rows(self) -> bool {
        matches!(self, Self::Lattice | Self::Levels)
    }
}

pub struct BoardLayout {
    /// In units of about one edge. The least coordinates are 0.
    pub points: Vec<Point>,
    /// The greatest.
    pub span: Point,
    pub spacing: Spacing,
}

impl BoardLayout {
    pub fn of(board: &Board) -> Self {
        let each = |point: &dyn Fn(usize) -> Point| (0..board.size()).map(point).collect();
        let (points, spacing) = match *board.shape() {
            Shape::Line(_) => (each(&|index| (index as f64, 0.0)), Spacing::Lattice),
            Shape::Grid(_, columns) | Shape::Kings(_, columns) => (
                each(&|index| ((index % columns) as f64, (index / columns) as f64)),
                Spacing::Lattice,
            ),
            Shape::Ring(houses) => {
                let (radius, turn) = ((houses as f64 / TAU).max(0.8), TAU / houses as f64);
                (each(&|index| polar(radius, turn * index as f64 - PI / 2.0)), Spacing::Figure)
            }
            Shape::Cube(..=4) => (each(&corner), Spacing::Figure),
            Shape::Cube(_) => (by_bits_set(board.size()), Spacing::Levels),
            Shape::Spider(ref legs) => (spider(legs), Spacing::Figure),
            Shape::Tree(_) | Shape::Graph(_) => {
                let doors = board.moves().doors();
                match tree::layout(&doors) {
                    Some(points) => (points, Spacing::Levels),
                    None => (springs::layout(&doors), Spacing::Loose),
                }
            }
        };
        Self::new(points, spacing)
    }

    fn new(mut points: Vec<Point>, spacing: Spacing) -> Self {
        let least =
            points.iter().fold((f64::MAX, f64::MAX), |(a, b), &(x, y)| (a.min(x), b.min(y)));
        for (x, y) in points.iter_mut() {
            (*x, *y) = (*x - least.0, *y - least.1);
        }
        let span = points.iter().fold((0.0, 0.0), |(a, b), &(x, y)| (x.max(a), y.max(b)));
        Self { points, span, spacing }
    }
}

fn polar(radius: f64, angle: f64) -> Point {
    (radius * angle.cos(), radius * angle.sin())
}

fn corner(index: usize) -> Point {
    let edges = CUBE_EDGES.iter().enumerate().filter(|(bit, _)| index >> bit & 1 == 1);
    edges.fold((0.0, 0.0), |(x, y), (_, (across, down))| (x + across, y + down))
}

/// A row for each distance from the first house, so that every move goes one row up or down.
fn by_bits_set(houses: usize) -> Vec<Point> {
    let level = |index: usize| index.count_ones() as usize;
    let mut widths = vec![0.0; level(houses - 1) + 1];
    let mut place = |index| {
        widths[level(index)] += 1.0;
        widths[level(index)]
    };
    let places: Vec<f64> = (0..houses).map(&mut place).collect();
    let point = |(index, place)| (place - widths[level(index)] / 2.0, level(index) as f64);
    places.into_iter().enumerate().map(point).collect()
}

fn spider(legs: &[usize]) -> Vec<Point> {
    let turn = TAU / legs.len() as f64;
    // Many legs need room to part before their first houses.
    let gap = (1.0 / turn - 1.0).max(0.0);
    let leg = |(index, &length): (usize, &usize)| {
        (1..=length).map(move |along| polar(gap + along as f64, PI + turn * index as f64))
    };
    std::iter::once((0.0, 0.0)).chain(legs.iter().enumerate().flat_map(leg)).collect()
}
