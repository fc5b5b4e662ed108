//! How many routes get through a plan, and one that does.

use std::fmt;

use super::{Board, Day, DayMarks, House, HouseSet, Marks};
use crate::words::{capitalised, grouped};

/// A number of routes. They can double every night, so long plans pass any fixed width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Exactly(u128),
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

impl Route {
    /// The escaping route that keeps to the lowest houses, if the plan lets any through.
    pub fn escaping(marks: &Marks) -> Option<Self> {
        let mut houses: Vec<House> = Vec::new();
        for DayMarks { safe, .. } in marks.rows(0..marks.plan().days().max(1)) {
            houses.push(match houses.last() {
                Some(&from) => {
                    *marks.board().moves().exits(from).iter().find(|&&to| safe.contains(to))?
                }
                None => safe.iter().next()?,
            });
        }
        Some(Self(houses))
    }

    pub fn houses(&self) -> &[House] {
        &self.0
    }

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
    pub total: Count,
    pub escaping: Count,
    pub escape: Option<Route>,
}

impl Routes {
    pub fn new(marks: &Marks) -> Self {
        let board = marks.board();
        let days = marks.plan().days().max(1);
        let total = count(board, (0..days).map(|_| board.everywhere()));
        if marks.caught_in().is_some() {
            return Self { total, escaping: Count::Exactly(0), escape: None };
        }
        let open = marks.rows(0..days).map(|row| row.possible.intersection(&row.safe));
        Self { total, escaping: count(board, open), escape: Route::escaping(marks) }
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
fn count(board: &Board, mut open: impl Iterator<Item = HouseSet>) -> Count {
    let sum = |counts: &[u128], houses: &mut dyn Iterator<Item = House>| {
        houses.map(|house| counts[house.index()]).try_fold(0, u128::checked_add)
    };
    let mut exact = || {
        let mut today = open.next()?;
        let (mut counts, mut spare) = (vec![0; board.size()], vec![0; board.size()]);
        today.iter().for_each(|house| counts[house.index()] = 1);
        for tomorrow in &mut open {
            for house in tomorrow.iter() {
                spare[house.index()] =
                    sum(&counts, &mut board.moves().entrances(house).iter().copied())?;
            }
            today.iter().for_each(|house| counts[house.index()] = 0);
            (counts, spare, today) = (spare, counts, tomorrow);
        }
        sum(&counts, &mut today.iter())
    };
    exact().map_or(Count::Past128Bits, Count::Exactly)
}
