//! A winning plan from any position on a line: sweep up one parity group, then the other.
//!
//! With 8 houses and 2 traps, `2,4` and `5,7` catch the rats that began on even houses. The others
//! are back on odd houses on day 3, and `5,7` and `2,4` catch them. From the start of a hunt this
//! is always a shortest plan; from an arbitrary position it may not be.

use std::collections::VecDeque;

use crate::rat::{House, HouseSet, Parity, Plan, Position, Puzzle};

/// Tries each order of the groups and each end to sweep them from. Of equally short plans it
/// takes the easiest to follow: even houses first, left to right, one group at a time.
pub fn shortest(puzzle: &Puzzle, position: &Position) -> Plan {
    let bound = super::counting::days_at_least(puzzle, position);
    let mut best: Option<(LineSweep, usize)> = None;
    for sweep in LineSweep::all() {
        let mut days = 0;
        sweep.run(puzzle, position, |_| days += 1);
        if best.is_none_or(|(_, fewest)| days < fewest) {
            best = Some((sweep, days));
        }
        if days == bound {
            break;
        }
    }
    let mut plan = Plan::default();
    if let Some((sweep, _)) = best {
        sweep.run(puzzle, position, |traps| plan.push_day(traps.iter().copied()));
    }
    plan
}

#[derive(Clone, Copy)]
enum End {
    Left,
    Right,
}

#[derive(Clone, Copy)]
struct LineSweep {
    first: Parity,
    ends: [End; 2],
    /// Whether traps left over on the first group's last day go to the second.
    shares_a_day: bool,
}

impl LineSweep {
    fn all() -> impl Iterator<Item = Self> {
        use End::{Left, Right};
        let ends = [[Left, Left], [Left, Right], [Right, Left], [Right, Right]];
        Parity::BOTH.into_iter().flat_map(move |first| {
            let sweeps = move |shares_a_day| ends.map(|ends| Self { first, ends, shares_a_day });
            [false, true].into_iter().flat_map(sweeps)
        })
    }

    /// Hands each day's traps to `visit`, until the rat is caught.
    fn run(self, puzzle: &Puzzle, position: &Position, mut visit: impl FnMut(&[House])) {
        let order = [self.first, self.first.after(1)];
        let mut groups = order.map(|parity| Group::new(&position.possible.with_parity(parity)));
        let mut allowed = position.traps_today;
        let mut traps = Vec::new();
        while groups.iter().any(|group| !group.0.is_empty()) {
            traps.clear();
            for (group, end) in groups.iter_mut().zip(self.ends) {
                if traps.is_empty() || self.shares_a_day {
                    let room = allowed - traps.len();
                    traps.extend(std::iter::from_fn(|| group.take(end)).take(room));
                }
                group.spread(puzzle.board().size());
            }
            visit(&traps);
            allowed = puzzle.traps().get();
        }
    }
}

/// Houses of one parity, as the first and last index of each unbroken run, so that a day costs
/// the same on any length of street.
struct Group(VecDeque<(usize, usize)>);

impl Group {
    fn new(houses: &HouseSet) -> Self {
        let mut group = Self(houses.iter().map(|house| (house.index(), house.index())).collect());
        group.join_runs();
        group
    }

    /// Removes the house nearest to one end of the street.
    fn take(&mut self, end: End) -> Option<House> {
        let (first, last) = match end {
            End::Left => self.0.pop_front()?,
            End::Right => self.0.pop_back()?,
        };
        match end {
            End::Left if first < last => self.0.push_front((first + 2, last)),
            End::Right if first < last => self.0.push_back((first, last - 2)),
            _ => {}
        }
        Some(House::at(if matches!(end, End::Left) { first } else { last }))
    }

    fn spread(&mut self, houses: usize) {
        if houses == 1 {
            return;
        }
        for (first, last) in &mut self.0 {
            // At an end of the street the only way is back.
            *first = first.abs_diff(1);
            *last = if *last + 1 < houses { *last + 1 } else { *last - 1 };
        }
        self.join_runs();
    }

    fn join_runs(&mut self) {
        if self.0.len() < 2 {
            return;
        }
        let mut runs = Vec::from(std::mem::take(&mut self.0));
        runs.dedup_by(|later, earlier| {
            let touching = later.0 <= earlier.1 + 2;
            if touching {
                earlier.1 = later.1;
            }
            touching
        });
        self.0 = runs.into();
    }
}
