//! The next trap of the best way on from a player's own days, and what those days have cost.

use super::idea::Idea;
use super::{Board, Day, DayMarks, HouseSet, Marks, Puzzle, Solution, Solver, Spot};
use crate::task::Task;
use crate::words::{counted, grouped};

/// The best way on from a plan that has been begun.
#[derive(Clone, Debug)]
pub struct Hint {
    /// `None` if the plan already wins, or no way on was found.
    pub next: Option<Spot>,
    /// The best way on: the player's days and the rest.
    pub finish: Solution,
    /// The fewest days from a fresh start, if proved.
    pub optimum: Option<usize>,
    /// A day by whose end the optimum was provably out of reach.
    pub lost_by: Option<Day>,
    /// Whether that day sets fewer traps than it could.
    lost_with_traps_in_hand: bool,
    idea: Option<Idea>,
    /// On the day of the next trap: how many are yet to be set, and the houses that they leave.
    traps_to_set: usize,
    houses_tomorrow: usize,
}

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintLevel {
    /// The thought that leads to the next trap.
    Idea,
    /// Its day, and what that day can do.
    Day,
    /// Its house.
    Cell,
}

impl Hint {
    /// `best` is the puzzle's solution, if that is already known.
    pub fn new(begun: &Marks, best: Option<Solution>, task: &Task) -> Self {
        let puzzle = begun.puzzle();
        let (mut solver, traps) = (Solver::new(puzzle), puzzle.traps());
        let best = best.unwrap_or_else(|| solver.solve(traps, &puzzle.start(), &task.share(0.5)));
        let optimum = best.optimum();
        // A player who follows the hints stays on one plan, however little time each hint has.
        let finish = match best.plan() {
            Some(plan) if !plan.continues(begun.plan()) || begun.caught_in().is_some() => {
                solver.continue_plan(begun, &task.share(0.75))
            }
            _ => best,
        };
        let is_new = |&trap: &Spot| !begun.plan().has(trap);
        let next = finish.plan().and_then(|plan| plan.traps().find(is_new));
        let lost_by = optimum
            .filter(|&days| finish.lower_bound() > Some(days))
            .and_then(|days| lost_by(&mut solver, puzzle, begun, days, task));
        let lost_with_traps_in_hand =
            lost_by.is_some_and(|day| begun.plan().on(day).len() < traps.get());
        let today = next.zip(finish.plan()).map(|(Spot { day, .. }, plan)| {
            let row = begun.on(day);
            DayMarks { traps: HouseSet::of(puzzle.board().size(), plan.on(day)), ..row }
        });
        let idea = match &today {
            Some(today) => Some(Idea::behind(today, puzzle)),
            None if finish == Solution::Impossible => Some(Idea::Hopeless),
            None => lost_by.map(|_| Idea::Shorten),
        };
        let (traps_to_set, houses_tomorrow) =
            today.map_or((0, 0), |DayMarks { day, possible, traps, .. }| {
                (
                    traps.len() - begun.plan().on(day).len(),
                    puzzle.step(possible, traps.iter()).len(),
                )
            });
        Self {
            next,
            finish,
            optimum,
            lost_by,
            lost_with_traps_in_hand,
            idea,
            traps_to_set,
            houses_tomorrow,
        }
    }

    /// What to do next, in no more detail than `level`.
    pub fn advice(&self, level: HintLevel, board: &Board) -> String {
        if let (HintLevel::Idea, Some(idea)) = (level, self.idea) {
            return idea.sentence(board);
        }
        match (level, self.next, &self.finish, self.lost_by) {
            (HintLevel::Cell, Some(Spot { day, house }), ..) => {
                format!("Day {day}, {}.", board.called(house))
            }
            (_, Some(Spot { day, .. }), ..) => self.on_the_day(day),
            (_, None, Solution::Impossible, _) => "No plan wins without more traps.".to_owned(),
            (_, None, Solution::Unknown { .. }, _) => "No way on was found in time.".to_owned(),
            (_, None, _, Some(day)) => format!("Change day {day}."),
            (_, None, _, None) => "No more traps are needed.".to_owned(),
        }
    }

    /// The level after which there is nothing more to say.
    pub fn last_level(&self) -> HintLevel {
        match (self.next, self.idea) {
            (Some(_), _) => HintLevel::Cell,
            (None, Some(_)) => HintLevel::Day,
            (None, None) => HintLevel::Idea,
        }
    }

    fn on_the_day(&self, day: Day) -> String {
        let (traps, left) =
            (counted(self.traps_to_set, "trap"), counted(self.houses_tomorrow, "house"));
        match self.houses_tomorrow {
            0 => format!("Look at day {day}. With {traps} there, the rat is caught."),
            _ => format!(
                "Look at day {day}. With {traps} there, the rat has only {left} the next morning."
            ),
        }
    }

    /// What the player's days have cost, claiming only what is proved.
    pub fn cost(&self) -> Option<String> {
        let (optimum, days) = (self.optimum?, self.finish.plan()?.days());
        let at_least = self.finish.lower_bound()?;
        let (best, finish) = (grouped(optimum), grouped(days));
        let cost = match at_least.saturating_sub(optimum) {
            _ if days == optimum => {
                return Some("Nothing lost: this way is as short as any.".to_owned());
            }
            0 => {
                return Some(format!(
                    "This way takes {finish} days. The best, {best}, may still be in reach."
                ));
            }
            lost if at_least == days => counted(lost, "day"),
            lost => format!("at least {}", counted(lost, "day")),
        };
        let remedy = match self.lost_by {
            Some(day) if self.lost_with_traps_in_hand => format!(" Day {day} has a trap to spare."),
            Some(day) if self.next.is_some() => format!(" Look again at day {day}."),
            _ => String::new(),
        };
        Some(format!(
            "You have lost {cost}: this way takes {finish}, and {best} is possible.{remedy}"
        ))
    }
}

/// The plan's last day is left out, since it may still be given more traps.
fn lost_by(
    solver: &mut Solver,
    puzzle: &Puzzle,
    begun: &Marks,
    optimum: usize,
    task: &Task,
) -> Option<Day> {
    let days: Vec<Day> = Day::range(0..(begun.plan().days() - 1).min(optimum)).collect();
    let in_reach_after = |day: &Day| {
        let morning = puzzle.morning(begun.on(day.next()).possible);
        let rest = solver.solve(puzzle.traps(), &morning, &task.share(0.25));
        rest.lower_bound().is_some_and(|rest| day.number() + rest <= optimum)
    };
    days.get(days.partition_point(in_reach_after)).copied()
}
