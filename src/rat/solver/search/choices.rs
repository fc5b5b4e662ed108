//! The choices of traps worth trying on one day.
//!
//! A house is empty tomorrow only if every house that leads to it is trapped or empty today. So
//! choose houses to empty and trap their entrances, in place of trying every set of traps. On a
//! full street of 30 with 2 traps that is about 30 choices, not 435.

use std::ops::ControlFlow;

use super::sets::{contains, flip_if};
use crate::rat::{House, Moves};

/// Working space, reused from one morning to the next.
pub struct Choices<'a> {
    moves: &'a Moves,
    /// Where the rat may be today, less the traps.
    open: Vec<usize>,
    /// Where it can get to from there.
    tomorrow: Vec<usize>,
    /// For each house, how many of its entrances are open.
    ways_in: Vec<u16>,
    /// The houses that today's traps could empty, the cheapest first.
    targets: Vec<House>,
    /// Each target's place among them.
    places: Vec<u16>,
    traps: Vec<House>,
    /// For each target taken: the next to try in its stead, and the traps set before it.
    taken: Vec<(usize, usize)>,
}

impl<'a> Choices<'a> {
    pub fn new(moves: &'a Moves) -> Self {
        Self {
            moves,
            open: Vec::new(),
            tomorrow: Vec::new(),
            ways_in: vec![0; moves.size()],
            targets: Vec::new(),
            places: vec![0; moves.size()],
            traps: Vec::new(),
            taken: Vec::new(),
        }
    }

    /// Visits tomorrow's possible houses for each choice, once, the greediest choices first. Any
    /// other choice leaves the rat all the houses that one of these does.
    ///
    /// `step` is called before each target is tried, and may break off.
    #[inline(always)]
    pub fn for_each<B>(
        &mut self,
        today: &[usize],
        allowed: usize,
        mut step: impl FnMut() -> ControlFlow<B>,
        mut visit: impl FnMut(&[usize]),
    ) -> ControlFlow<B> {
        self.begin(today, allowed);
        // Depth first, on a stack of its own, because there can be thousands of traps.
        let (mut next, mut is_new) = (0, true);
        loop {
            let room = allowed - self.traps.len();
            let affordable =
                |house: &House| (1..=room).contains(&self.ways_in[house.index()].into());
            let later =
                if room > 0 { self.targets[next..].iter().position(affordable) } else { None };
            if let Some(place) = later.map(|skipped| next + skipped) {
                step()?;
                self.taken.push((place + 1, self.traps.len()));
                // If this also empties an earlier target, the same traps were tried from there.
                (next, is_new) = (place + 1, self.empty(self.targets[place]) == place);
                if is_new {
                    continue;
                }
            } else if is_new && (room == 0 || !self.targets[..next].iter().any(affordable)) {
                visit(&self.tomorrow);
            }
            let Some((after, before)) = self.taken.pop() else { return ControlFlow::Continue(()) };
            self.lift_traps(before);
            (next, is_new) = (after, false);
        }
    }

    #[inline(always)]
    fn begin(&mut self, today: &[usize], allowed: usize) {
        today.clone_into(&mut self.open);
        self.tomorrow.clear();
        self.tomorrow.resize(today.len(), 0);
        self.targets.clear();
        self.traps.clear();
        self.taken.clear();
        for house in self.moves.houses() {
            let ways_in =
                self.moves.entrances(house).iter().filter(|&&at| contains(today, at)).count();
            self.ways_in[house.index()] = ways_in as u16;
            flip_if(ways_in > 0, &mut self.tomorrow, house);
            self.targets.extend((1..=allowed).contains(&ways_in).then_some(house));
        }
        self.targets.sort_by_key(|house| self.ways_in[house.index()]);
        (0..).zip(&self.targets).for_each(|(place, house)| self.places[house.index()] = place);
    }

    /// Traps every open entrance of `target`. Returns the first place among the targets emptied.
    #[inline(always)]
    fn empty(&mut self, target: House) -> usize {
        let mut first = u16::MAX;
        for &house in self.moves.entrances(target) {
            if contains(&self.open, house) {
                flip_if(true, &mut self.open, house);
                self.traps.push(house);
                for &exit in self.moves.exits(house) {
                    self.ways_in[exit.index()] -= 1;
                    let emptied = self.ways_in[exit.index()] == 0;
                    flip_if(emptied, &mut self.tomorrow, exit);
                    first = first.min(if emptied { self.places[exit.index()] } else { u16::MAX });
                }
            }
        }
        first.into()
    }

    #[inline(always)]
    fn lift_traps(&mut self, keep: usize) {
        for &house in &self.traps[keep..] {
            flip_if(true, &mut self.open, house);
            for &exit in self.moves.exits(house) {
                flip_if(self.ways_in[exit.index()] == 0, &mut self.tomorrow, exit);
                self.ways_in[exit.index()] += 1;
            }
        }
        self.traps.truncate(keep);
    }
}
