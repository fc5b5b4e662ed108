//! What there is to say about a search as it goes. Every figure is read from its [`Progress`].

use super::factors::gcd;
use super::primes::SMALL;
use super::{Delivery, Factors, Inspection, Progress, Puzzle, Recipe, Rule};
use crate::words::{counted, decimal, grouped, listed, percent};

/// A record with this much of the target is a near miss.
const NEAR: f64 = 0.97;
/// A gap between records is no drought unless it is this many houses.
const LEAST_DROUGHT: u128 = 24;
/// A sentence lists up to this many elves.
const MOST_LISTED: u64 = 6;
/// What the latest records have in common is told of this many.
const LATEST: usize = 12;

/// A heading, and a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What it is about.
    pub topic: Topic,
    /// What is said.
    pub text: String,
}

/// What a remark is about, the least urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// One house on the street, and its elves.
    Visit,
    /// Something true of the search so far, with its heading.
    Fact(&'static str),
    /// A house has beaten all before it.
    Record,
    /// There has never been so long a wait for one.
    Drought,
    /// A record is the first to have every prime up to some new one.
    NewPrime,
    /// House 10 is the first whose elves are not just its halves and thirds.
    Fifth,
    /// A record has nearly the target.
    NearMiss,
}

impl Topic {
    /// Its heading.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Visit => "Who calls here",
            Self::Fact(title) => title,
            Self::Record => "A new record",
            Self::Drought => "A long drought",
            Self::NewPrime => "A new prime joins",
            Self::Fifth => "Not just halves and thirds",
            Self::NearMiss => "A near miss",
        }
    }

    fn says(self, text: String) -> Remark {
        Remark { topic: self, text }
    }
}

/// The elves who call at one house, which must be from 1 to the last that a scan reaches.
pub fn on_house(rule: Rule, house: u64) -> Remark {
    let recipe = Recipe::new(Inspection::of_easy(house.into()));
    let (inspection, number) = (recipe.inspection(), grouped(house));
    if let Some((elf, prime)) =
        recipe.missed_elf().filter(|&(_, it)| house == 10 && rule.allows(it))
    {
        return Topic::Fifth.says(format!(
            "Up to house 9, halves, thirds and elf 1 explain every visit. But elf {elf} calls at house {house}, which is {prime} × {elf}."
        ));
    }
    let (count, presents) =
        (inspection.elves(rule), grouped(rule.presents(inspection.elf_sum(rule))));
    let elves = (0..count.min(MOST_LISTED) as usize).rev().filter_map(|row| inspection.row(row));
    let who = match count {
        1 => format!("only elf {number} calls"),
        ..=MOST_LISTED => format!("elves {} call", listed(elves.map(|it| grouped(it.elf)), "and")),
        _ => format!("{} elves call", grouped(count)),
    };
    Topic::Visit.says(format!("At house {number}, {who}. It gets {presents}."))
}

/// Whether a house gets nearly the target.
pub fn is_near_miss(puzzle: Puzzle, house: Delivery) -> bool {
    (NEAR..1.0).contains(&house.share_of(puzzle))
}

/// The most notable thing that has happened after house `since`, if anything has.
pub fn news(puzzle: Puzzle, progress: &Progress, since: u64) -> Option<Remark> {
    let (records, since) = (&progress.records[..], u128::from(since));
    let (&best, earlier) = records.split_last()?;
    if best.house <= since {
        return drought(progress, since);
    }
    if is_near_miss(puzzle, best) {
        let missing = puzzle.target() - best.elf_sum * u128::from(puzzle.rule.rate());
        return Some(Topic::NearMiss.says(format!(
            "House {} is only {} short: {}.",
            grouped(best.house),
            percent(1.0 - best.share_of(puzzle)),
            counted(missing, "present")
        )));
    }
    let elves = |house| Inspection::of_easy(house).elves(puzzle.rule);
    let joined = new_prime(puzzle.rule, records).filter(|(record, _)| record.house > since);
    Some(joined.map_or_else(
        || record(puzzle.rule, best, earlier.last()),
        |(record, prime)| {
            Topic::NewPrime.says(format!(
                "{} is the first record with every prime up to {prime}. With the {prime}, its elves go from {} to {}.",
                grouped(record.house),
                grouped(elves(record.house / u128::from(prime))),
 grouped(elves(record.house))
            ))
        },
    ))
}

/// One of the things that are true of the search so far. They come round with `turn`.
pub fn fact(puzzle: Puzzle, progress: &Progress, turn: usize) -> Option<Remark> {
    type Teller = fn(Puzzle, &Progress, Delivery) -> Option<Remark>;
    const TELLERS: [Teller; 7] =
        [retirement, common_factor, typical, need, odd, next_prime, rarity];
    let &best = progress.records.last()?;
    let facts = Vec::from_iter(TELLERS.iter().filter_map(|tell| tell(puzzle, progress, best)));
    facts.get(turn % facts.len().max(1)).cloned()
}

fn record(rule: Rule, best: Delivery, last: Option<&Delivery>) -> Remark {
    let elves = Inspection::of_easy(best.house).elves(rule);
    let call = if elves == 1 {
        "1 elf calls".to_owned()
    } else {
        format!("{} elves call", grouped(elves))
    };
    let trade = last.and_then(|last| {
        let common = gcd(last.house, best.house);
        let [lost, gained] = [last.house, best.house].map(|house| Factors::of_easy(house / common));
        let trade = match lost.powers().len() {
            0 => format!(" It is the last record times {gained:#}."),
            _ => format!(" Next to the last record, it trades {lost:#} for {gained:#}."),
        };
        (lost.powers().len() + gained.powers().len() <= 6).then_some(trade)
    });
    Topic::Record.says(format!("At {}, {call}.{}", grouped(best.house), trade.unwrap_or_default()))
}

/// Told once, when the wait first passes the longest before it.
fn drought(progress: &Progress, since: u128) -> Option<Remark> {
    let gaps = progress.records.array_windows().map(|[last, next]| next.house - last.house);
    let (longest, best) = (gaps.max()?.max(LEAST_DROUGHT), progress.records.last()?.house);
    let wait = u128::from(progress.house) - best;
    (since - best..wait).contains(&longest).then(|| {
        Topic::Drought.says(format!(
            "{} have passed without a record, the longest wait yet. {} was very rich for its size.",
            counted(wait, "house"),
            grouped(best)
        ))
    })
}

/// The longest run of primes from 2 that any record has, and the first record to have it.
fn new_prime(rule: Rule, records: &[Delivery]) -> Option<(Delivery, u32)> {
    // Where the early records are forgotten, there is no telling which was first.
    if records.len() == Progress::MOST_RECORDS {
        return None;
    }
    let run = |&record: &Delivery| {
        let divides = |&&prime: &&u32| {
            rule.allows(prime.into()) && (record.house as u64).is_multiple_of(prime.into())
        };
        Some((record, *SMALL.iter().take_while(divides).last()?))
    };
    records.iter().rev().filter_map(run).max_by_key(|&(_, prime)| prime)
}

/// `52 times`, for presents against a house's number.
fn times(ratio: f64, rule: Rule) -> String {
    let times = ratio * f64::from(rule.rate());
    format!("{} times", if times < 10.0 { decimal(times) } else { grouped(times.round()) })
}

fn retirement(puzzle: Puzzle, progress: &Progress, best: Delivery) -> Option<Remark> {
    let rule = puzzle.rule;
    let retired = Some(rule.retired_by(progress.house)).filter(|&elves| elves > 1)?;
    let inspection = Inspection::of_easy(best.house);
    Some(Topic::Fact("Retired elves").says(format!(
        "Elves 1 to {} have retired. Of the {} whose round takes in the best house, {} got there.",
        grouped(retired),
        grouped(inspection.factors.divisor_count()),
        grouped(inspection.elves(rule))
    )))
}

fn common_factor(_: Puzzle, progress: &Progress, _: Delivery) -> Option<Remark> {
    let latest = progress.records.last_chunk::<LATEST>()?;
    let common = latest.iter().fold(0, |common, record| gcd(common, record.house));
    (common >= 6).then(|| {
        Topic::Fact("A family likeness").says(format!(
            "The last {LATEST} records are all multiples of {}, which is {:#}. Small primes bring the most elves.",
            grouped(common),
            Factors::of_easy(common)
        ))
    })
}

fn typical(puzzle: Puzzle, progress: &Progress, best: Delivery) -> Option<Remark> {
    let rule = puzzle.rule;
    let mut ratios = Vec::from_iter(progress.samples.iter().map(|sample| sample.ratio()));
    ratios.sort_by(f64::total_cmp);
    Some(Topic::Fact("A typical house").says(format!(
        "In a sample of {}, the middle one gets {} its number. The best so far gets {}.",
        counted(ratios.len(), "house"),
        times(*ratios.get(ratios.len() / 2)?, rule),
        times(best.ratio(), rule)
    )))
}

fn need(puzzle: Puzzle, progress: &Progress, best: Delivery) -> Option<Remark> {
    let needed = puzzle.goal() as f64 / progress.house as f64;
    (1.1 * best.ratio()..1e6).contains(&needed).then(|| {
        Topic::Fact("What it takes to win").says(format!(
            "A house here would need {} its number, and the best gets {}. Further on, less is needed.",
            times(needed, puzzle.rule),
            times(best.ratio(), puzzle.rule)
        ))
    })
}

fn odd(puzzle: Puzzle, progress: &Progress, best: Delivery) -> Option<Remark> {
    let rule = puzzle.rule;
    let odd = progress.samples.iter().filter(|sample| sample.house % 2 == 1);
    let richest =
        odd.map(|sample| sample.ratio()).reduce(f64::max).filter(|&it| it < best.ratio())?;
    Some(Topic::Fact("Odd houses are poor").says(format!(
        "They miss the elf of half their number. The best odd house in the sample gets {} its number.",
        times(richest, rule)
    )))
}

fn next_prime(puzzle: Puzzle, _: &Progress, best: Delivery) -> Option<Remark> {
    let rule = puzzle.rule;
    let &prime = SMALL.iter().find(|&&prime| !best.house.is_multiple_of(prime.into()))?;
    rule.visits().is_none().then(|| {
        Topic::Fact("The cost of a prime").says(format!(
            "The best house has no {prime}. With one it would be {prime} times as far, and only {} richer for its size.",
            percent(1.0 / f64::from(prime))
        ))
    })
}

fn rarity(_: Puzzle, progress: &Progress, _: Delivery) -> Option<Remark> {
    let (count, houses) = (progress.records.len() as u64, progress.house);
    (count < Progress::MOST_RECORDS as u64 && houses > 20 * count).then(|| {
        Topic::Fact("Records are rare").says(format!(
            "Only {} so far have beaten all before them: one in {}.",
            counted(count, "house"),
            grouped(houses / count)
        ))
    })
}
