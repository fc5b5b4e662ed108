//! Tells of a part of the board that is enough to defeat the traps.

use super::{Figure, Script, the_traps};
use crate::rat::proof::Conclusion;
use crate::rat::{Board, House, HouseSet};
use crate::words::{counted, grouped, shortened};

/// On a larger board a refuge is too small to see, so it is then drawn alone.
const MOST_HOUSES_AROUND: usize = 40;
/// In columns. A longer list of houses is replaced by their number.
const LONGEST_LIST: usize = 44;

pub fn tell(houses: &HouseSet, script: &mut Script) {
    let (board, traps) = (script.stage.board().clone(), script.stage.traps());
    let inside =
        |house| board.moves().exits(house).iter().filter(|&&to| houses.contains(to)).count();
    let fewest = houses.iter().map(inside).min().unwrap_or(0);
    let least = if houses.iter().all(|house| inside(house) == fewest) { "" } else { "at least " };
    let ways = format!("{least}{} places to be tomorrow", grouped(fewest));
    script.say(
        lit(houses),
        match houses.len() {
            all if all == board.size() => {
                format!("From every house here, the rat has {ways}. You have only {traps} a day.")
            }
            _ => format!(
                "Look at {}. From each of them, the rat has {ways} without leaving them. You have only {traps} a day.",
                named(houses, &board)
            ),
        },
    );

    let mut houses = houses.clone();
    if let Some(piece) = script.stage.piece(&houses).filter(|_| board.size() > MOST_HOUSES_AROUND) {
        houses = piece.board().everywhere();
        script.stage = piece;
    }
    let (stage, board) = (script.stage.clone(), script.stage.board());
    let rat = houses.iter().next().unwrap_or_default();
    let exits = HouseSet::of(board.size(), stage.exits(rat).iter().copied()).intersection(&houses);
    // A trap on the rat's own house would hide it, so that one is left open.
    let trapped: Vec<House> = exits.iter().filter(|&exit| exit != rat).take(traps.get()).collect();
    let open = exits.clone().without(trapped.iter().copied()).iter().next().unwrap_or(rat);
    let called = |house| shortened(&board.called(house), LONGEST_LIST / 2);
    let example = format!(
        "Say it is in {}, and tomorrow you trap {}. It can still {}. Wherever you set {}, one way stays open.",
        called(rat),
        named(&HouseSet::of(board.size(), trapped.iter().copied()), board),
        if open == rat { "stay put".to_owned() } else { format!("go to {}", called(open)) },
        the_traps(&stage)
    );
    script.say(Figure::Houses { lit: houses.clone(), rat: Some(rat), traps: trapped }, example);
    script.say(
        lit(&houses),
        "On day 1 it has more of these houses to begin in than you have traps. After that it always has one exit too many, and it may be lucky. So no plan wins, however long.",
    );
}

/// Leaves the script on the piece's own board.
pub fn tell_piece(
    houses: &HouseSet,
    closed: &[(House, House)],
    conclusion: Conclusion,
    script: &mut Script,
) {
    let Some(piece) = script.stage.piece_without(houses, closed) else { return };
    let (board, unused) = (script.stage.board(), counted(closed.len(), "move"));
    let shape = if is_spider(piece.board()) { ": a spider with three legs of three" } else { "" };
    let look =
        format!("Look at just {}{shape}. The rat may choose to keep to them", named(houses, board));
    let choice = match (houses.len() == board.size(), closed.len()) {
        (true, 0) => return script.stage = piece,
        (true, _) => format!(
            "The rat may choose never to use {unused}, which makes the board easier to count"
        ),
        (false, 0) => look,
        (false, _) => format!("{look}, and never to use {unused} among them"),
    };
    let so = match conclusion {
        Conclusion::Impossible => "if it cannot be caught there, it cannot be caught at all",
        Conclusion::AtLeast(_) => "the hunt takes at least as long as it does there",
    };
    script.say(lit(houses), format!("{choice}. So {so}."));
    script.stage = piece;
}

pub fn lit(houses: &HouseSet) -> Figure {
    Figure::Houses { lit: houses.clone(), rat: None, traps: Vec::new() }
}

/// `houses 1, 2, 5 and 6`, or `these 10 houses`.
fn named(houses: &HouseSet, board: &Board) -> String {
    Some(board.phrase(houses))
        .filter(|phrase| houses.len() <= 4 && phrase.chars().count() <= LONGEST_LIST)
        .unwrap_or_else(|| format!("these {}", counted(houses.len(), "house")))
}

fn is_spider(board: &Board) -> bool {
    let moves = board.moves();
    let Some(body) = board.houses().find(|&house| moves.exits(house).len() == 3) else {
        return false;
    };
    let mut distances = moves.distances(&[body]);
    distances.sort_unstable();
    let is_leg = |house| house == body || moves.exits(house).len() <= 2;
    distances == [0, 1, 1, 1, 2, 2, 2, 3, 3, 3].map(Some)
        && moves.are_two_way()
        && moves.count() == 2 * 9
        && board.houses().all(is_leg)
}
