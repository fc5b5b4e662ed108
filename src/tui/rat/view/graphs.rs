//! A file's graphs as a list, and a picture of the chosen one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::thumbnail;
use crate::rat::GraphSummary;
use crate::tui::areas::Areas;
use crate::tui::keys::Keybindings;
use crate::tui::rat::graphs::GraphList;
use crate::tui::theme;
use crate::tui::widgets::{Notice, beyond_edges, fitting_title, panel, side_panel};
use crate::words::{counted, digits, grouped, shortened};

pub fn draw(list: &GraphList, keys: &Keybindings, areas: &Areas, buffer: &mut Buffer) {
    let (number, chosen) = (grouped(list.rows.chosen() + 1), list.file.summary(list.rows.chosen()));
    let name = chosen.title.map(|title| format!(", {title}")).unwrap_or_default();
    let titles =
        [name.as_str(), ""].map(|name| format!("Graph {number}{name}: {}", counts(chosen)));
    let block = panel(&fitting_title(titles, areas.main));
    let picture = block.inner(areas.main).inner(Margin::new(2, 1));
    block.render(areas.main, buffer);
    match list.preview() {
        Some(board) if !picture.is_empty() => thumbnail::draw(board, picture, buffer),
        _ => Line::styled("Too large to draw here.", theme::MUTED)
            .centered()
            .render(picture.centered_vertically(Constraint::Length(1)), buffer),
    }

    let block = side_panel(&counted(list.file.count(), "graph"))
        .title_bottom(beyond_edges(&list.rows.hidden()));
    let (width, number_width) =
        (usize::from(block.inner(areas.side).width), digits(list.file.count()));
    let row = |index: usize| {
        let ((pointer, style), summary) = (list.rows.mark(index), list.file.summary(index));
        let label = format!("{pointer}{:>number_width$}: ", index + 1);
        let room = width.saturating_sub(label.width());
        let counts = counts(summary);
        let named = summary.title.map(|title| format!("{counts}  {title}"));
        let text = shortened(&named.filter(|text| text.width() <= room).unwrap_or(counts), room);
        Line::styled(
            format!("{label}{text}{}", " ".repeat(room.saturating_sub(text.width()))),
            style,
        )
    };
    Paragraph::new(list.rows.in_view().map(row).collect::<Vec<_>>())
        .block(block)
        .render(areas.side, buffer);
    Notice::aside(format!(
        "Press Enter to hunt on this graph. {} brings this list back.",
        keys.bound('O')
    ))
    .render(areas.status, buffer);
}

fn counts(summary: GraphSummary) -> String {
    format!("{}, {}", counted(summary.houses, "house"), counted(summary.edges, "edge"))
}
