//! The puzzles as cards, a chapter to a row.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Widget};

use super::status::{EntryStatus, Room};
use crate::tui::gallery::DrawThumbnail;
use crate::tui::gallery::layout::GalleryAreas;
use crate::tui::theme;
use crate::tui::widgets;

pub fn draw(
    statuses: &[EntryStatus],
    parts: &GalleryAreas,
    thumbnail: DrawThumbnail,
    buffer: &mut Buffer,
) {
    for &(first, line) in &parts.headings {
        let heading = Span::styled(&statuses[first].entry.chapter, theme::SECOND.bold());
        heading.render(line.inner(Margin::new(1, 0)), buffer);
    }
    for &(index, area) in &parts.slots {
        card(&statuses[index], thumbnail, area, buffer);
    }
}

fn card(status: &EntryStatus, thumbnail: DrawThumbnail, area: Rect, buffer: &mut Buffer) {
    let par = Span::styled(format!(" par: {} ", status.par(Room::Column)), theme::MUTED.not_bold());
    let block = widgets::card(&status.entry.name).title_bottom(Line::from(par).right_aligned());
    let block = if status.is_chosen {
        block.border_type(BorderType::Thick).border_style(theme::KEY)
    } else if status.is_at_par() {
        block.border_style(theme::SUCCESS)
    } else {
        block
    };
    let heights = [Constraint::Fill(1), Constraint::Length(1)];
    let [drawing, caption] = block.inner(area).layout(&Layout::vertical(heights));
    block.render(area, buffer);
    thumbnail(&status.entry.puzzle, drawing, buffer);

    let words = match status.record.best() {
        Some(best) => {
            let how = if best.with_help { "with help" } else { "alone" };
            format!(" {}, {how}", status.score(best.score, Room::Column))
        }
        None if status.is_begun => " begun".to_owned(),
        None => return,
    };
    Line::from(vec![status.mark(), words.into()]).centered().render(caption, buffer);
}
