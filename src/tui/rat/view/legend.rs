//! The key to the symbols that are on screen, on the main panel's last row.

use ratatui::text::{Line, Span};

use super::sheet::{Lighting, Sheet, Tally};
use super::symbol::Symbol;
use crate::rat::{Mark, Parity};
use crate::tui::theme;

/// A sample, its meaning, and its meaning in fewer words for a narrow panel.
pub type LegendItem = (Vec<Span<'static>>, [String; 2]);

pub fn of(sheet: &Sheet) -> Vec<LegendItem> {
    let cells = || sheet.rows.iter().chain(&sheet.maps).flat_map(|row| &row.cells);
    let sample = |symbol: Symbol| Span::styled(symbol.glyph().to_string(), symbol.style());
    let item = |symbol: Symbol, words: [&str; 2]| {
        cells()
            .any(|&cell| cell == symbol)
            .then(|| (vec![sample(symbol)], words.map(str::to_owned)))
    };
    let group = |parity| {
        item(
            Symbol::Group(parity),
            [&format!("began {}", sheet.board.class_name(parity)), sheet.board.class_name(parity)],
        )
    };
    let heat = cells().any(|cell| matches!(cell, Symbol::Heat { .. })).then(|| {
        let shades = [0.1, 0.5, 0.8, 1.1, 1.5]
            .map(|relative| sample(Symbol::Heat { chance: 0.0, relative }));
        (shades.to_vec(), ["a random rat is likelier", "likelier"].map(str::to_owned))
    });
    let free = match (sheet.tally, sheet.lighting) {
        (Some(Tally::Safe), _) => ["could get away", "safe"],
        (_, Lighting::Within) => ["the rat keeps to these", "its haunt"],
        _ => ["may be here", "maybe"],
    };
    let is_one_of_many = sheet.cursor.is_some() && sheet.lighting == Lighting::Exits;
    let rats = Parity::BOTH.map(Symbol::Rat);
    let rats = cells()
        .any(|cell| rats.contains(cell))
        .then(|| (rats.map(sample).to_vec(), ["rats that never meet", "rats"].map(str::to_owned)));
    let items = [
        heat,
        rats,
        item(Symbol::Mark(Mark::Free), free),
        group(Parity::Even),
        group(Parity::Odd),
        item(Symbol::Mark(Mark::Doomed), ["doomed"; 2]),
        item(Symbol::Mark(Mark::Trap), ["trap"; 2]),
        item(Symbol::Mark(Mark::Wasted), ["wasted trap", "wasted"]),
        item(Symbol::Route, if is_one_of_many { ["one escape", "escape"] } else { ["the rat"; 2] }),
        item(Symbol::Hint, ["hint"; 2]),
    ];
    items.into_iter().flatten().collect()
}

/// In the fullest words that fit `width`. The last items go if even the short ones do not.
pub fn line(items: &[LegendItem], width: usize) -> Line<'static> {
    let worded = |count: usize, wording: usize| {
        let mut line = Line::default();
        for (sample, words) in &items[..count] {
            line.push_span(if line.spans.is_empty() { " " } else { "  " });
            line.extend(sample.iter().cloned());
            line.push_span(Span::styled(format!(" {}", words[wording]), theme::MUTED));
        }
        line
    };
    let short = (0..=items.len()).rev().map(|count| worded(count, 1));
    std::iter::once(worded(items.len(), 0))
        .chain(short)
        .find(|line| line.width() <= width)
        .unwrap_or_default()
}
