//! Tells how counting gives the days for a street of any length. `docs/line-proof.md` has it in full.

use super::{Figure, Script};
use crate::rat::{Puzzle, line};
use crate::words::{counted, grouped, listed};

/// How far it looks for streets to give as examples.
const LONGEST_EXAMPLE: usize = 60;

/// Whether the proof by counting goes on to a formula for streets of any length.
pub fn has_formula(puzzle: &Puzzle) -> bool {
    let (board, traps) = (puzzle.board(), puzzle.traps().get());
    // With one house more than traps, it is the houses that need a second day, and not their moves.
    board.is_line() && puzzle.known_start().known().is_none() && board.size() > traps + 1
}

pub fn tell(script: &mut Script) {
    let (houses, traps) = (script.stage.board().size(), script.stage.traps());
    let (taken, each) = (2 * traps.get(), line::days_for_a_group(houses, traps));
    let (quotient, rounded) = match taken - 1 {
        1 => ("N-2".to_owned(), ""),
        net => (format!("(N-2)÷{}", grouped(net)), ", rounded up"),
    };
    script.say(
        Figure::Streets { marks_savings: false },
        format!(
            "Now any street. On N houses a group has N-1 moves. Each day takes {}, and each night between gives 1 back. So it lasts {quotient} days{rounded}: {} for {}.",
            grouped(taken),
            grouped(each),
            counted(houses, "house")
        ),
    );
    if traps.get() == 1 {
        let sentence = format!(
            "One trap can hunt only one group at a time, so the two take twice that: 2N-4 days, which is {} here.",
            grouped(2 * each)
        );
        return script.say(Figure::Streets { marks_savings: false }, sentence);
    }
    let saving =
        (traps.get() + 1..=LONGEST_EXAMPLE).filter(|&it| line::spare_traps_save_a_day(it, traps));
    let examples = match listed(saving.take(3), "and") {
        streets if streets.is_empty() => streets,
        streets => format!(", as on {streets} houses"),
    };
    script.say(
        Figure::Streets { marks_savings: true },
        format!("Two groups take twice that. But the first may not need every trap on its last day, and a start on the second can then save a day{examples}."),
    );
    let saves_a_day = line::spare_traps_save_a_day(houses, traps);
    let (less, days) = (if saves_a_day { " - 1" } else { "" }, line::fewest_days(houses, traps));
    let here = format!("2 × {}{less} = {}", grouped(each), counted(days, "day"));
    let rule = match traps.get() {
        2 => {
            "So with 2 traps: divide N by 3, round down and double, then take one off if 6 divides N."
        }
        _ if saves_a_day => "On this street the spare traps are enough.",
        _ => "On this street no day is saved.",
    };
    script.say(
        Figure::Streets { marks_savings: true },
        format!("{rule} For {}, that is {here}.", counted(houses, "house")),
    );
}
