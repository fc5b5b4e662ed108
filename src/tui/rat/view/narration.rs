//! The panel beside a replay: the choice of replays, this step's sentence, and the two groups.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::symbol::Symbol;
use crate::rat::Parity;
use crate::rat::replay::ReplayKind;
use crate::tui::rat::show::Show;
use crate::tui::theme;
use crate::tui::widgets::Need::{Extra, Useful};
use crate::tui::widgets::{Prose, meter};
use crate::words::{counted, grouped};

pub fn draw(show: &Show, area: Rect, buffer: &mut Buffer) {
    let sentence = show.replay.narration(show.player.step());
    show.playbill().draw(&sentence, |prose, height| groups(show, height, prose), area, buffer);
}

/// How much of each parity group is left, at the foot of the panel.
fn groups(show: &Show, height: u16, prose: &mut Prose) {
    let (marks, now) = (show.replay.marks(), show.moment());
    let (ReplayKind::Forwards(_), Some(colouring)) =
        (show.replay.kind(), marks.board().colouring())
    else {
        return;
    };
    let Some(row) = show.replay.revealed(show.player.step(), marks.on(now.day)) else { return };
    (prose.height() + 4..height).for_each(|_| prose.gap(Useful));
    for began in Parity::BOTH {
        let (symbol, on) = (Symbol::Group(began), began.after(now.day.index()));
        let houses = colouring.part(&row.left(), on).len();
        let state = match houses {
            0 => Span::styled("caught", theme::GOOD),
            10.. if prose.width() < 25 => Span::raw(grouped(houses)),
            _ => Span::raw(counted(houses, "house")),
        };
        let width = marks.board().class_name(Parity::Even).len() + 1;
        let name = format!("{} began {:<width$}", symbol.glyph(), marks.board().class_name(began));
        let name = Span::styled(name, symbol.style());
        prose.line(Useful, Line::from(vec![name, state]));
        let share = houses as f64 / colouring.class(on).len() as f64;
        prose.line(Extra, meter(share, prose.width(), symbol.style()));
    }
}
