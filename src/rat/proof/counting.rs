//! A game with two counters that is no harder than the hunt.
//!
//! Give each class of houses a counter. A trap takes only so much from one counter, and the night
//! then raises each by a table. The real counts are never below the counters, whichever houses are
//! trapped, so the hunt lasts at least as long as the game.

use crate::rat::{Board, House, HouseSet};

/// What is counted of the houses where the rat may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The houses themselves. For each class, an order of them that keeps the check small.
    Houses([Vec<House>; 2]),
    /// The moves that lead out of them. On a street this tells an end house from the others.
    Moves,
}

/// The rules of the game for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountingArgument {
    /// What the counters count.
    pub measure: Measure,
    /// Every move goes from one to the other, unless the first has every house.
    pub classes: [HouseSet; 2],
    /// For each class and each count that the traps leave there, the least count next morning.
    pub spread: [Vec<usize>; 2],
}

impl CountingArgument {
    /// Whether the rats are in two groups that never meet.
    pub fn has_two_classes(&self) -> bool {
        !self.classes[1].is_empty()
    }

    /// What one house adds to a count.
    pub fn weight(&self, board: &Board, house: House) -> usize {
        match self.measure {
            Measure::Houses(_) => 1,
            Measure::Moves => board.moves().exits(house).len(),
        }
    }

    /// The most that one trap takes from a count.
    pub fn bite(&self, board: &Board) -> usize {
        board.houses().map(|house| self.weight(board, house)).max().unwrap_or(1)
    }

    /// The count of these houses in each class.
    pub fn counts(&self, board: &Board, houses: &HouseSet) -> [usize; 2] {
        self.classes.each_ref().map(|class| {
            let members = houses.iter().filter(|&house| class.contains(house));
            members.map(|house| self.weight(board, house)).sum()
        })
    }

    /// The next morning's counts, when the traps have taken up to so much from each of these.
    pub fn after(&self, counts: [usize; 2], taken: [usize; 2]) -> [usize; 2] {
        let [first, second] =
            [0, 1].map(|class| self.spread[class][counts[class].saturating_sub(taken[class])]);
        if self.has_two_classes() { [second, first] } else { [first, 0] }
    }

    /// For each first count and each second, the days that the game takes, or `most` if no fewer.
    pub fn days_from_every_count(
        &self,
        board: &Board,
        traps: usize,
        most: usize,
    ) -> Vec<Vec<usize>> {
        let bite = self.bite(board);
        let mut days = vec![vec![most; self.spread[1].len()]; self.spread[0].len()];
        days[0][0] = 0;
        for day in 1..most {
            for first in 0..days.len() {
                for second in 0..days[first].len() {
                    let ends_in_time = |share: usize| {
                        let taken = [share * bite, (traps - share) * bite];
                        let [first, second] = self.after([first, second], taken);
                        days[first][second] < day
                    };
                    if days[first][second] == most && (0..=traps).any(ends_in_time) {
                        days[first][second] = day;
                    }
                }
            }
        }
        days
    }
}
