//! Shows what was sent to the clipboard, since not every terminal has one.

use std::convert::identity;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Borders, Clear, Padding, Paragraph};

use super::{Event, Popup, fold};
use crate::tui::keys::{Binding, DOWN, Keymap, UP, bind};
use crate::tui::scroll::Shift::{self, By, Pages};
use crate::tui::scroll::window;
use crate::tui::widgets::{beyond_edges, fade, panel};
use crate::tui::{Direction, Input, Key, KeyHelp, theme};

const ADVICE: &str = " If it does not paste, select it here with Shift held. ";

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Scroll(Shift),
    Close,
}

const KEYS: &[Binding<Action>] = &[
    bind(&[(Key::Esc, Action::Close), (Key::Enter, Action::Close)], "put it away").footer("back"),
    bind(&[(UP, Action::Scroll(By(-1))), (DOWN, Action::Scroll(By(1)))], "scroll").footer("scroll"),
    bind(
        &[(Key::PageUp, Action::Scroll(Pages(-1))), (Key::PageDown, Action::Scroll(Pages(1)))],
        "page",
    ),
];

pub struct Copied {
    title: &'static str,
    text: String,
    fold: fn(&str, usize) -> Vec<String>,
    first_row: usize,
}

impl Copied {
    pub fn command(text: String) -> Self {
        Self {
            title: "Copied: the command that opens this",
            text,
            fold: fold::command,
            first_row: 0,
        }
    }

    pub fn text(text: String) -> Self {
        Self { title: "Copied as plain text", text, fold: fold::text, first_row: 0 }
    }

    pub fn contents(&self) -> &str {
        &self.text
    }

    /// All the rows, and how many there is room for.
    fn rows(&self, area: Rect) -> (Vec<String>, usize) {
        ((self.fold)(&self.text, area.width.into()), area.height.saturating_sub(4).into())
    }
}

impl Popup for Copied {
    fn keys(&self) -> Vec<KeyHelp> {
        Keymap::new().with(KEYS, identity).help()
    }

    fn handle(&mut self, input: Input, area: Rect) -> Option<Event> {
        let action = match input {
            Input::Key(key) => Keymap::new().with(KEYS, identity).action(key)?,
            Input::Wheel(Direction::Up) => Action::Scroll(By(-3)),
            Input::Wheel(Direction::Down) => Action::Scroll(By(3)),
            _ => return None,
        };
        let Action::Scroll(shift) = action else { return Some(Event::Closed) };
        let (rows, room) = self.rows(area);
        self.first_row = shift.apply(self.first_row, room, rows.len().saturating_sub(room) + 1);
        None
    }

    /// It spans the screen and has no sides, so that a selection takes in nothing but the text.
    fn draw(&self, area: Rect, frame: &mut Frame) {
        let (rows, room) = self.rows(area);
        let in_view = window(self.first_row, room, rows.len());
        let block = panel(self.title)
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(theme::BLUE)
            .padding(Padding::vertical(1))
            .title(beyond_edges(&[('↑', in_view.start), ('↓', rows.len() - in_view.end)]))
            .title_bottom(Line::styled(ADVICE, theme::BLUE));
        let heights = [Constraint::Fill(1), Constraint::Length(in_view.len() as u16 + 4)];
        let [_, sheet] = area.layout(&Layout::vertical(heights));
        let lines: Vec<Line> = rows[in_view].iter().map(|row| row.as_str().into()).collect();
        fade(area, frame.buffer_mut());
        frame.render_widget(Clear, sheet);
        frame.render_widget(Paragraph::new(lines).block(block), sheet);
    }
}
