//! What the street, the maps and the grid show on one frame. The editor and the replays each fill one in,
//! and the drawing code need not know which.

use std::ops::Range;

use super::symbol::Symbol;
use crate::rat::replay::{ReplayKind, Story};
use crate::rat::{Board, Day, DayMarks, House, Mark, Marks, Plan, Route, Spot};
use crate::tui::rat::best_plans::PlanBrowser;
use crate::tui::rat::editor::Editor;
use crate::tui::rat::layout::Grid;
use crate::tui::rat::replay::{Playback, RatReplay};

/// How many days are shown after the plan and the cursor, while the rat is still free.
const SPARE_DAYS: usize = 7;

pub struct Sheet {
    pub board: Board,
    /// One for each day in view.
    pub rows: Vec<SheetRow>,
    /// One for each map in view, with every house.
    pub maps: Vec<SheetRow>,
    /// The day that the street shows.
    pub today: Day,
    /// The house under the cursor today, and what it shows.
    pub cursor: Option<(House, Symbol)>,
    pub runners: Vec<Runner>,
    pub lighting: Lighting,
    /// What a map's card says in place of its day.
    pub caption: Option<String>,
    pub plan_days: usize,
    /// What the count at the end of each row is of.
    pub tally: Option<Tally>,
    /// How far last night's moves have got, from 0 to 1.
    pub night_progress: f64,
    /// For a best plan, how far its celebration has got, from 0 to 1.
    pub cheer: Option<f64>,
}

pub struct SheetRow {
    pub day: Day,
    /// One for each house in view, or none if a replay has not reached this day.
    pub cells: Vec<Symbol>,
    pub tally: Option<usize>,
    /// The moves that rats are seen to make on the night after this day, in order.
    pub night: Vec<(House, House)>,
}

/// Which moves are drawn as ones that a rat makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lighting {
    /// Every exit of a house where the rat may be.
    Exits,
    /// Only those that lead to another such house, or to a trap.
    Within,
    /// Only each row's own.
    Routes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tally {
    /// Houses where the rat may be.
    Left,
    /// Houses from which it could get away.
    Safe,
    /// Moves out of the houses where it may be.
    Moves,
}

/// A rat on its way from yesterday's house to today's.
pub struct Runner {
    pub symbol: Symbol,
    pub from: House,
    pub to: House,
}

impl Sheet {
    /// `mapped` are the indices of the days that have a map in view.
    pub fn of_editor(editor: &Editor, grid: &Grid, mapped: Range<usize>) -> Self {
        let (Spot { day: today, house: cursor }, analysis) = (editor.cursor(), &editor.analysis);
        let route = (analysis.forecast.current())
            .and_then(|forecast| forecast.routes.escape.as_ref())
            .filter(|_| !editor.heat && editor.plan().days() > 1);
        let row = |day: Day, houses: Range<usize>| SheetRow {
            day,
            cells: houses
                .map(|at| editor_symbol(editor, route, Spot { day, house: House::at(at) }))
                .collect(),
            tally: analysis.rows.valid().and_then(|rows| rows.on(day)).map(|row| row.left().len()),
            night: Vec::from_iter(route.and_then(|route| route.night_after(day))),
        };
        // Once the rat is caught, later days would all be alike.
        let is_caught = editor.marks().and_then(Marks::caught_in).is_some();
        let last =
            editor.plan().days().max(today.number()) + if is_caught { 0 } else { SPARE_DAYS };
        Self {
            board: editor.puzzle().board().clone(),
            rows: Day::range(grid.days.start..grid.days.end.min(last))
                .map(|day| row(day, grid.houses.clone()))
                .collect(),
            maps: Day::range(mapped).map(|day| row(day, 0..grid.size)).collect(),
            today,
            cursor: Some((cursor, editor_symbol(editor, route, editor.cursor()))),
            runners: Runner::escaping(route, today),
            lighting: Lighting::Exits,
            caption: None,
            plan_days: editor.plan().days(),
            tally: (!editor.plan().is_empty()).then_some(Tally::Left),
            night_progress: 1.0,
            cheer: editor.cheer(),
        }
    }

    /// While a step is being worked out, the last one stays.
    pub fn of_replay(state: &RatReplay, board: &Board, grid: &Grid, mapped: Range<usize>) -> Self {
        let days = state.plan().map_or(0, Plan::days);
        let blank = Self::blank(board, state.focus().day, days, grid, mapped);
        let Some(Playback { replay, player, step }) = &state.playing else { return blank };
        let Some(step) = step.latest() else { return blank };
        let (now, kind) = (step.moment, replay.kind());
        let (route, tally) = match kind {
            ReplayKind::Forwards(_) | ReplayKind::Untold { .. } => (None, Some(Tally::Left)),
            ReplayKind::Backwards => (None, Some(Tally::Safe)),
            ReplayKind::Escape(route) => (Some(route), None),
        };
        let row = |day: Day, houses: Range<usize>| match step.on(day) {
            Some(row) => SheetRow {
                day,
                cells: houses
                    .map(|index| replay_symbol(kind, board, row, House::at(index)))
                    .collect(),
                tally: tally
                    .map(|it| if it == Tally::Safe { row.safe.len() } else { row.left().len() }),
                night: Vec::from_iter(
                    route.filter(|_| day < now.day).and_then(|route| route.night_after(day)),
                ),
            },
            None => SheetRow::unreached(day),
        };
        let is_night = !now.traps_set && tally != Some(Tally::Safe) && state.is_current();
        Self {
            today: now.day,
            runners: Runner::escaping(route, now.day),
            tally,
            night_progress: if is_night { player.glide() } else { 1.0 },
            ..blank
        }
        .filled(grid, row)
    }

    /// With no day reached yet.
    pub fn blank(
        board: &Board,
        today: Day,
        days: usize,
        grid: &Grid,
        mapped: Range<usize>,
    ) -> Self {
        Self {
            board: board.clone(),
            rows: Day::range(grid.days.clone()).map(SheetRow::unreached).collect(),
            maps: Day::range(mapped).map(SheetRow::unreached).collect(),
            today,
            cursor: None,
            runners: Vec::new(),
            lighting: Lighting::Exits,
            caption: None,
            plan_days: days,
            tally: None,
            night_progress: 1.0,
            cheer: None,
        }
    }

    /// The same sheet with a row for each of its days in view. `row` is given the indices of the
    /// houses that are wanted.
    pub fn filled(self, grid: &Grid, row: impl Fn(Day, Range<usize>) -> SheetRow) -> Self {
        let days = |rows: &[SheetRow]| {
            Vec::from_iter(
                rows.iter().map(|row| row.day).filter(|day| day.index() < self.plan_days.max(1)),
            )
        };
        Self {
            rows: days(&self.rows).into_iter().map(|day| row(day, grid.houses.clone())).collect(),
            maps: days(&self.maps).into_iter().map(|day| row(day, 0..grid.size)).collect(),
            ..self
        }
    }

    /// One of every best plan, whole.
    pub fn of_best_plan(
        browser: &PlanBrowser,
        board: &Board,
        grid: &Grid,
        mapped: Range<usize>,
    ) -> Self {
        let days = browser.plan().map_or(0, Plan::days);
        let blank = Self::blank(board, browser.focus().day, days, grid, mapped);
        let Some(marked) = browser.marked.latest() else { return blank };
        let kind = ReplayKind::Forwards(Story::Best);
        Self { tally: Some(Tally::Left), ..blank }.filled(grid, |day, houses| {
            let Some(row) = marked.rows.iter().find(|row| row.day == day) else {
                return SheetRow::unreached(day);
            };
            let cells = houses.map(|index| replay_symbol(&kind, board, row, House::at(index)));
            SheetRow {
                day,
                cells: cells.collect(),
                tally: Some(row.left().len()),
                night: Vec::new(),
            }
        })
    }

    /// The symbols of the day that the street shows.
    pub fn todays_cells(&self) -> &[Symbol] {
        self.rows.iter().find(|row| row.day == self.today).map_or(&[], |row| &row.cells)
    }
}

fn editor_symbol(editor: &Editor, route: Option<&Route>, spot: Spot) -> Symbol {
    let (Spot { day, house }, rows) = (spot, &editor.analysis.rows);
    let mark = rows.valid().and_then(|rows| rows.on(day)).map(|row| row.mark(house));
    let chances = rows.valid().filter(|_| editor.heat).and_then(|rows| rows.chances_on(day));
    match (mark, chances) {
        _ if editor.hinted_spot() == Some(spot) => Symbol::Hint,
        _ if route.and_then(|route| route.on(day)) == Some(house) => Symbol::Route,
        (Some(Mark::Free | Mark::Doomed), Some(chances)) => {
            let chance = chances[house.index()];
            Symbol::Heat { chance, relative: chance * chances.len() as f64 }
        }
        (Some(mark), _) => Symbol::Mark(mark),
        // The user's own traps show at once.
        (None, _) if editor.plan().has(spot) => Symbol::Mark(Mark::Trap),
        (None, _) => {
            let last = rows.latest().and_then(|rows| rows.on(day));
            Symbol::Pending(
                last.filter(|row| !row.traps.contains(house)).map(|row| row.mark(house)),
            )
        }
    }
}

fn replay_symbol(kind: &ReplayKind, board: &Board, row: &DayMarks, house: House) -> Symbol {
    match kind {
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
    }
}

impl SheetRow {
    pub fn unreached(day: Day) -> Self {
        Self { day, cells: Vec::new(), tally: None, night: Vec::new() }
    }
}

impl Runner {
    /// The rat on its way to its house for `day`.
    pub fn arriving(route: &Route, day: Day, symbol: Symbol) -> Option<Self> {
        let to = route.on(day)?;
        let from = route.on(Day::at(day.index().saturating_sub(1)))?;
        Some(Self { symbol, from, to })
    }

    fn escaping(route: Option<&Route>, day: Day) -> Vec<Self> {
        Vec::from_iter(route.and_then(|route| Self::arriving(route, day, Symbol::Route)))
    }
}
