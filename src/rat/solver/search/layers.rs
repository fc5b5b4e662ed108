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
        hopeful: impl Fn(usize, &[usize]) -> bool,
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
}
