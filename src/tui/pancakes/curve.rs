//! The cost curve's state: the chosen cap, and the caps in view.

use ratatui::layout::Position;

use super::PancakesTab;
use super::layout::CurveParts;
use super::update::PancakesMessage;
use crate::pancakes::{Breakfast, Cut};
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};
use crate::tui::scroll::{self, Shift};

pub const CUTS_JOB: JobId = JobId::new("curve");

/// A curve can have a billion caps, so it shows every `stride`-th, counting from the best.
pub struct Curve {
    breakfast: Breakfast,
    /// Always one of the caps that the stride shows.
    cap: u64,
    /// A power of ten.
    stride: u64,
    /// The caps in view.
    caps: Vec<u64>,
    /// Each can cost a pass over a million stacks.
    cuts: Derived<Vec<u64>, Vec<Cut>>,
    /// The first plate in view beside the curve.
    pub first_plate: usize,
}

impl Curve {
    /// Starts on the best cap, with enough of the curve in view to show its valley.
    pub fn new(breakfast: &Breakfast) -> Self {
        let cap = breakfast.best().cap;
        let stride = 10u64.pow((cap / 3).max(1).ilog10());
        Self {
            breakfast: breakfast.clone(),
            cap,
            stride,
            caps: Vec::new(),
            cuts: Derived::default(),
            first_plate: 0,
        }
    }

    pub fn cap(&self) -> u64 {
        self.cap
    }

    pub fn stride(&self) -> u64 {
        self.stride
    }

    pub fn caps(&self) -> &[u64] {
        &self.caps
    }

    /// `None` until it has been worked out.
    pub fn cut(&self, cap: u64) -> Option<Cut> {
        self.cuts.valid()?.iter().copied().find(|cut| cut.cap == cap)
    }

    /// Zooms in as far as it takes to show exactly this cap.
    pub fn choose(&mut self, cap: u64) {
        self.cap = cap.clamp(1, self.breakfast.tallest());
        while self.cap % self.stride != self.lowest() % self.stride {
            self.stride /= 10;
        }
    }

    /// Chooses the last cap up to this one that the stride shows.
    pub fn go_near(&mut self, cap: u64) {
        self.cap = self.cap_of(self.index_of(cap));
    }

    /// Another curve has taken over the job.
    pub fn forget_cuts(&mut self) {
        self.cuts.invalidate();
    }

    pub fn shift(&mut self, shift: Shift) {
        self.cap = self.cap_of(shift.apply(self.index_of(self.cap), self.caps.len(), self.bars()));
    }

    pub fn zoom(&mut self, closer: bool) {
        if closer {
            self.stride = (self.stride / 10).max(1);
        } else if self.bars() > self.caps.len() {
            self.stride *= 10;
        }
        self.cap = self.cap_of(self.index_of(self.cap));
    }

    /// Scrolls to the chosen cap, and asks for the bars in view.
    pub fn arrange(&mut self, parts: &CurveParts, effects: &mut Effects<PancakesTab>) {
        let (room, focus) =
            (usize::from(parts.bars.width) / self.pitch(parts), self.index_of(self.cap));
        let offset = match self.caps[..] {
            [first, second, ..] if second - first == self.stride => self.index_of(first),
            _ => focus.saturating_sub(room / 2),
        };
        self.caps = scroll::follow(offset, room, self.bars(), focus)
            .map(|index| self.cap_of(index))
            .collect();
        if self.cuts.want(self.caps.clone()) {
            let wanted: Vec<_> = self.caps.iter().map(|&cap| (cap, self.cut(cap))).collect();
            let breakfast = self.breakfast.clone();
            let job = Job::new(CUTS_JOB, move |task| {
                let cut = |(cap, known): (u64, Option<Cut>)| {
                    task.check().map(|()| known.unwrap_or_else(|| breakfast.cut(cap)))
                };
                wanted.into_iter().map(cut).collect()
            });
            effects.start(job.map(PancakesMessage::Cuts));
        }
    }

    pub fn receive(&mut self, cuts: Vec<Cut>) {
        self.cuts.receive(cuts);
    }

    /// The columns from one bar to the next.
    pub fn pitch(&self, parts: &CurveParts) -> usize {
        let least =
            if self.breakfast.tallest().min(self.cap + 25 * self.stride) < 100 { 3 } else { 2 };
        (usize::from(parts.bars.width) / self.bars()).clamp(least, 8)
    }

    pub fn cap_at(&self, parts: &CurveParts, at: Position) -> Option<u64> {
        let index = usize::from(at.x.checked_sub(parts.bars.x)?) / self.pitch(parts);
        self.caps.get(index).copied().filter(|_| parts.bars.contains(at))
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
