//! The best cap.
//!
//! A cap `c` costs `c + splits(c)`. That is not unimodal (for `9 9` it goes 17 10 7 8 7 8), so
//! bisection fails. But `splits` never rises with `c`, so no cap from `low` up to `high` costs
//! less than `low + splits(high)`. Always dividing the range with the least such bound finds the
//! best of a billion caps in a few thousand trials.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use strength_reduce::StrengthReducedU32;

use super::Breakfast;
use crate::task::{Stopped, Task};

/// The quickest way to finish a breakfast, and of those the one with the fewest splits.
pub fn solve(breakfast: &Breakfast) -> Cut {
    breakfast.best()
}

/// A cap, and the splits that bring every stack down to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// No stack is taller than this when the eating starts.
    pub cap: u64,
    /// The minutes spent on getting there.
    pub splits: u64,
}

impl Cut {
    /// The splits, and then the eating.
    pub const fn minutes(self) -> u64 {
        self.cap + self.splits
    }

    /// Of equally quick cuts, the one with the fewest splits is the better.
    const fn rank(self) -> (u64, u64) {
        (self.minutes(), self.splits)
    }
}

/// The splits that cut one stack into pieces of at most `cap`.
pub const fn splits_for(height: u64, cap: u64) -> u64 {
    height.saturating_sub(1) / cap
}

/// The best cut of stacks that are at most `tallest`, given the splits that each cap needs.
pub(super) fn best_cut(
    tallest: u64,
    splits: impl Fn(u64) -> u64,
    task: &Task,
) -> Result<Cut, Stopped> {
    let mut best = Cut { cap: tallest, splits: 0 };
    // Each entry is a range of untried caps, under the best rank that one of them could have.
    let mut ranges = BinaryHeap::new();
    let range = |low: u64, above: Cut| {
        (low < above.cap).then(|| Reverse((Cut { cap: low, ..above }.rank(), low, above.cap)))
    };
    ranges.extend(range(1, best));
    while let Some(Reverse((bound @ (_, splits_above), low, high))) = ranges.pop() {
        if bound >= best.rank() {
            break;
        }
        task.check()?;
        let cap = low.midpoint(high);
        let middle = Cut { cap, splits: splits(cap) };
        best = std::cmp::min_by_key(best, middle, |cut| cut.rank());
        ranges.extend(range(low, middle));
        ranges.extend(range(cap + 1, Cut { cap: high, splits: splits_above }));
    }
    Ok(best)
}

/// The splits that `cap` needs on `sorted`, once `eaten` pancakes are gone from every stack.
pub(super) fn splits_of_sorted(sorted: &[u32], eaten: u64, cap: u64) -> u64 {
    let taller_than =
        |stacks: &[u32], level: u64| stacks.partition_point(|&stack| u64::from(stack) <= level);
    let mut tall = &sorted[taller_than(sorted, eaten + cap)..];
    let Some(&tallest) = tall.last() else { return 0 };

    // A binary search costs about as much as dividing this many stacks.
    const SEARCH_COST: u64 = 64;
    if (u64::from(tallest) - eaten) / cap * SEARCH_COST > tall.len() as u64 {
        // Some stack is taller than `eaten + cap`, so both fit in its 32 bits.
        let (gone, cap) = (eaten as u32 + 1, StrengthReducedU32::new(cap as u32));
        return tall.iter().map(|&stack| u64::from((stack - gone) / cap)).sum();
    }
    // A stack needs one split for each multiple of the cap that it exceeds.
    let (mut splits, mut level) = (0, eaten + cap);
    while !tall.is_empty() {
        splits += tall.len() as u64;
        level += cap;
        tall = &tall[taller_than(tall, level)..];
    }
    splits
}

/// The first minute after which the best finish is later than it was at the start, if any is.
/// That finish can only get later, so this bisects.
pub(super) fn first_loss(
    minutes: u64,
    optimum: u64,
    finish_after: impl Fn(u64) -> Result<u64, Stopped>,
) -> Result<Option<u64>, Stopped> {
    let (mut kept, mut lost) = (0, minutes);
    if finish_after(lost)? == optimum {
        return Ok(None);
    }
    while kept + 1 < lost {
        let middle = kept.midpoint(lost);
        if finish_after(middle)? == optimum {
            kept = middle;
        } else {
            lost = middle;
        }
    }
    Ok(Some(lost))
}
