//! Adjacency lists: `a: b c`, `a -> b, c`, or just `a b c` as networkx writes them.

use std::borrow::Cow;

use super::edges::find_link;
use super::headings::{self, FirstRow};
use crate::quoting;
use crate::rat::graph::GraphError;
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::{Cursor, is_comment};
use crate::rat::graph::name::is_number;

const EXPECTED: &str = "a house and its neighbours, as in a: b c";
/// How much of a first line is looked at, to tell whether it is a title.
const TITLE_WORDS: usize = 8;

/// A house, and the rest of its line.
struct List<'a> {
    line: &'a str,
    head: Cow<'a, str>,
    rest: &'a str,
    /// What the colon or the arrow after the house says, if there is one.
    mark: Option<Option<Way>>,
}

/// A blank line begins another graph if a title follows it, or the first house again.
pub fn read(cursor: &mut Cursor, plain: Way) -> Result<Option<GraphBuilder>, GraphError> {
    let Some(first) = cursor.contents().next() else { return Ok(None) };
    let is_marked = cursor.contents().take(3).any(|line| List::read(line).mark.is_some());
    let mut graph = GraphBuilder::default();
    let is_title = |list: &List| is_marked && list.mark.is_none();
    if is_title(&List::read(first)) || is_header(first, cursor)? {
        graph.title = cursor.next_content().map(str::to_owned);
    }

    // The houses that head a line come first, and show which names hold spaces.
    let (mut again, mut count, mut follows_blank) = (cursor.clone(), 0, false);
    let mut has_commas = false;
    while let Some(line) = cursor.clone().next() {
        if !line.is_empty() && !is_comment(line) {
            let list = List::read(line);
            let restarts = graph.names().first().is_some_and(|first| *first == list.head);
            if follows_blank && count > 0 && (restarts || is_title(&list)) {
                break;
            }
            cursor.blame(line);
            if line.ends_with('}') && !is_marked {
                return Err(GraphError::UnreadFormat("a multiline adjacency list"));
            } else if is_title(&list) {
                return Err(GraphError::syntax(line, EXPECTED));
            }
            graph.house(&list.head)?;
            has_commas |=
                list.rest.contains(',') && list.rest.contains(|c: char| c.is_alphabetic());
            count += 1;
        }
        follows_blank = line.is_empty() || follows_blank && is_comment(line);
        cursor.next();
    }
    for line in std::iter::from_fn(|| again.next_content()).take(count) {
        cursor.blame(line);
        List::read(line).add_to(&mut graph, plain, has_commas)?;
    }
    Ok(Some(graph))
}

/// Whether its first word, and no other, has a colon.
pub fn has_colon(line: &str) -> bool {
    let mut colons = quoting::bare(line).filter(|&(_, c)| c == ':');
    let (Some((at, _)), None) = (colons.next(), colons.next()) else { return false };
    !line[..at].contains([',', ';', '\t', '#', '>'])
        && (!line[..at].trim().contains(' ') || !line[at + 1..].starts_with(char::is_alphanumeric))
}

fn is_header(line: &str, cursor: &Cursor) -> Result<bool, GraphError> {
    let list = List::read(line);
    let Some(second) = cells(list.rest).next().map(name) else { return Ok(false) };
    let others = || {
        let lists = cursor.contents().skip(1).map(List::read);
        lists.flat_map(|list| {
            let words =
                list.rest.split([' ', ',', ';', '\t', '[', ']']).filter(|word| !word.is_empty());
            std::iter::once(list.head).chain(cells(list.rest).chain(words).map(name))
        })
    };
    let words: Vec<_> = cells(list.rest).take(TITLE_WORDS).map(name).collect();
    let recurs = || others().any(|other| words.contains(&other));
    match headings::judge([&list.head, &second], others) {
        FirstRow::Header if headings::role(&second).is_some() => Ok(true),
        FirstRow::Header if !recurs() => Err(GraphError::syntax(line, "# before a title")),
        _ => Ok(false),
    }
}

impl<'a> List<'a> {
    fn read(line: &'a str) -> Self {
        let comment = quoting::bare(line).find(|&(at, c)| c == '#' && line[..at].ends_with(' '));
        let text =
            line[..comment.map_or(line.len(), |(at, _)| at)].trim_end_matches([' ', ',', ';']);
        let colon = quoting::bare(text).find(|&(_, c)| c == ':').map(|(at, _)| (at, at + 1, None));
        let link = find_link(text).map(|(start, end, link)| (start, end, link.way()));
        let marked = colon.into_iter().chain(link).min_by_key(|&(start, ..)| start);
        let gap = |marks: &[char]| {
            quoting::bare(text).find(|(_, c)| marks.contains(c)).map(|(at, _)| (at, at + 1))
        };
        let gap = || gap(&[',', ';', '\t']).or(gap(&[' '])).unwrap_or((text.len(), text.len()));
        let (start, end) = marked.map_or_else(gap, |(start, end, _)| (start, end));
        Self {
            line,
            head: name(without_noun(text[..start].trim())),
            rest: text[end..].trim(),
            mark: marked.map(|(.., way)| way),
        }
    }

    /// In a file that `has_commas` between its names, a name may hold spaces.
    fn add_to(
        &self,
        graph: &mut GraphBuilder,
        plain: Way,
        has_commas: bool,
    ) -> Result<(), GraphError> {
        let from = graph.house(&self.head)?;
        let is_name = |text| graph.known(&name(text)).is_some();
        let rest =
            quoting::bracketed(self.rest).filter(|_| !is_name(self.rest)).unwrap_or(self.rest);
        // A spreadsheet puts a whole list in quotes.
        let list = quoting::unquote(rest).filter(|list| list.contains(',') && !is_name(rest));
        let mut rest = list.as_deref().unwrap_or(rest).replace("->", ",").replace('→', ",");
        if graph.known("and").is_none() && graph.known(&name(&rest)).is_none() {
            rest = rest.replace(" and ", ",");
        }
        let is_spaced_name = has_commas
            && !rest.contains([',', ';', '\t', '"'])
            && !rest.is_empty()
            && !cells(&rest).any(|word| graph.known(word).is_some());
        let is_whole = is_spaced_name || graph.known(&name(without_noun(&rest))).is_some();
        let neighbours: Vec<_> =
            if is_whole { vec![rest.as_str()] } else { cells(&rest).collect() };
        for cell in neighbours {
            let to = name(without_noun(cell));
            if graph.known(&to).is_none() {
                if ["-", "none", "null"].contains(&to.to_lowercase().as_str()) {
                    continue;
                }
                let is_odd = |c| "(:={".contains(c) && !self.head.contains(c);
                if !cell.starts_with('"')
                    && (to.contains(is_odd) || to.chars().all(|c| c.is_ascii_punctuation()))
                {
                    return Err(GraphError::syntax(
                        self.line,
                        "neighbours without weights or labels",
                    ));
                }
            }
            let to = graph.house(&to)?;
            graph.join(from, to, self.mark.flatten().unwrap_or(plain))?;
        }
        Ok(())
    }
}

/// `Node 3` is house 3.
fn without_noun(head: &str) -> &str {
    let is_noun =
        |word: &str| ["node", "vertex"].iter().any(|noun| noun.eq_ignore_ascii_case(word));
    head.split_once(' ')
        .filter(|(noun, number)| is_noun(noun) && is_number(number))
        .map_or(head, |(_, number)| number)
}

/// Commas part the neighbours if there are any, and otherwise spaces do.
fn cells(text: &str) -> impl Iterator<Item = &str> {
    let is_comma = |c| matches!(c, ',' | ';' | '\t');
    let has_commas = quoting::has(text, is_comma);
    quoting::cells(text, move |c| if has_commas { is_comma(c) } else { c.is_whitespace() })
}

/// Python prints a name in single quotes.
fn name(cell: &str) -> Cow<'_, str> {
    let inside = cell.strip_circumfix('\'', '\'');
    inside.map_or_else(|| quoting::unquoted(cell), Cow::from)
}
