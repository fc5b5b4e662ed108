//! Writes to the terminal on a thread of its own, so that one that is slow, or has stopped
//! reading, holds up no key.

use std::io::{self, Write, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// A write that takes this long has had to wait for the terminal.
const SLOW_WRITE: Duration = Duration::from_millis(50);

/// What is written goes to the terminal in one piece at each flush.
#[derive(Clone)]
pub struct Output {
    unsent: Vec<u8>,
    queue: Sender<Vec<u8>>,
    status: Arc<WriterStatus>,
}

#[derive(Default)]
struct WriterStatus {
    pieces_left: AtomicUsize,
    is_lagging: AtomicBool,
    is_closed: AtomicBool,
}

impl Output {
    /// The thread that calls this is woken whenever the terminal has caught up.
    pub fn start() -> io::Result<Self> {
        let ((queue, pieces), status) =
            (mpsc::channel::<Vec<u8>>(), Arc::<WriterStatus>::default());
        let (theirs, owner) = (Arc::clone(&status), thread::current());
        thread::Builder::new().name("output".to_owned()).spawn(move || {
            for piece in pieces {
                let (started, mut terminal) = (Instant::now(), stdout().lock());
                // A terminal that has closed sends a signal, which ends the explorer.
                let _ = terminal.write_all(&piece).and_then(|()| terminal.flush());
                theirs.is_lagging.store(started.elapsed() >= SLOW_WRITE, SeqCst);
                theirs.pieces_left.fetch_sub(1, SeqCst);
                owner.unpark();
            }
        })?;
        Ok(Self { unsent: Vec::new(), queue, status })
    }

    pub fn is_idle(&self) -> bool {
        self.status.pieces_left.load(SeqCst) == 0
    }

    /// Whether the last write had to wait.
    pub fn is_lagging(&self) -> bool {
        self.status.is_lagging.load(SeqCst)
    }

    /// Waits for the terminal to take everything. False if it has not after `patience`.
    pub fn drain(&self, patience: Duration) -> bool {
        let started = Instant::now();
        while let Some(left) = patience.checked_sub(started.elapsed()).filter(|_| !self.is_idle()) {
            thread::park_timeout(left);
        }
        self.is_idle()
    }

    /// Nothing more is sent.
    pub fn close(&self) {
        self.status.is_closed.store(true, SeqCst);
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let piece = std::mem::take(&mut self.unsent);
        if piece.is_empty() || self.status.is_closed.load(SeqCst) {
            return Ok(());
        }
        self.status.pieces_left.fetch_add(1, SeqCst);
        self.queue.send(piece).map_err(io::Error::other)
    }
}

/// Throws away what the system holds for a terminal that has not read it yet.
pub fn discard_unread() {
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(stdout(), rustix::termios::QueueSelector::OFlush);
}
