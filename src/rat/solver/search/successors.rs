//! Every set that one day's traps can make of a layer's.

use std::ops::{ControlFlow, Range};

use super::Budget;
use super::choices::Choices;
use super::counters::BitCounters;
use super::links::Links;
use super::parallel::{PARTS, in_parts, vectorised};
use super::sets::{Distinct, Sets, WORD};
use crate::rat::Moves;

/// Besides its set, a candidate has a parent, a place in a table and a place in a sort.
const CANDIDATE_BYTES: usize = 24;
/// How many of the sets before it a set is compared with, to skip the choices that they share.
const COMPARED: usize = 8;
/// About a millisecond.
const STEPS_A_PART: usize = 1 << 15;
/// Enough for a few traps or a few entrances, and enough for any number.
const FEW_PLANES: usize = 4;
const ALL_PLANES: usize = 14;

/// The successors of a layer, before those with a subset are dropped.
pub struct Candidates {
    pub sets: Sets,
    pub parents: Vec<u32>,
}

impl Candidates {
    pub fn bytes(&self) -> usize {
        self.sets.bytes() + self.parents.len() * CANDIDATE_BYTES
    }
}

pub struct Layer<'a> {
    pub sets: &'a Sets,
    pub nodes: Range<usize>,
    pub traps: usize,
    /// What its side holds already.
    pub bytes: usize,
}

/// Some of a layer's nodes, for one thread.
struct Part<'a> {
    layer: &'a Layer<'a>,
    nodes: &'a [usize],
    /// How many candidates it may add.
    room: usize,
    /// Those of earlier batches.
    known: &'a Distinct,
}

pub struct Successors {
    houses: usize,
    most_entrances: usize,
    exits: Links,
    entrances: Links,
}

impl Successors {
    pub fn new(moves: &Moves) -> Self {
        Self {
            houses: moves.size(),
            most_entrances: moves.houses().map(|at| moves.entrances(at).len()).max().unwrap_or(0),
            exits: Links::new(moves, Moves::exits),
            entrances: Links::new(moves, Moves::entrances),
        }
    }

    /// Those that are `wanted`, each once. `None` if the budget runs out.
    pub fn of(
        &self,
        layer: &Layer,
        wanted: impl Fn(&[usize]) -> bool + Sync,
        budget: &mut Budget,
    ) -> Option<Candidates> {
        let bytes = self.houses.div_ceil(WORD) * size_of::<usize>() + CANDIDATE_BYTES;
        let room = budget.bytes_left(layer.bytes) / 2 / bytes;
        let (mut found, mut parents) = (Distinct::new(self.houses), Vec::new());
        // The first parent goes alone, and its steps say how many more make a part.
        let (all, mut done, mut size) = (Vec::from_iter(layer.nodes.clone()), 0, 1);
        while done < all.len() {
            let batch = &all[done..all.len().min(if done == 0 { 1 } else { done + PARTS * size })];
            let room = room.saturating_sub(parents.len()) / batch.len().div_ceil(size);
            let parts = in_parts(batch, size, |nodes| {
                let mut budget = budget.part();
                let part = Part { layer, nodes, room, known: &found };
                (
                    vectorised(
                        #[inline(always)]
                        || self.of_part(&part, &wanted, &mut budget),
                    ),
                    budget,
                )
            });
            let mut steps = 0;
            for (part, spent) in parts {
                steps += budget.take_back(spent)?;
                let part = part?;
                for (set, &parent) in part.sets.iter().zip(&part.parents) {
                    if found.insert(set) {
                        parents.push(parent);
                    }
                }
            }
            (done, size) = (done + batch.len(), (STEPS_A_PART * batch.len() / steps.max(1)).max(1));
        }
        Some(Candidates { sets: found.sets, parents })
    }

    #[inline(always)]
    fn of_part(
        &self,
        part: &Part,
        wanted: impl Fn(&[usize]) -> bool,
        budget: &mut Budget,
    ) -> Option<Candidates> {
        let is_sparse =
            part.layer.traps.min(self.most_entrances) <= BitCounters::<FEW_PLANES>::MOST;
        match (self.houses <= WORD, is_sparse) {
            (true, true) => self.collect::<true, FEW_PLANES>(part, wanted, budget),
            (false, true) => self.collect::<false, FEW_PLANES>(part, wanted, budget),
            (_, false) => self.collect::<false, ALL_PLANES>(part, wanted, budget),
        }
    }

    #[inline(always)]
    fn collect<const SMALL: bool, const PLANES: usize>(
        &self,
        &Part { layer, nodes, room, known }: &Part,
        wanted: impl Fn(&[usize]) -> bool,
        budget: &mut Budget,
    ) -> Option<Candidates> {
        let (mut found, mut parents) = (Distinct::new(self.houses), Vec::new());
        let mut choices = Choices::<SMALL, PLANES>::new(&self.exits, &self.entrances);
        let words = self.houses.div_ceil(WORD);
        for &parent in nodes {
            // A step adds at most one candidate.
            let mut steps_left = budget.most_choices().min(room.saturating_sub(parents.len()));
            let step = || match steps_left.checked_sub(1).zip(budget.spend(words)) {
                Some((left, ())) => {
                    steps_left = left;
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Break(()),
            };
            let visit = |set: &[usize]| {
                if wanted(set) && !known.contains(set) && found.insert(set) {
                    parents.push(parent as u32);
                }
            };
            let done = layer.nodes.start.max(parent.saturating_sub(COMPARED))..parent;
            let done = done.map(|node| layer.sets.get(node));
            if choices.for_each(layer.sets.get(parent), layer.traps, done, step, visit).is_break() {
                budget.cut_short();
            }
            budget.spend(self.houses / 4)?;
        }
        Some(Candidates { sets: found.sets, parents })
    }
}
