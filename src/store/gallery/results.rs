//! The user's record on each of the gallery's puzzles.
//!
//! A record only ever improves, so two copies' results merge the same way in either order.

use std::collections::BTreeMap;

use toml::Table;

use super::{Entry, Score};
use crate::store::Mistake;
use crate::store::document::{self, FORMAT_KEY};
use crate::store::section::Section;

/// By id. Those of puzzles that this version lacks are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(BTreeMap<String, Record>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The best score from before any help.
    pub alone: Option<Score>,
    pub helped: Option<Score>,
    /// A hint cannot be unseen, so no undo takes this back.
    pub had_help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub score: Score,
    pub with_help: bool,
}

impl Record {
    pub fn best(self) -> Option<Best> {
        let best = |score: Option<Score>, with_help| Some(Best { score: score?, with_help });
        best(self.alone, false).into_iter().chain(best(self.helped, true)).min()
    }

    fn merge(&mut self, other: Self) {
        self.alone = self.alone.into_iter().chain(other.alone).min();
        self.helped = self.helped.into_iter().chain(other.helped).min();
        self.had_help |= other.had_help;
    }

    fn read(section: &Section) -> Result<Self, Mistake> {
        section.allow_only(&["alone", "helped", "had-help"])?;
        Ok(Self {
            alone: section.optional("alone", Score::read)?,
            helped: section.optional("helped", Score::read)?,
            had_help: section.flag("had-help")?,
        })
    }

    fn table(self) -> Table {
        document::table([
            ("alone", self.alone.map(Score::value)),
            ("helped", self.helped.map(Score::value)),
            ("had-help", self.had_help.then_some(true.into())),
        ])
    }
}

impl Results {
    pub fn on(&self, entry: &Entry) -> Record {
        self.0.get(&entry.id).copied().unwrap_or_default()
    }

    /// Returns whether that is news.
    pub(in crate::store) fn note_help(&mut self, entry: &Entry) -> bool {
        !std::mem::replace(&mut self.0.entry(entry.id.clone()).or_default().had_help, true)
    }

    /// Returns whether it improves on the record.
    pub(in crate::store) fn note_score(&mut self, entry: &Entry, score: Score) -> bool {
        let record = self.0.entry(entry.id.clone()).or_default();
        let is_better = record.best().is_none_or(|best| score < best.score);
        if is_better {
            *(if record.had_help { &mut record.helped } else { &mut record.alone }) = Some(score);
        }
        is_better
    }

    pub(in crate::store) fn with(mut self, other: &Self) -> Self {
        for (id, &record) in &other.0 {
            self.0.entry(id.clone()).or_default().merge(record);
        }
        self
    }

    pub(in crate::store) fn read(text: &str) -> Result<Self, Mistake> {
        let top = document::read_own(text)?;
        top.allow_only(&[FORMAT_KEY, "results"])?;
        let puzzles = top.tables("results")?.iter().flat_map(|results| &results.fields);
        let records =
            puzzles.map(|puzzle| Ok((puzzle.key.clone(), Record::read(puzzle.table()?)?)));
        records.collect::<Result<_, _>>().map(Self)
    }

    pub(in crate::store) fn written(&self) -> String {
        let records = self.0.iter().map(|(id, record)| (id.clone(), record.table().into()));
        let contents = Table::from_iter([("results".to_owned(), Table::from_iter(records).into())]);
        document::write("Your results in ratgrid's gallery.", contents)
    }
}
