//! Which of the three puzzles something is about.

use std::ops::{Index, IndexMut};

use crate::words::quoted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Rat,
    Pancakes,
    Elves,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Rat, Self::Pancakes, Self::Elves];

    /// Its command, and its table in a file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rat => "rat",
            Self::Pancakes => "pancakes",
            Self::Elves => "elves",
        }
    }

    pub(in crate::store) fn named(text: &str) -> Result<Self, String> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(text.trim()));
        kind.ok_or_else(|| {
            format!("{} is not a tab: expected rat, pancakes or elves", quoted(text))
        })
    }
}

/// One value for each kind.
impl<T> Index<Kind> for [T; 3] {
    type Output = T;

    fn index(&self, kind: Kind) -> &T {
        &self[kind as usize]
    }
}

impl<T> IndexMut<Kind> for [T; 3] {
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        &mut self[kind as usize]
    }
}
