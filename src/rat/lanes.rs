//! A night's moves as operations on whole words of a [`HouseSet`](super::HouseSet).

use super::{House, Moves};

const WORD: usize = usize::BITS as usize;
/// Past this many lanes for each house, they are worth having only if they are well filled.
const FEW_FOR_EACH_HOUSE: usize = 8;
const WELL_FILLED: usize = 4;

/// Moves of equal length from one word into another. One mask and one rotation make them all, so
/// a night on a street costs four operations for every 64 houses.
#[derive(Debug)]
pub struct Lane {
    pub rotation: u32,
    pub from_word: usize,
    pub to_word: usize,
    pub mask: usize,
}

impl Lane {
    /// `None` on a dense and irregular board, where nearly every move would need its own.
    pub fn covering(moves: &Moves) -> Option<Vec<Self>> {
        let most = (FEW_FOR_EACH_HOUSE * moves.size()).max(moves.count() / WELL_FILLED);
        let words = moves.size().div_ceil(WORD);
        let mut lanes: Vec<Self> = Vec::new();
        // The latest lane into each word with each rotation.
        let mut latest = vec![usize::MAX; words * WORD];
        for (from, to) in moves.iter() {
            let [from, to] = [from, to].map(House::index);
            let (from_word, to_word) = (from / WORD, to / WORD);
            let rotation = to.wrapping_sub(from) % WORD;
            let index = &mut latest[to_word * WORD + rotation];
            if lanes.get(*index).is_none_or(|lane| lane.from_word != from_word) {
                if lanes.len() == most {
                    return None;
                }
                *index = lanes.len();
                lanes.push(Self { rotation: rotation as u32, from_word, to_word, mask: 0 });
            }
            lanes[*index].mask |= 1 << (from % WORD);
        }
        // Sorting by rotation first keeps neighbouring lanes from waiting on the same word.
        lanes.sort_unstable_by_key(|lane| (lane.rotation, lane.from_word, lane.to_word));
        Some(lanes)
    }
}
