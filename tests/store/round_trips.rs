//! Any work comes back the same from its file and from its command.

use std::time::Duration;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use ratgrid::cli;
use ratgrid::elves::{self, Rule};
use ratgrid::pancakes::{Breakfast, Game, Move, Plate, Split};
use ratgrid::rat::{self, Board, House, HouseSet, MoveRule, Plan, Shape, Start, Traps, notation};
use ratgrid::store::{Document, ElvesWork, RatWork};

use crate::seeded::seeded;

/// Names that TOML, a shell, clap or a graph's own header could trip on.
const NAMES: &[&str] = &[
    "a",
    "Hall",
    "o'neil",
    "back door",
    "-x",
    "--stay",
    "0",
    "12",
    "界",
    "é·ü",
    "from",
    "to",
    "1.5",
    "'''",
    "(0, 1)",
    "a/b, c",
    "# $HOME \\",
    "the \"\"Ritz\"\"",
    "-",
    "even",
    "all",
    "1-3",
];

fn shapes() -> impl Strategy<Value = Shape> {
    let edge = (select(NAMES), select(&[",", " -> "][..]), select(NAMES));
    let edges = vec(edge.prop_map(|(from, way, to)| format!("\"{from}\"{way}\"{to}\"")), 1..9);
    let written = prop_oneof![
        "(line|ring):[1-9][0-9]?",
        "(grid|kings):[1-5]x[1-5]",
        "(cube|tree):[1-4]",
        "spider:[1-3](,[1-3]){0,3}",
        edges.prop_map(|edges| format!("graph:source,target/{}", edges.join("/"))),
    ];
    written.prop_map(|text| notation::shape(&text).expect("a shape"))
}

fn rat_work() -> impl Strategy<Value = Document> {
    let days = vec(vec(any::<Index>(), 0..=3), 0..6);
    (shapes(), any::<bool>(), vec(-3..=3isize, 0..3), 3..6usize, days, vec(any::<Index>(), 0..5))
        .prop_map(|(shape, stays, mut steps, traps, days, start)| {
            steps.retain(|_| matches!(shape, Shape::Line(_) | Shape::Ring(_)));
            let board = Board::new(shape, MoveRule::new(stays, steps)).expect("a board");
            let houses = |day: &Vec<Index>| -> Vec<House> {
                day.iter().map(|index| House::at(index.index(board.size()))).collect()
            };
            let plan: Plan = days.iter().map(houses).collect();
            let start =
                Start::among(HouseSet::of(board.size(), houses(&start))).unwrap_or_default();
            let puzzle =
                rat::Puzzle::new(board, Traps::new(traps).expect("some traps")).with_start(start);
            Document::Rat(RatWork { puzzle, plan })
        })
}

fn pancakes_work() -> impl Strategy<Value = Document> {
    let split = (0..8usize, 0..8usize, 1..2_000u64).prop_map(|(from, to, count)| {
        Move::Split(Split { from: Plate(from), to: Plate(to), count })
    });
    let moves = vec(prop_oneof![3 => split, 1 => (1..2_000u64).prop_map(Move::Eat)], 0..20);
    (vec(prop_oneof![1..3_000u32, 1..=1_000_000_000u32], 1..6), moves).prop_map(
        |(stacks, moves)| {
            let game = Game::new(Breakfast::new(stacks).expect("a breakfast"));
            Document::Pancakes(
                moves.into_iter().fold(game, |game, next| game.with(next).unwrap_or(game)),
            )
        },
    )
}

/// With up to `most_time` milliseconds on its clock.
fn elves_work(most_time: u64) -> impl Strategy<Value = Document> {
    let targets = prop_oneof![1..100_000_000u128, 1..=elves::MAX_TARGET];
    let custom = (1..=elves::MAX_PRESENTS, option::of(1..=elves::MAX_VISITS))
        .prop_map(|(rate, visits)| Rule::new(rate, visits).expect("a rule"));
    let rules = prop_oneof![Just(Rule::PART_1), Just(Rule::PART_2), custom];
    let searched = prop_oneof![Just(0), 0..=elves::LAST_SCANNED];
    (targets, rules, searched, 0..=most_time).prop_map(|(target, rule, searched, time)| {
        let puzzle = elves::Puzzle::new(target, rule).expect("a puzzle");
        Document::Elves(ElvesWork::new(puzzle, searched, Duration::from_millis(time)))
    })
}

fn any_work(most_time: u64) -> impl Strategy<Value = Document> {
    prop_oneof![3 => rat_work(), 1 => pancakes_work(), 1 => elves_work(most_time)]
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn work_comes_back_from_its_file(work in any_work(1 << 40)) {
        let file = work.to_file();
        prop_assert_eq!(Document::from_file(&file), Ok(work), "{}", file);
    }

    #[test]
    fn work_comes_back_from_its_command(work in any_work(0)) {
        let command = work.command();
        let words = shlex::split(&command).unwrap();
        prop_assert_eq!(cli::document(&words), Some(work), "{}", command);
    }

    #[test]
    fn a_file_with_a_slip_opens_or_names_a_line_in_it(
        work in any_work(99), at in any::<Index>(), slip in "[\\[\\]\"=#\n\u{1b}a0-]{0,2}",
    ) {
        let mut letters: Vec<char> = work.to_file().chars().collect();
        let at = at.index(letters.len());
        letters.splice(at..=at, slip.chars());
        let file = String::from_iter(letters);
        if let Err(mistake) = Document::from_file(&file) {
            prop_assert!((1..=file.split('\n').count()).contains(&mistake.line));
            prop_assert!(!mistake.to_string().contains(char::is_control));
        }
    }
}

#[cfg(unix)]
proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_real_shell_splits_a_command_into_the_same_work(work in any_work(0)) {
        let script = format!("printf '%s\\n' {}", work.command());
        let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
        let words: Vec<_> = str::from_utf8(&output.stdout).unwrap().lines().map(Into::into).collect();
        prop_assert_eq!(cli::document(&words), Some(work), "{}", script);
    }
}
