//! Why the rat can or cannot be in one house on one day.

use super::{Board, DayMarks, House, HouseSet, Puzzle};
use crate::words::capitalised;

/// What the night before says about a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is the first day, and the rat may begin there.
    Start,
    /// It is the first day, and the rat is known to begin elsewhere.
    Elsewhere,
    /// The rat can come from these houses.
    From(HouseSet),
    /// Each house with a move to it was trapped where the rat might be, or else empty.
    Blocked {
        /// Those where a trap stopped it.
        trapped: HouseSet,
        /// Those where it could not be.
        empty: HouseSet,
    },
}

impl Reason {
    /// `yesterday` is `None` on the first day.
    pub fn new(puzzle: &Puzzle, yesterday: Option<&DayMarks>, house: House) -> Self {
        let Some(yesterday) = yesterday else {
            let may_begin = puzzle.start().possible.contains(house);
            return if may_begin { Self::Start } else { Self::Elsewhere };
        };
        let board = puzzle.board();
        let entrances = HouseSet::of(board.size(), board.moves().entrances(house).iter().copied());
        let sources = entrances.clone().intersection(&yesterday.left());
        if !sources.is_empty() {
            return Self::From(sources);
        }
        let trapped = entrances.clone().intersection(&yesterday.possible);
        Self::Blocked { empty: entrances.without(trapped.iter()), trapped }
    }

    /// A sentence about the house that this was worked out for.
    pub fn sentence(&self, board: &Board, house: House) -> String {
        let here = board.called(house);
        let (trapped, empty) = match self {
            Self::Start => return format!("It may begin in {here}."),
            Self::Elsewhere => return format!("It is known not to begin in {here}."),
            Self::From(sources) => {
                let others = sources.clone().without([house]);
                return match (others.is_empty(), sources.contains(house)) {
                    (true, _) => format!("It may have stayed in {here}."),
                    (false, true) => {
                        format!("It gets to {here} from {}, or stays there.", board.one_of(&others))
                    }
                    (false, false) => format!("It gets to {here} from {}.", board.one_of(&others)),
                };
            }
            Self::Blocked { trapped, empty } => (trapped, empty),
        };
        let is_neighbour = board.move_rule().steps().is_none()
            && board
                .moves()
                .allows(house, trapped.iter().chain(empty.iter()).next().unwrap_or(house));
        let only = if is_neighbour { "its only neighbour" } else { "its only way in" };
        let was = |houses: &HouseSet| {
            format!("{} {}", board.phrase(houses), if houses.len() == 1 { "was" } else { "were" })
        };
        let why = match (trapped.len(), empty.len()) {
            (0, 0) => "no move leads there".to_owned(),
            (1, 0) if trapped.contains(house) => {
                "it was trapped, and has no other way in".to_owned()
            }
            (1, 0) => format!("{only}, {}, was trapped", board.phrase(trapped)),
            (0, 1..=4) => format!("{} empty the day before", was(empty)),
            (0, _) => "every way in was empty the day before".to_owned(),
            (1..=4, 0) => format!("{} trapped", was(trapped)),
            (1..=4, 1..=4) => format!("{} trapped, and {} empty", was(trapped), was(empty)),
            _ => "every way in was trapped or empty".to_owned(),
        };
        format!("{} is clear: {why}.", capitalised_noun(&here))
    }
}

/// A house's own name keeps its letter case.
fn capitalised_noun(called: &str) -> String {
    if called.starts_with("house ") { capitalised(called) } else { called.to_owned() }
}
