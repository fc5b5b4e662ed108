//! Stacks and Code Jam files as people type and save them.

use proptest::prelude::*;

use ratgrid::pancakes::{Game, Move, PancakesError, Split, codejam::CaseFile};

use crate::breakfast;
use crate::seeded::seeded;

const CLEAN: &str = "2\n3\n9 300 1\n2\n12 345\n";

fn cases(text: &str) -> Result<Vec<String>, String> {
    let file = CaseFile::read(text.to_owned()).map_err(|error| error.to_string())?;
    Ok((0..file.cases().len()).map(|index| file.breakfast(index).written_out()).collect())
}

#[test]
fn three_stacks_have_many_spellings() {
    for text in ["9 3 1", "9,3,1", "[9, 3, 1]", " 9;3;1; ", "9\t3\r\n1\n"] {
        assert_eq!(breakfast(text).stacks(), [9, 3, 1], "{text:?}");
    }
    assert_eq!(breakfast("1,000, 2k 3e3 4_500").stacks(), [1_000, 2_000, 3_000, 4_500]);
}

#[test]
fn a_comma_that_could_group_thousands_is_not_guessed_at() {
    for text in ["1,500", "9,300,100"] {
        assert_eq!(
            text.parse::<ratgrid::pancakes::Breakfast>(),
            Err(PancakesError::Commas(text.into()))
        );
    }
}

#[test]
fn stacks_past_the_limits_are_refused() {
    for text in ["0", "-3", "2.5", "1000000001", "5,1,000", "9,,3", "nine"] {
        assert_eq!(
            text.parse::<ratgrid::pancakes::Breakfast>(),
            Err(PancakesError::Stack(text.into()))
        );
    }
    assert_eq!("[]".parse::<ratgrid::pancakes::Breakfast>(), Err(PancakesError::NoStacks));
    assert_eq!(
        "1 ".repeat(1_000_001).parse::<ratgrid::pancakes::Breakfast>(),
        Err(PancakesError::TooManyStacks)
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let texts = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \n\n"),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "\n"),
        CLEAN.replace(' ', ",").replace('\n', ",,\n"),
        format!("Pancakes, round 2\n\n{CLEAN}"),
    ];
    for text in texts {
        assert_eq!(cases(&text), Ok(vec!["9 300 1".into(), "12 345".into()]), "{text:?}");
    }
}

#[test]
fn a_bad_file_names_the_case_and_the_line() {
    for (text, message) in [
        ("", "line 1: the file ends: expected a number of cases"),
        ("Case #1: 3\n", "line 1: 'Case #1: 3' is not a number of cases: expected 1 to 100,000"),
        ("2\n1\n4\n", "case 2, line 3: the file ends: expected a number of stacks"),
        ("1\n3\n", "case 1, line 2: found 0 stacks: expected 3"),
        ("2\n3\n1 2\n2\n1 5\n", "case 1, line 3: found 2 stacks: expected 3"),
        ("2\n1\n4\n2\n1 2 3\n", "case 2, line 5: found 3 stacks: expected 2"),
        ("1\n1\n4\n\n7\n", "line 5: the file goes on: expected it to end after case 1"),
        ("1\n2\n4 x\n", "case 1, line 3: 'x' is not a stack: expected 1 to 1,000,000,000 pancakes"),
        (
            "1\n99999999999\n4\n",
            "case 1, line 2: '99999999999' is not a number of stacks: expected 1 to 1,000,000",
        ),
    ] {
        assert_eq!(cases(text), Err(message.to_owned()));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_file_gives_an_unprintable_message(text in "[1-3]\n[0-3,e \n\u{1b}é-]{0,16}") {
        prop_assert!(!cases(&text).err().unwrap_or_default().contains(char::is_control));
    }

    #[test]
    fn any_text_is_a_legal_game_or_a_printable_message(
        text in "((eat|move [0-9] from [0-4] to) ?[0-5\u{1b}é]?[,/\n]){0,4}",
    ) {
        match Game::read(&text, &breakfast("9 3 1")) {
            Ok(game) => {
                let mut plates = [9, 3, 1, 0u64];
                for &next in game.moves() {
                    match next {
                        Move::Eat(minutes) => plates = plates.map(|left| left.saturating_sub(minutes)),
                        Move::Split(Split { from, to, count }) => {
                            prop_assert!(from != to && count <= plates[from.0]);
                            plates[from.0] -= count;
                            plates[to.0] += count;
                        }
                    }
                }
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
