//! A board as dots and lines, small enough for a card.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Color;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use crate::rat::layout::{BoardLayout, Spacing};
use crate::rat::{Board, House, Shape};

use crate::tui::theme;

/// The columns that look as long as a row is tall, and a little more to fill a wide card.
const COLUMNS_PER_ROW: f64 = 3.0;
/// A flat or crowded board may be stretched to this many columns for an edge.
const EASY_PITCH: f64 = 4.0;

pub fn draw(board: &Board, area: Rect, buffer: &mut Buffer) {
    let layout = BoardLayout::of(board);
    let (columns, rows) = scale(&layout, area);
    let (right, top) = ((layout.span.0 * columns).round(), (layout.span.1 * rows).round());
    let [width, height] = [right, top].map(|last| Constraint::Length(last as u16 + 1));
    let area = area.centered(width, height);
    let cell = |house: House| {
        let (across, down) = layout.points[house.index()];
        ((across * columns).round(), (down * rows).round())
    };
    // More edges than this would be a blot.
    let has_edges = board.moves().count() <= 8 * area.area() as usize;
    let doors = || board.moves().iter().take_while(|_| has_edges).filter(|(from, to)| from < to);
    // Dots in every row of a grid would hide the edges between rows, so the lines stand alone.
    let has_dots = !has_edges || rows >= 2.0 || !matches!(board.shape(), Shape::Grid(2.., _));
    let color = if has_dots { Some(Color::DarkGray) } else { theme::BLUE.fg }.unwrap_or_default();
    let edge = |(from, to)| {
        let ((x1, y1), (x2, y2)) = (cell(from), cell(to));
        Line { x1, y1: top - y1, x2, y2: top - y2, color }
    };
    Canvas::default()
        .x_bounds([-0.25, right + 0.25])
        .y_bounds([-0.375, top + 0.375])
        .paint(|context| doors().for_each(|door| context.draw(&edge(door))))
        .render(area, buffer);
    for (x, y) in board.houses().filter(|_| has_dots).map(cell) {
        let dot = Rect::new(area.x + x as u16, area.y + y as u16, 1, 1);
        Span::styled("●", theme::BLUE).render(dot.intersection(area), buffer);
    }
}

/// The columns and the rows for one unit of the layout.
fn scale(layout: &BoardLayout, area: Rect) -> (f64, f64) {
    let fit = |cells: u16, span: f64| {
        let scale = f64::from(cells - 1) / span.max(1.0);
        if layout.spacing == Spacing::Lattice && scale >= 1.0 { scale.floor() } else { scale }
    };
    let rows = fit(area.height, layout.span.1);
    let upright = if layout.span.1 > 0.0 { rows * COLUMNS_PER_ROW } else { 0.0 };
    let widest = upright.max(EASY_PITCH);
    (fit(area.width, layout.span.0).min(widest), rows)
}
