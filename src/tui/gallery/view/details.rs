//! The chosen puzzle: what it is, why it is here, and how the user has done.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::status::{EntryStatus, Room};

use crate::tui::gallery::{DrawThumbnail, HELP_RULE, PAR_RULE};
use crate::tui::keys::Keybindings;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Prose, side_panel};

const TEXT_HEIGHT: u16 = 14;
const LEAST_PICTURE_HEIGHT: u16 = 5;
const MOST_PICTURE_HEIGHT: u16 = 13;

pub fn draw(
    status: &EntryStatus,
    keys: &Keybindings,
    thumbnail: DrawThumbnail,
    area: Rect,
    buffer: &mut Buffer,
) {
    let block = side_panel("");
    let inner = block.inner(area);
    block.render(area, buffer);

    let mut prose = Prose::new(inner.width);
    prose.text(Essential, theme::STRONG, &status.entry.name);
    prose.text(Essential, theme::ACCENT, status.entry.puzzle.title());
    prose.gap(Essential);
    prose.text(Essential, theme::TEXT, &status.entry.about);
    prose.gap(Useful);
    scores(status, &mut prose);
    prose.gap(Extra);
    prose.text(Extra, theme::MUTED, advice(status, keys));

    // Its height does not depend on the words, so they stay put from one puzzle to the next.
    let spare = inner.height.saturating_sub(TEXT_HEIGHT).min(MOST_PICTURE_HEIGHT);
    let picture = if spare >= LEAST_PICTURE_HEIGHT { spare } else { 0 };
    let heights = [Constraint::Length(picture), Constraint::Fill(1)];
    let [drawing, text] = inner.layout(&Layout::vertical(heights).spacing(picture.min(1)));
    thumbnail(&status.entry.puzzle, drawing, buffer);
    prose.render(text, buffer);
}

/// For the room that a tall terminal has left over.
pub fn draw_rules(area: Rect, buffer: &mut Buffer) {
    if area.is_empty() {
        return;
    }
    let block = side_panel("Par and help");
    let inner = block.inner(area);
    block.render(area, buffer);
    let mut prose = Prose::new(inner.width);
    for paragraph in [PAR_RULE, HELP_RULE] {
        prose.text(Useful, theme::TEXT, paragraph);
        prose.gap(Useful);
    }
    prose.render(inner, buffer);
}

fn scores(status: &EntryStatus, prose: &mut Prose) {
    prose.figure(Useful, "Par", Span::styled(status.par(Room::Sentence), theme::STRONG));
    let record = status.record;
    for (label, score) in [("Alone", record.alone), ("With help", record.helped)] {
        let Some(score) = score else { continue };
        let is_par = status.is_at_par() && record.best().is_some_and(|best| best.score == score);
        let style = if is_par { theme::GOOD } else { theme::STRONG };
        prose.figure(Useful, label, Span::styled(status.score(score, Room::Sentence), style));
    }
}

fn advice(status: &EntryStatus, keys: &Keybindings) -> String {
    match status.record.best() {
        None if status.entry.is_open_question() => {
            format!("Enter plays it. Press {} if you think that no plan wins.", keys.bound('!'))
        }
        _ if status.is_begun => "Enter goes back to where you left it.".to_owned(),
        _ => "Enter plays it.".to_owned(),
    }
}
