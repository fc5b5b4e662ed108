//! The live panel: what each choice for the next minute leads to, and the verdict at the end.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::table::timeline;
use crate::pancakes::{Move, Plate, Split, Table};

use crate::tui::keys::Keybindings;
use crate::tui::pancakes::play::Play;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Prose, meter, side_panel};
use crate::words::{compact, counted, grouped};

/// The plates after a move are listed only up to this many.
const MOST_LISTED: usize = 10;

/// How much is said of each choice. Both choices are always shown, and in the same detail.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Wordiness {
    BestFinish,
    Stacks,
    Full,
}

/// `with_timeline` is for a terminal too short for the timeline's own panel.
pub fn draw(play: &Play, with_timeline: bool, keys: &Keybindings, area: Rect, buffer: &mut Buffer) {
    let table = play.table();
    let minute = format!("Minute {}", grouped(table.minute()));
    // A short panel has no row to spare above its heading.
    let block = side_panel(if with_timeline { &minute } else { "" });
    let inner = block.inner(area);
    block.render(area, buffer);

    let mut prose = Prose::new(inner.width);
    if !with_timeline && !table.is_clear() {
        prose.text(Essential, theme::STRONG, &minute);
    }
    if with_timeline && table.minute() > 0 {
        prose.line(Essential, timeline(play, prose.width()));
    }
    if table.is_clear() {
        verdict(play, keys, &mut prose);
    } else {
        standing(play, keys, &mut prose);
        // The blank line before each choice can go, so it is not counted.
        let gaps = 1 + u16::from(play.table_after_split().is_some());
        let room = (inner.height + gaps).saturating_sub(prose.height());
        let fits = |&wordiness: &Wordiness| {
            let mut trial = Prose::new(inner.width);
            choices(play, wordiness, &mut trial);
            trial.height() <= room
        };
        let wordiness = [Wordiness::Full, Wordiness::Stacks].into_iter().find(fits);
        choices(play, wordiness.unwrap_or(Wordiness::BestFinish), &mut prose);
    }
    prose.render(inner, buffer);
}

fn verdict(play: &Play, keys: &Keybindings, prose: &mut Prose) {
    let (minutes, best) = (play.table().minute(), play.breakfast().best().minutes());
    let done = format!("Done in {}", counted(minutes, "minute"));
    if minutes == best {
        prose.text(Essential, theme::GOOD, done);
        prose.celebrate("Optimal!");
        prose.text(Essential, theme::TEXT, "No schedule is quicker.");
    } else {
        prose.text(Essential, theme::WARNING.bold(), done);
        prose.text(Essential, theme::STRONG, format!("It can be done in {}.", grouped(best)));
        if let Some(minute) = play.review().and_then(|review| review.lost_at) {
            prose.text(Essential, theme::TEXT, format!("Minute {} gave that up.", grouped(minute)));
        }
    }
    prose.gap(Useful);
    prose.append(Useful, comparison(minutes, best, prose.width()));
    prose.gap(Extra);
    let [replay, curve, find] = ['r', 'v', 'f'].map(|key| keys.bound(key));
    prose.text(
        Extra,
        theme::MUTED,
        format!("Press {replay} for the replays, {curve} for the cost curve, or {find} for another breakfast."),
    );
}

/// The user's time and the best, as bars to one scale.
fn comparison(minutes: u64, best: u64, width: usize) -> Prose {
    let mut prose = Prose::new(width as u16);
    let own_style = if minutes == best { theme::SUCCESS } else { theme::DANGER };
    for (name, time, style) in [("You  ", minutes, own_style), ("Best ", best, theme::SUCCESS)] {
        let figure =
            format!(" {:>1$}", compact(time), compact(minutes).len().max(compact(best).len()));
        let room = width.min(Prose::WIDEST_FIGURE).saturating_sub(name.len() + figure.len());
        let bar = meter(time as f64 / minutes as f64, room, style).spans;
        prose.line(Useful, Line::from([vec![name.into()], bar, vec![figure.into()]].concat()));
    }
    prose
}

/// The goal at the start; after that, the hint or whether the optimum is still in reach.
fn standing(play: &Play, keys: &Keybindings, prose: &mut Prose) {
    let best = grouped(play.breakfast().best().minutes());
    match (play.hint(), play.review()) {
        (Some(Move::Eat(_)), _) => {
            prose.text(Essential, theme::KEY, format!("Hint: eat (press {})", keys.bound('e')))
        }
        (Some(Move::Split(split)), _) if split == play.split() => {
            prose.text(Essential, theme::KEY, "Hint: make this move")
        }
        _ if play.table().minute() == 0 => {
            let goal = "Clear the plates fast. Each minute, all eat one, or none eat and you split a stack.";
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
        (_, None) => prose.text(Useful, theme::MUTED, "Working..."),
    }
}

fn choices(play: &Play, wordiness: Wordiness, prose: &mut Prose) {
    let (table, review) = (play.table(), play.review());
    let best_now = review.map(|review| review.best_finish);
    let after_split = play.table_after_split();
    if let Some(after) = after_split {
        let Split { from, to, count } = play.split();
        let target =
            if table.height(to) == 0 { "an empty plate".to_owned() } else { format!("plate {to}") };
        let heading = match wordiness {
            Wordiness::Full => format!("Move {} from plate {from} to {target}", grouped(count)),
            _ => format!("Move {} to plate {to}", grouped(count)),
        };
        let best = play.outlook.preview.current().copied();
        choice(wordiness, &heading, after, [best_now, best], prose);
    }
    if let Some(after) = table.clone().after(Move::Eat(1)) {
        let heading =
            if after_split.is_some() { "Or eat for a minute" } else { "Eat for a minute" };
        let best = review.and_then(|review| review.best_finish_after_eating);
        choice(wordiness, heading, &after, [best_now, best], prose);
    }
}

/// One way to spend the next minute, given the best finish before it and after it.
fn choice(
    wordiness: Wordiness,
    heading: &str,
    after: &Table,
    [before, best]: [Option<u64>; 2],
    prose: &mut Prose,
) {
    prose.gap(Essential);
    prose.text(Essential, theme::STRONG, heading);
    if wordiness >= Wordiness::Stacks && after.spare_plate().0 <= MOST_LISTED {
        let heights = (0..after.spare_plate().0)
            .map(|plate| after.height(Plate(plate)))
            .filter(|&height| height > 0);
        let stacks = heights.map(|height| height.to_string()).collect::<Vec<_>>().join(" ");
        prose.text(
            Essential,
            theme::TEXT,
            format!("Leaves {}", if stacks.is_empty() { "nothing" } else { &stacks }),
        );
    }
    let (text, style) = match best.zip(before) {
        Some((best, before)) if best > before => {
            (format!("{} ({} lost)", grouped(best), compact(best - before)), theme::WARNING)
        }
        Some((best, _)) => (grouped(best), theme::GOOD),
        None => ("...".to_owned(), theme::MUTED),
    };
    if wordiness == Wordiness::Full {
        prose.figure(Essential, "Finish by eating", Span::raw(grouped(after.finish_by_eating())));
    }
    prose.figure(Essential, "Best finish", Span::styled(text, style));
}
