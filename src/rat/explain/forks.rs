//! Tells how often one trap must visit each house of a tree.

use super::refuge::lit;
use super::{Script, verdict};
use crate::rat::HouseSet;
use crate::rat::proof::{Conclusion, visits};
use crate::words::{counted, shortened};

/// In columns.
const LONGEST_NAME: usize = 16;

pub fn tell(conclusion: Conclusion, script: &mut Script) {
    let board = script.stage.board().clone();
    let (moves, visits) = (board.moves(), |house| visits(board.moves(), house));
    let branches = |house| moves.exits(house).iter().copied().filter(|&next| visits(next) > 0);
    let inner = HouseSet::of(board.size(), board.houses().filter(|&house| visits(house) > 0));
    let (forks, ends): (Vec<_>, Vec<_>) = inner.iter().partition(|&it| branches(it).count() > 1);
    script.say(
        lit(&board.everywhere()),
        "Colour the tree like a chessboard. Rats that begin on different colours never meet, so each day's trap serves only one group. Count the days that one group needs.",
    );
    script.say(
        lit(&HouseSet::of(board.size(), ends.iter().copied())),
        format!(
            "At the end of a branch, a rat can go to and fro between a house and its leaf. Catching it takes a day, and the tree has {}.",
            counted(ends.len(), "such end")
        ),
    );
    let at_forks: usize = forks.iter().map(|&fork| visits(fork)).sum();
    if let Some(&fork) = forks.iter().max_by_key(|&&fork| visits(fork)) {
        script.say(
            lit(&HouseSet::of(board.size(), branches(fork).chain([fork]))),
            format!(
                "From {}, {} lead on, not counting leaves. They must be cleared one at a time, with the trap back in the middle between any two, or the rat slips across: {}.",
                shortened(&board.called(fork), LONGEST_NAME),
                counted(visits(fork) + 1, "way"),
                counted(visits(fork), "day")
            ),
        );
        script.say(
            lit(&HouseSet::of(board.size(), forks.iter().copied())),
            format!(
                "Count each house with two such ways or more like that. With this one, they come to {}.",
                counted(at_forks, "day")
            ),
        );
    }
    script.say(
        lit(&inner),
        format!(
            "One group needs {} in all, and the other as many again. So {}.",
            counted(ends.len() + at_forks, "day"),
            verdict(conclusion)
        ),
    );
}
