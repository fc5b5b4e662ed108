//! The thought behind a hint, which gives away neither its day nor its house.

use super::{Board, DayMarks, Parity, Puzzle};

/// What a day's best traps are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// They cover every house that is left.
    Finish,
    /// Two groups are free, and they all go to one.
    OneGroup,
    /// They finish one group, and start on the other.
    Spare,
    /// One group is free, in this class, and they push it back.
    Squeeze(Parity),
    /// No choice makes tomorrow any better than today.
    Wait,
    /// They empty some houses for tomorrow.
    Shut,
    /// No plan wins.
    Hopeless,
    /// The plan wins, but an early day has cost time.
    Shorten,
}

impl Idea {
    /// `today` has the traps of the best way on.
    pub fn behind(today: &DayMarks, puzzle: &Puzzle) -> Self {
        let tomorrow = puzzle.step(today.left(), []);
        if tomorrow.is_empty() {
            return Self::Finish;
        }
        if tomorrow == puzzle.step(today.possible.clone(), []) {
            return Self::Wait;
        }
        let Some(colouring) = puzzle.board().colouring() else { return Self::Shut };
        let catches = today.traps.clone().intersection(&today.possible);
        match (colouring.shared(&today.possible), colouring.shared(&catches)) {
            (Some(class), _) => Self::Squeeze(class),
            (None, Some(_)) => Self::OneGroup,
            (None, None) if colouring.shared(&tomorrow).is_some() => Self::Spare,
            (None, None) => Self::Shut,
        }
    }

    pub fn sentence(self, board: &Board) -> String {
        let [even, odd] = Parity::BOTH.map(|parity| board.class_name(parity));
        let sentence = match self {
            Self::Finish => "So few houses are left that one day's traps can cover them all.",
            Self::OneGroup if board.has_even_and_odd() => {
                "A rat on an even house is on an odd one tomorrow. So there are two groups that never meet: spend a whole day on one."
            }
            Self::OneGroup => &format!(
                "Each move changes colour, as on a chessboard. So {even} and {odd} rats never meet: spend a whole day on one group."
            ),
            Self::Spare => {
                "One group is nearly caught, and will not take every trap. Start on the other with the rest."
            }
            Self::Squeeze(class) => &format!(
                "The rat can only be on {} houses. Shut the ways into one side, and keep it from coming back.",
                board.class_name(class)
            ),
            Self::Wait => {
                "Not every day can gain ground. Sometimes the rat must first move to where you want it."
            }
            Self::Shut => {
                "A house is clear tomorrow only if every way into it is trapped or empty today. Which are cheapest to shut?"
            }
            Self::Hopeless => {
                "Compare what your traps can take in a day with what the rat wins back in a night."
            }
            Self::Shorten => {
                "Your plan wins. But on some day, the night gives back more than it needs to."
            }
        };
        sentence.to_owned()
    }
}
