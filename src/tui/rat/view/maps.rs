//! The board in its own shape, on a card for each day of the strip.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::edges;
use super::sheet::{Runner, Sheet, SheetRow};
use super::symbol::Symbol;
use crate::rat::{Board, House, Mark, Shape};
use crate::tui::rat::map::{Detail, Map};
use crate::tui::rat::strip::Strip;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, card};
use crate::words::abridged;

/// In percent, the weaker and the stronger fill of a square: empty, doomed, and with a free rat.
const EMPTY_SQUARES: [u8; 2] = [3, 10];
const DOOMED_SQUARES: [u8; 2] = [8, 17];
const FULL_SQUARES: [u8; 2] = [20, 32];
const EMPTY_PILL: u8 = 8;
/// The strength of a square's number.
const NUMBER: u8 = 88;

pub fn draw(sheet: &Sheet, strip: &Strip, buffer: &mut Buffer) {
    let (board, map) = (&sheet.board, strip.map);
    for row in &sheet.maps {
        let (area, is_today) = (strip.frame(row.day), row.day == sheet.today);
        let (caption, outline) = match sheet.cheer {
            _ if sheet.caption.is_some() => {
                let caption = format!(" {} ", sheet.caption.as_deref().unwrap_or_default());
                (Span::styled(caption, theme::KEY), Role::Accent.tinted(60))
            }
            _ if !is_today => {
                (Span::styled(format!(" Day {} ", row.day), theme::MUTED), theme::FAINT)
            }
            cheer => {
                let role = if cheer.is_some() { Role::Success } else { Role::Accent };
                (Span::styled(format!(" ▸ Day {} ", row.day), role.style().bold()), role.tinted(60))
            }
        };
        card("").title(caption).border_style(outline).render(strip.card(row.day), buffer);

        let cursor = sheet.cursor.filter(|_| is_today).map(|(at, _)| at);
        // The cursor's bracket may stand in the card's padding.
        let mut canvas = Canvas::new(Rect { width: area.width + 2, ..area }, buffer);
        edges::draw(sheet, row, cursor, map, &mut canvas);
        houses(board, row, cursor, map, &mut canvas);
        for runner in sheet.runners.iter().filter(|_| is_today && sheet.night_progress < 1.0) {
            run(runner, sheet.night_progress, map, &mut canvas);
        }
    }
}

fn houses(board: &Board, row: &SheetRow, cursor: Option<House>, map: &Map, canvas: &mut Canvas) {
    let symbol = |at: House| row.cells.get(at.index()).copied().unwrap_or(Symbol::Unreached);
    let mut houses: Vec<House> = board.houses().collect();
    if map.detail == Detail::Crowded {
        houses.sort_by_cached_key(|&at| symbol(at).rank());
    }
    // The cursor's house comes again at the end, to be on top.
    for (at, has_cursor) in
        houses.into_iter().map(|at| (at, false)).chain(cursor.map(|at| (at, true)))
    {
        let (left, right) = match map.detail {
            Detail::Square(size) => square(board, at, symbol(at), size, map, canvas),
            _ => pill(board, at, symbol(at), map, canvas),
        };
        let y = map.cell(at).1;
        if has_cursor {
            canvas.put(left.saturating_sub(1), y, '[', theme::STRONG);
            canvas.put(right + 1, y, ']', theme::STRONG);
        }
        if map.has_names() && has_own_loop(board, at) {
            canvas.put(right + 1 + usize::from(has_cursor), y, '↺', theme::MUTED);
        }
    }
}

/// A house's symbol and any name, on a fill. Returns its first and last column.
fn pill(
    board: &Board,
    at: House,
    symbol: Symbol,
    map: &Map,
    canvas: &mut Canvas,
) -> (usize, usize) {
    let (x, y) = map.cell(at);
    if !map.has_names() {
        canvas.put(
            x,
            y,
            symbol.glyph(),
            if symbol.is_solid() { symbol.tile_style() } else { symbol.style() },
        );
        return (x, x);
    }
    let (name, gap) = (abridged(&board.name(at), map.name_width), map.padding());
    let width = name.width() + 1 + 3 * gap;
    let left = x.saturating_sub(width / 2);
    let style = symbol.tile_style();
    let style = if style.bg.is_some() || symbol.is_solid() {
        style
    } else {
        style.bg(Role::Text.tint(EMPTY_PILL))
    };
    canvas.fill(left..=left + width - 1, y..=y, ' ', style);
    canvas.put(left + gap, y, symbol.glyph(), style);
    canvas.text(left + 1 + 2 * gap, y, &name, name_style(symbol, style));
    (left, left + width - 1)
}

/// A square of a chessboard, with its number in the corner. Returns its glyph's column twice.
fn square(
    board: &Board,
    at: House,
    symbol: Symbol,
    size: Size,
    map: &Map,
    canvas: &mut Canvas,
) -> (usize, usize) {
    let ((x, y), width, height) = (map.cell(at), usize::from(size.width), usize::from(size.height));
    let (left, top) = (x - width / 2, y - height / 2);
    let shade = (left / width + top / height) % 2;
    let fill = |role: Role, strengths: [u8; 2]| role.tints(strengths[shade], strengths[1 - shade]);
    let style = match (symbol, symbol.role()) {
        (Symbol::Mark(Mark::Trap) | Symbol::Hint | Symbol::Heat { .. }, _) => symbol.tile_style(),
        (Symbol::Mark(Mark::Doomed), Some(role)) => symbol.style().bg(fill(role, DOOMED_SQUARES)),
        (_, Some(role)) => symbol.style().bg(fill(role, FULL_SQUARES)),
        (_, None) => symbol.style().bg(fill(Role::Text, EMPTY_SQUARES)),
    };
    canvas.fill(left..=left + width - 1, top..=top + height - 1, symbol.filler(), style);
    if height > 1 && symbol.filler() == ' ' {
        let style = if symbol.is_solid() { style } else { style.fg(Role::Text.tint(NUMBER)) };
        canvas.text(left, top, &board.name(at), style.not_bold());
    }
    canvas.put(x, y, symbol.glyph(), style);
    (x, x)
}

fn name_style(symbol: Symbol, tile: Style) -> Style {
    match symbol.role() {
        _ if symbol.is_solid() => tile,
        Some(_) => Style { fg: None, ..tile },
        None => tile.fg(Role::Text.tint(NUMBER)),
    }
}

/// Whether the rat may stay in this house when it may not in all.
fn has_own_loop(board: &Board, at: House) -> bool {
    matches!(board.shape(), Shape::Graph(_))
        && !board.move_rule().stays()
        && board.moves().allows(at, at)
}

fn run(runner: &Runner, progress: f64, map: &Map, canvas: &mut Canvas) {
    let (from, to) = (map.cell(runner.from), map.cell(runner.to));
    let between =
        |a: usize, b: usize| (a as f64 + (b as f64 - a as f64) * progress).round() as usize;
    canvas.put(
        between(from.0, to.0),
        between(from.1, to.1),
        runner.symbol.glyph(),
        runner.symbol.style().bold(),
    );
}
