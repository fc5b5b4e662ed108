//! Where the rat is known to begin.

use super::houses::{is_among, named, names};
use super::is_padding;
use crate::rat::{Board, House, HouseSet, Parity, RatError, Start};
use crate::{number, quoting};

const ANYWHERE: &[&str] = &["", "anywhere", "any", "all"];

/// Reads `even`, `odd`, `light`, `dark`, or houses such as `2,4` or `1-3,7`. No text is anywhere.
/// A house that has one of these words for its name is just that house.
pub fn start(text: &str, board: &Board) -> Result<Start, RatError> {
    let text = text.trim_matches(is_padding);
    let is_word = |words: &[&str]| is_among(words, text) && named(text, board).is_none();
    let parity = |words: [&str; 2]| {
        Parity::BOTH.into_iter().zip(words).find(|(_, word)| is_word(&[word])).map(|it| it.0)
    };
    let houses = if is_word(ANYWHERE) {
        board.everywhere()
    } else if let Some(parity) = parity(["even", "odd"]) {
        numbered(board, parity).ok_or(RatError::StartUnnumbered)?
    } else if let Some(class) = parity(["light", "dark"]) {
        board.colouring().ok_or(RatError::StartUncoloured)?.class(class).clone()
    } else {
        listed(text, board)?
    };
    Start::among(houses).ok_or_else(|| RatError::StartNowhere(text.to_owned()))
}

/// A graph's houses go by the numbers that its file gave them. `None` if some name is no number.
fn numbered(board: &Board, parity: Parity) -> Option<HouseSet> {
    let mut houses = Vec::new();
    for house in board.houses() {
        if number::unsigned::<u128>(&board.name(house))?.is_multiple_of(2)
            == (parity == Parity::Even)
        {
            houses.push(house);
        }
    }
    Some(HouseSet::of(board.size(), houses))
}

fn listed(text: &str, board: &Board) -> Result<HouseSet, RatError> {
    let run = |name: &str| {
        let (first, last) = name.split_once(['-', '–']).filter(|_| board.is_numbered())?;
        named(first, board).zip(named(last, board)).filter(|(first, last)| first <= last)
    };
    let text = quoting::bracketed(text).filter(|_| named(text, board).is_none()).unwrap_or(text);
    let mut others = board.everywhere();
    for name in text.lines().flat_map(|line| names(line, board)) {
        let (first, last) = (named(name, board).map(|house| (house, house)).or_else(|| run(name)))
            .ok_or_else(|| RatError::Start { text: name.to_owned(), houses: board.examples() })?;
        others = others.without((first.index()..=last.index()).map(House::at));
    }
    Ok(others.complement())
}
