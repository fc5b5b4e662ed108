//! The exact search's tree: the numbers that it builds, and the branches that the bound cuts.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::elves::Puzzle;
use crate::elves::trace::StepKind;
use crate::tui::areas::Areas;
use crate::tui::elves::exact::{ExactReplay, TreeRow};
use crate::tui::tab::Scene;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Canvas, Prose, meter, panel, side_panel};
use crate::tui::{scroll, theme};
use crate::words::{counted, fitted, grouped, power};

/// The columns that a row needs after its indent.
const LEAST_ROW_WIDTH: usize = 22;
const WIDEST_INDENT: usize = 4;

pub fn draw(
    replay: &ExactReplay,
    puzzle: Puzzle,
    scene: &Scene,
    areas: &Areas,
    buffer: &mut Buffer,
) {
    let (inner, rows) = (panel("").inner(areas.main), replay.rows());
    let focus = rows.iter().position(|row| row.index == replay.focus()).unwrap_or(0);
    let shown = scroll::follow(0, inner.height.into(), rows.len(), focus);
    let key = [("✕", theme::DANGER, "cut"), ("★", theme::GOOD, "gives a lower house")]
        .into_iter()
        .flat_map(|(mark, style, words)| {
            [
                Span::styled(format!(" {mark}"), style),
                Span::styled(format!(" {words} "), theme::MUTED),
            ]
        });
    panel("The exact search").title_bottom(Line::from_iter(key)).render(areas.main, buffer);

    let (width, deepest) =
        (usize::from(inner.width), rows.iter().map(|row| row.depth).max().unwrap_or(0));
    let indent = (width.saturating_sub(LEAST_ROW_WIDTH) / deepest.max(5)).clamp(1, WIDEST_INDENT);
    let mut canvas = Canvas::new(inner, buffer);
    for (y, place) in shown.enumerate() {
        twigs(&rows[place..], indent, y, &mut canvas);
        let x = rows[place].depth * indent;
        let mut line = row(replay, &rows[place], width.saturating_sub(x), scene);
        if place == focus {
            line[0].style = line[0].style.reversed().bold();
        }
        line.iter().fold(x, |x, span| {
            canvas.text(x, y, &span.content, span.style);
            x + span.width()
        });
    }

    let inner = side_panel("").inner(areas.side);
    side_panel("").render(areas.side, buffer);
    commentary(replay, puzzle, scene, inner.width).render(inner, buffer);
}

/// The lines to the left of the first of these rows.
fn twigs(rows: &[TreeRow], indent: usize, y: usize, canvas: &mut Canvas) {
    for depth in 1..=rows[0].depth {
        let later = rows[1..].iter().find(|row| row.depth <= depth);
        let twig = match (depth == rows[0].depth, later.is_some_and(|row| row.depth == depth)) {
            (true, true) => "├───",
            (true, false) => "╰───",
            (false, true) => "│",
            (false, false) => "",
        };
        canvas.text(
            (depth - 1) * indent,
            y,
            &String::from_iter(twig.chars().take(indent)),
            theme::MUTED,
        );
    }
}

fn row(replay: &ExactReplay, row: &TreeRow, width: usize, scene: &Scene) -> Vec<Span<'static>> {
    let step = replay.trace.steps[row.index];
    let (prime, exponent, number) = match step.kind {
        StepKind::Built { exponent: 0, .. } => return vec![Span::styled(" 1 ", theme::ACCENT)],
        StepKind::Built { prime, exponent, number, .. } => (prime, exponent, number),
        StepKind::Cut { prime, .. } => {
            return vec![Span::styled(format!(" ✕ {} and up ", grouped(prime)), theme::DANGER)];
        }
    };
    let is_done = row.folded > 0;
    let mut line = vec![
        Span::styled(
            format!(" ×{} ", scene.written(power(prime, exponent))),
            if is_done { theme::MUTED } else { theme::ACCENT },
        ),
        Span::styled(
            format!("= {}", fitted(number, width / 2)),
            if is_done { theme::MUTED } else { theme::TEXT },
        ),
    ];
    if replay.trace.improves(row.index) {
        let house = if step.best == number { String::new() } else { fitted(step.best, width / 2) };
        line.push(Span::styled(format!(" ★ {house}"), theme::GOOD));
    }
    let folded = Span::styled(format!("  and {} below", counted(row.folded, "step")), theme::MUTED);
    if is_done && line.iter().chain([&folded]).map(Span::width).sum::<usize>() <= width {
        line.push(folded);
    }
    line
}

fn commentary(replay: &ExactReplay, puzzle: Puzzle, scene: &Scene, width: u16) -> Prose {
    let (trace, index, mut prose) = (&replay.trace, replay.player.step(), Prose::new(width));
    let step = trace.steps.get(index);
    let best = fitted(step.map_or(trace.answer.house, |step| step.best), prose.width());
    let label = if step.is_some() { "To beat" } else { "The lowest" };
    prose.figure(Essential, label, Span::styled(best, theme::RECORD.bold()));
    prose.gap(Essential);
    let style = if step.is_none() || trace.improves(index) { theme::SUCCESS } else { theme::TEXT };
    prose.text(Essential, style, scene.written(trace.sentence(index)));
    if let Some(StepKind::Cut { most: Some(most), .. }) = step.map(|step| step.kind) {
        let (room, mut part) = (prose.width().min(Prose::WIDEST_FIGURE), Prose::new(width));
        part.text(Useful, theme::MUTED, "At most, of the target");
        part.line(Useful, meter(most / puzzle.goal() as f64, room, theme::DANGER));
        prose.gap(Useful);
        prose.append(Useful, part);
    }
    if index == 0 {
        prose.gap(Useful);
        prose.text(Useful, theme::MUTED, "Press → to go on.");
    }
    prose
}
