//! How each action changes the Rat tab.

use super::actions::{Edit, RatAction, Reach};
use super::chart::Chart;
use super::replay::{REPLAY_JOB, RatReplay};
use super::solver::SolveRequest;
use super::survey::SURVEY_JOB;
use super::{RatMode, RatTab, forms};
use crate::rat::{Day, House, MAX_DAYS, Spot};
use crate::tui::Direction;
use crate::tui::effects::{Effects, Help};

const WHEEL_NOTCH: usize = 3;

impl RatTab {
    pub(super) fn act(&mut self, action: RatAction, effects: &mut Effects<Self>) {
        use RatAction::{AskPlan, AskPuzzle, OpenChart, OpenGraphs, Watch};
        let editor = &mut self.editor;
        // The solver's answer must not land on top of another screen, or under a mirrored plan.
        if matches!(
            action,
            AskPuzzle | AskPlan | OpenChart | OpenGraphs | Watch | RatAction::Edit(Edit::Mirror)
        ) {
            editor.solver.stand_down(effects);
        }
        match (action, &mut self.mode) {
            (RatAction::Move(direction, _), RatMode::Chart(chart)) => {
                chart.step_sideways(direction)
            }
            (RatAction::Move(direction, reach), _) => self.move_cursor(direction, reach),
            (RatAction::MoveOnMap(direction), _) => {
                let Spot { day, house } = editor.cursor();
                let next = self.map.fitted().and_then(|map| map.neighbour(house, direction));
                editor.move_to(Spot { day, house: next.unwrap_or(house) });
            }
            (RatAction::MoveTo(spot), _) => editor.move_to(spot),
            (RatAction::Zoom, _) => self.zoom = Some(self.grid().zoom.next()),
            (RatAction::SwitchPane, _) => self.prefers_map = !self.prefers_map,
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
                effects.helped(Help::Par);
            }
            (RatAction::CycleStory(by), RatMode::Replay(replay)) => {
                if let Some(story) = replay.neighbour(by) {
                    self.solve(SolveRequest::Replay(story), effects);
                }
            }
            (RatAction::Adopt, RatMode::Replay(replay)) => {
                let Some((story, best)) = replay.story.zip(editor.solver.best()) else { return };
                let plan = story.plan(editor.puzzle(), editor.plan(), best);
                if plan.is_empty() {
                    return effects.refuse("There is no plan to adopt.");
                }
                editor.replace_plan(plan, "adopted the replayed plan", effects);
                self.return_to_plan(effects);
            }
            (RatAction::ChooseMember(member), RatMode::Chart(chart)) => chart.choose(member),
            (RatAction::OpenMember, RatMode::Chart(chart)) => effects.start(chart.build_chosen()),
            (OpenGraphs, _) => {
                if let Some(list) = self.hidden_graphs.take() {
                    self.mode = RatMode::Graphs(list);
                }
            }
            (RatAction::PlayGraph, RatMode::Graphs(list)) => effects.start(list.read_chosen()),
            (RatAction::Back, RatMode::Edit) => editor.back_out(effects),
            (RatAction::Back, _) => self.return_to_plan(effects),
            // These are bound only in the modes matched above.
            (
                RatAction::CycleStory(_)
                | RatAction::Adopt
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
            RatMode::Edit => {}
            RatMode::Replay(_) => {
                effects.cancel(REPLAY_JOB);
                self.picture.invalidate(effects);
            }
            RatMode::Chart(_) => effects.cancel(SURVEY_JOB),
            RatMode::Graphs(list) => self.hidden_graphs = Some(list),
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
                let day = Day::at(self.editor.plan().days().saturating_sub(1));
                return self.editor.move_to(Spot { day, ..self.editor.cursor() });
            }
            Reach::Edge => MAX_DAYS,
        };
        self.editor.move_to(shifted(self.editor.cursor(), direction, distance));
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
