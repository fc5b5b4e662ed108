//! The bonus puzzle: fewest days against the size of the board, as bars and as a table.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::rat::Member;
use crate::rat::line::two_trap_formula;
use crate::tui::areas::Areas;
use crate::tui::keys::Keybindings;
use crate::tui::rat::chart::{Answer, Chart, Verdict};
use crate::tui::rat::survey::Days;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Bar, Bars, Notice, Prose, fitting_title, panel, side_panel};
use crate::words::{capitalised, counted};

pub fn draw(chart: &Chart, keys: &Keybindings, areas: &Areas, buffer: &mut Buffer) {
    let (parts, family) = (chart.parts(areas), chart.family());
    let (traps, rule) = (family.traps().map(|traps| format!(", {traps}")), family.move_rule());
    let (daily, traps) = (if traps.is_some() { " a day" } else { "" }, traps.unwrap_or_default());
    let start = family.start_in_words();
    let titles = [
        format!("Fewest days{traps}{daily}{rule}{start}"),
        format!("Fewest days{traps}{rule}{start}"),
        format!("Fewest days{traps}{rule:#}{start}"),
    ];
    panel(&fitting_title(titles, areas.main)).render(areas.main, buffer);
    side_panel(&family.title()).render(areas.side, buffer);
    Bars { bars: &bars(chart), pitch: parts.pitch }.render(parts.bars, buffer);
    if chart.is_revealed() {
        note(chart, parts.note.width).render(parts.note, buffer);
    } else {
        question(chart, keys, parts.note.width).render(parts.note, buffer);
    }

    let formula = if has_formula(chart) { "  formula" } else { "" };
    let heading = columns(chart, family.heading(), "days");
    Line::styled(format!(" {heading}{formula}"), theme::STRONG).render(parts.heading, buffer);
    Paragraph::new(chart.in_table().map(|member| row(chart, member)).collect::<Vec<_>>())
        .render(parts.rows, buffer);

    let days = match chart.days(chart.chosen()) {
        Some(Days::Exactly(days)) => counted(days, "day"),
        Some(Days::Between(least, Some(most))) => format!("{least} to {}", counted(most, "day")),
        Some(Days::Between(..)) => "no plan found".to_owned(),
        Some(Days::Impossible) => "no plan wins".to_owned(),
        Some(Days::NoPuzzle) => "no such puzzle".to_owned(),
        None if chart.is_hidden(chart.chosen()) => "how many days?".to_owned(),
        None => "not worked out yet".to_owned(),
    };
    let stop = if days.ends_with('?') { "" } else { "." };
    let summary = format!("{}: {days}{stop} Press space to try it.", family.name(chart.chosen()));
    Notice::aside(summary).render(areas.status, buffer);
}

fn has_formula(chart: &Chart) -> bool {
    let has_two_traps = chart.family().traps().is_some_and(|traps| traps.get() == 2);
    chart.is_revealed() && chart.family().is_of_lines() && has_two_traps
}

fn found(chart: &Chart, member: Member) -> Option<usize> {
    chart.days(member)?.found()
}

/// Far along the table, bars drawn from zero would all look alike.
fn baseline(chart: &Chart) -> usize {
    let least = chart.in_bars().filter_map(|member| found(chart, member)).min();
    least.filter(|_| chart.in_bars().start > chart.in_bars().len()).map_or(0, |days| days - 1)
}

fn bars(chart: &Chart) -> Vec<Bar> {
    let base = baseline(chart);
    let top = chart.in_bars().filter_map(|member| found(chart, member)).max().unwrap_or(1);
    let bar = |member: Member| {
        let (value, mark) = match chart.days(member) {
            Some(Days::Exactly(days)) => (days.to_string(), None),
            Some(Days::Between(_, most)) => {
                (most.map(|it| it.to_string()).unwrap_or_default(), Some('?'))
            }
            Some(Days::Impossible) => (String::new(), Some('✕')),
            Some(Days::NoPuzzle) => (String::new(), None),
            None => (String::new(), chart.is_hidden(member).then_some('?')),
        };
        Bar {
            label: member.to_string(),
            share: found(chart, member)
                .map_or(0.0, |days| (days - base) as f64 / (top - base) as f64),
            hatched: 0.0,
            mark,
            value,
            style: match mark {
                _ if member == chart.chosen() => theme::SECOND,
                Some('✕') => theme::DANGER,
                _ if chart.is_hidden(member) => theme::MUTED,
                _ => theme::ACCENT,
            },
            chosen: member == chart.chosen(),
        }
    };
    chart.in_bars().map(bar).collect()
}

fn columns(chart: &Chart, member: &str, days: &str) -> String {
    let first = chart.family().heading().len().max(5);
    let second = if chart.family().is_of_lines() { 6 } else { 11 };
    format!("{member:>first$}{days:>second$}")
}

fn row(chart: &Chart, member: Member) -> Line<'static> {
    let days = match chart.days(member) {
        Some(Days::Exactly(days)) => days.to_string(),
        Some(Days::Between(least, Some(most))) => format!("{least}-{most}"),
        Some(Days::Between(..)) => "unknown".to_owned(),
        Some(Days::Impossible) => "no plan".to_owned(),
        Some(Days::NoPuzzle) => "-".to_owned(),
        None if chart.is_hidden(member) => "?".to_owned(),
        None => "...".to_owned(),
    };
    let (pointer, style) = match found(chart, member) {
        _ if member == chart.chosen() => ('▸', theme::SELECTED),
        Some(_) => (' ', theme::TEXT),
        None => (' ', theme::MUTED),
    };
    let text = format!("{pointer}{}", columns(chart, &member.to_string(), &days));
    let formula = has_formula(chart).then(|| match two_trap_formula(member) {
        days if Some(days) == found(chart, member) => Span::styled(format!("  {days:<7}"), style),
        days => Span::styled(format!("  gives {days}"), style.patch(theme::WARNING)),
    });
    std::iter::once(Span::styled(text, style)).chain(formula).collect()
}

/// In place of the note, until the values are shown.
fn question(chart: &Chart, keys: &Keybindings, width: u16) -> Prose {
    let (mut prose, name) = (Prose::new(width), chart.family().name(chart.chosen()));
    let (style, text) = match chart.verdict(chart.chosen()) {
        _ if chart.days(chart.chosen()) == Some(Days::NoPuzzle) => {
            (theme::STRONG, format!("{name}: no such puzzle."))
        }
        None => (theme::STRONG, format!("{name}: how few days will do?")),
        Some((Answer::NoPlan, Verdict::Right)) => (theme::GOOD, "Right! No plan wins.".to_owned()),
        Some((Answer::NoPlan, Verdict::CanBeWon)) => {
            (theme::WARNING, "Not so: some plan wins.".to_owned())
        }
        Some((Answer::Days(days), verdict)) if verdict != Verdict::Undecided => {
            let days = counted(days, "day");
            match verdict {
                Verdict::Right => (theme::GOOD, format!("Right! {days}, and no fewer.")),
                Verdict::TooMany => (theme::WARNING, format!("Some plan takes fewer than {days}.")),
                _ => (theme::WARNING, format!("No plan wins in {days}.")),
            }
        }
        Some(_) => (theme::STRONG, "That may be so. The solver cannot tell.".to_owned()),
    };
    prose.text(Essential, style.bold(), text);
    let [answer, reveal] = ['p', 's'].map(|key| keys.bound(key));
    let advice = format!("Press {answer} to answer, {reveal} to see all.");
    prose.text(Essential, theme::MUTED, advice);
    prose
}

fn note(chart: &Chart, width: u16) -> Prose {
    let mut prose = Prose::new(width);
    let along = capitalised(chart.family().heading());
    let axis = match baseline(chart) {
        0 if chart.family().is_of_lines() => {
            format!("{along} along, days up. Every value is proved.")
        }
        0 => format!("{along} along, days up."),
        base => format!("{along} along, days up from {base}."),
    };
    let key = if chart.family().is_of_lines() {
        has_formula(chart).then_some(
            "Dmitry Kamenetsky's formula (OEIS A301337): 2 × floor(N/3), less one if 6 divides N. It holds from N = 3.",
        )
    } else {
        Some("✕ no plan wins. ? best found, not proved. The rest are proved.")
    };
    prose.text(if key.is_some() { Useful } else { Essential }, theme::MUTED, axis);
    if let Some(key) = key {
        prose.text(Essential, theme::TEXT, key);
    }
    prose
}
