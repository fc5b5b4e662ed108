//! One house: its factors and totals, and the list of its elves.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::elves::{Inspection, Rule, Visit};
use crate::tui::areas::Areas;
use crate::tui::elves::inspector::{FACTORING_TIME, Inspector};
use crate::tui::job::Status;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Notice, Prose, beyond_edges, panel};
use crate::words::{capitalised, fitted, grouped};

pub fn draw(inspector: &Inspector, rule: Rule, areas: &Areas, buffer: &mut Buffer) {
    // A custom rule is set beside part 1, as part 2 is.
    let rules = [Rule::PART_1, if rule == Rule::PART_1 { Rule::PART_2 } else { rule }];
    let inner = panel("House").inner(areas.side);
    panel("House").render(areas.side, buffer);
    let mut prose = Prose::new(inner.width);
    prose.text(Essential, theme::MAGENTA.bold(), grouped(inspector.house));

    let elves = panel("Its elves, largest first");
    match inspector.job.status() {
        Status::Done(Ok(inspection)) => {
            summary(inspection, rules, &mut prose);
            let rows = &inspector.rows_in_view;
            let elves = elves.title_bottom(beyond_edges(&[
                ('↑', rows.start),
                ('↓', inspection.rows() - rows.end),
            ]));
            let lines = table(inspection, inspector, rules, elves.inner(areas.main).width.into());
            Paragraph::new(lines).block(elves).render(areas.main, buffer);
            chosen_row(inspection, inspector.row, areas.status.width.into())
                .render(areas.status, buffer);
        }
        status => {
            elves.render(areas.main, buffer);
            match status {
                Status::Running(progress) => prose.working("Factoring; esc cancels", progress),
                Status::Done(Err(part)) => too_hard(*part, &mut prose),
                _ => prose.text(Essential, theme::BAD, "The factoring failed."),
            }
        }
    }
    prose.render(inner, buffer);
}

fn too_hard(part: u128, prose: &mut Prose) {
    prose.gap(Essential);
    prose.text(Essential, theme::BAD, "Too hard to factor");
    let seconds = FACTORING_TIME.as_secs();
    prose.text(
        Useful,
        theme::TEXT,
        format!("{part} is not prime, but {seconds} seconds did not split it."),
    );
}

fn summary(inspection: &Inspection, rules: [Rule; 2], prose: &mut Prose) {
    prose.text(Essential, theme::TEXT, format!("= {}", inspection.factors));
    if !inspection.factors.is_proved() {
        prose.text(Essential, theme::QUIET, "The last factor is a probable prime.");
    }
    for rule in rules {
        let (all, coming) = (inspection.factors.divisor_count(), inspection.elves(rule));
        let mut part = Prose::new(prose.width() as u16);
        let presents = fitted(rule.presents(inspection.elf_sum(rule)), prose.width() - 9);
        part.text(Useful, theme::STRONG, capitalised(&rule.name()));
        part.figure(Useful, "Presents", Span::raw(presents));
        part.figure(Useful, "Elves who come", Span::raw(grouped(coming)));
        if rule.visits().is_some() {
            part.figure(Useful, "Stopped", Span::raw(grouped(all - coming)));
        }
        prose.gap(Useful);
        prose.append(Useful, part);
    }
}

fn table(
    inspection: &Inspection,
    inspector: &Inspector,
    rules: [Rule; 2],
    width: usize,
) -> Vec<Line<'static>> {
    let column = (width.saturating_sub(1) / 4).min(26);
    let line = |pointer: char, cells: [String; 4]| {
        cells.iter().fold(pointer.to_string(), |line, cell| line + &format!("{cell:>column$}"))
    };
    let row = |index: usize| {
        let (pointer, style) =
            if index == inspector.row { ('▸', theme::KEY) } else { (' ', theme::TEXT) };
        let Some(Visit { elf, nth }) = inspection.row(index) else {
            return Line::styled(
                format!("{pointer} ... {} more elves", grouped(inspection.unlisted())),
                style,
            );
        };
        let leaves = |rule: Rule| {
            if rule.allows(nth) {
                fitted(rule.presents(elf), column - 1)
            } else {
                if column > 7 { "stopped" } else { "done" }.to_owned()
            }
        };
        Line::styled(
            line(
                pointer,
                [
                    fitted(elf, column - 1),
                    fitted(nth, column - 1),
                    leaves(rules[0]),
                    leaves(rules[1]),
                ],
            ),
            style,
        )
    };
    let [first, second] =
        rules.map(|rule| rule.part().map_or("custom".to_owned(), |_| rule.name()));
    let heading = Line::styled(
        line(' ', ["elf".to_owned(), "visit".to_owned(), first, second]),
        theme::QUIET,
    );
    std::iter::once(heading).chain(inspector.rows_in_view.clone().map(row)).collect()
}

/// The table may have to round, so this line has the chosen elf in full where it can.
fn chosen_row(inspection: &Inspection, row: usize, width: usize) -> Notice {
    Notice::aside(match inspection.row(row) {
        Some(Visit { elf, nth }) => {
            let elf = fitted(elf, width.saturating_sub(28));
            format!("Elf {elf}, on visit {}.", fitted(nth, width.saturating_sub(20 + elf.len())))
        }
        None => "The largest and the smallest elves are listed.".to_owned(),
    })
}
