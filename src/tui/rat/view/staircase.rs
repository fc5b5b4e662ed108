//! The counting proof's staircase: for each group, a bar a day, with what the traps take on top.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::legend::LegendItem;
use super::symbol::Symbol;
use crate::rat::explain::Unit;
use crate::rat::proof::{Stair, Staircase};
use crate::rat::{Day, Parity};
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, pixels};
use crate::words::{digits, grouped};

const AXIS_TITLE: &str = "Day ";
const WIDEST_PITCH: usize = 9;
/// The most half rows that one house or move is worth.
const TALLEST_UNIT: usize = 8;
/// In percent: the strength of a bar, and of one whose group is not being hunted.
const HUNTED: u8 = 72;
const WAITING: u8 = 34;

pub struct StaircaseView<'a> {
    pub stairs: &'a Staircase,
    pub today: Day,
    pub unit: Unit,
    pub names: Option<[&'static str; 2]>,
}

/// The columns of the chart. Where there are too few, each stands for the first of several days.
#[derive(Clone, Copy)]
struct Columns {
    count: usize,
    pitch: usize,
    days: usize,
}

impl StaircaseView<'_> {
    pub fn legend(&self) -> Vec<LegendItem> {
        let item =
            |style, words: [&str; 2]| (vec![Span::styled("█", style)], words.map(str::to_owned));
        vec![
            item(theme::DANGER, ["the most that traps take", "traps take"]),
            item(self.role(self.stairs.first).tinted(HUNTED), ["the least left", "left"]),
        ]
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let (days, groups) = (self.stairs.days.len(), Vec::from_iter(self.stairs.groups()));
        let [_, margin, area] = area.layout(&Layout::horizontal([
            Constraint::Length(2),
            Constraint::Length(AXIS_TITLE.len() as u16),
            Constraint::Fill(1),
        ]));
        let last_row = usize::from(margin.height).saturating_sub(1);
        Canvas::new(margin, buffer).text(0, last_row, AXIS_TITLE, theme::MUTED);
        let count = days.min(area.width.into()).max(1);
        let columns = Columns {
            count,
            pitch: (usize::from(area.width) / count).clamp(1, WIDEST_PITCH),
            days,
        };
        let gap = u16::from(area.height >= 16);
        let [_, charts, axis] = area.layout(&Layout::vertical([
            Constraint::Length(gap),
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        let rows =
            Layout::vertical(vec![Constraint::Fill(1); groups.len()]).spacing(gap).split(charts);
        let top = self.stairs.days.iter().flatten().map(|stair| stair.morning).max().unwrap_or(1);
        let height = rows.iter().map(|row| row.height).min().unwrap_or(0);
        for (&group, &row) in groups.iter().zip(rows.iter()) {
            self.group(
                group,
                columns,
                top,
                Rect { y: row.bottom() - height, height, ..row },
                buffer,
            );
        }
        self.axis(columns, &mut Canvas::new(axis, buffer));
    }

    fn role(&self, group: usize) -> Role {
        Symbol::Group(Parity::BOTH[group]).role().unwrap_or(Role::Accent)
    }

    /// What the step has revealed of a day: tomorrow has its morning, and no traps yet.
    fn stair(&self, index: usize, group: usize) -> Option<Stair> {
        let stair = self.stairs.days[index][group];
        let is_last = index + 1 == self.stairs.days.len() && !self.stairs.is_stuck;
        match index.checked_sub(self.today.index()) {
            None => Some(stair),
            Some(0) if !is_last => Some(stair),
            Some(0 | 1) => Some(Stair { traps: 0, left: stair.morning, ..stair }),
            Some(_) => None,
        }
    }

    fn group(&self, group: usize, columns: Columns, top: usize, area: Rect, buffer: &mut Buffer) {
        // The heading takes a row, and the numbers above the bars another.
        let bars = Rect { y: area.y + 2, height: area.height.saturating_sub(2), ..area };
        let room = 2 * usize::from(bars.height);
        let full = if top <= room { top * (room / top).min(TALLEST_UNIT) } else { room };
        let tall = |count: usize| (count * full).div_ceil(top);
        let stair = |column: usize| {
            let index = columns.day_of(column, self.today);
            (column < columns.count).then_some((index, self.stair(index, group)?))
        };
        let colour = |x: usize, y: usize| {
            let is_gap = columns.pitch > 2 && x % columns.pitch == columns.pitch - 1;
            let (index, Stair { morning, left, .. }) =
                stair(x / columns.pitch).filter(|_| !is_gap)?;
            let strength = if self.stairs.days[index][group].traps > 0 { HUNTED } else { WAITING };
            match room - y {
                height if height > tall(morning) => None,
                height if height > tall(left) => Some(Role::Danger.tint(100)),
                _ => Some(self.role(group).tint(strength)),
            }
        };
        pixels(colour, bars, buffer);

        let mut canvas = Canvas::new(area, buffer);
        let whose =
            self.names.map_or("The rat".to_owned(), |it| format!("Rats that began {}", it[group]));
        canvas.text(0, 0, &whose, self.role(group).style().bold());
        canvas.text(whose.len(), 0, &format!(": {}s", self.unit.noun()), theme::MUTED);
        for (column, (index, Stair { morning, .. })) in
            (0..columns.count).map_while(stair).enumerate()
        {
            let is_today = index == self.today.index();
            if digits(top) < columns.pitch || is_today {
                let y = usize::from(area.height).saturating_sub(1 + tall(morning).div_ceil(2));
                let style = if is_today { theme::STRONG } else { theme::MUTED };
                columns.label(column, y, &grouped(morning), style, &mut canvas);
            }
        }
    }

    fn axis(&self, columns: Columns, canvas: &mut Canvas) {
        let label = |column| grouped(columns.day_of(column, self.today) + 1);
        let every = (grouped(columns.days).len() + 1).div_ceil(columns.pitch);
        let today = columns.column_of(self.today);
        let apart = if every > 1 { 2 * every } else { 1 };
        for column in
            (0..columns.count).step_by(apart).filter(|column| column.abs_diff(today) >= apart)
        {
            columns.label(column, 0, &label(column), theme::MUTED, canvas);
        }
        columns.label(today, 0, &label(today), theme::SELECTED, canvas);
    }
}

impl Columns {
    fn column_of(self, day: Day) -> usize {
        day.index() * self.count / self.days
    }

    /// The index of the day that a column shows, which is `today` if that is among its days.
    fn day_of(self, column: usize, today: Day) -> usize {
        let first = (column * self.days).div_ceil(self.count).min(self.days - 1);
        if column == self.column_of(today) { today.index() } else { first }
    }

    /// Centred on a column, and kept inside the chart.
    fn label(self, column: usize, y: usize, text: &str, style: Style, canvas: &mut Canvas) {
        let left = (column * self.pitch + (self.pitch - 1) / 2).saturating_sub(text.len() / 2);
        canvas.text(left.min((self.count * self.pitch).saturating_sub(text.len())), y, text, style);
    }
}
