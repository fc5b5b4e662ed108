//! The panel beside a replay: the choice of replays, this step's sentence, and the two groups.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::symbol::Symbol;
use crate::rat::Parity;
use crate::rat::replay::{Story, Thread};
use crate::tui::rat::show::Show;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Prose, meter, panel};
use crate::words::{counted, grouped};

/// In a panel shorter than this, the sentence needs the rows that the list would take.
const LEAST_HEIGHT_FOR_LIST: u16 = 17;

pub fn draw(show: &Show, area: Rect, buffer: &mut Buffer) {
    let listed = stories(show, area);
    let block = panel(match show.replay.story() {
        Some(_) if !listed.is_empty() => "Replay",
        Some(story) => story.title(),
        None => "One that gets away",
    });
    let inner = block.inner(area);
    block.render(area, buffer);

    let mut prose = Prose::new(inner.width);
    for &story in listed {
        let (pointer, style) = if Some(story) == show.replay.story() {
            ('▸', theme::KEY)
        } else {
            (' ', theme::QUIET)
        };
        prose.text(Essential, style, format!("{pointer} {}", story.title()));
    }
    if !listed.is_empty() {
        prose.line(Essential, Line::default());
    }
    let sentence = show.replay.narration(show.player.step());
    prose.text(Essential, theme::TEXT, sentence);
    groups(show, inner.height, &mut prose);
    prose.render(inner, buffer);
}

/// The replay whose name is under a click.
pub fn story_at(show: &Show, area: Rect, at: Position) -> Option<Story> {
    let inner = panel("").inner(area);
    inner.contains(at).then(|| stories(show, area).get(usize::from(at.y - inner.y)).copied())?
}

fn stories(show: &Show, area: Rect) -> &'static [Story] {
    if show.replay.story().is_some() && area.height >= LEAST_HEIGHT_FOR_LIST {
        &Story::ALL
    } else {
        &[]
    }
}

/// How much of each parity group is left, at the foot of the panel.
fn groups(show: &Show, height: u16, prose: &mut Prose) {
    let (marks, now) = (show.replay.marks(), show.moment());
    if !matches!(show.replay.thread(), Thread::Forwards(_)) || !marks.board().flips_parity() {
        return;
    }
    let Some(row) = show.replay.revealed(show.player.step(), marks.on(now.day)) else { return };
    (prose.height() + 4..height).for_each(|_| prose.gap(Useful));
    for began in Parity::BOTH {
        let (symbol, on) = (Symbol::Group(began), began.after(now.day.index()));
        let houses = row.left().with_parity(on).len();
        let state = match houses {
            0 => Span::styled("caught", theme::GOOD),
            10.. if prose.width() < 25 => Span::raw(grouped(houses)),
            _ => Span::raw(counted(houses, "house")),
        };
        let name = Span::styled(format!("{} began {began:<5}", symbol.glyph()), symbol.style());
        prose.line(Useful, Line::from(vec![name, state]));
        let share = houses as f64 / marks.board().everywhere().with_parity(on).len() as f64;
        prose.line(Extra, meter(share, prose.width(), symbol.style()));
    }
}
