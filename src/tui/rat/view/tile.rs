//! The box around a symbol, where there is room for one.

use super::symbol::Symbol;
use crate::rat::Mark;
use crate::tui::theme;
use crate::tui::widgets::Canvas;

/// Corners clockwise from the top left, then the horizontal and the vertical edge.
type Outline = [char; 6];
const ROUND: Outline = ['╭', '╮', '╯', '╰', '─', '│'];
const DASHED: Outline = ['╭', '╮', '╯', '╰', '╌', '╎'];
const HEAVY: Outline = ['┏', '┓', '┛', '┗', '━', '┃'];
const DOUBLE: Outline = ['╔', '╗', '╝', '╚', '═', '║'];

/// Three rows high, with its sides `reach` columns from its middle.
pub fn draw(
    symbol: Symbol,
    has_cursor: bool,
    (x, y): (usize, usize),
    reach: usize,
    canvas: &mut Canvas,
) {
    let ([top_left, top_right, bottom_right, bottom_left, horizontal, vertical], style) =
        match symbol {
            _ if has_cursor => (DOUBLE, theme::STRONG),
            Symbol::EMPTY | Symbol::Blank | Symbol::Unhunted(_) => (DASHED, symbol.style()),
            Symbol::Mark(Mark::Trap) | Symbol::Route => (HEAVY, symbol.style()),
            Symbol::Mark(Mark::Doomed | Mark::Wasted) => (DASHED, symbol.style()),
            _ => (ROUND, symbol.style()),
        };
    let (left, right) = (x - reach, x + reach);
    for x in left + 1..right {
        canvas.put(x, y, ' ', style);
        canvas.put(x, y - 1, horizontal, style);
        canvas.put(x, y + 1, horizontal, style);
    }
    for (x, glyphs) in
        [(left, [top_left, vertical, bottom_left]), (right, [top_right, vertical, bottom_right])]
    {
        (y - 1..).zip(glyphs).for_each(|(y, glyph)| canvas.put(x, y, glyph, style));
    }
}
