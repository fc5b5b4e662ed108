//! The top row: the name and the pages.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::button::{Button, key_at, render};
use crate::tui::keys::Keybindings;
use crate::tui::{Key, theme};

const NAME: &str = " ratgrid ";
/// On a narrower terminal the name goes, and the pages stand close together.
const ROOMY: u16 = 70;

pub struct Header<'a> {
    /// Each page's usual key and title.
    pub pages: Vec<(char, &'static str)>,
    pub shown: usize,
    pub keys: &'a Keybindings,
}

impl Header<'_> {
    pub fn key_at(&self, area: Rect, at: Position) -> Option<Key> {
        key_at(&self.buttons(area), at)
    }

    fn buttons(&self, area: Rect) -> Vec<Button> {
        let gap = u16::from(area.width >= ROOMY);
        let mut x = area.x + gap * (NAME.len() as u16 + 1);
        let mut buttons = Vec::new();
        for (index, &(key, title)) in self.pages.iter().enumerate() {
            let style = if index == self.shown { theme::SELECTED } else { theme::MUTED };
            let label = Line::styled(format!(" {} {title} ", self.keys.bound(key)), style);
            let mut button = Button::new(Position::new(x, area.y), label, Key::Char(key));
            x = button.area.right() + gap;
            button.area = button.area.intersection(area);
            buttons.push(button);
        }
        buttons
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width >= ROOMY {
            Span::styled(NAME, theme::STRONG).render(area, buffer);
        }
        render(self.buttons(area), buffer);
    }
}
