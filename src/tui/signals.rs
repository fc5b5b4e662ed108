//! Unix signals.

use std::io::{self, stdout};
use std::{process, thread};

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// Tidies up and exits when told to end. This needs a thread of its own: once the
/// terminal has closed, no event will come to wake the main loop.
pub fn watch(tidy_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().name("signals".to_owned()).spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _output = stdout().lock();
            tidy_up();
            process::exit(128 + signal);
        }
    })?;
    Ok(())
}

/// Does what Ctrl-Z does outside raw mode. The whole group stops, so that the shell gets its
/// prompt back even when a script started ratgrid.
pub fn stop_until_resumed() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}
