//! Code Jam input: the number of cases, then for each a line with its number of stacks and a
//! line with the stacks.
//!
//! Blank lines and a title are skipped, and a case's stacks may wrap onto more lines. But each
//! count must have a line to itself, so a short case cannot quietly borrow from the next.

use std::fmt;
use std::iter::Peekable;

use super::notation::{append_stacks, count, words};
use super::{Breakfast, Cut, MAX_CASES, MAX_STACKS, PancakesError};
use crate::lines;
use crate::words::counted;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CodeJamError {
    /// Counted from 1.
    pub line: usize,
    /// The case that was being read, counted from 1.
    pub case: Option<usize>,
    /// What is wrong.
    pub kind: CodeJamErrorKind,
}

/// What can be wrong with a Code Jam file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says what it is")]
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

/// The best cut of every case, or the first thing wrong with the file. Only one case's stacks are
/// held at a time.
pub fn answers(text: &str) -> Result<Vec<Cut>, CodeJamError> {
    read(text, |stacks, _| Ok(Breakfast::new(stacks)?.best()))
}

/// A file that has been checked whole. Its cases stay text until one is asked for.
#[derive(Debug)]
pub struct CaseFile {
    text: String,
    /// Never empty.
    cases: Vec<Case>,
}

/// What is known of a case without reading it again.
#[derive(Debug)]
pub struct Case {
    /// How many stacks it has.
    pub stacks: usize,
    /// The height of the tallest.
    pub tallest: u32,
    /// The first few of them.
    pub first_stacks: Vec<u32>,
    /// Where it begins in the file, in bytes.
    offset: usize,
}

impl CaseFile {
    const FIRST_STACKS: usize = 128;

    /// The error is the first thing wrong with the file.
    pub fn read(text: String) -> Result<Self, CodeJamError> {
        let cases = read(&text, |stacks, offset| {
            let first_stacks = stacks[..stacks.len().min(Self::FIRST_STACKS)].to_vec();
            let tallest = stacks.iter().copied().max().unwrap_or(0);
            Ok(Case { stacks: stacks.len(), tallest, first_stacks, offset })
        })?;
        Ok(Self { text, cases })
    }

    /// The cases of pasted text, if it has the shape of a file or of one of its cases. Read as
    /// plain stacks, its counts would become stacks too.
    pub fn recognise(text: &str) -> Option<Self> {
        let has_a_row = lines::numbered(text).skip(1).any(|(_, line)| cells(line).nth(1).is_some());
        let as_one_case = || has_a_row.then(|| Self::read(format!("1\n{text}")).ok())?;
        Self::read(text.to_owned()).ok().or_else(as_one_case)
    }

    /// In the file's order. There is at least one.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The case at this index, read whole and solved.
    ///
    /// # Panics
    /// If there is no such case.
    pub fn breakfast(&self, index: usize) -> Breakfast {
        let lines = filled_lines(&self.text[self.cases[index].offset..]);
        let stacks = CaseReader::new(lines).stacks().expect("the file has been checked");
        Breakfast::new(stacks).expect("the file has been checked")
    }
}

/// `each` is given a case's stacks, and where in the file the case begins.
fn read<T>(
    text: &str,
    each: impl Fn(Vec<u32>, usize) -> Result<T, PancakesError>,
) -> Result<Vec<T>, CodeJamError> {
    let mut reader = CaseReader::new(lines::after_title(filled_lines(text)));
    let cases =
        reader.file(|stacks, line| each(stacks, line.as_ptr().addr() - text.as_ptr().addr()));
    cases.map_err(|kind| match (&kind, reader.first_wrap.take()) {
        // When the counts do not add up, a line that seemed to wrap was more likely just short.
        (CodeJamErrorKind::Value(PancakesError::Stack(_) | PancakesError::Commas(_)), _)
        | (_, None) => reader.error(kind),
        (_, Some(short_line)) => short_line,
    })
}

fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines::numbered(text).filter(|(_, line)| words(line).next().is_some())
}

struct CaseReader<Lines: Iterator> {
    lines: Peekable<Lines>,
    /// The number of the line last read.
    line: usize,
    case: Option<usize>,
    first_wrap: Option<CodeJamError>,
}

impl<'a, Lines: Iterator<Item = (usize, &'a str)>> CaseReader<Lines> {
    fn new(lines: Lines) -> Self {
        Self { lines: lines.peekable(), line: 1, case: None, first_wrap: None }
    }

    /// `each` is given a case's stacks and its first line.
    fn file<T>(
        &mut self,
        each: impl Fn(Vec<u32>, &str) -> Result<T, PancakesError>,
    ) -> Result<Vec<T>, CodeJamErrorKind> {
        let total = self.count("a number of cases", MAX_CASES)?;
        let mut cases = Vec::new();
        while cases.len() < total {
            self.case = Some(cases.len() + 1);
            let first_line = self.lines.peek().map_or("", |&(_, line)| line);
            cases.push(each(self.stacks()?, first_line)?);
        }
        self.case = None;
        self.next_line().map_or(Ok(cases), |_| Err(CodeJamErrorKind::GoesOn(total)))
    }

    fn stacks(&mut self) -> Result<Vec<u32>, CodeJamErrorKind> {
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
        Ok(stacks)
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
