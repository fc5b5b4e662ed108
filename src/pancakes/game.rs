//! A breakfast and the moves made on it so far.

use super::solve::first_loss;
use super::{Breakfast, Move, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    breakfast: Breakfast,
    /// All legal, and with no two spells of eating in a row.
    moves: Vec<Move>,
}

impl Game {
    pub fn new(breakfast: Breakfast) -> Self {
        Self { breakfast, moves: Vec::new() }
    }

    pub fn breakfast(&self) -> &Breakfast {
        &self.breakfast
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn table(&self) -> Table {
        self.table_after(u64::MAX)
    }

    /// The game after one more move, or `None` if the rules forbid it.
    pub fn with(&self, next: Move) -> Option<Self> {
        self.table().after(next)?;
        let mut game = self.clone();
        game.push(next);
        Some(game)
    }

    /// The move must be legal.
    pub(super) fn push(&mut self, next: Move) {
        match (self.moves.last_mut(), next) {
            (Some(Move::Eat(so_far)), Move::Eat(more)) => *so_far += more,
            _ => self.moves.push(next),
        }
    }

    /// The minute that put the best finish out of reach, if one has.
    pub fn lost_at(&self) -> Option<u64> {
        first_loss(self.table().minute(), |minute| self.table_after(minute).best_finish())
    }

    fn table_after(&self, minute: u64) -> Table {
        let mut table = Table::new(self.breakfast.clone());
        for &next in &self.moves {
            let next = match (next, minute - table.minute()) {
                (_, 0) => break,
                (Move::Eat(minutes), left) => Move::Eat(minutes.min(left)),
                (split, _) => split,
            };
            table = table.after(next).expect("a game holds only legal moves");
        }
        table
    }
}
