//! News of trouble with the saved files. It covers the foot of the screen, but takes no key
//! from a user who is in the middle of something.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::store::Trouble;
use crate::tui::widgets::Message;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::{Input, Key, theme};

/// It is said only once, so quick typing must not sweep it away unread.
const READING_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Alert {
    troubles: Vec<Trouble>,
    age: Duration,
}

impl Alert {
    pub fn add(&mut self, troubles: Vec<Trouble>) {
        if !troubles.is_empty() {
            self.troubles.extend(troubles);
            self.age = Duration::ZERO;
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.age = self.age.saturating_add(elapsed);
    }

    /// Returns true if the input was meant only for this.
    pub fn take(&mut self, input: &Input) -> bool {
        let is_dismissal = !self.troubles.is_empty() && *input == Input::Key(Key::Esc);
        if is_dismissal || self.age >= READING_TIME {
            self.troubles.clear();
        }
        is_dismissal
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let Some((first, rest)) = self.troubles.split_first() else { return };
        let mut message = Message::across(area.width, "Saved work (esc closes this)", theme::RED);
        message.prose.text(Essential, theme::STRONG, first.to_string());
        rest.iter().for_each(|next| message.prose.text(Useful, theme::STRONG, next.to_string()));
        message.draw_at_foot(area, buffer);
    }
}
