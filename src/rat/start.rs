//! Where the rat is known to be on the first morning.

use std::sync::Arc;

use super::{Board, House, HouseSet, Parity};

/// Some of a board's houses: never none, and by default all. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start(Option<Arc<HouseSet>>);

impl Start {
    /// `None` for no houses. Every house is the same as the default.
    pub fn among(houses: HouseSet) -> Option<Self> {
        let is_anywhere = houses.clone().complement().is_empty();
        (!houses.is_empty()).then(|| Self((!is_anywhere).then(|| houses.into())))
    }

    /// Its houses, unless the rat may begin anywhere.
    pub fn known(&self) -> Option<&HouseSet> {
        self.0.as_deref()
    }

    /// Whether it is just the even numbers, or just the odd ones.
    pub fn parity(&self, board: &Board) -> Option<Parity> {
        let houses = self.known().filter(|_| board.is_numbered())?;
        Parity::BOTH.into_iter().find(|&parity| *houses == board.everywhere().with_parity(parity))
    }

    /// The notation that [`notation::start`](super::notation::start) reads. `None` for anywhere.
    pub fn written(&self, board: &Board) -> Option<String> {
        let houses: Vec<House> = self.known()?.iter().collect();
        if let Some(parity) = self.parity(board) {
            return Some(parity.name().to_owned());
        }
        let is_run = |a: &House, b: &House| board.is_numbered() && a.index() + 1 == b.index();
        let text = |run: &[House]| match run {
            [first, _, .., last] => format!("{}-{}", first.number(), last.number()),
            _ => Vec::from_iter(run.iter().map(|&house| board.written_name(house))).join(","),
        };
        Some(Vec::from_iter(houses.chunk_by(is_run).map(text)).join(","))
    }

    /// To follow "it begins in": `an even house`, or `house 2 or 4`. `None` for anywhere.
    pub fn place(&self, board: &Board) -> Option<String> {
        let houses = self.known()?;
        Some(match (self.parity(board), board.whole_class(houses)) {
            _ if houses.len() == 1 => board.one_of(houses),
            (Some(parity), _) => format!("an {} house", parity.name()),
            (None, Some(class)) => format!("a {} house", board.class_name(class)),
            (None, None) => board.one_of(houses),
        })
    }

    /// The end of a title, in full and in few words.
    pub(super) fn titles(&self, board: &Board) -> [String; 2] {
        let Some((houses, place)) = self.known().zip(self.place(board)) else {
            return Default::default();
        };
        let kind = match (self.parity(board), board.whole_class(houses)) {
            (Some(parity), _) => parity.name(),
            (None, Some(class)) => board.class_name(class),
            (None, None) => "known",
        };
        [format!(", starting in {place}"), format!(", {kind} start")]
    }
}
