//! Where the maps go: one for the day in focus, and as many of the days around it as fit beside it.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::map::Map;
use crate::rat::{Day, MAX_DAYS, Spot};

const GAP: u16 = 5;
const MOST_MAPS: u16 = 8;
/// The room for a caption such as `▸ Day 123`.
const LEAST_WIDTH: u16 = 9;

/// Where the day in focus comes in the strip.
#[derive(Clone, Copy)]
pub enum Anchor {
    First,
    Last,
    /// The strip turns a page at a time, so that no map moves from under the mouse.
    Page,
}

pub struct Strip<'a> {
    pub map: &'a Map,
    /// The indices of the days in view.
    pub days: Range<usize>,
    area: Rect,
}

impl<'a> Strip<'a> {
    pub fn new(map: &'a Map, area: Rect, today: Day, anchor: Anchor) -> Self {
        let pitch = map.size.width.max(LEAST_WIDTH) + GAP;
        let count = usize::from(((area.width + GAP) / pitch).clamp(1, MOST_MAPS));
        let first = match anchor {
            Anchor::First => today.index(),
            Anchor::Last => today.number().saturating_sub(count),
            Anchor::Page => today.index() / count * count,
        };
        Self { map, days: first..MAX_DAYS.min(first + count), area }
    }

    /// The area of the map of a day in view.
    pub fn frame(&self, day: Day) -> Rect {
        let (size, count) = (self.map.size, self.days.len() as u16);
        let pitch = self.area.width / count;
        let left = self.area.width % count / 2 + pitch.saturating_sub(size.width) / 2;
        let x = self.area.x + left + (day.index() - self.days.start) as u16 * pitch;
        Rect::new(x, self.area.y, size.width, size.height).intersection(self.area)
    }

    pub fn spot_at(&self, at: Position) -> Option<Spot> {
        let day = Day::range(self.days.clone()).find(|&day| self.frame(day).contains(at))?;
        let corner = self.frame(day).as_position();
        let house = self.map.house_at(Position::new(at.x - corner.x, at.y - corner.y))?;
        Some(Spot { day, house })
    }
}
