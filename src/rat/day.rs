//! A day of the hunt. People count days from 1 and arrays from 0; the two meet here.

use std::fmt;
use std::ops::Range;

/// A day of the hunt. It is displayed as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(u32);

impl Day {
    /// Day 1.
    pub const FIRST: Self = Self(0);

    /// The day with this many days before it.
    pub const fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// The days at these indices.
    pub fn range(indices: Range<usize>) -> impl DoubleEndedIterator<Item = Self> {
        indices.map(Self::at)
    }

    /// How many days, and so how many nights, come before this one.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Counted from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The day after.
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}
