//! The panel beside a proof, a try against one, a best plan, or a start being chosen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::rat::explain::Explanation;
use crate::rat::{Board, Day, Parity, Plan};
use crate::tui::keys::Keybindings;
use crate::tui::rat::best_plans::{COUNT_JOB, PlanBrowser};
use crate::tui::rat::editor::Editor;
use crate::tui::rat::proof::{ProofReplay, ProofState};
use crate::tui::rat::replay::REPLAY_JOB;
use crate::tui::rat::start::StartDraft;
use crate::tui::rat::trial::TrialState;
use crate::tui::tab::Scene;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Prose, ReplayMenu, side_panel};
use crate::words::{counted, grouped, many, shortened};

/// The most rows that a plan is written out on.
const PLAN_ROWS: usize = 3;

pub fn proof(
    proof: &ProofReplay,
    menu: &ReplayMenu,
    scene: &Scene,
    area: Rect,
    buffer: &mut Buffer,
) {
    let sentence = match &proof.state {
        ProofState::TooLarge => &Explanation::too_large(proof.claimed),
        _ => proof.step().map_or("", |step| &step.sentence),
    };
    let more = |prose: &mut Prose, _| match (&proof.state, proof.trial()) {
        (ProofState::Pending, _) => {
            prose.working(
                "Finding a proof, and checking it; esc cancels",
                scene.jobs.progress(REPLAY_JOB),
            );
        }
        (ProofState::Playing(_, player), Some(_)) if player.step() + 1 == player.steps() => {
            prose.gap(Useful);
            prose.text(Useful, theme::KEY, "Press enter to try it.");
        }
        (ProofState::Playing(_, player), _) if player.step() == 0 && player.steps() > 1 => {
            prose.gap(Useful);
            prose.text(Useful, theme::MUTED, "Press → to go on.");
        }
        _ => {}
    };
    menu.draw(sentence, more, area, buffer);
}

pub fn trial(state: &TrialState, area: Rect, buffer: &mut Buffer) {
    let (trial, day) = (&state.trial, state.cursor().day);
    in_panel(area, buffer, |prose| {
        prose.text(Essential, theme::STRONG, "Try it yourself");
        prose.gap(Essential);
        prose.text(Essential, theme::TEXT, trial.sentence());
        prose.gap(Useful);
        let traps =
            format!(" {}/{} traps", trial.traps().on(day).len(), trial.puzzle().traps().get());
        prose.spread(
            Useful,
            Span::styled(format!("Day {day}"), theme::STRONG),
            Span::styled(traps, theme::DANGER),
        );
        prose.gap(Useful);
        prose.text(Useful, theme::MUTED, "These traps are separate from your own plan.");
    });
}

pub fn best_plan(
    browser: &PlanBrowser,
    editor: &Editor,
    menu: &ReplayMenu,
    scene: &Scene,
    area: Rect,
    buffer: &mut Buffer,
) {
    let Some(((plans, player), plan)) = browser.playing.as_ref().zip(browser.plan()) else {
        let is_done = editor.plan_count.is_done();
        let sentence =
            if is_done { "This puzzle is too large for its best plans to be counted." } else { "" };
        let more = |prose: &mut Prose, _| {
            if !is_done {
                prose.working("Counting them", scene.jobs.progress(COUNT_JOB));
            }
        };
        return menu.draw(sentence, more, area, buffer);
    };
    let (days, listed) = (counted(plan.days(), "day"), grouped(plans.listed.len()));
    let sentence = match plans.count.as_ref().map(many) {
        Some(count) if count == "1" => format!("Just one plan wins in {days} and wastes no trap."),
        Some(count) if plans.is_complete() => {
            format!("{count} plans win in {days} and waste no trap.")
        }
        Some(count) => {
            format!("The first {listed} of {count} plans that win in {days} and waste no trap.")
        }
        None => format!(
            "The first {listed} plans that win in {days}. There was no time to count them all."
        ),
    };
    let more = |prose: &mut Prose, _| {
        let whose = if plan == editor.plan() { ": yours" } else { "" };
        prose.gap(Essential);
        prose.text(Essential, theme::STRONG, format!("Plan {}{whose}", grouped(player.step() + 1)));
        written(plan, editor.puzzle().board(), prose);
        if let Some(day) = browser.parting().filter(|&day| day > Day::FIRST) {
            prose.text(
                Useful,
                theme::MUTED,
                format!("It parts from plan {} on day {day}.", grouped(player.step())),
            );
        }
    };
    menu.draw(&sentence, more, area, buffer);
}

pub fn start(
    draft: &StartDraft,
    board: &Board,
    keys: &Keybindings,
    area: Rect,
    buffer: &mut Buffer,
) {
    let supposing = match draft.start().map(|start| start.place(board)) {
        None => "No house is chosen yet.".to_owned(),
        Some(None) => "It may begin anywhere.".to_owned(),
        Some(Some(place)) => format!("Suppose it begins in {place}."),
    };
    let halves = match board.colouring() {
        Some(_) => Parity::BOTH.map(|class| board.class_name(class)).join(", ") + " or ",
        None if board.is_numbered() => "even, odd or ".to_owned(),
        None => String::new(),
    };
    in_panel(area, buffer, |prose| {
        prose.text(Essential, theme::STRONG, "Where does it begin?");
        prose.gap(Essential);
        prose.text(Essential, theme::ACCENT, supposing);
        prose.gap(Essential);
        let [round, clear] = ['B', 'C'].map(|key| keys.bound(key));
        let advice = format!(
            "Space adds or rules out a house. Press {round} for {halves}all houses, or {clear} for none."
        );
        prose.text(Useful, theme::TEXT, advice);
        prose.gap(Essential);
        prose.text(Essential, theme::KEY, "Press enter to hunt.");
    });
}

fn written(plan: &Plan, board: &Board, prose: &mut Prose) {
    let room = PLAN_ROWS * prose.width();
    if plan.days() + plan.trap_count() <= room {
        prose.text(Useful, theme::TEXT, shortened(&plan.written(board), room - prose.width() / 2));
    }
}

fn in_panel(area: Rect, buffer: &mut Buffer, write: impl FnOnce(&mut Prose)) {
    let inner = side_panel("").inner(area);
    side_panel("").render(area, buffer);
    let mut prose = Prose::new(inner.width);
    write(&mut prose);
    prose.render(inner, buffer);
}
