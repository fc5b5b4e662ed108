//! The checkers reject a proof that has been tampered with, and accept nothing that is false.

use proptest::prelude::*;
use proptest::sample::Index;
use ratgrid::rat::proof::{
    Argument, Conclusion, CountingArgument, Measure, Proof, ProofError, SearchArgument,
};
use ratgrid::rat::{Board, House, HouseSet, Puzzle, Route, Traps};
use ratgrid::task::Task;

use crate::cases::{puzzle, starting, street};
use crate::proofs::{boards, proof, truth};
use crate::seeded::seeded;

/// Changes the puzzle's own proof, and expects the check to name this flaw.
#[track_caller]
fn assert_rejected(puzzle: &Puzzle, flaw: &'static str, tamper: impl FnOnce(&mut Proof)) {
    let mut proof = proof(puzzle);
    tamper(&mut proof);
    assert_eq!(proof.check(puzzle, &Task::default()), Err(ProofError::Flaw(flaw)));
}

fn routes(proof: &mut Proof) -> &mut Vec<Route> {
    if let Argument::Rats(routes) = &mut proof.argument { routes } else { panic!("no rats") }
}

fn houses(proof: &mut Proof) -> &mut HouseSet {
    match &mut proof.argument {
        Argument::Refuge(houses) | Argument::Piece { houses, .. } => houses,
        _ => panic!("no houses"),
    }
}

fn game(proof: &mut Proof) -> &mut CountingArgument {
    if let Argument::Counting(game) = &mut proof.argument { game } else { panic!("no counting") }
}

fn search(proof: &mut Proof) -> &mut SearchArgument {
    if let Argument::Search(search) = &mut proof.argument { search } else { panic!("no search") }
}

fn route(numbers: &[usize]) -> Route {
    Vec::from_iter(numbers.iter().map(|number| House::at(number - 1))).into()
}

fn drop_last(houses: &mut HouseSet) {
    let last = houses.iter().next_back();
    *houses = houses.clone().without(last);
}

fn one_day_more(proof: &mut Proof) {
    if let Conclusion::AtLeast(days) = &mut proof.conclusion {
        *days += 1;
    }
}

#[test]
fn rats_must_be_many_keep_the_rules_and_never_meet() {
    let eight = street(8, 2);
    assert_rejected(&eight, "there is a trap for every rat", |it| routes(it).truncate(6));
    assert_rejected(&eight, "there is a trap for every rat", one_day_more);
    assert_rejected(&eight, "two rats meet", |it| routes(it)[0] = route(&[1, 2, 3]));
    assert_rejected(&eight, "a route ends early", |it| routes(it)[0] = route(&[1, 2]));
    let stays = route(&[1, 1, 1]);
    assert_rejected(&eight, "a rat makes a move that the board lacks", |it| routes(it)[0] = stays);
    assert_rejected(&eight, "enough days would catch every rat", |it| {
        it.conclusion = Conclusion::Impossible;
    });
    assert_rejected(&starting(&eight, "even"), "a rat begins where none can", |it| {
        routes(it)[0] = route(&[1]);
    });
}

#[test]
fn a_refuge_must_have_an_exit_too_many_everywhere_and_a_way_in() {
    let (cube, task) = (puzzle("cube:3", 2), Task::default());
    assert_rejected(&cube, "the traps can cover every exit of some house", |it| {
        drop_last(houses(it));
    });
    assert_eq!(
        proof(&cube).check(&starting(&cube, "1,2"), &task),
        Err(ProofError::Flaw("the first day's traps can cover the refuge"))
    );
}

#[test]
fn a_piece_must_hold_the_rat_and_defeat_the_traps() {
    let tree = puzzle("tree:5", 1);
    assert_rejected(&tree, "the rat cannot keep to the piece", |it| {
        *houses(it) = HouseSet::of(31, [0, 30].map(House::at));
    });
    let mut proof = proof(&tree);
    drop_last(houses(&mut proof));
    assert!(proof.check(&tree, &Task::default()).is_err());
}

#[test]
fn forks_count_only_on_a_tree_against_one_trap() {
    let (tree, task) = (puzzle("tree:4", 1), Task::default());
    assert_rejected(&tree, "the forks need fewer days", one_day_more);
    let only = "forks are counted only for one trap and an unknown start";
    for (other, flaw) in [
        (puzzle("ring:15", 1), "the board is no tree"),
        (puzzle("tree:4", 2), only),
        (starting(&tree, "1"), only),
    ] {
        assert_eq!(proof(&tree).check(&other, &task), Err(ProofError::Flaw(flaw)));
    }
}

#[test]
fn counting_must_have_true_classes_true_tables_and_no_quicker_play() {
    for board in [puzzle("grid:4x4", 3), street(12, 2)] {
        assert_rejected(&board, "the counters can be emptied sooner", one_day_more);
        assert_rejected(&board, "some set spreads less than is claimed", |it| {
            game(it).spread[0][2] += 1;
        });
        assert_rejected(&board, "the classes do not divide the houses", |it| {
            drop_last(&mut game(it).classes[0]);
        });
        assert_rejected(&board, "a move keeps its class", |it| {
            let [first, second] = &mut game(it).classes;
            drop_last(first);
            *second = first.clone().complement();
        });
    }
    assert_rejected(&puzzle("grid:4x4", 3), "the order is not of the class", |it| {
        game(it).measure = Measure::Houses(Default::default());
    });
}

#[test]
fn a_search_must_list_every_best_position_and_use_only_true_symmetries() {
    let tree = puzzle("spider:2,3,4", 2);
    let missing = "some choice of traps does better than any listed";
    assert_rejected(&tree, missing, one_day_more);
    assert_rejected(&tree, missing, |it| _ = search(it).mornings[1].pop());
    assert_rejected(&tree, missing, |it| it.conclusion = Conclusion::Impossible);
    assert_rejected(&tree, "a position can be won at once", |it| {
        search(it).mornings[1].push(HouseSet::none(10));
    });
    assert_rejected(&tree, "a symmetry loses a move", |it| search(it).symmetries[0].swap(0, 1));
    assert_rejected(&tree, "a symmetry loses a house", |it| {
        search(it).symmetries[0].fill(House::at(0));
    });
}

/// One change to any part of an argument.
fn garble(argument: &mut Argument, size: usize, [part, place, value]: [Index; 3]) {
    let house = House::at(value.index(size));
    let flip = |set: &mut HouseSet| {
        let rest = set.clone().without([house]);
        *set = if rest == *set { rest.complement().without([house]).complement() } else { rest };
    };
    match argument {
        Argument::Rats(routes) => {
            let mut houses = part.get(routes).houses().to_vec();
            houses.push(house);
            *part.get_mut(routes) = houses.into();
        }
        Argument::Refuge(houses) | Argument::Piece { houses, .. } => flip(houses),
        Argument::Forks => {}
        Argument::Costs(pieces) => part.get_mut(pieces).by_traps.push(Vec::new()),
        Argument::Counting(game) => *place.get_mut(&mut game.spread[part.index(2)]) += 1,
        Argument::Search(search) => {
            flip(place.get_mut(part.get_mut(&mut search.mornings).as_mut_slice()))
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_argument_is_accepted_for_more_days_than_plain_search_finds(
        puzzle in boards(),
        changes in proptest::collection::vec(any::<[Index; 3]>(), 0..3),
    ) {
        let Conclusion::AtLeast(days) = truth(&puzzle) else { return Ok(()) };
        let mut argument = proof(&puzzle).argument;
        for change in changes {
            garble(&mut argument, puzzle.board().size(), change);
        }
        for conclusion in [Conclusion::AtLeast(days + 1), Conclusion::Impossible] {
            let proof = Proof { conclusion, argument: argument.clone() };
            prop_assert!(proof.check(&puzzle, &Task::default()).is_err(), "{:?}", proof);
        }
    }

    #[test]
    fn a_proof_is_accepted_for_an_easier_puzzle_only_where_it_is_still_true(
        puzzle in boards(),
        lost in any::<Index>(),
    ) {
        let (proof, board) = (proof(&puzzle), puzzle.board());
        let mut moves = Vec::from_iter(board.moves().iter());
        moves.remove(lost.index(moves.len()));
        let with_a_move_fewer = Puzzle::new(Board::from_moves(board.size(), moves).unwrap(), puzzle.traps())
            .with_start(puzzle.known_start().clone());
        for easier in [with_a_move_fewer, puzzle.with_traps(Traps::clamped(puzzle.traps().get() + 1))] {
            let is_accepted = proof.check(&easier, &Task::default()).is_ok();
            prop_assert!(!is_accepted || proof.conclusion <= truth(&easier), "{:?}", proof);
        }
    }
}
