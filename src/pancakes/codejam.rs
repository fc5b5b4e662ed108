//! Code Jam input: the number of cases, then for each a line with its number of stacks and a
//! line with the stacks.
//!
//! Blank lines and a title are skipped, and a case's stacks may wrap onto more lines. But each
//! count must have a line to itself, so a short case cannot quietly borrow from the next.

use std::fmt;

use super::notation::{append_stacks, count, words};
use super::{Breakfast, MAX_CASES, MAX_STACKS, PancakesError};
use crate::lines;
use crate::words::counted;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CodeJamError {
    pub line: usize,
    pub case: Option<usize>,
    pub kind: CodeJamErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeJamErrorKind {
    #[error(transparent)]
    Value(#[from] PancakesError),

    #[error("found {}: expected {expected}", counted(*found, "stack"))]
    Stacks { found: usize, expected: usize },

    #[error("the file ends: expected {0}")]
    Ends(&'static str),

    #[error("the file goes on: expected it to end after case {0}")]
    GoesOn(usize),
}

impl fmt::Display for CodeJamError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.case {
            Some(case) => write!(f, "case {case}, line {}: {}", self.line, self.kind),
            None => write!(f, "line {}: {}", self.line, self.kind),
        }
    }
}

/// Every case of a file, or the first thing wrong with it.
pub fn cases(text: &str) -> Result<Vec<Breakfast>, CodeJamError> {
    let lines = lines::numbered(text).filter(|(_, line)| words(line).next().is_some());
    let mut reader =
        Reader { lines: lines::after_title(lines), line: 1, case: None, first_wrap: None };
    reader.file().map_err(|kind| match (&kind, reader.first_wrap.take()) {
        // When the counts do not add up, a line that seemed to wrap was more likely just short.
        (CodeJamErrorKind::Value(PancakesError::Stack(_) | PancakesError::Commas(_)), _)
        | (_, None) => reader.error(kind),
        (_, Some(short_line)) => short_line,
    })
}

/// The cases of pasted text, if it has the shape of a file or of one of its cases. Read as plain
/// stacks, its counts would become stacks too.
pub fn recognise(text: &str) -> Option<Vec<Breakfast>> {
    let has_a_row = lines::numbered(text).skip(1).any(|(_, line)| cells(line).nth(1).is_some());
    cases(text).ok().or_else(|| has_a_row.then(|| cases(&format!("1\n{text}")).ok())?)
}

struct Reader<Lines> {
    lines: Lines,
    /// The number of the line last read.
    line: usize,
    case: Option<usize>,
    first_wrap: Option<CodeJamError>,
}

impl<'a, Lines: Iterator<Item = (usize, &'a str)>> Reader<Lines> {
    fn file(&mut self) -> Result<Vec<Breakfast>, CodeJamErrorKind> {
        let total = self.count("a number of cases", MAX_CASES)?;
        let mut cases = Vec::new();
        while cases.len() < total {
            self.case = Some(cases.len() + 1);
            cases.push(self.breakfast()?);
        }
        self.case = None;
        self.next_line().map_or(Ok(cases), |_| Err(CodeJamErrorKind::GoesOn(total)))
    }

    fn breakfast(&mut self) -> Result<Breakfast, CodeJamErrorKind> {
        let expected = self.count("a number of stacks", MAX_STACKS)?;
        let mut stacks = Vec::new();
        while stacks.len() < expected {
            let short = CodeJamErrorKind::Stacks { found: stacks.len(), expected };
            if !stacks.is_empty() && self.first_wrap.is_none() {
                self.first_wrap = Some(self.error(short.clone()));
            }
            let line = self.next_line().ok_or(short)?;
            // The count settles what `1,500` means: a row of exactly that many cells is a list.
            if line.contains(',')
                && !line.contains(",0")
                && words(line).count() == 1
                && cells(line).count() == expected
            {
                cells(line).try_for_each(|cell| append_stacks(cell, &mut stacks))?;
            } else {
                append_stacks(line, &mut stacks)?;
            }
        }
        if stacks.len() > expected {
            return Err(CodeJamErrorKind::Stacks { found: stacks.len(), expected });
        }
        Ok(Breakfast::new(stacks)?)
    }

    fn count(&mut self, what: &'static str, most: usize) -> Result<usize, CodeJamErrorKind> {
        let line = self.next_line().ok_or(CodeJamErrorKind::Ends(what))?;
        let text = words(line).take(20).collect::<Vec<_>>().join(" ");
        Ok(count(&text, what, most as u64)? as usize)
    }

    fn next_line(&mut self) -> Option<&'a str> {
        let (number, line) = self.lines.next()?;
        self.line = number;
        Some(line)
    }

    fn error(&self, kind: CodeJamErrorKind) -> CodeJamError {
        CodeJamError { line: self.line, case: self.case, kind }
    }
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    words(line).flat_map(|word| word.split(','))
}
