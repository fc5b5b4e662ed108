//! The help page: the keys by task, beside the tab's rules or under them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::prose::wrap;
use super::side_panel;
use crate::tui::keys::Keybindings;
use crate::tui::{KeyHelp, theme};

const KEYS_WIDTH: u16 = 40;
const LEAST_RULES_WIDTH: u16 = 33;
const WIDEST: u16 = 150;

pub struct HelpPage<'a> {
    pub title: &'static str,
    pub rules: &'static [&'static str],
    pub rows: Vec<KeyHelp>,
    pub keys: &'a Keybindings,
    pub scroll: usize,
}

impl HelpPage<'_> {
    /// How many lines do not fit in `area`.
    pub fn overflow(&self, area: Rect) -> usize {
        let spare =
            |(area, lines): (Rect, Vec<Line>)| lines.len().saturating_sub(area.height.into());
        self.columns(area).into_iter().map(spare).max().unwrap_or(0)
    }

    fn columns(&self, area: Rect) -> Vec<(Rect, Vec<Line<'static>>)> {
        let inner = side_panel("").inner(area).centered_horizontally(Constraint::Max(WIDEST));
        let mut groups = self.groups();
        let count = (inner.width.saturating_sub(LEAST_RULES_WIDTH + 1) / (KEYS_WIDTH + 1)).min(2);
        if count == 0 {
            return vec![(inner, [self.rule_lines(inner.width), groups.concat()].concat())];
        }
        let widths = [Constraint::Fill(1)]
            .into_iter()
            .chain((0..count).map(|_| Constraint::Length(KEYS_WIDTH)));
        let areas = Layout::horizontal(widths).spacing(inner.width / 36).split(inner);
        // The second column takes whole groups, from the end, while that evens them out.
        let half = groups.concat().len() / usize::from(count);
        let first = (1..=groups.len()).find(|&taken| groups[..taken].concat().len() >= half);
        let second = groups.split_off(first.unwrap_or(groups.len()));
        let columns = [self.rule_lines(areas[0].width), groups.concat(), second.concat()];
        areas.iter().copied().zip(columns).collect()
    }

    fn rule_lines(&self, width: u16) -> Vec<Line<'static>> {
        let paragraph =
            |text: &&str| [wrap(text, theme::TEXT, width), vec![Line::default()]].concat();
        let heading = Line::styled(format!("{}: rules and keys", self.title), theme::STRONG);
        [heading, Line::default()]
            .into_iter()
            .chain(self.rules.iter().flat_map(paragraph))
            .collect()
    }

    /// Each topic's heading and rows.
    fn groups(&self) -> Vec<Vec<Line<'static>>> {
        let line = |row: &KeyHelp| {
            let names: Vec<_> =
                row.keys.iter().map(|&key| self.keys.bound(key).to_string()).collect();
            Line::from(vec![
                Span::styled(format!("{:<13} ", names.join(" ")), theme::KEY),
                row.about.into(),
            ])
        };
        let mut rows = self.rows.clone();
        rows.sort_by_key(|row| row.topic);
        let group = |rows: &[KeyHelp]| {
            let heading = Line::styled(rows[0].topic.title(), theme::STRONG);
            [heading].into_iter().chain(rows.iter().map(line)).chain([Line::default()]).collect()
        };
        rows.chunk_by(|one, next| one.topic == next.topic).map(group).collect()
    }
}

impl Widget for HelpPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut block = side_panel("");
        if self.scroll < self.overflow(area) {
            block = block.title_bottom(Line::styled(" ▾ more ", theme::KEY).right_aligned());
        }
        block.render(area, buffer);
        for (area, lines) in self.columns(area) {
            let scroll = self.scroll.min(lines.len().saturating_sub(area.height.into()));
            Paragraph::new(lines).scroll((scroll as u16, 0)).render(area, buffer);
        }
    }
}
