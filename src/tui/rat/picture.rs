//! The whole plan as a picture: where its pixels go, and the job that paints them.

use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use super::messages::RatMessage;
use super::{RatTab, layout};
use crate::rat::{Day, House, Marks, Overview, Spot};
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};
use crate::words::digits;

const PICTURE_JOB: JobId = JobId::new("picture");
/// A short plan is shown with some of the days after it.
const LEAST_DAYS: usize = 8;
/// The most columns or half rows that a house or a day is stretched over.
const MOST_STRETCH: usize = 8;

/// A pixel is a column wide and half a row tall.
pub struct PictureFrame {
    /// The pixels. The houses' numbers go above them, and the days' to their left.
    pub area: Rect,
    pub houses: usize,
    pub days: usize,
    /// In pixels.
    pub width: usize,
    pub height: usize,
}

impl PictureFrame {
    pub fn new(panel: Rect, houses: usize, plan_days: usize) -> Self {
        let (room, days) = (layout::inner(panel), (plan_days + 1).max(LEAST_DAYS));
        let (left, top) = (digits(days) as u16 + 3, 1 + u16::from(room.height >= 16));
        // Whole numbers of pixels keep a sweep's steps even.
        let stretched = |count: usize, most: u16| match usize::from(most) / count {
            0 => usize::from(most),
            times => count * times.min(MOST_STRETCH),
        };
        let width = stretched(houses, room.width.saturating_sub(left + 1));
        let height = stretched(days, 2 * room.height.saturating_sub(top));
        let x = room.x + left + room.width.saturating_sub(left + width as u16) / 2;
        let area = Rect::new(x, room.y + top, width as u16, height.div_ceil(2) as u16);
        Self { area, houses, days, width, height }
    }

    /// The middle pixel of a cell. A day past the picture's end is at its foot.
    pub fn pixel_of(&self, Spot { day, house }: Spot) -> (usize, usize) {
        let middle = |index: usize, count: usize, pixels: usize| {
            (2 * index.min(count - 1) + 1) * pixels / (2 * count)
        };
        (
            middle(house.index(), self.houses, self.width),
            middle(day.index(), self.days, self.height),
        )
    }

    pub fn spot_at(&self, at: Position) -> Option<Spot> {
        self.area.contains(at).then(|| Spot {
            day: Day::at(2 * usize::from(at.y - self.area.y) * self.days / self.height),
            house: House::at(usize::from(at.x - self.area.x) * self.houses / self.width),
        })
    }
}

/// The picture of one plan's marks, for some days and a size in pixels.
#[derive(Default)]
pub struct Picture(Derived<(usize, [usize; 2]), Overview>);

impl Picture {
    /// The plan has changed. The old picture stays until the new one comes.
    pub fn invalidate(&mut self, effects: &mut Effects<RatTab>) {
        self.0.invalidate();
        effects.cancel(PICTURE_JOB);
    }

    pub fn request<Source: AsRef<Marks> + Send + Sync + 'static>(
        &mut self,
        source: &Arc<Source>,
        frame: &PictureFrame,
        effects: &mut Effects<RatTab>,
    ) {
        let (days, size) = (frame.days, [frame.width, frame.height]);
        if self.0.want((days, size)) {
            let source = Arc::clone(source);
            let paint = move |task: &_| Overview::new((*source).as_ref(), days, size, task);
            effects.start(Job::new(PICTURE_JOB, paint).map(RatMessage::Picture));
        }
    }

    pub fn receive(&mut self, overview: Overview) {
        self.0.receive(overview);
    }

    pub fn latest(&self) -> Option<&Overview> {
        self.0.latest()
    }
}
