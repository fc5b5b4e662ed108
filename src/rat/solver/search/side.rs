//! One end of the search: the sets reached from it, a layer for each day.

use std::ops::Range;

use super::Budget;
use super::sets::{Distinct, Sets, flip_if, for_each_outside, shared};
use super::subsets::SubsetIndex;
use super::successors::{Candidates, Layer, Successors};
use crate::rat::solver::counting::{Ceiling, Counting, Front};
use crate::rat::solver::symmetry::Symmetry;
use crate::rat::{House, HouseSet, Moves, Plan, Position};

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
        hopeful: &dyn Fn(&[usize]) -> bool,
        budget: &mut Budget,
    ) -> Option<()> {
        let traps = if self.depth() == 0 { self.first_traps } else { traps };
        let layer =
            Layer { sets: &self.nodes, nodes: self.last_layer(), traps, bytes: self.bytes() };
        let wanted = |set: &[usize]| ceiling.admits(self.counting.sizes(set)) && hopeful(set);
        let arch = pulp::Arch::new();
        let candidates = arch.dispatch(
            #[inline(always)]
            || self.successors.of(&layer, wanted, budget),
        )?;
        let first = self.nodes.len();
        (self.images, self.origins) = (Sets::new(self.moves.size()), Vec::new());
        arch.dispatch(
            #[inline(always)]
            || self.sift(&candidates, budget),
        )?;
        self.layers.push(first..self.nodes.len());
        Some(())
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
        for node in nodes {
            let set = other.nodes.get(node);
            let room = self.moves.size() + traps - size(set);
            let small_enough = sizes.partition_point(|&size| size <= room);
            budget.spend(small_enough / 32)?;
            let found = pulp::Arch::new().dispatch(
                #[inline(always)]
                || self.images.iter().take(small_enough).position(|it| shared(set, it) <= traps),
            );
            if let Some(image) = found {
                return Some(Some((node, image)));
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
    #[inline(always)]
    fn sift(&mut self, candidates: &Candidates, budget: &mut Budget) -> Option<()> {
        let Candidates { sets, parents } = candidates;
        let mut order: Vec<u64> = Vec::with_capacity(parents.len());
        for (index, set) in (0..).zip(sets.iter()) {
            order.push((shared(set, set) as u64) << 32 | index);
        }
        order.sort_unstable();
        let mut kept = vec![0; self.counting.full()[1] + 1];
        for index in order.into_iter().map(|key| key as u32 as usize) {
            let set = sets.get(index);
            let kept = &mut kept[self.counting.sizes(set)[1]];
            let is_full = *kept == budget.width();
            if is_full && !budget.is_exhaustive() {
                continue;
            }
            budget.spend(1)?;
            if self.subsets.has_subset_of(set) {
                continue;
            }
            if is_full {
                budget.cut_short();
            } else {
                *kept += 1;
                self.keep(set, parents[index]);
                budget.hold(self.bytes() + candidates.bytes())?;
            }
        }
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
