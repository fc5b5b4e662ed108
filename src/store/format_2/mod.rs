//! How puzzle files of formats 1 and 2 wrote a graph and the rat's steps. Today's readers give some
//! of the same texts another meaning, so these files keep a reader of their own.

mod preamble;
mod row;

use self::row::{EdgeRow, trimmed};
use crate::lines;
use crate::rat::{GraphBuilder, GraphError, RatError, Shape, Way, notation};

/// The last format that is read so.
pub const FORMAT: u64 = 2;

/// Each step was a direction, with or without a sign.
pub fn steps(text: &str) -> Result<Vec<isize>, RatError> {
    Ok(notation::written_steps(text)?.map(|(_, step)| step).collect())
}

pub fn shape(text: &str) -> Result<Shape, RatError> {
    match text.split_once(':') {
        Some((family, edges)) if family.trim().eq_ignore_ascii_case("graph") => {
            graph(&edges.replace('/', "\n"))
        }
        _ => notation::shape(text),
    }
}

pub fn graph(text: &str) -> Result<Shape, RatError> {
    let on = |line| move |error| RatError::Graph { line, error };
    let lines = lines::numbered(text).map(|(number, line)| (number, trimmed(line)));
    let lines = lines.filter(|(_, line)| !line.is_empty());
    let texts = lines.clone().map(|(_, line)| line);
    let first = lines.clone().next().map_or(1, |(number, _)| number);
    let skipped = preamble::length(texts.clone()).map_err(on(first))?;
    let preamble: Vec<_> = texts.take(skipped).collect();
    let mut graph = GraphBuilder::default();
    for (number, line) in lines.filter(|(_, line)| !preamble.contains(line)) {
        add(line, &mut graph).map_err(on(number))?;
    }
    graph.settle().map_err(on(first))?;
    Ok(Shape::Graph(graph.finish().into()))
}

fn add(line: &str, graph: &mut GraphBuilder) -> Result<(), GraphError> {
    let row = EdgeRow::read(line)?;
    if row.to.is_none() && row.from.contains('-') && !line.contains('"') {
        return Err(GraphError::EdgeInName(line.to_owned()));
    }
    let from = graph.house(row.from)?;
    let Some(to) = row.to else { return Ok(()) };
    let to = graph.house(to)?;
    graph.join(from, to, if row.is_two_way { Way::Both } else { Way::Forward })
}

fn is_number(name: &str) -> bool {
    crate::number::unsigned::<u64>(name).is_some()
}
