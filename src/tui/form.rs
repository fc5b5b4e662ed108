//! A few labelled text fields. What was typed stays until the user changes it.

use std::convert::identity;
use std::fmt::Display;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::input::{Input, Key};
use super::keys::Topic::{Choosing, Leaving, Moving, Playing};
use super::keys::{Binding, DOWN, KeyHelp, Keymap, LEFT, RIGHT, UP};
use super::scroll::around;
use crate::words::counted;

/// A longer paste, in bytes, is held whole and not offered for editing, which would be slow.
const LONGEST_EDITABLE: usize = 100_000;

/// A question, and how to read its answer. The frame shows it, and reads it in the background,
/// since it may name a large file.
pub struct Form<T> {
    pub fields: Fields,
    /// Leaves any errors in the fields.
    pub read: Reader<T>,
}

type Reader<T> = Arc<dyn Fn(&mut Fields) -> Option<T> + Send + Sync>;

impl<T: 'static> Form<T> {
    /// There must be at least one field.
    pub fn new(
        title: &'static str,
        fields: Vec<FormField>,
        read: impl Fn(&mut Fields) -> Option<T> + Send + Sync + 'static,
    ) -> Self {
        Self { fields: Fields { title, fields, focus: 0, preview: None }, read: Arc::new(read) }
    }

    pub fn single<E: Display>(
        title: &'static str,
        field: FormField,
        parse: impl Fn(&str) -> Result<T, E> + Send + Sync + 'static,
    ) -> Self {
        Self::new(title, vec![field], move |fields| fields.read(0, &parse))
    }

    pub fn with_preview(mut self, preview: DrawPreview) -> Self {
        self.fields.preview = Some(preview);
        self
    }

    pub fn map<U>(self, wrap: impl Fn(T) -> U + Send + Sync + 'static) -> Form<U> {
        let read = self.read;
        Form { fields: self.fields, read: Arc::new(move |fields| read(fields).map(&wrap)) }
    }
}

/// What a form asks of its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormOutcome {
    Submit,
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
enum FormAction {
    End(FormOutcome),
    Focus(isize),
    Pick(isize),
    Resize(isize),
}

const KEYS: &[Binding<FormAction>] = &[
    Playing.bind(&[(Key::Enter, FormAction::End(FormOutcome::Submit))], "accept").footer("accept"),
    Leaving.bind(&[(Key::Esc, FormAction::End(FormOutcome::Cancel))], "cancel").footer("cancel"),
];

const FIELD_KEYS: &[Binding<FormAction>] = &[
    Moving
        .bind(&[(Key::Tab, FormAction::Focus(1)), (DOWN, FormAction::Focus(1))], "next field")
        .footer("next field"),
    Moving.bind(
        &[(Key::BackTab, FormAction::Focus(-1)), (UP, FormAction::Focus(-1))],
        "previous field",
    ),
];

const PICK_KEYS: &[Binding<FormAction>] = &[Choosing
    .bind(&[(LEFT, FormAction::Pick(-1)), (RIGHT, FormAction::Pick(1))], "previous, next choice")
    .footer("choose")];

const SIZE_KEYS: &[Binding<FormAction>] = &[Choosing
    .bind(
        &[
            (Key::Char('-'), FormAction::Resize(-1)),
            (Key::Char('+'), FormAction::Resize(1)),
            (Key::Char('='), FormAction::Resize(1)),
        ],
        "smaller, larger",
    )
    .footer("size")];

/// Draws what the fields say so far. It must be quick.
pub type DrawPreview = fn(&Fields, Rect, &mut Buffer);

/// Ready-made texts for a field, which the keys go through until the user types there.
#[derive(Clone, Copy)]
pub struct Picker {
    /// Each one's label, and its text.
    pub choices: &'static [(&'static str, &'static str)],
    /// The text of the same kind that is so many sizes larger.
    pub resize: Option<fn(&str, isize) -> Option<String>>,
}

impl Picker {
    pub const fn of(choices: &'static [(&'static str, &'static str)]) -> Self {
        Self { choices, resize: None }
    }
}

#[derive(Clone)]
pub struct FormField {
    pub label: &'static str,
    /// Shown beside the field until there is an error to show there.
    pub example: String,
    pub error: Option<String>,
    pub text: tui_input::Input,
    /// Until the field is first edited, its text is selected and typing replaces it.
    pub selected: bool,
    pub picker: Option<Picker>,
    /// A long paste, which stands in for the text until the next edit.
    bulk: Option<Arc<str>>,
}

impl FormField {
    pub fn new(label: &'static str, text: impl ToString, example: impl Into<String>) -> Self {
        Self {
            label,
            example: example.into(),
            error: None,
            text: text.to_string().into(),
            selected: true,
            picker: None,
            bulk: None,
        }
    }

    pub fn with_picker(self, picker: Picker) -> Self {
        Self { picker: Some(picker), ..self }
    }

    /// The choice that its text is, or is another size of.
    pub fn picked(&self) -> Option<usize> {
        let (picker, text) = (self.picker?, self.text.value());
        let kind = |text: &str| text.split(|c: char| c.is_ascii_digit()).next().map(str::to_owned);
        picker.choices.iter().position(|&(_, choice)| {
            choice == text || (picker.resize.is_some() && kind(choice) == kind(text))
        })
    }

    pub fn pick(&mut self, index: usize) {
        if let Some(&(_, text)) = self.picker.and_then(|picker| picker.choices.get(index)) {
            self.offer(text);
        }
    }

    /// From a text that is no choice, forwards is to the first and backwards to the last.
    fn pick_next(&mut self, by: isize) {
        let count = self.picker.map_or(1, |picker| picker.choices.len());
        let outside = if by > 0 { count - 1 } else { 0 };
        self.pick(around(self.picked().unwrap_or(outside), by, count));
    }

    fn resize(&mut self, by: isize) {
        if let Some(text) = self.picker.and_then(|picker| picker.resize?(self.text.value(), by)) {
            self.offer(&text);
        }
    }

    /// Puts a text in the field, for typing to replace.
    fn offer(&mut self, text: &str) {
        *self = Self { picker: self.picker, ..Self::new(self.label, text, self.example.clone()) };
    }

    fn insert(&mut self, typed: &str) {
        if self.selected {
            self.text.reset();
        }
        self.error = None;
        self.bulk = (typed.len() > LONGEST_EDITABLE)
            .then(|| [self.split().0, typed, self.split().1].concat().into());
        self.selected = self.bulk.is_some();
        if self.selected {
            self.text = format!("({} pasted)", counted(typed.len(), "byte")).into();
            return;
        }
        let (before, after) = self.split();
        let cursor = self.text.cursor() + typed.chars().count();
        self.text = tui_input::Input::new([before, typed, after].concat()).with_cursor(cursor);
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
        if self.bulk.is_some() {
            return;
        }
        self.selected = false;
        if self.text.handle(request).is_some_and(|change| change.value) {
            self.error = None;
        }
    }
}

#[derive(Clone)]
pub struct Fields {
    pub title: &'static str,
    /// Never empty.
    pub fields: Vec<FormField>,
    pub focus: usize,
    pub preview: Option<DrawPreview>,
}

impl Fields {
    pub fn keys(&self) -> Vec<KeyHelp> {
        self.keymap().help()
    }

    pub fn handle(&mut self, input: Input) -> Option<FormOutcome> {
        match input {
            Input::Paste(text) => self.fields[self.focus].insert(&text),
            Input::Key(key) => match self.keymap().action(key) {
                Some(FormAction::End(outcome)) => return Some(outcome),
                Some(FormAction::Focus(by)) => {
                    self.focus = around(self.focus, by, self.fields.len())
                }
                Some(FormAction::Pick(by)) => self.fields[self.focus].pick_next(by),
                Some(FormAction::Resize(by)) => self.fields[self.focus].resize(by),
                None => self.fields[self.focus].press(key),
            },
            _ => {}
        }
        None
    }

    /// Parses one field. An error is shown beside it, and the first bad field takes the focus.
    pub fn read<T, E: Display>(
        &mut self,
        index: usize,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let field = &self.fields[index];
        let result = parse(field.bulk.as_deref().unwrap_or(field.text.value()));
        self.fields[index].error = result.as_ref().err().map(E::to_string);
        self.focus =
            self.fields.iter().position(|field| field.error.is_some()).unwrap_or(self.focus);
        result.ok()
    }

    fn keymap(&self) -> Keymap<FormAction> {
        let field = &self.fields[self.focus];
        let picker = field.picker.filter(|_| field.selected);
        Keymap::new()
            .with_if(picker.is_some(), PICK_KEYS, identity)
            .with_if(picker.is_some_and(|picker| picker.resize.is_some()), SIZE_KEYS, identity)
            .with(KEYS, identity)
            .with_if(self.fields.len() > 1, FIELD_KEYS, identity)
    }
}
