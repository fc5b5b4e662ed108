//! The puzzles as rows, under their chapters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::status::{EntryStatus, Room};
use crate::tui::gallery::layout::GalleryAreas;
use crate::tui::theme;
use crate::tui::widgets::{beyond_edges, panel};
use crate::words::shortened;

/// The pointer and the mark.
const LEAD_WIDTH: usize = 4;
const NAME_WIDTH: usize = 22;
/// The columns that a row must have to spare to say what the puzzle is.
const LEAST_SETTING_WIDTH: usize = 30;

pub fn draw(
    statuses: &[EntryStatus],
    tally: &str,
    area: Rect,
    parts: &GalleryAreas,
    buffer: &mut Buffer,
) {
    let above = parts.slots.first().map_or(0, |&(index, _)| index);
    let below = statuses.len() - above - parts.slots.len();
    // The columns' titles share the title's row, so that they cost no row and never scroll away.
    let titles = figures("par", "best", "help") + " ";
    panel(tally)
        .title(Line::styled(format!(" {}", titles.trim_start()), theme::MUTED).right_aligned())
        .title_bottom(beyond_edges(&[('↑', above), ('↓', below)]))
        .render(area, buffer);
    for &(first, line) in &parts.headings {
        Span::styled(&statuses[first].entry.chapter, theme::SECOND.bold()).render(line, buffer);
    }
    for &(index, line) in &parts.slots {
        row(&statuses[index], line.width.into()).render(line, buffer);
    }
}

fn row(status: &EntryStatus, width: usize) -> Line<'static> {
    let (best, help) = match status.record.best() {
        Some(best) => {
            (status.score(best.score, Room::Column), if best.with_help { "yes" } else { "no" })
        }
        None => (String::new(), ""),
    };
    let figures = figures(&status.par(Room::Column), &best, help);
    let room = width.saturating_sub(LEAD_WIDTH + figures.len());
    let spare = room.saturating_sub(NAME_WIDTH);
    let setting = match spare {
        LEAST_SETTING_WIDTH.. => shortened(&status.entry.puzzle.short_title(), spare),
        _ => String::new(),
    };
    let mut spans = vec![
        Span::raw(if status.is_chosen { "▸ " } else { "  " }),
        status.mark(),
        Span::raw(format!(" {:1$}", status.entry.name, room - spare)),
        Span::styled(format!("{setting:spare$}"), theme::MUTED),
        Span::raw(figures),
    ];
    if status.is_chosen {
        for span in &mut spans {
            span.style = theme::SELECTED;
        }
    }
    Line::from(spans)
}

fn figures(par: &str, best: &str, help: &str) -> String {
    format!("{par:>8}{best:>8}{help:>6}")
}
