//! A progress bar on standard error, for work that turns out to be slow.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::task::Task;
use crate::words::{duration, percent};

const TICK: Duration = Duration::from_millis(200);
const LENGTH: u64 = 1000;

/// Runs `work`. The bar appears after the first tick, and only on a terminal.
pub fn while_showing<T>(what: &str, task: &Task, work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    let started = Instant::now();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut bar = None;
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let (bar, done) = (bar.get_or_insert_with(|| new_bar(what)), task.progress());
                if let Some(news) = task.news() {
                    bar.set_message(news);
                } else if done > 0.0 {
                    let left = started.elapsed().as_secs_f64() * (1.0 - done) / done;
                    bar.set_message(format!("{}, {} left", percent(done), duration(left)));
                }
                bar.set_position((done * LENGTH as f64) as u64);
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        let _working = working;
        work()
    })
}

fn new_bar(what: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{wide_bar}] {msg:32}");
    let style = style.expect("the template is valid").progress_chars("=> ");
    ProgressBar::new(LENGTH).with_style(style).with_prefix(what.to_owned())
}
