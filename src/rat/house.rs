//! Houses and sets of them. People count houses from 1 and arrays from 0; the two meet here.

use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};

/// A house, by its place on its board.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct House(u32);

impl House {
    /// The house with this many before it.
    pub const fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// The house that people call `number`, if a board of `houses` has one.
    pub fn numbered(number: usize, houses: usize) -> Option<Self> {
        (1..=houses).contains(&number).then(|| Self::at(number - 1))
    }

    /// Counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Counted from 1, as people do.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// Whether its number is even or odd.
    pub const fn parity(self) -> Parity {
        if self.number().is_multiple_of(2) { Parity::Even } else { Parity::Odd }
    }
}

/// Whether a house's number is even or odd, or which of two [classes](super::Colouring) it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    /// On a line, houses 2, 4, 6 and so on.
    Even,
    /// On a line, houses 1, 3, 5 and so on.
    Odd,
}

impl Parity {
    /// Even, then odd.
    pub const BOTH: [Self; 2] = [Self::Even, Self::Odd];

    /// `even` or `odd`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Even => "even",
            Self::Odd => "odd",
        }
    }

    /// Where a rat on this parity is after some nights, on a board where every move flips it.
    pub const fn after(self, nights: usize) -> Self {
        match (self, nights.is_multiple_of(2)) {
            (Self::Even, true) | (Self::Odd, false) => Self::Even,
            _ => Self::Odd,
        }
    }
}

/// Some of one board's houses, a bit each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HouseSet(FixedBitSet);

impl HouseSet {
    /// The empty set, on a board of this many houses.
    pub fn none(houses: usize) -> Self {
        Self(FixedBitSet::with_capacity(houses))
    }

    /// Every house of a board of this many.
    pub fn all(houses: usize) -> Self {
        Self::none(houses).complement()
    }

    /// # Panics
    /// If a member is not among the first `houses`.
    pub fn of(houses: usize, members: impl IntoIterator<Item = House>) -> Self {
        let mut set = Self::none(houses);
        for house in members {
            set.0.insert(house.index());
        }
        set
    }

    /// How many houses are in it.
    pub fn len(&self) -> usize {
        self.0.count_ones(..)
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.0.is_clear()
    }

    /// Whether this house is.
    pub fn contains(&self, house: House) -> bool {
        self.0.contains(house.index())
    }

    /// Whether all of its houses are in `other` too.
    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.is_subset(&other.0)
    }

    /// How many of its houses are in `other` too.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.0.intersection_count(&other.0)
    }

    /// The members in rising order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = House> + '_ {
        self.0.ones().map(House::at)
    }

    /// The board's other houses.
    pub fn complement(mut self) -> Self {
        self.0.toggle_range(..);
        self
    }

    /// The set less these houses.
    pub fn without(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        for house in houses {
            self.0.remove(house.index());
        }
        self
    }

    /// The houses that are in both.
    pub fn intersection(mut self, other: &Self) -> Self {
        self.0.intersect_with(&other.0);
        self
    }

    /// The members with even, or with odd, numbers.
    pub fn with_parity(&self, parity: Parity) -> Self {
        const ODD_NUMBERS: usize = usize::MAX / 3;
        let mask = if parity == Parity::Odd { ODD_NUMBERS } else { !ODD_NUMBERS };
        let mut set = self.clone();
        for word in set.words_mut().iter_mut() {
            *word &= mask;
        }
        set
    }

    pub(super) fn from_words(houses: usize, words: &[usize]) -> Self {
        Self(FixedBitSet::with_capacity_and_blocks(houses, words.iter().copied()))
    }

    pub(super) fn words(&self) -> &[usize] {
        self.0.as_slice()
    }

    pub(super) fn words_mut(&mut self) -> &mut [usize] {
        self.0.as_mut_slice()
    }
}
