//! The board in its own shape, once for each day of the strip.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::sheet::{Runner, Sheet, SheetRow};
use super::symbol::Symbol;
use super::{edges, tile};
use crate::rat::{Board, House, Mark, Shape};
use crate::tui::rat::layout::Grid;
use crate::tui::rat::map::{Detail, Map};
use crate::tui::rat::strip::Strip;
use crate::tui::theme;
use crate::tui::widgets::Canvas;
use crate::words::shortened;

pub fn draw(sheet: &Sheet, strip: &Strip, grid: &Grid, buffer: &mut Buffer) {
    let (board, map) = (&sheet.board, strip.map);
    for row in &sheet.maps {
        let (area, is_today) = (strip.frame(row.day), row.day == sheet.today);
        let cursor = sheet.cursor.filter(|_| is_today);
        if sheet.cursor.is_none() {
            tide(board, row, map, &mut Canvas::new(area, buffer));
        }
        edges::draw(board, &row.cells, cursor.map(|(at, _)| at), map, area, buffer);
        let mut canvas = Canvas::new(area, buffer);
        houses(board, row, map, &mut canvas);
        if let Some((at, symbol)) = cursor {
            house(board, at, symbol, true, map, &mut canvas);
        }
        if let Some(runner) = sheet.runner.as_ref().filter(|it| is_today && it.progress < 1.0) {
            run(runner, map, &mut canvas);
        }
    }
    captions(sheet, strip, grid, buffer);
}

/// In a replay on a grid, water stands between each house that the hunted rat may be in and its
/// neighbours.
fn tide(board: &Board, row: &SheetRow, map: &Map, canvas: &mut Canvas) {
    let &(Shape::Grid(2.., columns @ 2..) | Shape::Kings(2.., columns @ 2..)) = board.shape()
    else {
        return;
    };
    let (corner, next) = (map.cell(House::at(0)), map.cell(House::at(columns + 1)));
    let [across, down] =
        [next.0 - corner.0, next.1 - corner.1].map(|pitch| pitch.saturating_sub(1));
    for (at, symbol) in board.houses().zip(&row.cells) {
        let (Some(style), (x, y)) = (symbol.flood(), map.cell(at)) else { continue };
        for y in y.saturating_sub(down)..=y + down {
            (x.saturating_sub(across)..=x + across).for_each(|x| canvas.put(x, y, '░', style));
        }
    }
}

fn houses(board: &Board, row: &SheetRow, map: &Map, canvas: &mut Canvas) {
    let symbol = |at: House| row.cells.get(at.index()).copied().unwrap_or(Symbol::Unreached);
    let mut houses: Vec<House> = board.houses().collect();
    if map.detail == Detail::Crowded {
        houses.sort_by_cached_key(|&at| symbol(at).rank());
    }
    for at in houses {
        house(board, at, symbol(at), false, map, canvas);
    }
}

fn house(
    board: &Board,
    at: House,
    symbol: Symbol,
    has_cursor: bool,
    map: &Map,
    canvas: &mut Canvas,
) {
    let (x, y) = map.cell(at);
    let name_style = match symbol {
        _ if has_cursor => theme::STRONG,
        _ if symbol.rank() == 0 => theme::QUIET,
        _ => theme::TEXT,
    };
    let name = || shortened(&board.name(at), map.name_width);
    let mut end = x + 1;
    match map.detail {
        Detail::Tile => {
            tile::draw(symbol, has_cursor, (x, y), map.tile_reach(), canvas);
            canvas.centred(x, y - 1, &name(), name_style);
            if let Some(style) = symbol.flood() {
                canvas.centred(x, y, &"░".repeat(2 * map.tile_reach() - 1), style);
            }
        }
        Detail::Named => {
            canvas.text(end, y, &name(), name_style);
            end += name().width();
        }
        Detail::Symbol | Detail::Crowded => {}
    }
    let (glyph, style) = look(symbol);
    canvas.put(x, y, glyph, style);
    if has_cursor {
        canvas.put(x - 1, y, '[', theme::STRONG);
        canvas.put(end, y, ']', theme::STRONG);
    } else if map.detail >= Detail::Named && has_own_loop(board, at) {
        canvas.put(end, y, '↺', name_style);
    }
}

/// The map of a day that has come shows every house, even one of which nothing is said.
fn look(symbol: Symbol) -> (char, Style) {
    match symbol {
        Symbol::Blank => look(Symbol::EMPTY),
        Symbol::Mark(Mark::Trap) | Symbol::Hint => (symbol.glyph(), symbol.style().reversed()),
        _ => (symbol.glyph(), symbol.style()),
    }
}

/// Whether the rat may stay in this house when it may not in all.
fn has_own_loop(board: &Board, at: House) -> bool {
    matches!(board.shape(), Shape::Graph(_))
        && !board.move_rule().stays()
        && board.moves().allows(at, at)
}

fn run(runner: &Runner, map: &Map, canvas: &mut Canvas) {
    let (from, to) = (map.cell(runner.from), map.cell(runner.to));
    let between =
        |a: usize, b: usize| (a as f64 + (b as f64 - a as f64) * runner.progress).round() as usize;
    let (glyph, style) = look(Symbol::Blank);
    canvas.put(to.0, to.1, glyph, style);
    canvas.put(
        between(from.0, to.0),
        between(from.1, to.1),
        Symbol::Route.glyph(),
        Symbol::Route.style(),
    );
}

/// A rule between the maps and the grid, with each map's day on it.
fn captions(sheet: &Sheet, strip: &Strip, grid: &Grid, buffer: &mut Buffer) {
    let (mut canvas, y) = (Canvas::new(grid.area, buffer), grid.roof_y - 1);
    let rule = if sheet.celebrating { theme::GREEN } else { theme::QUIET };
    canvas.text(0, y, &"─".repeat(grid.area.width.into()), rule);
    for day in sheet.maps.iter().map(|row| row.day) {
        let frame = strip.frame(day);
        let (caption, style) = if day == sheet.today {
            (format!(" ▸ Day {day} "), theme::KEY)
        } else {
            (format!(" Day {day} "), theme::QUIET)
        };
        canvas.centred((frame.x - grid.area.x + frame.width / 2).into(), y, &caption, style);
    }
}
