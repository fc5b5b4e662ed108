//! The panel beside the plan: the rules or the verdict, the cursor's day, and any hint.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::rat::{Board, DayMarks, Hint, HintLevel, Mark, Optimality, Shape, Solution};
use crate::store::RatWork;
use crate::task::Task;
use crate::tui::keys::Keybindings;
use crate::tui::rat::analysis::{FORECAST_JOB, Forecast, HINT_JOB, MARKS_JOB};
use crate::tui::rat::editor::Editor;
use crate::tui::rat::menu::ReplayChoice;
use crate::tui::rat::solver::{SOLVE_JOB, SolveRequest};
use crate::tui::tab::Scene;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Need, Prose, meter, side_panel};
use crate::words::{counted, decimal, grouped, many, percent, shortened};

/// More traps than this a day are counted, and not drawn.
const MOST_DRAWN_TRAPS: usize = 5;
/// A longer plan would be a wall of figures.
const MOST_PLAN_ROWS: u16 = 3;

pub fn draw(editor: &Editor, scene: &Scene, area: Rect, buffer: &mut Buffer) {
    let inner = side_panel("").inner(area);
    side_panel("").render(area, buffer);

    let mut prose = Prose::new(inner.width);
    let is_busy =
        editor.analysis.hint.is_some() || editor.solver.running().is_some() || editor.heat;
    let is_fresh = editor.plan().is_empty();
    if is_fresh {
        invitation(editor, is_busy, &mut prose);
    } else {
        verdict(editor, scene, &mut prose);
    }
    if editor.solver.best() == Some(&Solution::Impossible) {
        prose.text(Essential, theme::STRONG, "No plan can catch it: it takes more traps.");
        prose.text(Essential, theme::KEY, format!("Press {} to see why.", scene.keys.bound('W')));
    }
    if let Some((request, task)) = editor.solver.running().zip(scene.jobs.task(SOLVE_JOB)) {
        searching(request, task, scene.keys, &mut prose);
    }
    match editor.analysis.hint.as_ref().map(|(level, hint)| (*level, hint.current())) {
        Some((level, Some(found))) => hint(found, level, editor, scene.keys, &mut prose),
        Some((_, None)) => prose.working("Searching; esc cancels", scene.jobs.progress(HINT_JOB)),
        None => {}
    }
    match editor.analysis.forecast.current() {
        _ if !editor.heat || is_fresh => {}
        Some(forecast) => odds(forecast, editor.puzzle().board(), &mut prose),
        None => prose.working("Working out the odds", scene.jobs.progress(FORECAST_JOB)),
    }
    if let Some(row) = editor.todays_marks().filter(|_| !is_fresh && !editor.heat) {
        today(editor, row, is_busy, &mut prose);
    }
    next_step(editor, scene.keys, &mut prose);
    written_out(editor.work(), inner.height, &mut prose);
    prose.render(inner, buffer);
}

/// Before the first trap there is nothing to judge.
fn invitation(editor: &Editor, is_busy: bool, prose: &mut Prose) {
    prose.text(Essential, theme::STRONG, "Catch the rat");
    if is_busy {
        return;
    }
    let (board, traps) = (editor.puzzle().board(), editor.puzzle().traps());
    let most = if traps.get() > 1 { "up to " } else { "" };
    let way = match (board.move_rule().steps_in_words(), board.shape()) {
        (Some(steps), _) => format!("by a step of {steps}"),
        (None, Shape::Line(_) | Shape::Ring(_)) => "next door".to_owned(),
        (None, _) => "to a neighbour".to_owned(),
    };
    let verb = if board.move_rule().stays() { "may stay, or move" } else { "must move" };
    let is_kept = |house| !board.move_rule().stays() && board.moves().exits(house) == [house];
    let unless = if board.houses().any(is_kept) { ", if it can" } else { "" };
    let place = editor.puzzle().known_start().place(board);
    let begins = place.map_or("hides in a house".to_owned(), |place| format!("begins in {place}"));
    let rules = match board.size() {
        1 => "It hides in this house, with nowhere else to go.".to_owned(),
        _ => format!("It {begins}. Each night it {verb} {way}{unless}."),
    };
    prose.gap(Essential);
    prose.text(Essential, theme::TEXT, rules);
    prose.gap(Essential);
    prose.text(
        Useful,
        theme::TEXT,
        format!("Set {most}{traps} a day so that it cannot escape, in as few days as you can."),
    );
    prose.gap(Essential);
    prose.text(Essential, theme::KEY, "Press space to set a trap, and ↓ for tomorrow.");
}

fn verdict(editor: &Editor, scene: &Scene, prose: &mut Prose) {
    let Some(marks) = editor.marks() else {
        prose.text(Essential, theme::STRONG, "Following the rat...");
        return prose
            .line(Essential, meter(scene.jobs.progress(MARKS_JOB), prose.width(), theme::ACCENT));
    };
    let style = if marks.caught_in().is_some() { theme::GOOD } else { theme::WARNING.bold() };
    prose.text(Essential, style, marks.verdict());
    if editor.is_optimal() {
        prose.celebrate("Optimal!");
    }
    // A hint is what the user has just asked for, so the details make way for it.
    let detail = if editor.analysis.hint.is_some() { Extra } else { Essential };
    match (editor.optimality(), marks.houses_left()) {
        (Some(Optimality::Optimal), _) => {
            let why = format!("Press {} to see why.", scene.keys.bound('W'));
            prose.text(detail, theme::TEXT, Optimality::Optimal.to_string());
            prose.text(detail, theme::KEY, why);
            finds(editor, scene.keys, detail, prose);
        }
        (Some(optimality), _) => prose.text(detail, theme::TEXT, optimality.to_string()),
        (None, 0) => {}
        (None, left) => {
            let verb = if left == 1 { "is" } else { "are" };
            prose.text(
                detail,
                theme::MUTED,
                format!(
                    "{} {verb} left after day {}.",
                    counted(left, "house"),
                    editor.plan().days()
                ),
            );
        }
    }
}

/// How many best plans there are, and how many of them the user has found.
fn finds(editor: &Editor, keys: &Keybindings, need: Need, prose: &mut Prose) {
    let count = editor.plan_count.plans().and_then(|plans| plans.count.as_ref());
    let Some((count, &found)) = count.zip(editor.analysis.finds.current()) else { return };
    let (all, key) = (many(count), keys.bound('A'));
    let text = match found {
        _ if all == "1" => "It is the only best plan.".to_owned(),
        0 => format!("There are {all} best plans. Press {key} to see them."),
        _ if *count == found.into() => {
            format!("Best plans: {all} of {all} found. That is all of them!")
        }
        _ => format!("Best plans: {} of {all} found. Press {key} to see them all.", grouped(found)),
    };
    prose.gap(need);
    prose.text(need, theme::TEXT, text);
}

fn searching(request: SolveRequest, task: &Task, keys: &Keybindings, prose: &mut Prose) {
    let (what, key) = match request {
        SolveRequest::Judge => ("Looking for a best plan", None),
        SolveRequest::Replay(ReplayChoice::Story(_)) => ("Finding a plan to show", Some('r')),
        SolveRequest::Replay(ReplayChoice::EveryPlan) => ("Looking for a best plan", None),
        SolveRequest::Replay(_) => ("Looking for a best plan", Some('W')),
        SolveRequest::FillIn => ("Looking for a best plan", Some('s')),
        SolveRequest::Fewest => ("Finding the fewest traps", Some('f')),
    };
    prose.working(what, task.progress());
    if let Some(news) = task.news() {
        prose.text(Essential, theme::KEY, news);
    }
    let again = key.map(|key| format!("Press {} to take the best so far; ", keys.bound(key)));
    prose.text(Essential, theme::MUTED, again.unwrap_or_default() + "esc cancels.");
}

fn hint(hint: &Hint, level: HintLevel, editor: &Editor, keys: &Keybindings, prose: &mut Prose) {
    prose.gap(Essential);
    prose.text(
        Essential,
        theme::SUCCESS,
        format!("Hint: {}", hint.advice(level, editor.puzzle().board())),
    );
    if let Some(cost) = hint.cost().filter(|_| level > HintLevel::Idea && !editor.plan().is_empty())
    {
        prose.text(Essential, theme::TEXT, cost);
    }
    let more = match level {
        _ if hint.finish == Solution::Impossible && level > HintLevel::Idea => {
            format!("Press {} to see why.", keys.bound('W'))
        }
        _ if level >= hint.last_level() => return,
        HintLevel::Idea if hint.next.is_some() => format!("Press {} for the day.", keys.bound('i')),
        HintLevel::Idea => format!("Press {} for more.", keys.bound('i')),
        _ => format!("Press {} for the house.", keys.bound('i')),
    };
    prose.text(Essential, theme::MUTED, more);
}

/// Where the rat may be on the cursor's day, and why it can or cannot be in the cursor's house.
fn today(editor: &Editor, row: &DayMarks, is_busy: bool, prose: &mut Prose) {
    let need = if is_busy { Useful } else { Essential };
    let (board, house, left) = (editor.puzzle().board(), editor.cursor().house, row.left());
    let (set, allowed) = (row.traps.len(), editor.puzzle().traps().get());
    let traps = match allowed {
        ..=MOST_DRAWN_TRAPS => " ■".repeat(set) + &" □".repeat(allowed - set),
        _ => format!(" {set}/{allowed} traps"),
    };
    let place = match left.len() {
        0 => "The rat has been caught.".to_owned(),
        houses if houses > 1 && houses == board.size() => "It can be anywhere.".to_owned(),
        _ => format!("It can be in {}.", board.inventory(&left)),
    };
    let mut part = Prose::new(prose.width() as u16);
    let heading = shortened(&format!("Day {}, {}", row.day, board.called(house)), prose.width());
    part.spread(need, Span::styled(heading, theme::STRONG), Span::styled(traps, theme::DANGER));
    part.text(need, theme::TEXT, place);
    prose.gap(need);
    prose.append(need, part);

    let Some(reason) = editor.reason().filter(|_| !row.possible.is_empty()) else { return };
    let fate = match row.mark(house) {
        Mark::Free | Mark::Empty => "",
        Mark::Doomed => " Every route on from there meets a trap.",
        Mark::Trap => " This trap catches it there.",
        Mark::Wasted => " So this trap is wasted.",
    };
    prose.gap(Useful);
    prose.text(Useful, theme::TEXT, reason.sentence(board, house) + fate);
}

fn odds(Forecast { routes, odds }: &Forecast, board: &Board, prose: &mut Prose) {
    prose.gap(Essential);
    prose.text(Essential, theme::STRONG, format!("Random rat caught {}", percent(odds.caught())));
    prose.line(Extra, meter(odds.caught(), prose.width(), theme::SUCCESS));
    if let Some(mean) = odds.mean_days() {
        // A mean is at least 1, and is shown to two decimals.
        let mean = decimal(mean) + if mean < 1.005 { " day" } else { " days" };
        let proviso = if odds.caught() < 1.0 { ", if caught" } else { "" };
        prose.text(Essential, theme::TEXT, format!("Mean: {mean}{proviso}"));
    }
    prose.gap(Essential);
    prose.text(Essential, theme::TEXT, routes.summary());
    if let Some(route) = &routes.escape {
        let most = 2 * prose.width() / 7;
        prose.text(Useful, theme::SECOND, format!("One of them: {}", route.arrows(board, most)));
    }
}

fn next_step(editor: &Editor, keys: &Keybindings, prose: &mut Prose) {
    let (plan, Some(marks)) = (editor.plan(), editor.marks()) else { return };
    let is_last_day = editor.cursor().day.number() == plan.days();
    let advice = match marks.caught_in() {
        _ if plan.is_empty() || editor.analysis.hint.is_some() || editor.heat => return,
        Some(_) => format!("Press {} to see how it wins.", keys.bound('r')),
        None if is_last_day && plan.days() == 1 => "Press ↓ for tomorrow.".to_owned(),
        None => format!(
            "Press {} to watch it escape, or {} for the odds.",
            keys.bound('w'),
            keys.bound('v')
        ),
    };
    prose.gap(Useful);
    prose.text(Useful, theme::MUTED, advice);
}

/// The plan as `--plan` takes it, where it is short and fits in the rows left over.
fn written_out(RatWork { puzzle, plan }: &RatWork, height: u16, prose: &mut Prose) {
    let room =
        usize::from(height.saturating_sub(prose.height() + 2).min(MOST_PLAN_ROWS)) * prose.width();
    if plan.days() < 2 || plan.days() + plan.trap_count() > room {
        return;
    }
    let mut part = Prose::new(prose.width() as u16);
    part.gap(Extra);
    part.text(Extra, theme::MUTED, format!("Plan: {}", plan.written(puzzle.board())));
    if prose.height() + part.height() <= height && part.height() <= 1 + MOST_PLAN_ROWS {
        prose.append(Extra, part);
    }
}
