//! The panel beside a replay: the choice of replays, this step's sentence, and the two groups.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::symbol::Symbol;

use crate::rat::Parity;
use crate::rat::replay::ReplayKind;
use crate::tui::rat::replay::{Playback, REPLAY_JOB, RatReplay};
use crate::tui::tab::RunningJobs;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Prose, ReplayMenu, meter};
use crate::words::{counted, grouped};

pub fn draw(
    state: &RatReplay,
    menu: &ReplayMenu,
    jobs: &RunningJobs,
    area: Rect,
    buffer: &mut Buffer,
) {
    let step = state.playing.as_ref().and_then(|playing| playing.step.latest());
    let more = |prose: &mut Prose, height| match &state.playing {
        Some(playing) if playing.step.current().is_some() => groups(playing, height, prose),
        Some(_) => prose.text(Essential, theme::MUTED, "Working out this step..."),
        None => prose.working("Following the rat; esc cancels", jobs.progress(REPLAY_JOB)),
    };
    menu.draw(step.map_or("", |step| &step.sentence), more, area, buffer);
}

/// How much of each parity group is left, at the foot of the panel.
fn groups(Playback { replay, step, .. }: &Playback, height: u16, prose: &mut Prose) {
    let board = replay.marks().board();
    let (ReplayKind::Forwards(_), Some(colouring)) = (replay.kind(), board.colouring()) else {
        return;
    };
    let Some(row) = step.current().and_then(|step| step.on(step.moment.day)) else { return };
    (prose.height() + 4..height).for_each(|_| prose.gap(Useful));
    for began in Parity::BOTH {
        let (symbol, on) = (Symbol::Group(began), began.after(row.day.index()));
        let houses = colouring.part(&row.left(), on).len();
        let state = match houses {
            0 => Span::styled("caught", theme::GOOD),
            10.. if prose.width() < 25 => Span::raw(grouped(houses)),
            _ => Span::raw(counted(houses, "house")),
        };
        let width = board.class_name(Parity::Even).len() + 1;
        let name = format!("{} began {:<width$}", symbol.glyph(), board.class_name(began));
        let name = Span::styled(name, symbol.style());
        prose.line(Useful, Line::from(vec![name, state]));
        let share = houses as f64 / colouring.class(on).len() as f64;
        prose.line(Extra, meter(share, prose.width(), symbol.style()));
    }
}
