//! The user's own try at what a proof rules out, against rats that can be seen.

use std::sync::Arc;

use super::be;
use crate::rat::proof::{Argument, Conclusion, Proof};
use crate::rat::{Day, House, HouseSet, Plan, Puzzle, RatError, Route, Spot};
use crate::words::{capitalised, counted, grouped};

/// A lone rat's route is worked out again after each trap, so a chase is no longer than this.
const LONGEST_CHASE: usize = 99;

/// Traps that are apart from the user's plan, and the rats that they fail to catch.
#[derive(Clone, Debug)]
pub struct Trial {
    puzzle: Puzzle,
    days: usize,
    traps: Plan,
    routes: Arc<[Route]>,
    quarry: Quarry,
}

#[derive(Clone, Debug)]
enum Quarry {
    /// Rats that keep to their routes, and for each the day on which it is caught.
    Many(Vec<Option<Day>>),
    /// One rat that knows where the traps will be.
    One {
        /// It never leaves these houses.
        haunt: HouseSet,
        last_dodge: Option<Dodge>,
    },
}

#[derive(Clone, Copy, Debug)]
struct Dodge {
    /// The trap that would have caught it.
    trap: Spot,
    /// The first day on which it went another way.
    turned: Day,
}

impl Trial {
    /// `stage` is that of the explanation's last step. `None` if the proof rules out no day at all.
    pub fn new(stage: &Puzzle, proof: &Proof) -> Option<Self> {
        let days = match proof.conclusion {
            Conclusion::AtLeast(days) => days.checked_sub(1).filter(|&days| days > 0)?,
            Conclusion::Impossible => LONGEST_CHASE,
        };
        let (puzzle, traps) = (stage.clone(), Plan::default());
        let haunt = match &proof.argument {
            Argument::Rats(routes) => {
                let (quarry, routes) = (Quarry::Many(vec![None; routes.len()]), routes[..].into());
                return Some(Self { puzzle, days, traps, routes, quarry });
            }
            Argument::Refuge(houses) if houses.len() < stage.board().size() => houses.clone(),
            _ => stage.board().everywhere(),
        };
        let (days, quarry) = (days.min(LONGEST_CHASE), Quarry::One { haunt, last_dodge: None });
        let mut trial = Self { puzzle, days, traps, routes: Arc::default(), quarry };
        trial.respond(None);
        Some(trial)
    }

    /// The puzzle that it is played on.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How many days may have traps.
    pub fn days(&self) -> usize {
        self.days
    }

    /// The traps so far.
    pub fn traps(&self) -> &Plan {
        &self.traps
    }

    /// One for each rat.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Whether it is against one rat that dodges, and not many that do not.
    pub fn is_chase(&self) -> bool {
        matches!(self.quarry, Quarry::One { .. })
    }

    /// The day on which the rat at this index meets a trap.
    pub fn caught_on(&self, rat: usize) -> Option<Day> {
        if let Quarry::Many(caught) = &self.quarry { caught[rat] } else { None }
    }

    /// Sets a trap, or lifts it.
    pub fn toggle(&mut self, trap: Spot) -> Result<(), RatError> {
        if trap.day.index() >= self.days {
            return Err(RatError::TooManyDays);
        }
        self.traps.toggle(trap, self.puzzle.traps())?;
        self.respond(Some(trap));
        Ok(())
    }

    /// Lifts every trap.
    pub fn clear(&mut self) {
        self.traps = Plan::default();
        self.respond(None);
    }

    /// How it stands, in a sentence or two.
    pub fn sentence(&self) -> String {
        let (board, set) = (self.puzzle.board(), self.traps.trap_count());
        match &self.quarry {
            Quarry::Many(caught) => self.tally(caught),
            Quarry::One { last_dodge: Some(Dodge { trap, turned }), .. } => {
                let now = self.routes[0].on(trap.day).map(|house| board.called(house));
                let (now, missed) = (now.unwrap_or_default(), board.called(trap.house));
                match trap.day {
                    Day::FIRST => format!("Missed! It begins in {now} instead."),
                    day if day == *turned => format!("Missed! It sees the trap in {missed}, and slips into {now}."),
                    day => format!(
                        "Missed! It saw that coming, and went another way on day {turned}. On day {day} it is in {now}."
                    ),
                }
            }
            Quarry::One { .. } if set == 0 => {
                "This rat can be seen, but it knows where your traps will be. Set one where it stands, and watch.".to_owned()
            }
            Quarry::One { .. } => format!("{} set, and the rat is still free.", capitalised(&counted(set, "trap"))),
        }
    }

    fn tally(&self, caught: &[Option<Day>]) -> String {
        let (board, set) = (self.puzzle.board(), self.traps.trap_count());
        let all = self.days * self.puzzle.traps().get();
        let free = self.routes.iter().zip(caught).filter(|(_, day)| day.is_none());
        let homes = HouseSet::of(board.size(), free.filter_map(|(route, _)| route.on(Day::FIRST)));
        let (rats, left) = (counted(self.routes.len(), "rat"), homes.len());
        let still_free = format!("{} {} still free", counted(left, "rat"), be(left));
        match all - set {
            _ if set == 0 => format!(
                "You have {} for {rats}. Set them, and see who is left.",
                counted(all, "trap")
            ),
            0 if left <= 4 => {
                format!("Every trap is set, and {still_free}, from {}.", board.phrase(&homes))
            }
            0 => format!("Every trap is set, and {still_free}."),
            in_hand => format!(
                "{} of {rats} caught. {still_free}, and you have {} to go.",
                grouped(self.routes.len() - left),
                counted(in_hand, "trap")
            ),
        }
    }

    /// Lets the rats answer the traps, of which `latest` has just been set or lifted.
    fn respond(&mut self, latest: Option<Spot>) {
        let Self { puzzle, days, traps, routes, quarry } = self;
        match quarry {
            Quarry::Many(caught) => {
                let meeting =
                    |route: &Route| traps.traps().find(|it| route.on(it.day) == Some(it.house));
                *caught = routes.iter().map(|route| Some(meeting(route)?.day)).collect();
            }
            Quarry::One { haunt, last_dodge } => {
                let before = routes.first().map_or(&[][..], Route::houses);
                let route = dodging(puzzle, haunt, traps, *days, before);
                let turned =
                    before.iter().zip(&route).position(|(old, new)| old != new).map(Day::at);
                *last_dodge = latest.zip(turned).map(|(trap, turned)| Dodge { trap, turned });
                *routes = [Route::from(route)].into();
            }
        }
    }
}

/// A route that meets no trap, and keeps to the old one for as long as it can.
fn dodging(
    puzzle: &Puzzle,
    haunt: &HouseSet,
    traps: &Plan,
    days: usize,
    old: &[House],
) -> Vec<House> {
    let mut safe = vec![haunt.clone(); traps.days() + 1];
    for day in Day::range(0..traps.days()).rev() {
        safe[day.index()] =
            puzzle.step_back(&safe[day.number()], traps.on(day)).intersection(haunt);
    }
    let first: Vec<House> = puzzle.start().possible.iter().collect();
    let mut route: Vec<House> = Vec::with_capacity(days);
    for index in 0..days {
        let safe = safe.get(index).unwrap_or(haunt);
        let ways = route.last().map_or(&first[..], |&house| puzzle.exits(house));
        // Left to itself it explores, which is more fun to chase than a rat that goes to and fro.
        let came_from = index.checked_sub(2).map(|earlier| route[earlier]);
        let dislike = |&&house: &&House| (old.get(index) != Some(&house), came_from == Some(house));
        let next = ways.iter().filter(|&&house| safe.contains(house)).min_by_key(dislike);
        route.push(*next.expect("the proof has been checked, so some way is open"));
    }
    route
}
