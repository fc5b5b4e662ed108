//! A whole plan in a few thousand patches, however many houses and days it has.

use std::ops::Range;

use super::{DayMarks, House, Marks, Parity};
use crate::task::{Stopped, Task};

/// What a block of houses holds over a run of days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    /// The rat cannot be there.
    Clear,
    /// It may be, whichever class it began in.
    Free,
    /// It may be, but only if it began in this class.
    Only(Parity),
    /// Some trap is set there.
    Trap,
}

/// Rows of patches, the first day at the top.
#[derive(Clone, Debug)]
pub struct Overview {
    columns: usize,
    patches: Vec<Patch>,
}

impl Overview {
    /// The first `days` days, in at most this many columns and rows. A row shows every trap of its
    /// days, and where the rat may be on the first of them.
    pub fn new(
        marks: &Marks,
        days: usize,
        [columns, rows]: [usize; 2],
        task: &Task,
    ) -> Result<Self, Stopped> {
        let houses = marks.board().size();
        let (columns, rows) = (columns.clamp(1, houses), rows.min(days).max(1));
        let mut patches = Vec::with_capacity(columns * rows);
        for today in marks.rows(0..days.max(1)) {
            task.check()?;
            let row = today.day.index() * rows / days.max(1);
            if patches.len() == row * columns {
                patches.extend(
                    (0..columns).map(|column| patch(marks, &today, block(column, columns, houses))),
                );
            }
            for house in marks.plan().on(today.day) {
                patches[row * columns + house.index() * columns / houses] = Patch::Trap;
            }
        }
        Ok(Self { columns, patches })
    }

    /// Its columns and rows.
    pub fn size(&self) -> [usize; 2] {
        [self.columns, self.patches.len() / self.columns]
    }

    /// `None` outside it.
    pub fn patch(&self, column: usize, row: usize) -> Option<Patch> {
        self.patches.get(row * self.columns + column).copied().filter(|_| column < self.columns)
    }

    /// Whether any patch is like this.
    pub fn has(&self, patch: Patch) -> bool {
        self.patches.contains(&patch)
    }
}

/// The indices of the houses in one of `columns`.
fn block(column: usize, columns: usize, houses: usize) -> Range<usize> {
    (column * houses).div_ceil(columns)..((column + 1) * houses).div_ceil(columns)
}

/// Each class is in every other house, so a lone house is seen with a neighbour. Otherwise a
/// region that one class still roams would be a chessboard.
fn patch(marks: &Marks, today: &DayMarks, block: Range<usize>) -> Patch {
    let (board, day) = (marks.board(), today.day);
    let Some(colouring) = board.colouring() else {
        return if block.map(House::at).any(|house| today.possible.contains(house)) {
            Patch::Free
        } else {
            Patch::Clear
        };
    };
    let neighbour = board.moves().exits(House::at(block.start)).last().copied();
    let houses = block.clone().map(House::at).chain(neighbour.filter(|_| block.len() == 1));
    let mut began = houses
        .filter(|&house| today.possible.contains(house))
        .map(|house| colouring.parity(house).after(day.index()));
    match began.next() {
        None => Patch::Clear,
        Some(first) if began.all(|other| other == first) => Patch::Only(first),
        Some(_) => Patch::Free,
    }
}
