//! One house in detail: which elves come, and which have stopped.

use super::{Factors, LAST_SCANNED, Rule};
use crate::task::Task;

/// This many elves are listed from each end. Every elf that a limit on visits lets through is
/// among the largest.
const LISTED: usize = 5_000;

/// A house with its factors, from which its elves can be listed.
#[derive(Clone, Debug)]
pub struct Inspection {
    /// Its number.
    pub house: u128,
    /// The prime factors of that number.
    pub factors: Factors,
    smallest_divisors: Vec<u128>,
}

/// An elf whose round takes in the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The elf's number, which divides the house's.
    pub elf: u128,
    /// Which of that elf's houses this one is.
    pub nth: u128,
}

impl Inspection {
    /// The error is the factor that could not be broken before `task` stopped the work.
    pub fn new(house: u128, task: &Task) -> Result<Self, u128> {
        Ok(Self::of(house, Factors::new(house, task)?))
    }

    /// Any house that a scan can reach, and any other that takes little work to factor.
    pub(crate) fn if_easy(house: u128) -> Option<Self> {
        let is_in_reach = house <= LAST_SCANNED.into();
        let factors = if is_in_reach { Factors::of_easy(house) } else { Factors::if_easy(house)? };
        Some(Self::of(house, factors))
    }

    pub(super) fn of(house: u128, factors: Factors) -> Self {
        Self { house, smallest_divisors: factors.smallest_divisors(LISTED), factors }
    }

    /// For a house that a scan can reach.
    pub(crate) fn of_easy(house: u128) -> Self {
        Self::of(house, Factors::of_easy(house))
    }

    /// The total of the numbers of the elves who come under `rule`.
    pub fn elf_sum(&self, rule: Rule) -> u128 {
        match rule.visits() {
            None => self.factors.divisor_sum(),
            Some(_) => self.coming(rule).map(|nth| self.house / nth).sum(),
        }
    }

    /// How many elves come under `rule`.
    pub fn elves(&self, rule: Rule) -> u64 {
        match rule.visits() {
            None => self.factors.divisor_count(),
            Some(_) => self.coming(rule).count() as u64,
        }
    }

    /// The elves in the middle that the list leaves out.
    pub fn unlisted(&self) -> u64 {
        self.factors.divisor_count().saturating_sub(2 * LISTED as u64)
    }

    /// The rows of the list: one for each listed elf, and one for the rest if there are any.
    pub fn rows(&self) -> usize {
        self.factors.divisor_count().min(2 * LISTED as u64 + 1) as usize
    }

    /// The largest elf is on the first row. `None` is the row that stands for the unlisted.
    pub fn row(&self, index: usize) -> Option<Visit> {
        let from_top =
            self.smallest_divisors.get(index).map(|&nth| Visit { elf: self.house / nth, nth });
        from_top.or_else(|| {
            let &elf = self.smallest_divisors.get(self.rows().checked_sub(index + 1)?)?;
            Some(Visit { elf, nth: self.house / elf })
        })
    }

    fn coming(&self, rule: Rule) -> impl Iterator<Item = u128> {
        self.smallest_divisors.iter().copied().take_while(move |&nth| rule.allows(nth))
    }
}
