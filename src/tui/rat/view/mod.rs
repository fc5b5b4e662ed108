//! Draws the Rat tab, a file for each part. Nothing here changes state.

mod chart;
mod edges;
mod grid;
mod legend;
mod live;
mod maps;
mod narration;
mod sheet;
mod status;
mod street;
mod symbol;
mod tile;
mod trends;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::sheet::Sheet;
use super::layout::Grid;
use super::strip::Strip;
use super::{Mode, RatTab};
use crate::rat::Puzzle;
use crate::tui::widgets::{Canvas, Dialog, Transport, beyond_edges, panel};

pub fn draw(tab: &RatTab, frame: &mut Frame) {
    let (areas, grid, editor) = (tab.areas(), tab.grid(), &tab.editor);
    let strip = tab.strip(&grid);
    let mapped = strip.as_ref().map_or(0..0, |strip| strip.days.clone());
    let buffer = frame.buffer_mut();
    match &tab.mode {
        Mode::Edit | Mode::Ask(_) => {
            let sheet = Sheet::of_editor(editor, &grid, mapped);
            board(editor.puzzle(), &sheet, &grid, strip, areas.main, buffer);
            let odds = editor.forecast().result().map(|forecast| &forecast.odds);
            live::draw(editor, trends::draw(&sheet, grid.size, odds, &areas, buffer), buffer);
            tab.notice
                .as_ref()
                .unwrap_or(&status::cursor_cell(editor, &sheet))
                .render(areas.status, buffer);
        }
        Mode::Replay(show) => {
            let sheet = Sheet::of_show(show, &grid, mapped);
            board(editor.puzzle(), &sheet, &grid, strip, areas.main, buffer);
            narration::draw(show, trends::draw(&sheet, grid.size, None, &areas, buffer), buffer);
            Transport::steps(&show.player).render(areas.status, buffer);
        }
        Mode::Chart(chart) => chart::draw(chart, &areas, buffer),
    }
    if let Mode::Ask(question) = &tab.mode {
        Dialog(&question.inquiry.form).draw(tab.area, frame);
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
    panel(&abridged(puzzle.to_string(), area)).title_bottom(hidden).render(area, buffer);
    strip.inspect(|strip| maps::draw(sheet, strip, grid, buffer));
    let mut canvas = Canvas::new(grid.area, buffer);
    grid.scale.inspect(|&scale| street::draw(sheet, grid, scale, &mut canvas));
    grid::draw(sheet, grid, &mut canvas);
    legend::draw(&sheet.legend, grid.legend, buffer);
}

/// A puzzle's title, with as many words left out as it takes to fit its panel.
fn abridged(mut title: String, panel: Rect) -> String {
    for (long, short) in
        [(" in a line", ""), (" a day", ""), ("rat may stay", "stay"), (" houses", "")]
    {
        if title.chars().count() + 4 > panel.width.into() {
            title = title.replace(long, short);
        }
    }
    title
}
