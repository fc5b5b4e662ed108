//! Breaks text to a width, so that all of it can be seen and selected.

use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

/// One glyph of a command, as the program that it starts will get it.
#[derive(Clone, Copy)]
enum Glyph<'a> {
    /// Between two words.
    Gap,
    Bare(&'a str),
    /// Of a word that needs quotes.
    Quoted(&'a str),
}

/// The rows, selected together, are the same command to a shell.
///
/// Every row closes its quotes, and each but the last ends in a backslash at the very edge, where
/// a selection can pick up no space after it.
pub fn command(command: &str, width: usize) -> Vec<String> {
    let Some(words) = shlex::split(command).filter(|_| command.width() > width) else {
        return vec![command.to_owned()];
    };
    let words: Vec<Span> = words.into_iter().map(Span::raw).collect();
    let glyphs: Vec<Glyph> = words.iter().flat_map(glyphs).skip(1).collect();
    let (mut rows, mut rest) = (Vec::new(), &glyphs[..]);
    while rest.len() > width || spelled(rest, false).1 > width {
        let Some((row, count)) = full_row(rest, width) else { break };
        rows.push(row);
        rest = &rest[count..];
    }
    rows.push(spelled(rest, false).0);
    rows
}

pub fn text(text: &str, width: usize) -> Vec<String> {
    textwrap::wrap(text.trim_end(), width).into_iter().map(Into::into).collect()
}

/// A word, with the gap before it.
fn glyphs<'a>(word: &'a Span) -> impl Iterator<Item = Glyph<'a>> {
    let is_bare = shlex::try_quote(&word.content).is_ok_and(|quoted| quoted == word.content);
    let glyph = if is_bare { Glyph::Bare } else { Glyph::Quoted };
    let letters = word.styled_graphemes(Style::new()).map(move |letter| glyph(letter.symbol));
    std::iter::once(Glyph::Gap).chain(letters)
}

/// A row of exactly `width` columns, and how many glyphs it takes. Empty quotes fill an even gap,
/// and writing the last glyph another way makes an odd gap even.
fn full_row(glyphs: &[Glyph], width: usize) -> Option<(String, usize)> {
    let counts = (1..glyphs.len().min(width)).collect::<Vec<_>>();
    let most = counts.partition_point(|&count| spelled(&glyphs[..count], false).1 < width);
    let mut tries = (1..=most).rev().flat_map(|count| [(count, false), (count, true)]);
    tries.find_map(|(count, respells_last)| {
        let (row, used) = spelled(&glyphs[..count], respells_last);
        let gap = width.checked_sub(used + 1).filter(|gap| gap % 2 == 0)?;
        Some((format!("{row}{}\\", "'".repeat(gap)), count))
    })
}

/// The glyphs in a shell's notation, and the columns that this takes.
fn spelled(glyphs: &[Glyph], respells_last: bool) -> (String, usize) {
    let (mut row, mut used, mut is_open) = (String::new(), 0, false);
    for (index, &glyph) in glyphs.iter().enumerate() {
        let is_respelled = respells_last && index + 1 == glyphs.len();
        let (parts, needs_quotes) = match glyph {
            Glyph::Gap => (["", " ", ""], false),
            Glyph::Quoted(text) if text.contains('\'') => (["\"", text, "\""], false),
            Glyph::Bare(text) | Glyph::Quoted(text) if is_respelled => (["\\", text, ""], false),
            Glyph::Bare(text) => (["", text, ""], false),
            Glyph::Quoted(text) => (["", text, ""], true),
        };
        let quote =
            if std::mem::replace(&mut is_open, needs_quotes) == needs_quotes { "" } else { "'" };
        for part in std::iter::once(quote).chain(parts) {
            row += part;
            used += part.width();
        }
    }
    (row + if is_open { "'" } else { "" }, used + usize::from(is_open))
}
