//! Where things go on the Pancakes tab. The views draw by it and the mouse aims by it.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};

use super::play::Play;
use crate::pancakes::Plate;
use crate::tui::areas::Areas;
use crate::tui::scroll;
use crate::tui::widgets::panel;
use crate::words::{compact, grouped};

/// Room is left for this many plates, so that the first few splits move nothing.
const FEWEST_PLACES: usize = 6;
const WIDEST_PITCH: usize = 26;
/// A pancake is at least this many columns wide for each row of its thickness.
const FLATNESS: usize = 5;
/// Diners take no rows from a stack that then would have fewer than this.
const LEAST_STACK_ROWS: u64 = 10;

pub struct PlayParts {
    pub panel: Rect,
    pub plates: Rect,
    /// Empty on a short terminal, where the timeline is a line of the live panel.
    pub timeline: Rect,
}

impl PlayParts {
    pub fn new(areas: &Areas) -> Self {
        let timeline = Constraint::Length(if areas.main.height >= 18 { 3 } else { 0 });
        let [main, timeline] =
            areas.main.layout(&Layout::vertical([Constraint::Fill(1), timeline]));
        Self { panel: main, plates: panel("").inner(main), timeline }
    }
}

/// On a tall terminal, the chart of the finish for each number of pancakes that could move.
pub struct CountChartParts {
    /// What is left of the side panel.
    pub text: Rect,
    pub panel: Rect,
    /// The counts in view.
    pub counts: Range<u64>,
    pub pitch: usize,
}

impl CountChartParts {
    /// A bar has room for two digits, so larger breakfasts get no chart.
    const MOST: u64 = 99;

    pub fn new(play: &Play, areas: &Areas) -> Option<Self> {
        let (table, split) = (play.table(), play.split());
        let is_small = table.tallest() <= Self::MOST && table.spare_plate().0 as u64 <= Self::MOST;
        let [text, chart] =
            areas.side_with_chart().filter(|_| is_small && play.table_after_split().is_some())?;
        let (width, height) =
            (usize::from(panel("").inner(chart).width), table.height(split.from) as usize);
        let pitch = (width / height).clamp(3, 7);
        let shown = scroll::follow(0, width / pitch, height, split.count as usize - 1);
        Some(Self {
            text,
            panel: chart,
            counts: shown.start as u64 + 1..shown.end as u64 + 1,
            pitch,
        })
    }
}

pub struct CurveParts {
    pub left: Rect,
    pub plates: Rect,
    pub right: Rect,
    pub bars: Rect,
    pub note: Rect,
}

impl CurveParts {
    pub fn new(areas: &Areas) -> Self {
        Self::within(areas.both(), if areas.main.height >= 18 { 5 } else { 2 })
    }

    fn within(area: Rect, note_rows: u16) -> Self {
        let [left, right] =
            area.layout(&Layout::horizontal([Constraint::Fill(2), Constraint::Fill(3)]));
        let note = Constraint::Length(note_rows);
        let [bars, note] =
            panel("").inner(right).layout(&Layout::vertical([Constraint::Fill(1), note]));
        Self { left, plates: panel("").inner(left), right, bars, note }
    }
}

/// How the diners are drawn, the largest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seating {
    /// At a tablecloth, with their forks.
    Figures,
    /// A face each, under a tablecloth.
    Cloth,
    Faces,
    Nobody,
}

impl Seating {
    pub const fn rows(self) -> u16 {
        match self {
            Self::Figures => 6,
            Self::Cloth => 2,
            Self::Faces => 1,
            Self::Nobody => 0,
        }
    }

    const fn least_pitch(self) -> usize {
        if matches!(self, Self::Figures) { 14 } else { 6 }
    }
}

/// A row of plates. From the bottom: their numbers, any diners, the plates, the pancakes, and each
/// count.
pub struct PlateRow {
    pub area: Rect,
    /// The indices of the plates in view.
    pub plates: Range<usize>,
    pub total: usize,
    /// The columns from one plate to the next. Always even, so that a plate has a middle.
    pub pitch: usize,
    /// How many pancakes one drawn layer stands for.
    pub per_layer: u64,
    /// The rows that one layer takes.
    pub thickness: usize,
    /// Whether the counts are on the plates, because the tallest stack needs the row above it.
    pub has_counts_on_plates: bool,
    /// How many plates are drawn: those in view, and then empty ones to fill the row.
    pub places: usize,
    pub seating: Seating,
    /// The tallest stack that there must be room for.
    top: u64,
    left: usize,
}

impl PlateRow {
    /// Scaled for stacks up to `top`, and scrolled from `offset` as far as it must to show `focus`.
    pub fn new(area: Rect, total: usize, top: u64, offset: usize, focus: usize) -> Self {
        Self::with_window(area, total, top, |room| scroll::follow(offset, room, total, focus))
    }

    /// Scaled for stacks up to `top`, and showing the plates from `offset`.
    pub fn scrolled(area: Rect, total: usize, top: u64, offset: usize) -> Self {
        Self::with_window(area, total, top, |room| scroll::window(offset, room, total))
    }

    /// Two plates, and no empty ones beside them.
    pub fn pair(area: Rect, top: u64) -> Self {
        let (row, pitch) = (Self::scrolled(area, 2, top, 0), usize::from(area.width / 3) & !1);
        let pitch = pitch.clamp(row.pitch, WIDEST_PITCH.max(row.pitch));
        let left = usize::from(area.width).saturating_sub(2 * pitch) / 2;
        Self { places: 2, pitch, left, ..row }.with_seating(Seating::Nobody)
    }

    fn with_window(
        area: Rect,
        total: usize,
        top: u64,
        window: impl FnOnce(usize) -> Range<usize>,
    ) -> Self {
        let width = usize::from(area.width);
        let widest_text = grouped(total).len().max(compact(top.min(9_999)).len());
        let least = (widest_text + 1).max(4).next_multiple_of(2);
        let places = total.max(FEWEST_PLACES.min(width / 8));
        let pitch = ((width / places) & !1).clamp(least, least.max(WIDEST_PITCH));
        let plates = window(width / pitch);

        let places = places.min(width / pitch);
        let row = Self {
            area,
            left: width.saturating_sub(places * pitch) / 2,
            has_counts_on_plates: false,
            places,
            plates,
            total,
            pitch,
            per_layer: 1,
            thickness: 1,
            seating: Seating::Nobody,
            top,
        };
        row.with_seating(Seating::Nobody)
    }

    /// With diners as large as the stacks leave room for.
    pub fn with_diners(self) -> Self {
        let fits = |&seating: &Seating| {
            let spare = if seating == Seating::Figures { LEAST_STACK_ROWS } else { 0 };
            self.pitch >= seating.least_pitch()
                && self.stack_rows(seating) >= self.top.min(LEAST_STACK_ROWS) + spare
                && (self.top <= self.stack_rows(seating) || self.per_layer > 1)
        };
        let seating = [Seating::Figures, Seating::Cloth, Seating::Faces].into_iter().find(fits);
        self.with_seating(seating.unwrap_or(Seating::Nobody))
    }

    fn stack_rows(&self, seating: Seating) -> u64 {
        u64::from(self.area.height.saturating_sub(3 + seating.rows())).max(1)
    }

    fn with_seating(self, seating: Seating) -> Self {
        let has_counts_on_plates = self.top == self.stack_rows(seating) + 1;
        let rows = self.stack_rows(seating) + u64::from(has_counts_on_plates);
        let thickest = (self.pancake_width() / FLATNESS).clamp(1, 3);
        Self {
            seating,
            has_counts_on_plates,
            per_layer: self.top.div_ceil(rows).max(1),
            thickness: ((rows / self.top.max(1)) as usize).clamp(1, thickest),
            ..self
        }
    }

    pub fn pancake_width(&self) -> usize {
        self.pitch.saturating_sub(if self.pitch >= 16 { 5 } else { 3 }).max(3)
    }

    /// The middle column of a place, counting from the first in view.
    pub fn x(&self, place: usize) -> usize {
        self.left + place * self.pitch + self.pitch / 2
    }

    pub fn plate_y(&self) -> usize {
        self.area.height.saturating_sub(2 + self.seating.rows()).into()
    }

    /// The plate under a click, and how many pancakes would be below that point.
    pub fn pancake_at(&self, at: Position) -> Option<(Plate, u64)> {
        if !self.area.contains(at) {
            return None;
        }
        let (x, y) = (usize::from(at.x - self.area.x), usize::from(at.y - self.area.y));
        let plate =
            (self.plates.start..).take(self.places).nth(x.checked_sub(self.left)? / self.pitch)?;
        let layer = self.plate_y().checked_sub(y + 1).map(|rows| (rows / self.thickness) as u64);
        Some((Plate(plate), layer.map_or(u64::MAX, |layer| layer * self.per_layer)))
    }
}

/// The picture of a proof or a tree, and its sentences underneath.
pub struct CaptionedParts {
    pub picture: Rect,
    pub sentence: Rect,
}

impl CaptionedParts {
    /// The longest sentence has about this many characters.
    const LONGEST: u16 = 190;

    pub fn new(areas: &Areas) -> Self {
        let area = areas.both();
        let rows =
            Constraint::Length(Self::LONGEST.div_ceil(area.width.saturating_sub(4).max(1)).max(3));
        let [picture, sentence] = area.layout(&Layout::vertical([Constraint::Fill(1), rows]));
        Self { picture, sentence: sentence.inner(Margin::new(2, 0)) }
    }

    pub fn curve(&self) -> CurveParts {
        CurveParts::within(self.picture, 0)
    }
}
