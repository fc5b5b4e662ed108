//! The speed ladder: 1, 2, 5, 10 … 100,000,000 houses a second, and then flat out.

use crate::elves::Puzzle;
use crate::tui::scroll::Shift;

const PACED_RUNGS: usize = 25;
/// The usual pace is the slowest that should end within this many seconds.
const PATIENCE: u128 = 20;
/// About what the answer's elf sum is, divided by its number.
const USUAL_RATIO: u128 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pace(usize);

/// Who sets the pace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    /// It speeds up by itself, until it is at the usual pace.
    Opening,
    /// It stays as it is, for this search.
    Steady,
    /// The user chose it, so it holds for the next search of the same puzzle too.
    Chosen,
}

impl Pace {
    pub const FLAT_OUT: Self = Self(PACED_RUNGS);

    /// A pace at which a search is good to watch. It goes by the target, so it gives nothing away.
    pub fn usual(puzzle: Puzzle) -> Self {
        let rate = puzzle.goal().div_ceil(USUAL_RATIO * PATIENCE);
        Self::at_least(rate.try_into().unwrap_or(u64::MAX))
    }

    /// The opening strolls along the first houses, and then goes faster the further it has come.
    pub fn of_opening(house: u64) -> Self {
        Self::at_least(match house {
            ..6 => 1,
            6..14 => 2,
            14..24 => 5,
            24..34 => 10,
            _ => house,
        })
    }

    /// The slowest with this many houses a second, or else flat out.
    pub fn at_least(rate: u64) -> Self {
        let is_quick_enough = |pace: &Self| pace.houses_a_second() >= Some(rate);
        (0..PACED_RUNGS).map(Self).find(is_quick_enough).unwrap_or(Self::FLAT_OUT)
    }

    /// `None` is flat out.
    pub fn houses_a_second(self) -> Option<u64> {
        (self.0 < PACED_RUNGS).then(|| [1, 2, 5][self.0 % 3] * 10u64.pow(self.0 as u32 / 3))
    }

    pub fn shifted(self, shift: Shift) -> Self {
        Self(shift.apply(self.0, 3, PACED_RUNGS + 1))
    }
}
