//! The marks by which a file shows that it is in another format than the one it is read in.
//!
//! They only ever refuse a file, and name the cause. They never choose a reader for it.

use super::cursor::Cursor;
use super::formats::{adjacency, graph6, headings};
use super::name::is_number;
use super::{GraphError, GraphFormat, Reading};
use crate::quoting;
use crate::rat::MAX_HOUSES;

/// How many lines from the top are looked at.
const OPENING: usize = 40;

/// Formats that are not read, and their extensions.
const UNREAD: &[(&str, &[&str])] = &[
    ("GML", &["gml"]),
    ("GEXF", &["gexf"]),
    ("GDF", &["gdf"]),
    ("JSON", &["json", "cyjs"]),
    ("YAML", &["yaml", "yml"]),
    ("LEDA", &["gw", "leda"]),
    ("LGL", &["lgl"]),
    ("SIF", &["sif"]),
    ("a Mermaid diagram", &["mmd", "mermaid"]),
    ("Matrix Market", &["mtx"]),
    ("METIS", &["metis"]),
    ("a Pajek network", &["net", "paj"]),
    ("Trivial Graph Format", &["tgf"]),
    ("a spreadsheet", &["xls", "xlsx", "ods", "numbers"]),
    ("a compressed file", &["gz", "bz2", "xz", "zip", "zst"]),
    ("a picture", &["png", "jpg", "jpeg", "svg", "pdf"]),
];

enum Signature {
    /// Its name in a sentence, and its reader.
    Read(&'static str, GraphFormat),
    Unread(&'static str),
    Plan,
}

pub fn check(cursor: &mut Cursor, reading: &Reading) -> Result<(), GraphError> {
    if reading.is_stated() {
        return Ok(());
    }
    if let Some((name, _)) = UNREAD.iter().find(|(_, all)| all.contains(&reading.extension())) {
        return Err(GraphError::UnreadFormat(name));
    }
    if reading.extension() == "graph" && is_metis(cursor) {
        return Err(GraphError::UnreadFormat("METIS"));
    }
    let read_as = reading.format();
    // The other readers take nothing but their own format, whatever its lines look like.
    let is_loose =
        matches!(read_as, GraphFormat::Edges | GraphFormat::Csv | GraphFormat::Adjacency);
    let layout = || is_loose.then(|| of_layout(cursor, read_as)).flatten();
    match of_opening(cursor).or_else(layout) {
        Some(Signature::Read(name, format)) if format != read_as => {
            Err(GraphError::OtherFormat { name, format, read_as })
        }
        Some(Signature::Unread(name)) => Err(GraphError::UnreadFormat(name)),
        Some(Signature::Plan) => Err(GraphError::Plan),
        _ => Ok(()),
    }
}

pub fn format(text: &str) -> Option<GraphFormat> {
    let cursor = Cursor::new(text, 0);
    match of_opening(&cursor).or_else(|| of_layout(&cursor, GraphFormat::Edges))? {
        Signature::Read(_, format) => Some(format),
        Signature::Unread(_) | Signature::Plan => None,
    }
}

/// By the words that a format begins with.
fn of_opening(cursor: &Cursor) -> Option<Signature> {
    use Signature::{Read, Unread};
    if cursor.whole().trim_start().starts_with("%%MatrixMarket") {
        return Some(Unread("Matrix Market"));
    }
    let lines: Vec<_> = cursor.contents().take(OPENING).map(opening_of).collect();
    let has = |mark: &str| lines.iter().any(|line| line.contains(mark));
    let first = lines.first()?;
    let second = lines.get(1).map_or("", String::as_str);
    let is_dimacs_comment = |line: &&String| *line == "c" || line.starts_with("c ");
    let problem = lines.iter().find(|line| !is_dimacs_comment(line)).map(|line| words(line));
    let opens_dot = |line: &String| {
        matches!(words(line)[..], ["graph" | "digraph", ..] | ["strict", "graph" | "digraph", ..])
            && (line.contains('{') || lines.iter().any(|line| line.starts_with('{')))
    };
    Some(match words(first)[..] {
        _ if first.starts_with('<') && has("<graphml") => Read("GraphML", GraphFormat::GraphMl),
        _ if first.starts_with('<') && has("<gexf") => Unread("GEXF"),
        _ if first.starts_with("<?xml") && !has("graphml") => Unread("XML other than GraphML"),
        _ if first.starts_with("pk\u{3}\u{4}") => Unread("a spreadsheet or a zip file"),
        ["graph" | "flowchart", "td" | "tb" | "bt" | "lr" | "rl", ..] if !first.contains('{') => {
            Unread("a Mermaid diagram")
        }
        _ if lines.iter().any(opens_dot) => Read("DOT", GraphFormat::Dot),
        ["graph", ..] | ["creator", ..] if has("graph [") || second == "[" => Unread("GML"),
        ["*vertices" | "*network", ..] => Unread("a Pajek network"),
        ["leda.graph"] => Unread("LEDA"),
        ["nodedef>name" | "nodedef>", ..] => Unread("GDF"),
        _ if first.starts_with(['{', '[']) && has("\":") => Unread("JSON"),
        _ => match problem.as_deref()? {
            ["p", kind, houses, edges]
                if !is_number(kind) && [houses, edges].iter().all(|count| is_number(count)) =>
            {
                Read("DIMACS", GraphFormat::Dimacs)
            }
            _ => return None,
        },
    })
}

/// By what the lines are like, for formats that begin with no word of their own.
fn of_layout(cursor: &Cursor, read_as: GraphFormat) -> Option<Signature> {
    use Signature::{Read, Unread};
    let lines: Vec<_> = cursor.contents().take(OPENING).collect();
    let most =
        |test: fn(&str) -> bool| 2 * lines.iter().filter(|line| test(line)).count() > lines.len();
    if is_matrix(cursor) {
        Some(Unread("an adjacency matrix"))
    } else if lines.first()?.starts_with('|')
        && lines.get(1).is_some_and(|line| line.contains("--"))
    {
        Some(Unread("a Markdown table"))
    } else if is_plan(&lines) {
        Some(Signature::Plan)
    } else if read_as != GraphFormat::Edges {
        None
    } else if lines.iter().all(|line| graph6::is_sound(line)) {
        Some(Read("graph6", GraphFormat::Graph6))
    } else if most(adjacency::has_colon) {
        Some(Read("an adjacency list", GraphFormat::Adjacency))
    } else if lines.iter().take(3).any(|line| headings::needs_columns(line))
        || has_row_names(&lines)
    {
        Some(Read("a table with more columns", GraphFormat::Csv))
    } else {
        is_trivial_graph_format(cursor).then_some(Unread("Trivial Graph Format"))
    }
}

/// Enough of a line to know it by, in lower case.
fn opening_of(line: &str) -> String {
    line.chars().take(400).collect::<String>().to_lowercase()
}

fn words(line: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '{' | '[' | ';');
    line.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// As R's `write.table` writes them.
fn has_row_names(lines: &[&str]) -> bool {
    let is_named = |(number, line): (usize, &&str)| line.starts_with(&format!("\"{number}\" "));
    let is_wider = |line: &&str| line.split(' ').count() > lines[0].split(' ').count();
    lines.len() > 2
        && lines.iter().enumerate().skip(1).all(is_named)
        && lines[1..].iter().all(is_wider)
}

fn is_plan(lines: &[&str]) -> bool {
    let is_labelled = |line: &&str| {
        let label = line.split_once(':').map(|(label, _)| opening_of(label));
        label
            .is_some_and(|label| label.strip_prefix("day").is_some_and(|day| is_number(day.trim())))
    };
    match lines {
        [only] if only.contains('/') => {
            only.chars().all(|c| c.is_ascii_digit() || ",/- ".contains(c))
        }
        _ => lines.iter().all(is_labelled),
    }
}

/// A square of numbers, under a row of names or not, that has only 0 and 1 or only 0 on its
/// diagonal. Two rows are too few to tell from two edges.
fn is_matrix(cursor: &Cursor) -> bool {
    let lines: Vec<_> = cursor.contents().take(MAX_HOUSES + 2).collect();
    let is_square = |rows: &[&str]| {
        let (mut is_binary, mut has_loops) = (true, false);
        let fits = |(index, row): (usize, &&str)| {
            let is_gap = |c: char| c.is_whitespace() || ",;[]".contains(c);
            let cells = row.split(is_gap).filter(|cell| !cell.is_empty()).rev();
            let numbers: Vec<f64> =
                cells.take(rows.len() + 2).map_while(|cell| cell.parse().ok()).collect();
            // The row may begin with its own number.
            let Some(numbers) =
                numbers.get(..rows.len()).filter(|_| numbers.len() <= rows.len() + 1)
            else {
                return false;
            };
            is_binary &= numbers.iter().all(|&number| number == 0.0 || number == 1.0);
            has_loops |= numbers[rows.len() - 1 - index] != 0.0;
            is_binary || !has_loops
        };
        rows.len() >= 3 && rows.iter().enumerate().all(fits)
    };
    is_square(&lines) || lines.get(1..).is_some_and(is_square)
}

/// Numbered houses, a line that is only `#`, and then edges between those numbers.
fn is_trivial_graph_format(cursor: &Cursor) -> bool {
    let mut lines = cursor.clone().filter(|line| !line.is_empty());
    let mut count = 0;
    let ends_houses = lines.find(|line| {
        count += 1;
        let number = quoting::cells(line, char::is_whitespace).next();
        number.is_none_or(|number| number != count.to_string())
    });
    let is_labelled =
        |line: &str| line.split_whitespace().nth(1).is_some_and(|word| !is_number(word));
    ends_houses == Some("#") && count > 2 && cursor.contents().take(count - 1).all(is_labelled)
}

/// The counts, and then a line for each house, with two entries in all for each edge.
fn is_metis(cursor: &Cursor) -> bool {
    let mut lines = cursor.contents().map(str::split_whitespace);
    let edges = lines.next().and_then(|mut counts| counts.nth(1)?.parse::<usize>().ok());
    let (entries, are_pairs) = lines
        .map(Iterator::count)
        .fold((0, true), |(sum, pairs), count| (sum + count, pairs && count == 2));
    edges.is_some_and(|edges| !are_pairs && entries / 2 >= edges && edges > 0)
}
