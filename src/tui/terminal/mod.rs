//! Takes over the terminal and gives it back. Exit, panic, signal and suspend share one teardown.

mod background;
mod output;
mod panics;
#[cfg(unix)]
pub mod signals;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

pub use self::background::InputReader;
use self::output::Output;
use super::{App, Input};

/// A terminal that takes longer than this over a few bytes is behind, or has stopped reading.
const PATIENCE: Duration = Duration::from_millis(40);

#[cfg_attr(not(unix), expect(dead_code))]
pub enum Signal {
    End(u8),
    Suspend,
    Resume,
}

/// The terminal in the explorer's hands, until this is dropped or the thread panics.
pub struct Screen {
    terminal: Terminal<CrosstermBackend<Output>>,
    modes: Modes,
    has_mouse: bool,
}

/// Raw input, the alternate screen, the mouse and bracketed paste.
#[derive(Clone)]
struct Modes {
    output: Output,
    are_set: Arc<AtomicBool>,
}

impl Screen {
    /// Standard output must be a terminal.
    pub fn open(has_mouse: bool) -> io::Result<Self> {
        let modes = Modes { output: Output::start()?, are_set: Arc::default() };
        let for_hook = modes.clone();
        panics::install(move || for_hook.leave());
        let mut screen = Self {
            terminal: Terminal::new(CrosstermBackend::new(modes.output.clone()))?,
            modes,
            has_mouse,
        };
        screen.enter()?;
        Ok(screen)
    }

    /// Whether the terminal is ours, and has taken all of the last frame.
    pub(super) fn is_ready(&self) -> bool {
        self.is_entered() && self.modes.output.is_idle()
    }

    pub(super) fn is_entered(&self) -> bool {
        self.modes.are_set.load(Relaxed)
    }

    /// Tells the app the terminal's size.
    pub(super) fn measure(&self, app: &mut App) -> io::Result<()> {
        app.handle(Input::Resize(self.terminal.size()?));
        Ok(())
    }

    pub(super) fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.terminal.draw(|frame| {
            // The size can change again before its event is read; the frame's is the true one.
            app.handle(Input::Resize(frame.area().as_size()));
            app.draw(frame);
        })?;
        Ok(())
    }

    /// Makes the next draw start from a blank screen. `Terminal::clear` would ask the terminal
    /// where its cursor is, and can time out waiting.
    pub(super) fn repaint(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// The answer comes as an input, if the terminal gives one.
    pub(super) fn ask_for_background(&mut self) -> io::Result<()> {
        self.modes.output.write_all(background::QUERY.as_bytes())?;
        self.modes.output.flush()
    }

    /// Nothing says whether the terminal obeyed, so the text is always shown as well.
    pub(super) fn copy(&mut self, text: &str) {
        let _ = execute!(self.modes.output, CopyToClipboard::to_clipboard_from(text));
    }

    pub(super) fn enter(&mut self) -> io::Result<()> {
        // After a stop that we did not see coming, crossterm thinks that raw mode is still on.
        disable_raw_mode()?;
        enable_raw_mode()?;
        self.modes.are_set.store(true, Relaxed);
        execute!(self.modes.output, EnterAlternateScreen)?;
        if self.has_mouse {
            execute!(self.modes.output, EnableMouseCapture)?;
        }
        // Old Windows consoles lack this, and work well enough without it.
        let _ = execute!(self.modes.output, EnableBracketedPaste);
        self.repaint()
    }

    pub(super) fn leave(&self) {
        self.modes.leave();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.leave();
        // ratatui's own drop shows the cursor again, and by then the shell has the terminal.
        self.modes.output.close();
        panics::report_deferred();
    }
}

impl Modes {
    /// Errors are ignored: the terminal may be gone, and then there is nothing to restore.
    fn leave(&self) {
        if !self.are_set.swap(false, Relaxed) {
            return;
        }
        let restore = || {
            let mut output = self.output.clone();
            let _ = execute!(output, DisableMouseCapture, cursor::Show, LeaveAlternateScreen);
            let _ = execute!(output, DisableBracketedPaste);
            output.drain(PATIENCE)
        };
        // A slow terminal need not show the frames that it is behind with.
        if self.output.is_lagging() || !restore() {
            output::discard_unread();
            // The rest of a frame that was half written fits now, and goes the same way.
            self.output.drain(PATIENCE);
            output::discard_unread();
            restore();
        }
        let _ = disable_raw_mode();
    }
}
