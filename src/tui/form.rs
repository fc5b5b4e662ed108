//! A few labelled text fields. What was typed stays until the user changes it.

use std::fmt::Display;
use std::sync::Arc;

use tui_input::InputRequest;

use super::input::{Input, Key};
use super::keys::{Binding, DOWN, KeyHelp, Keymap, LEFT, RIGHT, UP, bind};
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
        Self { fields: Fields { title, fields, focus: 0 }, read: Arc::new(read) }
    }

    pub fn single<E: Display>(
        title: &'static str,
        field: FormField,
        parse: impl Fn(&str) -> Result<T, E> + Send + Sync + 'static,
    ) -> Self {
        Self::new(title, vec![field], move |fields| fields.read(0, &parse))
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
}

const KEYS: &[Binding<FormAction>] = &[
    bind(&[(Key::Enter, FormAction::End(FormOutcome::Submit))], "accept").footer("accept"),
    bind(&[(Key::Esc, FormAction::End(FormOutcome::Cancel))], "cancel").footer("cancel"),
];

const FIELD_KEYS: &[Binding<FormAction>] = &[
    bind(&[(Key::Tab, FormAction::Focus(1)), (DOWN, FormAction::Focus(1))], "next field")
        .footer("next field"),
    bind(&[(Key::BackTab, FormAction::Focus(-1)), (UP, FormAction::Focus(-1))], "previous field"),
];

#[derive(Clone)]
pub struct FormField {
    pub label: &'static str,
    /// Shown beside the field until there is an error to show there.
    pub example: String,
    pub error: Option<String>,
    pub text: tui_input::Input,
    /// Until the field is first edited, its text is selected and typing replaces it.
    pub selected: bool,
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
            bulk: None,
        }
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
}

impl Fields {
    pub fn keys(&self) -> Vec<KeyHelp> {
        self.keymap().help()
    }

    pub fn handle(&mut self, input: Input) -> Option<FormOutcome> {
        match input {
            Input::Paste(text) => self.fields[self.focus].insert(&text),
            Input::Key(key @ Key::Char(_)) => self.fields[self.focus].press(key),
            Input::Key(key) => match self.keymap().action(key) {
                Some(FormAction::End(outcome)) => return Some(outcome),
                Some(FormAction::Focus(by)) => {
                    self.focus = around(self.focus, by, self.fields.len())
                }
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
        Keymap::of(KEYS).with_if(self.fields.len() > 1, FIELD_KEYS, |action| action)
    }
}
