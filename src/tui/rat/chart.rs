//! The bonus puzzle's state: a place in the table of fewest days against size.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Position, Rect};

use super::RatTab;
use super::messages::RatMessage;
use super::survey::{Days, Survey};
use crate::rat::{Family, Member, Puzzle, Traps, TrapsWanted, line};
use crate::tui::areas::Areas;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::list::ListCursor;
use crate::tui::scroll::Shift;
use crate::tui::widgets::panel;
use crate::tui::{Direction, scroll};
use crate::words::digits;

const BOARD_JOB: JobId = JobId::new("board");
const WIDEST_BAR: usize = 9;

pub struct Chart {
    pub survey: Survey,
    /// Row `i` of the table is member `i + 1`.
    pub rows: ListCursor,
    /// The bars in view, likewise.
    bars: Range<usize>,
}

/// Where things go. The view draws by it and the mouse aims by it.
pub struct ChartParts {
    pub bars: Rect,
    pub note: Rect,
    pub heading: Rect,
    pub rows: Rect,
    /// The columns from one bar to the next.
    pub pitch: usize,
}

impl Chart {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (family, chosen) = Family::of(puzzle);
        let mut chart =
            Self { survey: Survey::new(family), rows: ListCursor::default(), bars: 0..0 };
        chart.choose(chosen);
        chart
    }

    pub fn family(&self) -> &Family {
        self.survey.family()
    }

    pub fn chosen(&self) -> Member {
        self.rows.chosen() + 1
    }

    /// `None` until it has been worked out.
    pub fn days(&self, member: Member) -> Option<Days> {
        self.survey.days(member)
    }

    pub fn in_table(&self) -> Range<Member> {
        self.rows.in_view().start + 1..self.rows.in_view().end + 1
    }

    pub fn in_bars(&self) -> Range<Member> {
        self.bars.start + 1..self.bars.end + 1
    }

    pub fn choose(&mut self, member: Member) {
        self.rows.choose(member - 1);
    }

    /// Right is more traps, and left is fewer.
    pub fn step_sideways(&mut self, direction: Direction) {
        let by = if direction == Direction::Right { 1 } else { -1 };
        let Some(traps) = self.family().traps() else { return self.rows.shift(Shift::By(by)) };
        let mut family = self.family().clone();
        family.set_traps(Traps::clamped(traps.get().saturating_add_signed(by)));
        self.survey = Survey::new(family);
    }

    /// The job that makes the chosen puzzle, to be opened.
    pub fn build_chosen(&self) -> Job<RatMessage> {
        let (family, member) = (self.family().clone(), self.chosen());
        let job = Job::new(BOARD_JOB, move |_| {
            Ok(match family.puzzle(member) {
                Some(it) => {
                    RatMessage::NewPuzzle(it.board().clone(), TrapsWanted::Exactly(it.traps()))
                }
                None => RatMessage::Refused("That board would have too many moves."),
            })
        });
        job.with_urgency(Urgency::Blocking)
    }

    /// Scrolls the table and the bars to the chosen puzzle, and sets the survey to what they show.
    pub fn arrange(&mut self, areas: &Areas, effects: &mut Effects<RatTab>) {
        let (ChartParts { bars, rows, pitch, .. }, total) =
            (self.parts(areas), self.family().largest());
        self.rows.fit(total, rows);
        self.bars = scroll::follow(
            self.bars.start,
            usize::from(bars.width) / pitch,
            total,
            self.rows.chosen(),
        );
        let (table, bars) = (self.in_table(), self.in_bars());
        self.survey.request(table.start.min(bars.start)..table.end.max(bars.end), effects);
    }

    /// The member whose bar is at a point on the screen.
    pub fn bar_at(&self, areas: &Areas, at: Position) -> Option<Member> {
        let ChartParts { bars, pitch, .. } = self.parts(areas);
        bars.contains(at).then(|| self.in_bars().nth(usize::from(at.x - bars.x) / pitch))?
    }

    pub fn parts(&self, areas: &Areas) -> ChartParts {
        let (main, side) = (panel("").inner(areas.main), panel("").inner(areas.side));
        let note_height = Constraint::Length(if main.height >= 16 { 4 } else { 3 });
        let [bars, note] =
            main.layout(&Layout::vertical([Constraint::Fill(1), note_height]).spacing(1));
        let [heading, rows] =
            side.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        // Wide enough for the largest number that can be in view.
        let (family, width) = (self.family(), usize::from(bars.width));
        let last = self.chosen() + width / 3;
        let largest = match family.traps().filter(|_| family.is_of_lines()) {
            Some(traps) => last.max(line::fewest_days(last, traps)),
            None => last.max(999),
        };
        let roomy = (width / family.largest().min(30)).min(WIDEST_BAR);
        ChartParts { bars, note, heading, rows, pitch: (digits(largest) + 1).max(roomy).max(3) }
    }
}
