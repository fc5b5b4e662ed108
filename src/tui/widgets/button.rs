//! A label that stands for a key, so that the mouse can do whatever the keys can.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::Key;

pub struct Button {
    pub area: Rect,
    label: Line<'static>,
    key: Key,
}

impl Button {
    pub fn new(at: Position, label: Line<'static>, key: Key) -> Self {
        Self { area: Rect::new(at.x, at.y, label.width() as u16, 1), label, key }
    }
}

pub fn key_at(buttons: &[Button], at: Position) -> Option<Key> {
    buttons.iter().find(|button| button.area.contains(at)).map(|button| button.key)
}

pub fn render(buttons: Vec<Button>, buffer: &mut Buffer) {
    for button in buttons {
        button.label.render(button.area, buffer);
    }
}
