//! The bonus puzzle's state: a place in the table of fewest days against houses.

use std::ops::Range;

use ratatui::layout::Position;

use super::actions::Reach;
use super::layout::ChartParts;
use crate::rat::{Board, Error, MAX_HOUSES, Puzzle, Traps};
use crate::tui::areas::Areas;
use crate::tui::{Direction, scroll};

pub struct Chart {
    houses: usize,
    traps: Traps,
    /// The table's rows in view. Row `i` is the street of `i + 1` houses.
    rows: Range<usize>,
    /// The bars in view, likewise.
    bars: Range<usize>,
}

impl Chart {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { houses: puzzle.board().size(), traps: puzzle.traps(), rows: 0..0, bars: 0..0 }
    }

    pub fn houses(&self) -> usize {
        self.houses
    }

    pub fn traps(&self) -> Traps {
        self.traps
    }

    /// The lengths of the streets that the table shows.
    pub fn in_table(&self) -> Range<usize> {
        self.rows.start + 1..self.rows.end + 1
    }

    /// The lengths of the streets that have a bar.
    pub fn in_bars(&self) -> Range<usize> {
        self.bars.start + 1..self.bars.end + 1
    }

    pub fn street(&self) -> Result<Puzzle, Error> {
        Ok(Puzzle::new(Board::line(self.houses)?, self.traps))
    }

    pub fn choose(&mut self, houses: usize) {
        self.houses = houses.clamp(1, MAX_HOUSES);
    }

    pub fn step(&mut self, direction: Direction, reach: Reach) {
        let distance = match reach {
            Reach::Step | Reach::Notch => 1,
            Reach::Page => self.rows.len(),
            Reach::Edge => MAX_HOUSES,
        };
        match direction {
            Direction::Up => self.choose(self.houses.saturating_sub(distance)),
            Direction::Down => self.choose(self.houses + distance),
            Direction::Left => self.traps = Traps::new(self.traps.get() - 1).unwrap_or(self.traps),
            Direction::Right => self.traps = Traps::new(self.traps.get() + 1).unwrap_or(self.traps),
        }
    }

    /// Scrolls the table and the bars to the chosen street.
    pub fn follow(&mut self, areas: &Areas) {
        let ChartParts { bars, rows, pitch, .. } = self.parts(areas);
        let rooms = [rows.height.into(), usize::from(bars.width) / pitch];
        for (window, room) in [&mut self.rows, &mut self.bars].into_iter().zip(rooms) {
            *window = scroll::follow(window.start, room, MAX_HOUSES, self.houses - 1);
        }
    }

    pub fn parts(&self, areas: &Areas) -> ChartParts {
        ChartParts::new(areas, self.houses, self.traps)
    }

    /// The length of the street whose bar or row is at a point on the screen.
    pub fn street_at(&self, areas: &Areas, at: Position) -> Option<usize> {
        let ChartParts { bars, rows, pitch, .. } = self.parts(areas);
        if bars.contains(at) {
            return self.in_bars().nth(usize::from(at.x - bars.x) / pitch);
        }
        rows.contains(at).then(|| self.in_table().nth((at.y - rows.y).into()))?
    }
}
