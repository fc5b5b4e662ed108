//! The bonus puzzle's state: a place in the table of fewest days against size.

use std::collections::BTreeMap;
use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Position, Rect};

use super::RatTab;
use super::messages::RatMessage;
use super::survey::{Days, Survey};
use crate::rat::{Family, Member, Plan, Puzzle, Traps, TrapsWanted, line};
use crate::store::RatWork;
use crate::tui::areas::Areas;
use crate::tui::effects::{Effects, Help};
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::list::ListCursor;
use crate::tui::scroll::Shift;
use crate::tui::widgets::panel;
use crate::tui::{Direction, scroll};
use crate::words::digits;

const BOARD_JOB: JobId = JobId::new("board");
const WIDEST_BAR: usize = 9;

pub struct Chart {
    survey: Survey,
    /// Row `i` of the table is member `i + 1`.
    pub rows: ListCursor,
    /// The bars in view, likewise.
    bars: Range<usize>,
    /// `None` once every value is shown. Until then, the user's answer for each member tried.
    answers: Option<BTreeMap<Member, Answer>>,
    /// The puzzles that have been worked out, and whose values have yet to be given away.
    secrets: BTreeMap<Member, Puzzle>,
}

/// What the user thinks a puzzle takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Days(usize),
    NoPlan,
}

/// How an answer compares with what is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    TooFew,
    TooMany,
    /// A plan wins, and the answer was that none does.
    CanBeWon,
    Undecided,
}

impl Answer {
    fn against(self, days: Days) -> Verdict {
        match (self, days) {
            (Self::NoPlan, Days::Impossible) => Verdict::Right,
            (Self::NoPlan, days) if days.found().is_some() => Verdict::CanBeWon,
            (Self::Days(answer), Days::Exactly(days)) if answer == days => Verdict::Right,
            (Self::Days(answer), days) if days.found().is_some_and(|it| it < answer) => {
                Verdict::TooMany
            }
            (Self::Days(answer), Days::Between(least, _)) if answer >= least => Verdict::Undecided,
            (Self::Days(_), _) => Verdict::TooFew,
            (Self::NoPlan, _) => Verdict::Undecided,
        }
    }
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
        let mut chart = Self {
            survey: Survey::new(family),
            rows: ListCursor::default(),
            bars: 0..0,
            answers: Some(BTreeMap::new()),
            secrets: BTreeMap::new(),
        };
        chart.choose(chosen);
        chart
    }

    pub fn family(&self) -> &Family {
        self.survey.family()
    }

    pub fn chosen(&self) -> Member {
        self.rows.chosen() + 1
    }

    /// `None` until it has been worked out, and while it is hidden.
    pub fn days(&self, member: Member) -> Option<Days> {
        self.survey.days(member).filter(|_| !self.is_hidden(member))
    }

    pub fn is_revealed(&self) -> bool {
        self.answers.is_none()
    }

    /// A value stays hidden until the user has it right, or asks for them all.
    pub fn is_hidden(&self, member: Member) -> bool {
        !self.is_revealed()
            && self.survey.days(member) != Some(Days::NoPuzzle)
            && self.verdict(member).is_none_or(|(_, it)| it != Verdict::Right)
    }

    /// The user's answer for a member, once there is something to compare it with.
    pub fn verdict(&self, member: Member) -> Option<(Answer, Verdict)> {
        let answer = *self.answers.as_ref()?.get(&member)?;
        Some((answer, answer.against(self.survey.days(member)?)))
    }

    pub fn answer(&mut self, answer: Answer) {
        let member = self.chosen();
        if let Some(answers) = &mut self.answers {
            answers.insert(member, answer);
        }
    }

    pub fn reveal(&mut self) {
        self.answers = None;
    }

    pub fn receive(&mut self, days: Days, puzzle: Option<Puzzle>) {
        self.secrets.extend(self.survey.receive(days).zip(puzzle));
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
        self.answers = self.answers.take().map(|_| BTreeMap::new());
        self.secrets.clear();
    }

    /// The job that makes the chosen puzzle, to be opened.
    pub fn build_chosen(&self) -> Job<RatMessage> {
        let (family, member) = (self.family().clone(), self.chosen());
        let job = Job::new(BOARD_JOB, move |_| {
            Ok(match family.puzzle(member) {
                Some(it) => RatMessage::NewPuzzle(
                    it.board().clone(),
                    it.known_start().clone(),
                    TrapsWanted::Exactly(it.traps()),
                ),
                None => {
                    RatMessage::Refused("There is no such puzzle within the limits.".to_owned())
                }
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
        let is_told =
            |member: &Member| self.answers.as_ref().is_none_or(|it| it.contains_key(member));
        let told: Vec<Member> = self.secrets.keys().copied().filter(is_told).collect();
        for puzzle in told.iter().filter_map(|member| self.secrets.remove(member)) {
            effects.helped_with(&RatWork { puzzle, plan: Plan::default() }, Help::Par);
        }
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
