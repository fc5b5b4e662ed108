//! Boards, trap counts and plans as people type and paste them.

use proptest::prelude::*;
use ratgrid::rat::notation;

use crate::cases::{plan, street, streets, with_plan, written};
use crate::seeded::seeded;

#[test]
fn a_street_has_several_spellings() {
    for text in ["1000", "line:1000", " LINE: 1,000 ", "1k", "1e3"] {
        assert_eq!(
            text.parse::<ratgrid::rat::Board>().map(|board| board.size()),
            Ok(1000),
            "{text}"
        );
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for text in ["0", "10001", "1e30", "-8", "eight", ""] {
        assert!(
            text.parse::<ratgrid::rat::Board>().is_err() && notation::traps(text).is_err(),
            "{text}"
        );
    }
}

#[test]
fn a_pasted_plan_reads_like_a_clean_one() {
    let puzzle = street(8, 2);
    for text in [
        "4,2/7,5/-/2,4/",
        " 2, 4 / 5, 7 / - / 2, 4 ",
        "2 4\n5 7\n-\n2 4\n",
        "\u{feff}2;4\r\n\r\n5;7\r\n-;\r\n2;4\r\n;\r\n",
        "2\t4\r5\t7\r-\r2\t4",
        "2,4/5,7/\n-/2,4",
    ] {
        assert_eq!(written(&plan(text, &puzzle)), "2,4/5,7/-/2,4", "{text:?}");
    }
}

#[test]
fn a_mistake_names_its_day_and_what_was_expected() {
    for (text, message) in [
        (
            "2,4/9",
            "'9' on day 2 is not a house: expected 1 to 8, with , between houses and / between days",
        ),
        (
            "0",
            "'0' on day 1 is not a house: expected 1 to 8, with , between houses and / between days",
        ),
        (
            "2,-",
            "'-' on day 1 is not a house: expected 1 to 8, with , between houses and / between days",
        ),
        ("2//4", "day 2 is blank: expected houses, or - for a day without traps"),
        ("3,3", "day 1 names house 3 twice: expected / between days"),
        ("2/1,2,3", "day 2 sets 3 traps: expected at most 2 traps a day"),
    ] {
        assert_eq!(notation::plan(text, &street(8, 2)).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_plan_may_have_50_000_days_and_no_more() {
    let puzzle = street(8, 2);
    assert_eq!(plan(&"-/".repeat(50_000), &puzzle).days(), 50_000);
    assert_eq!(
        notation::plan(&"-/".repeat(50_001), &puzzle),
        Err(ratgrid::rat::RatError::TooManyDays)
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_printed_plan_reads_back((puzzle, drawn) in with_plan(streets(120, 5), 0..=9)) {
        prop_assert_eq!(plan(&written(&drawn), &puzzle), drawn);
    }

    #[test]
    fn no_text_gives_an_illegal_plan_or_an_unprintable_message(text in "[0-9,/ \n\u{1b}é-]{0,12}") {
        let puzzle = street(8, 2);
        match notation::plan(&text, &puzzle) {
            Ok(read) => prop_assert_eq!(plan(&written(&read), &puzzle), read),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
