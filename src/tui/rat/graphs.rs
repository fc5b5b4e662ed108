//! The graphs of a file, and a place among them.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::messages::RatMessage;
use crate::rat::{Board, GraphFile, MoveRule, RatError, Shape, TrapsWanted, notation};
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::list::ListCursor;
use crate::words::capitalised;

const GRAPH_JOB: JobId = JobId::new("graph");
/// A graph with more houses and edges than this would take more than a frame to read and lay out.
const MOST_TO_PREVIEW: usize = 1_000;

/// What each graph of a file is played by.
#[derive(Clone)]
pub struct GraphRules {
    pub stays: bool,
    pub traps: TrapsWanted,
    /// As it was typed, since each graph has its own houses.
    pub start: String,
}

impl GraphRules {
    fn pose(&self, file: &GraphFile, index: usize) -> Result<RatMessage, RatError> {
        let board = board(file, index, self.stays);
        let start = notation::start(&self.start, &board)?;
        Ok(RatMessage::NewPuzzle(board, start, self.traps))
    }
}

pub struct GraphList {
    pub file: Arc<GraphFile>,
    rules: GraphRules,
    pub rows: ListCursor,
    /// A graph's index, and its board if it is small.
    preview: Option<(usize, Option<Board>)>,
}

impl GraphList {
    pub(crate) fn new(file: GraphFile, rules: GraphRules) -> Self {
        Self { file: file.into(), rules, rows: ListCursor::default(), preview: None }
    }

    pub fn fit(&mut self, area: Rect) {
        self.rows.fit(self.file.count(), area);
        let index = self.rows.chosen();
        if self.preview.as_ref().is_none_or(|&(shown, _)| shown != index) {
            let summary = self.file.summary(index);
            let is_small = summary.houses + summary.edges <= MOST_TO_PREVIEW;
            self.preview =
                Some((index, is_small.then(|| board(&self.file, index, self.rules.stays))));
        }
    }

    pub fn preview(&self) -> Option<&Board> {
        self.preview.as_ref()?.1.as_ref()
    }

    /// The job that reads the chosen graph, to be played.
    pub fn read_chosen(&self) -> Job<RatMessage> {
        let (file, index, rules) = (Arc::clone(&self.file), self.rows.chosen(), self.rules.clone());
        let refuse = |error: RatError| RatMessage::Refused(capitalised(&format!("{error}.")));
        let read = move |_: &_| Ok(rules.pose(&file, index).unwrap_or_else(refuse));
        Job::new(GRAPH_JOB, read).with_urgency(Urgency::Blocking)
    }

    /// A file of one graph is played at once, and a file of many is listed.
    pub(super) fn into_message(self) -> Result<RatMessage, RatError> {
        match self.file.count() {
            1 => self.rules.pose(&self.file, 0),
            _ => Ok(RatMessage::Graphs(self.into())),
        }
    }
}

fn board(file: &GraphFile, index: usize, stays: bool) -> Board {
    let board = Board::new(Shape::Graph(file.graph(index)), MoveRule::new(stays, Vec::new()));
    board.expect("a file's graphs are within the limits")
}
