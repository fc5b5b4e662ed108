//! The two classes of houses, on a board where every move leads from one to the other.

use super::{House, HouseSet, Moves, Parity};

/// Two classes of houses, such that every move goes from one to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    even: HouseSet,
    /// Holds the first house.
    odd: HouseSet,
}

impl Colouring {
    /// `None` if some round trip, taken against the moves or with them, has an odd length.
    pub(super) fn of(moves: &Moves) -> Option<Self> {
        let mut parities: Vec<Option<Parity>> = vec![None; moves.size()];
        let mut pending = Vec::new();
        for first in moves.houses() {
            if parities[first.index()].is_none() {
                parities[first.index()] = Some(first.parity());
                pending.push((first, first.parity()));
            }
            while let Some((house, parity)) = pending.pop() {
                for &next in moves.exits(house).iter().chain(moves.entrances(house)) {
                    match parities[next.index()].replace(parity.after(1)) {
                        None => pending.push((next, parity.after(1))),
                        Some(theirs) if theirs == parity => return None,
                        Some(_) => {}
                    }
                }
            }
        }
        let is_odd = |house: &House| parities[house.index()] == Some(Parity::Odd);
        let odd = HouseSet::of(moves.size(), moves.houses().filter(is_odd));
        Some(Self { even: odd.clone().complement(), odd })
    }

    /// The houses of one class.
    pub fn class(&self, parity: Parity) -> &HouseSet {
        if parity == Parity::Odd { &self.odd } else { &self.even }
    }

    /// The class that a house is in.
    pub fn parity(&self, house: House) -> Parity {
        if self.odd.contains(house) { Parity::Odd } else { Parity::Even }
    }

    /// The members of `houses` that are in one class.
    pub fn part(&self, houses: &HouseSet, parity: Parity) -> HouseSet {
        houses.clone().intersection(self.class(parity))
    }

    /// The class of all the members, if there are some and they agree.
    pub fn shared(&self, houses: &HouseSet) -> Option<Parity> {
        let parity = self.parity(houses.iter().next()?);
        houses.is_subset(self.class(parity)).then_some(parity)
    }

    /// Whether the classes are just the even and the odd numbers.
    pub(super) fn follows_numbers(&self) -> bool {
        self.even.with_parity(Parity::Odd).is_empty()
            && self.odd.with_parity(Parity::Even).is_empty()
    }
}
