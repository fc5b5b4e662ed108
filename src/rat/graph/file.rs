//! A file of one graph or of many.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::builder::GraphBuilder;
use super::cursor::Cursor;
use super::{Graph, GraphError, GraphFormat, Reading, formats, name, signature};
use crate::rat::RatError;

/// Enough for every connected graph of ten houses.
pub const MOST_GRAPHS: usize = 20_000_000;

/// The graphs of a file, of which there is at least one. All have been checked, but only the first
/// is kept: the others are read again when they are wanted, as their text takes far less room.
#[derive(Debug)]
pub struct GraphFile {
    text: String,
    reading: Reading,
    first: Arc<Graph>,
    entries: Vec<GraphEntry>,
    titles: FxHashMap<usize, String>,
}

#[derive(Debug)]
struct GraphEntry {
    offset: usize,
    houses: u32,
    edges: u32,
}

/// What is known of a file's graph without reading it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphSummary<'a> {
    /// What the file calls it.
    pub title: Option<&'a str>,
    /// How many houses it has.
    pub houses: usize,
    /// How many edges it has.
    pub edges: usize,
}

impl GraphFile {
    /// Reads every graph in the text. A text that may mean something else is refused, and
    /// [`RatError::remedies`] then says how to settle it.
    ///
    /// ```
    /// use ratgrid::rat::{GraphFile, Reading};
    ///
    /// let file = GraphFile::read("graph { hall -- {den attic} }", Reading::of_path("house.dot"))?;
    /// assert_eq!((file.count(), file.graph(0).size(), file.graph(0).edges()), (1, 3, 2));
    /// # Ok::<(), ratgrid::rat::RatError>(())
    /// ```
    pub fn read(text: &str, reading: Reading) -> Result<Self, RatError> {
        let mut cursor = Cursor::new(text, 0);
        let (mut first, mut entries, mut titles) = (None, Vec::new(), FxHashMap::default());
        let mut read_all = || {
            reading.check()?;
            signature::check(&mut cursor, &reading)?;
            let mut offset = 0;
            while let Some(mut graph) = next_graph(&mut cursor, &reading)? {
                if entries.len() == MOST_GRAPHS {
                    return Err(GraphError::TooManyGraphs);
                }
                let title = graph.title.take().filter(|title| name::check(title).is_ok());
                titles.extend(title.map(|title| (entries.len(), title)));
                let (houses, edges) = (graph.size() as u32, graph.edges() as u32);
                entries.push(GraphEntry { offset, houses, edges });
                first.get_or_insert(graph);
                offset = cursor.offset();
            }
            cursor.blame_offset(0);
            first.take().ok_or(GraphError::NoHouses)
        };
        let first = read_all().map_err(|error| error.at(&cursor))?.finish().into();
        let text = if entries.len() > 1 { text.to_owned() } else { String::new() };
        Ok(Self { text, reading, first, entries, titles })
    }

    /// How many graphs it holds.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The graph at `index`, counted from 0.
    ///
    /// # Panics
    /// If there are not so many.
    pub fn graph(&self, index: usize) -> Arc<Graph> {
        if index == 0 {
            return self.first.clone();
        }
        let mut cursor = Cursor::new(&self.text, self.entries[index].offset);
        let graph = next_graph(&mut cursor, &self.reading).ok().flatten();
        graph.expect("this text was read once before").finish().into()
    }

    /// The title and the size of the graph at `index`.
    ///
    /// # Panics
    /// If there are not so many.
    pub fn summary(&self, index: usize) -> GraphSummary<'_> {
        let GraphEntry { houses, edges, .. } = self.entries[index];
        let title = self.titles.get(&index).map(String::as_str);
        GraphSummary { title, houses: houses as usize, edges: edges as usize }
    }

    /// The format that a text bears the marks of, where it has no extension to go by.
    pub(crate) fn marked_format(text: &str) -> Option<GraphFormat> {
        signature::format(text)
    }
}

impl Graph {
    /// Reads a text that is known to be an edge list, such as [`Graph::lines`] writes.
    pub fn read(text: &str) -> Result<Self, RatError> {
        let mut cursor = Cursor::new(text, 0);
        let reading = Reading::default().with_format(GraphFormat::Edges);
        let graph = formats::edges::read(&mut cursor, &reading);
        let graph = graph.and_then(|mut graph| graph.settle().map(|()| graph.finish()));
        graph.map_err(|error| error.at(&cursor))
    }
}

fn next_graph(cursor: &mut Cursor, reading: &Reading) -> Result<Option<GraphBuilder>, GraphError> {
    let Some(mut graph) = formats::read(cursor, reading)? else { return Ok(None) };
    graph.settle()?;
    let needs_an_edge = matches!(reading.format(), GraphFormat::Edges | GraphFormat::Csv);
    if needs_an_edge && !graph.has_moves() {
        cursor.blame_offset(0);
        return Err(GraphError::NoEdges);
    }
    Ok(Some(graph))
}
