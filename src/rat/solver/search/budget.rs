//! What one pass of the search may spend, and whether it has had to leave anything out.

use crate::task::Task;

/// A solver's whole budget. A side counts the bytes that it uses, and gets a fifth: there may be
/// two sides, and a growing list may take twice its size.
pub const MEMORY: usize = 1 << 30;
const SIDE_BYTES: usize = MEMORY / 5;
const STEPS_BETWEEN_LOOKS: usize = 512;

pub struct Budget<'a> {
    task: &'a Task,
    width: usize,
    steps_left: usize,
    /// Looking at the clock costs several steps.
    steps_to_next_look: usize,
    is_exhaustive: bool,
}

impl<'a> Budget<'a> {
    pub fn new(width: usize, steps: usize, task: &'a Task) -> Self {
        Self { task, width, steps_left: steps, steps_to_next_look: 0, is_exhaustive: true }
    }

    /// How many sets a layer may keep for each balance between the classes.
    pub fn width(&self) -> usize {
        self.width
    }

    /// How many choices of traps may be tried on one set.
    pub fn most_choices(&self) -> usize {
        self.width.saturating_mul(512)
    }

    /// Whether nothing has been left out, so that what the pass does not find does not exist.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    pub fn cut_short(&mut self) {
        self.is_exhaustive = false;
    }

    /// `None` from the moment that steps or time run out.
    #[inline(always)]
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        if steps < self.steps_to_next_look {
            self.steps_to_next_look -= steps;
            return Some(());
        }
        self.steps_to_next_look = 0;
        self.steps_left = self.steps_left.saturating_sub(STEPS_BETWEEN_LOOKS + steps);
        (self.steps_left > 0 && !self.task.must_stop())
            .then(|| self.steps_to_next_look = STEPS_BETWEEN_LOOKS)
    }

    pub fn bytes_left(&self, used: usize) -> usize {
        SIDE_BYTES.saturating_sub(used)
    }

    /// `None` if a side may not hold this much.
    pub fn hold(&self, bytes: usize) -> Option<()> {
        (bytes <= SIDE_BYTES).then_some(())
    }
}
