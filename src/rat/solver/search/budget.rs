//! What one pass of the search may spend, and whether it has had to leave anything out.

use crate::task::Task;

/// A solver's whole budget. A side counts the bytes that it uses, and gets a fifth: there may be
/// two sides, and a growing list may take twice its size.
const MEMORY: usize = 1 << 30;
const SHARES: usize = 5;
const STEPS_BETWEEN_LOOKS: usize = 512;

pub struct Budget<'a> {
    task: &'a Task,
    width: usize,
    most_steps: usize,
    steps: usize,
    /// Looking at the clock costs several steps.
    next_look: usize,
    side_bytes: usize,
    is_exhaustive: bool,
}

impl<'a> Budget<'a> {
    pub fn new(width: usize, steps: usize, task: &'a Task) -> Self {
        Self {
            task,
            width,
            most_steps: steps,
            steps: 0,
            next_look: 0,
            side_bytes: MEMORY / SHARES,
            is_exhaustive: true,
        }
    }

    #[cfg(test)]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { side_bytes: bytes / SHARES, ..self }
    }

    /// For one thread's part of the work, which may use all that is left.
    pub fn part(&self) -> Self {
        Self {
            most_steps: self.most_steps.saturating_sub(self.steps),
            steps: 0,
            next_look: 0,
            ..*self
        }
    }

    /// Pays for a part, and returns its steps.
    pub fn take_back(&mut self, part: Self) -> Option<usize> {
        self.is_exhaustive &= part.is_exhaustive;
        self.spend(part.steps).map(|()| part.steps)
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
        self.steps += steps;
        if self.steps >= self.next_look {
            (self.steps < self.most_steps && !self.task.must_stop()).then_some(())?;
            self.next_look = self.steps + STEPS_BETWEEN_LOOKS;
        }
        Some(())
    }

    pub fn bytes_left(&self, used: usize) -> usize {
        self.side_bytes.saturating_sub(used)
    }

    /// `None` if a side may not hold this much.
    pub fn hold(&self, bytes: usize) -> Option<()> {
        (bytes <= self.side_bytes).then_some(())
    }
}
