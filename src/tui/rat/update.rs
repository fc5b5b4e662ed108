//! How each action changes the Rat tab.

use super::actions::{Edit, RatAction, Reach};
use super::chart::Chart;
use super::menu::ReplayChoice;
use super::mode::RatMode;
use super::replay::{REPLAY_JOB, RatReplay};
use super::solver::SolveRequest;
use super::start::StartDraft;
use super::survey::SURVEY_JOB;
use super::trial::TrialState;
use super::{RatTab, forms};
use crate::rat::replay::Story;
use crate::rat::{Day, House, MAX_DAYS, Spot};
use crate::tui::Direction;
use crate::tui::effects::Effects;

const WHEEL_NOTCH: usize = 3;

impl RatTab {
    pub(super) fn act(&mut self, action: RatAction, effects: &mut Effects<Self>) {
        use RatAction::{AskPlan, AskPuzzle, DraftStart, OpenChart, OpenGraphs, Watch};
        let editor = &mut self.editor;
        // The solver's answer must not land on top of another screen, or under a mirrored plan.
        if matches!(
            action,
            AskPuzzle
                | AskPlan
                | DraftStart
                | OpenChart
                | OpenGraphs
                | Watch
                | RatAction::Edit(Edit::Mirror)
        ) {
            editor.solver.stand_down(effects);
        }
        match (action, &mut self.mode) {
            (RatAction::Move(direction, _), RatMode::Chart(chart)) => {
                chart.step_sideways(direction)
            }
            (RatAction::Move(direction, reach), _) => self.move_cursor(direction, reach),
            (RatAction::MoveOnMap(direction), _) => {
                let Spot { day, house } = self.focus();
                let next = self.map.fitted().and_then(|map| map.neighbour(house, direction));
                self.move_to(Spot { day, house: next.unwrap_or(house) });
            }
            (RatAction::MoveTo(spot), _) => editor.move_to(spot),
            (RatAction::Zoom, _) => self.zoom = Some(self.grid().zoom.next()),
            (RatAction::SwitchPane, _) => self.prefers_map = !self.prefers_map,
            (RatAction::Edit(edit), RatMode::Trial(state)) => state.edit(edit, effects),
            (RatAction::Edit(Edit::Clear), RatMode::Start(draft)) => draft.clear(),
            (RatAction::Edit(edit), RatMode::Start(draft)) => {
                if let Edit::ToggleAt(spot) = edit {
                    draft.move_to(spot.house);
                }
                draft.toggle();
            }
            (RatAction::Edit(edit), _) => {
                self.is_plan_given = false;
                editor.edit(edit, effects);
            }
            (RatAction::Hint, _) => {
                self.is_plan_given = false;
                editor.ask_for_hint(effects);
            }
            (RatAction::Solve(request), _) => self.solve(request, effects),
            (RatAction::ToggleHeat, _) => editor.heat = !editor.heat,
            (AskPuzzle, _) => effects.ask(forms::puzzle(editor.puzzle())),
            (AskPlan, _) => effects.ask(forms::plan(editor.work())),
            (Watch, _) if editor.plan().is_empty() => {
                effects.refuse("Set a trap first, then watch the rat dodge it.");
            }
            (Watch, _) => {
                self.mode =
                    RatMode::Replay(RatReplay::of_escape(editor.marks_job(), effects).into());
            }
            (OpenChart, _) => {
                self.mode = RatMode::Chart(Chart::new(editor.puzzle()).into());
            }
            (RatAction::OpenReplays, _) => {
                let story = if editor.is_won() { Story::OwnPlan } else { Story::Best };
                self.solve(SolveRequest::Replay(ReplayChoice::Story(story)), effects);
            }
            (RatAction::CycleReplay(by), _) => {
                if let Some((choices, shown)) = self.replay_choices().zip(self.mode.choice()) {
                    self.solve(SolveRequest::Replay(choices.neighbour(shown, by)), effects);
                }
            }
            (RatAction::Adopt, _) => self.adopt(effects),
            (RatAction::Try, _) => self.change_mode(|mode| match mode {
                RatMode::Proof(proof) => match proof.trial().cloned() {
                    Some(trial) => RatMode::Trial(TrialState::new(trial, *proof).into()),
                    None => RatMode::Proof(proof),
                },
                other => other,
            }),
            (RatAction::UndoTry, RatMode::Trial(state)) => state.undo(effects),
            (DraftStart, _) => {
                self.mode =
                    RatMode::Start(StartDraft::new(editor.puzzle(), editor.cursor().house).into());
            }
            (RatAction::NextStart, RatMode::Start(draft)) => draft.next_preset(),
            (RatAction::AcceptStart, RatMode::Start(draft)) => {
                let Some(start) = draft.start() else {
                    return effects.refuse("The rat must begin somewhere. Choose a house first.");
                };
                editor.replace_puzzle(editor.puzzle().with_start(start), effects);
                self.return_to_plan(effects);
            }
            (RatAction::AskDays, RatMode::Chart(chart)) => effects.ask(forms::days(chart)),
            (RatAction::RevealChart, RatMode::Chart(chart)) => chart.reveal(),
            (RatAction::ChooseMember(member), RatMode::Chart(chart)) => chart.choose(member),
            (RatAction::OpenMember, RatMode::Chart(chart)) => effects.start(chart.build_chosen()),
            (OpenGraphs, _) => {
                if let Some(list) = self.hidden_graphs.take() {
                    self.mode = RatMode::Graphs(list);
                }
            }
            (RatAction::PlayGraph, RatMode::Graphs(list)) => effects.start(list.read_chosen()),
            (RatAction::Back, RatMode::Edit) => editor.back_out(effects),
            (RatAction::Back, RatMode::Trial(_)) => self.change_mode(|mode| match mode {
                RatMode::Trial(state) => RatMode::Proof(state.leave().into()),
                other => other,
            }),
            (RatAction::Back, _) => self.return_to_plan(effects),
            // These are bound only in the modes matched above.
            (
                RatAction::UndoTry
                | RatAction::NextStart
                | RatAction::AcceptStart
                | RatAction::AskDays
                | RatAction::RevealChart
                | RatAction::ChooseMember(_)
                | RatAction::OpenMember
                | RatAction::PlayGraph,
                _,
            ) => {}
        }
    }

    /// Stops whatever the last mode was working out.
    pub(super) fn return_to_plan(&mut self, effects: &mut Effects<Self>) {
        match std::mem::replace(&mut self.mode, RatMode::Edit) {
            RatMode::Edit | RatMode::Trial(_) | RatMode::Start(_) => {}
            RatMode::Replay(_) | RatMode::Proof(_) | RatMode::BestPlans(_) => {
                effects.cancel(REPLAY_JOB);
                self.picture.invalidate(effects);
            }
            RatMode::Chart(_) => effects.cancel(SURVEY_JOB),
            RatMode::Graphs(list) => self.hidden_graphs = Some(list),
        }
    }

    fn change_mode(&mut self, change: impl FnOnce(RatMode) -> RatMode) {
        self.mode = change(std::mem::replace(&mut self.mode, RatMode::Edit));
    }

    fn adopt(&mut self, effects: &mut Effects<Self>) {
        let editor = &mut self.editor;
        let plan = match (&self.mode, editor.solver.best()) {
            (RatMode::BestPlans(browser), _) => browser.plan().cloned(),
            (RatMode::Replay(replay), Some(best)) => {
                replay.story.map(|story| story.plan(editor.puzzle(), editor.plan(), best))
            }
            _ => None,
        };
        let Some(plan) = plan.filter(|plan| !plan.is_empty()) else {
            return effects.refuse("There is no plan to adopt.");
        };
        editor.take_shown_plan(plan, "adopted the replayed plan", effects);
        self.return_to_plan(effects);
    }

    /// Moves whichever cursor is on screen.
    fn move_to(&mut self, spot: Spot) {
        match &mut self.mode {
            RatMode::Trial(state) => state.move_to(spot),
            RatMode::Start(draft) => draft.move_to(spot.house),
            _ => self.editor.move_to(spot),
        }
    }

    fn solve(&mut self, request: SolveRequest, effects: &mut Effects<Self>) {
        let puzzle = self.editor.puzzle().clone();
        if let Some(best) = self.editor.solver.ask(request, &puzzle, effects) {
            self.answer(request, best, effects);
        }
    }

    fn move_cursor(&mut self, direction: Direction, reach: Reach) {
        let grid = self.grid();
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let distance = match reach {
            Reach::Step => 1,
            Reach::Notch => WHEEL_NOTCH,
            Reach::Page if is_vertical => grid.days.len(),
            Reach::Page => grid.houses.len(),
            Reach::Edge if direction == Direction::Down => {
                let day = Day::at(self.shown_days().saturating_sub(1));
                return self.move_to(Spot { day, ..self.focus() });
            }
            Reach::Edge => MAX_DAYS,
        };
        self.move_to(shifted(self.focus(), direction, distance));
        if reach != Reach::Step {
            self.scroll = shifted(self.scroll, direction, distance);
        }
    }
}

fn shifted(Spot { day, house }: Spot, direction: Direction, distance: usize) -> Spot {
    match direction {
        Direction::Left => Spot { day, house: House::at(house.index().saturating_sub(distance)) },
        Direction::Right => Spot { day, house: House::at(house.index() + distance) },
        Direction::Up => Spot { day: Day::at(day.index().saturating_sub(distance)), house },
        Direction::Down => Spot { day: Day::at(day.index() + distance), house },
    }
}
