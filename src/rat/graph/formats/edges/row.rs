//! One line of an edge list.

use crate::quoting;
use crate::rat::graph::GraphError;
use crate::rat::graph::builder::Way;
use crate::rat::graph::cursor::is_comment;
use crate::rat::graph::formats::is_weight;

/// Each comes before any other that it begins with.
const LINKS: &[(&str, Way)] = &[
    ("<-->", Way::Both),
    ("<->", Way::Both),
    ("<=>", Way::Both),
    ("--->", Way::Forward),
    ("-->", Way::Forward),
    ("->", Way::Forward),
    ("==>", Way::Forward),
    ("=>", Way::Forward),
    ("<--", Way::Back),
    ("<-", Way::Back),
    ("---", Way::Both),
    ("--", Way::Both),
    ("—>", Way::Forward),
    ("–>", Way::Forward),
    ("→", Way::Forward),
    ("⟶", Way::Forward),
    ("⇒", Way::Forward),
    ("←", Way::Back),
    ("↔", Way::Both),
    ("⟷", Way::Both),
    ("⇄", Way::Both),
    ("—", Way::Both),
];

/// Of those that a line has, the first is the one that parts its cells.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// A weight and a time.
const MOST_NUMBERS: usize = 2;

/// What joins a house to the one before it on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    /// Nothing: it begins an edge, or stands alone.
    None,
    /// A space or a comma.
    Gap,
    /// As in `a-b`.
    Hyphen,
    /// As in `a - b`.
    Dash,
    /// An arrow, or `--`.
    Drawn(Way),
}

impl Link {
    /// The way that it goes, if it says.
    pub fn way(self) -> Option<Way> {
        if let Self::Drawn(way) = self { Some(way) } else { None }
    }
}

pub struct Row<'a> {
    pub line: &'a str,
    /// As they are written, with any quotes.
    pub houses: Vec<(Link, &'a str)>,
    pub weights: Vec<&'a str>,
    /// Whether it ends in networkx's `{…}`, which no header does.
    pub has_attributes: bool,
}

/// The line without its comment, a list's bullet or number, and a spreadsheet's empty cells.
pub fn content(line: &str) -> &str {
    if is_comment(line) {
        return "";
    }
    // Where names may hold spaces, `Room #1` may be one. The reader refuses it as unclear.
    let may_be_name = |at: usize| {
        line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && (line.contains(SEPARATORS) || find_link(line).is_some())
    };
    let starts_comment = |&(at, c): &(usize, char)| {
        matches!(c, '#' | '%' | '/')
            && is_comment(&line[at..])
            && line[..at].ends_with(is_padding)
            && !may_be_name(at)
    };
    let has_mark = line.bytes().any(|byte| matches!(byte, b'#' | b'%' | b'/'));
    let comment = has_mark.then(|| quoting::bare(line).find(starts_comment)).flatten();
    let line = &line[..comment.map_or(line.len(), |(at, _)| at)];
    without_bullet(line).trim_matches(is_padding)
}

fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] =
        if after_number.len() < line.len() { &['.', ')'] } else { &['*', '-', '•'] };
    after_number.strip_prefix(marks).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(line)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

impl<'a> Row<'a> {
    /// Expects the [`content`] of a line.
    pub fn read(line: &'a str) -> Result<Self, GraphError> {
        let opens = |&(at, c): &(usize, char)| c == '{' && line[..at].ends_with(is_padding);
        let brace = line.ends_with('}').then(|| quoting::bare(line).find(opens)).flatten();
        let text = brace.map_or(line, |(at, _)| line[..at].trim_matches(is_padding));
        let mut row =
            Self { line, houses: Vec::new(), weights: Vec::new(), has_attributes: brace.is_some() };
        if find_link(text).is_some() { row.read_links(text) } else { row.read_cells(text) }?;
        if row.houses.is_empty() || !row.names().all(is_name) {
            return Err(GraphError::Edge(line.to_owned()));
        }
        Ok(row)
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.houses.iter().map(|&(_, name)| name)
    }

    /// Its two houses, if only a gap joins them.
    pub fn pair(&self) -> Option<[&'a str; 2]> {
        if let [(_, from), (Link::Gap, to)] = self.houses[..] { Some([from, to]) } else { None }
    }

    pub fn lone(&self) -> Option<&'a str> {
        if let [(_, only)] = self.houses[..] { Some(only) } else { None }
    }

    /// `a -> b -- c; d -> e`.
    fn read_links(&mut self, text: &'a str) -> Result<(), GraphError> {
        for mut rest in quoting::cells(text, |c| matches!(c, ',' | ';')) {
            let mut link = Link::None;
            while let Some((start, end, next)) = find_link(rest) {
                self.houses.push((link, rest[..start].trim()));
                (link, rest) = (next, &rest[end..]);
            }
            if link == Link::None {
                return Err(GraphError::ManyNames(self.line.to_owned()));
            }
            self.houses.push((link, rest.trim()));
        }
        Ok(())
    }

    /// `a b`, `a, b, 0.5`, `a-b-c` or `a`.
    fn read_cells(&mut self, text: &'a str) -> Result<(), GraphError> {
        let parts = |&mark: &char| text.contains(mark) && quoting::has(text, |c| c == mark);
        let separator = SEPARATORS.into_iter().find(parts);
        let is_gap = move |c: char| separator.map_or(c.is_whitespace(), |mark| c == mark);
        let cells = quoting::cells(text, is_gap).map(|cell| cell.trim_matches(is_padding));
        for cell in cells.clone().take(3 + MOST_NUMBERS) {
            match self.houses.len() {
                0 => self.houses.push((Link::None, cell)),
                1 => self.houses.push((Link::Gap, cell)),
                _ => self.weights.push(cell),
            }
        }
        let is_pair = self.houses.len() == 2 && self.weights.is_empty();
        if !is_pair && cells.clone().all(has_hyphen) {
            let links = || std::iter::once(Link::None).chain(std::iter::repeat(Link::Hyphen));
            let chain = |cell| links().zip(quoting::split(cell, is_hyphen));
            (self.houses, self.weights) = (cells.flat_map(chain).collect(), Vec::new());
        }
        if self.weights.len() > MOST_NUMBERS
            || !self.weights.iter().all(|cell| is_weight(&quoting::unquoted(cell)))
        {
            return Err(GraphError::ManyNames(self.line.to_owned()));
        }
        Ok(())
    }
}

/// Where the first link starts and ends.
pub fn find_link(text: &str) -> Option<(usize, usize, Link)> {
    if text.bytes().all(|byte| byte.is_ascii() && !matches!(byte, b'-' | b'=')) {
        return None;
    }
    quoting::bare(text).filter(|(_, c)| !c.is_alphanumeric()).find_map(|(at, c)| {
        let drawn = LINKS.iter().find(|(mark, _)| text[at..].starts_with(mark));
        let end = at + c.len_utf8();
        let is_spaced = text[..at].ends_with(char::is_whitespace)
            && text[end..].starts_with(char::is_whitespace);
        let dash = (is_hyphen(c) && is_spaced).then_some((at, end, Link::Dash));
        drawn.map(|&(mark, way)| (at, at + mark.len(), Link::Drawn(way))).or(dash)
    })
}

fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '–')
}

/// Whether it has a hyphen that is outside quotes, and is no minus sign.
pub fn has_hyphen(name: &str) -> bool {
    name.contains(is_hyphen) && quoting::bare(name).any(|(at, c)| at > 0 && is_hyphen(c))
}

/// Without quotes, a name is more than punctuation, and closes what it opens.
fn is_name(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return !text.is_empty();
    }
    if text.starts_with('"') {
        return quoting::unquote(text).is_some();
    }
    let count = |marks: &[char]| text.matches(marks).count();
    !text.chars().all(|c| c.is_ascii_punctuation() || c == '…')
        && !text.ends_with(['-', ':'])
        && (!text.starts_with('-') || is_weight(text))
        && count(&['"']) % 2 == 0
        && count(&['(', '[', '{']) == count(&[')', ']', '}'])
}
