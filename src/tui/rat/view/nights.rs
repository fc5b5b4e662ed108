//! The layered graph's edges: each night's moves, from one day's row to the next.

use ratatui::style::Style;

use super::sheet::{Lighting, Runner, Sheet, SheetRow};
use super::symbol::Symbol;
use crate::rat::{Day, House, Mark};
use crate::tui::rat::layout::Grid;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, Dots, Point};

/// With more moves than this for each house, only the lit ones are drawn.
const MOST_MOVES_A_HOUSE: usize = 6;
/// A move past more houses than this crosses many others, and is faint unless it is lit.
const NEAR: usize = 2;
/// In percent: the strength of a move that is not lit.
const UNLIT: u8 = 55;

/// A move between two houses in view, on the night after `day`.
#[derive(Clone, Copy)]
struct NightMove {
    day: Day,
    from: House,
    to: House,
}

pub fn draw(sheet: &Sheet, grid: &Grid, canvas: &mut Canvas) {
    let is_sparse = sheet.board.moves().count() <= MOST_MOVES_A_HOUSE * grid.size;
    let mut strokes: Vec<(bool, NightMove, Style)> = Vec::new();
    for [today, tomorrow] in sheet.rows.array_windows().filter(|[_, next]| !next.cells.is_empty()) {
        for night in moves(sheet, grid, today.day) {
            let ends = [(today, night.from), (tomorrow, night.to)]
                .map(|(row, house)| symbol(row, house, grid));
            let is_run = today.night.binary_search(&(night.from, night.to)).is_ok();
            let is_lit = is_run || (sheet.lighting == Lighting::Exits && is_in_focus(sheet, night));
            let style = match sheet.lighting {
                Lighting::Routes if is_run => ends[0].role().map(Role::style),
                Lighting::Routes => Some(theme::FAINT),
                Lighting::Within if ends[1].role().is_none() => Some(theme::FAINT),
                Lighting::Within if ends[0] == Symbol::Route => Some(Role::Second.style().bold()),
                Lighting::Exits | Lighting::Within => style(ends, is_lit, is_run),
            };
            let is_far = night.from.index().abs_diff(night.to.index()) > NEAR;
            let style = if is_far && !is_lit { style.and(Some(theme::FAINT)) } else { style };
            strokes
                .extend(style.filter(|_| is_lit || is_sparse).map(|style| (is_lit, night, style)));
        }
    }
    // The lit ones go on top.
    strokes.sort_by_key(|&(is_lit, _, style)| (is_lit, style != theme::FAINT));
    let mut dots = Dots::new(grid.area.width, grid.area.height);
    for (_, night, style) in strokes {
        let (from, to) = ends(night, grid);
        let is_tonight = night.day.next() == sheet.today
            && (style != theme::FAINT || sheet.lighting == Lighting::Exits);
        dots.line(
            from,
            between(from, to, if is_tonight { sheet.night_progress } else { 1.0 }),
            style,
        );
    }
    dots.draw(canvas);
}

/// The rats that can be seen, part of the way along their edges.
pub fn draw_runners(sheet: &Sheet, grid: &Grid, canvas: &mut Canvas) {
    let yesterday = sheet.today.index().checked_sub(1).filter(|day| grid.days.contains(day));
    let Some(day) = yesterday.map(Day::at).filter(|_| sheet.night_progress < 1.0) else { return };
    for &Runner { symbol, from, to } in &sheet.runners {
        if grid.houses.contains(&from.index()) && grid.houses.contains(&to.index()) {
            let (from, to) = ends(NightMove { day, from, to }, grid);
            let (x, y) = between(from, to, sheet.night_progress);
            canvas.put(x as usize, y as usize, symbol.glyph(), symbol.style().bold());
        }
    }
}

fn moves<'a>(sheet: &'a Sheet, grid: &'a Grid, day: Day) -> impl Iterator<Item = NightMove> + 'a {
    grid.visible_houses().flat_map(move |from| {
        let exits = sheet.board.moves().exits(from);
        let in_view = [grid.houses.start, grid.houses.end]
            .map(|edge| exits.partition_point(|to| to.index() < edge));
        exits[in_view[0]..in_view[1]].iter().map(move |&to| NightMove { day, from, to })
    })
}

fn symbol(row: &SheetRow, house: House, grid: &Grid) -> Symbol {
    row.cells.get(house.index() - grid.houses.start).copied().unwrap_or(Symbol::Unreached)
}

/// The moves into the cursor's cell, and on the first day those out of it. Without a cursor, last
/// night's moves.
fn is_in_focus(sheet: &Sheet, NightMove { day, from, to }: NightMove) -> bool {
    match sheet.cursor {
        Some((house, _)) if sheet.today == Day::FIRST => day == Day::FIRST && from == house,
        Some((house, _)) => day.next() == sheet.today && to == house,
        None => day.next() == sheet.today,
    }
}

/// `None` for a move that no rat makes, unless a trap is why the cursor's cell is clear.
fn style([from, to]: [Symbol; 2], is_lit: bool, is_escape: bool) -> Option<Style> {
    let is_fatal =
        matches!(to, Symbol::Mark(Mark::Trap | Mark::Doomed)) && !matches!(from, Symbol::Group(_));
    let role = match from {
        _ if is_escape => Role::Second,
        Symbol::Blank => return Some(theme::FAINT),
        Symbol::Mark(Mark::Trap) if is_lit && to == Symbol::EMPTY => {
            return Some(Role::Danger.tinted(UNLIT));
        }
        _ if !from.has_rat() => return None,
        _ if is_fatal => Role::Warning,
        Symbol::Route | Symbol::Hint => Role::Accent,
        _ => from.role()?,
    };
    Some(if is_lit { role.style().bold() } else { role.tinted(UNLIT) })
}

/// From under one tile to the top of the next, each a little towards the other.
fn ends(NightMove { day, from, to }: NightMove, grid: &Grid) -> (Point, Point) {
    let (across, down) = grid.reach();
    let lean = (to.index() as f64 - from.index() as f64).clamp(-1.0, 1.0) * (across as f64 + 0.25);
    let middle = |house| grid.x(house) as f64 + 0.5;
    let (top, bottom) = (grid.y(day) + down + 1, grid.y(day.next()) - down);
    ((middle(from) + lean, top as f64), (middle(to) - lean, bottom as f64))
}

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}
