//! The reports of `solve pancakes`.

use serde_json::{Value, json};

use super::args::pancakes::Served;
use super::output::Report;
use crate::pancakes::{Breakfast, Cut, splits_for};
use crate::words::{counted, grouped};

/// The cuts are spelled out for this many stacks, and for this many pieces of each.
const MOST_STACKS: usize = 20;
const MOST_PIECES: u64 = 6;

impl Report for Served {
    fn text(&self) -> String {
        match self {
            Self::One(breakfast) => schedule(breakfast),
            Self::Cases(cases) => (1..)
                .zip(cases)
                .map(|(number, case)| format!("Case #{number}: {}\n", case.best().minutes()))
                .collect(),
        }
    }

    fn json(&self) -> Value {
        let answer = |breakfast: &Breakfast| {
            let best = breakfast.best();
            json!({ "minutes": best.minutes(), "cap": best.cap, "splits": best.splits })
        };
        match self {
            Self::One(breakfast) => answer(breakfast),
            Self::Cases(cases) => json!({ "cases": cases.iter().map(answer).collect::<Value>() }),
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
