//! The live panel: where the search is, how fast it goes, and the best house so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::elves::{Delivery, Factors};
use crate::tui::elves::search::Search;
use crate::tui::theme;
use crate::tui::widgets::Need::{self, Essential, Extra, Useful};
use crate::tui::widgets::{Prose, meter, panel};
use crate::words::{duration, fitted, grouped, percent};

const DAY: f64 = 86_400.0;

pub fn draw(search: &Search, shows_answer: bool, area: Rect, buffer: &mut Buffer) {
    let found = search.progress().found(search.puzzle());
    let block =
        if found.is_some() { panel("Live").border_style(theme::GREEN) } else { panel("Live") };
    let inner = block.inner(area);
    block.render(area, buffer);

    let mut prose = Prose::new(inner.width);
    if let Some(found) = found {
        prose.celebrate("Found it!");
        house(Essential, "The lowest house", found, search, &mut prose);
        prose.gap(Useful);
        prose.figure(Useful, "Elapsed", Span::raw(duration(search.elapsed().as_secs_f64())));
        prose.text(
            Extra,
            theme::QUIET,
            "Press enter to see its elves, or v to race three methods.",
        );
    } else {
        under_way(search, shows_answer, &mut prose);
    }
    prose.render(inner, buffer);
}

fn under_way(search: &Search, shows_answer: bool, prose: &mut Prose) {
    let (state, style) = state(search);
    prose.text(Essential, style, state);
    // The answer is what the user has just asked for, so the figures make way for it.
    let detail = if shows_answer { Useful } else { Essential };
    prose.figure(detail, "House", Span::styled(grouped(search.progress().house), theme::STRONG));
    let mut bar = meter(search.share_done(), prose.width().saturating_sub(8), theme::KEY);
    bar.push_span(format!("{:>8}", percent(search.share_done())));
    prose.line(detail, bar);
    let unknown = || "...".to_owned();
    let speed = search.houses_a_second().map_or_else(unknown, |rate| grouped(rate.round()));
    prose.figure(detail, "Houses/s", Span::raw(speed));
    prose.figure(Useful, "Elapsed", Span::raw(duration(search.elapsed().as_secs_f64())));
    prose.figure(
        detail,
        "Time left",
        Span::raw(search.seconds_left().map_or_else(unknown, duration)),
    );

    let takes_days = search.seconds_left().is_some_and(|seconds| seconds > DAY);
    if shows_answer {
        house(Essential, "The exact answer", search.answer(), search, prose);
    } else if takes_days && !search.is_slow() {
        prose.gap(Essential);
        prose.text(
            Essential,
            theme::BAD,
            "This would take too long. Press i for the exact answer.",
        );
    }
    if let Some(&best) = search.progress().records.last() {
        house(Useful, "Best so far", best, search, prose);
    }
    prose.gap(Extra);
    let target = fitted(search.puzzle().target(), prose.width());
    prose.text(
        Extra,
        theme::TEXT,
        format!("Elf e visits every e-th house. Which is first to get {target} presents?"),
    );
}

fn state(search: &Search) -> (&'static str, Style) {
    match (search.is_running(), search.pace().houses_a_second()) {
        _ if search.has_failed() => ("The search failed", theme::BAD),
        _ if search.is_over() => ("A scan ends at 1e15", theme::BAD),
        (false, _) => ("Paused", theme::STRONG),
        (true, Some(_)) => ("Searching, paced", theme::GOOD),
        (true, None) => ("Searching, flat out", theme::GOOD),
    }
}

fn house(
    need: Need,
    heading: &'static str,
    delivery: Delivery,
    search: &Search,
    prose: &mut Prose,
) {
    let mut part = Prose::new(prose.width() as u16);
    part.figure(need, heading, Span::styled(grouped(delivery.house), theme::MAGENTA.bold()));
    let presents = search.puzzle().rule.presents(delivery.elf_sum);
    part.figure(need, "Presents", Span::raw(fitted(presents, prose.width() - 9)));
    prose.gap(need);
    prose.append(need, part);
    if need == Essential {
        prose.text(Useful, theme::TEXT, format!("= {}", Factors::of_easy(delivery.house)));
    }
}
