//! Connects an [`App`] to the real terminal.
//!
//! The loop's thread sleeps until it is woken by an input, a signal, a job that has ended or a
//! terminal that has caught up, or until something is due to move.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use super::terminal::signals;
use super::terminal::{InputReader, Signal};
use super::{App, Input, Request, Screen};

/// How long a frame waits for the jobs that an input started. Most end well within it.
const GRACE: Duration = Duration::from_millis(4);
const FIRST_FRAME_GRACE: Duration = Duration::from_millis(10);
/// How long the first frame waits to hear the terminal's colour. A later answer gets a new frame.
const COLOUR_GRACE: Duration = Duration::from_millis(4);
/// Queued input is handled before the next frame, but for no longer than this.
const LONGEST_DRAIN: Duration = Duration::from_millis(8);
/// With more inputs than this in the queue, none waits for the jobs of the one before.
const LONGEST_TYPE_AHEAD: usize = 32;
/// How long the process saves before it stops, or before it touches the terminal on a signal.
const SAVE_FIRST: Duration = Duration::from_secs(2);
/// A shell says nothing when it brings a running job to the foreground.
const BACKGROUND_CHECK: Duration = Duration::from_millis(100);

/// Why the explorer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The user quit.
    Quit,
    /// A signal with this number came.
    Signal(u8),
}

/// Runs the explorer until it ends. Standard output must be a terminal.
pub fn run(app: &mut App) -> io::Result<Ending> {
    #[cfg(unix)]
    let signals = signals::watch()?;
    #[cfg(not(unix))]
    let signals = mpsc::channel().1;
    let mut screen = Screen::open(app.has_mouse())?;
    let (arriving, started) = (read_inputs()?, Instant::now());
    let is_asking = app.options().wants_background();
    if is_asking {
        screen.ask_for_background()?;
    }
    screen.measure(app)?;
    app.settle(FIRST_FRAME_GRACE);
    let patience = COLOUR_GRACE.checked_sub(started.elapsed()).filter(|_| is_asking);
    let first = patience.and_then(|patience| arriving.recv_timeout(patience).ok()).transpose()?;
    let (inputs, last_tick) = (first.into_iter().collect(), Instant::now());
    let mut event_loop =
        EventLoop { app, screen, signals, arriving, inputs, last_tick, due: None, is_stale: true };
    loop {
        if let Some(ending) = event_loop.turn()? {
            return Ok(ending);
        }
    }
}

struct EventLoop<'a> {
    app: &'a mut App,
    screen: Screen,
    signals: Receiver<Signal>,
    arriving: Receiver<io::Result<Input>>,
    inputs: VecDeque<Input>,
    last_tick: Instant,
    /// When something next moves.
    due: Option<Instant>,
    /// Whether the app has changed since the last frame.
    is_stale: bool,
}

impl EventLoop<'_> {
    fn turn(&mut self) -> io::Result<Option<Ending>> {
        if let Some(ending) = self.take_signals()? {
            return Ok(Some(ending));
        }
        for input in self.arriving.try_iter() {
            self.inputs.push_back(input?);
        }
        let has_changed = self.advance();
        self.is_stale |= has_changed;
        while let Some(request) = self.app.take_request() {
            match request {
                Request::Quit => return Ok(Some(Ending::Quit)),
                Request::Suspend => self.suspend()?,
                Request::Copy(text) => self.screen.copy(&text),
                Request::Repaint => self.repaint()?,
            }
        }
        // A slow terminal gets fewer frames: the next one waits until it has taken the last.
        if self.is_stale && self.screen.is_ready() {
            self.screen.draw(self.app)?;
            self.is_stale = false;
        }
        self.due = self.app.next_frame().map(|wait| self.last_tick + wait);
        if !has_changed {
            self.sleep();
        }
        Ok(None)
    }

    /// Gives the app the time, its jobs' results and some input. False if there was none of them.
    fn advance(&mut self) -> bool {
        let now = Instant::now();
        let is_ticking = !self.inputs.is_empty() || self.due.is_some_and(|due| due <= now);
        // Time passes before the input acts, so a replay is not charged for the wait before it.
        if is_ticking || self.due.is_none() {
            self.app.tick(now - self.last_tick);
            self.last_tick = now;
        }
        let has_results = self.app.collect();
        // Keys that were typed ahead mean what they would have meant if they had been typed slowly,
        // as long as the jobs are quick.
        let mut is_keeping_up = self.inputs.len() <= LONGEST_TYPE_AHEAD;
        while !self.app.has_request()
            && now.elapsed() < LONGEST_DRAIN
            && let Some(input) = self.inputs.pop_front()
        {
            self.app.handle(input);
            is_keeping_up = is_keeping_up && (self.inputs.is_empty() || self.app.settle(GRACE));
        }
        let has_changed = is_ticking || has_results;
        if has_changed && is_keeping_up {
            self.app.settle(GRACE.min(LONGEST_DRAIN.saturating_sub(now.elapsed())));
        }
        has_changed
    }

    /// The terminal's colours may have changed too.
    fn repaint(&mut self) -> io::Result<()> {
        if self.app.options().wants_background() {
            self.screen.ask_for_background()?;
        }
        self.screen.repaint()
    }

    fn sleep(&self) {
        let wait = self.due.map(|due| due.saturating_duration_since(Instant::now()));
        let check = (!self.screen.is_entered()).then_some(BACKGROUND_CHECK);
        match wait.into_iter().chain(check).min() {
            Some(wait) => thread::park_timeout(wait),
            None => thread::park(),
        }
    }

    fn take_signals(&mut self) -> io::Result<Option<Ending>> {
        let mut must_enter = !self.screen.is_entered();
        while let Ok(signal) = self.signals.try_recv() {
            match signal {
                Signal::End(number) => {
                    self.app.save(SAVE_FIRST);
                    return Ok(Some(Ending::Signal(number)));
                }
                Signal::Suspend => self.suspend()?,
                Signal::Resume => must_enter = true,
            }
        }
        #[cfg(unix)]
        let must_enter = must_enter && signals::is_in_foreground();
        if must_enter {
            self.screen.enter()?;
            self.is_stale = true;
        }
        Ok(None)
    }

    /// Hands the terminal to the shell. The loop takes it back once it is in the foreground again.
    fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if signals::can_suspend() {
            // A stopped process may never run again.
            self.app.save(SAVE_FIRST);
            self.screen.leave();
            signals::stop_until_resumed()?;
        }
        Ok(())
    }
}

/// Reads on a thread of its own. With `use-dev-tty`, crossterm's `poll` never reports queued
/// input to a zero timeout, and can block past any timeout on half an escape sequence.
fn read_inputs() -> io::Result<Receiver<io::Result<Input>>> {
    // The first poll is what subscribes to resizes, so it must come before the first frame.
    crossterm::event::poll(Duration::ZERO)?;
    let ((sender, receiver), owner) = (mpsc::channel(), thread::current());
    thread::Builder::new().name("input".to_owned()).spawn(move || {
        let mut reader = InputReader::default();
        loop {
            let Some(input) = crossterm::event::read().map(|event| reader.read(event)).transpose()
            else {
                continue;
            };
            let is_last = input.is_err();
            let is_heard = sender.send(input).is_ok();
            owner.unpark();
            if is_last || !is_heard {
                break;
            }
        }
    })?;
    Ok(receiver)
}
