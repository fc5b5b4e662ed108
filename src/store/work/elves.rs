//! How a search for the elves' house is stored.
//!
//! Only the house that it has reached is kept. Its records and samples follow from that, so no
//! edit to a file can make them untrue.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Work, option};
use crate::elves::{LAST_SCANNED, Puzzle, Rule, notation};
use crate::store::error::{ParseError, ParseErrorKind};
use crate::store::section::Section;
use crate::store::toml_file::{self, integer};
use crate::store::{Document, Kind};
use crate::words::{counted, duration, fitted, quoted};

/// A target, and how far its search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ElvesWork {
    /// The target and the rule.
    pub puzzle: Puzzle,
    /// `None` until a house has been looked at.
    checkpoint: Option<Checkpoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    searched: u64,
    milliseconds: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredTarget {
    target: u128,
    presents: u32,
    visits: Option<u32>,
}

impl ElvesWork {
    /// A search that has looked at every house up to `searched`.
    pub fn new(puzzle: Puzzle, searched: u64, elapsed: Duration) -> Self {
        let checkpoint = Checkpoint { searched, milliseconds: elapsed.as_millis() as u64 };
        Self { puzzle, checkpoint: (searched > 0).then_some(checkpoint) }
    }

    /// Every house up to this one has been looked at.
    pub fn searched(&self) -> u64 {
        self.checkpoint.map_or(0, |checkpoint| checkpoint.searched)
    }

    /// How long that took, in whole milliseconds.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.checkpoint.map_or(0, |checkpoint| checkpoint.milliseconds))
    }
}

impl From<Puzzle> for ElvesWork {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, checkpoint: None }
    }
}

impl Default for ElvesWork {
    fn default() -> Self {
        Puzzle::new(34_000_000, Rule::PART_1).expect("the target is within the limits").into()
    }
}

impl Work for ElvesWork {
    const KIND: Kind = Kind::Elves;

    type StoredPuzzle = StoredTarget;
    type Entry = Checkpoint;

    fn of(document: &Document) -> Option<&Self> {
        if let Document::Elves(work) = document { Some(work) } else { None }
    }

    fn document(&self) -> Document {
        Document::Elves(*self)
    }

    fn has_same_puzzle(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }

    fn stored_puzzle(&self) -> StoredTarget {
        let rule = self.puzzle.rule;
        StoredTarget { target: self.puzzle.target(), presents: rule.rate(), visits: rule.visits() }
    }

    fn from_stored_puzzle(StoredTarget { target, presents, visits }: StoredTarget) -> Option<Self> {
        Puzzle::new(target, Rule::new(presents, visits).ok()?).ok().map(Self::from)
    }

    fn entries(&self) -> &[Checkpoint] {
        self.checkpoint.as_slice()
    }

    fn with_entries(&self, entries: Vec<Checkpoint>) -> Option<Self> {
        let work = Self { checkpoint: entries.last().copied(), ..*self };
        (work.searched() <= LAST_SCANNED).then_some(work)
    }

    fn puzzle_bytes(&self) -> usize {
        size_of::<Puzzle>()
    }

    fn title(&self) -> String {
        format!("Target {}, {}", fitted(self.puzzle.target(), 22), self.puzzle.rule.name())
    }

    /// Two custom rules must not look alike in a list.
    fn short_title(&self) -> String {
        let (rule, target) = (self.puzzle.rule, fitted(self.puzzle.target(), 13));
        match (rule.part(), rule.visits()) {
            (Some(_), _) => self.title(),
            (None, None) => format!("Target {target}, {} × e", rule.rate()),
            (None, Some(visits)) => {
                format!("Target {target}, {} × e, {}", rule.rate(), counted(visits, "visit"))
            }
        }
    }

    fn extent(&self) -> u64 {
        self.searched()
    }

    fn excerpt(&self, _: usize) -> String {
        let (houses, seconds) = (counted(self.searched(), "house"), self.elapsed().as_secs_f64());
        match self.checkpoint {
            None => String::new(),
            Some(Checkpoint { milliseconds: 0, .. }) => format!("{houses} searched"),
            Some(_) => format!("{houses} searched in {}", duration(seconds)),
        }
    }

    fn from_table(section: &Section) -> Result<Self, ParseError> {
        section.allow_only(&["target", "presents", "visits", "searched", "seconds"])?;
        let target = section.required("target", notation::target)?;
        let rate = section.optional("presents", notation::presents)?;
        let visits = section.optional("visits", notation::visits)?;
        let puzzle = Rule::new(rate.unwrap_or(Rule::PART_1.rate()), visits)
            .and_then(|rule| Puzzle::new(target, rule))
            .map_err(|error| ParseErrorKind::Value(error.to_string()).on(section.line))?;
        let searched = section.optional("searched", notation::searched)?.unwrap_or(0);
        Ok(Self::new(puzzle, searched, section.optional("seconds", seconds)?.unwrap_or_default()))
    }

    fn to_table(&self) -> toml::Table {
        let (rule, elapsed) = (self.puzzle.rule, self.elapsed());
        toml_file::table([
            ("target", Some(integer(self.puzzle.target()))),
            ("presents", Some(integer(rule.rate()))),
            ("visits", rule.visits().map(integer)),
            ("searched", self.checkpoint.map(|checkpoint| integer(checkpoint.searched))),
            ("seconds", (!elapsed.is_zero()).then(|| (elapsed.as_millis() as f64 / 1e3).into())),
        ])
    }

    fn arguments(&self) -> Vec<String> {
        let rule = self.puzzle.rule;
        let is_custom = rule.part().is_none();
        [
            vec![self.puzzle.target().to_string()],
            option("--part", rule.part()),
            option("--presents", is_custom.then_some(rule.rate())),
            option("--visits", rule.visits().filter(|_| is_custom)),
            option("--searched", self.checkpoint.map(|checkpoint| checkpoint.searched)),
        ]
        .concat()
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse::<f64>().ok().filter(|time| (0.0..1e12).contains(time));
    seconds
        .map(|seconds| Duration::from_millis((seconds * 1e3).round() as u64))
        .ok_or_else(|| format!("{} is not a time: expected seconds, as in 12.5", quoted(text)))
}
