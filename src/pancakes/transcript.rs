//! A game written out in plain text, a move to a line.

use super::{Game, Move, Plate, Table};
use crate::words::{counted, grouped};

/// The plates after each move are listed only up to this many.
const MOST_LISTED: usize = 24;

/// The game as a table of plain text, with the plates after each move.
pub fn transcript(game: &Game) -> String {
    let mut table = Table::new(game.breakfast().clone());
    let mut rows = vec![["Minute", "Move", "Plates"].map(str::to_owned)];
    rows.push(["0".to_owned(), "served".to_owned(), plates(&table)]);
    for &next in game.moves() {
        let first = table.minute() + 1;
        table.make(next);
        let minutes = match next {
            Move::Eat(2..) => format!("{first}-{}", table.minute()),
            _ => first.to_string(),
        };
        rows.push([minutes, next.to_string(), plates(&table)]);
    }
    let [first, second] = [0, 1].map(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0));
    let line = |[minutes, what, plates]: &[String; 3]| {
        format!("{minutes:first$}  {what:second$}  {plates}\n")
    };
    let verdict = if table.is_clear() {
        format!("Done in {}.", counted(table.minute(), "minute"))
    } else {
        format!("With no more splits it ends at minute {}.", table.finish_by_eating())
    };
    let rows: String = rows.iter().map(line).collect();
    format!("Breakfast: {}\n{verdict}\n\n{rows}", game.breakfast())
}

fn plates(table: &Table) -> String {
    let used = table.spare_plate().0;
    if used > MOST_LISTED {
        return format!(
            "{}, the tallest with {}",
            counted(used, "plate"),
            grouped(table.tallest())
        );
    }
    (0..used).map(|plate| table.height(Plate(plate)).to_string()).collect::<Vec<_>>().join(" ")
}
