//! The live panel: what each choice for the next minute leads to. It keeps the best
//! finish to itself unless the user has asked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::table::timeline;
use super::verdict;
use crate::pancakes::{Move, Slip, Split, Table};
use crate::tui::keys::Keybindings;
use crate::tui::pancakes::play::Play;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Prose, side_panel};
use crate::words::{compact, grouped};

/// The plates after a move are listed only up to this many.
const MOST_LISTED: usize = 10;

/// How much is said of each choice. Both choices are always shown, and in the same detail.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Wordiness {
    Finish,
    Stacks,
    Full,
}

/// `with_timeline` is for a terminal too short for the timeline's own panel.
pub fn draw(play: &Play, with_timeline: bool, keys: &Keybindings, area: Rect, buffer: &mut Buffer) {
    let table = play.table();
    let minute = format!("Minute {}", grouped(table.minute()));
    // A short panel has no row to spare above its heading.
    let block = side_panel(if with_timeline && !table.is_clear() { &minute } else { "" });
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
        verdict::write(play, keys, &mut prose);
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
        choices(play, wordiness.unwrap_or(Wordiness::Finish), &mut prose);
    }
    prose.render(inner, buffer);
}

/// The goal at the start; after that, with help, the hint or whether the optimum is still in reach.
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
        _ if !play.shows_best() => {}
        (_, Some(review)) => match review.slip.as_ref().map(Slip::minute) {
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
        choice(wordiness, &heading, after, play.shows_best().then_some([best_now, best]), prose);
    }
    if let Some(after) = table.clone().after(Move::Eat(1)) {
        let heading =
            if after_split.is_some() { "Or eat for a minute" } else { "Eat for a minute" };
        let best = review.and_then(|review| review.best_finish_after_eating);
        choice(wordiness, heading, &after, play.shows_best().then_some([best_now, best]), prose);
    }
}

/// One way to spend the next minute, with help given the best finish before it and after it.
fn choice(
    wordiness: Wordiness,
    heading: &str,
    after: &Table,
    finishes: Option<[Option<u64>; 2]>,
    prose: &mut Prose,
) {
    prose.gap(Essential);
    prose.text(Essential, theme::STRONG, heading);
    if wordiness >= Wordiness::Stacks && after.spare_plate().0 <= MOST_LISTED {
        let stacks = Vec::from_iter(after.stacks().map(grouped)).join(if after.tallest() < 1_000 {
            " "
        } else {
            " · "
        });
        prose.text(
            Essential,
            theme::TEXT,
            format!("Leaves {}", if stacks.is_empty() { "nothing" } else { &stacks }),
        );
    }
    if wordiness == Wordiness::Full || finishes.is_none() {
        prose.figure(Essential, "Finish by eating", Span::raw(grouped(after.finish_by_eating())));
    }
    let Some([before, best]) = finishes else { return };
    let (text, style) = match best.zip(before) {
        Some((best, before)) if best > before => {
            (format!("{} ({} lost)", grouped(best), compact(best - before)), theme::WARNING)
        }
        Some((best, _)) => (grouped(best), theme::GOOD),
        None => ("...".to_owned(), theme::MUTED),
    };
    prose.figure(Essential, "Best finish", Span::styled(text, style));
}
