//! The live panel: where the search is, how near its best house has come, and what is happening.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::elves::commentary::{Remark, Topic};
use crate::elves::{Delivery, Factors, GuessVerdict};
use crate::tui::elves::ElvesTab;
use crate::tui::elves::pace::Pace;
use crate::tui::elves::search::LiveSearch;
use crate::tui::tab::Scene;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Bars, Prose, meter, side_panel};
use crate::words::{capitalised, duration, fitted, grouped};

const DAY: f64 = 86_400.0;

pub fn draw(tab: &ElvesTab, scene: &Scene, area: Rect, buffer: &mut Buffer) {
    let inner = side_panel("").inner(area);
    side_panel("").render(area, buffer);

    let (search, mut prose) = (&tab.search, Prose::new(inner.width));
    match search.progress().found(search.puzzle()) {
        Some(found) => finish(tab, found, scene, &mut prose),
        None if search.progress().house == 0 && !search.is_running() => {
            invitation(tab, scene, &mut prose)
        }
        None => under_way(tab, scene, &mut prose),
    }
    prose.render(inner, buffer);
}

fn invitation(tab: &ElvesTab, scene: &Scene, prose: &mut Prose) {
    let has_more = asked_for(tab, scene, prose);
    let need = if has_more { Useful } else { Essential };
    if !has_more {
        prose.text(Essential, theme::STRONG, "Find the house");
    }
    prose.gap(need);
    prose.text(
        need,
        theme::TEXT,
        format!("{}.", capitalised(&tab.search.puzzle().rule.to_string())),
    );
    prose.gap(need);
    let advice = format!("Press {} to guess, or space to search.", scene.keys.bound('g'));
    prose.text(need, theme::KEY, advice);
}

fn finish(tab: &ElvesTab, found: Delivery, scene: &Scene, prose: &mut Prose) {
    let (search, keys) = (&tab.search, scene.keys);
    prose.celebrate("Found it!");
    house("The lowest house", found, tab, scene, prose);
    // The clock moves with the frames, so it cannot time a search that took only a few.
    if search.elapsed().as_secs() > 0 {
        prose.figure(Useful, "Elapsed", elapsed(search));
    }
    if let Some(guess) = tab.guesses.last() {
        let text = match guess.verdict {
            GuessVerdict::Right if tab.is_guess_late => {
                "Your guess is right, but the search got there first.".to_owned()
            }
            GuessVerdict::Right => "You guessed it first!".to_owned(),
            _ => format!("Your guess: {}", guess.sentence(search.puzzle())),
        };
        prose.gap(Useful);
        prose.text(Useful, theme::SECOND, text);
    }
    let [build, exact] = ['b', 'W'].map(|key| keys.bound(key));
    prose.gap(Useful);
    prose.text(Useful, theme::KEY, format!("Press {build} to see why it is rich, or {exact} to find it without a search of the street."));
}

fn under_way(tab: &ElvesTab, scene: &Scene, prose: &mut Prose) {
    let (search, remark) = (&tab.search, tab.commentator.remark());
    let (state, style) = state(search);
    prose.text(Essential, style, state);
    let width = prose.width().min(Prose::WIDEST_FIGURE);
    prose.figure(Essential, "House", Span::styled(grouped(search.progress().house), theme::STRONG));
    prose.line(Useful, passing(search, width));
    // Flat out, the speed is known only once it has been measured.
    let speed = search.houses_a_second().map_or("...".to_owned(), |rate| grouped(rate.round()));
    prose.figure(Useful, "Houses/s", Span::raw(speed));
    prose.figure(Useful, "Elapsed", elapsed(search));
    if let Some(seconds) = search.seconds_left() {
        prose.figure(
            Useful,
            "Left, about",
            Span::raw(if seconds < 59.0 { format!("{seconds:.0} s") } else { duration(seconds) }),
        );
    }
    let retired = search.puzzle().rule.retired_by(search.progress().house);
    if retired > 0 {
        prose.figure(Useful, "Elves retired", Span::raw(grouped(retired)));
    }
    if let Some(best) = search.progress().records.last() {
        let (share, mut part) = (best.share_of(search.puzzle()), Prose::new(width as u16));
        part.figure(
            Useful,
            "Best so far",
            Span::styled(format!("{:.1}%", (1000.0 * share).floor() / 10.0), theme::RECORD.bold()),
        );
        part.line(Useful, meter(share, width, theme::RECORD));
        prose.append(Useful, part);
    }

    let has_more = asked_for(tab, scene, prose);
    if search.seconds_left().is_some_and(|seconds| seconds > DAY) && !tab.shows_answer {
        let warning = format!(
            "This would take too long. Press {} for the exact answer.",
            scene.keys.bound('i')
        );
        prose.gap(Essential);
        prose.text(Essential, theme::BAD, warning);
    } else if let Some(remark) = remark.filter(|_| !has_more) {
        say(remark, scene, prose);
    }
    let is_dawdling = search.chosen_pace().is_none()
        && !search.is_opening()
        && search.pace() < Pace::usual(search.puzzle());
    prose.gap(Useful);
    prose.text(
        Useful,
        theme::MUTED,
        match ['+', ']', 'g'].map(|key| scene.keys.bound(key)) {
            [.., guess] if !search.is_running() => {
                format!("Press space to go on, or {guess} to guess.")
            }
            [faster, flat_out, _] if is_dawdling => {
                format!("Press {faster} to speed up, or {flat_out} for flat out.")
            }
            [.., guess] => format!("Press {guess} to guess."),
        },
    );
    prose.gap(Extra);
    prose.text(Extra, theme::MUTED, format!("{}.", capitalised(&search.puzzle().rule.to_string())));
}

/// The exact answer, or the verdict on a guess until the search goes on. False if there is neither.
fn asked_for(tab: &ElvesTab, scene: &Scene, prose: &mut Prose) -> bool {
    let search = &tab.search;
    let guess = tab.guesses.last().filter(|_| !search.is_running());
    match guess {
        _ if tab.shows_answer => house("The exact answer", search.answer(), tab, scene, prose),
        Some(guess) => {
            prose.gap(Essential);
            match guess.verdict {
                GuessVerdict::Right => prose.celebrate("Right!"),
                GuessVerdict::Short => prose.text(Essential, theme::WARNING.bold(), "Not enough"),
                GuessVerdict::NotLowest => {
                    prose.text(Essential, theme::WARNING.bold(), "Not the lowest")
                }
            }
            prose.text(Essential, theme::TEXT, guess.sentence(search.puzzle()));
        }
        None => return false,
    }
    true
}

fn say(Remark { topic, text }: &Remark, scene: &Scene, prose: &mut Prose) {
    let role = match topic {
        Topic::Visit | Topic::Fact(_) => Role::Accent,
        Topic::Record | Topic::NewPrime => Role::Warning,
        Topic::Drought | Topic::Fifth => Role::Second,
        Topic::NearMiss => Role::Danger,
    };
    let mut part = Prose::new(prose.width() as u16);
    part.text(Essential, role.style().bold(), topic.title());
    part.text(Essential, theme::TEXT, scene.written(text));
    prose.gap(Essential);
    prose.append(Essential, part);
}

/// The houses that have just gone by, each as tall as it is rich for its size.
fn passing(search: &LiveSearch, width: usize) -> Line<'static> {
    let houses = &search.passing()[search.passing().len().saturating_sub(width)..];
    let richest = houses.iter().map(|house| house.ratio()).fold(2.0, f64::max);
    let glyph = |house: &Delivery| {
        Bars::EIGHTHS[((house.ratio() - 1.0) / (richest - 1.0) * 6.0).round() as usize]
    };
    Line::styled(String::from_iter(houses.iter().map(glyph)), Role::Accent.tinted(70))
}

fn elapsed(search: &LiveSearch) -> Span<'static> {
    let seconds = search.elapsed().as_secs_f64();
    Span::raw(if seconds < 1.0 { format!("{seconds:.1} s") } else { duration(seconds) })
}

fn state(search: &LiveSearch) -> (&'static str, Style) {
    match (search.is_running(), search.pace().houses_a_second()) {
        _ if search.is_over() => ("A scan ends at 1e15", theme::BAD),
        (false, Some(_)) => ("Paused", theme::STRONG),
        (false, None) => ("Paused, flat out", theme::STRONG),
        _ if search.is_opening() => ("Searching, speeding up", theme::GOOD),
        (true, Some(_)) if !search.is_behind() => ("Searching, paced", theme::GOOD),
        (true, _) => ("Searching, flat out", theme::GOOD),
    }
}

fn house(
    heading: &'static str,
    delivery: Delivery,
    tab: &ElvesTab,
    scene: &Scene,
    prose: &mut Prose,
) {
    prose.gap(Essential);
    prose.figure(Essential, heading, Span::styled(grouped(delivery.house), theme::RECORD.bold()));
    if let Some(inspection) = tab.factored.get(delivery.house) {
        let factors = scene.written(factorisation(&inspection.factors, prose.width()));
        prose.text(Essential, theme::TEXT, factors);
    }
    let presents = tab.search.puzzle().rule.presents(delivery.elf_sum);
    prose.figure(Useful, "Presents", Span::raw(fitted(presents, prose.width())));
}

/// To follow a house's number. It is set tight if it would take more than two lines.
pub fn factorisation(factors: &Factors, width: usize) -> String {
    match (factors.divisor_count(), format!("= {factors}")) {
        (1, _) => "has no prime factors".to_owned(),
        (2, _) => if factors.is_proved() { "is prime" } else { "is probably prime" }.to_owned(),
        (_, spaced) if spaced.chars().count() <= 2 * width => spaced,
        _ => format!("= {factors:#}"),
    }
}
