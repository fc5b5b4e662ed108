//! The bottom row: the few keys that matter now, and the way to the rest.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::button::{Button, key_at, render};
use crate::tui::keys::Keybindings;
use crate::tui::{Key, KeyHelp, theme};

const MOST_KEYS: usize = 6;
/// In columns, the widest first.
const GAPS: [u16; 2] = [3, 2];

pub struct Footer<'a> {
    /// The most useful first. Only the way back is never left out.
    pub rows: Vec<KeyHelp>,
    /// At the right. The last of them gives way to the page's own keys.
    pub pinned: Vec<KeyHelp>,
    pub keys: &'a Keybindings,
}

/// A row of the key table as labels: one for each key, and the last with the description.
type Labels = Vec<(Line<'static>, Key)>;

impl Footer<'_> {
    /// The usual key under a click.
    pub fn key_at(&self, area: Rect, at: Position) -> Option<Key> {
        key_at(&self.buttons(area), at)
    }

    fn buttons(&self, area: Rect) -> Vec<Button> {
        let entries =
            |rows: &[KeyHelp]| rows.iter().filter_map(|row| self.entry(row)).collect::<Vec<_>>();
        let is_back = |entry: &Labels| entry[0].1 == Key::Esc;
        let (back, mut own): (Vec<_>, Vec<_>) = entries(&self.rows).into_iter().partition(is_back);
        let mut pinned = entries(&self.pinned);
        own.truncate(MOST_KEYS - back.len().min(MOST_KEYS));
        loop {
            let left = [&own[..], &back].concat();
            // The gaps close up only once the last pinned key has gone.
            let gaps = &GAPS[..if pinned.len() > 2 { 1 } else { GAPS.len() }];
            if let Some(buttons) = gaps.iter().find_map(|&gap| set_out(&left, &pinned, gap, area)) {
                return buttons;
            }
            let dropped = if pinned.len() > 2 { pinned.pop() } else { own.pop() };
            if dropped.is_none() {
                return Vec::new();
            }
        }
    }

    fn entry(&self, row: &KeyHelp) -> Option<Labels> {
        let brief = row.brief?;
        let label = |&(key, _): &(Key, _)| {
            (Line::from(Span::styled(self.keys.bound(key).to_string(), theme::KEY)), key)
        };
        let mut labels: Labels = row.commands.iter().map(label).collect();
        labels.last_mut()?.0.push_span(Span::styled(format!(" {brief}"), theme::MUTED));
        Some(labels)
    }
}

/// `None` if they do not all fit.
fn set_out(left: &[Labels], right: &[Labels], gap: u16, area: Rect) -> Option<Vec<Button>> {
    let entry_width =
        |entry: &Labels| entry.iter().map(|(label, _)| label.width() as u16).sum::<u16>();
    let width =
        |entries: &[Labels]| entries.iter().map(|entry| entry_width(entry) + gap).sum::<u16>();
    let spare = (area.width + gap).checked_sub(width(left) + width(right) + 2)?;
    let mut buttons = Vec::new();
    for (entries, mut x) in [(left, area.x + 1), (right, area.x + 1 + width(left) + spare)] {
        for entry in entries {
            for (label, key) in entry {
                buttons.push(Button::new(Position::new(x, area.y), label.clone(), *key));
                x += label.width() as u16;
            }
            x += gap;
        }
    }
    Some(buttons)
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        render(self.buttons(area), buffer);
    }
}
