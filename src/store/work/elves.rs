//! How a search for the elves' house is stored.
//!
//! Only the house that it has reached is kept. Its records and samples follow from that, so no
//! edit to a file can make them untrue.

use std::time::Duration;

use toml::Table;

use super::option;
use crate::elves::{Puzzle, Rule, notation};
use crate::store::document::{self, integer};
use crate::store::mistake::{Mistake, Problem};
use crate::store::section::Section;
use crate::words::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ElvesWork {
    pub puzzle: Puzzle,
    /// Every house up to this one has been looked at.
    pub searched: u64,
    /// In whole milliseconds, as it is stored.
    elapsed: Duration,
}

impl ElvesWork {
    pub fn new(puzzle: Puzzle, searched: u64, elapsed: Duration) -> Self {
        let elapsed = Duration::new(elapsed.as_secs(), elapsed.subsec_millis() * 1_000_000);
        Self { puzzle, searched, elapsed }
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub(super) fn read(section: &Section) -> Result<Self, Mistake> {
        section.allow_only(&["target", "presents", "visits", "searched", "seconds"])?;
        let target = section.required("target", notation::target)?;
        let rate = section.optional("presents", notation::presents)?;
        let visits = section.optional("visits", notation::visits)?;
        let puzzle = Rule::new(rate.unwrap_or(Rule::PART_1.rate()), visits)
            .and_then(|rule| Puzzle::new(target, rule))
            .map_err(|error| Problem::Value(error.to_string()).on(section.line))?;
        let searched = section.optional("searched", notation::searched)?.unwrap_or(0);
        Ok(Self::new(puzzle, searched, section.optional("seconds", seconds)?.unwrap_or_default()))
    }

    pub(super) fn table(&self) -> Table {
        let (rule, elapsed) = (self.puzzle.rule, self.elapsed);
        document::table([
            ("target", Some(integer(self.puzzle.target()))),
            ("presents", Some(integer(rule.rate()))),
            ("visits", rule.visits().map(integer)),
            ("searched", (self.searched > 0).then(|| integer(self.searched))),
            ("seconds", (!elapsed.is_zero()).then(|| (elapsed.as_millis() as f64 / 1e3).into())),
        ])
    }

    pub(super) fn arguments(&self) -> Vec<String> {
        let rule = self.puzzle.rule;
        let is_custom = rule.part().is_none();
        [
            vec![self.puzzle.target().to_string()],
            option("--part", rule.part()),
            option("--presents", is_custom.then_some(rule.rate())),
            option("--visits", rule.visits().filter(|_| is_custom)),
            option("--searched", (self.searched > 0).then_some(self.searched)),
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
