//! Tells the game with two counters: what is counted, and then the staircase.

use std::sync::Arc;

use super::{Figure, FigureDay, Script, Unit, be, formula, the_traps, verdict};
use crate::rat::proof::{Conclusion, CountingArgument, Measure, Stair, Staircase};
use crate::rat::{Day, House, HouseSet, Parity, Puzzle};
use crate::words::{counted, grouped, shortened};

/// A staircase of up to this many days is told whole, and a longer one by its turning points.
const MOST_DAYS_TOLD: usize = 7;
/// In columns.
const LONGEST_NAME: usize = 14;

pub fn tell(game: &CountingArgument, conclusion: Conclusion, script: &mut Script) {
    let puzzle = script.stage.clone();
    let stairs = Arc::new(Staircase::new(game, &puzzle));
    let unit = if game.measure == Measure::Moves { Unit::Moves } else { Unit::Houses };
    let names =
        game.has_two_classes().then(|| Parity::BOTH.map(|it| puzzle.board().class_name(it)));
    let teller = Teller { game, puzzle: &puzzle, stairs: &stairs, unit, names };

    teller.groups(script);
    if unit == Unit::Moves {
        teller.rules_of_moves(script);
    }
    let last = stairs.days.len() - 1;
    let mut previous = None;
    for index in (0..last).filter(|&index| teller.is_told(index)) {
        let is_after_gap = previous.replace(index).is_some_and(|before| before + 1 < index);
        let lead = if is_after_gap { "And so on. " } else { "" };
        script.say(teller.figure(index), format!("{lead}{}", teller.day(index)));
    }
    script.say(teller.figure(last), teller.ending(conclusion));
    if unit == Unit::Moves && formula::has_formula(&puzzle) {
        formula::tell(script);
    }
}

struct Teller<'a> {
    game: &'a CountingArgument,
    puzzle: &'a Puzzle,
    stairs: &'a Arc<Staircase>,
    unit: Unit,
    names: Option<[&'static str; 2]>,
}

impl Teller<'_> {
    fn groups(&self, script: &mut Script) {
        let (board, possible) = (self.puzzle.board(), self.puzzle.start().possible);
        let then = match self.unit {
            Unit::Houses => "Count only how many houses they may be in.",
            Unit::Moves => "Take one group by itself.",
        };
        let flips = if board.has_even_and_odd() {
            "Each night a rat flips between even and odd.".to_owned()
        } else {
            let first = shortened(&board.called(House::default()), LONGEST_NAME);
            format!(
                "Colour the board like a chessboard, with {first} dark. Each move changes colour."
            )
        };
        let sentence = match self.names {
            None => format!(
                "Forget which houses the rat may be in, and count only how many: {} at first. Traps bring that down, and each night brings it back up.",
                grouped(possible.len())
            ),
            Some(names) if board.colouring().and_then(|it| it.shared(&possible)).is_some() => {
                let name = names[self.stairs.first];
                let then = if self.unit == Unit::Houses {
                    then.replace("they", "it")
                } else {
                    String::new()
                };
                format!("{flips} This rat begins {name}, so you always know which it is on. {then}")
            }
            Some([even, odd]) => {
                format!(
                    "{flips} So rats that begin {even} never meet those that begin {odd}. {then}"
                )
            }
        };
        let day = FigureDay { count: possible.len(), possible, traps: Vec::new() };
        let figure = Figure::Days {
            days: [day].into(),
            today: Day::FIRST,
            unit: Unit::Houses,
            is_one_hunt: true,
        };
        script.say(figure.clone(), sentence.trim_end());

        let sizes = self.game.classes.each_ref().map(HouseSet::len);
        if let (Some([even, odd]), Unit::Houses) = (self.names, self.unit)
            && sizes[0] != sizes[1]
        {
            let [evens, odds] = sizes.map(grouped);
            script.say(figure, format!("The houses are {evens} {even} and {odds} {odd}. So a count can rise or fall overnight, even with no traps."));
        }
    }

    /// On a street, one day's example of what a trap and a night do to the count.
    fn rules_of_moves(&self, script: &mut Script) {
        let (puzzle, first) = (self.puzzle, self.stairs.first);
        let group = puzzle.start().possible.intersection(&self.game.classes[first]);
        let count = |houses: &HouseSet| self.game.counts(puzzle.board(), houses).iter().sum();
        let day = |possible: &HouseSet, traps: &[House]| FigureDay {
            count: count(&possible.clone().without(traps.iter().copied())),
            possible: possible.clone(),
            traps: traps.to_vec(),
        };
        let traps: Vec<House> =
            group.iter().take(puzzle.traps().get().min(group.len() - 1)).collect();
        let [unhindered, hindered] =
            [&[], &traps[..]].map(|traps| puzzle.step(group.clone(), traps.iter().copied()));
        let mut say = |days: Vec<FigureDay>, today, sentence: String| {
            let (days, today) = (days.into(), Day::at(today));
            script
                .say(Figure::Days { days, today, unit: Unit::Moves, is_one_hunt: true }, sentence);
        };
        let all = count(&group);
        say(
            vec![day(&group, &[]), day(&unhindered, &[])],
            1,
            format!(
                "Count the moves that could be made tonight: two from each house, and one from an end of the street. That makes {}. While any is left, a rat may be free.",
                grouped(all)
            ),
        );
        let after = day(&group, &traps);
        let example = match traps.len() {
            0 => String::new(),
            _ => format!(
                " Trapping {}, say, leaves {} of the {}.",
                puzzle.board().phrase(&HouseSet::of(puzzle.board().size(), traps.iter().copied())),
                grouped(after.count),
                grouped(all)
            ),
        };
        let sentence = format!("A trap stops at most 2 moves, one to each side.{example}");
        say(vec![after.clone(), day(&hindered, &[])], 1, sentence);
        let later = puzzle.step(hindered.clone(), []);
        say(
            vec![after, day(&hindered, &[]), day(&later, &[])],
            2,
            format!(
                "Tomorrow night every one of those moves can be run the other way, and the outermost rat can also go further. So a night adds at least 1, up to the street's {}.",
                grouped(puzzle.board().size() - 1)
            ),
        );
    }

    fn figure(&self, index: usize) -> Figure {
        let (stairs, today) = (Arc::clone(self.stairs), Day::at(index));
        Figure::Stairs { stairs, today, unit: self.unit, names: self.names }
    }

    /// The first days, those on which a group is caught or first hunted, and the last but one.
    fn is_told(&self, index: usize) -> bool {
        let days = &self.stairs.days;
        let is_turning_point = days[index].iter().any(|stair| stair.traps > 0 && stair.left == 0);
        let is_notable = index < 2 || index + 2 == days.len() || is_turning_point;
        let is_repeat = index > 0 && days[index - 1..=index] == days[index..=index + 1];
        (is_notable || days.len() <= MOST_DAYS_TOLD + 1) && !is_repeat
    }

    fn day(&self, index: usize) -> String {
        let (first, today) = (self.stairs.first, self.stairs.days[index]);
        let group = if today[first].traps > 0 { first } else { 1 - first };
        let (stair @ Stair { morning, traps, left }, other) = (today[group], today[1 - group]);
        let (day, count) = (grouped(index + 1), counted(morning, self.unit.noun()));
        let name = |group: usize| self.names.map_or("", |names| names[group]);
        if left == 0 {
            let spare = match other.traps {
                0 if traps < self.puzzle.traps().get() => {
                    " A start on the others today would not save a day.".to_owned()
                }
                0 => String::new(),
                spare => format!(
                    " That leaves {} spare, for a start on the others: {} down to {}.",
                    counted(spare, "trap"),
                    grouped(other.morning),
                    grouped(other.left)
                ),
            };
            let traps = counted(traps, "trap");
            let count = if morning == 1 { self.unit.noun() } else { &count };
            return format!(
                "Day {day}: {traps} can take the last {count} open to the rats that began {}.{spare}",
                name(group)
            );
        }
        let is_new_group = index == 0 || self.stairs.days[index - 1][group].traps == 0;
        let lead = match self.stairs.groups().count() {
            _ if !is_new_group || self.names.is_none() => format!("Day {day}:"),
            1 if self.is_only_group() => format!("Day {day}:"),
            _ => format!("Day {day}. Hunt only the rats that began {}:", name(group)),
        };
        let (fall, traps) = (if traps == 1 { "falls" } else { "fall" }, the_traps(self.puzzle));
        let they = if stair.traps == 1 { "it leaves" } else { "they leave" };
        let checked = if index == 0 && self.unit == Unit::Houses {
            " Every choice has been checked."
        } else {
            ""
        };
        format!(
            "{lead} however {traps} {fall}, {they} at least {} of {count}. {}{checked}",
            grouped(left),
            self.night(stair, self.stairs.days[index + 1][group].morning)
        )
    }

    fn is_only_group(&self) -> bool {
        self.game.counts(self.puzzle.board(), &self.puzzle.start().possible).contains(&0)
    }

    fn night(&self, Stair { left, .. }: Stair, tomorrow: usize) -> String {
        let next = grouped(tomorrow);
        match self.unit {
            Unit::Moves if tomorrow > left + 1 => {
                format!(
                    "Tomorrow it cannot be in an end house, so its moves come in twos: at least {next}."
                )
            }
            Unit::Moves => format!("The night makes that at least {next}."),
            Unit::Houses if left == 1 => {
                format!(
                    "From any one, the rat has at least {} tomorrow.",
                    counted(tomorrow, "house")
                )
            }
            Unit::Houses => {
                format!("Any {} of them lead to at least {next} overnight.", grouped(left))
            }
        }
    }

    fn ending(&self, conclusion: Conclusion) -> String {
        let (days, noun, so) = (&self.stairs.days, self.unit.noun(), verdict(conclusion));
        if self.stairs.is_stuck {
            let floor = days.iter().map(|day| day[self.stairs.first].morning).min().unwrap_or(0);
            return format!(
                "Day {} is just like day {}, and so it goes round for ever: the nights give back all that the traps take. No morning has fewer than {}. So {so}.",
                grouped(days.len()),
                grouped(self.stairs.first_repeated().number()),
                counted(floor, noun)
            );
        }
        let left: usize = days[days.len() - 1].iter().map(|stair| stair.morning).sum();
        let sharing = match self.stairs.groups().count() {
            2 => " Every other way to share the traps has been checked, and none is faster.",
            _ => "",
        };
        let day = grouped(days.len());
        format!(
            "Even at best, {} {} still open when day {day} begins.{sharing} So {so}.",
            counted(left, noun),
            be(left)
        )
    }
}
