//! Proofs: that one is found, that it is the simplest, and how it is told and tried.

use std::assert_matches;
use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use ratgrid::rat::explain::{Explanation, Figure, Trial};
use ratgrid::rat::proof::{Argument, Conclusion, Proof};
use ratgrid::rat::{Day, House, HouseSet, Puzzle, Solver, Spot, line, solve, street_proof};
use ratgrid::task::Task;

use crate::cases::{fewest_days, graphs, puzzle, shapes, starting, street, streets, with_start};
use crate::seeded::seeded;

pub fn boards() -> impl Strategy<Value = Puzzle> {
    with_start(prop_oneof![streets(16, 3), graphs(12, 3), graphs(14, 1), shapes()])
}

/// By plain search.
pub fn truth(puzzle: &Puzzle) -> Conclusion {
    fewest_days(puzzle).map_or(Conclusion::Impossible, Conclusion::AtLeast)
}

pub fn proof(puzzle: &Puzzle) -> Proof {
    let claimed = solve(puzzle).conclusion();
    Solver::new(puzzle).prove(puzzle.traps(), claimed, &Task::default()).expect("a proof")
}

fn told(puzzle: &Puzzle, proof: &Proof) -> String {
    let steps = Explanation::new(puzzle, proof, proof.conclusion).steps;
    Vec::from_iter(steps.into_iter().map(|step| step.sentence)).join("\n")
}

#[test]
fn each_puzzle_gets_the_simplest_argument_that_is_enough() {
    for (board, traps, kind) in [
        ("8", 2, "rats"),
        ("12", 2, "counting"),
        ("grid:5x5", 3, "counting"),
        ("grid:6x6", 3, "counting"),
        ("spider:3,3,3", 1, "counting"),
        ("cube:3", 2, "refuge"),
        ("tree:6", 1, "piece"),
        ("tree:4", 1, "forks"),
        ("spider:2,3,4", 2, "search"),
    ] {
        assert_eq!(proof(&puzzle(board, traps)).argument.kind(), kind, "{board}");
    }
}

#[test]
fn eight_rats_swap_in_pairs_on_eight_houses() {
    let puzzle = street(8, 2);
    let text = told(&puzzle, &proof(&puzzle));
    assert!(text.contains("1↔2, 3↔4, 5↔6 and 7↔8") && text.contains("only 6 traps"), "{text}");
}

#[test]
fn the_piece_of_a_big_tree_is_the_spider() {
    let puzzle = puzzle("tree:9", 1);
    let proof = proof(&puzzle);
    assert_matches!(&proof.argument, Argument::Piece { houses, .. } if houses.len() == 10);
    assert!(told(&puzzle, &proof).contains("a spider with three legs of three"));
}

#[test]
fn a_refuge_is_pared_down_to_the_clique_that_makes_it() {
    let puzzle = puzzle("graph:a b/a c/a d/b c/b d/c d/d e/e f/f g/g e/g a", 2);
    let Argument::Refuge(houses) = proof(&puzzle).argument else { panic!("no refuge") };
    assert_eq!(Vec::from_iter(puzzle.board().names(houses.iter())), ["a", "b", "c", "d"]);
}

#[test]
fn counting_moves_gives_the_formula_on_every_street() {
    for (houses, traps) in
        (1..=7).flat_map(|traps| (traps + 2..=60).map(move |houses| (houses, traps)))
    {
        let puzzle = street(houses, traps);
        let proved = street_proof(&puzzle, &Task::default()).map(|proof| proof.conclusion);
        let days = line::fewest_days(houses, puzzle.traps());
        assert_eq!(proved, Some(Conclusion::AtLeast(days)), "{puzzle}");
    }
}

#[test]
fn how_each_kind_of_proof_is_told() {
    let puzzles = [
        street(12, 2),
        starting(&street(5, 1), "odd"),
        puzzle("kings:3x3", 4),
        puzzle("cube:3", 2),
        puzzle("tree:5", 1),
        puzzle("tree:4", 1),
        puzzle("spider:2,3,4", 2),
    ];
    let texts = puzzles.map(|puzzle| format!("{puzzle}\n{}\n", told(&puzzle, &proof(&puzzle))));
    insta::assert_snapshot!(texts.join("\n"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_answer_has_a_proof_that_reaches_it(puzzle in boards()) {
        let proof = proof(&puzzle);
        prop_assert_eq!(proof.conclusion, truth(&puzzle), "{}", puzzle);
        prop_assert_eq!(proof.check(&puzzle, &Task::default()), Ok(()));
        let text = told(&puzzle, &proof);
        prop_assert!(text.lines().all(|line| line.ends_with('.') && !line.contains("  ")), "{}", text);
    }

    #[test]
    fn a_search_shows_only_positions_that_are_the_smallest_of_their_day(puzzle in with_start(graphs(9, 2))) {
        let proof = proof(&puzzle);
        for step in Explanation::new(&puzzle, &proof, proof.conclusion).steps {
            let Figure::Days { days, today, is_one_hunt: false, .. } = step.figure else { continue };
            let (stage, houses) = (&step.stage, Vec::from_iter(step.stage.board().houses()));
            let pairs = Vec::from_iter(houses.iter().flat_map(|&a| houses.iter().map(move |&b| [a, b])));
            let mut mornings = HashSet::from([stage.start().possible]);
            for _ in 0..today.index() {
                let next = |set: HouseSet| pairs.iter().map(move |traps| stage.step(set.clone(), traps[..stage.traps().get()].iter().copied()));
                mornings = mornings.into_iter().flat_map(next).collect();
            }
            prop_assert_eq!(mornings.iter().map(HouseSet::len).min(), Some(days[today.index()].count));
        }
    }

    #[test]
    fn whatever_traps_the_user_tries_some_rat_keeps_the_rules_and_gets_away(
        puzzle in boards(),
        tries in vec(any::<(Index, Index)>(), 40),
    ) {
        let proof = proof(&puzzle);
        let stage = Explanation::new(&puzzle, &proof, proof.conclusion).steps.pop().unwrap().stage;
        let Some(mut trial) = Trial::new(&stage, &proof) else { return Ok(()) };
        for (day, house) in tries {
            let day = Day::at(day.index(trial.days().min(12)));
            // A day that is full refuses the trap.
            _ = trial.toggle(Spot { day, house: House::at(house.index(stage.board().size())) });
            let free = (0..trial.routes().len()).find(|&rat| trial.caught_on(rat).is_none());
            let route = &trial.routes()[free.expect("a free rat")];
            prop_assert!(trial.traps().traps().all(|trap| route.on(trap.day) != Some(trap.house)));
            prop_assert!(stage.start().possible.contains(route.houses()[0]));
            prop_assert!(route.houses().array_windows().all(|[from, to]| stage.exits(*from).contains(to)));
            prop_assert!(route.houses().len() >= trial.days());
        }
    }
}
