//! Search on any board, a day at a time, from both ends.
//!
//! From the first day it follows where the rat may be. From the last it follows where the rat
//! could escape from, which is the same hunt with every move turned round. A set from each end
//! that share at most a day's traps join into a plan. When every move is two-way and the rat may
//! be anywhere, the two ends are one search, which meets itself.
//!
//! None of these savings loses a shortest plan:
//!
//! - A set is dropped when a subset of it, or of a symmetric image, has been reached as soon.
//! - Traps matter only by the houses they empty for tomorrow; see `choices`.
//! - A set is dropped when counting shows that it cannot beat the best plan so far.
//!
//! A pass keeps only so many sets a day. A narrow one finds good plans quickly, and one that has
//! left nothing out is a proof.

mod budget;
mod choices;
mod counters;
mod layers;
mod links;
mod parallel;
mod sets;
mod side;
mod subsets;
mod successors;

pub use self::budget::Budget;
pub use self::layers::LayerSearch;
use self::side::Side;
use super::bounds::Bounds;
use super::counting::{Counting, Way};
use super::symmetry::Symmetry;
use crate::rat::line::LineGuide;
use crate::rat::{Day, HouseSet, MAX_DAYS};

/// Runs one pass, and notes what it finds and proves.
pub fn pass(hunt: &mut Bounds, counting: &Counting, symmetries: &[Symmetry], mut budget: Budget) {
    let (puzzle, traps) = (hunt.puzzle, hunt.traps());
    // When the plan is over, every house is one that the rat has escaped to.
    let (moves, end) = (puzzle.board().moves(), puzzle.morning(puzzle.board().everywhere()));
    let reversed = (*hunt.start != end || !moves.are_two_way()).then(|| moves.reversed());
    let mut search = Pass {
        ahead: Side::new(moves, counting, symmetries, hunt.start, traps),
        behind: reversed.as_ref().map(|moves| Side::new(moves, counting, symmetries, &end, traps)),
        counting,
        guide: LineGuide::of(puzzle),
    };
    while !hunt.is_settled() && search.next_day(hunt, &mut budget) == Some(PassState::Open) {}
}

#[derive(PartialEq)]
enum PassState {
    Open,
    Closed,
}

struct Pass<'a> {
    ahead: Side<'a>,
    /// `None` if it would be the same as `ahead`.
    behind: Option<Side<'a>>,
    counting: &'a Counting,
    guide: Option<LineGuide<'a>>,
}

impl<'a> Pass<'a> {
    fn behind(&self) -> &Side<'a> {
        self.behind.as_ref().unwrap_or(&self.ahead)
    }

    /// The days of a plan that joins the two last layers.
    fn days(&self) -> usize {
        self.ahead.depth() + self.behind().depth() + 1
    }

    /// Expects that no plan joins the last layers as they are. `None` if the budget runs out.
    fn next_day(&mut self, hunt: &mut Bounds, budget: &mut Budget) -> Option<PassState> {
        let longest = hunt.days_to_beat().map_or(usize::MAX, |days| days - 1);
        let at_least = self.days_at_least(hunt).filter(|&days| days <= longest);
        if budget.is_exhaustive() {
            hunt.rule_out(at_least);
        }
        if at_least.is_none() {
            return Some(PassState::Closed);
        }
        if self.days() >= MAX_DAYS {
            return None;
        }
        self.deepen(longest, hunt, budget)?;

        let depth = self.ahead.depth();
        let is_alone = self.behind.is_none();
        for depth in depth - usize::from(is_alone)..=depth {
            let (nodes, traps) = (self.ahead.layer(depth), hunt.traps());
            if depth + self.behind().depth() + 1 < at_least? {
                continue;
            }
            if let Some((node, image)) = self.behind().meet(&self.ahead, nodes, traps, budget)? {
                let (escapes, ending) = self.behind().days_to_image(image);
                let mut plan = self.ahead.days_to(node);
                plan.push_day(self.ahead.set(node).intersection(&escapes).iter());
                let days = plan.days() + ending.days();
                hunt.offer(plan.overlaid(Day::at(plan.days()), &ending.reversed()));
                if budget.is_exhaustive() {
                    hunt.rule_out(Some(days));
                }
                return Some(PassState::Closed);
            }
        }
        Some(PassState::Open)
    }

    /// A bound on any plan through the last layers. On a line, also tries to finish one.
    fn days_at_least(&self, hunt: &mut Bounds) -> Option<usize> {
        let (ahead, behind) = (self.ahead.front(), self.behind().front());
        let nights = self.counting.nights_between(&ahead, &behind, hunt.traps(), hunt.task)?;
        let by_counting = self.days() + nights.max(1);
        let (Some(guide), depth @ 1..) = (&self.guide, self.ahead.depth()) else {
            return Some(by_counting);
        };
        let morning = |node| hunt.puzzle.morning(self.ahead.set(node));
        let bounds =
            self.ahead.last_layer().map(|node| (guide.days_at_least(&morning(node)), node));
        let (days, node) = bounds.min()?;
        hunt.offer(
            self.ahead.days_to(node).overlaid(Day::at(depth), &guide.finish(&morning(node))),
        );
        Some(by_counting.max(depth + days))
    }

    /// Adds a layer to the end where that is less work, keeping those that could be part of a plan of
    /// `longest` days.
    fn deepen(&mut self, longest: usize, hunt: &Bounds, budget: &mut Budget) -> Option<()> {
        let (nights, traps, depth) = (longest - self.days() - 1, hunt.traps(), self.ahead.depth());
        let (counting, guide) = (self.counting, &self.guide);
        let ceiling = |far: &Side, way| {
            counting.ceiling_after(&far.front(), way, nights, traps, hunt.task).ok()
        };
        // The first day may have fewer traps, so it cannot be the one that joins.
        let is_ahead = depth == 0
            || guide.is_some()
            || self.ahead.weight(traps) <= self.behind().weight(traps);
        match &mut self.behind {
            Some(behind) if !is_ahead => {
                behind.deepen(traps, &ceiling(&self.ahead, Way::Forwards)?, &|_| true, budget)
            }
            behind => {
                let ceiling = ceiling(behind.as_ref().unwrap_or(&self.ahead), Way::Backwards)?;
                let hopeful = |set: &[usize]| {
                    guide.as_ref().is_none_or(|guide| {
                        let set = HouseSet::from_words(hunt.puzzle.board().size(), set);
                        depth + guide.days_at_least(&hunt.puzzle.morning(set)) < longest
                    })
                };
                self.ahead.deepen(traps, &ceiling, &hopeful, budget)
            }
        }
    }
}
