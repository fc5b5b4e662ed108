//! Unix signals and job control.

use std::io::{self, stdout};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use rustix::process::{self, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::Signal;

/// Signals go to the event loop, which is woken for each. It never blocks on anything else, so it
/// can be trusted to save, restore the terminal and end.
pub fn watch() -> io::Result<Receiver<Signal>> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let ((sender, receiver), owner) = (mpsc::channel(), thread::current());
    thread::Builder::new().name("signals".to_owned()).spawn(move || {
        for number in &mut signals {
            let signal = match number {
                SIGTSTP => Signal::Suspend,
                SIGCONT => Signal::Resume,
                _ => Signal::End(number as u8),
            };
            if sender.send(signal).is_ok() {
                owner.unpark();
            }
        }
    })?;
    Ok(receiver)
}

/// False if ratgrid is in the group that leads its session: no shell would bring it back.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// The whole group stops, so that the shell gets its prompt back even when a script started
/// ratgrid. SIGTSTP would only come back to [`watch`].
pub fn stop_until_resumed() -> io::Result<()> {
    Ok(kill_current_process_group(process::Signal::STOP)?)
}

/// In the background, setting the terminal's modes would stop the process again.
pub fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(stdout()).is_ok_and(|group| group == getpgrp())
}
