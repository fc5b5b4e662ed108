//! The choices of traps worth trying on one day.
//!
//! A house is empty tomorrow only if every house that leads to it is trapped or empty today. So
//! choose *targets* to empty and trap their entrances, in place of trying every set of traps. On a
//! full street of 30 with 2 traps that is about 30 choices, not 435.

use std::ops::ControlFlow;

use super::counters::BitCounters;
use super::links::Links;
use super::sets::{WORD, for_each_bit};

/// One word's houses, part of the way through a choice.
#[derive(Clone, Copy)]
struct Word<const PLANES: usize> {
    /// Where the rat may be today, less the traps.
    open: usize,
    /// How many of each house's entrances are open.
    ways_in: BitCounters<PLANES>,
    /// Every choice that empties one of these has been made already.
    tried: usize,
}

/// Working space, reused from one morning to the next. `SMALL` says that the board fits in one
/// word, which lets every loop over words be compiled away.
pub struct Choices<'a, const SMALL: bool, const PLANES: usize> {
    exits: &'a Links,
    entrances: &'a Links,
    /// The words of each choice on the way to the present one, which is last.
    stack: Vec<Word<PLANES>>,
    /// The traps in hand at each.
    rooms: Vec<usize>,
    tomorrow: Vec<usize>,
    needed: Vec<usize>,
}

impl<'a, const SMALL: bool, const PLANES: usize> Choices<'a, SMALL, PLANES> {
    pub fn new(exits: &'a Links, entrances: &'a Links) -> Self {
        Self {
            exits,
            entrances,
            stack: Vec::new(),
            rooms: Vec::new(),
            tomorrow: Vec::new(),
            needed: Vec::new(),
        }
    }

    /// Visits tomorrow's possible houses for each choice, once. Any
    /// other choice leaves the rat all the houses that one of these does, or that one from a set in
    /// `done` does.
    ///
    /// `step` is called before each target is tried, and may break off.
    #[inline(always)]
    pub fn for_each<'s, B>(
        &mut self,
        today: &[usize],
        allowed: usize,
        done: impl Iterator<Item = &'s [usize]>,
        mut step: impl FnMut() -> ControlFlow<B>,
        mut visit: impl FnMut(&[usize]),
    ) -> ControlFlow<B> {
        let width = if SMALL { 1 } else { today.len() };
        self.begin(&today[..width], allowed);
        let is_narrowed = self.narrow(&today[..width], allowed, done);
        let mut is_new = true;
        // Depth first, on a stack of its own, because there can be thousands of traps.
        while let Some(&room) = self.rooms.last() {
            let top = (self.rooms.len() - 1) * width;
            let words = &mut self.stack[top..top + width];
            if is_new && words.iter().all(|word| word.ways_in.up_to(room) == 0) {
                let tomorrow = &mut self.tomorrow[..width];
                tomorrow
                    .iter_mut()
                    .zip(&*words)
                    .for_each(|(bits, word)| *bits = word.ways_in.above_zero());
                visit(tomorrow);
                (_, is_new) = (self.rooms.pop(), false);
                continue;
            }
            let among = (is_narrowed && top == 0).then(|| &self.needed[..width]);
            let Some(target) = next_target::<SMALL, PLANES>(words, room, among) else {
                (_, is_new) = (self.rooms.pop(), false);
                continue;
            };
            step()?;
            if self.stack.len() < top + 2 * width {
                self.stack.extend_from_within(top..top + width);
            }
            let (words, next) = self.stack[top..top + 2 * width].split_at_mut(width);
            next.copy_from_slice(words);
            words[target / WORD].tried |= 1 << (target % WORD);
            let mut room = room;
            self.entrances.for_each::<SMALL>(target, |index, entrances| {
                let traps = next[index].open & entrances;
                next[index].open ^= traps;
                room -= traps.count_ones() as usize;
                for_each_bit(index, traps, |trap| {
                    self.exits
                        .for_each::<SMALL>(trap, |at, exits| next[at].ways_in.take_one(exits));
                });
            });
            is_new = next.iter().all(|word| word.tried & !word.ways_in.above_zero() == 0);
            if is_new {
                self.rooms.push(room);
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn begin(&mut self, today: &[usize], allowed: usize) {
        self.tomorrow.resize(today.len(), 0);
        self.rooms.clear();
        self.rooms.push(allowed);
        self.stack.clear();
        self.stack.extend(today.iter().map(|&open| Word {
            open,
            ways_in: BitCounters::ZERO,
            tried: 0,
        }));
        for (index, &open) in today.iter().enumerate() {
            for_each_bit(index, open, |house| {
                self.exits
                    .for_each::<SMALL>(house, |at, exits| self.stack[at].ways_in.add_one(exits));
            });
        }
    }

    /// Looks for a few `needed` targets, of which any choice worth making empties at least one.
    ///
    /// Today is better than a set that is done only by the houses that it lacks. A choice that
    /// empties none of their exits was open to that set too.
    #[inline(always)]
    fn narrow<'s>(
        &mut self,
        today: &[usize],
        allowed: usize,
        done: impl Iterator<Item = &'s [usize]>,
    ) -> bool {
        let width = today.len();
        let mut fewest = u32::MAX;
        for other in done {
            let gains = &mut self.tomorrow[..width];
            gains.fill(0);
            for (index, (theirs, ours)) in other.iter().zip(today).enumerate() {
                for_each_bit(index, theirs & !ours, |house| {
                    self.exits.for_each::<SMALL>(house, |at, exits| gains[at] |= exits);
                });
            }
            let words = || gains.iter().zip(&self.stack[..width]);
            let is_free = words().any(|(gain, word)| gain & !word.ways_in.above_zero() != 0);
            let count =
                words().map(|(gain, word)| (gain & word.ways_in.up_to(allowed)).count_ones()).sum();
            if !is_free && count < fewest {
                fewest = count;
                gains[..].clone_into(&mut self.needed);
            }
        }
        fewest < u32::MAX
    }
}

/// An untried target that `room` traps can empty. On a large board, where there may be no time for
/// every choice, the one that takes fewest.
#[inline(always)]
fn next_target<const SMALL: bool, const PLANES: usize>(
    words: &[Word<PLANES>],
    room: usize,
    among: Option<&[usize]>,
) -> Option<usize> {
    let within = |cost: usize| {
        words.iter().enumerate().find_map(|(index, word)| {
            let targets =
                word.ways_in.up_to(cost) & !word.tried & among.map_or(usize::MAX, |it| it[index]);
            (targets != 0).then(|| index * WORD + targets.trailing_zeros() as usize)
        })
    };
    let any = within(room)?;
    if SMALL {
        Some(any)
    } else {
        (1..room.min(BitCounters::<PLANES>::MOST)).find_map(within).or(Some(any))
    }
}
