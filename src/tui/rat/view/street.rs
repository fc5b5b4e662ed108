//! The houses drawn above their columns, as they are on one day.

use super::sheet::{Runner, Sheet};
use super::symbol::Symbol;
use crate::tui::rat::layout::{Grid, Scale};
use crate::tui::theme;
use crate::tui::widgets::Canvas;

/// A house's roof, and the walls under it. `?` is where its symbol goes.
const fn drawing(scale: Scale) -> (&'static [&'static str], &'static [&'static str]) {
    match scale {
        Scale::Tiny => (&["▗█▖"], &["│?│", "┴─┴"]),
        Scale::Small => (&["▄", "▟█▙"], &["│?│", "┴─┴"]),
        Scale::Medium => (&["▄█▄", "▟███▙"], &["│ ? │", "┴───┴"]),
        Scale::Large => (&["▄", " ▄███▄█", "▄███████▄"], &["│ ┌─┐ │", "│ │?│ │", "┴─┴─┴─┴"]),
    }
}

pub fn draw(sheet: &Sheet, grid: &Grid, scale: Scale, canvas: &mut Canvas) {
    let ground = grid.numbers_y() - 1;
    grid.cells().for_each(|x| canvas.put(x, ground, '─', theme::QUIET));
    canvas.text(grid.labels.start + 2, ground - 1, &format!("Day {}", sheet.today), theme::QUIET);

    let (roof, walls) = drawing(scale);
    for (house, &symbol) in grid.visible_houses().zip(sheet.todays_cells()) {
        let x = grid.x(house);
        let roof_style = if sheet.celebrating { theme::GREEN } else { symbol.style() };
        for (y, line) in (grid.roof_y..).zip(roof) {
            canvas.centred(x, y, line, roof_style);
        }
        for (y, line) in (grid.roof_y + roof.len()..).zip(walls) {
            canvas.centred(x, y, line, theme::QUIET);
            if line.contains('?') {
                canvas.put(
                    x,
                    y,
                    if symbol == Symbol::EMPTY { ' ' } else { symbol.glyph() },
                    symbol.style(),
                );
            }
        }
    }
    if let Some(runner) = &sheet.runner {
        run(runner, grid, canvas);
    }
    if sheet.celebrating && scale != Scale::Tiny {
        stars(grid, canvas);
    }
}

fn run(runner: &Runner, grid: &Grid, canvas: &mut Canvas) {
    if grid.houses.contains(&runner.to.index()) {
        let (from, to) = (grid.x(runner.from) as f64, grid.x(runner.to) as f64);
        let x = (from + (to - from) * runner.progress).round() as usize;
        let rat = if runner.faces_right { "~(_:>" } else { "<:_)~" };
        canvas.centred(x, grid.numbers_y() - 1, rat, Symbol::Route.style());
    }
}

fn stars(grid: &Grid, canvas: &mut Canvas) {
    let stars = [('★', theme::MAGENTA), ('✦', theme::BLUE), ('★', theme::RED), ('✦', theme::GREEN)];
    let between_roofs = grid.cells().step_by(grid.pitch).chain([grid.cells().end]);
    for (x, &(star, style)) in between_roofs.zip(stars.iter().cycle()) {
        canvas.put(x, grid.roof_y, star, style);
    }
}
