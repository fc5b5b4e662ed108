//! Each house's exits or entrances, as the words of a set that hold any.

use super::sets::WORD;
use crate::rat::{House, Moves};

pub struct Links {
    starts: Vec<usize>,
    /// A word's index and its bits. Every house has at least one entry.
    words: Vec<(usize, usize)>,
}

impl Links {
    pub fn new<'a>(moves: &'a Moves, of: fn(&'a Moves, House) -> &'a [House]) -> Self {
        let mut links = Self { starts: vec![0], words: Vec::new() };
        for houses in moves.houses().map(|house| of(moves, house)) {
            let runs = houses.chunk_by(|a, b| a.index() / WORD == b.index() / WORD);
            let bits = |run: &[House]| run.iter().map(|at| 1 << (at.index() % WORD)).sum();
            links.words.extend(runs.map(|run| (run[0].index() / WORD, bits(run))));
            links.words.extend(houses.is_empty().then_some((0, 0)));
            links.starts.push(links.words.len());
        }
        links
    }

    /// `SMALL` says that the board fits in one word.
    #[inline(always)]
    pub fn for_each<const SMALL: bool>(&self, house: usize, mut visit: impl FnMut(usize, usize)) {
        if SMALL {
            return visit(0, self.words[house].1);
        }
        for &(word, bits) in &self.words[self.starts[house]..self.starts[house + 1]] {
            visit(word, bits);
        }
    }
}
