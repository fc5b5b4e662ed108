//! Takes over the terminal and gives it back. Exit, panic, signal and suspend share one teardown.

use std::io::{self, BufWriter, Stdout, stdout};
use std::mem::ManuallyDrop;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{EnterAlternateScreen, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::{App, Input, panics};
use crate::store::Flusher;

/// The terminal in the explorer's hands, until this is dropped.
pub struct Screen {
    /// Never dropped: `leave` does that job, and ratatui's drop panics if the terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    /// A signal that ends the process waits for `flusher` first.
    pub fn open(#[cfg_attr(not(unix), expect(unused))] flusher: Flusher) -> io::Result<Self> {
        panics::install(leave);
        #[cfg(unix)]
        super::signals::watch(move || {
            leave();
            flusher.flush();
        })?;
        // Room for a whole frame, so that it reaches the terminal in one piece.
        let output = BufWriter::with_capacity(1 << 16, stdout());
        let screen =
            Self { terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?) };
        enter()?;
        Ok(screen)
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        // The signal thread takes the same lock, so no frame is drawn over a restored terminal.
        let _output = stdout().lock();
        self.terminal.draw(|frame| {
            // The size can change again before its event is read; the frame's is the true one.
            app.handle(Input::Resize(frame.area().as_size()));
            app.draw(frame);
        })?;
        Ok(())
    }

    /// Makes the next draw start from a blank screen. `Terminal::clear` would ask the terminal
    /// where its cursor is, and can time out waiting.
    pub fn repaint(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Nothing says whether the terminal obeyed, so the text is always shown as well.
    pub fn copy(&mut self, text: &str) {
        let _ = execute!(stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Hands the terminal to the shell, and returns when the shell hands it back.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            leave();
            super::signals::stop_until_resumed()?;
            enter()?;
        }
        self.repaint()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A panic has restored the terminal already, and a second time would move the cursor
        // back over its report.
        if !std::thread::panicking() {
            leave();
            panics::report_deferred();
        }
    }
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Old Windows consoles lack this, and work well enough without it.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and then there is nothing to restore.
fn leave() {
    let _ = execute!(stdout(), DisableMouseCapture, cursor::Show, DisableBracketedPaste);
    let _ = ratatui::try_restore();
}
