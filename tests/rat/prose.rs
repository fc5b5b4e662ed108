//! Plans, steps and boards as people write them.

use proptest::prelude::*;
use ratgrid::rat::{Board, Day, MoveRule, Shape, notation};

use crate::cases::{puzzle, with_plan};
use crate::seeded::seeded;

fn read(text: &str, board: &str, traps: usize) -> String {
    let puzzle = puzzle(board, traps);
    notation::plan(text, &puzzle)
        .map_or_else(|error| error.to_string(), |plan| plan.written(puzzle.board()))
}

#[test]
fn one_trap_goes_from_house_to_house() {
    for text in [
        "2, 3, 4, 2",
        "2 3 4 2.",
        "2 -> 3 → 4 => 2",
        "2-3-4-2",
        "2 - 3 – 4 - 2",
        "2, 3 then 4, 2",
        "[2, 3, 4, 2]",
        "Plan: 2, 3,\n4, 2",
        "2, then 3, then 4 and then 2",
        "1. 2\n2. 3\n3. 4\n4. 2",
    ] {
        assert_eq!(read(text, "5", 1), "2/3/4/2", "{text}");
    }
}

#[test]
fn days_may_be_marked_in_any_usual_way() {
    for text in [
        "(2,4),(5,7)",
        "{2 4} {5 7}",
        "[[2, 4],\n [5, 7]]",
        r#"{"days":2,"plan":[["2","4"],["5","7"]],"houses":8}"#,
        "2,4; 5,7",
        "2 4, 5 7",
        "2,4 5,7",
        "2&4 | 5&7",
        "(2,4) -> (5,7)",
        "My plan\nDay 1: 2 and 4\nDAY 2 - houses 5 & 7.",
        "Night 1: (2, 4), night 2: (5, 7)",
        "Day\tTraps\n1\t2, 4\n2\t5, 7",
        "`2,4/5,7`",
        "Monday: 2,4\nTuesday: 5,7",
        "- 2, 4\n- 5, 7",
        "On day 1 trap 2 and 4. On day 2 trap 5 and 7.",
    ] {
        assert_eq!(read(text, "8", 2), "2,4/5,7", "{text}");
    }
}

#[test]
fn a_plan_in_ratgrids_own_notation_keeps_its_meaning() {
    assert_eq!(read("2,4; 5,7", "8", 4), "2,4,5,7");
    assert_eq!(read("a and b", "graph:a and/and b", 3), "a,and,b");
    assert_eq!(read("day1 -> day2", "graph:day1 day2", 1), "day1/day2");
    assert_eq!(read("c", "graph:a b # :\"(/b c", 1), "c");
    assert_eq!(read("2, 3", "8", 2), "2,3");
    assert_eq!(read("day 1/and", "graph:day 1,and", 1), "day 1/and");
}

#[test]
fn names_with_spaces_and_brackets_stay_whole() {
    assert_eq!(read("hall, back door, hall", "graph:hall,back door", 1), "hall/back door/hall");
    assert_eq!(read("Day 1: hall and back door", "graph:hall,back door", 2), "hall,back door");
    for text in ["(0,0) -> (0,1)", "[(0, 0), (0, 1)]", "Day 1: (0, 0) Day 2: (0, 1)"] {
        assert_eq!(read(text, "graph:(0, 0) (0, 1)", 1), "(0, 0)/(0, 1)", "{text}");
    }
}

#[test]
fn what_would_be_a_guess_is_refused() {
    for (text, traps, start) in [
        ("2,3,...,7", 1, "the plan has dots"),
        ("Day 1: 2\nDay 3: 4", 1, "day 2 is missing"),
        ("Day 1-3: 2", 1, "day 1 is missing"),
        ("2,3,4,5", 2, "day 1 sets 4 traps"),
        ("2,4/5,7", 1, "day 1 sets 2 traps"),
        ("2,4\n5,7", 1, "day 1 sets 2 traps"),
        ("(2,4),(5,9)", 2, "'9' on day 2 is not a house"),
    ] {
        assert!(read(text, "8", traps).starts_with(start), "{text}: {}", read(text, "8", traps));
    }
}

#[test]
fn steps_are_distances_unless_one_has_a_sign() {
    for (text, words, written) in [
        ("1,2", "1 or 2 either way", "-2,-1,1,2"),
        ("±2", "2 either way", "-2,2"),
        ("+1,2", "1 or 2 rightwards only", "+1,+2"),
        ("-1,0", "0 or 1 leftwards only", "-1,0"),
        ("-1,2", "1 leftwards or 2 rightwards", "-1,2"),
    ] {
        let rule = MoveRule::new(false, notation::steps(text).unwrap());
        assert_eq!(rule.written_steps().unwrap(), written);
        let title = Board::new(Shape::Line(5), rule).unwrap().to_string();
        assert_eq!(title, format!("5 houses in a line, steps of {words}"));
    }
}

#[test]
fn boards_have_other_spellings() {
    assert_eq!(
        ["path:5", "cycle:6", "3x4"].map(notation::shape),
        ["5", "ring:6", "grid:3x4"].map(notation::shape)
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_plan_reads_back_from_brackets_and_from_labels((puzzle, plan) in with_plan(Just(puzzle("12", 3)), 1..=6)) {
        let day = |day| puzzle.board().names(plan.on(day)).collect::<Vec<_>>();
        let days = || Day::range(0..plan.days());
        let lists: Vec<_> = days().map(|at| format!("[{}]", day(at).join(", "))).collect();
        let labelled: String = days().map(|at| format!("Day {at}: {}\n", day(at).join(" and "))).collect();
        for text in [format!("[{}]", lists.join(", ")), labelled] {
            prop_assert_eq!(&notation::plan(&text, &puzzle)?, &plan, "{}", text);
        }
    }

    #[test]
    fn any_text_is_a_legal_plan_or_a_printable_message(text in "(Day |[1-3,;:. \n\t\"()|\\[\\]é→>\u{1b}-]){0,14}", traps in 1..3usize) {
        match notation::plan(&text, &puzzle("3", traps)) {
            Ok(plan) => prop_assert!(plan.traps_needed().get() <= traps),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
