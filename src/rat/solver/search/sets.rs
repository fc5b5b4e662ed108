//! Many sets of one board's houses, as words end to end in one allocation.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::rat::House;

pub const WORD: usize = usize::BITS as usize;

pub struct Sets {
    /// The words in one set.
    width: usize,
    words: Vec<usize>,
}

impl Sets {
    pub fn new(houses: usize) -> Self {
        Self { width: houses.div_ceil(WORD), words: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.width
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &[usize] {
        &self.words[index * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn iter(&self) -> std::slice::ChunksExact<'_, usize> {
        self.words.chunks_exact(self.width)
    }

    pub fn push(&mut self, set: &[usize]) {
        self.words.extend(set);
    }
}

/// Sets without repeats, in the order in which they came.
pub struct Distinct {
    pub sets: Sets,
    /// Indices into `sets`.
    table: HashTable<u32>,
}

impl Distinct {
    pub fn new(houses: usize) -> Self {
        Self { sets: Sets::new(houses), table: HashTable::new() }
    }

    #[inline(always)]
    pub fn contains(&self, set: &[usize]) -> bool {
        let is_same =
            |&index: &u32| self.sets.get(index as usize).iter().zip(set).all(|(a, b)| a == b);
        self.table.find(hash(set), is_same).is_some()
    }

    /// False if it was there already.
    #[inline(always)]
    pub fn insert(&mut self, set: &[usize]) -> bool {
        let stored = |&index: &u32| self.sets.get(index as usize);
        let is_same = |index: &u32| stored(index).iter().zip(set).all(|(a, b)| a == b);
        let next = self.table.len() as u32;
        match self.table.entry(hash(set), is_same, |index| hash(stored(index))) {
            Entry::Occupied(_) => false,
            Entry::Vacant(place) => {
                place.insert(next);
                self.sets.push(set);
                true
            }
        }
    }
}

#[inline(always)]
fn hash(set: &[usize]) -> u64 {
    set.iter().fold(0, |hash, &word| FxBuildHasher.hash_one(hash ^ word as u64))
}

/// Adds or removes `house` if `condition` holds, without a branch.
#[inline(always)]
pub fn flip_if(condition: bool, set: &mut [usize], house: House) {
    set[house.index() / WORD] ^= usize::from(condition) << (house.index() % WORD);
}

/// Visits the houses, among the first `houses`, that are not in `set`.
#[inline(always)]
pub fn for_each_outside(set: &[usize], houses: usize, mut visit: impl FnMut(House)) {
    for (first, word) in (0..houses).step_by(WORD).zip(set) {
        let outside = !word & usize::MAX >> WORD.saturating_sub(houses - first);
        for_each_bit(first / WORD, outside, |index| visit(House::at(index)));
    }
}

/// Visits the indices of the houses in one word of a set.
#[inline(always)]
pub fn for_each_bit(word: usize, mut bits: usize, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(word * WORD + bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}

/// How many houses two sets share.
#[inline(always)]
pub fn shared(a: &[usize], b: &[usize]) -> usize {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones() as usize).sum()
}
