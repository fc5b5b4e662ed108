//! A plan: which houses are trapped on which days, and the ways to edit it.

use std::ops::Range;

use super::{Board, Day, House, MAX_DAYS, RatError, Traps};

/// One cell of the day-by-house grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub day: Day,
    pub house: House,
}

/// Stored flat, so that a copy for the undo history is one allocation however long the plan is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Sorted, without repeats, and all before `days`.
    traps: Vec<Spot>,
    days: usize,
}

impl Plan {
    /// The number of the last written day, which may be one without traps.
    pub fn days(&self) -> usize {
        self.days
    }

    pub fn is_empty(&self) -> bool {
        self.days == 0
    }

    /// Every trap, by day and then by house.
    pub fn traps(&self) -> &[Spot] {
        &self.traps
    }

    /// The houses trapped on `day`, in rising order.
    pub fn on(&self, day: Day) -> impl ExactSizeIterator<Item = House> + Clone + '_ {
        self.traps[self.span(day)].iter().map(|trap| trap.house)
    }

    /// The allowance that its busiest day takes.
    pub fn traps_needed(&self) -> Traps {
        let days = self.traps.chunk_by(|a, b| a.day == b.day);
        Traps::clamped(days.map(<[Spot]>::len).max().unwrap_or(0))
    }

    pub fn has(&self, trap: Spot) -> bool {
        self.traps.binary_search(&trap).is_ok()
    }

    /// Writes one more day at the end.
    pub fn push_day(&mut self, houses: impl IntoIterator<Item = House>) {
        let mut houses: Vec<House> = houses.into_iter().collect();
        houses.sort_unstable();
        houses.dedup();
        let day = Day::at(self.days);
        self.traps.extend(houses.into_iter().map(|house| Spot { day, house }));
        self.days += 1;
    }

    /// Sets a trap, or takes it away if it is set.
    pub fn toggle(&mut self, trap: Spot, allowed: Traps) -> Result<(), RatError> {
        let Spot { day, .. } = trap;
        let count = self.on(day).len() + 1;
        match self.traps.binary_search(&trap) {
            Ok(place) => self.remove(place..place + 1, day),
            Err(_) if day.number() > MAX_DAYS => return Err(RatError::TooManyDays),
            Err(_) if count > allowed.get() => {
                return Err(RatError::TooManyTraps { day, count, allowed });
            }
            Err(place) => {
                self.traps.insert(place, trap);
                self.days = self.days.max(day.number());
            }
        }
        Ok(())
    }

    pub fn clear_day(&mut self, day: Day) {
        self.remove(self.span(day), day);
    }

    /// Makes `day` a day without traps by moving it and the later ones down. Past the end there
    /// is nothing to move.
    pub fn insert_day(&mut self, day: Day) -> Result<(), RatError> {
        if day.index() < self.days {
            if self.days >= MAX_DAYS {
                return Err(RatError::TooManyDays);
            }
            let later = self.span(day).start..;
            self.traps[later].iter_mut().for_each(|trap| trap.day = trap.day.next());
            self.days += 1;
        }
        Ok(())
    }

    /// Takes `day` out and moves the later ones up.
    pub fn delete_day(&mut self, day: Day) {
        if day.index() < self.days {
            let span = self.span(day);
            for trap in &mut self.traps[span.end..] {
                trap.day = Day::at(trap.day.index() - 1);
            }
            self.days -= 1;
            self.remove(span, day);
        }
    }

    /// The plan with each house replaced by its entry in `images`.
    pub fn renamed(&self, images: &[House]) -> Self {
        Day::range(0..self.days)
            .map(|day| self.on(day).map(|house| images[house.index()]))
            .collect()
    }

    /// Whether this is `begun` with more traps on its last day, or more days.
    pub fn continues(&self, begun: &Self) -> bool {
        let last = begun.traps.last().map(|trap| trap.day).filter(|day| day.number() == begun.days);
        let is_kept = |day| Some(day) == last || self.on(day).len() == begun.on(day).len();
        begun.traps.iter().all(|&trap| self.has(trap)) && Day::range(0..begun.days).all(is_kept)
    }

    /// The notation that [`notation::plan`](super::notation::plan) reads: `2,4/5,7/-/2,4`.
    pub fn written(&self, board: &Board) -> String {
        let mut text = String::new();
        for day in Day::range(0..self.days) {
            text += if day == Day::FIRST { "" } else { "/" };
            text += if self.on(day).len() == 0 { "-" } else { "" };
            for (place, house) in self.on(day).enumerate() {
                text.extend([if place == 0 { "" } else { "," }, &board.name(house)]);
            }
        }
        text
    }

    /// The same days, last to first.
    pub fn reversed(&self) -> Self {
        Day::range(0..self.days).rev().map(|day| self.on(day)).collect()
    }

    /// This plan with `rest` laid over it, the first day of `rest` falling on `from`.
    pub fn overlaid(&self, from: Day, rest: &Self) -> Self {
        let days = self.days.max(from.index() + rest.days);
        let houses = |day: Day| {
            let later = day.index().checked_sub(from.index());
            self.on(day).chain(later.into_iter().flat_map(|index| rest.on(Day::at(index))))
        };
        Day::range(0..days).map(houses).collect()
    }

    fn span(&self, day: Day) -> Range<usize> {
        let start = self.traps.partition_point(|trap| trap.day < day);
        start..start + self.traps[start..].iter().take_while(|trap| trap.day == day).count()
    }

    /// An edit at the plan's end leaves no blank days there, so that setting a trap and taking
    /// it away again changes nothing.
    fn remove(&mut self, span: Range<usize>, day: Day) {
        self.traps.drain(span);
        if day.number() >= self.days {
            self.days = self.traps.last().map_or(0, |trap| trap.day.number());
        }
    }
}

impl<Houses: IntoIterator<Item = House>> FromIterator<Houses> for Plan {
    fn from_iter<Days: IntoIterator<Item = Houses>>(days: Days) -> Self {
        let mut plan = Self::default();
        days.into_iter().for_each(|houses| plan.push_day(houses));
        plan
    }
}
