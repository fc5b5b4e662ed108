//! The help page: the tab's rules beside its keys, or above them on a narrow screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::panel;
use super::prose::wrap;
use crate::tui::{Key, KeyHelp, theme};

const KEYS_WIDTH: u16 = 40;
const WIDEST: u16 = 112;

pub struct HelpPage {
    pub title: &'static str,
    pub rules: &'static [&'static str],
    pub keys: Vec<KeyHelp>,
    pub scroll: usize,
}

impl HelpPage {
    /// How many lines do not fit in `area`.
    pub fn overflow(&self, area: Rect) -> usize {
        let spare =
            |(area, lines): (Rect, Vec<Line>)| lines.len().saturating_sub(area.height.into());
        self.columns(area).into_iter().map(spare).max().unwrap_or(0)
    }

    fn columns(&self, area: Rect) -> Vec<(Rect, Vec<Line<'static>>)> {
        let inner = panel("").inner(area).centered_horizontally(Constraint::Max(WIDEST));
        if inner.width < KEYS_WIDTH + 34 {
            return vec![(inner, [self.rule_lines(inner.width), self.key_lines()].concat())];
        }
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(KEYS_WIDTH)]);
        let [rules, keys] = inner.layout(&columns.spacing(inner.width / 25));
        vec![(rules, self.rule_lines(rules.width)), (keys, self.key_lines())]
    }

    fn rule_lines(&self, width: u16) -> Vec<Line<'static>> {
        let paragraph =
            |text: &&str| [wrap(text, theme::TEXT, width), vec![Line::default()]].concat();
        self.rules.iter().flat_map(paragraph).collect()
    }

    fn key_lines(&self) -> Vec<Line<'static>> {
        let names =
            |row: &KeyHelp| row.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ");
        let line = |row| {
            Line::from(vec![
                Span::styled(format!("{:>13}  ", names(row)), theme::KEY),
                row.about.into(),
            ])
        };
        self.keys.iter().map(line).collect()
    }
}

impl Widget for HelpPage {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let overflow = self.overflow(area);
        let mut block = panel(&format!("{}: rules and keys", self.title));
        if self.scroll < overflow {
            block = block.title_bottom(Line::styled(" ▾ more ", theme::KEY).right_aligned());
        }
        block.render(area, buffer);
        for (area, lines) in self.columns(area) {
            let scroll = self.scroll.min(lines.len().saturating_sub(area.height.into()));
            Paragraph::new(lines).scroll((scroll as u16, 0)).render(area, buffer);
        }
    }
}
