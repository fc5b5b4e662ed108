//! The cost curve's state: the chosen cap, and the caps in view.

use ratatui::layout::Position;

use super::layout::CurveParts;
use crate::pancakes::{Breakfast, Cut};
use crate::tui::scroll::{self, Shift};

/// A curve can have a billion caps, so it shows every `stride`-th, counting from the best.
pub struct Curve {
    breakfast: Breakfast,
    /// Always one of the caps that the stride shows.
    cap: u64,
    /// A power of ten.
    stride: u64,
    /// The bars in view. They are kept because each can cost a pass over a million stacks.
    cuts: Vec<Cut>,
    /// The first plate in view beside the curve.
    pub first_plate: usize,
}

impl Curve {
    /// Starts on the best cap, with enough of the curve in view to show its valley.
    pub fn new(breakfast: &Breakfast) -> Self {
        let cap = breakfast.best().cap;
        let stride = 10u64.pow((cap / 3).max(1).ilog10());
        Self { breakfast: breakfast.clone(), cap, stride, cuts: Vec::new(), first_plate: 0 }
    }

    pub fn cap(&self) -> u64 {
        self.cap
    }

    pub fn stride(&self) -> u64 {
        self.stride
    }

    pub fn cuts(&self) -> &[Cut] {
        &self.cuts
    }

    /// Zooms in as far as it takes to show exactly this cap.
    pub fn choose(&mut self, cap: u64) {
        self.cap = cap.clamp(1, self.breakfast.tallest());
        while self.cap % self.stride != self.lowest() % self.stride {
            self.stride /= 10;
        }
    }

    pub fn shift(&mut self, shift: Shift) {
        self.cap = self.cap_of(shift.apply(self.index_of(self.cap), self.cuts.len(), self.bars()));
    }

    pub fn zoom(&mut self, closer: bool) {
        match closer {
            true => self.stride = (self.stride / 10).max(1),
            false if self.bars() > self.cuts.len() => self.stride *= 10,
            false => {}
        }
        self.cap = self.cap_of(self.index_of(self.cap));
    }

    /// Starts afresh if the breakfast has changed.
    pub fn keep_to(&mut self, breakfast: &Breakfast) {
        if self.breakfast != *breakfast {
            *self = Self::new(breakfast);
        }
    }

    /// Works out the bars in view, with the chosen cap among them.
    pub fn follow(&mut self, parts: &CurveParts) {
        let (room, focus) =
            (usize::from(parts.bars.width) / self.pitch(parts), self.index_of(self.cap));
        let offset = match self.cuts.as_slice() {
            [first, second, ..] if second.cap - first.cap == self.stride => {
                self.index_of(first.cap)
            }
            _ => focus.saturating_sub(room / 2),
        };
        let known = |cap| self.cuts.iter().copied().find(|cut| cut.cap == cap);
        let cut = |index| {
            known(self.cap_of(index)).unwrap_or_else(|| self.breakfast.cut(self.cap_of(index)))
        };
        self.cuts = scroll::follow(offset, room, self.bars(), focus).map(cut).collect();
    }

    /// The columns from one bar to the next.
    pub fn pitch(&self, parts: &CurveParts) -> usize {
        let least =
            if self.breakfast.tallest().min(self.cap + 25 * self.stride) < 100 { 3 } else { 2 };
        (usize::from(parts.bars.width) / self.bars()).clamp(least, 8)
    }

    pub fn cap_at(&self, parts: &CurveParts, at: Position) -> Option<u64> {
        let index = usize::from(at.x.checked_sub(parts.bars.x)?) / self.pitch(parts);
        self.cuts.get(index).filter(|_| parts.bars.contains(at)).map(|cut| cut.cap)
    }

    /// The lowest cap that the stride shows.
    fn lowest(&self) -> u64 {
        (self.breakfast.best().cap - 1) % self.stride + 1
    }

    fn bars(&self) -> usize {
        self.index_of(self.breakfast.tallest()) + 1
    }

    fn index_of(&self, cap: u64) -> usize {
        (cap.saturating_sub(self.lowest()) / self.stride) as usize
    }

    fn cap_of(&self, index: usize) -> u64 {
        self.lowest() + index as u64 * self.stride
    }
}
