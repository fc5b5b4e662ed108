//! What the Rat tab does with the answers of its jobs and forms.

use super::RatTab;
use super::actions::RatAction;
use super::analysis::{Forecast, MarkedDays};
use super::best_plans::MarkedPlan;
use super::chart::Answer;
use super::editor::UNCHANGED;
use super::graphs::GraphList;
use super::map::FittedMap;
use super::menu::ReplayChoice;
use super::mode::RatMode;
use super::proof::{Explained, ProofReplay};
use super::replay::{RatReplay, ReplayStep};
use super::solver::SolveRequest;
use super::survey::Days;
use crate::rat::replay::{Replay, Story};
use crate::rat::{
    BestPlans, Board, Fewest, Hint, Marks, Overview, Puzzle, Solution, Start, TrapsWanted,
};
use crate::store::gallery::Score;
use crate::store::{RatWork, Work};
use crate::tui::effects::{Effects, Help};
use crate::tui::widgets::Notice;
use crate::words::counted;

/// How much of a plan fits in a notice, in columns.
const EXCERPT: usize = 36;

pub enum RatMessage {
    NewPuzzle(Board, Start, TrapsWanted),
    /// With the puzzle that it was read for.
    NewPlan(RatWork),
    Graphs(Box<GraphList>),
    Mirrored(RatWork),
    Map(FittedMap),
    Marks(Marks),
    Rows(MarkedDays),
    Picture(Overview),
    Forecast(Forecast),
    Hint(Hint),
    Solved(Solution),
    Fewest(Fewest),
    /// `None` if it was to show an escape, and there is none.
    Replay(Option<Replay>),
    ReplayStep(ReplayStep),
    /// `None` if there was no proof to be had.
    Explained(Option<Box<Explained>>),
    /// `None` if they could not be found in time.
    BestPlans(Option<BestPlans>),
    MarkedPlan(MarkedPlan),
    /// How many different best plans the user has found.
    Finds(usize),
    /// Without a puzzle if the board would be too large.
    Surveyed(Days, Option<Puzzle>),
    /// The user's answer for the chart's chosen puzzle.
    Answered(Answer),
    Refused(String),
}

impl RatTab {
    pub(super) fn take(&mut self, message: RatMessage, effects: &mut Effects<Self>) {
        let editor = &mut self.editor;
        match message {
            RatMessage::NewPuzzle(board, start, wanted) => {
                self.change_puzzle(board, start, wanted, effects)
            }
            RatMessage::NewPlan(work) | RatMessage::Mirrored(work) if work == *editor.work() => {
                effects.notify(Notice::new(UNCHANGED));
                self.return_to_plan(effects);
            }
            RatMessage::NewPlan(work) => {
                let (days, written) = (counted(work.plan.days(), "day"), work.excerpt(EXCERPT));
                editor.note_own_work();
                effects.replace(work, "entered a plan");
                effects.notify_undoable(&format!("read as {days}: {written}"));
                self.is_plan_given = true;
            }
            RatMessage::Graphs(list) => {
                editor.solver.stand_down(effects);
                self.return_to_plan(effects);
                self.mode = RatMode::Graphs(list);
            }
            RatMessage::Mirrored(work) => {
                let label = "mirrored the plan";
                editor.note_own_work();
                effects.edit(work, label);
                effects.notify_undoable(label);
            }
            RatMessage::Picture(overview) => self.picture.receive(overview),
            RatMessage::Map(map) => self.map.receive(map),
            RatMessage::Marks(marks) => self.take_marks(marks, effects),
            RatMessage::Rows(rows) => _ = editor.analysis.rows.receive(rows),
            RatMessage::Forecast(forecast) => _ = editor.analysis.forecast.receive(forecast.into()),
            RatMessage::Hint(hint) => editor.take_hint(hint),
            RatMessage::Solved(found) => {
                if let Some((request, best)) = editor.solver.receive(found) {
                    self.answer(request, best, effects);
                }
            }
            RatMessage::Fewest(fewest) => self.take_fewest(fewest, effects),
            RatMessage::Replay(Some(replay)) => {
                if let RatMode::Replay(state) = &mut self.mode {
                    state.play(replay, effects.settings.has_motion);
                    self.picture.invalidate(effects);
                }
            }
            RatMessage::Replay(None) => {
                self.return_to_plan(effects);
                effects.refuse("No rat escapes this plan, so there is no run to watch.");
            }
            RatMessage::ReplayStep(step) => {
                if let RatMode::Replay(state) = &mut self.mode
                    && let Some(playing) = &mut state.playing
                {
                    playing.step.receive(step);
                }
            }
            RatMessage::Explained(explained) => {
                if let RatMode::Proof(proof) = &mut self.mode {
                    proof.play(explained, effects.settings.has_motion);
                }
            }
            RatMessage::BestPlans(plans) => editor.plan_count.receive(plans),
            RatMessage::MarkedPlan(marked) => {
                if let RatMode::BestPlans(browser) = &mut self.mode {
                    browser.marked.receive(marked);
                    self.picture.invalidate(effects);
                }
            }
            RatMessage::Finds(count) => _ = editor.analysis.finds.receive(count),
            RatMessage::Surveyed(days, puzzle) => {
                if let RatMode::Chart(chart) = &mut self.mode {
                    chart.receive(days, puzzle);
                }
            }
            RatMessage::Answered(answer) => {
                if let RatMode::Chart(chart) = &mut self.mode {
                    chart.answer(answer);
                }
            }
            RatMessage::Refused(reason) => effects.refuse(reason),
        }
    }

    /// Does what the solver was asked for, now that `best` is known.
    pub(super) fn answer(
        &mut self,
        request: SolveRequest,
        best: Solution,
        effects: &mut Effects<Self>,
    ) {
        match request {
            SolveRequest::Judge if effects.settings.has_motion => self.editor.start_cheer(),
            SolveRequest::Judge | SolveRequest::Fewest => {}
            SolveRequest::FillIn => self.fill_in(best, effects),
            SolveRequest::Replay(choice) => self.open_replay(choice, best, effects),
        }
    }

    fn open_replay(&mut self, choice: ReplayChoice, best: Solution, effects: &mut Effects<Self>) {
        if choice == ReplayChoice::EveryPlan && best.optimum().is_none() {
            return effects.refuse(match best {
                Solution::Impossible => "No plan wins, so there is no best one.",
                _ => "The fewest days are not proved, so no plan is known to be a best one.",
            });
        }
        if !matches!(choice, ReplayChoice::Story(Story::NaiveSweep | Story::OwnPlan)) {
            effects.helped(Help::Solution);
        }
        self.return_to_plan(effects);
        let work = self.editor.work().clone();
        self.mode = match choice {
            ReplayChoice::Story(story) => {
                RatMode::Replay(RatReplay::of_story(story, work, best, effects).into())
            }
            ReplayChoice::Why | ReplayChoice::Formula => RatMode::Proof(
                ProofReplay::new(choice, work.puzzle, best.conclusion(), effects).into(),
            ),
            ReplayChoice::EveryPlan => RatMode::BestPlans(Box::default()),
        };
    }

    fn change_puzzle(
        &mut self,
        board: Board,
        start: Start,
        wanted: TrapsWanted,
        effects: &mut Effects<Self>,
    ) {
        self.return_to_plan(effects);
        let traps = match wanted {
            TrapsWanted::Exactly(traps) => traps,
            TrapsWanted::Fewest => self.editor.puzzle().traps(),
        };
        self.editor.replace_puzzle(Puzzle::new(board, traps).with_start(start), effects);
        if wanted == TrapsWanted::Fewest {
            effects.then(RatAction::Solve(SolveRequest::Fewest));
        }
    }

    fn take_marks(&mut self, marks: Marks, effects: &mut Effects<Self>) {
        let (editor, caught_in) = (&mut self.editor, marks.caught_in());
        editor.analysis.marks.receive(marks.into());
        if let Some(days) = caught_in {
            effects.solved(Score::Won(days as u64));
            if editor.solver.running().is_none() {
                effects.then(RatAction::Solve(SolveRequest::Judge));
            }
        }
    }

    fn take_fewest(&mut self, fewest: Fewest, effects: &mut Effects<Self>) {
        let present = self.editor.puzzle().clone();
        // That more traps are needed is the answer to the present puzzle.
        effects.helped(if fewest.traps > present.traps() { Help::Solution } else { Help::Par });
        self.editor.solver.cancel(effects);
        self.editor.replace_puzzle(present.with_traps(fewest.traps), effects);
        effects.helped(Help::Par);
        if fewest.traps == present.traps() {
            effects.notify(Notice::new(fewest.to_string()));
        } else {
            effects.notify_undoable(&fewest.to_string());
        }
    }

    fn fill_in(&mut self, best: Solution, effects: &mut Effects<Self>) {
        self.is_plan_given = true;
        let (traps, editor) = (self.editor.puzzle().traps(), &mut self.editor);
        effects.helped(Help::Solution);
        match best {
            Solution::Optimal(plan) => {
                editor.take_shown_plan(plan, "filled in a best plan", effects)
            }
            Solution::Bounded { plan, .. } => {
                editor.take_shown_plan(plan, "filled in the best plan found", effects);
            }
            Solution::Impossible => {
                effects.refuse(format!(
                    "No plan wins with {traps}. Press {} to see why, or {} for the fewest.",
                    effects.key('W'),
                    effects.key('f')
                ));
            }
            Solution::Unknown { lower_bound } => {
                let days = counted(lower_bound, "day");
                effects.refuse(format!("No plan was found. Any needs at least {days}."));
            }
        }
    }
}
