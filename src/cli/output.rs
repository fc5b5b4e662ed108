//! Prints a report, for people or as JSON.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write, stdout};
use std::process::ExitCode;

use super::error::CliError;
use crate::ascii;

pub trait Report {
    fn text(&self) -> String;

    fn json(&self) -> serde_json::Value;

    fn exit_code(&self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

#[derive(Clone, Copy)]
pub struct Printer {
    pub is_json: bool,
    pub is_ascii: bool,
}

impl Printer {
    pub fn print(self, report: &impl Report) -> Result<ExitCode, CliError> {
        let output =
            if self.is_json { format!("{}\n", report.json()) } else { self.plain(report.text()) };
        print(output.as_bytes()).map(|_| report.exit_code())
    }

    /// Text for people, in the characters that their terminal has.
    pub fn plain(self, text: String) -> String {
        if self.is_ascii { ascii::plain(&text) } else { text }
    }
}

pub fn print(bytes: &[u8]) -> Result<ExitCode, CliError> {
    let mut output = Output::new();
    output.write(bytes)?;
    output.flush().map(|()| ExitCode::SUCCESS)
}

/// Standard output. A reader such as `head` may leave once it has seen enough, which is no error.
pub struct Output {
    writer: BufWriter<StdoutLock<'static>>,
    is_closed: bool,
}

impl Output {
    pub fn new() -> Self {
        Self { writer: BufWriter::new(stdout().lock()), is_closed: false }
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), CliError> {
        let outcome = self.writer.write_all(bytes.as_ref());
        self.check(outcome)
    }

    pub fn flush(&mut self) -> Result<(), CliError> {
        let outcome = self.writer.flush();
        self.check(outcome)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn check(&mut self, outcome: io::Result<()>) -> Result<(), CliError> {
        match outcome {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
            other => other.map_err(CliError::Output)?,
        }
        Ok(())
    }
}
