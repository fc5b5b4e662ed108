//! A few labelled text fields. What was typed stays until the user changes it.

use std::fmt::Display;

use tui_input::InputRequest;

use super::input::{Input, Key};
use super::keys::{Binding, DOWN, KeyHelp, Keymap, LEFT, RIGHT, UP, bind};
use super::scroll::around;

/// What a form asks of its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Submit,
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    End(Outcome),
    Focus(isize),
}

const KEYS: &[Binding<Action>] = &[
    bind(&[(Key::Enter, Action::End(Outcome::Submit))], "accept").footer("accept"),
    bind(&[(Key::Esc, Action::End(Outcome::Cancel))], "cancel").footer("cancel"),
];

const FIELD_KEYS: &[Binding<Action>] = &[
    bind(&[(Key::Tab, Action::Focus(1)), (DOWN, Action::Focus(1))], "next field")
        .footer("next field"),
    bind(&[(Key::BackTab, Action::Focus(-1)), (UP, Action::Focus(-1))], "previous field"),
];

#[derive(Clone)]
pub struct Field {
    pub label: &'static str,
    /// Shown beside the field until there is an error to show there.
    pub example: String,
    pub error: Option<String>,
    pub text: tui_input::Input,
    /// Until the field is first edited, its text is selected and typing replaces it.
    pub selected: bool,
}

impl Field {
    pub fn new(label: &'static str, text: impl ToString, example: impl Into<String>) -> Self {
        Self {
            label,
            example: example.into(),
            error: None,
            text: text.to_string().into(),
            selected: true,
        }
    }

    fn insert(&mut self, typed: &str) {
        if self.selected {
            self.text.reset();
        }
        let (before, after) = self.split();
        let cursor = self.text.cursor() + typed.chars().count();
        self.text = tui_input::Input::new([before, typed, after].concat()).with_cursor(cursor);
        (self.selected, self.error) = (false, None);
    }

    /// The text before the cursor, and from it on.
    pub fn split(&self) -> (&str, &str) {
        let text = self.text.value();
        text.split_at(text.char_indices().nth(self.text.cursor()).map_or(text.len(), |(at, _)| at))
    }

    fn press(&mut self, key: Key) {
        let request = match key {
            Key::Char(c) => return self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Backspace | Key::Delete if self.selected => return self.insert(""),
            Key::Backspace | Key::Ctrl('h') => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            LEFT => InputRequest::GoToPrevChar,
            RIGHT => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            _ => return,
        };
        self.selected = false;
        if self.text.handle(request).is_some_and(|change| change.value) {
            self.error = None;
        }
    }
}

#[derive(Clone)]
pub struct Form {
    pub title: &'static str,
    /// Never empty.
    pub fields: Vec<Field>,
    pub focus: usize,
}

impl Form {
    pub fn new(title: &'static str, fields: Vec<Field>) -> Self {
        Self { title, fields, focus: 0 }
    }

    pub fn keys(&self) -> Vec<KeyHelp> {
        self.keymap().help()
    }

    pub fn handle(&mut self, input: Input) -> Option<Outcome> {
        match input {
            Input::Paste(text) => self.fields[self.focus].insert(&text),
            Input::Key(key @ Key::Char(_)) => self.fields[self.focus].press(key),
            Input::Key(key) => match self.keymap().action(key) {
                Some(Action::End(outcome)) => return Some(outcome),
                Some(Action::Focus(by)) => self.focus = around(self.focus, by, self.fields.len()),
                None => self.fields[self.focus].press(key),
            },
            _ => {}
        }
        None
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.text.value())
    }

    /// Parses one field. An error is shown beside it, and the first bad field takes the focus.
    pub fn read<T, E: Display>(
        &mut self,
        index: usize,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let result = parse(self.fields[index].text.value());
        self.fields[index].error = result.as_ref().err().map(E::to_string);
        self.focus =
            self.fields.iter().position(|field| field.error.is_some()).unwrap_or(self.focus);
        result.ok()
    }

    fn keymap(&self) -> Keymap<Action> {
        let between_fields = if self.fields.len() > 1 { FIELD_KEYS } else { &[] };
        Keymap::new().with(KEYS, |action| action).with(between_fields, |action| action)
    }
}
