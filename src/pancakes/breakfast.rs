//! The stacks at the start, and their best cut.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::solve::{best_cut, splits_of_sorted};
use super::{Cut, MAX_HEIGHT, MAX_STACKS, PancakesError, notation};
use crate::task::Task;
use crate::words::{counted, grouped};

/// At least one stack, none of them empty. Cheap to clone: the copies share the stacks.
#[derive(Clone, Debug, Eq)]
pub struct Breakfast {
    stacks: Arc<[u32]>,
    sorted: Arc<[u32]>,
    best: Cut,
}

impl Breakfast {
    /// Checks the stacks and solves them, which takes about as long as sorting them.
    pub fn new(mut stacks: Vec<u32>) -> Result<Self, PancakesError> {
        if stacks.len() > MAX_STACKS {
            return Err(PancakesError::TooManyStacks);
        }
        if let Some(stack) = stacks.iter().find(|stack| !(1..=MAX_HEIGHT).contains(stack)) {
            return Err(PancakesError::Stack(stack.to_string()));
        }
        let in_order = Arc::from(&stacks[..]);
        stacks.sort_unstable();
        let tallest = *stacks.last().ok_or(PancakesError::NoStacks)?;
        let splits = |cap| splits_of_sorted(&stacks, 0, cap);
        let best = Task::to_completion(|task| best_cut(tallest.into(), splits, task));
        Ok(Self { stacks: in_order, sorted: stacks.into(), best })
    }

    /// In the order given.
    pub fn stacks(&self) -> &[u32] {
        &self.stacks
    }

    /// Shortest first.
    pub fn sorted(&self) -> &[u32] {
        &self.sorted
    }

    /// The height of the tallest stack.
    pub fn tallest(&self) -> u64 {
        self.sorted.last().map_or(0, |&stack| stack.into())
    }

    /// The quickest cut, and of those the one with the fewest splits.
    pub fn best(&self) -> Cut {
        self.best
    }

    /// The cut at `cap`, or at the nearest cap from 1 to the tallest stack.
    pub fn cut(&self, cap: u64) -> Cut {
        let cap = cap.clamp(1, self.tallest());
        Cut { cap, splits: splits_of_sorted(&self.sorted, 0, cap) }
    }

    /// Every stack, in the form that [`str::parse`] reads.
    pub fn written_out(&self) -> String {
        self.stacks.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// Reads `9 3 1`, `9,3,1` or `[9, 3, 1]`.
impl FromStr for Breakfast {
    type Err = PancakesError;

    fn from_str(text: &str) -> Result<Self, PancakesError> {
        let mut stacks = Vec::new();
        notation::append_stacks(text, &mut stacks)?;
        Self::new(stacks)
    }
}

/// Copies are compared at every change, and can have a million stacks.
impl PartialEq for Breakfast {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.stacks, &other.stacks) || self.stacks == other.stacks
    }
}

/// `9 3 1`, or the number of stacks where that would be long.
impl fmt::Display for Breakfast {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const LONGEST: usize = 18;
        let stacks = || Vec::from_iter(self.stacks.iter().map(grouped)).join(" ");
        match (self.stacks.len() <= LONGEST).then(stacks) {
            Some(text) if text.len() <= LONGEST => f.pad(&text),
            _ => f.pad(&counted(self.stacks.len(), "stack")),
        }
    }
}
