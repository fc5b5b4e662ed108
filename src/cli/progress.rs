//! A progress bar on standard error, for work that turns out to be slow.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::task::Task;

const TICK: Duration = Duration::from_millis(200);
const LENGTH: u64 = 1000;

/// Runs `work`. The bar appears after the first tick, and only on a terminal.
pub fn while_showing<T>(message: &'static str, task: &Task, work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut bar = None;
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let bar = bar.get_or_insert_with(|| new_bar(message));
                bar.set_position((task.progress() * LENGTH as f64) as u64);
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        let _working = working;
        work()
    })
}

fn new_bar(message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent}%, {elapsed}");
    let style = style.expect("the template is valid").progress_chars("=> ");
    ProgressBar::new(LENGTH).with_style(style).with_message(message)
}
