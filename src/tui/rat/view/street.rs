//! What stands above the grid's columns: the houses as they are on one day, or just their names.

use ratatui::style::Style;

use super::sheet::{Runner, Sheet};
use crate::rat::House;
use crate::tui::rat::layout::{Grid, Heading};
use crate::tui::theme::{self, Role};
use crate::tui::widgets::Canvas;
use crate::words::abridged;

/// In percent: the strength of a lit house's roof, and of a dark one's roof and walls.
const LIT_ROOF: u8 = 85;
const DARK_ROOF: u8 = 38;
const DARK_WALLS: u8 = 12;
/// Running right, and running left.
const RAT: [&str; 2] = ["~(_:>", "<:_)~"];
const SMALL_RAT: [&str; 2] = ["~:>", "<:~"];

pub fn draw(sheet: &Sheet, grid: &Grid, canvas: &mut Canvas) {
    for (place, house) in grid.visible_houses().enumerate() {
        match grid.heading {
            Heading::Names(rows) => name(sheet, house, rows, grid, canvas),
            Heading::Street(width) => {
                let is_cheering = sheet
                    .cheer
                    .is_some_and(|share| (place as f64) < share * grid.houses.len() as f64);
                let role = sheet.todays_cells().get(place).and_then(|symbol| symbol.role());
                building(
                    house,
                    if is_cheering { Some(Role::Success) } else { role },
                    width,
                    grid,
                    canvas,
                );
            }
        }
    }
    // Rats that run side by side must not touch.
    let fits = |rat: &[&str; 2]| sheet.runners.len() == 1 || grid.pitch > rat[0].len();
    if let (Heading::Street(_), Some(rat)) = (grid.heading, [RAT, SMALL_RAT].into_iter().find(fits))
    {
        for runner in &sheet.runners {
            run(runner, rat[usize::from(runner.to < runner.from)], sheet, grid, canvas);
        }
    }
}

fn name(sheet: &Sheet, house: House, rows: usize, grid: &Grid, canvas: &mut Canvas) {
    let style =
        if sheet.cursor.is_some_and(|(at, _)| at == house) { theme::KEY } else { theme::MUTED };
    let y = grid.heading_rows.start + house.index() % rows;
    canvas.centred(
        grid.x(house),
        y,
        &abridged(&sheet.board.name(house), rows * grid.pitch - 1),
        style,
    );
}

/// Lit in the colour of `role`, or dark.
fn building(house: House, role: Option<Role>, width: usize, grid: &Grid, canvas: &mut Canvas) {
    let (roof_style, wall_style) = match role {
        Some(role) => (role.tinted(LIT_ROOF), role.style().reversed().bold()),
        None => (Role::Muted.tinted(DARK_ROOF), Style::new().bg(Role::Text.tint(DARK_WALLS))),
    };
    let (left, [roof_rows, wall_rows]) = (grid.x(house) - width / 2, Heading::house_rows(width));
    for row in 0..roof_rows {
        canvas.text(
            left,
            grid.heading_rows.start + row,
            &roof(width, roof_rows - 1 - row),
            roof_style,
        );
    }
    let walls = grid.heading_rows.start + roof_rows;
    canvas.fill(left..=left + width - 1, walls..=walls + wall_rows - 1, ' ', wall_style);
    canvas.centred(grid.x(house), walls + wall_rows / 2, &house.number().to_string(), wall_style);
}

/// One row of a roof that rises half a row for each column, counted from its eaves.
fn roof(width: usize, row: usize) -> String {
    if width == 2 {
        return "▟▙".to_owned();
    }
    let glyph = |column: usize| match (column.min(width - 1 - column) + 1).saturating_sub(2 * row) {
        0 => ' ',
        1 => '▄',
        _ => '█',
    };
    (0..width).map(glyph).collect()
}

/// Only in a replay, and along the foot of the houses.
fn run(runner: &Runner, rat: &str, sheet: &Sheet, grid: &Grid, canvas: &mut Canvas) {
    if sheet.cursor.is_none() && grid.houses.contains(&runner.to.index()) {
        let (from, to) = (grid.x(runner.from) as f64, grid.x(runner.to) as f64);
        let x = (from + (to - from) * sheet.night_progress).round() as usize;
        canvas.centred(x, grid.tally_y, rat, runner.symbol.style().bold());
    }
}
