//! The puzzles as rows, under their chapters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::exhibit::{Exhibit, Room};
use crate::tui::gallery::layout::Parts;
use crate::tui::theme;
use crate::tui::widgets::{beyond_edges, panel};
use crate::words::shortened;

/// The pointer and the mark.
const LEAD_WIDTH: usize = 4;
const NAME_WIDTH: usize = 22;
/// The columns that a row must have to spare to say what the puzzle is.
const LEAST_SETTING_WIDTH: usize = 30;

pub fn draw(exhibits: &[Exhibit], tally: &str, area: Rect, parts: &Parts, buffer: &mut Buffer) {
    let above = parts.slots.first().map_or(0, |&(index, _)| index);
    let below = exhibits.len() - above - parts.slots.len();
    // The columns' titles ride on the border, so that they cost no row and never scroll away.
    let titles = figures("par", "best", "help") + " ";
    panel(tally)
        .title(Line::styled(format!(" {}", titles.trim_start()), Color::Reset).right_aligned())
        .title_bottom(beyond_edges(&[('↑', above), ('↓', below)]))
        .render(area, buffer);
    for &(first, line) in &parts.headings {
        Span::styled(&exhibits[first].entry.chapter, theme::MAGENTA.bold()).render(line, buffer);
    }
    for &(index, line) in &parts.slots {
        row(&exhibits[index], line.width.into()).render(line, buffer);
    }
}

fn row(exhibit: &Exhibit, width: usize) -> Line<'static> {
    let (best, help) = match exhibit.record.best() {
        Some(best) => {
            (exhibit.score(best.score, Room::Column), if best.with_help { "yes" } else { "no" })
        }
        None => (String::new(), ""),
    };
    let figures = figures(&exhibit.par(Room::Column), &best, help);
    let room = width.saturating_sub(LEAD_WIDTH + figures.len());
    let spare = room.saturating_sub(NAME_WIDTH);
    let setting = match spare {
        LEAST_SETTING_WIDTH.. => shortened(exhibit.setting().trim_end_matches(" a day"), spare),
        _ => String::new(),
    };
    let mut spans = vec![
        Span::raw(if exhibit.is_chosen { "▸ " } else { "  " }),
        exhibit.mark(),
        Span::raw(format!(" {:1$}", exhibit.entry.name, room - spare)),
        Span::styled(format!("{setting:spare$}"), theme::QUIET),
        Span::raw(figures),
    ];
    if exhibit.is_chosen {
        spans.iter_mut().for_each(|span| span.style = theme::SELECTED);
    }
    Line::from(spans)
}

fn figures(par: &str, best: &str, help: &str) -> String {
    format!("{par:>8}{best:>8}{help:>6}")
}
