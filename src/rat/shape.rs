//! The families of boards: how many houses each has, and which are neighbours.

use std::fmt;
use std::sync::Arc;

use super::{Graph, House, MAX_HOUSES};

/// How a board's houses are joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// This many houses in a row.
    Line(usize),
    /// This many houses in a circle.
    Ring(usize),
    /// Rows and columns, numbered row by row.
    Grid(usize, usize),
    /// A grid with the diagonal moves too.
    Kings(usize, usize),
    /// A hypercube of this many dimensions. Neighbours' indices differ in one bit.
    Cube(usize),
    /// A binary tree of this many levels, numbered level by level.
    Tree(usize),
    /// The lengths of the legs. House 1 is the body, and each leg is numbered outwards.
    Spider(Vec<usize>),
    /// Any houses and moves at all.
    Graph(Arc<Graph>),
}

impl Shape {
    /// How many houses it has, if that is within the limits.
    pub fn size(&self) -> Option<usize> {
        let power_of_two = |exponent: usize| 2usize.checked_pow(exponent.try_into().ok()?);
        let size = match self {
            Self::Line(houses) | Self::Ring(houses) => *houses,
            Self::Grid(rows, columns) | Self::Kings(rows, columns) => rows.checked_mul(*columns)?,
            Self::Cube(dimensions) => power_of_two(*dimensions)?,
            Self::Tree(levels) => power_of_two(*levels)? - 1,
            Self::Spider(legs) => legs.iter().try_fold(1usize, |sum, &leg| sum.checked_add(leg))?,
            Self::Graph(graph) => graph.size(),
        };
        (1..=MAX_HOUSES).contains(&size).then_some(size)
    }

    /// Each house's image in a mirror, if the shape has one.
    pub fn mirror(&self) -> Option<Vec<House>> {
        let size = self.size()?;
        let images: Vec<usize> = match self {
            Self::Line(_) | Self::Ring(_) | Self::Cube(_) => (0..size).rev().collect(),
            &Self::Grid(rows, columns) | &Self::Kings(rows, columns) => {
                (0..rows).flat_map(|row| (row * columns..(row + 1) * columns).rev()).collect()
            }
            Self::Tree(levels) => {
                (0..*levels).flat_map(|level| ((1 << level) - 1..(2 << level) - 1).rev()).collect()
            }
            Self::Spider(legs) if legs.iter().eq(legs.iter().rev()) => {
                let legs = Self::legs(legs).into_iter().rev().flatten();
                std::iter::once(0).chain(legs).collect()
            }
            Self::Spider(_) | Self::Graph(_) => return None,
        };
        Some(images.into_iter().map(House::at).collect())
    }

    /// Every move from a house to a neighbour.
    pub(super) fn moves(&self) -> Vec<(House, House)> {
        let size = self.size().unwrap_or(0);
        let doors: Vec<(usize, usize)> = match self {
            Self::Line(_) => return Self::strides(size, &[-1, 1], false),
            Self::Ring(_) => return Self::strides(size, &[-1, 1], true),
            Self::Graph(graph) => return graph.moves().to_vec(),
            &Self::Grid(_, columns) => lattice(size, columns, &[(0, 1), (1, 0)]),
            &Self::Kings(_, columns) => lattice(size, columns, &[(0, 1), (1, -1), (1, 0), (1, 1)]),
            &Self::Cube(dimensions) => (0..size)
                .flat_map(|house| (0..dimensions).map(move |bit| (house, house | 1 << bit)))
                .filter(|(a, b)| a != b)
                .collect(),
            Self::Tree(_) => (1..size).map(|child| ((child - 1) / 2, child)).collect(),
            Self::Spider(legs) => {
                let inwards = |first, house| (if house == first { 0 } else { house - 1 }, house);
                let legs = Self::legs(legs).into_iter();
                legs.flat_map(|leg| leg.clone().map(move |at| inwards(leg.start, at))).collect()
            }
        };
        let doors = doors.into_iter().map(|(a, b)| (House::at(a), House::at(b)));
        doors.flat_map(|(a, b)| [(a, b), (b, a)]).collect()
    }

    /// The moves of these lengths along a row of houses, which may be joined into a ring.
    pub(super) fn strides(size: usize, steps: &[isize], wraps: bool) -> Vec<(House, House)> {
        let landing = |from: usize, step: isize| {
            if wraps {
                Some((from + step.rem_euclid(size as isize) as usize) % size)
            } else {
                from.checked_add_signed(step).filter(|&to| to < size)
            }
        };
        let from = |from| steps.iter().filter_map(move |&step| Some((from, landing(from, step)?)));
        (0..size).flat_map(from).map(|(from, to)| (House::at(from), House::at(to))).collect()
    }

    /// The indices of each leg's houses.
    fn legs(lengths: &[usize]) -> Vec<std::ops::Range<usize>> {
        let leg =
            |first: &mut usize, length| Some(std::mem::replace(first, *first + length)..*first);
        lengths.iter().copied().scan(1, leg).collect()
    }
}

/// The pairs of a grid's houses that lie one of these (down, across) offsets apart.
fn lattice(size: usize, columns: usize, offsets: &[(usize, isize)]) -> Vec<(usize, usize)> {
    let neighbour = move |house: usize, &(down, across): &(usize, isize)| {
        let column = (house % columns).checked_add_signed(across).filter(|&at| at < columns)?;
        let other = (house / columns + down) * columns + column;
        (other < size).then_some((house, other))
    };
    (0..size).flat_map(|at| offsets.iter().filter_map(move |by| neighbour(at, by))).collect()
}

/// The notation that [`notation::shape`](super::notation::shape) reads. For a graph it is its
/// edges, on one line.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(houses) => write!(f, "{houses}"),
            Self::Ring(houses) => write!(f, "ring:{houses}"),
            Self::Grid(rows, columns) => write!(f, "grid:{rows}x{columns}"),
            Self::Kings(rows, columns) => write!(f, "kings:{rows}x{columns}"),
            Self::Cube(dimensions) => write!(f, "cube:{dimensions}"),
            Self::Tree(levels) => write!(f, "tree:{levels}"),
            Self::Spider(legs) => {
                let legs: Vec<_> = legs.iter().map(usize::to_string).collect();
                write!(f, "spider:{}", legs.join(","))
            }
            Self::Graph(graph) => write!(f, "graph:{}", graph.lines().join("/")),
        }
    }
}
