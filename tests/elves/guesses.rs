//! Guesses at the lowest house.

use proptest::prelude::*;
use ratgrid::elves::textbook::trial_division;
use ratgrid::elves::{Guess, GuessVerdict, Puzzle, Rule};
use ratgrid::task::Task;

use crate::rules;
use crate::seeded::seeded;

#[test]
fn a_guess_is_answered_with_its_presents() {
    let puzzle = Puzzle::new(34_000_000, Rule::PART_1).unwrap();
    let answer = |house| Guess::new(puzzle, house, &Task::default()).unwrap().sentence(puzzle);
    assert_eq!(
        [720_720, 1_043_460, 786_240].map(answer),
        [
            "House 720,720 gets 32,497,920: 4.42% short.",
            "House 1,043,460 gets 37,739,520: enough, but a lower house gets enough too.",
            "House 786,240 gets 34,137,600: enough, and no lower house does.",
        ]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_verdict_is_that_of_walking_the_street(rule in rules(), elf_sum in 1..200u64, house in 1..120u64) {
        let puzzle = Puzzle::new(u128::from(elf_sum) * u128::from(rule.rate()), rule).unwrap();
        let is_enough = |house| trial_division(rule, house) >= elf_sum;
        let expected = match (is_enough(house), (1..house).any(is_enough)) {
            (false, _) => GuessVerdict::Short,
            (true, true) => GuessVerdict::NotLowest,
            (true, false) => GuessVerdict::Right,
        };
        prop_assert_eq!(Guess::new(puzzle, house.into(), &Task::default()).unwrap().verdict, expected);
    }
}
