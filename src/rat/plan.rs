//! A plan: which houses are trapped on which days, and the ways to edit it.

use std::sync::Arc;

use super::{Board, Day, House, MAX_DAYS, Puzzle, RatError, Traps};

/// One cell of the day-by-house grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// Its row.
    pub day: Day,
    /// Its column.
    pub house: House,
}

/// The houses trapped on one day: sorted, and without repeats.
pub(crate) type TrappedHouses = Arc<[House]>;

/// The houses to trap on each day. Copies share their days, so a clone is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    days: Vec<TrappedHouses>,
}

impl Plan {
    /// The number of the last written day, which may be one without traps.
    pub fn days(&self) -> usize {
        self.days.len()
    }

    /// Whether it has no days at all.
    pub fn is_empty(&self) -> bool {
        self.days.is_empty()
    }

    /// Every trap, by day and then by house.
    pub fn traps(&self) -> impl Iterator<Item = Spot> + '_ {
        Day::range(0..self.days())
            .flat_map(|day| self.on(day).map(move |house| Spot { day, house }))
    }

    /// How many traps it sets in all.
    pub fn trap_count(&self) -> usize {
        self.days.iter().map(|houses| houses.len()).sum()
    }

    /// The houses trapped on `day`, in rising order.
    pub fn on(&self, day: Day) -> impl ExactSizeIterator<Item = House> + Clone + '_ {
        self.houses(day).iter().copied()
    }

    /// The allowance that its busiest day takes.
    pub fn traps_needed(&self) -> Traps {
        Traps::clamped(self.days.iter().map(|houses| houses.len()).max().unwrap_or(0))
    }

    /// Whether it sets this trap.
    pub fn has(&self, trap: Spot) -> bool {
        self.houses(trap.day).binary_search(&trap.house).is_ok()
    }

    /// Writes one more day at the end.
    pub fn push_day(&mut self, houses: impl IntoIterator<Item = House>) {
        self.days.push(trapped(houses));
    }

    /// Sets a trap, or takes it away if it is set.
    pub fn toggle(&mut self, trap: Spot, allowed: Traps) -> Result<(), RatError> {
        let Spot { day, house } = trap;
        let count = self.on(day).len() + 1;
        if self.has(trap) {
            self.set_day(day, trapped(self.on(day).filter(|&other| other != house)));
        } else if day.number() > MAX_DAYS {
            return Err(RatError::TooManyDays);
        } else if count > allowed.get() {
            return Err(RatError::TooManyTraps { day, count, allowed });
        } else {
            self.set_day(day, trapped(self.on(day).chain([house])));
        }
        Ok(())
    }

    /// Lifts all of one day's traps.
    pub fn clear_day(&mut self, day: Day) {
        self.set_day(day, TrappedHouses::default());
    }

    /// Makes `day` a day without traps by moving it and the later ones down. Past the end there
    /// is nothing to move.
    pub fn insert_day(&mut self, day: Day) -> Result<(), RatError> {
        if day.index() < self.days() {
            if self.days() >= MAX_DAYS {
                return Err(RatError::TooManyDays);
            }
            self.days.insert(day.index(), TrappedHouses::default());
        }
        Ok(())
    }

    /// Takes `day` out and moves the later ones up.
    pub fn delete_day(&mut self, day: Day) {
        if day.index() < self.days() {
            self.days.remove(day.index());
            self.trim_after_edit(day);
        }
    }

    /// The plan with each house replaced by its entry in `images`.
    pub fn renamed(&self, images: &[House]) -> Self {
        self.days.iter().map(|houses| houses.iter().map(|house| images[house.index()])).collect()
    }

    /// The notation that [`notation::plan`](super::notation::plan) reads: `2,4/5,7/-/2,4`.
    pub fn written(&self, board: &Board) -> String {
        let mut text = String::new();
        for (index, houses) in self.days.iter().enumerate() {
            text += if index == 0 { "" } else { "/" };
            text += if houses.is_empty() { "-" } else { "" };
            for (place, &house) in houses.iter().enumerate() {
                text.extend([if place == 0 { "" } else { "," }, &board.written_name(house)]);
            }
        }
        text
    }

    /// The same days, last to first.
    pub fn reversed(&self) -> Self {
        Self { days: self.days.iter().rev().cloned().collect() }
    }

    /// `None` unless the days are a legal plan for `puzzle`.
    pub(crate) fn from_days(days: Vec<TrappedHouses>, puzzle: &Puzzle) -> Option<Self> {
        let is_legal = |houses: &TrappedHouses| {
            houses.len() <= puzzle.traps().get()
                && houses.last().is_none_or(|house| house.index() < puzzle.board().size())
                && houses.is_sorted_by(|a, b| a < b)
        };
        (days.len() <= MAX_DAYS && days.iter().all(is_legal)).then_some(Self { days })
    }

    pub(crate) fn as_days(&self) -> &[TrappedHouses] {
        &self.days
    }

    /// The day that the next trap may go on: the last, unless that is written as one without any.
    pub(super) fn open_day(&self) -> Day {
        let is_begun = self.days.last().is_some_and(|houses| !houses.is_empty());
        Day::at(self.days() - usize::from(is_begun))
    }

    /// Whether this is `begun` with more traps on its last day, or more days.
    pub(super) fn continues(&self, begun: &Self) -> bool {
        let open = begun.open_day();
        Day::range(0..open.index()).all(|day| self.houses(day) == begun.houses(day))
            && begun.on(open).all(|house| self.has(Spot { day: open, house }))
    }

    /// This plan with `rest` laid over it, the first day of `rest` falling on `from`.
    pub(super) fn overlaid(&self, from: Day, rest: &Self) -> Self {
        let mut days = self.days.clone();
        days.resize(self.days().max(from.index() + rest.days()), TrappedHouses::default());
        for (houses, more) in days[from.index()..].iter_mut().zip(&rest.days) {
            *houses = if houses.is_empty() {
                more.clone()
            } else {
                trapped(houses.iter().chain(more.iter()).copied())
            };
        }
        Self { days }
    }

    fn houses(&self, day: Day) -> &[House] {
        self.days.get(day.index()).map_or(&[], |houses| houses)
    }

    fn set_day(&mut self, day: Day, houses: TrappedHouses) {
        self.days.resize(self.days().max(day.number()), TrappedHouses::default());
        self.days[day.index()] = houses;
        self.trim_after_edit(day);
    }

    /// An edit at the plan's end leaves no blank days there, so that setting a trap and taking
    /// it away again changes nothing.
    fn trim_after_edit(&mut self, day: Day) {
        if day.number() >= self.days() {
            while self.days.pop_if(|houses| houses.is_empty()).is_some() {}
        }
    }
}

fn trapped(houses: impl IntoIterator<Item = House>) -> TrappedHouses {
    let mut houses: Vec<House> = houses.into_iter().collect();
    houses.sort_unstable();
    houses.dedup();
    houses.into()
}

impl<Houses: IntoIterator<Item = House>> FromIterator<Houses> for Plan {
    fn from_iter<Days: IntoIterator<Item = Houses>>(days: Days) -> Self {
        Self { days: days.into_iter().map(trapped).collect() }
    }
}
