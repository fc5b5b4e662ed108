//! A board's symmetries: the ways to rename its houses that change no move.
//!
//! They are found from the moves alone, so a graph file gets them as a grid does. The search needs
//! a list that is closed under composition. When there are too many, it gets all those that fix
//! the first few houses, which is closed too.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::orders::Order;
use crate::rat::{House, Moves};

/// Larger boards go without. This also bounds the depth of the recursion.
const MOST_HOUSES: usize = 1024;
/// For all the symmetries together: enough for the 3,840 of the 5-cube.
const MOST_IMAGES: usize = 1 << 17;
const MOST_TRIES: usize = 1 << 21;

/// Each house's image.
pub type Symmetry = Vec<House>;

/// The identity comes first. In `order`, each house should be next to an earlier one.
pub fn symmetries(moves: &Moves, order: &Order) -> Vec<Symmetry> {
    let identity: Symmetry = moves.houses().collect();
    if moves.size() > MOST_HOUSES {
        return vec![identity];
    }
    let mut finder = Finder {
        moves,
        order,
        kinds: kinds(moves),
        images: identity.iter().copied().map(Some).collect(),
        used: vec![true; moves.size()],
        found: vec![identity],
        tries: 0,
    };
    for (place, &house) in order.iter().enumerate().rev() {
        let fixing_it = finder.found.len();
        (finder.images[house.index()], finder.used[house.index()]) = (None, false);
        if finder.extend(place, Some(house)).is_none() {
            finder.found.truncate(fixing_it);
            break;
        }
    }
    finder.found
}

/// A number for each house that no symmetry changes, from its ever wider surroundings.
///
/// Twins, which have the same exits and entrances, are told apart on purpose: they are always
/// empty together, so swapping them gains nothing.
fn kinds(moves: &Moves) -> Vec<u64> {
    let mut twins = FxHashMap::default();
    let mut nth_twin = |house| {
        let count = twins.entry((moves.exits(house), moves.entrances(house))).or_insert(0);
        *count += 1;
        *count
    };
    let mut kinds: Vec<u64> = moves.houses().map(&mut nth_twin).collect();
    let distinct = |kinds: &[u64]| kinds.iter().collect::<FxHashSet<_>>().len();
    loop {
        let sum = |houses: &[House]| {
            let scrambled = |house: &House| FxBuildHasher.hash_one(kinds[house.index()]);
            houses.iter().map(scrambled).fold(0, u64::wrapping_add)
        };
        let wider = |house: House| {
            let (exits, entrances) = (sum(moves.exits(house)), sum(moves.entrances(house)));
            FxBuildHasher.hash_one((kinds[house.index()], exits, entrances.rotate_left(32)))
        };
        let finer: Vec<u64> = moves.houses().map(wider).collect();
        if distinct(&finer) <= distinct(&kinds) {
            return kinds;
        }
        kinds = finer;
    }
}

struct Finder<'a> {
    moves: &'a Moves,
    order: &'a [House],
    kinds: Vec<u64>,
    images: Vec<Option<House>>,
    used: Vec<bool>,
    found: Vec<Symmetry>,
    tries: usize,
}

impl Finder<'_> {
    /// Finds every way to map the houses from `place` on, the first not to `except`. `None` if
    /// there are too many, or they are too hard to find.
    fn extend(&mut self, place: usize, except: Option<House>) -> Option<()> {
        let Some(&house) = self.order.get(place) else {
            self.found.push(self.images.iter().flatten().copied().collect());
            return (self.found.len() * self.order.len() <= MOST_IMAGES).then_some(());
        };
        let (moves, order) = (self.moves, self.order);
        let mapped = |houses: &[House]| houses.iter().find_map(|at| self.images[at.index()]);
        let candidates = match (mapped(moves.entrances(house)), mapped(moves.exits(house))) {
            (Some(image), _) => moves.exits(image),
            (None, Some(image)) => moves.entrances(image),
            (None, None) => order,
        };
        self.tries += candidates.len();
        for &image in candidates {
            if Some(image) != except && self.fits(house, image) {
                (self.images[house.index()], self.used[image.index()]) = (Some(image), true);
                self.extend(place + 1, None)?;
                (self.images[house.index()], self.used[image.index()]) = (None, false);
            }
        }
        (self.tries <= MOST_TRIES).then_some(())
    }

    /// Whether every move between `house` and those already mapped has its image.
    fn fits(&self, house: House, image: House) -> bool {
        let of =
            |other: &House| if *other == house { Some(image) } else { self.images[other.index()] };
        let moves = self.moves;
        !self.used[image.index()]
            && self.kinds[house.index()] == self.kinds[image.index()]
            && moves.exits(house).iter().filter_map(of).all(|to| moves.allows(image, to))
            && moves.entrances(house).iter().filter_map(of).all(|from| moves.allows(from, image))
    }
}
