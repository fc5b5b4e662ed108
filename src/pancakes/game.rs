//! A breakfast and the moves made on it so far.

use std::sync::Arc;

use super::solve::first_loss;
use super::{Breakfast, Move, Table};
use crate::task::{Stopped, Task};

/// A breakfast being played. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Game {
    /// All legal, and with no two spells of eating in a row.
    moves: Arc<Vec<Move>>,
    /// After those moves.
    table: Table,
}

impl Game {
    /// With no moves made.
    pub fn new(breakfast: Breakfast) -> Self {
        Self { moves: Arc::default(), table: Table::new(breakfast) }
    }

    /// The stacks as they were served.
    pub fn breakfast(&self) -> &Breakfast {
        self.table.breakfast()
    }

    /// The moves so far. Minutes of eating in a row are one move.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The plates as they are now.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The game after one more move, or `None` if the rules forbid it.
    pub fn with(&self, next: Move) -> Option<Self> {
        let mut game = self.clone();
        game.make(next).then_some(game)
    }

    /// The minute that put the best finish out of reach, if one has.
    pub fn lost_at(&self, task: &Task) -> Result<Option<u64>, Stopped> {
        let optimum = self.breakfast().best().minutes();
        first_loss(self.table.minute(), optimum, |minute| {
            self.table_after(minute).best_finish(task)
        })
    }

    /// Returns false, and changes nothing, if the rules forbid the move.
    pub(crate) fn make(&mut self, next: Move) -> bool {
        if !self.table.make(next) {
            return false;
        }
        let moves = Arc::make_mut(&mut self.moves);
        match (moves.last_mut(), next) {
            (Some(Move::Eat(so_far)), Move::Eat(more)) => *so_far += more,
            _ => moves.push(next),
        }
        true
    }

    fn table_after(&self, minute: u64) -> Table {
        let mut table = Table::new(self.breakfast().clone());
        for &next in self.moves() {
            match (next, minute - table.minute()) {
                (_, 0) => break,
                (Move::Eat(minutes), left) => table.make(Move::Eat(minutes.min(left))),
                (split, _) => table.make(split),
            };
        }
        table
    }
}

/// `9 3 1`, on which halving loses, with no moves made.
impl Default for Game {
    fn default() -> Self {
        Self::new(Breakfast::new(vec![9, 3, 1]).expect("three small stacks are a breakfast"))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.moves == other.moves && self.breakfast() == other.breakfast()
    }
}

impl Eq for Game {}
