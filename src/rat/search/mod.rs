//! Exact search on any board, from any set of possible houses.
//!
//! It is breadth-first search over sets, a day at a time, with three savings that lose no
//! shortest plan:
//!
//! - A rat confined to fewer houses is never harder to catch, so a set is dropped when a subset
//!   of it has been reached as soon.
//! - Traps matter only by the houses they empty for tomorrow; see `choices`.
//! - A [`Guide`] may supply a plan to beat, and a bound that rules out sets that cannot beat it.

mod choices;

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Day, House, HouseSet, Plan, Puzzle};
use crate::task::Task;

/// Past this many bytes of stored sets, a search stops and reports its bounds.
const MEMORY_LIMIT: usize = 64 << 20;

/// A morning of the hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub possible: HouseSet,
    /// The traps still in hand today. Every later day has the full allowance.
    pub traps_today: usize,
}

impl Position {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::morning(puzzle, puzzle.board().everywhere())
    }

    pub fn morning(puzzle: &Puzzle, possible: HouseSet) -> Self {
        Self { possible, traps_today: puzzle.traps().get() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A winning plan, proved shortest.
    Optimal(Plan),
    /// A winning plan. The search stopped before it could rule out a shorter one.
    Bounded { plan: Plan, lower_bound: usize },
    /// Proved: no plan wins.
    Impossible,
    /// The search stopped without a plan.
    Unknown { lower_bound: usize },
}

impl Solution {
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Optimal(plan) | Self::Bounded { plan, .. } => Some(plan),
            Self::Impossible | Self::Unknown { .. } => None,
        }
    }

    /// No plan wins in fewer days than this. `None` if no plan wins at all.
    pub fn lower_bound(&self) -> Option<usize> {
        match self {
            Self::Optimal(plan) => Some(plan.days()),
            Self::Bounded { lower_bound, .. } | Self::Unknown { lower_bound } => Some(*lower_bound),
            Self::Impossible => None,
        }
    }

    pub(super) fn between(plan: Option<Plan>, lower_bound: usize) -> Self {
        match plan {
            Some(plan) if plan.days() <= lower_bound => Self::Optimal(plan),
            Some(plan) => Self::Bounded { plan, lower_bound },
            None => Self::Unknown { lower_bound },
        }
    }
}

/// What is known about a board without searching. The defaults hold on every board.
pub(super) trait Guide {
    /// Must never exceed the true number of days.
    fn days_at_least(&self, position: &Position) -> usize {
        match position.possible.len() {
            0 => 0,
            houses if houses <= position.traps_today => 1,
            _ => 2,
        }
    }

    /// Some winning plan, if one is easy to find.
    fn finish(&self, position: &Position) -> Option<Plan> {
        let Position { possible, traps_today } = position;
        match possible.len() {
            0 => Some(Plan::default()),
            houses => (houses <= *traps_today).then(|| Plan::from_iter([possible.iter()])),
        }
    }
}

pub(super) struct NoGuide;

impl Guide for NoGuide {}

pub(super) fn search(
    puzzle: &Puzzle,
    start: &Position,
    guide: &dyn Guide,
    task: &Task,
) -> Solution {
    let root =
        Node { position: start.clone(), at_least: guide.days_at_least(start), came_from: None };
    let mut search = Search { puzzle, guide, task, nodes: vec![root], best: None };
    let (mut today, mut days, mut lower_bound) = (0..1, 0, 0);
    // Each day's nodes are sorted by their bound, so the first is the most promising.
    while let Some(promising) = search.nodes.get(today.start) {
        lower_bound = promising.at_least.max(lower_bound);
        search.try_to_finish(today.start, days);
        days += 1;
        if search.days_to_beat() <= lower_bound || search.expand(today.clone(), days).is_none() {
            return Solution::between(search.best, lower_bound);
        }
        today = today.end..search.nodes.len();
    }
    search.best.map_or(Solution::Impossible, Solution::Optimal)
}

struct Node {
    position: Position,
    /// No plan through this node is shorter.
    at_least: usize,
    /// Yesterday's node and the traps set there.
    came_from: Option<(usize, Vec<House>)>,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    guide: &'a dyn Guide,
    task: &'a Task,
    nodes: Vec<Node>,
    best: Option<Plan>,
}

impl Search<'_> {
    fn days_to_beat(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, Plan::days)
    }

    fn try_to_finish(&mut self, node: usize, days: usize) {
        let Some(rest) = self.guide.finish(&self.nodes[node].position) else { return };
        if days + rest.days() < self.days_to_beat() {
            let step = |node: usize| self.nodes[node].came_from.as_ref();
            let steps = std::iter::successors(step(node), |(parent, _)| step(*parent));
            let so_far = steps.map(|(_, traps)| traps.iter().copied()).collect::<Plan>().reversed();
            self.best = Some(so_far.overlaid(Day::at(days), &rest));
        }
    }

    /// Appends the nodes worth keeping after `days` days. `None` if time or memory ran out.
    fn expand(&mut self, today: Range<usize>, days: usize) -> Option<()> {
        let mut tomorrow = self.successors(today, days)?;
        tomorrow.sort_by_cached_key(|node| node.position.possible.len());
        let first = self.nodes.len();
        for node in tomorrow {
            if self.task.must_stop() {
                return None;
            }
            // The root is left out: it may have fewer traps in hand than a later copy of it.
            let covers = |kept: &Node| kept.position.possible.is_subset(&node.position.possible);
            if !self.nodes[1..].iter().rev().any(covers) {
                self.nodes.push(node);
            }
        }
        self.nodes[first..].sort_by_key(|node| node.at_least);
        Some(())
    }

    fn successors(&self, today: Range<usize>, days: usize) -> Option<Vec<Node>> {
        let board = self.puzzle.board();
        let node_bytes = 4 * size_of::<Node>() + board.size() / 4 + 4 * self.puzzle.traps().get();
        let room = (MEMORY_LIMIT / node_bytes).saturating_sub(self.nodes.len());
        let mut found = FxHashMap::default();
        for parent in today {
            let position = &self.nodes[parent].position;
            choices::for_each(board, position, |traps| {
                let spread =
                    board.spread(&position.possible.clone().without(traps.iter().copied()));
                let position = Position::morning(self.puzzle, spread);
                let at_least = days + self.guide.days_at_least(&position);
                if at_least < self.days_to_beat() {
                    let key = position.possible.clone();
                    let came_from = Some((parent, traps.to_vec()));
                    found.entry(key).or_insert(Node { position, at_least, came_from });
                }
                (found.len() <= room && !self.task.must_stop()).then_some(())
            })?;
        }
        Some(found.into_values().collect())
    }
}
