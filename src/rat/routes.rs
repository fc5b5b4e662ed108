//! How many routes get through a plan, and one that does.

use std::fmt;

use super::{Board, Day, House, HouseSet, Marks};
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
    pub fn houses(&self) -> &[House] {
        &self.0
    }

    pub fn on(&self, day: Day) -> Option<House> {
        self.0.get(day.index()).copied()
    }
}

/// The routes as long as a plan. An empty plan counts as one day without traps.
#[derive(Clone, Debug)]
pub struct Routes {
    pub total: Count,
    pub escaping: Count,
    /// The escaping route that keeps to the lowest houses.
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
        Self { total, escaping: count(board, open), escape: escape(marks, days) }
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
                spare[house.index()] = sum(&counts, &mut board.entrances(house).iter().copied())?;
            }
            today.iter().for_each(|house| counts[house.index()] = 0);
            (counts, spare, today) = (spare, counts, tomorrow);
        }
        sum(&counts, &mut today.iter())
    };
    exact().map_or(Count::Past128Bits, Count::Exactly)
}

fn escape(marks: &Marks, days: usize) -> Option<Route> {
    let mut houses: Vec<House> = Vec::with_capacity(days);
    for row in marks.rows(0..days) {
        houses.push(match houses.last() {
            Some(&house) => {
                *marks.board().exits(house).iter().find(|&&to| row.safe.contains(to))?
            }
            None => row.safe.iter().next()?,
        });
    }
    Some(Route(houses))
}
