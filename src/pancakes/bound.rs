//! Why no schedule is quicker than the best, a step at a time.
//!
//! Splits may as well come first, so a schedule is some splits and then some minutes of eating.
//! Each length of eating forces so many splits. A shorter one forces no fewer, which lets one step
//! rule out many lengths at once: a billion of them take a few hundred steps.

use std::ops::RangeInclusive;

use super::{Breakfast, splits_for};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped, listed};

/// Up to this best time, each length of eating has a step of its own.
const MOST_TOLD_SINGLY: u64 = 16;
/// The most stacks whose pieces a sentence counts one by one.
const MOST_NAMED: usize = 3;
/// One pancake more or fewer must be seen.
const TALLEST_EXAMPLE: u64 = 9;

/// The argument for one breakfast.
#[derive(Clone, Debug)]
pub struct LowerBound {
    breakfast: Breakfast,
    steps: Vec<BoundStep>,
}

/// One step of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoundStep {
    /// Splits may as well come first. For an example, the two stacks that one becomes if
    /// the eating is first, and if the split is.
    SplitsFirst(Option<[[u64; 2]; 2]>),
    /// So a schedule is a cap.
    Caps,
    /// Eating for any of these minutes forces at least so many splits.
    Forced {
        /// The lengths of eating.
        minutes: RangeInclusive<u64>,
        /// What the longest of them forces.
        splits: u64,
    },
    /// Longer eating is too slow by itself.
    Conclusion,
}

impl LowerBound {
    /// It takes about as long as solving the breakfast.
    pub fn new(breakfast: &Breakfast, task: &Task) -> Result<Self, Stopped> {
        let best = breakfast.best().minutes();
        let (mut steps, mut longest) = (vec![BoundStep::Conclusion], best - 1);
        while longest > 0 {
            task.check()?;
            let splits = breakfast.cut(longest).splits;
            let shortest =
                if best <= MOST_TOLD_SINGLY { longest } else { best.saturating_sub(splits).max(1) };
            steps.push(BoundStep::Forced { minutes: shortest..=longest, splits });
            longest = shortest - 1;
        }
        let stack = breakfast.tallest().min(TALLEST_EXAMPLE);
        let moved = (stack - 1) / 2;
        let example = (moved > 0).then(|| [[stack - 1 - moved, moved], [stack - 2 - moved, moved]]);
        steps.extend([BoundStep::Caps, BoundStep::SplitsFirst(example)]);
        steps.reverse();
        Ok(Self { breakfast: breakfast.clone(), steps })
    }

    /// In order.
    pub fn steps(&self) -> &[BoundStep] {
        &self.steps
    }

    /// What is said at a step.
    pub fn sentence(&self, step: &BoundStep) -> String {
        match *step {
            BoundStep::SplitsFirst(_) => "Splits may as well come first. If you eat and then split, swap the two minutes, and give a new plate one pancake more. No stack ends up taller.".to_owned(),
            BoundStep::Caps => "So take any schedule that splits, and then eats for some minutes. No stack may be taller than that when the eating starts, and each split makes only one more stack.".to_owned(),
            BoundStep::Forced { ref minutes, splits } if minutes.start() == minutes.end() => {
                let cap = *minutes.end();
                format!(
                    "Say you eat for {}. Then {}. That forces {}: {} in all.",
                    counted(cap, "minute"),
                    self.pieces(cap),
                    counted(splits, "split"),
                    counted(cap + splits, "minute")
                )
            }
            BoundStep::Forced { ref minutes, splits } => {
                let [least, most] = [minutes.start(), minutes.end()].map(grouped);
                format!(
                    "Say you eat for {least} to {most} minutes. Even {most} forces {}, and less eating forces no fewer. That is at least {} minutes.",
                    counted(splits, "split"),
                    grouped(minutes.start() + splits)
                )
            }
            BoundStep::Conclusion => {
                let best = self.breakfast.best();
                format!(
                    "Eating for {0} or more is no quicker, even with no splits. So no schedule beats {0}, which is {1} and {2} of eating.",
                    counted(best.minutes(), "minute"),
                    counted(best.splits, "split"),
                    counted(best.cap, "minute")
                )
            }
        }
    }

    /// `the 9 must be in 3 pieces and the 4 in 2`.
    fn pieces(&self, cap: u64) -> String {
        let heights = self.breakfast.sorted().iter().rev().map(|&stack| u64::from(stack));
        let tall = Vec::from_iter(heights.take_while(|&stack| stack > cap).take(MOST_NAMED + 1));
        let part = |(index, &stack): (usize, &u64)| {
            let which = if index > 0 && tall[index - 1] == stack { "next " } else { "" };
            let pieces = splits_for(stack, cap) + 1;
            match index {
                0 => format!("the {} must be in {}", grouped(stack), counted(pieces, "piece")),
                _ => format!("the {which}{} in {}", grouped(stack), grouped(pieces)),
            }
        };
        if tall.len() > MOST_NAMED || tall[0] >= 1_000 {
            return format!("every stack taller than {} must be cut", grouped(cap));
        }
        listed(tall.iter().enumerate().map(part), "and")
    }
}
