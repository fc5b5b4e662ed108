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

/// The first minute of a game that lost time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The game until then, from which the best finish could still be had.
    pub before: Game,
    /// What that minute was spent on.
    pub made: Move,
    /// What would have lost nothing.
    pub better: Move,
}

impl Slip {
    /// Counting from 1.
    pub fn minute(&self) -> u64 {
        self.before.table.minute() + 1
    }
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

    /// The game as it stood after `minute` minutes.
    pub fn until(&self, minute: u64) -> Self {
        let mut game = Self::new(self.breakfast().clone());
        for &next in self.moves() {
            match (next, minute - game.table.minute()) {
                (_, 0) => break,
                (Move::Eat(minutes), left) => game.make(Move::Eat(minutes.min(left))),
                (split, _) => game.make(split),
            };
        }
        game
    }

    /// The minute that put the best finish out of reach, if one has.
    pub fn slip(&self, task: &Task) -> Result<Option<Slip>, Stopped> {
        let optimum = self.breakfast().best().minutes();
        let finish_after = |minute| self.until(minute).table.best_finish(task);
        let Some(minute) = first_loss(self.table.minute(), optimum, finish_after)? else {
            return Ok(None);
        };
        let (before, after) = (self.until(minute - 1), self.until(minute));
        let made = match after.moves().last() {
            Some(&Move::Split(split)) => Move::Split(split),
            _ => Move::Eat(1),
        };
        let better = before.table.move_towards(before.table.best_cut(task)?);
        Ok(better.map(|better| Slip { before, made, better }))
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
