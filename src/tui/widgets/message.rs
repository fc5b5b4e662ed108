//! A few sentences in a box that is just tall enough for them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use super::{Prose, fade, popup};

const WIDTH: u16 = 58;

pub struct MessageBox {
    title: &'static str,
    border: Style,
    pub prose: Prose,
}

impl MessageBox {
    /// For the middle of the screen.
    pub fn new(title: &'static str, border: Style) -> Self {
        Self::across(WIDTH, title, border)
    }

    pub fn across(width: u16, title: &'static str, border: Style) -> Self {
        // The border and padding take four columns.
        Self { title, border, prose: Prose::new(width.saturating_sub(4)) }
    }

    /// In the middle of `area`, which fades.
    pub fn draw_over(self, area: Rect, buffer: &mut Buffer) {
        fade(area, buffer);
        let height = Constraint::Length(self.height());
        self.draw(area.centered(Constraint::Length(WIDTH), height), buffer);
    }

    pub fn draw_at_foot(self, area: Rect, buffer: &mut Buffer) {
        let height = self.height().min(area.height);
        self.draw(Rect { y: area.bottom() - height, height, ..area }, buffer);
    }

    fn height(&self) -> u16 {
        self.prose.height() + 2
    }

    fn draw(self, area: Rect, buffer: &mut Buffer) {
        let block = popup(self.title).border_style(self.border);
        let inner = block.inner(area);
        Clear.render(area, buffer);
        block.render(area, buffer);
        self.prose.render(inner, buffer);
    }
}
