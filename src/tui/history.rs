//! Undo and redo, as whole copies of a tab's work.

use std::collections::VecDeque;
use std::mem::replace;

use super::input::Key;
use super::keys::{Binding, bind};
use super::widgets::Notice;

/// The oldest change is forgotten past this many.
const MOST_CHANGES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

pub const KEYS: &[Binding<Travel>] = &[
    bind(&[(Key::Char('u'), Travel::Undo)], "undo").footer("undo"),
    bind(&[(Key::Char('U'), Travel::Redo)], "redo"),
];

pub struct History<T> {
    /// Each earlier state, with the name of the change that followed it.
    past: VecDeque<(T, String)>,
    present: T,
    /// Each undone state, with the name of the change that led to it. The nearest is last.
    future: VecDeque<(T, String)>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: VecDeque::new(), present, future: VecDeque::new() }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Updates the present without recording a change, for work that moves on by itself.
    pub fn amend(&mut self, present: T) {
        self.present = present;
    }

    /// Puts states from before this run, oldest first, behind everything that it remembers.
    pub fn precede(&mut self, earlier: impl DoubleEndedIterator<Item = T>) {
        earlier.rev().for_each(|state| {
            self.past.push_front((state, "moved on from this earlier work".to_owned()))
        });
    }

    /// Records a change under a name such as `cleared the plan`. False if it changed nothing.
    pub fn change(&mut self, to: T, name: impl Into<String>) -> bool {
        if to == self.present {
            return false;
        }
        if self.past.len() == MOST_CHANGES {
            self.past.pop_front();
        }
        self.past.push_back((replace(&mut self.present, to), name.into()));
        self.future.clear();
        true
    }

    /// Undoes or redoes one change, and says which; or says that there is none.
    pub fn travel(&mut self, travel: Travel) -> Result<Notice, Notice> {
        let (from, to, verb, done) = match travel {
            Travel::Undo => (&mut self.past, &mut self.future, "undo", "Undone"),
            Travel::Redo => (&mut self.future, &mut self.past, "redo", "Redone"),
        };
        let (state, name) =
            from.pop_back().ok_or_else(|| Notice::refusal(format!("Nothing to {verb}.")))?;
        let notice = Notice::new(format!("{done}: {name}."));
        to.push_back((replace(&mut self.present, state), name));
        Ok(notice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_after_an_undo_forgets_the_redo_but_a_non_change_does_not() {
        let mut history = History::new(0);
        history.change(1, "one");
        history.travel(Travel::Undo).unwrap();
        assert!(!history.change(0, "nothing"));
        history.travel(Travel::Redo).unwrap();
        assert_eq!(*history.present(), 1);

        history.travel(Travel::Undo).unwrap();
        history.change(2, "two");
        assert!(history.travel(Travel::Redo).is_err());
    }
}
