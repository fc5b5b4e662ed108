//! A value for every day, in far less memory than every day's value.
//!
//! A bit for each house on each day of the largest plan is 60 MB, and a chance for each is 4 GB.
//! But each day follows from the one before, and a screen shows only a few. So keep one day in
//! every √days, and recompute the others on demand.

use std::iter::successors;
use std::ops::Range;

use crate::task::Stopped;

#[derive(Clone, Debug)]
pub(super) struct Timeline<T> {
    stride: usize,
    /// The values of steps 0, `stride`, 2 × `stride` and so on. Never empty.
    kept: Vec<T>,
}

impl<T: Clone> Timeline<T> {
    /// Runs `steps` steps from `first`. `next` is given a step's index and value, and returns the
    /// following value.
    pub fn record(
        first: T,
        steps: usize,
        mut next: impl FnMut(usize, T) -> Result<T, Stopped>,
    ) -> Result<Self, Stopped> {
        let stride = steps.isqrt().max(1);
        let mut kept = vec![first.clone()];
        let mut value = first;
        for index in 0..steps {
            value = next(index, value)?;
            if (index + 1).is_multiple_of(stride) {
                kept.push(value.clone());
            }
        }
        Ok(Self { stride, kept })
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The values of some steps, which may run past those recorded. `next` must be the same rule.
    pub fn replay(&self, steps: Range<usize>, next: impl Fn(usize, T) -> T) -> Vec<T> {
        let nearest = (steps.start / self.stride).min(self.kept.len() - 1);
        let start = (nearest * self.stride, self.kept[nearest].clone());
        successors(Some(start), |(index, value)| {
            (index + 1 < steps.end).then(|| (index + 1, next(*index, value.clone())))
        })
        .filter(|(index, _)| steps.contains(index))
        .map(|(_, value)| value)
        .collect()
    }
}
