//! The schedule of one cap: take that many off each stack in turn until none is taller, then eat.

use std::ops::Range;

use super::{Pile, Schedule};
use crate::pancakes::{Breakfast, Cut, splits_for};
use crate::words::{counted, grouped};

/// A stack's pieces are shown just after it, so places shift as splits are made.
pub struct Capped {
    breakfast: Breakfast,
    cut: Cut,
    /// For each stack, the splits made before its turn.
    before: Vec<u64>,
}

impl Capped {
    /// A cap outside 1 to the tallest stack is taken as the nearest inside.
    pub fn new(breakfast: &Breakfast, cap: u64) -> Self {
        let cut = breakfast.cut(cap);
        let running_total = |total: &mut u64, &stack: &u32| {
            Some(std::mem::replace(total, *total + splits_for(stack.into(), cut.cap)))
        };
        Self {
            breakfast: breakfast.clone(),
            cut,
            before: breakfast.stacks().iter().scan(0, running_total).collect(),
        }
    }

    /// Its cap and its splits.
    pub fn cut(&self) -> Cut {
        self.cut
    }

    /// The stack that a split, counting from 1, is made on, and its height just before.
    fn source(&self, split: u64) -> (usize, u64) {
        let stack = self.before.partition_point(|&before| before < split).saturating_sub(1);
        let earlier = split.saturating_sub(self.before[stack] + 1);
        (stack, u64::from(self.breakfast.stacks()[stack]) - earlier * self.cut.cap)
    }

    /// The stack whose pieces include the one at `place`, once `splits` splits are made.
    fn stack_at(&self, splits: u64, place: usize) -> usize {
        let (mut low, mut high) = (0, self.before.len());
        while low + 1 < high {
            let middle = low.midpoint(high);
            *(if self.place_of(middle, splits) <= place { &mut low } else { &mut high }) = middle;
        }
        low
    }

    fn place_of(&self, stack: usize, splits: u64) -> usize {
        stack + self.before[stack].min(splits) as usize
    }
}

impl Schedule for Capped {
    fn splits(&self) -> u64 {
        self.cut.splits
    }

    fn minutes(&self) -> u64 {
        self.cut.minutes()
    }

    fn piles(&self, splits: u64, places: Range<usize>) -> Vec<Pile> {
        let cap = self.cut.cap;
        let pile = |place: usize| {
            let stack = self.stack_at(splits, place);
            let served = u64::from(self.breakfast.stacks()[stack]);
            let pieces = splits.saturating_sub(self.before[stack]).min(splits_for(served, cap));
            match (place - self.place_of(stack, splits)) as u64 {
                0 => Some(Pile { height: served - pieces * cap, is_new: false }),
                nth => (nth <= pieces)
                    .then(|| Pile { height: cap, is_new: place == self.place_of_split(splits) }),
            }
        };
        places.map_while(pile).collect()
    }

    fn place_of_split(&self, split: u64) -> usize {
        let (stack, _) = self.source(split);
        self.place_of(stack, split) + 1
    }

    fn place_of_tallest(&self) -> usize {
        match self.cut.splits {
            0 => self
                .breakfast
                .stacks()
                .iter()
                .position(|&stack| u64::from(stack) == self.cut.cap)
                .unwrap_or(0),
            splits => self.place_of_split(splits),
        }
    }

    fn introduction(&self) -> String {
        let Cut { cap, splits } = self.cut;
        let eating = counted(cap, "minute");
        match splits {
            0 => format!("No splits at all: everyone eats for {eating}."),
            _ => format!(
                "Cut every stack down to {} with {}, then eat for {eating}.",
                grouped(cap),
                counted(splits, "split")
            ),
        }
    }

    fn describe_split(&self, split: u64) -> String {
        let (height, cap) = (self.source(split).1, self.cut.cap);
        let [left, height, cap] = [height - cap, height, cap].map(grouped);
        format!("move {cap} of the {height} to an empty plate, leaving {left}. Nobody eats.")
    }
}
