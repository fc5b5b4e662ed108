//! The plates part-way through a breakfast.
//!
//! Only the plates that a move has touched are stored, and eating is a counter, so a move costs
//! the same on a million stacks as on three.

use std::collections::{BTreeMap, BinaryHeap};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::solve::{best_cut, splits_for, splits_of_sorted};
use super::{Breakfast, Cut};
use crate::task::{Stopped, Task};
use crate::words::grouped;

/// A plate, by its index. People count plates from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Plate(pub usize);

impl fmt::Display for Plate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&grouped(self.0 + 1))
    }
}

/// A minute in which nobody eats, and `count` pancakes change plates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// The plate that loses them.
    pub from: Plate,
    /// The plate that gains them, which may be an empty one.
    pub to: Plate,
    /// At least one.
    pub count: u64,
}

/// How some minutes are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// One minute of moving pancakes.
    Split(Split),
    /// This many minutes of eating.
    Eat(u64),
}

impl Move {
    /// How long it takes.
    pub const fn minutes(self) -> u64 {
        match self {
            Self::Split(_) => 1,
            Self::Eat(minutes) => minutes,
        }
    }
}

/// As [`Game::read`](super::Game::read) reads it.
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

/// Every plate, after some minutes. Cheap to clone, until a clone makes a split.
#[derive(Clone, Debug)]
pub struct Table {
    breakfast: Breakfast,
    minute: u64,
    eaten: u64,
    /// For each touched plate its *level*: the value of `eaten` at which it will be empty.
    touched: Arc<BTreeMap<Plate, u64>>,
    // The plates' levels are the first `served` of the sorted stacks and those in `raised`, less
    // those in `gone`. The highest of them is never in `gone`, so it is found at a glance.
    served: usize,
    raised: Arc<BinaryHeap<u64>>,
    gone: Arc<BinaryHeap<u64>>,
}

impl Table {
    /// The breakfast as it is served.
    pub fn new(breakfast: Breakfast) -> Self {
        let (touched, raised, gone) = Default::default();
        let served = breakfast.stacks().len();
        Self { breakfast, minute: 0, eaten: 0, touched, served, raised, gone }
    }

    pub(super) fn breakfast(&self) -> &Breakfast {
        &self.breakfast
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

    /// The pancakes on a plate.
    pub fn height(&self, plate: Plate) -> u64 {
        let level = self.touched.get(&plate).copied().unwrap_or_else(|| self.served(plate));
        level.saturating_sub(self.eaten)
    }

    /// The first plate that has just so many pancakes.
    pub fn plate_with(&self, height: u64) -> Option<Plate> {
        (0..self.spare_plate().0).map(Plate).find(|&plate| self.height(plate) == height)
    }

    /// The height of every stack, in the order of the plates.
    pub fn stacks(&self) -> impl Iterator<Item = u64> {
        let heights = (0..self.spare_plate().0).map(|plate| self.height(Plate(plate)));
        heights.filter(|&height| height > 0)
    }

    /// The pancakes in the tallest stack.
    pub fn tallest(&self) -> u64 {
        self.highest_level().unwrap_or(0).saturating_sub(self.eaten)
    }

    /// Whether breakfast is over.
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
                self.set_height(from, self.height(from) - count);
                self.set_height(to, self.height(to) + count);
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
    pub fn best_finish(&self, task: &Task) -> Result<u64, Stopped> {
        Ok(self.minute + self.best_cut(task)?.minutes())
    }

    /// The best cut of what is on the plates now.
    pub fn best_cut(&self, task: &Task) -> Result<Cut, Stopped> {
        let all_splits = |cap| {
            let splits = |level: u64| splits_for(level.saturating_sub(self.eaten), cap);
            let now: u64 = self.touched.values().map(|&level| splits(level)).sum();
            let replaced: u64 = self.touched.keys().map(|&plate| splits(self.served(plate))).sum();
            splits_of_sorted(self.breakfast.sorted(), self.eaten, cap) + now - replaced
        };
        best_cut(self.tallest(), all_splits, task)
    }

    /// A next minute that follows `cut`. `None` once the plates are clear.
    pub fn move_towards(&self, Cut { cap, splits }: Cut) -> Option<Move> {
        let tallest = self.tallest();
        if splits == 0 {
            return (tallest > 0).then_some(Move::Eat(1));
        }
        let (from, to) = (self.plate_with(tallest)?, self.spare_plate());
        Some(Move::Split(Split { from, to, count: cap }))
    }

    fn set_height(&mut self, plate: Plate, height: u64) {
        let level = self.eaten + height;
        let served = self.breakfast.stacks().get(plate.0).map(|&stack| stack.into());
        let replaced = Arc::make_mut(&mut self.touched).insert(plate, level).or(served);
        Arc::make_mut(&mut self.gone).extend(replaced);
        Arc::make_mut(&mut self.raised).push(level);
        while self.gone.peek().is_some_and(|&gone| Some(gone) == self.highest_level()) {
            if Arc::make_mut(&mut self.gone).pop() == self.raised.peek().copied() {
                Arc::make_mut(&mut self.raised).pop();
            } else {
                self.served -= 1;
            }
        }
    }

    fn highest_level(&self) -> Option<u64> {
        let served = self.breakfast.sorted()[..self.served].last().map(|&stack| stack.into());
        served.max(self.raised.peek().copied())
    }

    /// What the plate held at the start.
    fn served(&self, plate: Plate) -> u64 {
        self.breakfast.stacks().get(plate.0).map_or(0, |&stack| stack.into())
    }
}
