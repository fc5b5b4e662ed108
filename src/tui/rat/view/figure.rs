//! The sheets of a proof's figures, of the user's try against one, and of a start being chosen.

use std::ops::Range;

use super::sheet::{Lighting, Runner, Sheet, SheetRow, Tally};
use super::symbol::Symbol;
use crate::rat::explain::{Figure, FigureDay, Unit};
use crate::rat::{Board, Day, House, HouseSet, Mark, Plan, Route, Spot};
use crate::tui::rat::layout::Grid;
use crate::tui::rat::start::StartDraft;
use crate::tui::rat::trial::TrialState;
use crate::words::counted;

/// Rats that can be seen, and the traps that they meet.
struct Runs<'a> {
    routes: &'a [Route],
    traps: &'a Plan,
    /// Whether the rat at an index is still free on the morning of a day.
    is_free: &'a dyn Fn(usize, Day) -> bool,
    /// The last day that is shown.
    until: Day,
}

/// Each of these fills in a blank sheet.
impl Sheet {
    pub fn with_figure(self, figure: &Figure, has_map: bool, grid: &Grid) -> Self {
        match figure {
            Figure::Runs { routes, today } => {
                let runs =
                    Runs { routes, traps: &Plan::default(), is_free: &|_, _| true, until: *today };
                self.with_runs(&runs, grid)
            }
            Figure::Days { days, today, unit, is_one_hunt } => {
                let tally = Some(if *unit == Unit::Moves { Tally::Moves } else { Tally::Left });
                let houses = counted(days[today.index()].count, "house");
                let caption = (!is_one_hunt).then(|| format!("Day {today}, at best: {houses}"));
                Self { tally, caption, ..self }.with_days(
                    &days[..=today.index()],
                    *is_one_hunt,
                    grid,
                )
            }
            Figure::Houses { lit, rat, traps } => self.with_houses(lit, *rat, traps, has_map, grid),
            Figure::Stairs { .. } | Figure::Streets { .. } => self,
        }
    }

    pub fn with_trial(self, state: &TrialState, grid: &Grid) -> Self {
        let (trial, cursor) = (&state.trial, state.cursor());
        let is_free = |rat, day| trial.caught_on(rat).is_none_or(|caught| day <= caught);
        // A lone rat is shown no further ahead than the user has looked.
        let seen = trial.traps().days().max(cursor.day.index());
        let until = Day::at(if trial.is_chase() { seen } else { trial.days() });
        let runs = Runs { routes: trial.routes(), traps: trial.traps(), is_free: &is_free, until };
        let symbol = runs.row(cursor.day, cursor.house.index()..cursor.house.number()).cells[0];
        Self { cursor: Some((cursor.house, symbol)), night_progress: state.glide(), ..self }
            .with_runs(&runs, grid)
    }

    pub fn with_start(self, draft: &StartDraft, grid: &Grid) -> Self {
        let caption = Some(format!("Day 1: {}", counted(draft.houses().len(), "house")));
        Self {
            cursor: Some((draft.cursor, Symbol::Blank)),
            tally: Some(Tally::Left),
            caption,
            ..self
        }
        .with_days(&draft.days, true, grid)
    }

    fn with_runs(self, runs: &Runs, grid: &Grid) -> Self {
        let running = runs
            .rats(self.today)
            .filter_map(|(route, symbol)| Runner::arriving(route, self.today, symbol));
        Self { runners: running.collect(), lighting: Lighting::Routes, ..self }
            .filled(grid, |day, houses| runs.row(day, houses))
    }

    /// The groups are told apart only if the days are of one hunt.
    fn with_days(self, days: &[FigureDay], is_one_hunt: bool, grid: &Grid) -> Self {
        let board = self.board.clone();
        self.filled(grid, |day, houses| {
            let Some(FigureDay { possible, traps, count }) = days.get(day.index()) else {
                return SheetRow::unreached(day);
            };
            let symbol = |house: House| match board.colouring().filter(|_| is_one_hunt) {
                _ if traps.binary_search(&house).is_ok() => Symbol::Mark(Mark::Trap),
                _ if !possible.contains(house) => Symbol::EMPTY,
                Some(colouring) => Symbol::Group(colouring.parity(house).after(day.index())),
                None => Symbol::Mark(Mark::Free),
            };
            let cells = houses.map(House::at).map(symbol).collect();
            SheetRow { day, cells, tally: Some(*count), night: Vec::new() }
        })
    }

    /// A map has it all on one card. A street has the rat on one day, and the traps on the next.
    fn with_houses(
        self,
        lit: &HouseSet,
        rat: Option<House>,
        traps: &[House],
        has_map: bool,
        grid: &Grid,
    ) -> Self {
        let caption = Some(caption(lit, &self.board));
        let trap_day = Day::at(usize::from(!has_map));
        Self { lighting: Lighting::Within, caption, ..self }.filled(grid, |day, houses| {
            let symbol = |house: House| match lit.contains(house) {
                _ if day == Day::FIRST && rat == Some(house) => Symbol::Route,
                _ if day == trap_day && traps.binary_search(&house).is_ok() => {
                    Symbol::Mark(Mark::Trap)
                }
                true => Symbol::Mark(Mark::Free),
                false => Symbol::Blank,
            };
            SheetRow {
                cells: houses.map(House::at).map(symbol).collect(),
                ..SheetRow::unreached(day)
            }
        })
    }
}

fn caption(lit: &HouseSet, board: &Board) -> String {
    match lit.len() {
        all if all == board.size() => counted(all, "house"),
        some => format!("{some} of {}", counted(board.size(), "house")),
    }
}

impl Runs<'_> {
    /// Those that are free on the morning of `day`.
    fn rats(&self, day: Day) -> impl Iterator<Item = (&Route, Symbol)> {
        let free = self.routes.iter().enumerate().filter(move |&(rat, _)| (self.is_free)(rat, day));
        free.map(|(rat, route)| match self.routes.len() {
            1 => (route, Symbol::Route),
            _ => (route, Symbol::Rat(House::at(rat).parity())),
        })
    }

    fn row(&self, day: Day, houses: Range<usize>) -> SheetRow {
        let is_trapped = |house| self.traps.has(Spot { day, house });
        let vacant =
            |house| if is_trapped(house) { Symbol::Mark(Mark::Wasted) } else { Symbol::Blank };
        let mut row = SheetRow {
            cells: houses.clone().map(House::at).map(vacant).collect(),
            ..SheetRow::unreached(day)
        };
        for (route, symbol) in self.rats(day).filter(|_| day <= self.until) {
            let Some(house) = route.on(day) else { continue };
            if houses.contains(&house.index()) {
                row.cells[house.index() - houses.start] =
                    if is_trapped(house) { Symbol::Mark(Mark::Trap) } else { symbol };
            }
            row.night
                .extend(route.night_after(day).filter(|_| day < self.until && !is_trapped(house)));
        }
        row.night.sort_unstable();
        row
    }
}
