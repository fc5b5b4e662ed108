//! The tokens of the DOT language.

use std::borrow::Cow;

use crate::rat::graph::GraphError;
use crate::rat::graph::cursor::Cursor;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const MARKS: [&str; 11] = ["--", "->", "{", "}", "[", "]", ";", ",", ":", "=", "+"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Id(Cow<'a, str>),
    /// A keyword in lower case, or punctuation.
    Mark(&'static str),
    End,
}

impl Token<'_> {
    /// The error of finding this token where something else belongs.
    pub fn instead_of(&self, expected: &'static str) -> GraphError {
        match self {
            Self::Id(id) => GraphError::syntax(id, expected),
            Self::Mark(mark) => GraphError::syntax(mark, expected),
            Self::End => GraphError::CutShort(expected),
        }
    }
}

pub fn next<'a>(cursor: &mut Cursor<'a>) -> Result<Token<'a>, GraphError> {
    skip_comments(cursor)?;
    let rest = cursor.rest();
    let is_letter =
        |c: char| c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace());
    let length = |from: usize, fits: &dyn Fn(char) -> bool| {
        rest[from..].find(|c| !fits(c)).map_or(rest.len(), |end| from + end)
    };
    match rest.chars().next() {
        None => Ok(Token::End),
        Some('"') => string(cursor).map(Token::Id),
        Some('<') => html(cursor).map(|text| Token::Id(text.into())),
        Some(first) if is_letter(first) && !first.is_ascii_digit() => {
            let word = cursor.advance(length(0, &is_letter));
            let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
            Ok(keyword.map_or(Token::Id(word.into()), Token::Mark))
        }
        Some(first) => match MARKS.into_iter().find(|mark| rest.starts_with(mark)) {
            Some(mark) => {
                cursor.advance(mark.len());
                Ok(Token::Mark(mark))
            }
            None => {
                // Graphviz would make two houses of `2a`, which nobody means.
                let word = cursor.advance(length(first.len_utf8(), &|c| is_letter(c) || c == '.'));
                let is_numeral = word.parse::<f64>().is_ok() && !word.contains(char::is_alphabetic);
                let numeral = is_numeral.then(|| Token::Id(word.into()));
                numeral.ok_or_else(|| {
                    GraphError::syntax(word, "a word, a number, or a name in quotes")
                })
            }
        },
    }
}

fn skip_comments(cursor: &mut Cursor) -> Result<(), GraphError> {
    loop {
        let rest = cursor.rest().trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        cursor.advance(cursor.rest().len() - rest.len());
        cursor.blame(rest);
        if rest.starts_with("//") || rest.starts_with('#') {
            cursor.next();
        } else if let Some(comment) = rest.strip_prefix("/*") {
            cursor.advance(
                comment.find("*/").ok_or(GraphError::CutShort("*/ after this comment"))? + 4,
            );
        } else {
            return Ok(());
        }
    }
}

/// A backslash hides a quote or a line break, and otherwise stands for itself.
fn string<'a>(cursor: &mut Cursor<'a>) -> Result<Cow<'a, str>, GraphError> {
    let mut is_escaped = false;
    let closes = |byte: u8| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    };
    let length = cursor
        .rest()
        .bytes()
        .skip(1)
        .position(closes)
        .ok_or(GraphError::CutShort("a closing quote"))?;
    let text = &cursor.advance(length + 2)[1..=length];
    if !text.contains('\\') {
        return Ok(text.into());
    }
    Ok(text.replace("\\\r\n", "").replace("\\\n", "").replace("\\\"", "\"").into())
}

fn html<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str, GraphError> {
    let mut depth = 0;
    let closes = |byte: u8| {
        depth += isize::from(byte == b'<') - isize::from(byte == b'>');
        depth == 0
    };
    let end = cursor.rest().bytes().position(closes).ok_or(GraphError::CutShort("a closing >"))?;
    Ok(&cursor.advance(end + 1)[1..end])
}
