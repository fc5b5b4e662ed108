//! Text in which double quotes and brackets keep a name in one piece.

use std::borrow::Cow;

/// The characters that stand outside all quotes and brackets, with their offsets. The outermost
/// opening marks are among them.
pub fn bare(text: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    let (mut is_quoted, mut depth) = (false, 0usize);
    text.char_indices().filter(move |&(_, c)| {
        let is_bare = !is_quoted && depth == 0;
        match c {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' if !is_quoted => depth += 1,
            ')' | ']' | '}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_bare
    })
}

/// Whether one of the [`bare`] characters is such a mark.
pub fn has(text: &str, is_mark: impl Fn(char) -> bool) -> bool {
    bare(text).any(|(_, c)| is_mark(c))
}

/// The pieces between the [`bare`] marks, of which some may be empty.
pub fn split(
    text: &str,
    is_mark: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = &str> + Clone {
    let marks = bare(text).filter(move |&(_, c)| is_mark(c)).map(|(at, c)| (at, c.len_utf8()));
    let mut start = 0;
    marks.chain([(text.len(), 0)]).map(move |(end, width)| {
        let piece = &text[start..end];
        start = end + width;
        piece
    })
}

/// The same, trimmed and without the empty ones.
pub fn cells(
    text: &str,
    is_mark: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = &str> + Clone {
    split(text, is_mark).map(str::trim).filter(|cell| !cell.is_empty())
}

/// What a pair of brackets holds, if the text is that and no more.
pub fn bracketed(text: &str) -> Option<&str> {
    let inside = text.strip_circumfix(['(', '[', '{'], [')', ']', '}'])?;
    bare(text).nth(1).is_none().then_some(inside)
}

/// In quotes, with its own quotes doubled, as a spreadsheet writes it.
pub fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// The inverse of [`quote`]. `None` if the text is not one quoted name.
pub fn unquote(text: &str) -> Option<Cow<'_, str>> {
    let inside = text.strip_circumfix('"', '"')?;
    if !inside.contains('"') {
        return Some(inside.into());
    }
    inside
        .split("\"\"")
        .all(|part| !part.contains('"'))
        .then(|| inside.replace("\"\"", "\"").into())
}

/// A name without the quotes that it may have.
pub fn unquoted(text: &str) -> Cow<'_, str> {
    unquote(text).unwrap_or(text.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_brackets_hide_their_commas() {
        let pieces: Vec<_> = split(r#"a,"b,("",",(0, (1, 2)),,:)"#, |c| c == ',').collect();
        assert_eq!(pieces, ["a", r#""b,("",""#, "(0, (1, 2))", "", ":)"]);
    }

    #[test]
    fn only_one_whole_name_is_unquoted() {
        assert_eq!(unquote(&quote(r#"the "Ritz""#)).unwrap(), r#"the "Ritz""#);
        assert_eq!(unquote(r#""a" "b""#), None);
        assert_eq!(["[(1), 2]", "(1), (2)"].map(bracketed), [Some("(1), 2"), None]);
    }
}
