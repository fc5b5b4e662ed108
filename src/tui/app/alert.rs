//! News of trouble with the saved files or the settings. It covers the foot of the screen, but takes no key
//! from a user who is in the middle of something.

use std::path::Path;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::store::{ParseError, Store, StoreError};
use crate::tui::keys::Keybindings;
use crate::tui::widgets::MessageBox;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::{Input, Key, theme};
use crate::words::capitalised;

/// It is said only once, so quick typing must not sweep it away unread.
const READING_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Alert {
    errors: Vec<StoreError>,
    /// The config file's path, and then each mistake in it.
    settings: Vec<String>,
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

    /// The debug form of a path escapes any control characters in it.
    pub fn report_settings(&mut self, path: &Path, mistakes: &[ParseError]) {
        if mistakes.is_empty() {
            return;
        }
        let heading = format!(
            "There {} in {path:?}.",
            if mistakes.len() == 1 {
                "is a mistake".to_owned()
            } else {
                format!("are {} mistakes", mistakes.len())
            }
        );
        let mistakes =
            mistakes.iter().map(|mistake| format!("{}.", capitalised(&mistake.to_string())));
        self.settings = std::iter::once(heading).chain(mistakes).collect();
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.age = self.age.saturating_add(elapsed);
    }

    /// Returns true if the input was meant only for this.
    pub fn take(&mut self, input: &Input) -> bool {
        let is_dismissal =
            !(self.errors.is_empty() && self.settings.is_empty()) && *input == Input::Key(Key::Esc);
        if is_dismissal || self.age >= READING_TIME {
            self.errors.clear();
            self.settings.clear();
        }
        is_dismissal
    }

    pub fn draw(&self, keys: &Keybindings, area: Rect, buffer: &mut Buffer) {
        if self.is_failing {
            let warning = Line::styled(" Not being saved ", theme::BAD.reversed()).right_aligned();
            warning.render(area.inner(Margin::new(1, 0)), buffer);
        }
        let errors = self.errors.iter().map(StoreError::to_string);
        let mut sentences = errors.chain(self.settings.iter().cloned());
        let Some(first) = sentences.next() else { return };
        let title = if self.errors.is_empty() {
            "Settings (esc closes this)"
        } else {
            "Saved work (esc closes this)"
        };
        let mut message = MessageBox::across(area.width, title, theme::DANGER);
        message.prose.text(Essential, theme::STRONG, first);
        sentences.for_each(|next| message.prose.text(Useful, theme::TEXT, next));
        if self
            .errors
            .iter()
            .any(|error| matches!(error, StoreError::Write(..) | StoreError::NoFolder))
        {
            message.prose.text(
                Useful,
                theme::TEXT,
                format!("Press {} to save this puzzle somewhere else.", keys.bound('S')),
            );
        }
        message.draw_at_foot(area, buffer);
    }
}
