//! Undo and redo for one tab.
//!
//! A step holds what it takes to reach the neighbouring state: the few entries that an edit
//! touched, or the whole of some work that was replaced. Taking a step yields the step back.

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;
use std::{fmt, mem};

use serde::{Deserialize, Serialize};

use super::{PuzzleId, Work};

/// Past this the oldest steps are forgotten, though never the last one.
pub const MOST_BYTES: usize = 16 << 20;

/// Names one state of some work, among those of every run. A later one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RevisionId(pub(super) u128);

impl RevisionId {
    pub(super) fn new() -> Self {
        Self(u128::from(now()) << 64 | u128::from(fastrand::u64(..)))
    }
}

impl fmt::Display for RevisionId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for RevisionId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// Nanoseconds since 1970, and later than any that this run has had before.
pub(super) fn now() -> u64 {
    static LATEST: AtomicU64 = AtomicU64::new(0);
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    LATEST.fetch_max(clock, Relaxed);
    LATEST.fetch_add(1, Relaxed)
}

/// One state of a tab.
#[derive(Clone)]
pub struct Revision<W> {
    pub id: RevisionId,
    pub work: W,
    /// Worked out when it is first saved, and shared by the states that follow on that puzzle.
    pub puzzle_id: Arc<OnceLock<PuzzleId>>,
}

impl<W: Work> Revision<W> {
    pub fn new(work: W) -> Self {
        Self { id: RevisionId::new(), work, puzzle_id: Arc::default() }
    }

    /// The state that comes after this one.
    pub fn followed_by(&self, work: W) -> Self {
        let mut next = Self::new(work);
        if next.work.has_same_puzzle(&self.work) {
            next.puzzle_id = Arc::clone(&self.puzzle_id);
        }
        next
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRedo {
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRedoError {
    NoStep,
    /// The step came from a file that had been tampered with. It is dropped, with those beyond it.
    Damaged,
}

pub struct UndoStep<W: Work> {
    /// What the user did, as in `cleared the plan`.
    pub label: String,
    pub change: Change<W>,
    bytes: usize,
}

pub enum Change<W: Work> {
    /// Puts `entries` in the place of the `length` that begin at `start`.
    Edit {
        id: RevisionId,
        start: usize,
        length: usize,
        entries: Vec<W::Entry>,
    },
    Replace(Revision<W>),
}

impl<W: Work> UndoStep<W> {
    /// `from` is a state on the puzzle from which the step is taken.
    pub fn new(label: String, change: Change<W>, from: &Revision<W>) -> Arc<Self> {
        let held = match &change {
            Change::Edit { entries, .. } => W::entry_bytes(entries),
            Change::Replace(to) => {
                let is_shared = Arc::ptr_eq(&to.puzzle_id, &from.puzzle_id);
                W::entry_bytes(to.work.entries())
                    + if is_shared { 0 } else { to.work.puzzle_bytes() }
            }
        };
        Arc::new(Self { bytes: size_of::<Self>() + label.len() + held, label, change })
    }

    fn id(&self) -> RevisionId {
        match self.change {
            Change::Edit { id, .. } | Change::Replace(Revision { id, .. }) => id,
        }
    }
}

/// The nearest step is first.
pub type Steps<W> = VecDeque<Arc<UndoStep<W>>>;

/// Clones share their steps.
#[derive(Clone)]
pub struct History<W: Work> {
    pub past: Steps<W>,
    pub present: Revision<W>,
    pub future: Steps<W>,
}

impl<W: Work> History<W> {
    pub fn new(present: Revision<W>) -> Self {
        Self { past: Steps::new(), present, future: Steps::new() }
    }

    /// Moves on to other entries for the same puzzle.
    pub fn edit(&mut self, next: Revision<W>, label: String) {
        let (old, new) = (self.present.work.entries(), next.work.entries());
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let (old, new) = (&old[start..], &new[start..]);
        let tail =
            old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        let (length, entries) = (new.len() - tail, old[..old.len() - tail].to_vec());
        let back = Change::Edit { id: self.present.id, start, length, entries };
        self.present = next;
        self.record(label, back);
    }

    /// Moves on to any work at all.
    pub fn replace(&mut self, next: Revision<W>, label: String) {
        let back = Change::Replace(mem::replace(&mut self.present, next));
        self.record(label, back);
    }

    /// Undoes or redoes one change, and returns its label.
    pub fn step(&mut self, way: UndoRedo) -> Result<String, UndoRedoError> {
        let (ahead, behind) = match way {
            UndoRedo::Undo => (&mut self.past, &mut self.future),
            UndoRedo::Redo => (&mut self.future, &mut self.past),
        };
        let step = ahead.pop_front().ok_or(UndoRedoError::NoStep)?;
        let Some(back) = apply(&step.change, &mut self.present) else {
            ahead.clear();
            return Err(UndoRedoError::Damaged);
        };
        behind.push_front(UndoStep::new(step.label.clone(), back, &self.present));
        Ok(step.label.clone())
    }

    /// Drops every state on the puzzles that `is_gone` names. If the present is one of them, the
    /// nearest other takes its place.
    pub fn forget(&mut self, is_gone: impl Fn(&Revision<W>) -> bool) {
        let is_present_gone = is_gone(&self.present);
        for steps in [&mut self.past, &mut self.future] {
            // An edit is on the puzzle of the state before it.
            let mut is_on_gone = is_present_gone;
            steps.retain(|step| {
                if let Change::Replace(to) = &step.change {
                    is_on_gone = is_gone(to);
                }
                !is_on_gone
            });
        }
        if is_present_gone {
            let nearest = self.past.pop_front().or_else(|| self.future.pop_front());
            self.present = match nearest.as_ref().map(|step| &step.change) {
                Some(Change::Replace(to)) => to.clone(),
                _ => Revision::new(W::default()),
            };
        }
    }

    /// Puts the states of another copy's history, as far as they are new, beyond the oldest here.
    pub fn graft(&mut self, mut other: Self) {
        let steps = self.past.iter().chain(&self.future);
        let known: HashSet<_> = steps.map(|step| step.id()).chain([self.present.id]).collect();
        while other.step(UndoRedo::Redo).is_ok() {}
        let label = "moved on from another window's work".to_owned();
        let newest = UndoStep::new(label, Change::Replace(other.present), &self.present);
        let theirs: Vec<_> = std::iter::once(newest).chain(other.past).collect();
        // A known state can lie between new ones, if it was reopened from the library.
        let last_new = theirs.iter().rposition(|step| !known.contains(&step.id()));
        self.past.extend(theirs.into_iter().take(last_new.map_or(0, |index| index + 1)));
    }

    fn record(&mut self, label: String, back: Change<W>) {
        self.future.clear();
        self.past.push_front(UndoStep::new(label, back, &self.present));
        let mut bytes = 0;
        let fitting = self.past.iter().take_while(|step| {
            bytes += step.bytes;
            bytes <= MOST_BYTES
        });
        self.past.truncate(fitting.count().max(1));
    }
}

/// Returns the change that leads back.
fn apply<W: Work>(change: &Change<W>, present: &mut Revision<W>) -> Option<Change<W>> {
    match change {
        Change::Replace(to) => Some(Change::Replace(mem::replace(present, to.clone()))),
        &Change::Edit { id, start, length, ref entries } => {
            let (before, rest) = present.work.entries().split_at_checked(start)?;
            let (removed, after) = rest.split_at_checked(length)?;
            let back = Change::Edit {
                id: present.id,
                start,
                length: entries.len(),
                entries: removed.into(),
            };
            present.work = present.work.with_entries([before, entries, after].concat())?;
            present.id = id;
            Some(back)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rat::{Day, House, Plan, Puzzle, Traps};
    use crate::store::RatWork;

    /// A million traps, as in a solved `kings:100x100`.
    fn long_plan() -> History<RatWork> {
        let puzzle = Puzzle::new("kings:100x100".parse().unwrap(), Traps::clamped(100));
        let day = |first: usize| (first % 9_000..).take(100).map(House::at);
        History::new(Revision::new(RatWork { puzzle, plan: (0..10_000).map(day).collect() }))
    }

    fn bytes(history: &History<RatWork>) -> usize {
        history.past.iter().map(|step| step.bytes).sum()
    }

    #[test]
    fn an_edit_of_a_long_plan_keeps_only_the_day_that_it_touched() {
        let mut history = long_plan();
        let mut work = history.present.work.clone();
        work.plan.delete_day(Day::at(5_000));
        history.edit(history.present.followed_by(work), String::new());
        assert!(bytes(&history) < 1_000, "{}", bytes(&history));
        history.step(UndoRedo::Undo).unwrap();
        assert!(history.present.work == long_plan().present.work);
    }

    #[test]
    fn past_the_limit_the_oldest_steps_go() {
        let mut history = long_plan();
        for count in 0..10 {
            let plan = history.present.work.plan.reversed();
            let work = RatWork { plan, ..history.present.work.clone() };
            history.replace(history.present.followed_by(work), count.to_string());
        }
        assert!((MOST_BYTES / 2..=MOST_BYTES).contains(&bytes(&history)));
        assert_eq!(history.past[0].label, "9");
    }

    #[test]
    fn a_step_that_breaks_the_rules_is_refused() {
        let mut history = History::new(Revision::new(RatWork::default()));
        let entries = Plan::from_iter([[House::at(99)]]).as_days().to_vec();
        let change = Change::Edit { id: RevisionId::new(), start: 0, length: 0, entries };
        history.past.push_front(UndoStep::new(String::new(), change, &history.present));
        assert_eq!(history.step(UndoRedo::Undo), Err(UndoRedoError::Damaged));
        assert!(history.present.work.plan.is_empty());
    }
}
