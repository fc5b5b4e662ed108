//! The reports of `solve pancakes`.

use serde_json::{Value, json};

use super::args::pancakes::{PancakesArgs, Served};
use super::error::CliError;
use super::output::Report;
use crate::pancakes::{Breakfast, Cut, codejam, splits_for};
use crate::words::{counted, grouped};

/// The cuts are spelled out for this many stacks, and for this many pieces of each.
const MOST_STACKS: usize = 20;
const MOST_PIECES: u64 = 6;

pub fn solve(args: &PancakesArgs) -> Result<impl Report, CliError> {
    args.read(|text| codejam::answers(&text))
}

impl Report for Served<Vec<Cut>> {
    fn text(&self) -> String {
        match self {
            Self::One(breakfast) => schedule(breakfast),
            Self::Many(answers) => (1..)
                .zip(answers)
                .map(|(number, best)| format!("Case #{number}: {}\n", best.minutes()))
                .collect(),
        }
    }

    fn json(&self) -> Value {
        let answer = |best: &Cut| json!({ "minutes": best.minutes(), "cap": best.cap, "splits": best.splits });
        match self {
            Self::One(breakfast) => answer(&breakfast.best()),
            Self::Many(answers) => {
                json!({ "cases": answers.iter().map(answer).collect::<Value>() })
            }
        }
    }
}

fn schedule(breakfast: &Breakfast) -> String {
    let best @ Cut { cap, splits } = breakfast.best();
    let mut text = format!(
        "Breakfast: {breakfast}\nDone in {}: cap {}, with {} and then {} of eating.\n",
        counted(best.minutes(), "minute"),
        grouped(cap),
        counted(splits, "split"),
        counted(cap, "minute"),
    );
    let mut tall = (1..).zip(breakfast.stacks()).filter(|&(_, &stack)| u64::from(stack) > cap);
    for (plate, &stack) in tall.by_ref().take(MOST_STACKS) {
        let pieces = splits_for(stack.into(), cap);
        let moved = if pieces <= MOST_PIECES {
            format!(" + {cap}").repeat(pieces as usize)
        } else {
            format!(" + {pieces} × {cap}")
        };
        text += &format!("  plate {plate}: {stack} = {}{moved}\n", u64::from(stack) - pieces * cap);
    }
    match tall.count() {
        0 => text,
        more => text + &format!("  and {}, likewise\n", counted(more, "more plate")),
    }
}
