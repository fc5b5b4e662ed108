//! The live panel: the verdict on the plan, the cursor's day, a random rat, and any hint.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::rat::{Board, Hint, Odds, Shape, Solution};
use crate::store::RatWork;
use crate::task::Task;
use crate::tui::rat::analysis::{FORECAST_JOB, HINT_JOB, MARKS_JOB};
use crate::tui::rat::editor::Editor;
use crate::tui::rat::solver::{SOLVE_JOB, SolveRequest};
use crate::tui::tab::RunningJobs;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Prose, meter, panel};
use crate::words::{decimal, percent};

pub fn draw(editor: &Editor, jobs: &RunningJobs, area: Rect, buffer: &mut Buffer) {
    let mut block = panel("Live");
    if editor.is_optimal() {
        block = block.border_style(theme::GREEN);
    }
    let inner = block.inner(area);
    block.render(area, buffer);

    let mut prose = Prose::new(inner.width);
    verdict(editor, jobs, &mut prose);
    if let Some((request, task)) = editor.solver.running().zip(jobs.task(SOLVE_JOB)) {
        searching(request, task, &mut prose);
    }
    match editor.analysis.hint.as_ref().map(|hint| hint.current()) {
        Some(Some(found)) => hint(found, editor.puzzle().board(), &mut prose),
        Some(None) => prose.working("Searching; esc cancels", jobs.progress(HINT_JOB)),
        None if editor.plan().is_empty() && editor.solver.running().is_none() => {
            goal(editor, &mut prose)
        }
        None => {}
    }
    today(editor, &mut prose);
    match editor.analysis.forecast.current() {
        _ if editor.plan().is_empty() || editor.marks().is_none() => {}
        Some(forecast) => random_rat(&forecast.odds, &mut prose),
        None => prose.working("Working out the odds", jobs.progress(FORECAST_JOB)),
    }
    written_out(editor.work(), inner.height, &mut prose);
    prose.render(inner, buffer);
}

fn verdict(editor: &Editor, jobs: &RunningJobs, prose: &mut Prose) {
    let Some(marks) = editor.marks() else {
        prose.text(Essential, theme::STRONG, "Following the rat...");
        return prose.line(Essential, meter(jobs.progress(MARKS_JOB), prose.width(), theme::BLUE));
    };
    // A hint is what the user has just asked for, so the details make way for it.
    let detail = if editor.analysis.hint.is_some() { Extra } else { Essential };
    let style = if marks.caught_in().is_some() { theme::GOOD } else { theme::BAD };
    prose.text(Essential, style, marks.verdict());
    if editor.is_optimal() {
        prose.celebrate("Optimal!");
    }
    if let Some(optimality) = editor.optimality() {
        prose.text(detail, theme::STRONG, optimality.to_string());
    }
    if editor.solver.best() == Some(&Solution::Impossible) {
        prose.text(detail, theme::STRONG, "No plan can catch it: it takes more traps.");
    }
    if let Some(forecast) = editor.analysis.forecast.current().filter(|_| !editor.plan().is_empty())
    {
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
    let way = match (board.move_rule().steps_in_words(), board.shape()) {
        (Some(steps), _) => format!("by a step of {steps}"),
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

fn searching(request: SolveRequest, task: &Task, prose: &mut Prose) {
    let (what, key) = match request {
        SolveRequest::Judge => ("Looking for a best plan", None),
        SolveRequest::Replay(_) => ("Finding a plan to show", Some('r')),
        SolveRequest::FillIn => ("Looking for a best plan", Some('s')),
        SolveRequest::Fewest => ("Finding the fewest traps", Some('f')),
    };
    prose.working(what, task.progress());
    if let Some(news) = task.news() {
        prose.text(Essential, theme::KEY, news);
    }
    let again = key.map(|key| format!("Press {key} to take the best so far; ")).unwrap_or_default();
    prose.text(Essential, theme::QUIET, again + "esc cancels.");
}

fn hint(hint: &Hint, board: &Board, prose: &mut Prose) {
    prose.gap(Essential);
    prose.text(Essential, theme::KEY, format!("Hint: {}", hint.advice(board)));
    if let Some(cost) = hint.cost() {
        prose.text(Essential, theme::TEXT, cost);
    }
}

fn today(editor: &Editor, prose: &mut Prose) {
    let need =
        if editor.analysis.hint.is_some() || editor.plan().is_empty() { Useful } else { Essential };
    let Some(row) = editor.todays_marks() else { return };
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
        // A mean is at least 1, and is shown to two decimals.
        let mean = decimal(mean) + if mean < 1.005 { " day" } else { " days" };
        let proviso = if odds.caught() < 1.0 { ", if caught" } else { "" };
        prose.text(Useful, theme::TEXT, format!("Mean: {mean}{proviso}"));
    }
}

/// The plan as `--plan` takes it, where all of it fits in the rows left over.
fn written_out(RatWork { puzzle, plan }: &RatWork, height: u16, prose: &mut Prose) {
    let written = || plan.written(puzzle.board());
    let room = usize::from(height.saturating_sub(prose.height() + 2)) * prose.width();
    if !plan.is_empty() && plan.days() + plan.trap_count() <= room && written().len() <= room {
        prose.gap(Extra);
        prose.text(Extra, theme::STRONG, "Plan");
        prose.text(Extra, theme::TEXT, written());
    }
}
