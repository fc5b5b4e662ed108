//! What the user did, with the differences between terminals taken out.

use std::fmt;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::Rgb;

/// Something that the user did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key was pressed.
    Key(Key),
    /// Text was pasted.
    Paste(String),
    /// The left button went down on this cell.
    Click(Position),
    /// The wheel turned a notch.
    Wheel(Direction),
    /// The terminal now has this size.
    Resize(Size),
    /// The terminal says that its background has this colour.
    Background(Rgb),
}

/// The way that an arrow points, or that the wheel turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Left,
    Up,
    Down,
    Right,
}

/// A key, the same on every system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Input {
    /// `None` for events that mean nothing here, such as key releases and mouse movement.
    pub fn from_event(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if !key.is_release() => Key::from_event(key).map(Self::Key),
            Event::Mouse(mouse) => Self::from_mouse(mouse),
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Resize(width, height) => Some(Self::Resize(Size { width, height })),
            _ => None,
        }
    }

    fn from_mouse(MouseEvent { kind, column, row, modifiers }: MouseEvent) -> Option<Self> {
        let sideways = modifiers.contains(KeyModifiers::SHIFT);
        Some(match kind {
            MouseEventKind::Down(MouseButton::Left) => Self::Click(Position::new(column, row)),
            MouseEventKind::ScrollUp if !sideways => Self::Wheel(Direction::Up),
            MouseEventKind::ScrollDown if !sideways => Self::Wheel(Direction::Down),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Self::Wheel(Direction::Left),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
                Self::Wheel(Direction::Right)
            }
            _ => return None,
        })
    }
}

impl Key {
    fn from_event(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Self> {
        let control = modifiers.contains(KeyModifiers::CONTROL);
        let alt = modifiers.contains(KeyModifiers::ALT);
        Some(match code {
            // Shift is already in the character, and Windows reports AltGr as Ctrl+Alt.
            KeyCode::Char(c) if control == alt => Self::Char(c),
            KeyCode::Char(c) if control => Self::Ctrl(c),
            KeyCode::Left => Self::Arrow(Direction::Left),
            KeyCode::Up => Self::Arrow(Direction::Up),
            KeyCode::Down => Self::Arrow(Direction::Down),
            KeyCode::Right => Self::Arrow(Direction::Right),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }
}

impl From<char> for Key {
    fn from(c: char) -> Self {
        Self::Char(c)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Char(' ') => "space",
            Self::Char(c) => return write!(f, "{c}"),
            Self::Ctrl(c) => return write!(f, "ctrl-{c}"),
            Self::Arrow(Direction::Left) => "←",
            Self::Arrow(Direction::Up) => "↑",
            Self::Arrow(Direction::Down) => "↓",
            Self::Arrow(Direction::Right) => "→",
            Self::Enter => "enter",
            Self::Esc => "esc",
            Self::Tab => "tab",
            Self::BackTab => "shift-tab",
            Self::Backspace => "backspace",
            Self::Delete => "del",
            Self::Home => "home",
            Self::End => "end",
            Self::PageUp => "pgup",
            Self::PageDown => "pgdn",
        })
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    fn read(c: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Option<Input> {
        Input::from_event(Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind)))
    }

    #[test]
    fn keys_as_windows_sends_them_count_once_and_as_text() {
        let text = |c| Some(Input::Key(Key::Char(c)));
        assert_eq!(read('u', KeyModifiers::NONE, KeyEventKind::Release), None);
        assert_eq!(read('?', KeyModifiers::SHIFT, KeyEventKind::Press), text('?'));
        assert_eq!(
            read('/', KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press),
            text('/')
        );
    }
}
