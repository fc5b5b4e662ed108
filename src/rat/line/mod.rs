//! Houses in a line, where parity and counting make search unnecessary.
//!
//! Each night the rat's house flips between odd and even, so the rats that began on even houses
//! and those that began on odd ones never meet. Sweep up one group, then the other. No plan is
//! shorter: `counting` gives the bound that says so, and `sweep` the plan that meets it.
//!
//! The functions here expect a puzzle whose board [is a line](super::Board::is_line).

mod counting;
mod sweep;

use super::{Plan, Position, Puzzle, Traps};

/// The fewest days that surely catch the rat on a line of `houses`, in constant time.
pub fn fewest_days(houses: usize, traps: Traps) -> usize {
    counting::from_start(houses, traps)
}

/// The days that every trap needs for just the rats that began on even houses.
pub fn days_for_a_group(houses: usize, traps: Traps) -> usize {
    counting::for_a_group(houses, traps)
}

/// Whether traps left over from the first group make the whole hunt a day shorter.
pub fn spare_traps_save_a_day(houses: usize, traps: Traps) -> bool {
    houses > traps.get() && fewest_days(houses, traps) < 2 * days_for_a_group(houses, traps)
}

/// A shortest plan: the rats that began on even houses first, then the others.
pub fn parity_plan(puzzle: &Puzzle) -> Plan {
    sweep::shortest(puzzle, &puzzle.start())
}

/// The formula for two traps conjectured in OEIS A301337. It is right from three houses on, and
/// gives 0 for one and for two, where the answer is 1.
pub fn two_trap_formula(houses: usize) -> usize {
    let x = houses / 3;
    let saves_a_day = x.is_multiple_of(2) && houses.is_multiple_of(3);
    (2 * x).saturating_sub(usize::from(saves_a_day))
}

/// What a search can know about a line without searching.
pub(super) struct LineGuide<'a>(&'a Puzzle);

impl<'a> LineGuide<'a> {
    /// `None` on any other board.
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        puzzle.board().is_line().then_some(Self(puzzle))
    }

    pub fn days_at_least(&self, position: &Position) -> usize {
        counting::days_at_least(self.0, position)
    }

    /// A plan that wins from there.
    pub fn finish(&self, position: &Position) -> Plan {
        sweep::shortest(self.0, position)
    }
}
