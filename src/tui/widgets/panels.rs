//! The three surfaces: the open page, the filled column beside it, and a popup over both.
//!
//! Each keeps a row above and below its contents, and two columns on each side.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::theme::{self, Role};
use crate::words::compact;

/// A part of the page. Its title's first phrase is strong, and the rest is muted.
pub fn panel(title: &str) -> Block<'static> {
    let (first, rest) = title.split_at(title.find(", ").unwrap_or(title.len()));
    let spans = [
        Span::styled(format!(" {first}"), theme::STRONG.fg(Color::Reset)),
        Span::styled(format!("{rest} "), theme::MUTED),
    ];
    let block = Block::bordered().border_set(border::EMPTY).padding(Padding::horizontal(1));
    if title.is_empty() { block } else { block.title(Line::from(spans.to_vec())) }
}

/// Words about the page, on a fill.
pub fn side_panel(title: &str) -> Block<'static> {
    let edge =
        border::Set { top_left: "│", vertical_left: "│", bottom_left: "│", ..border::EMPTY };
    panel(title).border_set(edge).border_style(theme::PANEL_EDGE).style(theme::PANEL)
}

/// A part that has an outline: a day's map, or a puzzle in the gallery.
pub fn card(title: &str) -> Block<'static> {
    let block = panel("").border_type(BorderType::Rounded).border_style(theme::FAINT);
    let strong = Span::styled(format!(" {title} "), theme::STRONG.fg(Color::Reset));
    if title.is_empty() { block } else { block.title(strong) }
}

pub fn popup(title: &str) -> Block<'static> {
    card(title).border_style(theme::ACCENT).style(theme::PANEL)
}

/// Fades `page`, and draws a popup on it.
pub fn lay_popup(block: Block, outline: Rect, page: Rect, buffer: &mut Buffer) {
    fade(page, buffer);
    Clear.render(outline.outer(Margin::new(1, 0)).intersection(page), buffer);
    block.render(outline, buffer);
}

/// Greys out what lies behind a popup.
pub fn fade(area: Rect, buffer: &mut Buffer) {
    for at in area.intersection(buffer.area).positions() {
        // Without its fill, a picture or a panel's edge would be only clutter.
        if Some(buffer[at].fg) == theme::PANEL_EDGE.fg || buffer[at].symbol() == "▀" {
            buffer[at].set_char(' ');
        }
    }
    buffer.set_style(area, Role::Text.tinted(25).bg(Color::Reset).not_bold().not_reversed());
}

/// The first of some wordings, each shorter than the last, that fits as the title of a panel.
pub fn fitting_title(titles: impl IntoIterator<Item = String>, panel: Rect) -> String {
    /// The corners, and a space on each side.
    const FRAME: usize = 4;
    let fits = |title: &String| title.width() + FRAME <= panel.width.into();
    let shorter = |title, next| if fits(&title) { title } else { next };
    titles.into_iter().reduce(shorter).unwrap_or_default()
}

/// For a panel's foot: how much lies out of view in each direction, if anything does.
pub fn beyond_edges(counts: &[(char, usize)]) -> Line<'static> {
    let hidden = counts.iter().filter(|(_, count)| *count > 0);
    let text: String =
        hidden.map(|&(arrow, count)| format!("{arrow}{} ", compact(count as u64))).collect();
    Line::styled(if text.is_empty() { text } else { format!(" more {text}") }, theme::MUTED)
        .right_aligned()
}
