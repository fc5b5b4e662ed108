//! Draws the Rat tab, a file for each part. Nothing here changes state.

mod chart;
mod commentary;
mod edges;
mod figure;
mod graphs;
mod grid;
mod legend;
mod live;
mod maps;
mod narration;
mod nights;
mod picture;
mod sheet;
mod staircase;
mod status;
mod street;
mod streets;
mod symbol;
pub mod thumbnail;
mod trends;

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use self::legend::LegendItem;
use self::picture::PictureFocus;
use self::sheet::Sheet;
use self::staircase::StaircaseView;
use super::RatTab;
use super::layout::{self, Grid, Zoom};
use super::mode::RatMode;
use super::proof::ProofReplay;
use super::replay::RatReplay;
use super::strip::Strip;
use crate::rat::Spot;
use crate::rat::explain::Figure;
use crate::tui::player::Player;
use crate::tui::tab::Scene;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, ReplayMenu, beyond_edges, fitting_title, panel};

pub fn draw(tab: &RatTab, scene: &Scene, buffer: &mut Buffer) {
    let (areas, grid, editor) = (tab.areas, tab.grid(), &tab.editor);
    let strip = tab.strip(&grid);
    let mapped = strip.as_ref().map_or(0..0, |strip| strip.days.clone());
    let board = tab.stage().board();
    let blank = || Sheet::blank(board, tab.focus().day, tab.shown_days(), &grid, mapped.clone());
    match &tab.mode {
        RatMode::Edit => {
            let sheet = Sheet::of_editor(editor, &grid, mapped);
            main_panel(tab, &sheet, &grid, strip, buffer);
            let odds = editor
                .analysis
                .forecast
                .current()
                .filter(|_| editor.heat)
                .map(|forecast| &forecast.odds);
            live::draw(editor, scene, trends::draw(&sheet, &grid, odds, &areas, buffer), buffer);
            // Otherwise the side panel says as much.
            if editor.heat || (editor.plan().is_empty() && editor.cursor() != Spot::default()) {
                status::cursor_cell(editor, &sheet).render(areas.status, buffer);
            }
        }
        RatMode::Replay(replay) => {
            let sheet = Sheet::of_replay(replay, editor.puzzle().board(), &grid, mapped);
            main_panel(tab, &sheet, &grid, strip, buffer);
            let side = trends::draw(&sheet, &grid, None, &areas, buffer);
            narration::draw(replay, &menu(tab), scene.jobs, side, buffer);
        }
        RatMode::Proof(proof) => {
            proof_panel(tab, proof, blank(), &grid, strip, buffer);
            commentary::proof(proof, &menu(tab), scene, areas.side, buffer);
        }
        RatMode::Trial(state) => {
            main_panel(tab, &blank().with_trial(state, &grid), &grid, strip, buffer);
            commentary::trial(state, areas.side, buffer);
        }
        RatMode::BestPlans(browser) => {
            main_panel(
                tab,
                &Sheet::of_best_plan(browser, board, &grid, mapped),
                &grid,
                strip,
                buffer,
            );
            commentary::best_plan(browser, editor, &menu(tab), scene, areas.side, buffer);
        }
        RatMode::Start(draft) => {
            main_panel(tab, &blank().with_start(draft, &grid), &grid, strip, buffer);
            commentary::start(draft, board, scene.keys, areas.side, buffer);
        }
        RatMode::Chart(chart) => chart::draw(chart, scene.keys, &areas, buffer),
        RatMode::Graphs(list) => graphs::draw(list, scene.keys, &areas, buffer),
    }
}

/// An escape is not among the replays, and has a menu of its own.
fn menu(tab: &RatTab) -> ReplayMenu {
    match tab.replay_choices().zip(tab.mode.choice()) {
        Some((choices, shown)) => choices.menu(shown),
        None => ReplayMenu { titles: vec!["One that gets away".to_owned()], shown: 0 },
    }
}

fn proof_panel(
    tab: &RatTab,
    proof: &ProofReplay,
    blank: Sheet,
    grid: &Grid,
    strip: Option<Strip>,
    buffer: &mut Buffer,
) {
    let (area, inner) = (tab.areas.main, layout::inner(tab.areas.main));
    match tab.mode.figure() {
        None => frame(tab, &[], Line::default()).render(area, buffer),
        Some(&Figure::Stairs { ref stairs, today, unit, names }) => {
            let view = StaircaseView { stairs, today, unit, names };
            frame(tab, &view.legend(), Line::default()).render(area, buffer);
            view.draw(inner, buffer);
        }
        Some(&Figure::Streets { marks_savings }) => {
            frame(tab, &streets::legend(marks_savings), Line::default()).render(area, buffer);
            streets::draw(tab.stage(), marks_savings, inner, buffer);
        }
        Some(figure) => {
            let night_progress =
                proof.player().filter(|_| proof.is_new_day()).map_or(1.0, Player::glide);
            let sheet = Sheet { night_progress, ..blank }.with_figure(
                figure,
                tab.map.height().is_some(),
                grid,
            );
            main_panel(tab, &sheet, grid, strip, buffer);
        }
    }
}

/// The main panel's title, and on its last row the legend and what is `hidden` beyond its edges.
fn frame(tab: &RatTab, items: &[LegendItem], hidden: Line<'static>) -> Block<'static> {
    let area = tab.areas.main;
    let room = usize::from(area.width).saturating_sub(hidden.width() + 3);
    let title = fitting_title(tab.editor.puzzle().titles(), area);
    panel(&title).title_bottom(legend::line(items, room)).title_bottom(hidden)
}

/// The title, the plan at its zoom, and the legend.
fn main_panel(tab: &RatTab, sheet: &Sheet, grid: &Grid, strip: Option<Strip>, buffer: &mut Buffer) {
    let (area, board) = (tab.areas.main, tab.editor.puzzle().board());
    if grid.zoom == Zoom::Whole {
        let overview = tab.picture.latest();
        let items = overview.map(|overview| picture::legend(overview, board)).unwrap_or_default();
        frame(tab, &items, Line::default()).render(area, buffer);
        let focus =
            PictureFocus { spot: tab.focus(), reached: tab.replay().map(RatReplay::reached) };
        return picture::draw(overview, board, &focus, &tab.picture_frame(), buffer);
    }
    if tab.mode.has_one_map() && tab.map.height().is_some() {
        frame(tab, &legend::of(sheet), Line::default()).render(area, buffer);
        if let Some(strip) = &strip {
            maps::draw(sheet, strip, buffer);
        }
        return;
    }
    let hidden = beyond_edges(&[
        ('←', grid.houses.start),
        ('→', grid.size - grid.houses.end),
        ('↑', grid.days.start),
        ('↓', sheet.plan_days.saturating_sub(grid.days.end)),
    ]);
    frame(tab, &legend::of(sheet), hidden).render(area, buffer);
    part_of_plan(sheet, grid, strip, buffer);
}

fn part_of_plan(sheet: &Sheet, grid: &Grid, strip: Option<Strip>, buffer: &mut Buffer) {
    if let Some(strip) = &strip {
        maps::draw(sheet, strip, buffer);
    }
    let (mut canvas, above) = (Canvas::new(grid.area, buffer), grid.heading_rows.start);
    if strip.is_none() && above > 1 {
        canvas.centred((grid.area.width / 2).into(), above / 2, "Drawing the map...", theme::MUTED);
    }
    street::draw(sheet, grid, &mut canvas);
    grid::draw(sheet, grid, &mut canvas);
}
