//! The graphs of a file, and a place among them.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::messages::RatMessage;
use crate::rat::{Board, GraphFile, MoveRule, Shape, TrapsWanted};
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::list::ListCursor;

const GRAPH_JOB: JobId = JobId::new("graph");
/// A graph with more houses and edges than this would take more than a frame to read and lay out.
const MOST_TO_PREVIEW: usize = 1_000;

pub struct GraphList {
    pub file: Arc<GraphFile>,
    /// The rules that each graph is played by.
    stays: bool,
    traps: TrapsWanted,
    pub rows: ListCursor,
    /// A graph's index, and its board if it is small.
    preview: Option<(usize, Option<Board>)>,
}

impl GraphList {
    pub(crate) fn new(file: GraphFile, stays: bool, traps: TrapsWanted) -> Self {
        Self { file: file.into(), stays, traps, rows: ListCursor::default(), preview: None }
    }

    pub fn fit(&mut self, area: Rect) {
        self.rows.fit(self.file.count(), area);
        let index = self.rows.chosen();
        if self.preview.as_ref().is_none_or(|&(shown, _)| shown != index) {
            let summary = self.file.summary(index);
            let is_small = summary.houses + summary.edges <= MOST_TO_PREVIEW;
            self.preview = Some((index, is_small.then(|| board(&self.file, index, self.stays))));
        }
    }

    pub fn preview(&self) -> Option<&Board> {
        self.preview.as_ref()?.1.as_ref()
    }

    /// The job that reads the chosen graph, to be played.
    pub fn read_chosen(&self) -> Job<RatMessage> {
        let (file, index, stays, traps) =
            (Arc::clone(&self.file), self.rows.chosen(), self.stays, self.traps);
        let read = move |_: &_| Ok(RatMessage::NewPuzzle(board(&file, index, stays), traps));
        Job::new(GRAPH_JOB, read).with_urgency(Urgency::Blocking)
    }

    /// A file of one graph is played at once, and a file of many is listed.
    pub(super) fn into_message(self) -> RatMessage {
        match self.file.count() {
            1 => RatMessage::NewPuzzle(board(&self.file, 0, self.stays), self.traps),
            _ => RatMessage::Graphs(self.into()),
        }
    }
}

fn board(file: &GraphFile, index: usize, stays: bool) -> Board {
    let board = Board::new(Shape::Graph(file.graph(index)), MoveRule::new(stays, Vec::new()));
    board.expect("a file's graphs are within the limits")
}
