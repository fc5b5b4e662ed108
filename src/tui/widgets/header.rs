//! The top row: the name, the pages and the way to the help.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::button::{Button, key_at, render};
use crate::tui::{Key, theme};

const NAME: &str = " ratgrid ";

pub struct Header {
    /// Each page's key and title.
    pub pages: Vec<(char, &'static str)>,
    pub shown: usize,
}

impl Header {
    pub fn key_at(&self, area: Rect, at: Position) -> Option<Key> {
        key_at(&self.buttons(area), at)
    }

    /// Whether there is room for the name, and for gaps between the pages.
    fn is_roomy(&self, area: Rect) -> bool {
        let pages: usize = self.pages.iter().map(|(_, title)| " 1  ".len() + title.len() + 1).sum();
        NAME.len() + 1 + pages + "? help ".len() <= area.width.into()
    }

    fn buttons(&self, area: Rect) -> Vec<Button> {
        let gap = u16::from(self.is_roomy(area));
        let mut x = area.x + gap * (NAME.len() as u16 + 1);
        let mut buttons = Vec::new();
        for (index, &(key, title)) in self.pages.iter().enumerate() {
            let mut label = Line::from(vec![
                Span::styled(format!(" {key} "), theme::KEY),
                format!("{title} ").into(),
            ]);
            if index == self.shown {
                label = label.style(theme::SELECTED);
            }
            let button = Button::new(Position::new(x, area.y), label, Key::Char(key));
            x = button.area.right() + gap;
            buttons.push(button);
        }
        let help = Line::from(vec![Span::styled("?", theme::KEY), " help".into()]);
        let x = area.right().saturating_sub(help.width() as u16 + gap);
        buttons.push(Button::new(Position::new(x, area.y), help, Key::Char('?')));
        buttons
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.is_roomy(area) {
            Span::styled(NAME, theme::STRONG).render(area, buffer);
        }
        render(self.buttons(area), buffer);
    }
}
