//! The user's puzzle and plan, the cursor on them, and what each edit does.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::RatTab;
use super::actions::Edit;
use super::analysis::{Analysis, HINT_JOB, MarksJob};
use super::best_plans::{COUNT_JOB, PlanCount};
use super::messages::RatMessage;
use super::solver::SolverState;
use crate::rat::{
    BestPlans, Day, DayMarks, Hint, HintLevel, House, MAX_DAYS, Marks, Optimality, Plan, Puzzle,
    RatError, Reason, Spot,
};
use crate::store::RatWork;
use crate::tui::effects::{Effects, Help};
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::widgets::Notice;
use crate::words::counted;
use crate::words::{capitalised, grouped};

const MIRROR_JOB: JobId = JobId::new("mirror");
/// How far past the plan's end the cursor may go. It bounds the work of marking those days.
const SPARE_DAYS: usize = 200;
const CHEER_TIME: Duration = Duration::from_millis(600);
pub const UNCHANGED: &str = "The plan is unchanged.";

pub struct Editor {
    work: RatWork,
    cursor: Spot,
    /// A hint that comes late takes the cursor only if the user has left it here.
    cursor_when_asked: Spot,
    /// Whether the grid shows a random rat's chances in place of the marks.
    pub heat: bool,
    /// What is left of the celebration of a best plan.
    cheer_left: Duration,
    pub analysis: Analysis,
    pub solver: SolverState,
    pub plan_count: PlanCount,
    authorship: Authorship,
}

/// Which plans for the open puzzle count as the user's own finds.
#[derive(Default)]
struct Authorship {
    has_worked: bool,
    /// Those that came from the solver.
    shown: Vec<Plan>,
}

impl Editor {
    pub fn new(work: RatWork) -> Self {
        let (cursor, cursor_when_asked, analysis, solver, plan_count, authorship) =
            Default::default();
        Self {
            work,
            cursor,
            cursor_when_asked,
            heat: false,
            cheer_left: Duration::ZERO,
            analysis,
            solver,
            plan_count,
            authorship,
        }
    }

    pub fn load(&mut self, work: RatWork, effects: &mut Effects<RatTab>) {
        self.analysis.invalidate(effects);
        self.solver.stand_down(effects);
        if work.puzzle != self.work.puzzle {
            self.solver.cancel(effects);
            self.solver = SolverState::default();
            self.analysis = Analysis::default();
            effects.cancel(COUNT_JOB);
            self.plan_count = PlanCount::default();
            self.authorship = Authorship::default();
        }
        let keeps_place = work.puzzle.board() == self.puzzle().board();
        self.work = work;
        self.move_to(if keeps_place { self.cursor } else { Spot::default() });
    }

    /// Asks for all that it takes to draw the days at these indices.
    pub fn request(&mut self, days: Range<usize>, effects: &mut Effects<RatTab>) {
        // The cursor's cell is explained by the day before it.
        let days = days.start.saturating_sub(1)..days.end;
        self.analysis.request(&self.work, days, self.heat, self.solver.best(), effects);
        if self.is_optimal() && !self.authorship.shown.contains(self.plan()) {
            self.best_plans(effects);
            self.analysis.request_finds(self.authorship.has_worked, effects);
        }
    }

    /// Asks for them, once the fewest days are proved.
    pub fn best_plans(&mut self, effects: &mut Effects<RatTab>) -> Option<&Arc<BestPlans>> {
        self.plan_count.request(&self.work.puzzle, self.solver.best()?.optimum()?, effects);
        self.plan_count.plans()
    }

    /// From now on, a best plan that the solver has not shown is a find.
    pub fn note_own_work(&mut self) {
        self.authorship.has_worked = true;
    }

    pub fn work(&self) -> &RatWork {
        &self.work
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.work.puzzle
    }

    pub fn plan(&self) -> &Plan {
        &self.work.plan
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    pub fn marks(&self) -> Option<&Marks> {
        self.analysis.marks.current().map(AsRef::as_ref)
    }

    pub fn marks_job(&self) -> MarksJob {
        self.analysis.marks_job(&self.work)
    }

    /// The marks of the cursor's day.
    pub fn todays_marks(&self) -> Option<&DayMarks> {
        self.analysis.rows.valid()?.on(self.cursor.day)
    }

    /// Why the rat can or cannot be under the cursor.
    pub fn reason(&self) -> Option<Reason> {
        let Spot { day, house } = self.cursor;
        let yesterday = match day.index().checked_sub(1) {
            Some(index) => Some(self.analysis.rows.valid()?.on(Day::at(index))?),
            None => None,
        };
        Some(Reason::new(self.puzzle(), yesterday, house))
    }

    pub fn start_cheer(&mut self) {
        self.cheer_left = if self.is_optimal() { CHEER_TIME } else { Duration::ZERO };
    }

    /// For a best plan, how far its celebration has got, from 0 to 1.
    pub fn cheer(&self) -> Option<f64> {
        self.is_optimal().then(|| 1.0 - self.cheer_left.div_duration_f64(CHEER_TIME))
    }

    pub fn is_cheering(&self) -> bool {
        !self.cheer_left.is_zero()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.cheer_left = self.cheer_left.saturating_sub(elapsed);
    }

    /// The hint's cell, once that much has been asked for.
    pub fn hinted_spot(&self) -> Option<Spot> {
        let (level, hint) = self.analysis.hint.as_ref()?;
        hint.current()?.next.filter(|_| *level == HintLevel::Cell)
    }

    pub fn is_won(&self) -> bool {
        self.marks().is_some_and(|marks| marks.caught_in().is_some())
    }

    pub fn optimality(&self) -> Option<Optimality> {
        Optimality::of(self.marks()?, self.solver.best()?)
    }

    pub fn is_optimal(&self) -> bool {
        self.optimality() == Some(Optimality::Optimal)
    }

    /// Goes as near to `spot` as the grid allows.
    pub fn move_to(&mut self, Spot { day, house }: Spot) {
        let last_day = Day::at(MAX_DAYS.min(self.plan().days() + SPARE_DAYS) - 1);
        let last_house = House::at(self.puzzle().board().size() - 1);
        self.cursor = Spot { day: day.min(last_day), house: house.min(last_house) };
    }

    pub fn edit(&mut self, edit: Edit, effects: &mut Effects<RatTab>) {
        if let Edit::ToggleAt(spot) = edit {
            self.move_to(spot);
        }
        self.note_own_work();
        let (mut plan, Spot { day, house }) = (self.plan().clone(), self.cursor);
        let label = match edit {
            Edit::Toggle | Edit::ToggleAt(_) => {
                let verb = if plan.has(self.cursor) { "lifted" } else { "set" };
                let house = self.puzzle().board().called(house);
                let toggled = plan.toggle(self.cursor, self.puzzle().traps());
                toggled.map(|()| format!("{verb} the trap on day {day}, {house}"))
            }
            Edit::InsertDay => plan.insert_day(day).map(|()| format!("inserted day {day}")),
            Edit::DeleteDay => {
                plan.delete_day(day);
                Ok(format!("deleted day {day}"))
            }
            Edit::ClearDay => {
                plan.clear_day(day);
                Ok(format!("cleared day {day}"))
            }
            Edit::Clear => return self.replace_plan(Plan::default(), "cleared the plan", effects),
            Edit::Mirror => return effects.start(self.mirror()),
        };
        match label {
            Ok(label) if plan != *self.plan() => effects.edit(self.with_plan(plan), label),
            Ok(_) if day.index() < plan.days() => {
                effects.refuse(format!("Day {day} has no traps."))
            }
            Ok(_) => effects.refuse(format!("The plan does not reach day {day} yet.")),
            Err(error) => effects.refuse(refusal(&error)),
        }
    }

    /// `label` says what the user did, as in `cleared the plan`.
    fn replace_plan(&self, plan: Plan, label: &str, effects: &mut Effects<RatTab>) {
        if plan == *self.plan() {
            effects.notify(Notice::new(UNCHANGED));
        } else {
            effects.replace(self.with_plan(plan), label);
        }
    }

    /// The same, for a plan that the user did not make.
    pub fn take_shown_plan(&mut self, plan: Plan, label: &str, effects: &mut Effects<RatTab>) {
        if plan != *self.plan() && !self.authorship.shown.contains(&plan) {
            self.authorship.shown.push(plan.clone());
        }
        self.replace_plan(plan, label, effects);
    }

    /// The plan is kept if the board is the same and no day is over the new allowance.
    pub fn replace_puzzle(&mut self, puzzle: Puzzle, effects: &mut Effects<RatTab>) {
        let mut plan = self.plan().clone();
        if puzzle.board() != self.puzzle().board() || plan.traps_needed() > puzzle.traps() {
            plan = Plan::default();
            self.cursor = Spot::default();
        }
        let label = match puzzle.board() {
            _ if puzzle == self.puzzle().with_start(puzzle.known_start().clone()) => {
                "changed where the rat begins".to_owned()
            }
            board if board.is_numbered() || board.shape() == self.puzzle().board().shape() => {
                "changed the puzzle".to_owned()
            }
            board => format!(
                "read {} and {}",
                counted(board.size(), "house"),
                counted(board.edges(), "edge")
            ),
        };
        effects.replace(RatWork { puzzle, plan }, label);
    }

    /// Each time it is asked, a hint gives away a little more.
    pub fn ask_for_hint(&mut self, effects: &mut Effects<RatTab>) {
        match &mut self.analysis.hint {
            Some((level @ HintLevel::Idea, _)) => *level = HintLevel::Day,
            Some((level, _)) => *level = HintLevel::Cell,
            None => self.analysis.hint = Some((HintLevel::Idea, Default::default())),
        }
        self.follow_hint();
        self.cursor_when_asked = self.cursor;
        effects.helped(Help::Solution);
    }

    pub fn take_hint(&mut self, hint: Hint) {
        let is_wanted = self.analysis.hint.as_mut().is_some_and(|(_, slot)| slot.receive(hint));
        if is_wanted && self.cursor == self.cursor_when_asked {
            self.follow_hint();
        }
    }

    fn follow_hint(&mut self) {
        let Some((level, hint)) = &self.analysis.hint else { return };
        match (level, hint.current().and_then(|hint| hint.next)) {
            (HintLevel::Day, Some(Spot { day, .. })) => self.move_to(Spot { day, ..self.cursor }),
            (HintLevel::Cell, Some(spot)) => self.move_to(spot),
            _ => {}
        }
    }

    /// Cancels a search, or else puts away the hint, or else the heat map.
    pub fn back_out(&mut self, effects: &mut Effects<RatTab>) {
        if self.solver.running().is_some() {
            self.solver.cancel(effects);
        } else if self.analysis.hint.take().is_some() {
            effects.cancel(HINT_JOB);
        } else {
            self.heat = false;
        }
    }

    /// It touches every trap, and a plan can have millions.
    fn mirror(&self) -> Job<RatMessage> {
        let RatWork { puzzle, plan } = self.work.clone();
        let job = Job::new(MIRROR_JOB, move |_| {
            Ok(match puzzle.board().shape().mirror() {
                Some(images) => {
                    RatMessage::Mirrored(RatWork { puzzle, plan: plan.renamed(&images) })
                }
                None => RatMessage::Refused("This board has no mirror image.".to_owned()),
            })
        });
        job.with_urgency(Urgency::Blocking)
    }

    fn with_plan(&self, plan: Plan) -> RatWork {
        RatWork { puzzle: self.puzzle().clone(), plan }
    }
}

pub fn refusal(error: &RatError) -> String {
    match error {
        RatError::TooManyTraps { day, allowed, .. } => {
            format!("Only {allowed} a day. Lift one on day {day} first.")
        }
        RatError::TooManyDays => format!("A plan has at most {} days.", grouped(MAX_DAYS)),
        other => capitalised(&other.to_string()),
    }
}
