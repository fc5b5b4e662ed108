//! The sets reached so far, indexed so that one question is quick: is any a subset of this one?
//!
//! A subset lacks every house that the set lacks. So the index keeps, for each house, a bit for
//! each set that lacks it, and a few ANDs try hundreds of sets at once.

use super::sets::for_each_outside;
use crate::rat::House;

const WORDS: usize = 4;
const BLOCK: usize = WORDS * 64;

type Row = [u64; WORDS];

pub struct SubsetIndex {
    houses: usize,
    /// For each block of sets, a row for each house.
    rows: Vec<Row>,
    len: usize,
}

impl SubsetIndex {
    pub fn new(houses: usize) -> Self {
        Self { houses, rows: Vec::new(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rows[..])
    }

    pub fn insert(&mut self, set: &[usize]) {
        let (first, place) = (self.len / BLOCK * self.houses, self.len % BLOCK);
        self.rows.resize(first + self.houses, [0; WORDS]);
        for_each_outside(set, self.houses, |house| {
            self.rows[first + house.index()][place / 64] |= 1 << (place % 64);
        });
        self.len += 1;
    }

    /// It may pass over the `older` sets that came first. `lacking` is working space.
    #[inline(always)]
    pub fn has_subset_of(&self, set: &[usize], older: usize, lacking: &mut Vec<House>) -> bool {
        lacking.clear();
        for_each_outside(set, self.houses, |house| lacking.push(house));
        // The newest sets are the smallest, and so the likeliest.
        'blocks: for block in
            self.rows[older / BLOCK * self.houses..].chunks_exact(self.houses).rev()
        {
            let mut fits = [u64::MAX; WORDS];
            // A branch costs more than a few ANDs.
            for houses in lacking.chunks(8) {
                for house in houses {
                    let row = &block[house.index()];
                    fits = std::array::from_fn(|word| fits[word] & row[word]);
                }
                if fits == [0; WORDS] {
                    continue 'blocks;
                }
            }
            return true;
        }
        false
    }
}
