//! The user's own table, and the timeline of their minutes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::diners::Diner;
use super::plates::{self, Stack};
use crate::pancakes::{Move, Plate, Slip, Split};
use crate::tui::areas::Areas;
use crate::tui::pancakes::layout::{PlateRow, PlayParts};
use crate::tui::pancakes::play::Play;
use crate::tui::theme;
use crate::tui::widgets::{Notice, fitting_title, panel};
use crate::words::{compact, counted, grouped};

pub fn draw(play: &Play, counter: &PlateRow, areas: &Areas, buffer: &mut Buffer) {
    let parts = PlayParts::new(areas);
    let title = match play.slip_in_view() {
        Some(slip) => {
            let back = format!("Back to minute {}", grouped(slip.minute()));
            fitting_title([format!("{back}, with the better move"), back], parts.panel)
        }
        None => format!("Breakfast: {}", play.breakfast()),
    };
    plates::frame(&title, counter).render(parts.panel, buffer);

    let table = play.shown_table();
    let moving = match play.slip_in_view().map(|slip| slip.better) {
        Some(Move::Split(split)) => split.count,
        Some(Move::Eat(_)) => 0,
        None if play.meal().is_some() => 0,
        None => play.split().count,
    };
    let stack = |plate: Plate| Stack {
        height: table.height(plate),
        moving: if plate == play.cursor() { moving } else { 0 },
        label: plate.to_string(),
        has_cursor: plate == play.cursor(),
        diner: diner(play, plate),
        cap: None,
    };
    plates::draw(counter.plates.clone().map(Plate).map(stack), counter, buffer);

    if table.is_clear() && table.minute() == play.breakfast().best().minutes() {
        let above = Rect { height: counter.plate_y() as u16, ..counter.area };
        let row = above.centered_vertically(Constraint::Length(1));
        Line::styled("★ ✦ ★  All gone!  ★ ✦ ★", theme::GOOD).centered().render(row, buffer);
    }

    let line = timeline(play, usize::from(parts.timeline.width).saturating_sub(4));
    Paragraph::new(line).block(panel("Timeline")).render(parts.timeline, buffer);
}

fn diner(play: &Play, plate: Plate) -> Diner {
    let last = play.slip_in_view().map(|slip| slip.better).or(play.game().moves().last().copied());
    match (play.meal(), last) {
        (Some((before, gone)), _) if before.height(plate) > 0 => Diner::Eating(gone),
        _ if play.shown_table().height(plate) == 0 => Diner::Idle,
        _ if play.is_lifting() => Diner::Waiting,
        (_, Some(Move::Split(_))) => Diner::Waiting,
        (_, Some(Move::Eat(_))) => Diner::Eating(1.0),
        (_, None) => Diner::Hungry,
    }
}

/// What the status line says when there is no notice.
pub fn prompt(play: &Play) -> Notice {
    let Split { from, to, count } = play.split();
    let height = play.table().height(from);
    Notice::aside(match height {
        _ if play.slip_in_view().is_some() => "This is how the plates stood then.".to_owned(),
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
    let lost_at = play.slip().map(Slip::minute);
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
        let blame = match lost_at.filter(|minute| (start..=end).contains(minute)) {
            Some(minute) if start < end => format!(" (lost at {})", compact(minute)),
            Some(_) => " (lost)".to_owned(),
            None => String::new(),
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
