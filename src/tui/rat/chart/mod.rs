//! The bonus puzzle's state: a place in the table of fewest days against size.

mod layout;
mod survey;

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Position;

use self::layout::ChartParts;
pub use self::survey::Days;
use self::survey::Survey;
use super::actions::Reach;
use crate::rat::{Family, Member, Puzzle, Traps};
use crate::tui::areas::Areas;
use crate::tui::{Direction, scroll};

pub struct Chart {
    survey: Survey,
    chosen: Member,
    /// The table's rows in view. Row `i` is member `i + 1`.
    rows: Range<usize>,
    /// The bars in view, likewise.
    bars: Range<usize>,
}

impl Chart {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (family, chosen) = Family::of(puzzle);
        Self { survey: Survey::new(family), chosen, rows: 0..0, bars: 0..0 }
    }

    pub fn family(&self) -> &Family {
        self.survey.family()
    }

    pub fn chosen(&self) -> Member {
        self.chosen
    }

    /// `None` until it has been worked out.
    pub fn days(&self, member: Member) -> Option<Days> {
        self.survey.days(member)
    }

    pub fn in_table(&self) -> Range<Member> {
        self.rows.start + 1..self.rows.end + 1
    }

    pub fn in_bars(&self) -> Range<Member> {
        self.bars.start + 1..self.bars.end + 1
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.family().puzzle(self.chosen)
    }

    pub fn choose(&mut self, member: Member) {
        self.chosen = member.clamp(1, self.family().largest());
    }

    pub fn step(&mut self, direction: Direction, reach: Reach) {
        let distance = match reach {
            Reach::Step | Reach::Notch => 1,
            Reach::Page => self.rows.len(),
            Reach::Edge => self.family().largest(),
        };
        match (direction, self.family().traps()) {
            (Direction::Left, Some(traps)) => self.set_traps(traps.get() - 1),
            (Direction::Right, Some(traps)) => self.set_traps(traps.get() + 1),
            (Direction::Up | Direction::Left, _) => {
                self.choose(self.chosen.saturating_sub(distance))
            }
            (Direction::Down | Direction::Right, _) => self.choose(self.chosen + distance),
        }
    }

    /// Scrolls the table and the bars to the chosen puzzle, and sets the survey to what they show.
    pub fn follow(&mut self, areas: &Areas) {
        let ChartParts { bars, rows, pitch, .. } = self.parts(areas);
        let (rooms, total) =
            ([rows.height.into(), usize::from(bars.width) / pitch], self.family().largest());
        for (window, room) in [&mut self.rows, &mut self.bars].into_iter().zip(rooms) {
            *window = scroll::follow(window.start, room, total, self.chosen - 1);
        }
        let (first, end) = (self.rows.start.min(self.bars.start), self.rows.end.max(self.bars.end));
        self.survey.cover(Vec::from_iter(first + 1..=end));
    }

    pub fn collect_results(&mut self) {
        self.survey.collect_results();
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.survey.next_tick()
    }

    pub fn parts(&self, areas: &Areas) -> ChartParts {
        ChartParts::new(areas, self.family(), self.chosen)
    }

    /// The member whose bar or row is at a point on the screen.
    pub fn member_at(&self, areas: &Areas, at: Position) -> Option<Member> {
        let ChartParts { bars, rows, pitch, .. } = self.parts(areas);
        if bars.contains(at) {
            return self.in_bars().nth(usize::from(at.x - bars.x) / pitch);
        }
        rows.contains(at).then(|| self.in_table().nth((at.y - rows.y).into()))?
    }

    fn set_traps(&mut self, count: usize) {
        let mut family = self.family().clone();
        family.set_traps(Traps::clamped(count));
        self.survey = Survey::new(family);
    }
}
