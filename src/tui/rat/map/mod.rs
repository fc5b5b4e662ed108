//! A board in its own shape: `atlas` places the houses, and `fit` brings them to the screen.

mod atlas;
mod fit;
mod springs;
mod tree;

use ratatui::layout::Size;

pub use self::atlas::{Atlas, Order};
pub use self::fit::{Detail, Map};
use crate::rat::Board;

/// One board's map, which is fitted again only when its room changes.
pub struct Mapping {
    board: Board,
    atlas: Atlas,
    rooms: [Size; 2],
    map: Map,
}

impl Mapping {
    /// The second room is for a map that would lose its names in the first.
    pub fn new(board: &Board, rooms: [Size; 2]) -> Self {
        let atlas = Atlas::of(board);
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

fn fit(board: &Board, atlas: &Atlas, [usual, larger]: [Size; 2]) -> Map {
    let fitted = |room| Map::fit(atlas, super::layout::name_width(board), room);
    Some(fitted(usual))
        .filter(|map| map.detail >= Detail::Named || usual == larger)
        .unwrap_or_else(|| fitted(larger))
}
