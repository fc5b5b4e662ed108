//! One line that answers the user's last action.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use crate::tui::keys::Keybindings;
use crate::tui::theme;
use crate::words::capitalised;

#[derive(Clone, Debug)]
pub struct Notice {
    text: String,
    style: Style,
}

impl Notice {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: theme::STRONG }
    }

    /// Reports a change, given as in `cleared the plan`, and the way back.
    pub fn undoable(done: &str, keys: &Keybindings) -> Self {
        let done = capitalised(done.trim_end_matches('.'));
        Self::new(format!("{done}. Press {} to undo.", keys.bound('u')))
    }

    /// Why nothing happened.
    pub fn refusal(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: theme::BAD }
    }

    /// What the line says when there is nothing to answer.
    pub fn aside(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: theme::MUTED }
    }
}

impl Widget for &Notice {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        Span::styled(&self.text, self.style).render(area.inner(Margin::new(2, 0)), buffer);
    }
}
