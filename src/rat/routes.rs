//! How many routes get through a plan, and one that does.

use std::fmt;
use std::iter::{once, repeat_n};

use super::{Board, Day, DayMarks, House, HouseSet, Marks, Puzzle};
use crate::task::{Stopped, Task};
use crate::words::{capitalised, grouped};

/// A number of routes. They can double every night, so long plans pass any fixed width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// This many.
    Exactly(u128),
    /// More than a `u128` holds.
    Past128Bits,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Exactly(count) if count < 10u128.pow(15) => f.pad(&grouped(count)),
            Self::Exactly(count) => write!(f, "about {:.2e}", count as f64),
            Self::Past128Bits => f.pad("over 3e38"),
        }
    }
}

/// The rat's house on each day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<House>);

impl From<Vec<House>> for Route {
    fn from(houses: Vec<House>) -> Self {
        Self(houses)
    }
}

impl Route {
    /// The escaping route that keeps to the lowest houses, if the plan lets any through.
    fn escaping(marks: &Marks, task: &Task) -> Result<Option<Self>, Stopped> {
        let mut houses: Vec<House> = Vec::new();
        for DayMarks { possible, safe, .. } in marks.rows(0..marks.plan().days().max(1)) {
            task.check()?;
            let next = match houses.last() {
                Some(&from) => {
                    marks.puzzle().exits(from).iter().copied().find(|&to| safe.contains(to))
                }
                None => possible.iter().find(|&house| safe.contains(house)),
            };
            let Some(next) = next else { return Ok(None) };
            houses.push(next);
        }
        Ok(Some(Self(houses)))
    }

    /// A house for each day.
    pub fn houses(&self) -> &[House] {
        &self.0
    }

    /// `None` past the route's end.
    pub fn on(&self, day: Day) -> Option<House> {
        self.0.get(day.index()).copied()
    }

    /// The houses left and reached on the night after `day`.
    pub fn night_after(&self, day: Day) -> Option<(House, House)> {
        self.on(day).zip(self.on(day.next()))
    }

    /// `1 → 2 → 3`, visibly cut short after `most` houses.
    pub fn arrows(&self, board: &Board, most: usize) -> String {
        if let [only] = self.0[..] {
            return board.called(only);
        }
        let houses = board.names(self.0.iter().copied().take(most));
        let more = (self.0.len() > most).then(|| "...".into());
        houses.chain(more).collect::<Vec<_>>().join(" → ")
    }
}

/// The routes as long as a plan. An empty plan counts as one day without traps.
#[derive(Clone, Debug)]
pub struct Routes {
    /// All that the rat could take if there were no traps.
    pub total: Count,
    /// Those that meet no trap.
    pub escaping: Count,
    /// One of those, if there is any.
    pub escape: Option<Route>,
}

impl Routes {
    /// Counts them, unless `task` stops the work.
    pub fn new(marks: &Marks, task: &Task) -> Result<Self, Stopped> {
        let (puzzle, days) = (marks.puzzle(), marks.plan().days().max(1));
        let later = repeat_n(puzzle.board().everywhere(), days - 1);
        let total = count(puzzle, once(puzzle.start().possible).chain(later), task)?;
        if marks.caught_in().is_some() {
            return Ok(Self { total, escaping: Count::Exactly(0), escape: None });
        }
        let open = marks.rows(0..days).map(|row| row.possible.intersection(&row.safe));
        let escaping = count(puzzle, open, task)?;
        Ok(Self { total, escaping, escape: Route::escaping(marks, task)? })
    }

    /// `7 of 14 routes get through`, and so on.
    pub fn summary(&self) -> String {
        match (self.escaping, self.total) {
            (Count::Exactly(0), Count::Exactly(1)) => "The only route meets a trap".to_owned(),
            (Count::Exactly(1), Count::Exactly(1)) => "The only route gets through".to_owned(),
            (Count::Exactly(1), total) => format!("1 of {total} routes gets through"),
            (Count::Past128Bits, _) => "Over 3e38 routes get through".to_owned(),
            (escaping, total) => capitalised(&format!("{escaping} of {total} routes get through")),
        }
    }
}

/// Counts the routes that keep to each day's `open` houses.
///
/// Every open house must have an exit to one on the next day. Then no part of a route is a dead
/// end, no running count exceeds the final one, and the first overflow settles the answer.
fn count(
    puzzle: &Puzzle,
    mut open: impl Iterator<Item = HouseSet>,
    task: &Task,
) -> Result<Count, Stopped> {
    let (moves, mut throttle) = (puzzle.board().moves(), task.throttle());
    let mut today = open.next().expect("a route has at least one day");
    let (mut counts, mut spare) = (vec![0u128; moves.size()], vec![0; moves.size()]);
    today.iter().for_each(|house| counts[house.index()] = 1);
    let mut yesterday = HouseSet::none(moves.size());
    let mut total = today.len() as u128;
    for tomorrow in open {
        throttle.spend(moves.count())?;
        // The spare counts are yesterday's. Those that are not overwritten must go.
        let closed = yesterday.intersection(&tomorrow.clone().complement());
        closed.iter().for_each(|house| spare[house.index()] = 0);
        total = 0;
        for house in tomorrow.iter() {
            // This is at most today's total, so it cannot overflow.
            let arriving = moves.entrances(house).iter().map(|from| counts[from.index()]).sum();
            let Some(sum) = total.checked_add(arriving) else { return Ok(Count::Past128Bits) };
            spare[house.index()] = arriving;
            total = sum;
        }
        std::mem::swap(&mut counts, &mut spare);
        yesterday = std::mem::replace(&mut today, tomorrow);
    }
    Ok(Count::Exactly(total))
}
