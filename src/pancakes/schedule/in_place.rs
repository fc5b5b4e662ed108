//! Halving, with each half shown beside the stack that it came from.

use std::iter::from_fn;
use std::ops::Range;

use super::{Halving, Pile, Schedule};
use crate::pancakes::Breakfast;

/// [`Halving`] lists its stacks tallest first, but a cap's schedule keeps them as served. Side by
/// side, the two can be compared only in the same order.
pub struct InPlace<'a> {
    pub halving: &'a Halving,
    pub breakfast: &'a Breakfast,
}

impl InPlace<'_> {
    fn tallest(&self, splits: u64) -> u64 {
        self.halving.piles(splits, 0..1).first().map_or(0, |pile| pile.height)
    }

    /// Every stack taller than the tallest that remains has been halved, and no height twice.
    fn all_piles(&self, splits: u64) -> impl Iterator<Item = Pile> {
        let tallest = self.tallest(splits);
        let last_halved = splits.checked_sub(1).map(|before| self.tallest(before));
        let old = |height| Pile { height, is_new: false };
        let (mut served, mut halves) = (self.breakfast.stacks().iter(), Vec::new());
        from_fn(move || {
            let mut pile = halves.pop().or_else(|| Some(old((*served.next()?).into())))?;
            while pile.height > tallest {
                let is_new = Some(pile.height) == last_halved;
                halves.push(Pile { height: pile.height / 2, is_new });
                pile = old(pile.height.div_ceil(2));
            }
            Some(pile)
        })
    }
}

impl Schedule for InPlace<'_> {
    fn splits(&self) -> u64 {
        self.halving.splits()
    }

    fn minutes(&self) -> u64 {
        self.halving.minutes()
    }

    fn piles(&self, splits: u64, places: Range<usize>) -> Vec<Pile> {
        self.all_piles(splits).skip(places.start).take(places.len()).collect()
    }

    fn place_of_split(&self, split: u64) -> usize {
        self.all_piles(split).position(|pile| pile.is_new).unwrap_or(0)
    }

    fn place_of_tallest(&self) -> usize {
        let tallest = self.tallest(self.splits());
        self.all_piles(self.splits()).position(|pile| pile.height == tallest).unwrap_or(0)
    }

    fn introduction(&self) -> String {
        self.halving.introduction()
    }

    fn describe_split(&self, split: u64) -> String {
        self.halving.describe_split(split)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_changes_but_the_piles_do_not() {
        let sorted = |schedule: &dyn Schedule, splits| {
            let piles = schedule.piles(splits, 0..999).into_iter();
            let mut piles: Vec<_> = piles.map(|pile| (pile.height, pile.is_new)).collect();
            piles.sort_unstable();
            piles
        };
        for n in 0..30 * 30 * 30 {
            let stacks = format!("{} {} {}", n / 900 + 1, n / 30 % 30 + 1, n % 30 * 3 + 1);
            let breakfast = &stacks.parse().unwrap();
            let halving = &Halving::new(breakfast);
            for splits in 0..=halving.splits() {
                let in_place = InPlace { halving, breakfast };
                assert_eq!(sorted(&in_place, splits), sorted(halving, splits), "{stacks}");
            }
        }
    }
}
