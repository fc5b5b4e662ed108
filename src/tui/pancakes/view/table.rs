//! The user's own table, and the timeline of their minutes.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::plates::{self, Stack};
use crate::pancakes::{Move, Plate, Split};
use crate::tui::areas::Areas;
use crate::tui::pancakes::layout::{PlateRow, PlayParts};
use crate::tui::pancakes::play::Play;
use crate::tui::theme;
use crate::tui::widgets::{Notice, panel};
use crate::words::{compact, counted, grouped};

pub fn draw(play: &Play, counter: &PlateRow, areas: &Areas, buffer: &mut Buffer) {
    let parts = PlayParts::new(areas);
    plates::frame(&format!("Breakfast: {}", play.breakfast()), counter).render(parts.panel, buffer);

    let (table, split) = (play.shown_table(), play.split());
    let stack = |plate: Plate| Stack {
        height: table.height(plate),
        moving: if plate == play.cursor() { split.count } else { 0 },
        label: (plate.0 + 1).to_string(),
        has_cursor: plate == play.cursor(),
        ..Stack::default()
    };
    plates::draw(counter.plates.clone().map(Plate).map(stack), counter, buffer);

    if table.is_clear() {
        let is_best = table.minute() == play.breakfast().best().minutes();
        let (text, style) = if is_best {
            ("★ ✦ ★  All gone!  ★ ✦ ★", theme::GOOD)
        } else {
            ("All gone", theme::STRONG)
        };
        let row = counter.area.centered_vertically(Constraint::Length(1));
        Line::styled(text, style).centered().render(row, buffer);
    }

    let line = timeline(play, usize::from(parts.timeline.width).saturating_sub(4));
    Paragraph::new(line).block(panel("Timeline")).render(parts.timeline, buffer);
}

/// What the status line says when there is no notice.
pub fn prompt(play: &Play) -> Notice {
    let Split { from, to, count } = play.split();
    let height = play.table().height(from);
    Notice::aside(match height {
        _ if play.table().is_clear() => "The plates are clear.".to_owned(),
        0 => format!("Plate {from} is empty."),
        _ if !play.is_lifting() => {
            format!("Plate {from} has {}. Space lifts {}.", grouped(height), grouped(count))
        }
        _ if to == from => "Space puts them back.".to_owned(),
        _ => format!("←→ chooses a plate. Space puts {} on plate {to}.", compact(count)),
    })
}

/// The latest moves that fit in `width`, each after its minute.
pub fn timeline(play: &Play, width: usize) -> Line<'static> {
    let lost_at = play.review().and_then(|review| review.lost_at);
    let mut line = Line::default();
    let mut end = play.table().minute();
    for &made in play.game().moves().iter().rev() {
        let start = end + 1 - made.minutes();
        let when = if start == end {
            compact(end)
        } else {
            format!("{}-{}", compact(start), compact(end))
        };
        let (what, style) = match made {
            Move::Split(split) => (format!("move {}", compact(split.count)), theme::SECOND),
            Move::Eat(_) => ("eat".to_owned(), theme::SUCCESS),
        };
        let blame = if lost_at.is_some_and(|minute| (start..=end).contains(&minute)) {
            " (lost)"
        } else {
            ""
        };
        let entry = [
            Span::styled(format!("{when}: "), theme::MUTED),
            Span::styled(what, style.bold()),
            Span::styled(format!("{blame}  "), theme::BAD),
        ];
        if line.width() + entry.iter().map(Span::width).sum::<usize>() + 4 > width {
            line.spans.insert(0, Span::styled("... ", theme::MUTED));
            break;
        }
        line.spans.splice(..0, entry);
        end = start - 1;
    }
    if line.spans.is_empty() {
        Line::styled(format!("{} so far", counted(0, "minute")), theme::MUTED)
    } else {
        line
    }
}
