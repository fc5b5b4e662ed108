//! What the street and the grid show on one frame. The editor and the replays each fill one in,
//! and the drawing code need not know which.

use super::legend::{self, Legend};
use super::symbol::Symbol;
use crate::rat::replay::Thread;
use crate::rat::{Day, DayMarks, House, Mark, Route, Spot};
use crate::tui::rat::editor::Editor;
use crate::tui::rat::layout::Grid;
use crate::tui::rat::show::Show;

pub struct Sheet {
    /// One for each day in view.
    pub rows: Vec<Row>,
    /// The day that the street shows.
    pub today: Day,
    /// The house under the cursor today, and what it shows.
    pub cursor: Option<(House, Symbol)>,
    pub runner: Option<Runner>,
    pub plan_days: usize,
    /// What the count at the end of each row is of.
    pub tally: Option<Tally>,
    pub celebrating: bool,
    pub legend: Legend,
}

pub struct Row {
    pub day: Day,
    /// One for each house in view, or none if a replay has not reached this day.
    pub cells: Vec<Symbol>,
    pub tally: Option<usize>,
    /// The escaping rat's move on the night after this day.
    pub night: Option<(House, House)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tally {
    /// Houses where the rat may be.
    Left,
    /// Houses from which it could get away.
    Safe,
}

/// The escaping rat on the street, some of the way from one house to the next.
pub struct Runner {
    pub from: House,
    pub to: House,
    pub progress: f64,
    pub faces_right: bool,
}

impl Sheet {
    pub fn of_editor(editor: &Editor, grid: &Grid) -> Self {
        let Spot { day: today, house: cursor } = editor.cursor();
        let forecast = editor.forecast().result();
        let chances =
            forecast.filter(|_| editor.heat).map(|forecast| forecast.odds.rows(grid.days.clone()));
        let route = forecast
            .and_then(|forecast| forecast.routes.escape.as_ref())
            .filter(|_| !editor.heat && !editor.plan().is_empty());

        let symbol = |row: &DayMarks, house: House| match (row.mark(house), &chances) {
            _ if editor.hinted_spot() == Some(Spot { day: row.day, house }) => Symbol::Hint,
            _ if route.and_then(|route| route.on(row.day)) == Some(house) => Symbol::Route,
            (Mark::Free | Mark::Doomed, Some(chances)) => {
                let chance = chances[row.day.index() - grid.days.start][house.index()];
                Symbol::Heat { chance, relative: chance * editor.puzzle().board().size() as f64 }
            }
            (mark, _) => Symbol::Mark(mark),
        };
        let row = |row: DayMarks| Row {
            day: row.day,
            cells: grid.visible_houses().map(|house| symbol(&row, house)).collect(),
            tally: Some(row.left().len()),
            night: route.and_then(|route| route.night_after(row.day)),
        };
        Self {
            rows: editor.marks().rows(grid.days.clone()).map(row).collect(),
            today,
            cursor: Some((cursor, symbol(&editor.marks().on(today), cursor))),
            runner: route.and_then(|route| Runner::arriving(route, today, 1.0)),

            plan_days: editor.plan().days(),
            tally: Some(Tally::Left),
            celebrating: editor.is_optimal(),
            legend: if editor.heat { legend::heat() } else { legend::marks() },
        }
    }

    pub fn of_show(show: &Show, grid: &Grid) -> Self {
        let (replay, now) = (&show.replay, show.moment());
        let (thread, board) = (replay.thread(), replay.marks().board());
        let symbol = |row: &DayMarks, house: House| match thread {
            Thread::Backwards if row.traps.contains(house) => Symbol::Mark(Mark::Trap),
            Thread::Backwards if row.safe.contains(house) => Symbol::Mark(Mark::Free),
            Thread::Backwards => Symbol::Mark(Mark::Doomed),
            _ if row.traps.contains(house) => Symbol::Mark(row.mark(house)),
            Thread::Escape(route) if route.on(row.day) == Some(house) => Symbol::Route,
            Thread::Escape(_) => Symbol::Blank,
            _ if !row.possible.contains(house) => Symbol::EMPTY,
            _ => board.colouring().map_or(Symbol::Mark(Mark::Free), |colouring| {
                Symbol::Group(colouring.parity(house).after(row.day.index()))
            }),
        };
        let (route, tally, legend) = match thread {
            Thread::Forwards(_) | Thread::Untold { .. } => {
                (None, Some(Tally::Left), legend::groups(board))
            }
            Thread::Backwards => (None, Some(Tally::Safe), legend::doom()),
            Thread::Escape(route) => (Some(route), None, legend::escape()),
        };
        let row = |row: DayMarks| match (row.day, replay.revealed(show.player.step(), row)) {
            (day, Some(row)) => Row {
                day,
                cells: grid.visible_houses().map(|house| symbol(&row, house)).collect(),
                tally: tally.map(|tally| {
                    if tally == Tally::Safe { row.safe.len() } else { row.left().len() }
                }),
                night: route.filter(|_| day < now.day).and_then(|route| route.night_after(day)),
            },
            (day, None) => Row { day, cells: Vec::new(), tally: None, night: None },
        };
        let progress = if now.traps_set { 1.0 } else { show.player.glide() };
        Self {
            rows: replay.marks().rows(grid.days.clone()).map(row).collect(),
            today: now.day,
            cursor: None,
            runner: route.and_then(|route| Runner::arriving(route, now.day, progress)),

            plan_days: replay.marks().plan().days(),
            tally,
            celebrating: false,
            legend,
        }
    }

    /// The symbols of the day that the street shows.
    pub fn todays_cells(&self) -> &[Symbol] {
        self.rows.iter().find(|row| row.day == self.today).map_or(&[], |row| &row.cells)
    }
}

impl Runner {
    /// The rat on its way to its house for `day`.
    fn arriving(route: &Route, day: Day, progress: f64) -> Option<Self> {
        let to = route.on(day)?;
        let from = route.on(Day::at(day.index().saturating_sub(1)))?;
        Some(Self { from, to, progress, faces_right: to >= from })
    }
}
