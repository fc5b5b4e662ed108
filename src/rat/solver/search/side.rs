//! One end of the search: the sets reached from it, a layer for each day.

use std::ops::Range;

use super::Budget;
use super::parallel::{PARTS, in_parts, vectorised};
use super::sets::{Distinct, Sets, flip_if, for_each_outside, shared};
use super::subsets::SubsetIndex;
use super::successors::{Candidates, Layer, Successors};
use crate::rat::solver::counting::{Ceiling, Counting, Front};
use crate::rat::solver::symmetry::Symmetry;
use crate::rat::{House, HouseSet, Moves, Plan, Position};

/// A thread takes so many candidates, or compares so many pairs of sets, at a time.
const KEYS_A_PART: usize = 512;
const PAIRS_A_PART: usize = 1 << 18;
/// Looking for a subset among so many sets takes about a step.
const SETS_A_STEP: usize = 1 << 13;
const BATCH: usize = PARTS * KEYS_A_PART;

pub struct Side<'a> {
    moves: &'a Moves,
    successors: Successors,
    counting: &'a Counting,
    symmetries: &'a [Symmetry],
    first_traps: usize,
    /// Every set kept, each reached from its parent by one day's traps.
    nodes: Sets,
    parents: Vec<u32>,
    /// The nodes of each day, smallest first.
    layers: Vec<Range<usize>>,
    /// The last layer under every symmetry, smallest first.
    images: Sets,
    /// For each image, its node and its symmetry.
    origins: Vec<(u32, u32)>,
    subsets: SubsetIndex,
}

impl<'a> Side<'a> {
    pub fn new(
        moves: &'a Moves,
        counting: &'a Counting,
        symmetries: &'a [Symmetry],
        start: &Position,
        traps: usize,
    ) -> Self {
        let mut side = Self {
            moves,
            successors: Successors::new(moves),
            counting,
            symmetries,
            first_traps: start.traps_today,
            nodes: Sets::new(moves.size()),
            parents: Vec::new(),
            layers: Vec::from_iter(std::iter::once(0..1)),
            images: Sets::new(moves.size()),
            origins: Vec::new(),
            subsets: SubsetIndex::new(moves.size()),
        };
        side.keep(start.possible.words(), 0);
        if start.traps_today < traps {
            // The same set on a later day, with every trap in hand, may be worth having.
            side.subsets = SubsetIndex::new(moves.size());
        }
        side
    }

    /// The days searched so far.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn layer(&self, depth: usize) -> Range<usize> {
        self.layers[depth].clone()
    }

    pub fn last_layer(&self) -> Range<usize> {
        self.layer(self.depth())
    }

    pub fn set(&self, node: usize) -> HouseSet {
        HouseSet::from_words(self.moves.size(), self.nodes.get(node))
    }

    /// A rough measure of the work in the next layer: a set has more choices the larger it is.
    pub fn weight(&self, traps: usize) -> f64 {
        let choices = |set| (shared(set, set) as f64).powi(traps.min(4) as i32);
        self.last_layer().map(|node| choices(self.nodes.get(node))).sum()
    }

    /// The smallest sizes in the last layer.
    pub fn front(&self) -> Front {
        self.counting.front(self.images.iter().map(|set| self.counting.sizes(set)))
    }

    pub fn bytes(&self) -> usize {
        let indices = size_of_val(&self.parents[..]) + size_of_val(&self.origins[..]);
        self.nodes.bytes() + self.images.bytes() + self.subsets.bytes() + indices
    }

    /// Adds the next day's layer: the sets under `ceiling` that are `hopeful` and have no subset
    /// yet. `None` if the budget runs out.
    pub fn deepen(
        &mut self,
        traps: usize,
        ceiling: &Ceiling,
        hopeful: &(dyn Fn(&[usize]) -> bool + Sync),
        budget: &mut Budget,
    ) -> Option<()> {
        let traps = if self.depth() == 0 { self.first_traps } else { traps };
        let wanted = |set: &[usize]| ceiling.admits(self.counting.sizes(set)) && hopeful(set);
        let candidates = self.candidates(self.last_layer(), traps, wanted, budget)?;
        self.open_layer();
        self.sift(&candidates, budget)
    }

    /// Adds a layer for one trap more in all, from each layer that is at most a day's traps behind.
    pub fn spend_a_trap(&mut self, most: usize, budget: &mut Budget) -> Option<()> {
        self.open_layer();
        for traps in (1..=most.min(self.depth())).rev() {
            let candidates =
                self.candidates(self.layer(self.depth() - traps), traps, |_| true, budget)?;
            self.sift(&candidates, budget)?;
        }
        self.wait(budget)
    }

    /// Adds to the last layer what a day without traps makes of it.
    pub fn wait(&mut self, budget: &mut Budget) -> Option<()> {
        let candidates = self.candidates(self.last_layer(), 0, |_| true, budget)?;
        self.sift(&candidates, budget)
    }

    fn open_layer(&mut self) {
        (self.images, self.origins) = (Sets::new(self.moves.size()), Vec::new());
        self.layers.push(self.nodes.len()..self.nodes.len());
    }

    fn candidates(
        &self,
        nodes: Range<usize>,
        traps: usize,
        wanted: impl Fn(&[usize]) -> bool + Sync,
        budget: &mut Budget,
    ) -> Option<Candidates> {
        self.successors.of(
            &Layer { sets: &self.nodes, nodes, traps, bytes: self.bytes() },
            wanted,
            budget,
        )
    }

    /// A node of `other` among `nodes`, and an image in this side's last layer, that share at most
    /// `traps` houses.
    pub fn meet(
        &self,
        other: &Self,
        nodes: Range<usize>,
        traps: usize,
        budget: &mut Budget,
    ) -> Option<Option<(usize, usize)>> {
        let size = |set| shared(set, set);
        let sizes: Vec<usize> = self.images.iter().map(size).collect();
        let partner = |node: usize| {
            let set = other.nodes.get(node);
            let room = self.moves.size() + traps - size(set);
            let small_enough = sizes.partition_point(|&size| size <= room);
            let images = || self.images.iter().take(small_enough);
            let found = vectorised(
                #[inline(always)]
                || images().position(|it| shared(set, it) <= traps),
            );
            (found.map(|image| (node, image)), small_enough / 32)
        };
        let nodes_a_part = (PAIRS_A_PART / sizes.len().max(1)).max(1);
        for batch in Vec::from_iter(nodes).chunks(PARTS * nodes_a_part) {
            let parts = in_parts(batch, nodes_a_part, |nodes| {
                let mut steps = 0;
                let found = nodes
                    .iter()
                    .map(|&node| partner(node))
                    .inspect(|it| steps += it.1)
                    .find_map(|it| it.0);
                (found, steps)
            });
            budget.spend(parts.iter().map(|&(_, steps)| steps).sum())?;
            if let found @ Some(_) = parts.into_iter().find_map(|(found, _)| found) {
                return Some(found);
            }
        }
        Some(None)
    }

    /// The days that lead from this side's start to a node.
    pub fn days_to(&self, node: usize) -> Plan {
        let parent = |&node: &usize| (node > 0).then(|| self.parents[node] as usize);
        let path: Vec<HouseSet> =
            std::iter::successors(Some(node), parent).map(|node| self.set(node)).collect();
        // The traps are the houses that would have led anywhere else.
        let traps = |[later, earlier]: &[HouseSet; 2]| {
            let leading_out = self.moves.sources(&later.clone().complement());
            leading_out.intersection(earlier).iter().collect::<Vec<_>>()
        };
        path.array_windows().rev().map(traps).collect()
    }

    /// An image in the last layer, and the days that lead to it.
    pub fn days_to_image(&self, image: usize) -> (HouseSet, Plan) {
        let (node, symmetry) = self.origins[image];
        let set = HouseSet::from_words(self.moves.size(), self.images.get(image));
        (set, self.days_to(node as usize).renamed(&self.symmetries[symmetry as usize]))
    }

    /// Keeps the candidates with no subset, smallest first, and only so many of each balance
    /// between the classes.
    fn sift(&mut self, candidates: &Candidates, budget: &mut Budget) -> Option<()> {
        let Candidates { sets, parents } = candidates;
        let key = |(index, set)| (shared(set, set) as u64) << 32 | index;
        let mut order: Vec<u64> = Vec::with_capacity(parents.len());
        vectorised(
            #[inline(always)]
            || (0..).zip(sets.iter()).for_each(|it| order.push(key(it))),
        );
        order.sort_unstable();
        let (mut kept, set_of) =
            (vec![0; self.counting.full()[1] + 1], |key: u64| sets.get(key as u32 as usize));
        for batch in order.chunks(BATCH) {
            // Most have a subset from before their batch, which any thread can look for.
            let is_closed = |set: &[usize], kept: &[usize], budget: &Budget| {
                kept[self.counting.sizes(set)[1]] == budget.width() && !budget.is_exhaustive()
            };
            let (subsets, known) = (&self.subsets, self.subsets.len());
            let survivors = in_parts(batch, KEYS_A_PART, |keys| {
                let (mut survivors, mut lacking, mut steps) = (Vec::new(), Vec::new(), 0);
                vectorised(
                    #[inline(always)]
                    || {
                        for &key in
                            keys.iter().filter(|&&key| !is_closed(set_of(key), &kept, budget))
                        {
                            steps += 1 + known / SETS_A_STEP;
                            if !subsets.has_subset_of(set_of(key), 0, &mut lacking) {
                                survivors.push(key);
                            }
                        }
                    },
                );
                (survivors, steps)
            });
            budget.spend(survivors.iter().map(|&(_, steps)| steps).sum())?;
            let mut lacking = Vec::new();
            for key in survivors.into_iter().flat_map(|(keys, _)| keys) {
                let (set, subsets) = (set_of(key), &self.subsets);
                let kept = &mut kept[self.counting.sizes(set)[1]];
                if vectorised(
                    #[inline(always)]
                    || subsets.has_subset_of(set, known, &mut lacking),
                ) {
                    continue;
                }
                if *kept == budget.width() {
                    budget.cut_short();
                } else {
                    *kept += 1;
                    self.keep(set, parents[key as u32 as usize]);
                    budget.spend(self.symmetries.len() * self.moves.size() / 32)?;
                    budget.hold(self.bytes() + candidates.bytes())?;
                }
            }
        }
        self.layers.last_mut()?.end = self.nodes.len();
        Some(())
    }

    /// Indexing a set's images is what stops them being searched as well.
    fn keep(&mut self, set: &[usize], parent: u32) {
        let (node, houses) = (self.parents.len() as u32, self.moves.size());
        self.nodes.push(set);
        self.parents.push(parent);
        let mut distinct = Distinct::new(houses);
        let mut image = set.to_vec();
        for (index, symmetry) in (0..).zip(self.symmetries) {
            image.copy_from_slice(set);
            for_each_outside(set, houses, |house: House| {
                flip_if(true, &mut image, house);
                flip_if(true, &mut image, symmetry[house.index()]);
            });
            if distinct.insert(&image) {
                self.images.push(&image);
                self.origins.push((node, index));
                self.subsets.insert(&image);
            }
        }
    }
}
