//! The one reader of a game's moves, for arguments and files.

use super::{Breakfast, Game, Move, PancakesError, Plate, Split, Table};
use crate::number;
use crate::words::{counted, grouped};

impl Game {
    /// Reads `move 3 from 1 to 4, eat 2`. A slash, a semicolon or a line break also parts two moves.
    pub fn read(text: &str, breakfast: &Breakfast) -> Result<Self, PancakesError> {
        let mut game = Self::new(breakfast.clone());
        let moves = text.split([',', '/', ';', '\n', '\r']).map(str::trim);
        for text in moves.filter(|text| !text.is_empty()) {
            let next = one_move(text).ok_or_else(|| PancakesError::Move(text.to_owned()))?;
            if !game.make(next) {
                let (minute, reason) = (game.table().minute(), objection(game.table(), next));
                return Err(PancakesError::IllegalMove { text: text.to_owned(), minute, reason });
            }
        }
        Ok(game)
    }
}

fn one_move(text: &str) -> Option<Move> {
    let count = |word| number::within(word, 1..=u64::MAX);
    let plate = |word| number::within(word, 1..=usize::MAX).map(|number| Plate(number - 1));
    Some(match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["eat"] => Move::Eat(1),
        ["eat", minutes] => Move::Eat(count(minutes)?),
        ["move", moved, "from", from, "to", to] => {
            Move::Split(Split { from: plate(from)?, to: plate(to)?, count: count(moved)? })
        }
        _ => return None,
    })
}

fn objection(table: &Table, illegal: Move) -> String {
    match illegal {
        Move::Eat(_) => format!("the tallest stack has {}", counted(table.tallest(), "pancake")),
        Move::Split(Split { from, to, .. }) if from == to => "expected two plates".to_owned(),
        Move::Split(Split { to, .. }) if to > table.spare_plate() => {
            format!("expected a plate up to {}, the next unused one", table.spare_plate())
        }
        Move::Split(Split { from, .. }) => {
            format!("plate {from} has {}", grouped(table.height(from)))
        }
    }
}
