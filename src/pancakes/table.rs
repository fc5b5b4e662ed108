//! The plates part-way through a breakfast.
//!
//! Only the plates that a move has touched are stored, and eating is a counter, so a move costs
//! the same on a million stacks as on three.

use std::collections::BTreeMap;
use std::fmt;

use super::solve::{best_cut, splits_for, splits_of_sorted};
use super::{Breakfast, Cut};
use crate::words::grouped;

/// A plate, by its index. People count plates from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plate(pub usize);

impl fmt::Display for Plate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&grouped(self.0 + 1))
    }
}

/// A minute in which nobody eats, and `count` pancakes change plates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub from: Plate,
    pub to: Plate,
    pub count: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Split(Split),
    /// This many minutes of eating.
    Eat(u64),
}

impl Move {
    pub const fn minutes(self) -> u64 {
        match self {
            Self::Split(_) => 1,
            Self::Eat(minutes) => minutes,
        }
    }
}

/// As [`notation::game`](super::notation::game) reads it.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Split(Split { from, to, count }) => {
                write!(f, "move {count} from {} to {}", from.0 + 1, to.0 + 1)
            }
            Self::Eat(minutes) => write!(f, "eat {minutes}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    breakfast: Breakfast,
    minute: u64,
    eaten: u64,
    /// For each touched plate, the value of `eaten` at which it will be empty.
    touched: BTreeMap<Plate, u64>,
}

impl Table {
    pub fn new(breakfast: Breakfast) -> Self {
        Self { breakfast, minute: 0, eaten: 0, touched: BTreeMap::new() }
    }

    /// The minutes that have passed.
    pub fn minute(&self) -> u64 {
        self.minute
    }

    /// The first of the endless plates that have never held a pancake.
    pub fn spare_plate(&self) -> Plate {
        let past_touched = self.touched.last_key_value().map_or(0, |(plate, _)| plate.0 + 1);
        Plate(past_touched.max(self.breakfast.stacks().len()))
    }

    pub fn height(&self, plate: Plate) -> u64 {
        self.touched
            .get(&plate)
            .copied()
            .unwrap_or_else(|| self.served(plate))
            .saturating_sub(self.eaten)
    }

    pub fn tallest(&self) -> u64 {
        let mut replaced: Vec<u64> = self.touched.keys().map(|&plate| self.served(plate)).collect();
        replaced.sort_unstable();
        let mut served = self.breakfast.sorted().iter().rev().map(|&stack| u64::from(stack));
        let untouched =
            served.find(|&stack| replaced.pop_if(|tallest| *tallest == stack).is_none());
        self.touched
            .values()
            .copied()
            .chain(untouched)
            .max()
            .unwrap_or(0)
            .saturating_sub(self.eaten)
    }

    pub fn is_clear(&self) -> bool {
        self.tallest() == 0
    }

    /// The table after a move, or `None` if the rules forbid it.
    pub fn after(mut self, next: Move) -> Option<Self> {
        self.make(next).then_some(self)
    }

    /// Returns false, and changes nothing, if the rules forbid the move.
    pub(super) fn make(&mut self, next: Move) -> bool {
        match next {
            Move::Eat(minutes) if (1..=self.tallest()).contains(&minutes) => self.eaten += minutes,
            Move::Split(Split { from, to, count })
                if from != to
                    && to <= self.spare_plate()
                    && (1..=self.height(from)).contains(&count) =>
            {
                self.touched.insert(from, self.eaten + self.height(from) - count);
                self.touched.insert(to, self.eaten + self.height(to) + count);
            }
            _ => return false,
        }
        self.minute += next.minutes();
        true
    }

    /// The minute at which breakfast ends if there are no more splits.
    pub fn finish_by_eating(&self) -> u64 {
        self.minute + self.tallest()
    }

    /// The earliest minute at which breakfast can still end.
    pub fn best_finish(&self) -> u64 {
        self.minute + self.best_cut().minutes()
    }

    /// The best cut of what is on the plates now.
    pub fn best_cut(&self) -> Cut {
        best_cut(self.tallest(), |cap| {
            let splits = |level: u64| splits_for(level.saturating_sub(self.eaten), cap);
            let now: u64 = self.touched.values().map(|&level| splits(level)).sum();
            let replaced: u64 = self.touched.keys().map(|&plate| splits(self.served(plate))).sum();
            splits_of_sorted(self.breakfast.sorted(), self.eaten, cap) + now - replaced
        })
    }

    /// A next minute that keeps the best finish. `None` once the plates are clear.
    pub fn best_move(&self) -> Option<Move> {
        let (Cut { cap, splits }, tallest) = (self.best_cut(), self.tallest());
        if splits == 0 {
            return (tallest > 0).then_some(Move::Eat(1));
        }
        let to = self.spare_plate();
        let from = (0..to.0).map(Plate).find(|&plate| self.height(plate) == tallest)?;
        Some(Move::Split(Split { from, to, count: cap }))
    }

    /// What the plate held at the start.
    fn served(&self, plate: Plate) -> u64 {
        self.breakfast.stacks().get(plate.0).map_or(0, |&stack| stack.into())
    }
}
