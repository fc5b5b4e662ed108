//! The gallery's puzzles are sound, and what it says of them is true.

use ratgrid::pancakes::Breakfast;
use ratgrid::pancakes::schedule::{Halving, Schedule};
use ratgrid::rat::{self, Board, House, Puzzle, Solution, Traps};
use ratgrid::store::Document;
use ratgrid::store::gallery::{Score, entries, entry_for};
use ratgrid::task::Task;

fn puzzle(id: &str) -> &'static Document {
    &entries().iter().find(|entry| entry.id == id).expect("a puzzle with that id").puzzle
}

fn par(work: &Document) -> Score {
    work.par(&Task::default()).expect("a proved par")
}

fn breakfast(id: &str) -> &'static Breakfast {
    let Document::Pancakes(game) = puzzle(id) else { panic!("{id} is no breakfast") };
    game.breakfast()
}

/// Results are stored by id. This list may grow, but no line of it may change.
#[test]
fn each_id_keeps_its_puzzle() {
    let mut lines: Vec<_> =
        entries().iter().map(|entry| format!("{}: {}", entry.id, entry.puzzle.command())).collect();
    lines.sort();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn no_puzzle_is_listed_twice_and_only_an_open_question_is_impossible() {
    for entry in entries() {
        assert_eq!(entry_for(&entry.puzzle).unwrap().id, entry.id);
        assert_eq!(puzzle(&entry.id), &entry.puzzle);
        assert!(
            par(&entry.puzzle) != Score::Impossible || entry.is_open_question(),
            "{}",
            entry.id
        );
    }
}

#[test]
fn the_open_questions_have_both_answers() {
    let questions = entries().iter().filter(|entry| entry.is_open_question());
    let answers: Vec<_> = questions.map(|entry| par(&entry.puzzle) == Score::Impossible).collect();
    assert!(answers.contains(&true) && answers.contains(&false));
}

#[test]
fn the_princess_takes_a_month_and_the_spare_trap_saves_a_day() {
    assert_eq!(par(puzzle("princess")), Score::Won(30));
    assert_eq!(par(puzzle("spare-trap")), Score::Won(7));
    assert_eq!(par(&crate::work("rat 13")), Score::Won(8));
}

#[test]
fn the_spider_is_the_smallest_tree_on_which_one_trap_fails() {
    assert_eq!(par(puzzle("spider")), Score::Impossible);
    // Any tree can be numbered level by level, so that no house's parent is before the last's.
    // A smaller tree is part of one of nine houses, and so no harder.
    let mut trees = vec![vec![0]];
    for house in 2..9 {
        let grown = |tree: Vec<usize>| {
            (tree[house - 2]..house).map(move |parent| [&tree[..], &[parent]].concat())
        };
        trees = trees.into_iter().flat_map(grown).collect();
    }
    for parents in trees {
        let doors =
            (1..).zip(&parents).map(|(child, &parent)| (House::at(child), House::at(parent)));
        let board = Board::from_moves(9, doors.flat_map(|(a, b)| [(a, b), (b, a)])).unwrap();
        let solution = rat::solve(&Puzzle::new(board, Traps::new(1).unwrap()));
        std::assert_matches!(solution, Solution::Optimal(_), "{parents:?}");
    }
}

#[test]
fn each_breakfast_beats_its_shortcut() {
    let best = |id| breakfast(id).best().minutes();
    let halving = |id| Halving::new(breakfast(id));
    assert!(best("tall-stack") < breakfast("tall-stack").tallest());
    assert!(best("halving") < halving("halving").minutes());
    assert!(halving("twins").splits() == 0 && best("twins") < halving("twins").minutes());
    assert!((1..6).all(|cap| breakfast("full-table").cut(cap).minutes() > best("full-table")));
    let tallest = breakfast("banquet").tallest();
    for cap in [tallest / 2, tallest.div_ceil(3), tallest.isqrt(), tallest.isqrt() + 1] {
        assert!(breakfast("banquet").cut(cap).minutes() > best("banquet"), "{cap}");
    }
}
