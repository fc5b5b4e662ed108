//! Tells how the traps that some pieces need add up.

use std::cmp::Reverse;

use super::refuge::lit;
use super::{Script, verdict};
use crate::rat::HouseSet;
use crate::rat::proof::{Conclusion, PieceCost};
use crate::words::{counted, grouped};

const MOST_TOLD: usize = 4;

pub fn tell(pieces: &[PieceCost], conclusion: Conclusion, script: &mut Script) {
    let (size, daily) = (script.stage.board().size(), script.stage.traps());
    let all = HouseSet::of(size, pieces.iter().flat_map(|piece| piece.houses.iter()));
    let lead = match pieces.len() {
        1 => {
            "Count traps instead of days. The rat may choose to keep to the lit houses.".to_owned()
        }
        count => format!(
            "Take {} of the board, with no house in common. The rat may choose to keep to any one, and a trap helps in only one.",
            counted(count, "piece")
        ),
    };
    script.say(lit(&all), format!("{lead} The rest of this proof is a computer's."));
    let mut dearest = Vec::from_iter(pieces);
    dearest.sort_by_key(|piece| Reverse(piece.traps()));
    for piece in dearest.into_iter().take(MOST_TOLD) {
        let sentence = format!(
            "With {daily} a day, these {} need at least {} in all. Every choice has been tried, and checked by a second program.",
            counted(piece.houses.len(), "house"),
            counted(piece.traps(), "trap")
        );
        script.say(lit(&piece.houses), sentence);
    }
    let in_all: usize = pieces.iter().map(PieceCost::traps).sum();
    let days = in_all.div_ceil(daily.get()).saturating_sub(1);
    let sentence = format!(
        "The lit houses need {}, and {} can hold only {}. So {}.",
        counted(in_all, "trap"),
        counted(days, "day"),
        grouped(days * daily.get()),
        verdict(conclusion)
    );
    script.say(lit(&all), sentence);
}
