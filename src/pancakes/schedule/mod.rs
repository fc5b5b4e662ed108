//! Whole breakfasts, minute by minute, with a sentence for each minute.
//!
//! A schedule can last 10¹⁵ minutes and fill as many plates, so none is written out: any plates
//! at any minute are worked out when they are asked for.

mod capped;
mod halving;
mod in_place;

use std::ops::Range;

pub use capped::Capped;
pub use halving::{Halving, HalvingVerdict};
pub(crate) use in_place::InPlace;

use crate::words::{counted, grouped};

/// One plate as a replay shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    /// The pancakes on it.
    pub height: u64,
    /// Whether these pancakes were moved here in the minute just past.
    pub is_new: bool,
}

/// Some splits, and then eating until the plates are clear. Minute 0 is the start.
pub trait Schedule {
    /// How many of its minutes are splits.
    fn splits(&self) -> u64;

    /// How long it takes in all.
    fn minutes(&self) -> u64;

    /// The plates at these places once `splits` splits are made, before any eating.
    fn piles(&self, splits: u64, places: Range<usize>) -> Vec<Pile>;

    /// The place of the stack that the split with this number, counting from 1, makes.
    fn place_of_split(&self, split: u64) -> usize;

    /// The place of a stack that is as tall as any when the eating starts.
    fn place_of_tallest(&self) -> usize;

    /// The plan, to be read before the first minute.
    fn introduction(&self) -> String;

    /// What the split with this number does, to follow "Minute 3:".
    fn describe_split(&self, split: u64) -> String;

    /// The plates at these places after `minute` minutes.
    fn plates(&self, minute: u64, places: Range<usize>) -> Vec<Pile> {
        let eaten = minute.saturating_sub(self.splits());
        let now = |pile: Pile| Pile {
            height: pile.height.saturating_sub(eaten),
            is_new: pile.is_new && eaten == 0,
        };
        self.piles(minute.min(self.splits()), places).into_iter().map(now).collect()
    }

    /// A sentence about this minute.
    fn narration(&self, minute: u64) -> String {
        let clock = format!("Minute {}:", grouped(minute));
        match self.minutes().checked_sub(minute) {
            _ if minute == 0 => self.introduction(),
            _ if minute <= self.splits() => format!("{clock} {}", self.describe_split(minute)),
            Some(left @ 1..) => {
                format!("{clock} everyone eats one. The tallest stack has {} left.", grouped(left))
            }
            Some(0) => {
                format!("{clock} the last pancakes go. Done in {}.", counted(minute, "minute"))
            }
            None => format!("Done since minute {}.", grouped(self.minutes())),
        }
    }
}
