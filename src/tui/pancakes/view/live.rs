//! The live panel: what each choice for the next minute leads to, and the verdict at the end.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::table::timeline;
use crate::pancakes::{Move, Plate, Split, Table};
use crate::tui::job::Job;
use crate::tui::pancakes::play::Play;
use crate::tui::theme;
use crate::tui::widgets::Need::{self, Essential, Extra, Useful};
use crate::tui::widgets::{Prose, panel};
use crate::words::{compact, counted, grouped};

/// The plates after a move are listed only up to this many.
const MOST_LISTED: usize = 10;

/// `with_timeline` is for a terminal too short for the timeline's own panel.
pub fn draw(play: &Play, with_timeline: bool, area: Rect, buffer: &mut Buffer) {
    let (table, best) = (play.table(), play.breakfast().best().minutes());
    let mut block = panel(&format!("Minute {}", grouped(table.minute())));
    if table.is_clear() && table.minute() == best {
        block = block.border_style(theme::GREEN);
    }
    let inner = block.inner(area);
    block.render(area, buffer);

    let mut prose = Prose::new(inner.width);
    if with_timeline && table.minute() > 0 {
        prose.line(Essential, timeline(play, prose.width()));
    }
    if table.is_clear() {
        verdict(play, &mut prose);
    } else {
        standing(play, &mut prose);
        choices(play, &mut prose);
    }
    prose.render(inner, buffer);
}

fn verdict(play: &Play, prose: &mut Prose) {
    let (minutes, best) = (play.table().minute(), play.breakfast().best().minutes());
    let done = format!("Done in {}", counted(minutes, "minute"));
    if minutes == best {
        prose.text(Essential, theme::GOOD, done);
        prose.celebrate("Optimal!");
        prose.text(Essential, theme::TEXT, "No schedule is quicker.");
    } else {
        prose.text(Essential, theme::BAD, done);
        prose.text(Essential, theme::STRONG, format!("It can be done in {}.", grouped(best)));
        if let Some(minute) = play.review().result().and_then(|review| review.lost_at) {
            prose.text(Essential, theme::TEXT, format!("Minute {} gave that up.", grouped(minute)));
        }
    }
    prose.gap(Extra);
    prose.text(
        Extra,
        theme::QUIET,
        "Press r for the replays, v for the cost curve, or f for another breakfast.",
    );
}

/// The goal at the start; after that, the hint or whether the optimum is still in reach.
fn standing(play: &Play, prose: &mut Prose) {
    let best = grouped(play.breakfast().best().minutes());
    match (play.hint(), play.review().result()) {
        (Some(Move::Eat(_)), _) => prose.text(Essential, theme::KEY, "Hint: eat (press e)"),
        (Some(Move::Split(split)), _) if split == play.split() => {
            prose.text(Essential, theme::KEY, "Hint: make this move")
        }
        _ if play.table().minute() == 0 => {
            let goal = "Clear the plates. Each minute, all eat one, or none eat and you move some elsewhere.";
            prose.text(Essential, theme::TEXT, goal);
        }
        (_, Some(review)) => match review.lost_at {
            Some(minute) => prose.text(
                Useful,
                theme::BAD,
                format!("The best was {best}. Minute {} gave that up.", grouped(minute)),
            ),
            None => prose.text(Useful, theme::GOOD, format!("Still on course for {best}.")),
        },
        (_, None) => prose.text(Useful, theme::QUIET, "Working..."),
    }
}

fn choices(play: &Play, prose: &mut Prose) {
    let (table, review) = (play.table(), play.review().result());
    let best_now = review.map(|review| review.best_finish);
    let after_split = play.table_after_split();
    if let Some(after) = &after_split {
        let Split { from, to, count } = play.split();
        let target =
            if table.height(to) == 0 { "an empty plate".to_owned() } else { format!("plate {to}") };
        let heading = format!("Move {} from plate {from} to {target}", grouped(count));
        let best = play.preview().and_then(Job::result).copied();
        choice(Essential, &heading, after, [best_now, best], prose);
    }
    if let Some(after) = table.clone().after(Move::Eat(1)) {
        let (need, heading) = if after_split.is_some() {
            (Useful, "Or eat for a minute")
        } else {
            (Essential, "Eat for a minute")
        };
        let best = review.and_then(|review| review.best_finish_after_eating);
        choice(need, heading, &after, [best_now, best], prose);
    }
}

/// One way to spend the next minute, given the best finish before it and after it.
fn choice(
    need: Need,
    heading: &str,
    after: &Table,
    [before, best]: [Option<u64>; 2],
    prose: &mut Prose,
) {
    let mut part = Prose::new(prose.width() as u16);
    part.text(need, theme::STRONG, heading);
    if after.spare_plate().0 <= MOST_LISTED {
        let heights = (0..after.spare_plate().0)
            .map(|plate| after.height(Plate(plate)))
            .filter(|&height| height > 0);
        let stacks = heights.map(|height| height.to_string()).collect::<Vec<_>>().join(" ");
        part.text(
            need,
            theme::TEXT,
            format!("Leaves {}", if stacks.is_empty() { "nothing" } else { &stacks }),
        );
    }
    let (text, style) = match best.zip(before) {
        Some((best, before)) if best > before => {
            (format!("{}, {} lost", grouped(best), compact(best - before)), theme::BAD)
        }
        Some((best, _)) => (grouped(best), theme::GOOD),
        None => ("...".to_owned(), theme::QUIET),
    };
    part.figure(need, "Then only eating", Span::raw(grouped(after.finish_by_eating())));
    part.figure(need, "Best possible", Span::styled(text, style));
    prose.gap(need);
    prose.append(need, part);
}
