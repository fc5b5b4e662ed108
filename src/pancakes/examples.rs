//! Small breakfasts to play.

use std::iter::repeat_with;

use fastrand::Rng;

use super::Breakfast;
use super::schedule::{Halving, Schedule};

/// A few stacks, short enough to draw one pancake to a row, and unlike `present`.
pub fn random(present: &Breakfast, rng: &mut Rng) -> Breakfast {
    find(present, rng, |_| true)
}

/// Another breakfast on which halving makes a split, as it is tempted to, and still loses.
pub fn where_halving_loses(present: &Breakfast, rng: &mut Rng) -> Breakfast {
    find(present, rng, |breakfast| {
        let halving = Halving::new(breakfast);
        halving.splits() > 0 && halving.minutes() > breakfast.best().minutes()
    })
}

fn find(present: &Breakfast, rng: &mut Rng, wanted: impl Fn(&Breakfast) -> bool) -> Breakfast {
    loop {
        let count = rng.usize(2..=5);
        match Breakfast::new(repeat_with(|| rng.u32(1..=13)).take(count).collect()) {
            Ok(found) if found.sorted() != present.sorted() && wanted(&found) => return found,
            _ => {}
        }
    }
}
