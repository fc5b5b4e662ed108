//! Shows what was sent to the clipboard, since not every terminal has one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Clear, Padding, Widget};

use super::{OverlayAction, fold};
use crate::tui::keys::Topic::Moving;
use crate::tui::keys::{Binding, DOWN, UP};
use crate::tui::scroll::Shift::{self, By, Pages};
use crate::tui::scroll::window;
use crate::tui::widgets::{beyond_edges, card, fade};
use crate::tui::{Key, theme};

/// The border and the padding, above and below.
const FRAME_ROWS: u16 = 4;
const ADVICE: &str = " If it does not paste, select it here with Shift held. ";

pub const KEYS: &[Binding<OverlayAction>] = &[
    Moving
        .bind(
            &[(UP, OverlayAction::Scroll(By(-1))), (DOWN, OverlayAction::Scroll(By(1)))],
            "scroll",
        )
        .footer("scroll"),
    Moving.bind(
        &[
            (Key::PageUp, OverlayAction::Scroll(Pages(-1))),
            (Key::PageDown, OverlayAction::Scroll(Pages(1))),
        ],
        "page",
    ),
];

pub struct Copied {
    title: &'static str,
    pub text: String,
    fold: fn(&str, usize) -> Vec<String>,
    /// The text, folded to the width of `area`.
    rows: Vec<String>,
    first_row: usize,
    area: Rect,
}

impl Copied {
    pub fn command(text: String) -> Self {
        Self {
            title: "Copied: the command that opens this",
            fold: fold::command,
            ..Self::text(text)
        }
    }

    pub fn text(text: String) -> Self {
        let (rows, first_row, area) = Default::default();
        Self { title: "Copied as plain text", text, fold: fold::text, rows, first_row, area }
    }

    pub fn place(&mut self, area: Rect) {
        self.area = area;
        self.rows = (self.fold)(&self.text, area.width.into());
    }

    pub fn scroll(&mut self, shift: Shift) {
        let places = self.rows.len().saturating_sub(self.room()) + 1;
        self.first_row = shift.apply(self.first_row, self.room(), places);
    }

    /// It spans the screen and has no sides, so that a selection takes in nothing but the text.
    pub fn draw_frame(&self, buffer: &mut Buffer) {
        let (block, sheet) = self.sheet();
        fade(self.area, buffer);
        Clear.render(sheet, buffer);
        block.render(sheet, buffer);
    }

    /// This comes after `--ascii` has had its way with the rest, since a name must stay as it is.
    pub fn draw_text(&self, buffer: &mut Buffer) {
        let (block, sheet) = self.sheet();
        let in_view = window(self.first_row, self.room(), self.rows.len());
        for (row, area) in self.rows[in_view].iter().zip(block.inner(sheet).rows()) {
            row.as_str().render(area, buffer);
        }
    }

    fn room(&self) -> usize {
        self.area.height.saturating_sub(FRAME_ROWS).into()
    }

    fn sheet(&self) -> (Block<'static>, Rect) {
        let in_view = window(self.first_row, self.room(), self.rows.len());
        let block = card(self.title)
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(theme::ACCENT)
            .padding(Padding::vertical(1))
            .title(beyond_edges(&[('↑', in_view.start), ('↓', self.rows.len() - in_view.end)]))
            .title_bottom(Line::styled(ADVICE, theme::ACCENT));
        let heights = [Constraint::Fill(1), Constraint::Length(in_view.len() as u16 + FRAME_ROWS)];
        let [_, sheet] = self.area.layout(&Layout::vertical(heights));
        (block, sheet)
    }
}
