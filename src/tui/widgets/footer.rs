//! The bottom rows: as many of the keys that work now as there is room for.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::button::{Button, key_at, render};
use crate::tui::{Key, KeyHelp, theme};

const GAP: u16 = 2;

pub struct Footer {
    /// The most useful first: the last are left out when room runs short.
    pub keys: Vec<KeyHelp>,
    /// Always shown, at the end.
    pub pinned: Vec<KeyHelp>,
}

/// A row of the key table as labels: one for each key, and the last with the description.
type Labels = Vec<(Line<'static>, Key)>;

impl Footer {
    pub fn key_at(&self, area: Rect, at: Position) -> Option<Key> {
        key_at(&self.buttons(area), at)
    }

    fn buttons(&self, area: Rect) -> Vec<Button> {
        let entries = |rows: &[KeyHelp]| rows.iter().filter_map(entry).collect::<Vec<_>>();
        let (keys, pinned) = (entries(&self.keys), entries(&self.pinned));
        let fitting = |count| flow(keys[..count].iter().chain(&pinned), area);
        (0..=keys.len()).rev().find_map(fitting).unwrap_or_default()
    }
}

fn entry(row: &KeyHelp) -> Option<Labels> {
    let brief = row.brief?;
    let label = |&key: &Key| (Line::from(Span::styled(key.to_string(), theme::KEY)), key);
    let mut labels: Labels = row.main_keys.iter().map(label).collect();
    labels.last_mut()?.0.push_span(format!(" {brief}"));
    Some(labels)
}

/// Sets entries like words in a paragraph. `None` if they do not all fit.
fn flow<'a>(entries: impl Iterator<Item = &'a Labels>, area: Rect) -> Option<Vec<Button>> {
    let mut at = Position::new(area.x + 1, area.y);
    let mut buttons = Vec::new();
    for entry in entries {
        let width: usize = entry.iter().map(|(label, _)| label.width()).sum();
        if usize::from(at.x) + width > area.right().into() {
            at = Position::new(area.x + 1, at.y + 1);
        }
        if at.y >= area.bottom() {
            return None;
        }
        for (label, key) in entry {
            buttons.push(Button::new(at, label.clone(), *key));
            at.x += label.width() as u16;
        }
        at.x = at.x.saturating_add(GAP);
    }
    Some(buttons)
}

impl Widget for Footer {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        render(self.buttons(area), buffer);
    }
}
