//! The game with two counters, played the natural way: one group and then the other.

use rustc_hash::FxHashSet;

use super::CountingArgument;
use crate::rat::{Day, Puzzle};

/// One group on one day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stair {
    /// Its count in the morning.
    pub morning: usize,
    /// The traps that are spent on it.
    pub traps: usize,
    /// What they leave.
    pub left: usize,
}

/// Both groups' counts, day by day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Staircase {
    /// For each day, the group that began in the first class and the one that began in the second.
    pub days: Vec<[Stair; 2]>,
    /// The group that is hunted first.
    pub first: usize,
    /// Whether the last day only repeats an earlier one. Otherwise it leaves nothing.
    pub is_stuck: bool,
}

impl Staircase {
    /// A group that holds out against every trap, if one does. Otherwise the quickest way to take
    /// them in turn, which shares a day between them only if that saves one.
    pub fn new(game: &CountingArgument, puzzle: &Puzzle) -> Self {
        let counts = game.counts(puzzle.board(), &puzzle.start().possible);
        let groups = || (0..2).filter(|&group| counts[group] > 0);
        let alone = |group: usize| {
            let counts = [0, 1].map(|class| if class == group { counts[class] } else { 0 });
            Self::play(game, puzzle, counts, group, false)
        };
        let in_turn = [false, true].into_iter().flat_map(|shares_a_day| {
            groups().map(move |first| Self::play(game, puzzle, counts, first, shares_a_day))
        });
        (groups().map(alone).find(|stairs| stairs.is_stuck))
            .or_else(|| in_turn.min_by_key(|stairs| (stairs.is_stuck, stairs.days.len())))
            .expect("the rat begins somewhere")
    }

    /// The groups that have any rats, the one that is hunted first coming first.
    pub fn groups(&self) -> impl Iterator<Item = usize> + '_ {
        [self.first, 1 - self.first].into_iter().filter(|&group| self.days[0][group].morning > 0)
    }

    /// If it is stuck, the day that its last one repeats.
    pub fn first_repeated(&self) -> Day {
        let last = self.days.len() - 1;
        let earlier = (0..last).rev().find(|&index| self.days[index] == self.days[last]);
        Day::at(earlier.unwrap_or(last))
    }

    fn play(
        game: &CountingArgument,
        puzzle: &Puzzle,
        mut counts: [usize; 2],
        first: usize,
        shares_a_day: bool,
    ) -> Self {
        let bite = game.bite(puzzle.board());
        let (mut days, mut seen) = (Vec::new(), FxHashSet::default());
        loop {
            let flip = if game.has_two_classes() { days.len() % 2 } else { 0 };
            let (mut today, mut taken) = ([Stair::default(); 2], [0; 2]);
            let mut in_hand = puzzle.traps().get();
            for group in [first, 1 - first] {
                let morning = counts[group ^ flip];
                let traps = in_hand.min(morning.div_ceil(bite));
                taken[group ^ flip] = traps * bite;
                today[group] = Stair { morning, traps, left: morning.saturating_sub(traps * bite) };
                in_hand = if shares_a_day || traps == 0 { in_hand - traps } else { 0 };
            }
            days.push(today);
            let is_stuck = !seen.insert((counts, flip));
            counts = game.after(counts, taken);
            if is_stuck || counts == [0, 0] {
                return Self { days, first, is_stuck };
            }
        }
    }
}
