//! Draws the Rat tab, a file for each part. Nothing here changes state.

mod chart;
mod edges;
mod graphs;
mod grid;
mod legend;
mod live;
mod maps;
mod narration;
mod nights;
mod picture;
mod sheet;
mod status;
mod street;
mod symbol;
pub mod thumbnail;
mod trends;

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use self::legend::LegendItem;
use self::picture::PictureFocus;
use self::sheet::Sheet;
use super::layout::{Grid, Zoom};
use super::replay::RatReplay;
use super::strip::Strip;
use super::{RatMode, RatTab};
use crate::rat::Spot;
use crate::tui::tab::Scene;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, beyond_edges, fitting_title, panel};

pub fn draw(tab: &RatTab, scene: &Scene, buffer: &mut Buffer) {
    let (areas, grid, editor) = (tab.areas, tab.grid(), &tab.editor);
    let strip = tab.strip(&grid);
    let mapped = strip.as_ref().map_or(0..0, |strip| strip.days.clone());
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
            narration::draw(replay, editor.puzzle().board(), scene.jobs, side, buffer);
        }
        RatMode::Chart(chart) => chart::draw(chart, &areas, buffer),
        RatMode::Graphs(list) => graphs::draw(list, scene.keys, &areas, buffer),
    }
}

/// The title, the plan at its zoom, and the legend.
fn main_panel(tab: &RatTab, sheet: &Sheet, grid: &Grid, strip: Option<Strip>, buffer: &mut Buffer) {
    let (area, board) = (tab.areas.main, tab.editor.puzzle().board());
    let title = fitting_title(tab.editor.puzzle().titles(), area);
    let frame = |items: &[LegendItem], hidden: Line<'static>| {
        let room = usize::from(area.width).saturating_sub(hidden.width() + 3);
        panel(&title).title_bottom(legend::line(items, room)).title_bottom(hidden)
    };
    if grid.zoom == Zoom::Whole {
        let overview = tab.picture.latest();
        let items = overview.map(|overview| picture::legend(overview, board)).unwrap_or_default();
        frame(&items, Line::default()).render(area, buffer);
        let focus =
            PictureFocus { spot: tab.focus(), reached: tab.replay().map(RatReplay::reached) };
        return picture::draw(overview, board, &focus, &tab.picture_frame(), buffer);
    }
    let hidden = beyond_edges(&[
        ('←', grid.houses.start),
        ('→', grid.size - grid.houses.end),
        ('↑', grid.days.start),
        ('↓', sheet.plan_days.saturating_sub(grid.days.end)),
    ]);
    frame(&legend::of(sheet), hidden).render(area, buffer);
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
