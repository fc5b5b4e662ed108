//! One end of the search, run alone and with nothing left out, for those who want its sets.

use super::Budget;
use super::side::Side;
use crate::rat::solver::counting::Counting;
use crate::rat::solver::symmetry::Symmetry;
use crate::rat::{HouseSet, Moves, Position};

pub struct LayerSearch<'a> {
    pub moves: &'a Moves,
    pub counting: &'a Counting,
    pub symmetries: &'a [Symmetry],
    /// With every trap in hand.
    pub start: Position,
}

impl LayerSearch<'_> {
    /// The best sets of at most so many mornings, one for each family of symmetric images. It
    /// keeps those that are `hopeful` after so many nights. `None` if the budget runs out.
    pub fn run(
        &self,
        mornings: usize,
        hopeful: impl Fn(usize, &[usize]) -> bool + Sync,
        mut budget: Budget,
    ) -> Option<Vec<Vec<HouseSet>>> {
        let traps = self.start.traps_today;
        let mut side = Side::new(self.moves, self.counting, self.symmetries, &self.start, traps);
        let ceiling = self.counting.no_ceiling();
        while side.depth() + 1 < mornings && !side.last_layer().is_empty() {
            let nights = side.depth() + 1;
            side.deepen(traps, &ceiling, &|set| hopeful(nights, set), &mut budget)?;
            if !budget.is_exhaustive() {
                return None;
            }
        }
        let layers = (0..=side.depth()).map(|depth| side.layer(depth));
        let filled = layers.filter(|nodes| !nodes.is_empty());
        Some(filled.map(|nodes| nodes.map(|node| side.set(node)).collect()).collect())
    }

    /// On a two-way board, the best sets for each number of traps spent, up to the last number that
    /// cannot catch the rat. `None` if the budget runs out, or no number can.
    pub fn by_traps(&self, mut budget: Budget) -> Option<Vec<Vec<HouseSet>>> {
        let traps = self.start.traps_today;
        let mut side = Side::new(self.moves, self.counting, self.symmetries, &self.start, traps);
        side.wait(&mut budget)?;
        while side.last_layer().all(|node| !side.set(node).is_empty()) {
            let latest = side.depth().saturating_sub(traps - 1)..=side.depth();
            if latest.into_iter().all(|spent| side.layer(spent).is_empty()) {
                return None;
            }
            side.spend_a_trap(traps, &mut budget).filter(|()| budget.is_exhaustive())?;
        }
        let sets = |spent| side.layer(spent).map(|node| side.set(node)).collect();
        Some((0..side.depth()).map(sets).collect())
    }
}
