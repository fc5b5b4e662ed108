//! Choosing on the grid where the rat is known to begin. Nothing changes until it is accepted.

use std::iter::successors;

use crate::rat::explain::FigureDay;
use crate::rat::{House, HouseSet, Parity, Puzzle, Start};

/// The days that show where a rat from those houses would go.
const DAYS_SHOWN: usize = 5;

pub struct StartDraft {
    puzzle: Puzzle,
    pub cursor: House,
    /// With no traps. The first has the houses chosen so far.
    pub days: Vec<FigureDay>,
}

impl StartDraft {
    pub fn new(puzzle: &Puzzle, cursor: House) -> Self {
        let mut draft = Self { puzzle: puzzle.clone(), cursor, days: Vec::new() };
        draft.choose(puzzle.start().possible);
        draft
    }

    pub fn houses(&self) -> &HouseSet {
        &self.days[0].possible
    }

    /// `None` while no house is chosen.
    pub fn start(&self) -> Option<Start> {
        Start::among(self.houses().clone())
    }

    pub fn move_to(&mut self, house: House) {
        self.cursor = house.min(House::at(self.puzzle.board().size() - 1));
    }

    pub fn toggle(&mut self) {
        let houses = self.houses().clone();
        self.choose(if houses.contains(self.cursor) {
            houses.without([self.cursor])
        } else {
            houses.complement().without([self.cursor]).complement()
        });
    }

    pub fn clear(&mut self) {
        self.choose(HouseSet::none(self.puzzle.board().size()));
    }

    /// Goes round the two classes, or else the even and the odd numbers, and then every house.
    pub fn next_preset(&mut self) {
        let (board, all) = (self.puzzle.board(), self.puzzle.board().everywhere());
        let halves = Parity::BOTH.into_iter().filter_map(|parity| match board.colouring() {
            Some(colouring) => Some(colouring.class(parity).clone()),
            None => board.is_numbered().then(|| all.with_parity(parity)),
        });
        let presets: Vec<HouseSet> =
            halves.filter(|half| !half.is_empty()).chain([all.clone()]).collect();
        let place = presets.iter().position(|preset| preset == self.houses());
        self.choose(presets[place.map_or(0, |place| (place + 1) % presets.len())].clone());
    }

    fn choose(&mut self, houses: HouseSet) {
        let mornings =
            successors(Some(houses), |morning| Some(self.puzzle.step(morning.clone(), [])));
        let day =
            |possible: HouseSet| FigureDay { count: possible.len(), possible, traps: Vec::new() };
        self.days = mornings.take(DAYS_SHOWN).map(day).collect();
    }
}
