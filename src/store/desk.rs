//! All that is kept for one tab: the work in hand, and a shelf of the work that it displaced.

use super::document;
use super::mistake::{Mistake, Problem};
use super::work::{EARLIER_KEY, Kind, Work};

const MOST_SHELVED: usize = 40;
/// Every start reads the shelf, so longer work than this is stored only while it is the latest,
/// and only if it was begun.
const LONGEST_STORED: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    present: Work,
    /// Oldest first.
    shelf: Vec<Work>,
}

impl Desk {
    pub fn new(present: Work) -> Self {
        Self { present, shelf: Vec::new() }
    }

    pub fn present(&self) -> &Work {
        &self.present
    }

    pub fn shelf(&self) -> &[Work] {
        &self.shelf
    }

    /// The work in hand is gone after this, unless it has been shelved.
    pub fn take_up(&mut self, work: Work) {
        self.shelf.retain(|shelved| *shelved != work);
        self.present = work;
    }

    /// Of older work on the same puzzle only the furthest stays, so that many tries at one
    /// puzzle cannot crowd out the others. A full shelf gives up untouched puzzles first.
    pub fn shelve(&mut self, work: Work) {
        let older = self.shelf.iter().filter(|old| old.has_same_puzzle(&work) && **old != work);
        let furthest = older.filter(|old| old.effort() > 0).max_by_key(|old| old.effort()).cloned();
        self.shelf.retain(|old| !old.has_same_puzzle(&work) || Some(old) == furthest.as_ref());
        if self.shelf.len() >= MOST_SHELVED {
            self.shelf.remove(self.shelf.iter().position(|old| old.effort() == 0).unwrap_or(0));
        }
        self.shelf.push(work);
    }

    pub fn read(kind: Kind, text: &str) -> Result<Self, Mistake> {
        let top = document::read_own(text)?;
        let present = Work::in_file(&top)?;
        if present.kind() != kind {
            return Err(Problem::UnknownKey(present.kind().name().into(), vec![kind.name()]).on(1));
        }
        let shelf = top.tables(EARLIER_KEY)?.iter().rev().map(|table| Work::read(kind, table));
        Ok(Self { present, shelf: shelf.collect::<Result<_, _>>()? })
    }

    /// A puzzle file, with the shelf after it, latest first.
    pub fn written(&self) -> String {
        let stored = |(age, work): (usize, &Work)| {
            let is_spared = age == 0 && work.effort() > 0;
            Some(work.table())
                .filter(|table| is_spared || table.to_string().len() <= LONGEST_STORED)
        };
        let earlier: Vec<_> = self.shelf.iter().rev().enumerate().filter_map(stored).collect();
        let mut contents = self.present.named_table();
        if !earlier.is_empty() {
            contents.insert(EARLIER_KEY.to_owned(), earlier.into());
        }
        document::write("A tab of ratgrid as it was left, and the work before that.", contents)
    }
}
