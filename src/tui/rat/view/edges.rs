//! The lines between a map's houses.

use ratatui::style::Style;

use super::sheet::{Lighting, Sheet, SheetRow};
use super::symbol::Symbol;
use crate::rat::{House, Shape};
use crate::tui::rat::map::{Footprint, Map};
use crate::tui::theme;
use crate::tui::widgets::{Canvas, Dots};

/// With fewer cells than this for each move, the lines would be a blot.
const CELLS_PER_MOVE: usize = 2;
/// In percent: the strength of a move that the rat may make.
const LIT: u8 = 80;
/// By the signs of the way down and the way across.
const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];

struct Edge {
    from: (usize, usize),
    to: (usize, usize),
    is_one_way: bool,
    style: Style,
}

/// The moves that the rat may make tonight are lit, and the cursor's exits stand out.
pub fn draw(sheet: &Sheet, row: &SheetRow, cursor: Option<House>, map: &Map, canvas: &mut Canvas) {
    let (board, moves) = (&sheet.board, sheet.board.moves());
    let most = usize::from(map.size.width) * usize::from(map.size.height) / CELLS_PER_MOVE;
    let has_all = map.is_airy && moves.iter().nth(most).is_none();
    let symbol = |house: House| row.cells.get(house.index()).copied().unwrap_or(Symbol::Unreached);
    let flood = |&(from, to): &(House, House)| {
        let is_made = match sheet.lighting {
            Lighting::Exits => true,
            Lighting::Within => symbol(to).role().is_some(),
            Lighting::Routes => row.night.binary_search(&(from, to)).is_ok(),
        };
        Some(symbol(from).role().filter(|_| is_made && symbol(from).has_rat())?.tinted(LIT))
    };
    let quiet = moves
        .iter()
        .take_while(|_| has_all)
        .filter(|it| flood(it).is_none())
        .map(|it| (it, theme::FAINT));
    // A lit piece is drawn with its moves even on a board that has too many to draw.
    let has_lit = has_all || (map.is_airy && sheet.lighting == Lighting::Within);
    let lit =
        moves.iter().take_while(|_| has_lit).filter_map(|it| Some((it, flood(&it)?))).take(most);
    let chosen = cursor.filter(|_| map.is_airy && sheet.lighting == Lighting::Exits);
    let chosen = chosen.into_iter().flat_map(|from| {
        moves.exits(from).iter().take(most).map(move |&to| ((from, to), theme::TEXT))
    });
    let edge = |((from, to), style): ((House, House), Style)| {
        let is_one_way = !moves.allows(to, from);
        (from != to).then(|| Edge { from: map.cell(from), to: map.cell(to), is_one_way, style })
    };
    let edges: Vec<Edge> = quiet.chain(lit).chain(chosen).filter_map(edge).collect();

    // On a round figure, the odd edge that happens to be level should look like the rest.
    let has_rules = !matches!(board.shape(), Shape::Ring(_) | Shape::Spider(_));
    let is_ruled =
        |edge: &&Edge| has_rules && (edge.from.0 == edge.to.0 || edge.from.1 == edge.to.1);
    dotted(edges.iter().filter(|edge| !is_ruled(edge)), map, canvas);
    edges.iter().filter(is_ruled).for_each(|edge| straight(edge, canvas));
    edges.iter().filter(|edge| edge.is_one_way).for_each(|edge| arrowhead(edge, map, canvas));
}

fn dotted<'a>(edges: impl Iterator<Item = &'a Edge>, map: &Map, canvas: &mut Canvas) {
    let middle = |(x, y): (usize, usize)| (x as f64 + 0.5, y as f64 + 0.5);
    let mut dots = Dots::new(map.size.width, map.size.height);
    for edge in edges {
        // Always from the same end, so that both ways of an edge light the same dots.
        dots.line(middle(edge.from.min(edge.to)), middle(edge.from.max(edge.to)), edge.style);
    }
    dots.draw(canvas);
}

fn straight(edge: &Edge, canvas: &mut Canvas) {
    let ((left, top), (right, bottom)) = (edge.from.min(edge.to), edge.from.max(edge.to));
    if top == bottom {
        (left..right).for_each(|x| canvas.put(x, top, '─', edge.style));
    } else if left == right {
        (top..bottom).for_each(|y| canvas.put(left, y, '│', edge.style));
    }
}

/// In the last cell before the house that the edge leads to.
fn arrowhead(edge: &Edge, map: &Map, canvas: &mut Canvas) {
    let Footprint { left, right } = map.footprint();
    let (x, y) = (edge.to.0 as f64, edge.to.1 as f64);
    let (across, down) = (x - edge.from.0 as f64, y - edge.from.1 as f64);
    let steps = across.abs().max(down.abs());
    let back = |step: usize| {
        [(x, across), (y, down)]
            .map(|(end, way)| (end - way * step as f64 / steps).round() as usize)
    };
    let is_clear =
        |&[x, y]: &[usize; 2]| x + left < edge.to.0 || x > edge.to.0 + right || y != edge.to.1;
    if let Some([x, y]) = (1..steps as usize).map(back).find(is_clear) {
        let sign = |way: f64, other: f64| {
            if 2.5 * way.abs() < other.abs() {
                1
            } else if way < 0.0 {
                0
            } else {
                2
            }
        };
        canvas.put(
            x,
            y,
            ARROWS[sign(2.0 * down, across)][sign(across, 2.0 * down)],
            edge.style.bold(),
        );
    }
}
