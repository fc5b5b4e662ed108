//! News of trouble with the saved files. It covers the foot of the screen, but takes no key
//! from a user who is in the middle of something.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::store::{Store, StoreError};
use crate::tui::widgets::MessageBox;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::{Input, Key, theme};

/// It is said only once, so quick typing must not sweep it away unread.
const READING_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Alert {
    errors: Vec<StoreError>,
    age: Duration,
    is_failing: bool,
}

impl Alert {
    /// Returns whether there is anything new to draw.
    pub fn update(&mut self, store: &Store) -> bool {
        let errors = store.take_errors();
        let has_news = !errors.is_empty();
        if has_news {
            self.errors.extend(errors);
            self.age = Duration::ZERO;
        }
        has_news | (std::mem::replace(&mut self.is_failing, store.is_failing()) != self.is_failing)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.age = self.age.saturating_add(elapsed);
    }

    /// Returns true if the input was meant only for this.
    pub fn take(&mut self, input: &Input) -> bool {
        let is_dismissal = !self.errors.is_empty() && *input == Input::Key(Key::Esc);
        if is_dismissal || self.age >= READING_TIME {
            self.errors.clear();
        }
        is_dismissal
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        if self.is_failing {
            let warning = Line::styled(" Not being saved ", theme::BAD.reversed()).right_aligned();
            warning.render(area.inner(Margin::new(1, 0)), buffer);
        }
        let Some((first, rest)) = self.errors.split_first() else { return };
        let mut message =
            MessageBox::across(area.width, "Saved work (esc closes this)", theme::RED);
        message.prose.text(Essential, theme::STRONG, first.to_string());
        for next in rest {
            message.prose.text(Useful, theme::STRONG, next.to_string());
        }
        if self
            .errors
            .iter()
            .any(|error| matches!(error, StoreError::Write(..) | StoreError::NoFolder))
        {
            message.prose.text(Useful, theme::TEXT, "Press S to save this puzzle somewhere else.");
        }
        message.draw_at_foot(area, buffer);
    }
}
