//! A house being built from its primes, and the prime in hand.

use super::ElvesTab;
use crate::elves::{Inspection, Recipe};
use crate::tui::effects::Effects;
use crate::tui::list::ListCursor;
use crate::words::grouped;

pub struct Builder {
    pub recipe: Recipe,
    /// A row for each of the recipe's primes.
    pub rows: ListCursor,
}

impl Builder {
    pub fn new(inspection: Inspection) -> Self {
        Self { recipe: Recipe::new(inspection), rows: ListCursor::default() }
    }

    pub fn prime(&self) -> u128 {
        self.recipe.primes()[self.rows.chosen()]
    }

    pub fn turn(&mut self, is_up: bool, effects: &mut Effects<ElvesTab>) {
        match self.recipe.turned(self.prime(), is_up) {
            Some(recipe) => self.recipe = recipe,
            None if is_up => effects.refuse("That would be past house 1e36."),
            None => {
                effects.refuse(format!("The house has no {} to take away.", grouped(self.prime())))
            }
        }
    }
}
