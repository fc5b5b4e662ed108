//! The cases of a Code Jam file, and a place among them.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::pancakes::Breakfast;
use crate::tui::scroll::{self, Shift};
use crate::tui::widgets::panel;

pub struct Cases {
    /// Never empty.
    all: Vec<Breakfast>,
    chosen: usize,
    in_view: Range<usize>,
}

impl Cases {
    pub fn new(all: Vec<Breakfast>) -> Option<Self> {
        (!all.is_empty()).then_some(Self { all, chosen: 0, in_view: 0..0 })
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// With its number, which counts from 1 as Code Jam's do.
    pub fn chosen(&self) -> (usize, &Breakfast) {
        (self.chosen + 1, &self.all[self.chosen])
    }

    /// With their numbers.
    pub fn in_view(&self) -> impl Iterator<Item = (usize, &Breakfast)> {
        self.in_view.clone().map(|index| (index + 1, &self.all[index]))
    }

    pub fn shift(&mut self, shift: Shift) {
        self.chosen = shift.apply(self.chosen, self.in_view.len(), self.all.len());
    }

    /// Scrolls the list in this panel to the chosen case.
    pub fn follow(&mut self, area: Rect) {
        let room = panel("").inner(area).height.into();
        self.in_view = scroll::follow(self.in_view.start, room, self.all.len(), self.chosen);
    }

    /// How many rows the case under a click is from the chosen one.
    pub fn distance_to(&self, area: Rect, at: Position) -> Option<isize> {
        let list = panel("").inner(area);
        let index =
            list.contains(at).then(|| self.in_view.clone().nth((at.y - list.y).into()))??;
        Some(index as isize - self.chosen as isize)
    }
}
