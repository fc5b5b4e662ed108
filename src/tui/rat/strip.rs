//! Where the maps go: one for the day in focus, and as many of the days around it as fit beside it.

use std::ops::Range;

use ratatui::layout::{Constraint, Margin, Position, Rect, Size};

use super::map::Map;
use crate::rat::{Day, MAX_DAYS, Spot};

/// The outline and padding of the card that each map is on.
pub const CARD_MARGIN: Margin = Margin::new(2, 1);
const GAP: u16 = 1;
const MOST_MAPS: u16 = 6;
/// The room for a caption such as `▸ Day 123`.
const LEAST_CARD_WIDTH: u16 = 14;

/// Where the day in focus comes in the strip.
#[derive(Clone, Copy)]
pub enum Anchor {
    First,
    Last,
    /// The strip turns a page at a time, so that no map moves from under the mouse.
    Page,
    /// It is the only one, and its card takes all the room.
    Alone,
}

pub struct Strip<'a> {
    pub map: &'a Map,
    /// The indices of the days in view.
    pub days: Range<usize>,
    area: Rect,
    is_alone: bool,
}

impl<'a> Strip<'a> {
    pub fn new(map: &'a Map, area: Rect, today: Day, anchor: Anchor) -> Self {
        // The cards stand in line with the panel's title.
        let area = Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area };
        let pitch = (map.size.width + 2 * CARD_MARGIN.horizontal).max(LEAST_CARD_WIDTH) + GAP;
        let is_alone = matches!(anchor, Anchor::Alone);
        let most = if is_alone { 1 } else { MOST_MAPS };
        let count = usize::from(((area.width + GAP) / pitch).clamp(1, most));
        let first = match anchor {
            Anchor::First | Anchor::Alone => today.index(),
            Anchor::Last => today.number().saturating_sub(count),
            Anchor::Page => today.index() / count * count,
        };
        Self { map, days: first..MAX_DAYS.min(first + count), area, is_alone }
    }

    /// The card of a day in view. Together the cards fill the width.
    pub fn card(&self, day: Day) -> Rect {
        let count = self.days.len() as u16;
        let (pitch, spare) = ((self.area.width + GAP) / count, (self.area.width + GAP) % count);
        let x = self.area.x + spare / 2 + (day.index() - self.days.start) as u16 * pitch;
        let snug = self.map.size.height + 2 * CARD_MARGIN.vertical;
        let height = if self.is_alone { self.area.height } else { snug };
        Rect::new(x, self.area.y, pitch - GAP, height).intersection(self.area)
    }

    /// The area of the map on that card.
    pub fn frame(&self, day: Day) -> Rect {
        let Size { width, height } = self.map.size;
        self.card(day)
            .inner(CARD_MARGIN)
            .centered(Constraint::Length(width), Constraint::Length(height))
    }

    pub fn spot_at(&self, at: Position) -> Option<Spot> {
        let day = Day::range(self.days.clone()).find(|&day| self.frame(day).contains(at))?;
        let corner = self.frame(day).as_position();
        let house = self.map.house_at(Position::new(at.x - corner.x, at.y - corner.y))?;
        Some(Spot { day, house })
    }
}
