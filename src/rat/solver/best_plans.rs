//! Every shortest plan that wastes no trap: how many there are, and the first of them.
//!
//! A search from the last day finds, for each day, the least sets of houses from which a rat could
//! escape the days after it. A day's traps belong to a best plan just if they cover what the rat
//! has of one such set. So going forwards there are no dead ends, and plans that reach the same
//! morning are counted together.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Solver;
use super::schedule::MANY_STATES;
use super::search::{Budget, LayerSearch};
use crate::rat::line::LineGuide;
use crate::rat::{House, HouseSet, Plan, Puzzle, Traps};
use crate::task::Task;

/// The search keeps a number for each house on each day.
const MOST_CELLS: usize = 1 << 24;
/// The count keeps this many bytes of one morning's sets at most.
const MOST_BYTES: usize = 1 << 27;

/// The shortest plans that set no trap where the rat cannot be. They may leave traps in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPlans {
    /// How many there are. `None` if they could not be counted in time.
    pub count: Option<BigUint>,
    /// The first of them, up to the limits.
    pub listed: Vec<Plan>,
}

impl BestPlans {
    /// The most plans that are listed.
    pub const MOST_LISTED: usize = 1_000;
    /// Long plans are listed only while they could set this many traps in all.
    pub const MOST_TRAPS: usize = 1_000_000;

    /// Whether every one is listed.
    pub fn is_complete(&self) -> bool {
        self.count == Some(self.listed.len().into())
    }
}

impl Solver {
    /// `days` must be the fewest that win. `None` if the search is too large, or `task` stops it.
    pub fn best_plans(&mut self, traps: Traps, days: usize, task: &Task) -> Option<BestPlans> {
        let puzzle = self.puzzle(traps);
        let escapes = self.escapes(&puzzle, days, &task.share(0.7))?;
        let choices = DayChoices { puzzle: &puzzle, escapes, task };
        Some(BestPlans { listed: choices.first_plans()?, count: choices.count() })
    }

    /// For each day, the least sets from which a rat could escape all the later days.
    fn escapes(&mut self, puzzle: &Puzzle, days: usize, task: &Task) -> Option<Vec<Vec<HouseSet>>> {
        let (size, start) = (self.board.size(), puzzle.start().possible);
        if days * size > MOST_CELLS {
            return None;
        }
        // Backwards, a street is the same hunt, unless the start favours some houses of a class.
        let is_even_handed =
            self.start.known().is_none() || self.board.whole_class(&start).is_some();
        let guide = LineGuide::of(puzzle).filter(|_| is_even_handed);
        if guide.is_none() {
            self.sharpen(MANY_STATES, &task.share(0.3));
        }
        let counting = self.counting_bounds.counting();
        let bounded_days = if guide.is_some() { 0 } else { days };
        let ceilings = counting.ceilings(&start, bounded_days, puzzle.traps().get(), task).ok()?;
        let hopeful = |later_days: usize, set: &[usize]| match &guide {
            Some(guide) => {
                let morning = puzzle.morning(HouseSet::from_words(size, set));
                later_days + guide.days_at_least(&morning) <= days
            }
            None => ceilings[days - 1 - later_days].admits(counting.sizes(set)),
        };

        let all = self.symmetries(task);
        let symmetries = if self.start.known().is_none() { all } else { &all[..1] };
        let last_morning = (1..days).fold(start.clone(), |morning, _| puzzle.step(morning, []));
        let moves = &self.board.moves().reversed();
        let search =
            LayerSearch { moves, counting, symmetries, start: puzzle.morning(last_morning) };
        let layers = search.run(days, hopeful, Budget::new(usize::MAX, usize::MAX, task))?;
        let with_images = |sets: &Vec<HouseSet>| {
            let mut distinct = FxHashSet::default();
            for set in sets {
                task.check().ok()?;
                let image =
                    |to: &Vec<House>| HouseSet::of(size, set.iter().map(|at| to[at.index()]));
                distinct.extend(symmetries.iter().map(image));
            }
            Some(Vec::from_iter(distinct))
        };
        layers
            .iter()
            .rev()
            .map(with_images)
            .collect::<Option<Vec<_>>>()
            .filter(|it| it.len() == days)
    }
}

struct DayChoices<'a> {
    puzzle: &'a Puzzle,
    escapes: Vec<Vec<HouseSet>>,
    task: &'a Task,
}

impl DayChoices<'_> {
    fn count(&self) -> Option<BigUint> {
        /// A set's share of a table, besides its own bits.
        const ENTRY_BYTES: usize = 128;
        let most_sets = MOST_BYTES / (ENTRY_BYTES + self.puzzle.board().size() / 8);
        let mut today = FxHashMap::from_iter([(self.puzzle.start().possible, BigUint::from(1u8))]);
        let mut throttle = self.task.throttle();
        let cost = 64 + self.puzzle.board().moves().cost_of_a_night();
        for escapes in &self.escapes {
            let mut tomorrow: FxHashMap<HouseSet, BigUint> = FxHashMap::default();
            for (morning, plans) in &today {
                throttle.spend(escapes.len()).ok()?;
                let outcome = self.for_each(morning, escapes, &mut |traps| {
                    let next = self.puzzle.step(morning.clone(), traps.iter().copied());
                    *tomorrow.entry(next).or_default() += plans;
                    go_on_if(throttle.spend(cost).is_ok() && tomorrow.len() <= most_sets)
                });
                outcome.continue_value()?;
            }
            today = tomorrow;
        }
        Some(today.into_values().sum())
    }

    /// There are no dead ends, so the first plans all grow from the first openings.
    fn first_plans(&self) -> Option<Vec<Plan>> {
        let traps_in_a_plan = self.escapes.len() * self.puzzle.traps().get();
        let most = (BestPlans::MOST_TRAPS / traps_in_a_plan).clamp(1, BestPlans::MOST_LISTED);
        // For each day and each opening, the opening that it extends and its traps that day.
        let mut days: Vec<Vec<(usize, Vec<House>)>> = Vec::new();
        let mut mornings = vec![self.puzzle.start().possible];
        for escapes in &self.escapes {
            let mut openings = Vec::new();
            for (parent, morning) in mornings.iter().enumerate() {
                self.task.check().ok()?;
                let outcome = self.for_each(morning, escapes, &mut |traps| {
                    openings.push((parent, traps.to_vec()));
                    go_on_if(openings.len() < most)
                });
                if outcome.is_break() {
                    break;
                }
            }
            let next = |(parent, traps): &(usize, Vec<House>)| {
                self.puzzle.step(mornings[*parent].clone(), traps.iter().copied())
            };
            mornings = openings.iter().map(next).collect();
            days.push(openings);
        }
        let plan = |mut opening: usize| {
            let backwards = days.iter().rev().map(|openings| {
                let (parent, traps) = &openings[opening];
                opening = *parent;
                traps.iter().copied()
            });
            Plan::from_iter(backwards).reversed()
        };
        Some((0..mornings.len()).map(plan).collect())
    }

    /// Visits each choice of traps that stays on a best plan, once.
    fn for_each(
        &self,
        morning: &HouseSet,
        escapes: &[HouseSet],
        visit: &mut dyn FnMut(&[House]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let allowed = self.puzzle.traps().get();
        let affordable = escapes.iter().filter(|set| set.shared_with(morning) <= allowed);
        let mut needs: Vec<Vec<House>> =
            affordable.map(|set| set.iter().filter(|&at| morning.contains(at)).collect()).collect();
        needs.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        needs.dedup();
        for (index, needed) in needs.iter().enumerate() {
            let spare: Vec<House> = if needed.len() < allowed {
                morning.clone().without(needed.iter().copied()).iter().collect()
            } else {
                Vec::new()
            };
            // Depth first through the spare traps, in rising order. `added` has their places.
            let (mut traps, mut added, mut next) = (needed.clone(), Vec::new(), 0);
            loop {
                let is_within = |other: &Vec<House>| other.iter().all(|at| traps.contains(at));
                let is_new = !needs[..index].iter().any(is_within);
                if is_new {
                    visit(&traps)?;
                }
                let mut may_add = is_new && traps.len() < allowed;
                while !(may_add && next < spare.len())
                    && let Some(last) = added.pop()
                {
                    traps.pop();
                    (next, may_add) = (last + 1, true);
                }
                if !(may_add && next < spare.len()) {
                    break;
                }
                traps.push(spare[next]);
                added.push(next);
                next += 1;
            }
        }
        ControlFlow::Continue(())
    }
}

fn go_on_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
