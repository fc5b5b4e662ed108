//! The key to the symbols, under the grid.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::symbol::Symbol;
use crate::rat::{Board, Mark, Parity};

pub type Legend = Vec<LegendItem>;
/// Some symbols, their meaning, and their meaning in fewer words for a narrow panel.
type LegendItem = (Vec<Symbol>, [String; 2]);

fn entry(symbols: &[Symbol], words: [&str; 2]) -> LegendItem {
    (symbols.to_vec(), words.map(str::to_owned))
}

fn mark(mark: Mark, brief: &str) -> LegendItem {
    entry(&[Symbol::Mark(mark)], [mark.meaning(), brief])
}

pub fn marks() -> Legend {
    vec![
        mark(Mark::Free, "maybe"),
        mark(Mark::Doomed, "doomed"),
        mark(Mark::Empty, "not here"),
        mark(Mark::Trap, "trap"),
        mark(Mark::Wasted, "wasted"),
        entry(&[Symbol::Route], ["escape route", "escape"]),
    ]
}

pub fn heat() -> Legend {
    let shades = [0.1, 0.5, 1.0, 2.0].map(|relative| Symbol::Heat { chance: 0.0, relative });
    vec![
        entry(&shades, ["% chance that a random rat is here", "% chance it is here"]),
        mark(Mark::Empty, "not here"),
        mark(Mark::Trap, "trap"),
        mark(Mark::Wasted, "wasted"),
    ]
}

pub fn groups(board: &Board) -> Legend {
    let group = |parity| {
        let words = format!("began {}", board.class_name(parity));
        entry(&[Symbol::Group(parity)], [&words, &words])
    };
    let mut legend = match board.colouring() {
        Some(_) => Parity::BOTH.map(group).into(),
        None => vec![mark(Mark::Free, "maybe")],
    };
    legend.extend([
        mark(Mark::Empty, "not here"),
        mark(Mark::Trap, "trap"),
        mark(Mark::Wasted, "wasted"),
    ]);
    legend
}

pub fn doom() -> Legend {
    vec![
        entry(&[Symbol::Mark(Mark::Free)], ["could get away", "safe"]),
        entry(&[Symbol::Mark(Mark::Doomed)], ["doomed"; 2]),
        mark(Mark::Trap, "trap"),
    ]
}

pub fn escape() -> Legend {
    vec![
        entry(&[Symbol::Route], ["the rat"; 2]),
        mark(Mark::Trap, "trap"),
        mark(Mark::Wasted, "wasted"),
    ]
}

/// Uses the fullest words that fit: on one row if it can, and otherwise on two, the last three
/// entries on the second.
pub fn draw(legend: &Legend, area: Rect, buffer: &mut Buffer) {
    let (first, second) = legend.split_at(legend.len().saturating_sub(3));
    let one_row = |wording| vec![line(legend, wording)];
    let two_rows = |wording| vec![line(first, wording), line(second, wording)];
    let fits = |lines: &Vec<Line>| {
        lines.len() <= area.height.into()
            && lines.iter().all(|line| line.width() <= area.width.into())
    };
    let lines =
        [one_row(0), two_rows(0), one_row(1)].into_iter().find(fits).unwrap_or_else(|| two_rows(1));
    Paragraph::new(lines).centered().render(area, buffer);
}

fn line(entries: &[LegendItem], wording: usize) -> Line<'static> {
    let mut line = Line::default();
    for (symbols, words) in entries {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        line.push_span(gap);
        line.extend(
            symbols.iter().map(|symbol| Span::styled(symbol.glyph().to_string(), symbol.style())),
        );
        line.push_span(format!(" {}", words[wording]));
    }
    line
}
