//! The live panel: the verdict on the plan, the cursor's day, a random rat, and any hint.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::rat::{Board, Hint, Marks, Odds, Shape, Solution};
use crate::tui::job::{Job, Status};
use crate::tui::rat::editor::Editor;
use crate::tui::rat::search::{Errand, Found};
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
    if let Some((errand, job)) = editor.search.running() {
        searching(errand, job, &mut prose);
    }
    if let Some(job) = editor.hint() {
        hint(job, editor.puzzle().board(), &mut prose);
    } else if editor.plan().is_empty() && editor.search.running().is_none() {
        goal(editor, &mut prose);
    }
    today(editor, &mut prose);
    match editor.forecast().status() {
        _ if editor.plan().is_empty() => {}
        Status::Done(forecast) => random_rat(&forecast.odds, &mut prose),
        Status::Running(progress) => prose.working("Working out the odds", progress),
        Status::Failed => prose.text(Useful, theme::BAD, "The odds could not be worked out."),
    }
    written_out(editor.marks(), inner.height, &mut prose);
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
    if let Some(optimality) = editor.optimality() {
        prose.text(detail, theme::STRONG, optimality.to_string());
    }
    if editor.search.best() == Some(&Solution::Impossible) {
        prose.text(detail, theme::STRONG, "No plan can catch it: it takes more traps.");
    }
    if let Some(forecast) = editor.forecast().result().filter(|_| written > 0) {
        prose.text(detail, theme::TEXT, forecast.routes.summary());
        if let Some(route) = &forecast.routes.escape {
            let most = 2 * prose.width() / 7;
            prose.text(
                detail.max(Useful),
                theme::MAGENTA,
                format!("One of them: {}", route.arrows(marks.board(), most)),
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
    let board = editor.puzzle().board();
    let way = match (board.move_rule().written_steps(), board.shape()) {
        (Some(steps), _) if steps.contains(',') => format!("by one of the steps {steps}"),
        (Some(step), _) => format!("by a step of {step}"),
        (None, Shape::Line(_) | Shape::Ring(_)) => "next door".to_owned(),
        (None, _) => "to a neighbour".to_owned(),
    };
    let verb = if board.move_rule().stays() { "may stay, or move" } else { "must move" };
    let rules = match board.size() {
        1 => "A rat hides in this house, with nowhere else to go.".to_owned(),
        _ => format!("A rat hides in one of these houses. Each night it {verb} {way}."),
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

fn searching(errand: Errand, job: &Job<Found>, prose: &mut Prose) {
    let Status::Running(progress) = job.status() else { return };
    let (what, key) = match errand {
        Errand::Judge => ("Looking for a best plan", None),
        Errand::Replay(_) => ("Finding a plan to show", Some('r')),
        Errand::FillIn => ("Looking for a best plan", Some('s')),
        Errand::Fewest => ("Finding the fewest traps", Some('f')),
    };
    prose.working(what, progress);
    job.news().into_iter().for_each(|news| prose.text(Essential, theme::KEY, news));
    let again = key.map(|key| format!("Press {key} to take the best so far; ")).unwrap_or_default();
    prose.text(Essential, theme::QUIET, again + "esc cancels.");
}

fn hint(job: &Job<Hint>, board: &Board, prose: &mut Prose) {
    match job.status() {
        Status::Running(progress) => prose.working("Searching; esc cancels", progress),
        Status::Failed => prose.text(Essential, theme::BAD, "The search for a hint failed."),
        Status::Done(hint) => {
            prose.gap(Essential);
            prose.text(Essential, theme::KEY, format!("Hint: {}", hint.advice(board)));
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
        _ => format!("The rat can be in\n{}", editor.puzzle().board().inventory(&left)),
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
fn written_out(marks: &Marks, height: u16, prose: &mut Prose) {
    let (plan, written) = (marks.plan(), || marks.plan().written(marks.board()));
    let room = usize::from(height.saturating_sub(prose.height() + 2)) * prose.width();
    if !plan.is_empty() && plan.days() + plan.trap_count() <= room && written().len() <= room {
        prose.gap(Extra);
        prose.text(Extra, theme::STRONG, "Plan");
        prose.text(Extra, theme::TEXT, written());
    }
}
