//! What the street, the maps and the grid show on one frame. The editor and the replays each fill one in,
//! and the drawing code need not know which.

use std::ops::Range;

use super::legend::{self, Legend};
use super::symbol::Symbol;
use crate::rat::replay::ReplayKind;
use crate::rat::{Board, Day, DayMarks, House, Mark, Parity, Route, Spot};
use crate::tui::rat::editor::Editor;
use crate::tui::rat::layout::Grid;
use crate::tui::rat::show::Show;

pub struct Sheet {
    pub board: Board,
    /// One for each day in view.
    pub rows: Vec<Row>,
    /// One for each map in view, with every house.
    pub maps: Vec<Row>,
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
    /// `mapped` are the indices of the days that have a map in view.
    pub fn of_editor(editor: &Editor, grid: &Grid, mapped: Range<usize>) -> Self {
        let Spot { day: today, house: cursor } = editor.cursor();
        let forecast = editor.forecast().result();
        let days = grid.days.clone();
        let days = if mapped.is_empty() {
            days
        } else {
            days.start.min(mapped.start)..days.end.max(mapped.end)
        };
        let chances =
            forecast.filter(|_| editor.heat).map(|forecast| forecast.odds.rows(days.clone()));
        let route = forecast
            .and_then(|forecast| forecast.routes.escape.as_ref())
            .filter(|_| !editor.heat && !editor.plan().is_empty());

        let symbol = |row: &DayMarks, house: House| match (row.mark(house), &chances) {
            _ if editor.hinted_spot() == Some(Spot { day: row.day, house }) => Symbol::Hint,
            _ if route.and_then(|route| route.on(row.day)) == Some(house) => Symbol::Route,
            (Mark::Free | Mark::Doomed, Some(chances)) => {
                let chance = chances[row.day.index() - days.start][house.index()];
                Symbol::Heat { chance, relative: chance * editor.puzzle().board().size() as f64 }
            }
            (mark, _) => Symbol::Mark(mark),
        };
        let row = |row: DayMarks, houses: Range<usize>| Row {
            day: row.day,
            cells: houses.map(|index| symbol(&row, House::at(index))).collect(),
            tally: Some(row.left().len()),
            night: route.and_then(|route| route.night_after(row.day)),
        };
        Self {
            board: editor.puzzle().board().clone(),
            rows: editor
                .marks()
                .rows(grid.days.clone())
                .map(|it| row(it, grid.houses.clone()))
                .collect(),
            maps: editor.marks().rows(mapped).map(|it| row(it, 0..grid.size)).collect(),
            today,
            cursor: Some((cursor, symbol(&editor.marks().on(today), cursor))),
            runner: route.and_then(|route| Runner::arriving(route, today, 1.0)),
            plan_days: editor.plan().days(),
            tally: Some(Tally::Left),
            celebrating: editor.is_optimal(),
            legend: if editor.heat { legend::heat() } else { legend::marks() },
        }
    }

    pub fn of_show(show: &Show, grid: &Grid, mapped: Range<usize>) -> Self {
        let (replay, now) = (&show.replay, show.moment());
        let (kind, board) = (replay.kind(), replay.marks().board());
        let symbol = |row: &DayMarks, house: House| match kind {
            ReplayKind::Backwards if row.traps.contains(house) => Symbol::Mark(Mark::Trap),
            ReplayKind::Backwards if row.safe.contains(house) => Symbol::Mark(Mark::Free),
            ReplayKind::Backwards => Symbol::Mark(Mark::Doomed),
            _ if row.traps.contains(house) => Symbol::Mark(row.mark(house)),
            ReplayKind::Escape(route) if route.on(row.day) == Some(house) => Symbol::Route,
            ReplayKind::Escape(_) => Symbol::Blank,
            _ if !row.possible.contains(house) => Symbol::EMPTY,
            _ => board.colouring().map_or(Symbol::Mark(Mark::Free), |colouring| {
                Symbol::Group(colouring.parity(house).after(row.day.index()))
            }),
        };
        let (route, tally, legend) = match kind {
            ReplayKind::Forwards(_) | ReplayKind::Untold { .. } => {
                (None, Some(Tally::Left), legend::groups(board))
            }
            ReplayKind::Backwards => (None, Some(Tally::Safe), legend::doom()),
            ReplayKind::Escape(route) => (Some(route), None, legend::escape()),
        };
        let row = |row: DayMarks, houses: Range<usize>| match (
            row.day,
            replay.revealed(show.player.step(), row),
        ) {
            (day, Some(row)) => Row {
                day,
                cells: houses.map(|index| symbol(&row, House::at(index))).collect(),
                tally: tally.map(|tally| {
                    if tally == Tally::Safe { row.safe.len() } else { row.left().len() }
                }),
                night: route.filter(|_| day < now.day).and_then(|route| route.night_after(day)),
            },
            (day, None) => Row { day, cells: Vec::new(), tally: None, night: None },
        };
        let map = |marks: DayMarks| {
            let unhunted = unhunted(board, &marks);
            let mut map = row(marks, 0..grid.size);
            if let Some(began) = unhunted {
                let group = map.cells.iter_mut().filter(|cell| **cell == Symbol::Group(began));
                group.for_each(|cell| *cell = Symbol::Unhunted(began));
            }
            map
        };
        let progress = if now.traps_set { 1.0 } else { show.player.glide() };
        Self {
            board: board.clone(),
            rows: replay
                .marks()
                .rows(grid.days.clone())
                .map(|it| row(it, grid.houses.clone()))
                .collect(),
            maps: replay.marks().rows(mapped).map(map).collect(),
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

/// The group that gets none of a day's traps, by the class that it began in.
fn unhunted(board: &Board, row: &DayMarks) -> Option<Parity> {
    Some(board.colouring()?.shared(&row.traps)?.after(row.day.number()))
}

impl Runner {
    /// The rat on its way to its house for `day`.
    fn arriving(route: &Route, day: Day, progress: f64) -> Option<Self> {
        let to = route.on(day)?;
        let from = route.on(Day::at(day.index().saturating_sub(1)))?;
        Some(Self { from, to, progress, faces_right: to >= from })
    }
}
