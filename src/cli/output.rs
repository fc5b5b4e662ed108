//! Prints a report, for people or as JSON.

use std::io::{ErrorKind, Write, stdout};
use std::process::ExitCode;

use super::error::CliError;
use crate::ascii;

pub trait Report {
    fn text(&self) -> String;

    fn json(&self) -> serde_json::Value;

    fn exit_code(&self) -> ExitCode {
        ExitCode::SUCCESS
    }

    fn print(&self, json: bool, ascii: bool) -> Result<ExitCode, CliError> {
        let output = match (json, ascii) {
            (true, _) => format!("{}\n", self.json()),
            (false, true) => self.text().chars().map(ascii::stand_in).collect(),
            (false, false) => self.text(),
        };
        print(output.as_bytes()).map(|_| self.exit_code())
    }
}

pub fn print(output: &[u8]) -> Result<ExitCode, CliError> {
    match stdout().write_all(output) {
        // A reader such as `head` may leave once it has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(CliError::Output(error)),
        _ => Ok(ExitCode::SUCCESS),
    }
}
