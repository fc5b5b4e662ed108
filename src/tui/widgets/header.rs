//! The top row: the name, the tabs, the gallery and the way to the help.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::button::{Button, key_at, render};
use crate::tui::{Key, theme};

const NAME: &str = " ratgrid ";

pub struct Header {
    pub titles: Vec<&'static str>,
    /// `None` is the gallery.
    pub shown: Option<usize>,
}

impl Header {
    pub fn key_at(&self, area: Rect, at: Position) -> Option<Key> {
        key_at(&self.buttons(area), at)
    }

    fn buttons(&self, area: Rect) -> Vec<Button> {
        let mut x = area.x + NAME.len() as u16 + 1;
        let mut buttons = Vec::new();
        let tabs = (0..).map(Some).zip('1'..).zip(self.titles.iter().copied());
        for ((index, digit), title) in tabs.chain([((None, '0'), "Gallery")]) {
            let mut label = Line::from(vec![
                Span::styled(format!(" {digit} "), theme::KEY),
                format!("{title} ").into(),
            ]);
            if index == self.shown {
                label = label.style(theme::SELECTED);
            }
            let button = Button::new(Position::new(x, area.y), label, Key::Char(digit));
            x = button.area.right() + 1;
            buttons.push(button);
        }
        let help = Line::from(vec![Span::styled("?", theme::KEY), " help ".into()]);
        let x = area.right().saturating_sub(help.width() as u16);
        buttons.push(Button::new(Position::new(x, area.y), help, Key::Char('?')));
        buttons
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Span::styled(NAME, theme::STRONG).render(area, buffer);
        render(self.buttons(area), buffer);
    }
}
