//! The puzzles as cards, a chapter to a row.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Widget};

use super::exhibit::{Exhibit, Room};
use super::picture;
use crate::tui::gallery::layout::Parts;
use crate::tui::theme;
use crate::tui::widgets::panel;

pub fn draw(exhibits: &[Exhibit], parts: &Parts, buffer: &mut Buffer) {
    for &(first, line) in &parts.headings {
        let heading = Span::styled(&exhibits[first].entry.chapter, theme::MAGENTA.bold());
        heading.render(line.inner(Margin::new(1, 0)), buffer);
    }
    for &(index, area) in &parts.slots {
        card(&exhibits[index], area, buffer);
    }
}

fn card(exhibit: &Exhibit, area: Rect, buffer: &mut Buffer) {
    let par = Span::styled(
        format!(" par: {} ", exhibit.par(Room::Column)),
        theme::TEXT.fg(Color::Reset).not_bold(),
    );
    let block = panel(&exhibit.entry.name).title_bottom(Line::from(par).right_aligned());
    let block = match exhibit.is_chosen {
        true => block.border_type(BorderType::Thick).border_style(theme::KEY),
        false if exhibit.is_at_par() => block.border_style(theme::GREEN),
        false => block,
    };
    let heights = [Constraint::Fill(1), Constraint::Length(1)];
    let [drawing, caption] = block.inner(area).layout(&Layout::vertical(heights));
    block.render(area, buffer);
    picture::draw(&exhibit.entry.puzzle, drawing, buffer);

    let words = match exhibit.record.best() {
        Some(best) => {
            let how = if best.with_help { "with help" } else { "alone" };
            format!(" {}, {how}", exhibit.score(best.score, Room::Column))
        }
        None if exhibit.is_begun => " begun".to_owned(),
        None => return,
    };
    Line::from(vec![exhibit.mark(), words.into()]).centered().render(caption, buffer);
}
