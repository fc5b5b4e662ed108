//! An answer for each graph of a file: a line apiece, in the file's order, from every core.

use std::collections::BTreeMap;
use std::io::{IsTerminal, stdout};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde_json::json;
use signal_hook::consts::SIGINT;

use super::error::CliError;
use super::output::{Output, Printer, Report};
use super::progress::while_showing;
use crate::rat::{GraphFile, Shape};
use crate::task::Task;
use crate::words::{counted, digits, grouped, listed};

/// How many answers a core may be ahead of the one that is printed next.
const MOST_WAITING: usize = 1024;
/// Lines are held back no longer than this while the next is being worked out.
const PATIENCE: Duration = Duration::from_millis(50);

/// A report that also fits on one line of a census.
pub trait CensusReport: Report {
    /// Whether its exit code can be a failure.
    const CAN_FAIL: bool;

    fn line(&self) -> String;

    /// What it is counted as in the last line.
    fn outcome(&self) -> &'static str;
}

struct CensusLine {
    text: String,
    outcome: &'static str,
    is_success: bool,
}

type Answer = Result<CensusLine, CliError>;

/// The exit code is a failure if any graph's is. Ctrl-C cancels `task`, which ends the census.
pub fn run<R: CensusReport>(
    file: &GraphFile,
    printer: Printer,
    task: &Task,
    answer: impl Fn(Shape) -> Result<R, CliError> + Sync,
) -> Result<ExitCode, CliError> {
    signal_hook::flag::register(SIGINT, task.cancel_flag())?;
    let cores = rayon::current_num_threads().min(file.count());
    let line = |index: usize| match answer(Shape::Graph(file.graph(index))) {
        Ok(report) => Ok(line(file, index, &report, printer)),
        Err(error) => Err(CliError::File(format!("graph {}: {error}", index + 1))),
    };
    thread::scope(|scope| {
        let worker = |first: usize| {
            let (sender, answers) = mpsc::sync_channel(MOST_WAITING);
            let lines = (first..file.count()).step_by(cores).map(&line);
            // An answer that was cut short is no answer.
            scope.spawn(move || {
                lines.take_while(|_| !task.must_stop()).all(|line| sender.send(line).is_ok())
            });
            answers
        };
        let (workers, progress): (Vec<_>, _) = ((0..cores).map(worker).collect(), Task::default());
        let print = || print_in_order::<R>(workers, file.count(), printer, &progress);
        // On a terminal the lines themselves show the progress.
        let outcome = if stdout().is_terminal() {
            print()
        } else {
            while_showing("Graphs", &progress, print)
        };
        task.cancel();
        outcome
    })
}

fn line(
    file: &GraphFile,
    index: usize,
    report: &impl CensusReport,
    printer: Printer,
) -> CensusLine {
    let (number, summary) = (index + 1, file.summary(index));
    let text = if printer.is_json {
        let mut fields = json!({ "graph": number, "name": summary.title });
        if let (Some(fields), serde_json::Value::Object(more)) =
            (fields.as_object_mut(), report.json())
        {
            fields.extend(more);
        }
        format!("{fields}\n")
    } else {
        let title = summary.title.map(|title| format!("{title}, ")).unwrap_or_default();
        let (houses, edges) = (counted(summary.houses, "house"), counted(summary.edges, "edge"));
        let width = digits(file.count());
        printer.plain(format!("{number:width$}. {title}{houses}, {edges}, {}\n", report.line()))
    };
    CensusLine {
        text,
        outcome: report.outcome(),
        is_success: report.exit_code() == ExitCode::SUCCESS,
    }
}

fn print_in_order<R: CensusReport>(
    workers: Vec<Receiver<Answer>>,
    count: usize,
    printer: Printer,
    progress: &Task,
) -> Result<ExitCode, CliError> {
    let (mut lines, mut tally, mut is_success) = (Output::new(), BTreeMap::new(), true);
    for (done, answers) in workers.iter().cycle().take(count).enumerate() {
        let line = loop {
            match answers.recv_timeout(PATIENCE) {
                Ok(line) => break line?,
                Err(RecvTimeoutError::Timeout) => lines.flush()?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(CliError::Stopped(format!(
                        "Stopped after {} of {}.",
                        grouped(done),
                        counted(count, "graph")
                    )));
                }
            }
        };
        lines.write(&line.text)?;
        *tally.entry(line.outcome).or_insert(0usize) += 1;
        is_success &= line.is_success;
        // Once the reader has left, only the exit code is still wanted.
        if lines.is_closed() && !(R::CAN_FAIL && is_success) {
            break;
        }
        progress.report(done as f64 / count as f64);
    }
    if !printer.is_json {
        let tally = tally.iter().map(|(outcome, count)| format!("{} {outcome}", grouped(count)));
        lines.write(format!("{}: {}.\n", counted(count, "graph"), listed(tally, "and")))?;
    }
    lines.flush()?;
    Ok(if is_success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
