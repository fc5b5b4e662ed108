//! Tells of rats that never meet.

use std::sync::Arc;

use super::{Figure, Script, verdict};
use crate::rat::proof::Conclusion;
use crate::rat::{Board, Day, House, HouseSet, Route};
use crate::words::{counted, grouped, listed};

/// The most moves that one sentence lists, and the most columns that they may take.
const MOST_MOVES: usize = 5;
const LONGEST_LIST: usize = 60;
/// The nights that are told one by one, before it skips to the last.
const NIGHTS_TOLD: usize = 2;

pub fn tell(routes: &[Route], conclusion: Conclusion, script: &mut Script) {
    let (puzzle, routes) = (script.stage.clone(), Arc::<[Route]>::from(routes));
    let on = |index| Figure::Runs { routes: Arc::clone(&routes), today: Day::at(index) };
    let Conclusion::AtLeast(needed @ 2..) = conclusion else {
        return script.say(
            on(0),
            "Until a trap is set, the rat is free. So every plan takes at least 1 day.",
        );
    };
    let (board, days, rats) = (puzzle.board(), needed - 1, grouped(routes.len()));
    let homes = HouseSet::of(board.size(), routes.iter().filter_map(|route| route.on(Day::FIRST)));
    let place = match homes.len() {
        houses if houses == board.size() => "one in each house".to_owned(),
        ..=4 => format!("in {}", board.phrase(&homes)),
        _ => "each in a house of its own".to_owned(),
    };
    script.say(
        on(0),
        format!("Picture {rats} rats, {place}. The real rat could be any of them, so a winning plan must catch all {rats}."),
    );
    for night in (1..days).filter(|&night| night <= NIGHTS_TOLD || night + 1 == days) {
        script.say(on(night), moving(&routes, night, board));
    }
    let traps = days * puzzle.traps().get();
    let (span, have) =
        if days == 1 { ("One day".to_owned(), "has") } else { (counted(days, "day"), "have") };
    let (free, escape) = match routes.len() - traps {
        1 => ("one".to_owned(), "gets"),
        free => (grouped(free), "get"),
    };
    script.say(
        on(days - 1),
        format!(
            "No two share a house, so a trap catches at most one. {span} {have} only {} for {rats} rats: at least {free} {escape} away. So {}.",
            counted(traps, "trap"),
            verdict(conclusion)
        ),
    );
}

/// What the rats do on one night, counted from 1.
fn moving(routes: &[Route], night: usize, board: &Board) -> String {
    let mut moves: Vec<(House, House)> =
        routes.iter().filter_map(|route| route.night_after(Day::at(night - 1))).collect();
    moves.sort_unstable();
    let goes_back = |route: &Route| route.houses()[night] == route.houses()[night - 2];
    let is_swap =
        |&(from, to): &(House, House)| from != to && moves.binary_search(&(to, from)).is_ok();
    if moves.iter().all(|(from, to)| from == to) {
        return format!("Night {night}: every rat stays where it is.");
    }
    let are_swaps = moves.iter().all(is_swap);
    match night {
        1 if are_swaps => {
            let swaps = moves.iter().filter(|(from, to)| from < to);
            format!("Each night they swap in pairs{}.", examples(swaps, '↔', board))
        }
        1 if moves.iter().any(|(from, to)| from == to) => format!(
            "Night 1: some move and some stay, and no two end up together{}.",
            examples(moves.iter(), '→', board)
        ),
        1 => format!(
            "Night 1: they all move, and no two to the same house{}.",
            examples(moves.iter(), '→', board)
        ),
        _ if night > NIGHTS_TOLD + 1 => {
            format!("And so on, up to day {}. No two rats ever meet.", grouped(night + 1))
        }
        _ if routes.iter().all(goes_back) => {
            format!(
                "Night {night}: each is back where it was. Every rat still has a house to itself."
            )
        }
        _ => format!("Night {night}: every rat still has a house to itself."),
    }
}

/// `: 1↔2 and 3↔4`, or nothing where the names are too long.
fn examples<'a>(
    moves: impl Iterator<Item = &'a (House, House)>,
    arrow: char,
    board: &Board,
) -> String {
    let word =
        |&(from, to): &(House, House)| format!("{}{arrow}{}", board.name(from), board.name(to));
    let words: Vec<String> = moves.take(MOST_MOVES + 1).map(word).collect();
    let list = match words.len() {
        ..=MOST_MOVES => format!(": {}", listed(words.iter(), "and")),
        _ => format!(": {}, and so on", words[..3].join(", ")),
    };
    if list.chars().count() <= LONGEST_LIST { list } else { String::new() }
}
