//! The report of `solve elves`.

use std::num::NonZeroUsize;

use serde_json::{Value, json};
use signal_hook::consts::SIGINT;

use super::args::elves::{ElvesArgs, MethodName};
use super::error::CliError;
use super::output::Report;
use super::progress::while_showing;
use crate::elves::{self, Delivery, Factors, Progress, Puzzle, Scan};
use crate::task::Task;
use crate::words::{capitalised, grouped};

pub struct ElvesReport(Vec<(Puzzle, Delivery)>);

pub fn solve(args: &ElvesArgs, threads: NonZeroUsize) -> Result<ElvesReport, CliError> {
    let task = Task::default();
    let mut solved = ElvesReport(Vec::new());
    for puzzle in args.puzzles()? {
        // A scan's progress bar needs the exact answer too, to know where it ends.
        let mut answer = elves::solve(&puzzle);
        if let Some(method) = args.method.and_then(MethodName::scan) {
            signal_hook::flag::register(SIGINT, task.cancel_flag())?;
            let mut scan = Scan::new(puzzle, method, threads, Progress::default());
            let found = while_showing(&format!("Scanning {}", puzzle.rule.name()), &task, || {
                scan.finish(answer.house, &task)
            });
            answer = found.ok_or_else(|| {
                CliError::Stopped(solved.text() + &how_far(puzzle, scan.progress()))
            })?;
        }
        solved.0.push((puzzle, answer));
    }
    Ok(solved)
}

fn how_far(puzzle: Puzzle, progress: &Progress) -> String {
    let best = progress.records.last().map(|best| {
        format!(
            " The best so far is house {}, with {} presents.",
            best.house,
            grouped(puzzle.rule.presents(best.elf_sum))
        )
    });
    format!(
        "{} stopped: no house up to {} reaches the target.{}",
        capitalised(&puzzle.rule.name()),
        progress.house,
        best.unwrap_or_default()
    )
}

impl Report for ElvesReport {
    /// Houses are printed without separators, ready to be pasted as an answer.
    fn text(&self) -> String {
        let result = |&(puzzle, Delivery { house, elf_sum }): &(Puzzle, Delivery)| {
            let rule = puzzle.rule;
            let factors = Factors::if_easy(house).filter(|factors| factors.divisor_count() > 2);
            let factors =
                factors.map(|factors| format!("  {house} = {factors}\n")).unwrap_or_default();
            let (presents, target) = (grouped(rule.presents(elf_sum)), grouped(puzzle.target()));
            format!(
                "{}: house {house}\n{factors}  It gets {presents} presents; the target is {target}.\n",
                capitalised(&rule.name())
            )
        };
        self.0.iter().map(result).collect()
    }

    fn json(&self) -> Value {
        let result = |(puzzle, answer): &(Puzzle, Delivery)| {
            let (house, presents) =
                (answer.house.to_string(), puzzle.rule.presents(answer.elf_sum));
            json!({ "part": puzzle.rule.part(), "house": house, "presents": presents })
        };
        json!({ "results": self.0.iter().map(result).collect::<Value>() })
    }
}
