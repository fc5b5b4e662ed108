//! How a breakfast and its moves are stored.

use super::{Work, option};
use crate::pancakes::{Breakfast, Game, Move};
use crate::store::section::Section;
use crate::store::{Document, Kind, ParseError, toml_file};
use crate::words::shortened;

impl Work for Game {
    const KIND: Kind = Kind::Pancakes;

    type StoredPuzzle = Vec<u32>;
    type Entry = Move;

    fn of(document: &Document) -> Option<&Self> {
        if let Document::Pancakes(game) = document { Some(game) } else { None }
    }

    fn document(&self) -> Document {
        Document::Pancakes(self.clone())
    }

    fn has_same_puzzle(&self, other: &Self) -> bool {
        self.breakfast() == other.breakfast()
    }

    fn stored_puzzle(&self) -> Vec<u32> {
        self.breakfast().stacks().into()
    }

    fn from_stored_puzzle(stacks: Vec<u32>) -> Option<Self> {
        Breakfast::new(stacks).ok().map(Self::new)
    }

    fn entries(&self) -> &[Move] {
        self.moves()
    }

    fn with_entries(&self, moves: Vec<Move>) -> Option<Self> {
        let mut game = Self::new(self.breakfast().clone());
        moves.into_iter().all(|next| game.make(next)).then_some(game)
    }

    fn puzzle_bytes(&self) -> usize {
        size_of_val(self.breakfast().stacks()) + size_of_val(self.breakfast().sorted())
    }

    fn title(&self) -> String {
        format!("Breakfast: {}", self.breakfast())
    }

    fn extent(&self) -> u64 {
        self.table().minute()
    }

    fn excerpt(&self, most: usize) -> String {
        shortened(&listed(&self.moves()[..self.moves().len().min(most)]), most)
    }

    fn from_table(section: &Section) -> Result<Self, ParseError> {
        section.allow_only(&["stacks", "moves"])?;
        let breakfast = section.required("stacks", str::parse)?;
        let game = section.optional("moves", |text| Self::read(text, &breakfast))?;
        Ok(game.unwrap_or_else(|| Self::new(breakfast)))
    }

    fn to_table(&self) -> toml::Table {
        let moves: String = self.moves().iter().map(|next| format!("{next}\n")).collect();
        toml_file::table([
            ("stacks", Some(self.breakfast().written_out().into())),
            ("moves", Some(moves.into())),
        ])
    }

    fn arguments(&self) -> Vec<String> {
        let moves = (!self.moves().is_empty()).then(|| listed(self.moves()));
        self.breakfast()
            .stacks()
            .iter()
            .map(u32::to_string)
            .chain(option("--moves", moves))
            .collect()
    }
}

fn listed(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}
