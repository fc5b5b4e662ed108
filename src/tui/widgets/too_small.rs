//! What a terminal too small for the explorer shows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::widgets::{Paragraph, Widget};

use super::prose::wrap;
use crate::tui::theme;

pub struct TooSmall {
    pub needed: Size,
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Size { width, height } = self.needed;
        let text = format!(
            "ratgrid needs {width}×{height}\nThis terminal is {}×{}",
            area.width, area.height
        );
        let lines = wrap(&text, theme::TEXT, area.width.max(1));
        let area = area.centered_vertically(Constraint::Length(lines.len() as u16));
        Paragraph::new(lines).centered().render(area, buffer);
    }
}
