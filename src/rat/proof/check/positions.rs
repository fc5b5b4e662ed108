//! What the checkers of searches share: a night's outcomes, and a list of positions.

use rustc_hash::FxHashSet;

use super::{ProofError, require};
use crate::rat::proof::SearchArgument;
use crate::rat::{Board, House};
use crate::task::{Task, Throttle};

/// A set of houses, a bit each.
pub type Bits = u128;

pub fn bits(houses: impl Iterator<Item = House>) -> Bits {
    houses.fold(0, |set, house| set | 1 << house.index())
}

pub struct Night<'a> {
    entrances: Vec<Bits>,
    pub throttle: Throttle<'a>,
}

impl<'a> Night<'a> {
    pub fn new(board: &Board, task: &'a Task) -> Result<Self, ProofError> {
        require(board.size() <= SearchArgument::MOST_HOUSES, "the board is too large")?;
        let entrances = |house| bits(board.moves().entrances(house).iter().copied());
        Ok(Self { entrances: board.houses().map(entrances).collect(), throttle: task.throttle() })
    }

    /// Adds the best mornings that can follow when the rat is in `open` and `traps` are in hand.
    ///
    /// Traps matter only by the houses whose every entrance they shut. So it chooses such houses in
    /// rising order, from the one at index `from`, until the traps can shut no more.
    pub fn outcomes(
        &mut self,
        open: Bits,
        traps: usize,
        from: usize,
        found: &mut FxHashSet<Bits>,
    ) -> Result<(), ProofError> {
        self.throttle.spend(self.entrances.len())?;
        let (mut tomorrow, mut can_shut_more) = (0, false);
        for target in 0..self.entrances.len() {
            let ways_in = self.entrances[target] & open;
            let cost = ways_in.count_ones() as usize;
            tomorrow |= Bits::from(cost > 0) << target;
            if (1..=traps).contains(&cost) {
                can_shut_more = true;
                if target >= from {
                    self.outcomes(open & !ways_in, traps - cost, target + 1, found)?;
                }
            }
        }
        if !can_shut_more {
            found.insert(tomorrow);
        }
        Ok(())
    }
}

/// Sets in blocks of 64. For each house, a block has a bit for each of its sets that holds it.
#[derive(Default)]
pub struct ListedSets {
    blocks: Vec<[u64; Bits::BITS as usize]>,
    pub count: usize,
}

impl ListedSets {
    pub fn insert(&mut self, set: Bits) {
        // A place that is not yet filled holds every house, and so is a subset of nothing else.
        self.blocks.resize(self.count / 64 + 1, [u64::MAX; Bits::BITS as usize]);
        for (house, holders) in self.blocks[self.count / 64].iter_mut().enumerate() {
            *holders &= !(u64::from(set >> house & 1 == 0) << (self.count % 64));
        }
        self.count += 1;
    }

    pub fn has_subset_of(&self, set: Bits) -> bool {
        let outside =
            Vec::from_iter((0..Bits::BITS as usize).filter(|house| set >> house & 1 == 0));
        self.blocks.iter().rev().any(|block| {
            let mut unfit = 0;
            outside.iter().all(|&house| {
                unfit |= block[house];
                unfit != u64::MAX
            })
        })
    }
}
