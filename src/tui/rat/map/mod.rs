//! A board in its own shape: `atlas` places the houses, and `fit` brings them to the screen.

mod atlas;
mod cells;
mod fit;
mod springs;
mod tree;

use ratatui::layout::Size;

pub use self::atlas::{BoardLayout, Order};
pub use self::cells::{Detail, Footprint, Map};
use crate::rat::{Board, Shape};
use crate::words::digits;

const WIDEST_NAME: usize = 11;

/// Across and down.
type Point = (f64, f64);

/// One board's map, which is fitted again only when its room changes.
pub struct Mapping {
    board: Board,
    atlas: BoardLayout,
    rooms: [Size; 2],
    map: Map,
}

impl Mapping {
    /// The second room is for a map that would lose its names in the first.
    pub fn new(board: &Board, rooms: [Size; 2]) -> Self {
        let atlas = BoardLayout::of(board);
        Self { map: fit(board, &atlas, rooms), board: board.clone(), atlas, rooms }
    }

    /// Reuses what it can.
    pub fn changed(self, board: &Board, rooms: [Size; 2]) -> Self {
        match (self.board == *board, self.rooms == rooms) {
            (true, true) => self,
            (true, false) => Self { map: fit(board, &self.atlas, rooms), rooms, ..self },
            (false, _) => Self::new(board, rooms),
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }
}

fn fit(board: &Board, atlas: &BoardLayout, [usual, larger]: [Size; 2]) -> Map {
    let fitted = |room| Map::fit(atlas, name_width(board), room);
    Some(fitted(usual))
        .filter(|map| map.detail >= Detail::Named || usual == larger)
        .unwrap_or_else(|| fitted(larger))
}

/// The columns for a house's name. A longer one is shortened.
pub fn name_width(board: &Board) -> usize {
    match board.shape() {
        Shape::Graph(graph) => graph.widest_name().clamp(1, WIDEST_NAME),
        _ => digits(board.size()),
    }
}
