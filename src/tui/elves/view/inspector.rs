//! One house: its factors and totals, and the list of its elves.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::live::factorisation;
use super::shares;
use crate::elves::{Inspection, Rule, Visit};
use crate::tui::areas::Areas;
use crate::tui::elves::inspector::{FACTORING_TIME, INSPECT_JOB, Inspector};
use crate::tui::tab::Scene;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Notice, Prose, beyond_edges, panel, side_panel};
use crate::words::{capitalised, fitted, grouped};

/// The columns that the table must have to spare for the elves' shares.
const LEAST_SHARE_WIDTH: usize = 20;

pub fn draw(inspector: &Inspector, rule: Rule, scene: &Scene, areas: Areas, buffer: &mut Buffer) {
    let rules = [rule, if rule == Rule::PART_2 { Rule::PART_1 } else { Rule::PART_2 }];

    let inner = side_panel("House").inner(areas.side);
    side_panel("House").render(areas.side, buffer);
    let mut prose = Prose::new(inner.width);
    prose.text(Essential, theme::RECORD.bold(), grouped(inspector.house));

    let elves = panel("Its elves, largest first");
    match &inspector.outcome {
        Some(Ok(inspection)) => {
            summary(inspection, rules, scene, &mut prose);
            let rows = &inspector.rows.in_view();
            let elves = elves.title_bottom(beyond_edges(&out_of_view(inspection, rows)));
            let lines = table(inspection, inspector, rules, elves.inner(areas.main).width.into());
            Paragraph::new(lines).block(elves).render(areas.main, buffer);
            chosen_row(inspection, inspector.rows.chosen(), rule, areas.status.width.into())
                .render(areas.status, buffer);
        }
        Some(Err(part)) => {
            elves.render(areas.main, buffer);
            too_hard(*part, &mut prose);
        }
        None => {
            elves.render(areas.main, buffer);
            prose.working("Factoring; esc cancels", scene.jobs.progress(INSPECT_JOB));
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
        format!("{} is not prime, but {seconds} seconds did not split it.", grouped(part)),
    );
}

/// The first of `rules` is the one in force.
fn summary(inspection: &Inspection, rules: [Rule; 2], scene: &Scene, prose: &mut Prose) {
    prose.text(
        Essential,
        theme::TEXT,
        scene.written(factorisation(&inspection.factors, prose.width())),
    );
    if !inspection.factors.is_proved() && inspection.factors.divisor_count() > 2 {
        prose.text(Essential, theme::MUTED, "The last factor is a probable prime.");
    }
    for rule in rules {
        let (all, coming) = (inspection.factors.divisor_count(), inspection.elves(rule));
        let mut part = Prose::new(prose.width() as u16);
        let presents = fitted(rule.presents(inspection.elf_sum(rule)), prose.width() - 9);
        part.text(Useful, theme::STRONG, capitalised(&rule.name()));
        part.figure(Useful, "Presents", Span::raw(presents));
        part.figure(Useful, "Elves", Span::raw(grouped(coming)));
        if rule.visits().is_some() {
            part.figure(Useful, "Retired", Span::raw(grouped(all - coming)));
        }
        prose.gap(Useful);
        prose.append(Useful, part);
    }
}

/// A narrow panel has only the elf and what it leaves under the rule in force. A wide one
/// adds each elf's share.
fn table(
    inspection: &Inspection,
    inspector: &Inspector,
    rules: [Rule; 2],
    width: usize,
) -> Vec<Line<'static>> {
    let shown: &[usize] = if width < 40 { &[0, 2] } else { &[0, 1, 2, 3] };
    let widest = grouped(rules[0].presents(inspection.house)).len() + 5;
    let column = (width.saturating_sub(1) / shown.len()).min(widest.clamp(11, 26));
    let spare = width.saturating_sub(column * shown.len() + 3);
    let elf_sum = (spare >= LEAST_SHARE_WIDTH).then(|| inspection.elf_sum(rules[0]));
    let line = |pointer: char, cells: [String; 4]| {
        shown
            .iter()
            .fold(pointer.to_string(), |line, &index| line + &format!("{:>column$}", cells[index]))
    };
    let row = |index: usize| {
        let (pointer, style) = inspector.rows.mark(index);
        let Some(visit @ Visit { elf, nth }) = inspection.row(index) else {
            return Line::styled(
                format!("{pointer} ... {} more elves", grouped(inspection.unlisted())),
                style,
            );
        };
        let leaves = |rule: Rule| {
            if rule.allows(nth) {
                fitted(rule.presents(elf), column - 1)
            } else {
                "retired".to_owned()
            }
        };
        let cells =
            [fitted(elf, column - 1), fitted(nth, column - 1), leaves(rules[0]), leaves(rules[1])];
        let mut row = Line::from(Span::styled(line(pointer, cells), style));
        if let Some(elf_sum) = elf_sum.filter(|_| rules[0].allows(nth)) {
            row.push_span("  ");
            row.extend(shares::bar(visit, elf_sum, spare));
        }
        row
    };
    let [first, second] =
        rules.map(|rule| rule.part().map_or("custom".to_owned(), |_| rule.name()));
    let heading = Line::styled(
        line(' ', ["elf".to_owned(), "visit".to_owned(), first, second])
            + elf_sum.map_or("", |_| "    share"),
        theme::MUTED,
    );
    std::iter::once(heading).chain(inspector.rows.in_view().map(row)).collect()
}

/// How many elves lie above and below the rows in view, the unlisted ones included.
fn out_of_view(inspection: &Inspection, rows: &Range<usize>) -> [(char, usize); 2] {
    let gap = (inspection.unlisted() as usize).saturating_sub(1);
    let gap_in = |rows: Range<usize>| if rows.contains(&(inspection.rows() / 2)) { gap } else { 0 };
    let (above, below) = (0..rows.start, rows.end..inspection.rows());
    [('↑', above.len() + gap_in(above)), ('↓', below.len() + gap_in(below))]
}

/// The table may have to round, so this line has the chosen elf in full where it can.
fn chosen_row(inspection: &Inspection, row: usize, rule: Rule, width: usize) -> Notice {
    let Some(Visit { elf, nth }) = inspection.row(row) else {
        return Notice::aside("The largest and the smallest elves are listed.");
    };
    let sentence = |room| {
        let [elf_number, visit] = [elf, nth].map(|number| fitted(number, room));
        if rule.allows(nth) {
            format!(
                "Elf {elf_number}, on visit {visit}, leaves {}.",
                fitted(rule.presents(elf), room)
            )
        } else {
            format!("Elf {elf_number} has retired before visit {visit}.")
        }
    };
    Notice::aside(
        (8..60).rev().map(sentence).find(|text| text.len() + 2 <= width).unwrap_or_default(),
    )
}
