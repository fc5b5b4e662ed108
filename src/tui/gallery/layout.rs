//! Where things go in the gallery. The views draw by it and the mouse aims by it.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Position, Rect, Size};

use crate::store::gallery::entries;
use crate::tui::areas::Areas;
use crate::tui::scroll;
use crate::tui::widgets::panel;

/// On a narrower screen the details go under the list.
const LEAST_WIDTH_FOR_SIDE: u16 = 80;
const DETAILS_HEIGHT: u16 = 6;
const RULES_HEIGHT: u16 = 11;
/// With its chapter's heading above it.
const LEAST_CARD: Size = Size::new(24, 8);

pub struct GalleryAreas {
    /// The list's panel. `None` if there is room for cards.
    pub list: Option<Rect>,
    /// The chapters in view, each by its first entry.
    pub headings: Vec<(usize, Rect)>,
    /// The entries in view, each with its row or its card.
    pub slots: Vec<(usize, Rect)>,
    pub details: Rect,
    /// Empty unless the terminal is tall.
    pub rules: Rect,
    pub status: Rect,
    /// The first row of the list in view.
    pub scroll: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum GalleryRow {
    Gap,
    Heading(usize),
    Entry(usize),
}

impl GalleryAreas {
    /// `scroll` is moved as little as it takes to show the entry `focus`.
    pub fn new(area: Rect, scroll: usize, focus: Option<usize>) -> Self {
        let Areas { main, side, status } = if area.width >= LEAST_WIDTH_FOR_SIDE {
            Areas::new(area)
        } else {
            let heights = [Constraint::Fill(1), Constraint::Length(DETAILS_HEIGHT)];
            let [main, side] = area.layout(&Layout::vertical(heights));
            Areas { main, side, status: Rect::default() }
        };
        let rules = if side.height >= 40 { RULES_HEIGHT } else { 0 };
        let [details, rules] =
            side.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(rules)]));
        let (headings, slots) = Default::default();
        let mut parts = Self { list: None, headings, slots, details, rules, status, scroll };
        let chapters = chapters();
        let columns = chapters.iter().map(Range::len).max().unwrap_or(1) as u16;
        let card = Size::new(main.width / columns, main.height / chapters.len() as u16);
        if card.width >= LEAST_CARD.width && card.height >= LEAST_CARD.height {
            parts.deal_cards(main, card, &chapters);
        } else {
            parts.fill_list(main, focus, &chapters);
        }
        parts
    }

    pub fn has_cards(&self) -> bool {
        self.list.is_none()
    }

    pub fn entry_at(&self, at: Position) -> Option<usize> {
        self.slots.iter().find(|(_, slot)| slot.contains(at)).map(|&(index, _)| index)
    }

    fn deal_cards(&mut self, area: Rect, card: Size, chapters: &[Range<usize>]) {
        for (y, chapter) in (area.y..).step_by(card.height.into()).zip(chapters) {
            self.headings.push((chapter.start, Rect { y, height: 1, ..area }));
            let slot = |x| Rect::new(x, y + 1, card.width, card.height - 1);
            self.slots.extend(chapter.clone().zip((area.x..).step_by(card.width.into()).map(slot)));
        }
    }

    fn fill_list(&mut self, area: Rect, focus: Option<usize>, chapters: &[Range<usize>]) {
        let inner = panel("").inner(area);
        let rows_of = |chapter: &Range<usize>| {
            let gap = (chapter.start > 0 && inner.height >= 12).then_some(GalleryRow::Gap);
            gap.into_iter()
                .chain([GalleryRow::Heading(chapter.start)])
                .chain(chapter.clone().map(GalleryRow::Entry))
        };
        let rows: Vec<GalleryRow> = chapters.iter().flat_map(rows_of).collect();
        let in_view = match rows.iter().position(|&row| Some(row) == focus.map(GalleryRow::Entry)) {
            Some(row) => scroll::follow(self.scroll, inner.height.into(), rows.len(), row),
            None => scroll::window(self.scroll, inner.height.into(), rows.len()),
        };
        (self.list, self.scroll) = (Some(area), in_view.start);
        for (&row, line) in rows[in_view].iter().zip(inner.rows()) {
            match row {
                GalleryRow::Gap => {}
                GalleryRow::Heading(first) => self.headings.push((first, line)),
                GalleryRow::Entry(index) => self.slots.push((index, line)),
            }
        }
    }
}

/// The entry at the same place as `index`, `by` chapters on.
pub fn in_other_chapter(index: usize, by: isize) -> usize {
    let chapters = chapters();
    let present = chapters.partition_point(|chapter| chapter.end <= index);
    let other = present.checked_add_signed(by).and_then(|other| chapters.get(other));
    other.map_or(index, |other| (other.start + index - chapters[present].start).min(other.end - 1))
}

/// The indices of each chapter's entries.
fn chapters() -> Vec<Range<usize>> {
    let lengths = entries().chunk_by(|one, next| one.chapter == next.chapter).map(<[_]>::len);
    let chapter = |end: &mut usize, length| Some(std::mem::replace(end, *end + length)..*end);
    lengths.scan(0, chapter).collect()
}
