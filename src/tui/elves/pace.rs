//! The speed ladder: 1, 2, 5, 10 … 100,000,000 houses a second, and then flat out.

use crate::tui::scroll::Shift;

const PACED_RUNGS: usize = 25;
/// The opening pace is the slowest that ends within this many seconds.
const PATIENCE: u128 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(usize);

impl Pace {
    /// A pace at which a search of this many houses is good to watch.
    pub fn for_search_of(houses: u128) -> Self {
        Self::at_least(houses.div_ceil(PATIENCE).try_into().unwrap_or(u64::MAX))
    }

    /// The slowest with this many houses a second, or else flat out.
    pub fn at_least(rate: u64) -> Self {
        let is_quick_enough = |pace: &Self| pace.houses_a_second() >= Some(rate);
        (0..PACED_RUNGS).map(Self).find(is_quick_enough).unwrap_or(Self(PACED_RUNGS))
    }

    /// `None` is flat out.
    pub fn houses_a_second(self) -> Option<u64> {
        (self.0 < PACED_RUNGS).then(|| [1, 2, 5][self.0 % 3] * 10u64.pow(self.0 as u32 / 3))
    }

    pub fn shifted(self, shift: Shift) -> Self {
        Self(shift.apply(self.0, 3, PACED_RUNGS + 1))
    }
}
