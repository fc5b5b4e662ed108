//! A schedule at one minute, or halving and the best schedule side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::plates::{self, Stack};
use crate::pancakes::Breakfast;
use crate::pancakes::schedule::InPlace;
use crate::pancakes::schedule::{Halving, Pile, Schedule};
use crate::tui::areas::Areas;
use crate::tui::job::Job;
use crate::tui::pancakes::layout::Counter;
use crate::tui::pancakes::show::{Show, Verdict};
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Prose, Transport, meter, panel};
use crate::words::{compact, counted, grouped};

const TALLY_HEIGHT: u16 = 4;

pub fn draw(show: &Show, breakfast: &Breakfast, areas: &Areas, buffer: &mut Buffer) {
    Transport::minutes(&show.player).render(areas.status, buffer);
    if let Some((halving, verdict)) = &show.rival {
        return race(show, halving, verdict, breakfast, areas.both(), buffer);
    }
    let scene = Scene { schedule: &show.schedule, breakfast, show };
    scene.draw(&format!("Breakfast: {breakfast}"), 0, areas.main, buffer);
    let sentence = show.schedule.narration(show.minute());
    let more = |prose: &mut Prose, height: u16| {
        scene.earlier_minutes(prose, height.saturating_sub(TALLY_HEIGHT + 1));
        scene.tally(prose, height);
    };
    show.playbill().draw(&sentence, more, areas.side, buffer);
}

fn race(
    show: &Show,
    halving: &Halving,
    verdict: &Job<Verdict>,
    breakfast: &Breakfast,
    area: Rect,
    buffer: &mut Buffer,
) {
    // A short terminal has room for the verdict or the captions, so they take turns.
    let lost_at = verdict.result().and_then(|verdict| verdict.lost_at);
    let is_short = area.height < 18;
    let has_verdict =
        !is_short || [lost_at, Some(halving.minutes())].contains(&Some(show.minute()));
    let mut prose = Prose::new(area.width.saturating_sub(2));
    if has_verdict {
        prose.text(
            Essential,
            theme::STRONG,
            verdict.result().map_or("Working out where halving lost...", |verdict| &verdict.text),
        );
    }
    let [tables, words] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(prose.height())]));
    prose.render(words.inner(Margin::new(1, 0)), buffer);

    let halves: [Rect; 2] = tables.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
    let runners: [(&str, &dyn Schedule); 2] =
        [("Halving", &InPlace { halving, breakfast }), ("The best", &show.schedule)];
    // Sentences are about 80 characters, and longer by their five numbers.
    let longest = 76 + 5 * grouped(breakfast.tallest()).len() as u16;
    let caption_rows = if is_short && has_verdict {
        0
    } else {
        longest.div_ceil(halves[0].width.saturating_sub(6).max(1))
    };
    for ((name, schedule), area) in runners.into_iter().zip(halves) {
        let title = match schedule.minutes() {
            minutes @ ..1_000_000 => format!("{name}: {}", counted(minutes, "minute")),
            minutes => format!("{name}: {} minutes", compact(minutes)),
        };
        let caption = Scene { schedule, breakfast, show }.draw(&title, caption_rows, area, buffer);
        let mut prose = Prose::new(caption.width);
        prose.text(Essential, theme::TEXT, schedule.narration(show.minute()));
        prose.render(caption, buffer);
    }
}

#[derive(Clone, Copy)]
struct Scene<'a> {
    schedule: &'a dyn Schedule,
    breakfast: &'a Breakfast,
    show: &'a Show,
}

impl Scene<'_> {
    /// Draws the plates in a panel, and returns the rows kept free under them.
    fn draw(&self, title: &str, caption_rows: u16, area: Rect, buffer: &mut Buffer) -> Rect {
        let (Self { schedule, breakfast, show }, minute) = (*self, self.show.minute());
        // Replayed plates have no numbers, so the caption or the border has that row.
        let inner = panel("").inner(area);
        let plates = Rect { height: (inner.height + 1).saturating_sub(caption_rows), ..inner };
        let caption =
            Rect { y: inner.bottom().saturating_sub(caption_rows), height: caption_rows, ..inner };

        let splits = minute.min(schedule.splits());
        // Both sides of a race get the same number of plates, so that they are drawn alike.
        let rival_splits = show.rival.as_ref().map_or(0, |(halving, _)| halving.splits());
        let places = breakfast.stacks().len() + show.schedule.splits().max(rival_splits) as usize;
        let focus = match minute {
            0 => 0,
            _ if minute == splits => schedule.place_of_split(splits),
            _ => schedule.place_of_tallest(),
        };
        let counter = Counter::new(plates, places, breakfast.tallest(), 0, focus);
        plates::frame(title, &counter).render(area, buffer);

        let stack = |Pile { height, is_new }| Stack {
            height,
            moving: if is_new { height } else { 0 },
            ..Stack::default()
        };
        let piles = schedule.plates(minute, counter.plates.clone());
        plates::draw(piles.into_iter().map(stack), &counter, buffer);
        caption.intersection(inner)
    }

    /// The story so far, latest first, for as long as the text stays within `height`.
    fn earlier_minutes(&self, prose: &mut Prose, height: u16) {
        for minute in (0..self.show.minute()).rev() {
            let mut part = Prose::new(prose.width() as u16);
            part.gap(Useful);
            part.text(Useful, theme::QUIET, self.schedule.narration(minute));
            if prose.height() + part.height() > height {
                break;
            }
            prose.append(Useful, part);
        }
    }

    /// How far the splitting and the eating have got, at the foot of the side panel.
    fn tally(&self, prose: &mut Prose, height: u16) {
        let (splits, eating) =
            (self.schedule.splits(), self.schedule.minutes() - self.schedule.splits());
        (prose.height() + TALLY_HEIGHT..height).for_each(|_| prose.gap(Useful));
        for (name, done, total, style) in [
            ("Splits", self.show.minute().min(splits), splits, theme::MAGENTA),
            ("Eating", self.show.minute().saturating_sub(splits), eating, theme::GREEN),
        ] {
            let mut part = Prose::new(prose.width() as u16);
            part.text(
                Useful,
                theme::TEXT,
                format!("{name}: {} of {}", grouped(done), grouped(total)),
            );
            part.line(Useful, meter(done as f64 / total as f64, prose.width(), style));
            prose.append(Useful, part);
        }
    }
}
