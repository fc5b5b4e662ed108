//! Houses that each have so many exits among them that the traps cannot shut them all.

use crate::rat::{HouseSet, Moves};

/// What is left when every house with at most `fewest` exits among the rest has been taken away.
pub fn peeled(moves: &Moves, mut houses: HouseSet, fewest: usize) -> HouseSet {
    let mut exits = vec![0; moves.size()];
    for house in houses.iter() {
        exits[house.index()] = moves.exits(house).iter().filter(|&&to| houses.contains(to)).count();
    }
    let mut weak = Vec::from_iter(houses.iter().filter(|house| exits[house.index()] <= fewest));
    while let Some(house) = weak.pop() {
        houses = houses.without([house]);
        for &from in moves.entrances(house).iter().filter(|&&from| houses.contains(from)) {
            exits[from.index()] -= 1;
            if exits[from.index()] == fewest {
                weak.push(from);
            }
        }
    }
    houses
}
