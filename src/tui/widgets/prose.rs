//! A panel's text, which gives up its least needed parts whole before anything is clipped.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};

use super::meter;
use crate::tui::theme;

/// How much a paragraph is needed. The last kind goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Essential,
    /// These go one at a time, from the end. The kinds below go all together.
    Useful,
    Spacing,
    Extra,
}

pub struct Prose {
    width: u16,
    paragraphs: Vec<(Need, Vec<Line<'static>>)>,
}

impl Prose {
    /// On a wider panel, a figure would stray too far from its label.
    pub const WIDEST_FIGURE: usize = 40;

    pub fn new(width: u16) -> Self {
        Self { width, paragraphs: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The rows that it takes with nothing left out.
    pub fn height(&self) -> u16 {
        self.paragraphs.iter().map(|(_, lines)| lines.len() as u16).sum()
    }

    /// Adds a paragraph, wrapped to the width.
    pub fn text(&mut self, need: Need, style: Style, text: impl AsRef<str>) {
        self.paragraphs.push((need, wrap(text.as_ref(), style, self.width)));
    }

    pub fn line(&mut self, need: Need, line: Line<'static>) {
        self.paragraphs.push((need, vec![line]));
    }

    /// Adds a figure to the right of its label, or under it if they do not fit together.
    pub fn figure(&mut self, need: Need, label: impl Into<String>, value: Span<'static>) {
        let (label, room) =
            (label.into(), self.width().min(Self::WIDEST_FIGURE).saturating_sub(value.width()));
        let lines = if label.len() < room {
            vec![Line::from(vec![Span::raw(format!("{label:room$}")), value])]
        } else {
            [vec![Line::from(label)], wrap(&value.content, value.style, self.width)].concat()
        };
        self.paragraphs.push((need, lines));
    }

    /// Adds a line with something at each end, or two lines if they do not fit together.
    pub fn spread(&mut self, need: Need, left: Span<'static>, right: Span<'static>) {
        let lines =
            match self.width().min(Self::WIDEST_FIGURE).checked_sub(left.width() + right.width()) {
                Some(gap) => vec![Line::from(vec![left, " ".repeat(gap).into(), right])],
                None => vec![left.into(), right.into()],
            };
        self.paragraphs.push((need, lines));
    }

    /// Adds all of `part` as one paragraph, which stays or goes whole.
    pub fn append(&mut self, need: Need, part: Self) {
        self.paragraphs
            .push((need, part.paragraphs.into_iter().flat_map(|(_, lines)| lines).collect()));
    }

    pub fn celebrate(&mut self, cheer: &str) {
        let banner = format!(" ★ {cheer} ★ ");
        self.line(Need::Essential, Span::styled(banner, theme::GOOD.reversed()).into());
    }

    /// Says what a background job is doing, and how far it has got.
    pub fn working(&mut self, what: &str, progress: f64) {
        self.gap(Need::Essential);
        self.text(Need::Essential, theme::STRONG, what);
        self.line(Need::Essential, meter(progress, self.width(), theme::ACCENT));
    }

    /// Adds a blank line before a part that has this need.
    pub fn gap(&mut self, need: Need) {
        self.line(need.max(Need::Spacing), Line::default());
    }
}

impl Widget for Prose {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        for dispensable in [Need::Extra, Need::Spacing] {
            if self.height() > area.height {
                self.paragraphs.retain(|(need, _)| *need != dispensable);
            }
        }
        while self.height() > area.height
            && let Some(last) = self.paragraphs.iter().rposition(|(need, _)| *need == Need::Useful)
        {
            self.paragraphs.remove(last);
        }
        let lines: Vec<Line> = self.paragraphs.into_iter().flat_map(|(_, lines)| lines).collect();
        Paragraph::new(lines).render(area, buffer);
    }
}

pub fn wrap(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.into())
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::Custom(words));
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// A plan may break after any day. A day, a number or a product that is too long for a narrow
/// panel may break after a comma or a times sign.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    const LONGEST_WHOLE: usize = 21;
    let parts = line.split_inclusive([' ', '/']).flat_map(|word| {
        word.split_inclusive(move |c| word.len() > LONGEST_WHOLE && matches!(c, ',' | '×'))
    });
    Box::new(parts.map(Word::from))
}
