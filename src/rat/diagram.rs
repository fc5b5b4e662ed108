//! A plan drawn as a grid in plain text, and the glyph and meaning of each mark.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::{Mark, Marks};
use crate::words::digits;

impl Mark {
    /// In the order of a legend.
    pub const ALL: [Self; 5] = [Self::Free, Self::Doomed, Self::Empty, Self::Trap, Self::Wasted];

    /// What a grid shows for it.
    pub const fn glyph(self) -> char {
        match self {
            Self::Free => '●',
            Self::Doomed => '○',
            Self::Empty => '·',
            Self::Trap => '✕',
            Self::Wasted => '⊘',
        }
    }

    /// Its words in a legend.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Free => "may be here",
            Self::Doomed => "doomed",
            Self::Empty => "cannot be here",
            Self::Trap => "trap",
            Self::Wasted => "wasted trap",
        }
    }
}

/// A row for each day, a column for each house, and a key to the marks that appear.
pub fn diagram(marks: &Marks) -> String {
    let (board, days) = (marks.board(), marks.plan().days().max(1));
    let day_width = digits(days);
    let least = if board.is_numbered() { digits(board.size()).max(2) } else { 2 };
    let pitches: Vec<_> =
        board.names(board.houses()).map(|name| name.width().max(least) + 1).collect();
    let columns = |cells: &mut dyn Iterator<Item = String>| -> String {
        cells.zip(&pitches).map(|(cell, pitch)| " ".repeat(pitch - cell.width()) + &cell).collect()
    };
    let names = columns(&mut board.names(board.houses()).map(String::from));
    let mut text = format!("    {:day_width$}{names}  left\n", "");
    let mut used = Vec::new();
    for row in marks.rows(0..days) {
        let marks: Vec<Mark> = board.houses().map(|house| row.mark(house)).collect();
        let cells = columns(&mut marks.iter().map(|mark| mark.glyph().to_string()));
        let _ = writeln!(text, "Day {:>day_width$}{cells}  {:>4}", row.day, row.left().len());
        used = Mark::ALL
            .into_iter()
            .filter(|mark| used.contains(mark) || marks.contains(mark))
            .collect();
    }
    let key: Vec<_> =
        used.iter().map(|mark| format!("{} {}", mark.glyph(), mark.meaning())).collect();
    format!("{text}\n{}\n", key.join("   "))
}
