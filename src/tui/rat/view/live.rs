//! The live panel: the verdict on the plan, the cursor's day, a random rat, and any hint.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::rat::{Hint, Odds, Plan};
use crate::tui::job::{Job, Status};
use crate::tui::rat::editor::Editor;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Prose, meter, panel};
use crate::words::{decimal, percent};

pub fn draw(editor: &Editor, area: Rect, buffer: &mut Buffer) {
    let mut block = panel("Live");
    if editor.is_optimal() {
        block = block.border_style(theme::GREEN);
    }
    let inner = block.inner(area);
    block.render(area, buffer);

    let mut prose = Prose::new(inner.width);
    verdict(editor, &mut prose);
    if let Some(job) = editor.hint() {
        hint(job, &mut prose);
    } else if editor.plan().is_empty() {
        goal(editor, &mut prose);
    }
    today(editor, &mut prose);
    match editor.forecast().status() {
        _ if editor.plan().is_empty() => {}
        Status::Done(forecast) => random_rat(&forecast.odds, &mut prose),
        Status::Running(progress) => prose.working("Working out the odds", progress),
        Status::Failed => prose.text(Useful, theme::BAD, "The odds could not be worked out."),
    }
    written_out(editor.plan(), inner.height, &mut prose);
    prose.render(inner, buffer);
}

fn verdict(editor: &Editor, prose: &mut Prose) {
    let (marks, written) = (editor.marks(), editor.plan().days());
    // A hint is what the user has just asked for, so the details make way for it.
    let detail = if editor.hint().is_some() { Extra } else { Essential };
    let style = if marks.caught_in().is_some() { theme::GOOD } else { theme::BAD };
    prose.text(Essential, style, marks.verdict());
    if editor.is_optimal() {
        prose.celebrate("Optimal!");
    }
    if let Some(standing) = editor.standing() {
        prose.text(detail, theme::STRONG, standing.to_string());
    }
    if let Some(forecast) = editor.forecast().result().filter(|_| written > 0) {
        prose.text(detail, theme::TEXT, forecast.routes.summary());
        if let Some(route) = &forecast.routes.escape {
            let most = 2 * prose.width() / 7;
            prose.text(
                detail.max(Useful),
                theme::MAGENTA,
                format!("One of them: {}", route.arrows(most)),
            );
            prose.text(Extra, theme::QUIET, "Press w to watch it run.");
        }
    }
    if editor.is_optimal() {
        prose.text(Extra, theme::QUIET, "Press r to see why.");
    }
}

fn goal(editor: &Editor, prose: &mut Prose) {
    let traps = editor.puzzle().traps();
    let rules = match editor.puzzle().board().size() {
        1 => "A rat hides in this house, with nowhere else to go.",
        _ => "A rat hides in one of these houses. Each night it must move next door.",
    };
    prose.gap(Essential);
    prose.text(Essential, theme::TEXT, rules);
    prose.gap(Essential);
    prose.text(
        Essential,
        theme::TEXT,
        format!("Set up to {traps} a day so that it cannot escape, in as few days as you can."),
    );
    prose.gap(Useful);
    prose.text(Useful, theme::KEY, "Press space to set a trap.");
}

fn hint(job: &Job<Hint>, prose: &mut Prose) {
    match job.status() {
        Status::Running(progress) => prose.working("Searching; esc cancels", progress),
        Status::Failed => prose.text(Essential, theme::BAD, "The search for a hint failed."),
        Status::Done(hint) => {
            prose.gap(Essential);
            prose.text(Essential, theme::KEY, format!("Hint: {}", hint.advice()));
            hint.cost().into_iter().for_each(|cost| prose.text(Essential, theme::TEXT, cost));
        }
    }
}

fn today(editor: &Editor, prose: &mut Prose) {
    let need = if editor.hint().is_some() || editor.plan().is_empty() { Useful } else { Essential };
    let row = editor.marks().on(editor.cursor().day);
    let (left, allowed) = (row.left(), editor.puzzle().traps());
    let place = match left.len() {
        0 => "The rat has been caught.".to_owned(),
        houses if houses > 1 && houses == editor.puzzle().board().size() => {
            "The rat can be anywhere.".to_owned()
        }
        _ => format!("The rat can be in\n{}", left.inventory()),
    };
    prose.gap(need);
    prose.text(need, theme::STRONG, format!("Day {}: {} of {allowed}", row.day, row.traps.len()));
    prose.text(need, theme::TEXT, place);
}

fn random_rat(odds: &Odds, prose: &mut Prose) {
    let (heading, chance) = ("Random rat caught", percent(odds.caught()));
    prose.gap(Useful);
    prose.text(Useful, theme::STRONG, format!("{heading} {chance}"));
    prose.line(Extra, meter(odds.caught(), prose.width(), theme::GREEN));
    if let Some(mean) = odds.mean_days() {
        let mean = decimal(mean) + if decimal(mean) == "1" { " day" } else { " days" };
        let proviso = if odds.caught() < 1.0 { ", if caught" } else { "" };
        prose.text(Useful, theme::TEXT, format!("Mean: {mean}{proviso}"));
    }
}

/// The plan as `--plan` takes it, where all of it fits in the rows left over.
fn written_out(plan: &Plan, height: u16, prose: &mut Prose) {
    let room = usize::from(height.saturating_sub(prose.height() + 2)) * prose.width();
    if !plan.is_empty()
        && plan.days() + plan.traps().len() <= room
        && plan.to_string().len() <= room
    {
        prose.gap(Extra);
        prose.text(Extra, theme::STRONG, "Plan");
        prose.text(Extra, theme::TEXT, plan.to_string());
    }
}
