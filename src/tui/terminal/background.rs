//! Asks the terminal for its background colour, and picks the answer out of the keys.
//!
//! The libraries for this wait for the answer. That holds up the first frame, and an answer that
//! comes after their deadline is read as keys, of which `r`, `g`, `b` and `d` all do something.

use crossterm::event::{Event, KeyCode, KeyModifiers};

use crate::tui::{Input, Rgb};

pub const QUERY: &str = "\x1b]11;?\x1b\\";
/// After `ESC ]`, and before `1e1e/1e1e/2e2e`.
const OPENING: &str = "11;rgb";
const LONGEST: usize = 40;

/// crossterm reports the answer as Alt+`]`, some characters, and then Alt+`\` or Ctrl+`g`.
#[derive(Default)]
pub struct InputReader {
    answer: Option<String>,
}

impl InputReader {
    pub fn read(&mut self, event: Event) -> Option<Input> {
        let Event::Key(key) = event else { return Input::from_event(event) };
        match (self.answer.take(), key.code, key.modifiers) {
            (_, KeyCode::Char(']'), KeyModifiers::ALT) => self.answer = Some(String::new()),
            (Some(answer), KeyCode::Char('\\'), KeyModifiers::ALT)
            | (Some(answer), KeyCode::Char('g'), KeyModifiers::CONTROL) => {
                return colour(&answer).map(Input::Background);
            }
            (Some(answer), KeyCode::Char(c), _) if may_go_on(&answer, c) => {
                self.answer = Some(format!("{answer}{c}"))
            }
            _ => return Input::from_event(event),
        }
        None
    }
}

fn may_go_on(answer: &str, next: char) -> bool {
    OPENING.chars().nth(answer.len()).map_or(answer.len() < LONGEST, |expected| expected == next)
}

/// Each channel has one to four hexadecimal digits.
fn colour(answer: &str) -> Option<Rgb> {
    let channel = |digits: &str| {
        let most = (1u32 << (4 * digits.len().clamp(1, 4))) - 1;
        u8::try_from(u32::from(u16::from_str_radix(digits, 16).ok()?) * 255 / most).ok()
    };
    let mut channels = answer.split_once(':')?.1.split('/').map(channel);
    Some(Rgb([channels.next()??, channels.next()??, channels.next()??]))
}
