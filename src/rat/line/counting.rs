//! A lower bound on the days left, by counting. The proof is in `docs/line-proof.md`.
//!
//! Give each parity group a *width*: twice its number of houses, less one if an end of the street
//! shares its parity and (on a street of even length) is among them. A group packed against one
//! end then has the width of the stretch it covers: `1 3 5` has width 5 and `2 4 6` has 6.
//! Whatever the group's shape, a trap takes at most 2 from its width and a night adds at least 1,
//! until it fills the street. The hunt is therefore no easier than a game with two counters, and
//! that game is best played by emptying one counter and then the other.

use crate::rat::{House, HouseSet, Parity, Position, Puzzle, Traps};

pub fn from_start(houses: usize, traps: Traps) -> usize {
    if houses <= traps.get() {
        return 1;
    }
    let game = CounterGame { houses, traps: traps.get() };
    game.days(Parity::BOTH.map(|on| Counter { on, width: game.full(on) }))
}

pub fn for_a_group(houses: usize, traps: Traps) -> usize {
    let (game, on) = (CounterGame { houses, traps: traps.get() }, Parity::Even);
    game.days_alone(Counter { on, width: game.full(on) })
}

pub fn days_at_least(puzzle: &Puzzle, position: &Position) -> usize {
    let Position { possible, traps_today } = position;
    if possible.is_empty() {
        return 0;
    }
    if possible.len() <= *traps_today {
        return 1;
    }
    let game = CounterGame { houses: puzzle.board().size(), traps: puzzle.traps().get() };
    if game.houses == 1 {
        // The lone house keeps its rat, which has no parity to flip: trap it tomorrow.
        return 2;
    }
    let [even, odd] = Parity::BOTH.map(|on| game.counter(possible, on));
    if *traps_today == game.traps {
        return game.days([even, odd]);
    }
    let days_after =
        |share| game.days([game.play(even, share), game.play(odd, traps_today - share)]);
    1 + (0..=*traps_today).map(days_after).min().unwrap_or(0)
}

/// One group on one morning. Width 0 means that it has been caught.
#[derive(Clone, Copy)]
struct Counter {
    on: Parity,
    width: usize,
}

struct CounterGame {
    houses: usize,
    traps: usize,
}

impl CounterGame {
    fn counter(&self, possible: &HouseSet, on: Parity) -> Counter {
        let group = possible.with_parity(on);
        let holds_an_end = if self.houses.is_multiple_of(2) {
            group.contains(House::at(0)) || group.contains(House::at(self.houses - 1))
        } else {
            on == Parity::Odd
        };
        Counter { on, width: (2 * group.len()).saturating_sub(usize::from(holds_an_end)) }
    }

    /// The width of a group that fills every house of its parity.
    fn full(&self, on: Parity) -> usize {
        let holds_both_ends = self.houses % 2 == 1 && on == Parity::Odd;
        if holds_both_ends { self.houses } else { self.houses - 1 }
    }

    /// A day with `traps` spent on this group, and the night after it.
    fn play(&self, counter: Counter, traps: usize) -> Counter {
        self.wait(Counter { width: counter.width.saturating_sub(2 * traps), ..counter }, 1)
    }

    fn wait(&self, counter: Counter, nights: usize) -> Counter {
        let on = counter.on.after(nights);
        let width = if counter.width == 0 { 0 } else { self.full(on).min(counter.width + nights) };
        Counter { on, width }
    }

    /// The days that all the traps need for one group. Each takes 2K, and each night between
    /// them gives 1 back.
    fn days_alone(&self, counter: Counter) -> usize {
        match counter.width {
            0 => 0,
            width => (width - 1).div_ceil(2 * self.traps - 1).max(1),
        }
    }

    /// All traps on `first` until it is gone, its last day's spare ones on `second`, then all.
    fn days_in_turn(&self, first: Counter, second: Counter) -> usize {
        let days = self.days_alone(first);
        if days == 0 {
            return self.days_alone(second);
        }
        let spare = self.traps * days - (first.width + days - 1).div_ceil(2);
        days + self.days_alone(self.play(self.wait(second, days - 1), spare))
    }

    /// The exact length of the counter game.
    fn days(&self, [a, b]: [Counter; 2]) -> usize {
        let starting_with = |first: Counter, second: Counter| {
            let at_once = self.days_in_turn(first, second);
            if first.width < self.houses {
                return at_once;
            }
            // A group that holds both ends shrinks overnight, so the proof must allow for
            // leaving it alone today.
            at_once.min(1 + self.days_in_turn(self.play(first, 0), self.play(second, self.traps)))
        };
        starting_with(a, b).min(starting_with(b, a))
    }
}
