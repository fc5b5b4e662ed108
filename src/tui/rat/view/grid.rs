//! The day-by-house grid, with its fixed headers.

use ratatui::style::Style;

use super::sheet::{Sheet, SheetRow, Tally};
use super::symbol::Symbol;
use super::tile;
use crate::rat::Mark;
use crate::tui::rat::layout::Grid;
use crate::tui::theme;
use crate::tui::widgets::Canvas;
use crate::words::shortened;

const MOST_HOUSES_IN_FIGURES: usize = 40;

pub fn draw(sheet: &Sheet, grid: &Grid, canvas: &mut Canvas) {
    for house in grid.visible_houses() {
        let style =
            if sheet.cursor.is_some_and(|(at, _)| at == house) { theme::KEY } else { theme::TEXT };
        canvas.centred(
            grid.x(house),
            grid.numbers_y(),
            &shortened(&sheet.board.name(house), grid.pitch - 1),
            style,
        );
    }
    if let Some((end, tally)) = grid.tally_end.zip(sheet.tally) {
        let heading = if tally == Tally::Safe { "safe" } else { "left" };
        canvas.right_aligned(end, grid.numbers_y(), heading, theme::QUIET);
    }
    for row in &sheet.rows {
        margins(sheet, row, grid, canvas);
        for (house, &symbol) in grid.visible_houses().zip(&row.cells) {
            cell(symbol, false, (grid.x(house), grid.y(row.day)), grid, canvas);
        }
        night(row, grid, canvas);
    }
    // Last, because its brackets may overlap the next cell.
    if let Some((house, symbol)) = sheet.cursor {
        cell(symbol, true, (grid.x(house), grid.y(sheet.today)), grid, canvas);
    }
}

/// The day's label and its count. Days past the plan's end are quieter.
fn margins(sheet: &Sheet, row: &SheetRow, grid: &Grid, canvas: &mut Canvas) {
    let y = grid.y(row.day);
    let is_written = row.day.index() < sheet.plan_days && !row.cells.is_empty();
    let (pointer, style) = match (row.day == sheet.today, is_written) {
        (true, _) => ('▸', theme::KEY),
        (false, true) => (' ', theme::TEXT),
        (false, false) => (' ', theme::QUIET),
    };
    canvas.text(grid.labels.start, y, &format!("{pointer} Day {}", row.day), style);
    if let (Some(end), Some(tally)) = (grid.tally_end, row.tally) {
        let style = if tally == 0 && is_written { theme::GOOD } else { style };
        canvas.right_aligned(end, y, &tally.to_string(), style);
    }
}

/// An arrow from the escaping rat's cell towards its next.
fn night(row: &SheetRow, grid: &Grid, canvas: &mut Canvas) {
    let Some((from, to)) = row.night.filter(|(from, to)| {
        from != to && grid.scale.is_some() && grid.houses.contains(&from.index())
    }) else {
        return;
    };
    let (x, y) = (grid.x(from), grid.y(row.day) + grid.row_height / 2);
    let (x, arrow) =
        if to > from { (x + grid.pitch / 2, '↘') } else { (x - grid.pitch / 2, '↙') };
    canvas.put(x, y, arrow, Symbol::Route.style());
}

fn cell(symbol: Symbol, has_cursor: bool, at: (usize, usize), grid: &Grid, canvas: &mut Canvas) {
    if grid.row_height > 1 && (has_cursor || symbol != Symbol::EMPTY) {
        tile::draw(symbol, has_cursor, at, (grid.pitch - 2) / 2, canvas);
    }
    let (x, y) = at;
    let (text, style) = match symbol {
        Symbol::Heat { chance, .. } => heat(symbol, chance, grid),
        // The user's own marks should be the first thing the eye finds.
        Symbol::Mark(Mark::Trap) | Symbol::Hint if !has_cursor => {
            (format!(" {} ", symbol.glyph()), symbol.style().reversed())
        }
        Symbol::Mark(Mark::Trap) | Symbol::Hint => {
            (symbol.glyph().into(), symbol.style().reversed())
        }
        _ => (symbol.glyph().into(), symbol.style()),
    };
    let width = text.chars().count();
    let left = x - width / 2;
    canvas.text(left, y, &text, style);
    if has_cursor {
        canvas.put(left - 1, y, '[', theme::STRONG);
        canvas.put(left + width, y, ']', theme::STRONG);
    }
}

/// The chance in figures, the likelier ones on a block of colour. On a long street, where every
/// figure would round to nothing, a shade.
fn heat(symbol: Symbol, chance: f64, grid: &Grid) -> (String, Style) {
    let width = if grid.row_height > 1 { grid.pitch - 3 } else { grid.pitch - 1 };
    let percent = 100.0 * chance;
    let figure = match width {
        _ if grid.size > MOST_HOUSES_IN_FIGURES => {
            return (symbol.glyph().to_string().repeat((width - 1) | 1), symbol.style());
        }
        ..5 if percent < 0.5 => "<1".to_owned(),
        2 => format!("{:>2}", percent.round()),
        ..5 => format!("{:>2}%", percent.round()),
        _ => format!("{percent:.1}%"),
    };
    let style = if symbol.is_hot() { symbol.style().reversed() } else { symbol.style() };
    (format!("{figure:^width$}"), style)
}
