//! What the frame lays over a page. It takes all input until it ends.

mod claim;
mod commands;
mod copied;
mod fold;

use ratatui::Frame;
use ratatui::layout::Rect;

pub use self::claim::Claim;
pub use self::commands::CommandList;
pub use self::copied::Copied;
use super::effects::AppMessage;
use super::form::{Form, FormOutcome};
use super::keys::Topic::{Learning, Leaving, Playing};
use super::keys::{Binding, Keymap};
use super::scroll::Shift;
use super::tab::RunningJobs;
use super::widgets::Need::Essential;
use super::widgets::{Dialog, MessageBox};
use super::{Input, Key, KeyHelp, theme};

pub enum Overlay {
    Form(Form<AppMessage>),
    Question(Box<Question>),
    Copied(Copied),
    Claim(Claim),
    Commands(CommandList),
}

/// It is asked before something that cannot be undone.
pub struct Question {
    pub title: &'static str,
    pub subject: String,
    pub advice: &'static str,
    pub yes: AppMessage,
    pub no: Option<AppMessage>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OverlayAction {
    Accept,
    Close,
    Scroll(Shift),
}

const QUESTION_KEYS: &[Binding<OverlayAction>] = &[
    Playing.bind(&[(Key::Char('y'), OverlayAction::Accept)], "yes, do it").footer("yes"),
    Playing
        .bind(
            &[(Key::Char('n'), OverlayAction::Close), (Key::Esc, OverlayAction::Close)],
            "no, keep it",
        )
        .footer("no"),
];

const CLOSE_KEYS: &[Binding<OverlayAction>] = &[Leaving
    .bind(&[(Key::Esc, OverlayAction::Close), (Key::Enter, OverlayAction::Close)], "put it away")
    .footer("back")];

const REASON_KEYS: &[Binding<OverlayAction>] = &[
    Learning.bind(&[(Key::Enter, OverlayAction::Accept)], "see why it cannot").footer("see why"),
    Leaving.bind(&[(Key::Esc, OverlayAction::Close)], "put it away").footer("back"),
];

impl Overlay {
    /// Whether every character is text to it.
    pub fn takes_text(&self) -> bool {
        matches!(self, Self::Form(_) | Self::Commands(_))
    }

    /// Whether it only tells the user something, and so gives way to a key for another page.
    pub fn is_news(&self) -> bool {
        matches!(self, Self::Copied(_) | Self::Claim(_))
    }

    pub fn place(&mut self, area: Rect) {
        match self {
            Self::Copied(copied) => copied.place(area),
            Self::Commands(list) => list.place(area),
            Self::Form(_) | Self::Question(_) | Self::Claim(_) => {}
        }
    }

    pub fn keys(&self) -> Vec<KeyHelp> {
        if let Self::Form(form) = self { form.fields.keys() } else { self.keymap().help() }
    }

    /// Returns what is left for the app to do.
    pub fn handle(&mut self, input: Input, area: Rect) -> Option<OverlayAction> {
        let action = match (&mut *self, input) {
            (Self::Form(form), input) => match Dialog::handle(&mut form.fields, area, input)? {
                FormOutcome::Submit => OverlayAction::Accept,
                FormOutcome::Cancel => OverlayAction::Close,
            },
            (Self::Commands(list), input) => list.handle(input)?,
            (Self::Claim(_), Input::Click(_)) => OverlayAction::Close,
            (_, Input::Key(key)) => self.keymap().action(key)?,
            (_, Input::Wheel(direction)) => OverlayAction::Scroll(Shift::of_wheel(direction)?),
            _ => return None,
        };
        if let (Self::Copied(copied), OverlayAction::Scroll(shift)) = (self, action) {
            copied.scroll(shift);
        }
        Some(action)
    }

    pub fn draw(&self, jobs: &RunningJobs, area: Rect, frame: &mut Frame) {
        match self {
            Self::Form(form) => Dialog(&form.fields).draw(area, frame),
            Self::Copied(copied) => copied.draw_frame(frame.buffer_mut()),
            Self::Commands(list) => list.draw(frame),
            Self::Claim(claim) => claim.draw(jobs, area, frame.buffer_mut()),
            Self::Question(question) => {
                let mut message = MessageBox::new(question.title, theme::DANGER);
                message.prose.text(Essential, theme::STRONG, &question.subject);
                message.prose.text(Essential, theme::TEXT, question.advice);
                message.draw_over(area, frame.buffer_mut());
            }
        }
    }

    fn keymap(&self) -> Keymap<OverlayAction> {
        match self {
            Self::Question(_) => Keymap::of(QUESTION_KEYS),
            Self::Copied(_) => Keymap::of(CLOSE_KEYS).with(copied::KEYS, |action| action),
            Self::Commands(_) => Keymap::of(commands::KEYS),
            Self::Claim(claim) if claim.can_be_won == Some(false) => Keymap::of(REASON_KEYS),
            Self::Form(_) | Self::Claim(_) => Keymap::of(CLOSE_KEYS),
        }
    }
}
