//! Connects an [`App`] to the real terminal.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::terminal::Screen;
use super::{App, Input, Request};

/// Queued input is handled before the next draw, but for no longer than this.
const LONGEST_DRAIN: Duration = Duration::from_millis(30);

/// Runs the explorer until the user quits. Standard output must be a terminal.
pub fn run(app: &mut App) -> io::Result<()> {
    let mut screen = Screen::open(app.flusher())?;
    let inputs = read_inputs()?;
    let mut last_tick = Instant::now();
    loop {
        screen.draw(app)?;
        let first = match inputs.recv_timeout(app.next_tick().unwrap_or(Duration::MAX)) {
            Ok(input) => Some(input),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(io::Error::other("the input stopped"));
            }
        };
        // Time passes before the input acts, so a replay is not charged for the wait before it.
        let now = Instant::now();
        app.tick(now - last_tick);
        last_tick = now;

        for input in first.into_iter().chain(inputs.try_iter()) {
            match app.handle(input?) {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Suspend) => {
                    // A stopped process may never run again, and must not hold the folder's lock.
                    app.flusher().flush();
                    screen.suspend()?;
                }
                Some(Request::Copy(text)) => screen.copy(&text),
                Some(Request::Repaint) => screen.repaint()?,
                None => {}
            }
            if now.elapsed() > LONGEST_DRAIN {
                break;
            }
        }
    }
}

/// Reads on a thread of its own. With `use-dev-tty`, crossterm's `poll` never reports queued
/// input to a zero timeout, and can block past any timeout on half an escape sequence.
fn read_inputs() -> io::Result<Receiver<io::Result<Input>>> {
    // The first poll is what subscribes to resizes, so it must come before the first frame.
    crossterm::event::poll(Duration::ZERO)?;
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().name("input".to_owned()).spawn(move || {
        loop {
            let Some(input) = crossterm::event::read().map(Input::from_event).transpose() else {
                continue;
            };
            let failed = input.is_err();
            if sender.send(input).is_err() || failed {
                break;
            }
        }
    })?;
    Ok(receiver)
}
