//! The live panel: where the search is, how fast it goes, and the best house so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::elves::{Delivery, Factors};
use crate::tui::elves::factored::FactoredHouses;
use crate::tui::elves::search::LiveSearch;
use crate::tui::keys::Keybindings;
use crate::tui::theme;
use crate::tui::widgets::Need::{self, Essential, Extra, Useful};
use crate::tui::widgets::{Prose, meter, side_panel};
use crate::words::{capitalised, duration, grouped, percent};

const DAY: f64 = 86_400.0;

pub fn draw(
    search: &LiveSearch,
    factored: &FactoredHouses,
    shows_answer: bool,
    keys: &Keybindings,
    area: Rect,
    buffer: &mut Buffer,
) {
    let found = search.progress().found(search.puzzle());
    let block = side_panel("");
    let inner = block.inner(area);
    block.render(area, buffer);

    let mut prose = Prose::new(inner.width);
    if let Some(found) = found {
        prose.celebrate("Found it!");
        house(Essential, "The lowest house", found, search, factored, &mut prose);
        prose.gap(Useful);
        prose.figure(Useful, "Elapsed", Span::raw(duration(search.elapsed().as_secs_f64())));
        prose.text(
            Extra,
            theme::MUTED,
            format!("Enter inspects a record, and {} races three methods.", keys.bound('v')),
        );
    } else {
        under_way(search, factored, shows_answer, keys, &mut prose);
    }
    prose.render(inner, buffer);
}

fn under_way(
    search: &LiveSearch,
    factored: &FactoredHouses,
    shows_answer: bool,
    keys: &Keybindings,
    prose: &mut Prose,
) {
    let (state, style) = state(search);
    prose.text(Essential, style, state);
    // The answer is what the user has just asked for, so the figures make way for it.
    let detail = if shows_answer { Useful } else { Essential };
    prose.figure(detail, "House", Span::styled(grouped(search.progress().house), theme::STRONG));
    let mut bar = meter(
        search.share_done(),
        prose.width().min(Prose::WIDEST_FIGURE).saturating_sub(8),
        theme::KEY,
    );
    bar.push_span(format!("{:>8}", percent(search.share_done())));
    prose.line(detail, bar);
    // Flat out, the speed is known only once it has been measured.
    let unknown = || if search.is_running() { "..." } else { "unknown" }.to_owned();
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
        house(Essential, "The exact answer", search.answer(), search, factored, prose);
    } else if takes_days && !search.is_slow() {
        prose.gap(Essential);
        prose.text(
            Essential,
            theme::BAD,
            format!("This would take too long. Press {} for the exact answer.", keys.bound('i')),
        );
    }
    if let Some(&best) = search.progress().records.last() {
        house(Useful, "Best so far", best, search, factored, prose);
    }
    prose.gap(Extra);
    prose.text(Extra, theme::TEXT, format!("{}.", capitalised(&search.puzzle().rule.to_string())));
}

fn state(search: &LiveSearch) -> (&'static str, Style) {
    match (search.is_running(), search.pace().houses_a_second()) {
        _ if search.is_over() => ("A scan ends at 1e15", theme::BAD),
        (false, Some(_)) => ("Paused", theme::STRONG),
        (false, None) => ("Paused, flat out", theme::STRONG),
        (true, Some(_)) if !search.is_behind() => ("Searching, paced", theme::GOOD),
        (true, _) => ("Searching, flat out", theme::GOOD),
    }
}

fn house(
    need: Need,
    heading: &'static str,
    delivery: Delivery,
    search: &LiveSearch,
    factored: &FactoredHouses,
    prose: &mut Prose,
) {
    let mut part = Prose::new(prose.width() as u16);
    part.figure(need, heading, Span::styled(grouped(delivery.house), theme::RECORD.bold()));
    if let Some(inspection) = factored.get(delivery.house).filter(|_| need == Essential) {
        part.text(need, theme::TEXT, factorisation(&inspection.factors, prose.width()));
    }
    prose.gap(need);
    prose.append(need, part);
    let presents = search.puzzle().rule.presents(delivery.elf_sum);
    prose.figure(Useful, "Presents", Span::raw(grouped(presents)));
}

/// To follow a house's number. It is set tight if it would take more than two lines.
pub fn factorisation(factors: &Factors, width: usize) -> String {
    match (factors.divisor_count(), format!("= {factors}")) {
        (1, _) => "has no prime factors".to_owned(),
        (2, _) => if factors.is_proved() { "is prime" } else { "is probably prime" }.to_owned(),
        (_, spaced) if spaced.len() <= 2 * width => spaced,
        _ => format!("= {factors:#}"),
    }
}
