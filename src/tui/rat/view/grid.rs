//! The day-by-house grid, with its labels and counts.

use super::nights;
use super::sheet::{Sheet, SheetRow, Tally};
use super::symbol::Symbol;
use crate::rat::Mark;
use crate::tui::rat::layout::{Grid, Zoom};
use crate::tui::theme;
use crate::tui::widgets::Canvas;

pub fn draw(sheet: &Sheet, grid: &Grid, canvas: &mut Canvas) {
    if let Some(tally) = sheet.tally.filter(|_| grid.has_tally_heading) {
        let heading = match tally {
            Tally::Left => "left",
            Tally::Safe => "safe",
            Tally::Moves => "moves",
        };
        canvas.right_aligned(grid.tally_end, grid.tally_y, heading, theme::MUTED);
    }
    if grid.zoom == Zoom::Moves {
        nights::draw(sheet, grid, canvas);
    }
    for row in &sheet.rows {
        margins(sheet, row, grid, canvas);
        for (house, &symbol) in grid.visible_houses().zip(&row.cells) {
            cell(symbol, (grid.x(house), grid.y(row.day)), grid, canvas);
        }
    }
    if grid.zoom == Zoom::Moves {
        nights::draw_runners(sheet, grid, canvas);
    }
    // Last, because its brackets may overlap the next cell.
    if let Some((house, _)) = sheet.cursor {
        let (x, y, reach) = (grid.x(house), grid.y(sheet.today), grid.reach().0 + 1);
        let reach = if grid.zoom == Zoom::Cells && grid.pitch < 5 { 1 } else { reach };
        canvas.put(x - reach, y, '[', theme::STRONG);
        canvas.put(x + reach, y, ']', theme::STRONG);
    }
}

/// The day's label and its count.
fn margins(sheet: &Sheet, row: &SheetRow, grid: &Grid, canvas: &mut Canvas) {
    let (y, is_today) = (grid.y(row.day), row.day == sheet.today);
    let style = if is_today { theme::STRONG } else { theme::MUTED };
    let word = if grid.has_long_labels { "Day " } else { "" };
    canvas.put(grid.labels.start, y, if is_today { '▸' } else { ' ' }, theme::KEY);
    canvas.text(grid.labels.start + 2, y, &format!("{word}{}", row.day), style);
    if let Some(tally) = row.tally.filter(|_| sheet.tally.is_some()) {
        let style = if tally == 0 { theme::GOOD } else { style };
        canvas.right_aligned(grid.tally_end, y, &tally.to_string(), style);
    }
}

fn cell(symbol: Symbol, (x, y): (usize, usize), grid: &Grid, canvas: &mut Canvas) {
    let (across, down) = grid.reach();
    let (columns, style) = match (grid.zoom, symbol) {
        // Neighbours touch, so that the chances run together as a gradient.
        (Zoom::Cells, Symbol::Heat { .. }) => {
            (x - grid.pitch / 2..=x + (grid.pitch - 1) / 2, symbol.style())
        }
        (Zoom::Moves, _) | (_, Symbol::Mark(Mark::Trap) | Symbol::Hint) => {
            (x - across..=x + across, symbol.tile_style())
        }
        _ => (x..=x, symbol.style()),
    };
    canvas.fill(columns, y - down..=y + down, symbol.filler(), style);
    canvas.put(x, y, symbol.glyph(), style);
}
