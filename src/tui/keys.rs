//! The key table. The same rows drive dispatch, the footer and the help.

use super::input::{Direction, Key};

/// One row: some keys, what each does, and how to describe them together.
pub struct Binding<A: 'static> {
    keys: &'static [(Key, A)],
    about: &'static str,
    brief: Option<&'static str>,
}

pub const fn bind<A>(keys: &'static [(Key, A)], about: &'static str) -> Binding<A> {
    Binding { keys, about, brief: None }
}

impl<A> Binding<A> {
    /// Also lists the row in the footer, which has room for a word or two.
    pub const fn footer(mut self, brief: &'static str) -> Self {
        self.brief = Some(brief);
        self
    }
}

pub const LEFT: Key = Key::Arrow(Direction::Left);
pub const UP: Key = Key::Arrow(Direction::Up);
pub const DOWN: Key = Key::Arrow(Direction::Down);
pub const RIGHT: Key = Key::Arrow(Direction::Right);
pub const SPACE: Key = Key::Char(' ');

/// A row of the table, without its actions.
#[derive(Clone, Debug)]
pub struct KeyHelp {
    /// Every key of the row.
    pub keys: Vec<Key>,
    /// The first key for each of its actions.
    pub(super) main_keys: Vec<Key>,
    /// What they do.
    pub about: &'static str,
    pub(super) brief: Option<&'static str>,
}

impl KeyHelp {
    pub(super) fn has(&self, pressed: Key) -> bool {
        self.keys.contains(&pressed) || self.keys.contains(&vi_arrow(pressed))
    }
}

/// The rows that apply just now, gathered from the parts of the screen that own them.
pub struct Keymap<A> {
    actions: Vec<(Key, A)>,
    rows: Vec<KeyHelp>,
}

impl<A> Keymap<A> {
    pub fn new() -> Self {
        Self { actions: Vec::new(), rows: Vec::new() }
    }

    pub fn of(table: &[Binding<A>]) -> Self
    where
        A: Copy + PartialEq,
    {
        Self::new().with(table, |action| action)
    }

    /// Adds a table, whose own actions `lift` turns into this map's.
    pub fn with<B: Copy + PartialEq>(
        mut self,
        table: &[Binding<B>],
        lift: impl Fn(B) -> A,
    ) -> Self {
        for &Binding { keys, about, brief } in table {
            self.actions.extend(keys.iter().map(|&(key, action)| (key, lift(action))));
            let is_main =
                |&&row: &&(Key, B)| keys.iter().find(|other| other.1 == row.1) == Some(&row);
            self.rows.push(KeyHelp {
                keys: keys.iter().map(|&(key, _)| key).collect(),
                main_keys: keys.iter().filter(is_main).map(|&(key, _)| key).collect(),
                about,
                brief,
            });
        }
        self
    }

    /// Adds a table only if it `applies`.
    pub fn with_if<B: Copy + PartialEq>(
        self,
        applies: bool,
        table: &[Binding<B>],
        lift: impl Fn(B) -> A,
    ) -> Self {
        self.with(if applies { table } else { &[] }, lift)
    }

    pub fn action(self, pressed: Key) -> Option<A> {
        let pressed = [pressed, vi_arrow(pressed)];
        self.actions.into_iter().find(|(key, _)| pressed.contains(key)).map(|(_, action)| action)
    }

    pub fn help(self) -> Vec<KeyHelp> {
        self.rows
    }
}

/// Wherever the arrows do something, `hjkl` do the same.
fn vi_arrow(key: Key) -> Key {
    match key {
        Key::Char('h') => LEFT,
        Key::Char('j') => DOWN,
        Key::Char('k') => UP,
        Key::Char('l') => RIGHT,
        other => other,
    }
}
