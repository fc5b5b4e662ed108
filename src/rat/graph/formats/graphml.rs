//! GraphML, read as a stream, so that a large file takes no more room than its graph.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::rat::House;
use crate::rat::graph::GraphError;
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::Cursor;
use crate::rat::graph::name::is_number;

/// The keys are read again for each graph, so only this much of them is.
const MOST_KEY_EVENTS: usize = 300;

pub fn read(cursor: &mut Cursor) -> Result<Option<GraphBuilder>, GraphError> {
    let (start, mut xml) = (cursor.offset(), reader(cursor.rest()));
    let mut graph: Option<GraphMlReader> = None;
    loop {
        cursor.blame_offset(start + xml.buffer_position() as usize);
        let event = xml.read_event().map_err(unsound)?;
        let is_over = match (&event, &mut graph) {
            (Event::Start(tag) | Event::Empty(tag), None) if is_named(tag, "graph") => {
                graph = Some(GraphMlReader::new(tag, label_key(cursor.whole()))?);
                matches!(event, Event::Empty(_))
            }
            (Event::Start(tag), Some(graph)) if graph.is_label(tag)? => {
                let text = xml.read_text(tag.name()).map_err(unsound)?;
                graph.label(&quick_xml::escape::unescape(&text).unwrap_or_default());
                false
            }
            (Event::Start(tag) | Event::Empty(tag), Some(graph)) => {
                graph.add(tag).map(|()| false)?
            }
            (Event::End(tag), Some(_)) => tag.local_name().as_ref() == "graph",
            (Event::Eof, Some(_)) => return Err(GraphError::CutShort("</graph>")),
            (Event::Eof, None) if start == 0 => {
                cursor.blame_offset(0);
                return Err(GraphError::CutShort("GraphML, with a <graph> in it"));
            }
            (Event::Eof, None) => true,
            _ => false,
        };
        if is_over {
            cursor.advance(xml.buffer_position() as usize);
            return Ok(graph.map(GraphMlReader::finish));
        }
    }
}

/// Every graph after the first is read from the middle of the file.
fn reader(text: &str) -> Reader<&[u8]> {
    let mut xml = Reader::from_str(text);
    xml.config_mut().allow_unmatched_ends = true;
    xml
}

/// The key under which houses give their names. Keys come before the first graph.
fn label_key(text: &str) -> Option<String> {
    let mut xml = reader(text);
    for _ in 0..MOST_KEY_EVENTS {
        match xml.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) if is_named(&tag, "graph") => return None,
            Event::Start(tag) | Event::Empty(tag) if is_named(&tag, "key") => {
                let [owner, name, id] =
                    ["for", "attr.name", "id"].map(|key| attribute(&tag, key).ok().flatten());
                if let (Some("node"), Some("name" | "label")) = (owner.as_deref(), name.as_deref())
                {
                    return id;
                }
            }
            Event::Eof => return None,
            _ => {}
        }
    }
    None
}

struct GraphMlReader {
    graph: GraphBuilder,
    default_way: Way,
    label_key: Option<String>,
    /// The house whose element is being read.
    current: Option<House>,
    labels: Vec<String>,
}

impl GraphMlReader {
    fn new(tag: &BytesStart, label_key: Option<String>) -> Result<Self, GraphError> {
        let default_way =
            match attribute(tag, "edgedefault")?.map(|text| text.to_lowercase()).as_deref() {
                Some("directed") => Way::Forward,
                Some("undirected") | None => Way::Both,
                Some(other) => return Err(GraphError::syntax(other, "directed or undirected")),
            };
        let mut graph = GraphBuilder::default();
        graph.title = attribute(tag, "id")?;
        Ok(Self { graph, default_way, label_key, current: None, labels: Vec::new() })
    }

    fn add(&mut self, tag: &BytesStart) -> Result<(), GraphError> {
        match tag.local_name().as_ref() {
            "node" => self.current = Some(self.house(tag, "id")?),
            "edge" => {
                self.current = None;
                let way =
                    match attribute(tag, "directed")?.map(|text| text.to_lowercase()).as_deref() {
                        Some("true" | "1") => Way::Forward,
                        Some("false" | "0") => Way::Both,
                        Some(other) => return Err(GraphError::syntax(other, "true or false")),
                        None => self.default_way,
                    };
                let (from, to) = (self.house(tag, "source")?, self.house(tag, "target")?);
                self.graph.join(from, to, way)?;
            }
            "graph" => return Err(GraphError::Unsupported("a graph inside another")),
            "hyperedge" => return Err(GraphError::Unsupported("a hyperedge")),
            _ => {}
        }
        Ok(())
    }

    fn house(&mut self, tag: &BytesStart, key: &str) -> Result<House, GraphError> {
        let missing =
            || GraphError::syntax(tag, "a node with an id, or an edge with a source and a target");
        self.graph.exact_house(&attribute(tag, key)?.ok_or_else(missing)?)
    }

    fn is_label(&self, tag: &BytesStart) -> Result<bool, GraphError> {
        let has_key = || {
            Ok(is_named(tag, "data")
                && self.label_key.is_some()
                && attribute(tag, "key")? == self.label_key)
        };
        // yEd keeps a house's name among its graphics.
        Ok(self.current.is_some() && (is_named(tag, "NodeLabel") || has_key()?))
    }

    fn label(&mut self, text: &str) {
        let text = text.split('<').next().unwrap_or(text).trim();
        if let Some(house) = self.current.filter(|_| !text.is_empty()) {
            self.labels.resize(self.graph.size(), String::new());
            self.labels[house.index()] = text.to_owned();
        }
    }

    /// igraph and yEd call their houses `n0`, `n1` and so on, and give the real names as labels.
    fn finish(mut self) -> GraphBuilder {
        if self.graph.names().iter().all(|id| id.strip_prefix('n').is_some_and(is_number)) {
            self.graph.rename(&self.labels);
        }
        self.graph
    }
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.local_name().as_ref() == name
}

fn attribute(tag: &BytesStart, key: &str) -> Result<Option<String>, GraphError> {
    let Some(found) = tag.try_get_attribute(key).map_err(unsound)? else { return Ok(None) };
    Ok(Some(found.normalized_value(XmlVersion::Implicit1_0).map_err(unsound)?.into_owned()))
}

/// The parser's message may quote the file.
fn unsound(error: impl std::fmt::Display) -> GraphError {
    let message = error.to_string().chars().take(160).flat_map(char::escape_default).collect();
    GraphError::Xml(message)
}
