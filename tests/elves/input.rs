//! Targets as people type and save them.

use proptest::prelude::*;
use ratgrid::elves::{MAX_TARGET, notation};

use crate::seeded::seeded;

#[test]
fn a_sentence_with_one_number_gives_it() {
    for text in [
        "Your puzzle input is 34000000.",
        "Day 20\nYour puzzle input was `34,000,000`!",
        "input: 34M",
    ] {
        assert_eq!(notation::input(text), Ok(34_000_000), "{text:?}");
    }
    for text in [
        "Your puzzle answer was 786240.",
        "It is 34 million",
        "It is 34 M",
        "From 5 to 9",
        "Day 20",
        "It is -5",
    ] {
        assert!(notation::input(text).is_err(), "{text:?}");
    }
}

#[test]
fn a_puzzle_input_reads_the_same_however_it_was_saved() {
    for text in
        ["34000000", "34000000\r\n", "\n\n 34M \n\n", "Day 20\n\"34,000,000\"\n", "3.4e7;;\r"]
    {
        assert_eq!(notation::input(text), Ok(34_000_000), "{text:?}");
    }
}

#[test]
fn a_bad_input_names_its_line() {
    for (text, start) in [
        ("", "line 1: '' is not"),
        ("Target\n\n1.5\n", "line 3: '1.5' is not"),
        ("5\n6", "line 2: the file goes on"),
    ] {
        assert!(notation::input(text).unwrap_err().to_string().starts_with(start), "{text:?}");
    }
}

#[test]
fn the_limits_are_exact() {
    assert!(notation::target("1e36").is_ok() && notation::visits("1000").is_ok());
    for text in ["0", "-5", "2.5", "1000000000000000000000000000000000001", "1e99"] {
        assert!(notation::target(text).is_err() && notation::presents(text).is_err(), "{text}");
    }
    assert!(notation::visits("0").is_err() && notation::visits("1001").is_err());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_target_is_read_exactly_in_each_spelling(digits in 1..10u128.pow(18), zeros in 0..=18u32) {
        let target = digits * 10u128.pow(zeros);
        let plain = target.to_string();
        let threes: Vec<_> = plain.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        for text in [threes.join(","), plain.clone(), format!("{digits}e{zeros}")] {
            prop_assert_eq!(notation::target(&text), Ok(target), "{}", text);
        }
    }

    #[test]
    fn any_text_is_a_target_within_the_limits_or_a_printable_message(
        text in "[0-9]{0,3}[0-9ekM.,_ +\n\u{1b}é-]{0,8}",
    ) {
        match notation::input(&text) {
            Ok(target) => prop_assert!((1..=MAX_TARGET).contains(&target)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
