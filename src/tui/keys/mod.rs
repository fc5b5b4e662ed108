//! The key table. The same rows drive dispatch, the footer, the help and the list of commands.

mod bindings;

pub use self::bindings::Keybindings;
use super::input::{Direction, Key};

/// The task that a key serves, by which the help is grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Playing,
    Learning,
    Choosing,
    Sharing,
    Moving,
    Leaving,
}

impl Topic {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Playing => "Play",
            Self::Learning => "Get help, and see why",
            Self::Choosing => "Choose a puzzle",
            Self::Sharing => "Keep and share",
            Self::Moving => "Move about",
            Self::Leaving => "Go elsewhere",
        }
    }

    /// A row of the table, under this topic.
    pub const fn bind<A>(self, keys: &'static [(Key, A)], about: &'static str) -> Binding<A> {
        Binding { topic: self, keys, about, each: &[], brief: None }
    }
}

/// One row: some keys, what each does, and how to describe them together.
pub struct Binding<A: 'static> {
    topic: Topic,
    keys: &'static [(Key, A)],
    about: &'static str,
    each: &'static [&'static str],
    brief: Option<&'static str>,
}

impl<A> Binding<A> {
    /// Describes each action of a row that has several, for the list of commands.
    pub const fn each(mut self, each: &'static [&'static str]) -> Self {
        self.each = each;
        self
    }

    /// Offers the row to the footer, which has room for a word or two.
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
    /// Every usual key of the row.
    pub keys: Vec<Key>,
    /// The first key for each of its actions, and what that one does.
    pub commands: Vec<(Key, &'static str)>,
    /// What they do together.
    pub about: &'static str,
    pub(super) brief: Option<&'static str>,
    pub(super) topic: Topic,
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
        for &Binding { topic, keys, about, each, brief } in table {
            self.actions.extend(keys.iter().map(|&(key, action)| (key, lift(action))));
            let is_main =
                |&&row: &&(Key, B)| keys.iter().find(|other| other.1 == row.1) == Some(&row);
            let descriptions = each.iter().copied().chain(std::iter::repeat(about));
            self.rows.push(KeyHelp {
                keys: keys.iter().map(|&(key, _)| key).collect(),
                commands: keys
                    .iter()
                    .filter(is_main)
                    .map(|&(key, _)| key)
                    .zip(descriptions)
                    .collect(),
                about,
                brief,
                topic,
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
        self.actions.into_iter().find(|&(key, _)| key == pressed).map(|(_, action)| action)
    }

    pub fn help(self) -> Vec<KeyHelp> {
        self.rows
    }
}
