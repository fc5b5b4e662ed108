//! Draws the Rat tab, a file for each part. Nothing here changes state.

mod chart;
mod edges;
mod graphs;
mod grid;
mod legend;
mod live;
mod maps;
mod narration;
mod sheet;
mod status;
mod street;
mod symbol;
pub mod thumbnail;
mod tile;
mod trends;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::sheet::Sheet;
use super::layout::Grid;
use super::strip::Strip;
use super::{RatMode, RatTab};
use crate::rat::Puzzle;
use crate::tui::tab::RunningJobs;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, beyond_edges, fitting_title, panel};

pub fn draw(tab: &RatTab, jobs: &RunningJobs, buffer: &mut Buffer) {
    let (areas, grid, editor) = (tab.areas, tab.grid(), &tab.editor);
    let strip = tab.strip(&grid);
    let mapped = strip.as_ref().map_or(0..0, |strip| strip.days.clone());
    match &tab.mode {
        RatMode::Edit => {
            let sheet = Sheet::of_editor(editor, &grid, mapped);
            board(editor.puzzle(), &sheet, &grid, strip, areas.main, buffer);
            let odds = editor.analysis.forecast.current().map(|forecast| &forecast.odds);
            live::draw(editor, jobs, trends::draw(&sheet, grid.size, odds, &areas, buffer), buffer);
            status::cursor_cell(editor, &sheet).render(areas.status, buffer);
        }
        RatMode::Replay(replay) => {
            let sheet = Sheet::of_replay(replay, editor.puzzle().board(), &grid, mapped);
            board(editor.puzzle(), &sheet, &grid, strip, areas.main, buffer);
            let side = trends::draw(&sheet, grid.size, None, &areas, buffer);
            narration::draw(replay, editor.puzzle().board(), jobs, side, buffer);
        }
        RatMode::Chart(chart) => chart::draw(chart, &areas, buffer),
        RatMode::Graphs(list) => graphs::draw(list, &areas, buffer),
    }
}

/// The main panel: the street or the maps, the grid and the legend.
fn board(
    puzzle: &Puzzle,
    sheet: &Sheet,
    grid: &Grid,
    strip: Option<Strip>,
    area: Rect,
    buffer: &mut Buffer,
) {
    let hidden = beyond_edges(&[
        ('←', grid.houses.start),
        ('→', grid.size - grid.houses.end),
        ('↑', grid.days.start),
        ('↓', sheet.plan_days.saturating_sub(grid.days.end)),
    ]);
    panel(&fitting_title(puzzle.titles(), area)).title_bottom(hidden).render(area, buffer);
    if let Some(strip) = &strip {
        maps::draw(sheet, strip, grid, buffer);
    }
    let mut canvas = Canvas::new(grid.area, buffer);
    if let Some(scale) = grid.scale {
        street::draw(sheet, grid, scale, &mut canvas);
    } else if strip.is_none() {
        canvas.centred(
            (grid.area.width / 2).into(),
            grid.roof_y / 2,
            "Drawing the map...",
            theme::QUIET,
        );
    }
    grid::draw(sheet, grid, &mut canvas);
    legend::draw(&sheet.legend, grid.legend, buffer);
}
