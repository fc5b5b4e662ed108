//! A schedule at one minute, or halving and the best schedule side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::diners::Diner;
use super::plates::{self, Stack};
use crate::pancakes::schedule::{Halving, Schedule};
use crate::tui::areas::Areas;
use crate::tui::pancakes::layout::PlateRow;
use crate::tui::pancakes::replay::PancakesReplay;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Prose, meter, panel};
use crate::words::{compact, counted, grouped};

const TALLY_HEIGHT: u16 = 4;

pub fn draw(replay: &PancakesReplay, areas: &Areas, buffer: &mut Buffer) {
    let schedules = &*replay.schedules;
    if let Some(halving) = &schedules.halving {
        return race(replay, halving, areas, buffer);
    }
    let scene = Scene { schedule: &schedules.capped, index: 0, replay };
    scene.draw(&format!("Breakfast: {}", schedules.breakfast), 0, areas.main, buffer);
    let more = |prose: &mut Prose, height: u16| {
        scene.earlier_minutes(prose, height.saturating_sub(TALLY_HEIGHT + 1));
        scene.tally(prose, height);
    };
    replay.menu().draw(&schedules.capped.narration(replay.minute()), more, areas.side, buffer);
}

fn race(replay: &PancakesReplay, halving: &Halving, areas: &Areas, buffer: &mut Buffer) {
    let (area, verdict, breakfast) =
        (areas.both(), replay.verdict.current(), &replay.schedules.breakfast);
    // A short terminal has room for the verdict or the captions, so they take turns.
    let lost_at = verdict.and_then(|verdict| verdict.lost_at);
    let is_short = area.height < 18;
    let has_verdict =
        !is_short || [lost_at, Some(halving.minutes())].contains(&Some(replay.minute()));
    let mut prose = Prose::new(area.width.saturating_sub(2));
    if has_verdict {
        prose.text(
            Essential,
            theme::STRONG,
            verdict.map_or("Working out where halving lost...", |verdict| &verdict.text),
        );
    }
    let [tables, words] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(prose.height())]));
    prose.render(words.inner(Margin::new(1, 0)), buffer);

    let halves = replay.panels(areas);
    let runners: [(&str, &dyn Schedule); 2] =
        [("Halving", halving), ("The best", &replay.schedules.capped)];
    // Sentences are about 80 characters, and longer by their five numbers.
    let longest = 76 + 5 * grouped(breakfast.tallest()).len() as u16;
    let caption_rows = if is_short && has_verdict {
        0
    } else {
        longest.div_ceil(halves[0].width.saturating_sub(6).max(1))
    };
    for (index, (name, schedule)) in runners.into_iter().enumerate() {
        let area = halves[index].intersection(tables);
        let title = match schedule.minutes() {
            minutes @ ..1_000_000 => format!("{name}: {}", counted(minutes, "minute")),
            minutes => format!("{name}: {} minutes", compact(minutes)),
        };
        let caption = Scene { schedule, index, replay }.draw(&title, caption_rows, area, buffer);
        let mut prose = Prose::new(caption.width);
        prose.text(Essential, theme::TEXT, schedule.narration(replay.minute()));
        prose.render(caption, buffer);
    }
}

#[derive(Clone, Copy)]
struct Scene<'a> {
    schedule: &'a dyn Schedule,
    /// Its place among the replay's schedules.
    index: usize,
    replay: &'a PancakesReplay,
}

impl Scene<'_> {
    /// Draws the plates in a panel, and returns the rows kept free under them.
    fn draw(&self, title: &str, caption_rows: u16, area: Rect, buffer: &mut Buffer) -> Rect {
        // Replayed plates have no numbers, so the caption or the border has that row.
        let inner = panel("").inner(area);
        let plates = Rect { height: (inner.height + 1).saturating_sub(caption_rows), ..inner };
        let caption =
            Rect { y: inner.bottom().saturating_sub(caption_rows), height: caption_rows, ..inner };

        let (schedules, row) =
            (&self.replay.schedules, self.replay.plates.latest().map(|it| &it.rows[self.index]));
        let first = row.map_or(0, |row| row.first);
        let counter =
            PlateRow::scrolled(plates, schedules.places(), schedules.breakfast.tallest(), first)
                .with_diners();
        plates::frame(title, &counter).render(area, buffer);

        let stacks = row.into_iter().flat_map(|row| {
            row.piles.iter().enumerate().map(|(place, pile)| Stack {
                height: pile.height,
                moving: if pile.is_new { pile.height } else { 0 },
                diner: match row.before_eating.get(place) {
                    Some(before) if before.height > 0 => Diner::Eating(self.replay.player.glide()),
                    _ if pile.height == 0 => Diner::Idle,
                    _ if self.replay.minute() == 0 => Diner::Hungry,
                    _ => Diner::Waiting,
                },
                ..Stack::default()
            })
        });
        plates::draw(stacks, &counter, buffer);
        caption.intersection(inner)
    }

    /// The story so far, latest first, for as long as the text stays within `height`.
    fn earlier_minutes(&self, prose: &mut Prose, height: u16) {
        for minute in (0..self.replay.minute()).rev() {
            let mut part = Prose::new(prose.width() as u16);
            part.gap(Useful);
            part.text(Useful, theme::MUTED, self.schedule.narration(minute));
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
            ("Splits", self.replay.minute().min(splits), splits, theme::SECOND),
            ("Eating", self.replay.minute().saturating_sub(splits), eating, theme::SUCCESS),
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
