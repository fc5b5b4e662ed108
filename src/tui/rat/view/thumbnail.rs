//! A board as dots and lines, small enough for a card.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};

use crate::rat::layout::BoardLayout;
use crate::rat::{Board, House, Shape};
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, Dots};

/// The columns that look as long as a row is tall, and a little more to fill a wide card.
const COLUMNS_PER_ROW: f64 = 2.6;
/// A flat or crowded board may be stretched to this many columns for an edge.
const EASY_PITCH: f64 = 4.0;
/// More moves than this for each cell would be a blot.
const MOST_MOVES_A_CELL: usize = 8;

pub fn draw(board: &Board, area: Rect, buffer: &mut Buffer) {
    let layout = BoardLayout::of(board);
    let (columns, rows) = scale(&layout, area);
    let (right, bottom) = ((layout.span.0 * columns).round(), (layout.span.1 * rows).round());
    let [width, height] = [right, bottom].map(|last| Constraint::Length(last as u16 + 1));
    let area = area.centered(width, height);
    let middle = |house: House| {
        let (across, down) = layout.points[house.index()];
        ((across * columns).round() + 0.5, (down * rows).round() + 0.5)
    };
    let has_edges = board.moves().count() <= MOST_MOVES_A_CELL * area.area() as usize;
    // Dots in every row of a grid would hide the edges between rows, so the lines stand alone.
    let has_dots = !has_edges || rows >= 2.0 || !matches!(board.shape(), Shape::Grid(2.., _));
    let style = if has_dots { Role::Accent.tinted(60) } else { theme::ACCENT };
    let mut dots = Dots::new(area.width, area.height);
    for (from, to) in board.moves().iter().take_while(|_| has_edges) {
        dots.line(middle(from.min(to)), middle(from.max(to)), style);
    }
    let mut canvas = Canvas::new(area, buffer);
    dots.draw(&mut canvas);
    for (x, y) in board.houses().filter(|_| has_dots).map(middle) {
        canvas.put(x as usize, y as usize, '●', theme::ACCENT);
    }
}

/// The columns and the rows for one unit of the layout.
fn scale(layout: &BoardLayout, area: Rect) -> (f64, f64) {
    let fit = |cells: u16, span: f64| {
        let scale = f64::from(cells - 1) / span.max(1.0);
        if layout.spacing.has_rows() && scale >= 1.0 { scale.floor() } else { scale }
    };
    let rows = fit(area.height, layout.span.1);
    let upright = if layout.span.1 > 0.0 { (rows * COLUMNS_PER_ROW).round() } else { 0.0 };
    (fit(area.width, layout.span.0).min(upright.max(EASY_PITCH)), rows)
}
