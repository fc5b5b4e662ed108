//! Draws the list of the user's puzzles, and the chosen one beside it.

use std::time::SystemTime;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use unicode_width::UnicodeWidthStr;

use super::{Library, LibraryRow};
use crate::store::Version;
use crate::tui::areas::Areas;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Notice, Prose, beyond_edges, panel, side_panel};
use crate::words::{ago, counted, shortened};

/// On a narrower screen the list has all the room.
const LEAST_WIDTH_FOR_SIDE: u16 = 80;
/// A narrower list leaves the times to the side panel.
const LEAST_WIDTH_FOR_TIME: u16 = 56;
const POINTER: &str = "▸ ";
const WORK_WIDTH: u16 = 16;
const TIME_WIDTH: u16 = 12;
/// The rows under the picture, and the most that the picture takes.
const TEXT_HEIGHT: u16 = 11;
const MOST_PICTURE_HEIGHT: u16 = 16;

#[derive(Clone, Copy)]
pub struct LibraryAreas {
    whole: Areas,
    pub rows: Rect,
    pub picture: Rect,
    text: Rect,
}

impl LibraryAreas {
    pub fn new(area: Rect) -> Self {
        let mut whole = Areas::new(area);
        if area.width < LEAST_WIDTH_FOR_SIDE {
            whole = Areas { main: whole.both(), side: Rect::ZERO, ..whole };
        }
        let side = panel("").inner(whole.side);
        let picture = side.height.saturating_sub(TEXT_HEIGHT).min(MOST_PICTURE_HEIGHT);
        let heights = [Constraint::Length(picture), Constraint::Fill(1)];
        let [picture, text] = side.layout(&Layout::vertical(heights).spacing(picture.min(1)));
        Self { whole, rows: panel("").inner(whole.main), picture, text }
    }
}

impl Library {
    pub fn draw(&self, buffer: &mut Buffer) {
        let areas = LibraryAreas::new(self.area);
        let Some(chosen) = self.chosen() else {
            return self.draw_empty(areas.whole.both(), buffer);
        };
        panel(&counted(self.puzzles().len(), "puzzle"))
            .title_bottom(beyond_edges(&self.cursor.hidden()))
            .render(areas.whole.main, buffer);
        self.draw_rows(areas.rows, buffer);
        if !areas.whole.side.is_empty() {
            self.draw_details(chosen, &areas, buffer);
        }
        Notice::aside(self.advice(chosen)).render(areas.whole.status, buffer);
    }

    fn draw_empty(&self, area: Rect, buffer: &mut Buffer) {
        let block = panel(super::TITLE);
        let mut prose = Prose::new(block.inner(area).width);
        if self.puzzles.is_some() {
            prose.text(Essential, theme::STRONG, "Nothing here yet.");
            prose.gap(Essential);
            prose.text(Essential, theme::TEXT, super::RULES[0]);
        }
        prose.render(block.inner(area), buffer);
        block.render(area, buffer);
    }

    fn draw_rows(&self, area: Rect, buffer: &mut Buffer) {
        let time_width = if area.width >= LEAST_WIDTH_FOR_TIME { TIME_WIDTH } else { 0 };
        let in_view = &self.rows[self.cursor.in_view()];
        let works: Vec<_> = in_view.iter().map(|&row| self.work(row)).collect();
        let work_width =
            works.iter().map(|work| work.len() as u16).max().unwrap_or(0).min(WORK_WIDTH);
        let taken = POINTER.chars().count() as u16 + work_width + time_width + 1;
        let name_width = area.width.saturating_sub(taken);
        let row = |(&row, work): (&LibraryRow, String)| {
            Row::new([
                self.name(row, name_width.into()),
                Line::styled(work, if self.is_on_tab(row) { theme::SUCCESS } else { theme::TEXT })
                    .right_aligned(),
                Line::styled(self.age(row), theme::MUTED).right_aligned(),
            ])
        };
        let widths =
            [Constraint::Fill(1), Constraint::Length(work_width), Constraint::Length(time_width)];
        let table = Table::new(in_view.iter().zip(works).map(row), widths)
            .column_spacing(0)
            .highlight_symbol(POINTER)
            .row_highlight_style(theme::SELECTED);
        let chosen = self.cursor.chosen() - self.cursor.in_view().start;
        StatefulWidget::render(table, area, buffer, &mut TableState::new().with_selected(chosen));
    }

    fn draw_details(&self, row: LibraryRow, areas: &LibraryAreas, buffer: &mut Buffer) {
        let puzzle = self.puzzle(row);
        let title = match (row.version, puzzle.versions.len()) {
            (Some(index), all) => format!("Version {} of {all}", all - index),
            (None, _) if self.is_on_tab(row) => "Open now".to_owned(),
            (None, 0) => "Not begun".to_owned(),
            (None, _) => "As you left it".to_owned(),
        };
        side_panel(&title).render(areas.whole.side, buffer);
        let mut prose = Prose::new(areas.text.width);
        prose.text(Essential, theme::KEY, &puzzle.title);
        prose.text(Useful, theme::MUTED, self.age(row));
        if let Some(preview) = self.preview.current() {
            for at in preview.picture.area.positions() {
                buffer[at].set_symbol(preview.picture[at].symbol()).set_fg(preview.picture[at].fg);
            }
            prose.gap(Essential);
            if !preview.excerpt.is_empty() {
                prose.text(Essential, theme::STRONG, "Your work");
            }
            // Words that do not fill their rows take up some of the room.
            let room =
                usize::from(areas.text.height.saturating_sub(prose.height())) * prose.width();
            prose.text(Essential, theme::TEXT, shortened(&preview.excerpt, room * 2 / 3));
        }
        prose.render(areas.text, buffer);
    }

    fn name(&self, row: LibraryRow, width: usize) -> Line<'static> {
        let (title, all) = (&self.puzzle(row).title, self.puzzle(row).versions.len());
        if let Some(index) = row.version {
            let branch = if index + 1 == all { '└' } else { '├' };
            return Line::raw(format!("  {branch} version {}", all - index));
        }
        let count = match format!("  {all} versions") {
            _ if all <= 1 => String::new(),
            full if title.width() + full.len() <= width => full,
            _ => format!(" ({all})"),
        };
        let title = shortened(title, width.saturating_sub(count.len()));
        Line::from(vec![Span::raw(title), Span::styled(count, theme::MUTED)])
    }

    fn work(&self, row: LibraryRow) -> String {
        match self.version(row) {
            _ if self.is_on_tab(row) => "open now".to_owned(),
            Some(Version { extent, .. }) => self.puzzle(row).kind.describe_extent(extent),
            None => "not begun".to_owned(),
        }
    }

    fn age(&self, row: LibraryRow) -> String {
        let time: SystemTime =
            self.version(row).map_or(self.puzzle(row).time, |version| version.time);
        ago(self.listed_at.duration_since(time).unwrap_or_default())
    }

    fn advice(&self, row: LibraryRow) -> String {
        let puzzle = self.puzzle(row);
        let enter = match row.version {
            Some(_) => "Enter opens this version.",
            None if self.is_on_tab(row) => "Enter goes back to it.",
            None => "Enter opens it.",
        };
        match puzzle.versions.len() {
            all @ 2.. if !self.unfolded.contains(&puzzle.id) => {
                format!("{enter} → shows its {all} versions.")
            }
            _ => enter.to_owned(),
        }
    }
}
