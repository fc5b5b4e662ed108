//! A board in its own shape, fitted to the screen by a job.

mod cells;
mod fit;

use std::sync::Arc;

pub use self::cells::{Detail, Footprint, Map};
use super::RatTab;
use super::layout::MapRoom;
use super::messages::RatMessage;
use crate::rat::layout::BoardLayout;
use crate::rat::{Board, Shape};
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};
use crate::words::digits;

const MAP_JOB: JobId = JobId::new("map");
const WIDEST_NAME: usize = 11;

/// One board's map, which is laid out once and fitted again whenever its room changes.
pub struct BoardMap {
    board: Board,
    room: MapRoom,
    fitted: Derived<MapRoom, FittedMap>,
}

pub struct FittedMap {
    layout: Arc<BoardLayout>,
    map: Map,
}

impl BoardMap {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), room: MapRoom::default(), fitted: Derived::default() }
    }

    /// The rows that it takes, or will. `None` on a line, whose street is its map.
    pub fn height(&self) -> Option<u16> {
        let height = self.fitted().map_or(self.room.usual.height, |map| map.size.height);
        (!matches!(self.board.shape(), Shape::Line(_))).then_some(height)
    }

    pub fn fitted(&self) -> Option<&Map> {
        self.fitted.current().map(|fitted| &fitted.map)
    }

    /// Turns to `board`, if that is another.
    pub fn request(
        &mut self,
        board: &Board,
        room @ MapRoom { usual, larger, is_shared }: MapRoom,
        effects: &mut Effects<RatTab>,
    ) {
        if *board != self.board {
            effects.cancel(MAP_JOB);
            *self = Self::new(board);
        }
        self.room = room;
        if self.height().is_none() || !self.fitted.want(room) {
            return;
        }
        let (board, known) =
            (self.board.clone(), self.fitted.valid().map(|it| Arc::clone(&it.layout)));
        effects.start(Job::new(MAP_JOB, move |_| {
            let layout = known.unwrap_or_else(|| BoardLayout::of(&board).into());
            let is_chessboard = matches!(board.shape(), Shape::Grid(..) | Shape::Kings(..));
            let fit = |room| {
                let squares = is_chessboard
                    .then(|| Map::chessboard(&layout, name_width(&board), room, is_shared));
                squares.flatten().unwrap_or_else(|| Map::fit(&layout, name_width(&board), room))
            };
            let mut map = fit(usual);
            if !map.has_names() && usual != larger {
                map = fit(larger);
            }
            Ok(RatMessage::Map(FittedMap { layout, map }))
        }));
    }

    pub fn receive(&mut self, fitted: FittedMap) {
        self.fitted.receive(fitted);
    }
}

/// The columns for a house's name. A longer one is shortened.
pub fn name_width(board: &Board) -> usize {
    match board.shape() {
        Shape::Graph(graph) => graph.widest_name().clamp(1, WIDEST_NAME),
        _ => digits(board.size()),
    }
}
