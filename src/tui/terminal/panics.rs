//! A panic hook that knows which thread panicked.

use std::io::{Write, stderr};
use std::sync::Mutex;
use std::{panic, thread};

static DEFERRED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Call on the interface's thread, after color-eyre has installed its own hook.
///
/// A panic there restores the terminal before it is reported. A worker's panic leaves the
/// interface and the user's work alone, and its report waits until the terminal is given back.
pub fn install(restore_terminal: impl Fn() + Send + Sync + 'static) {
    let interface = thread::current().id();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == interface {
            restore_terminal();
            report(panic);
        } else if let Ok(mut deferred) = DEFERRED.lock() {
            deferred.push(panic.to_string());
        }
    }));
}

pub fn report_deferred() {
    for report in DEFERRED.lock().iter().flat_map(|deferred| deferred.iter()) {
        let _ = writeln!(stderr(), "ratgrid: a background job {report}");
    }
}
