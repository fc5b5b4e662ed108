//! A shell script in a pseudo-terminal, and the screen that it draws.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;

/// Only so that a failing test ends.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// All that the script has written.
    bytes: Vec<u8>,
    /// The terminal's settings before the script started.
    settings: String,
    /// Removed only once the script has ended.
    _home: Home,
}

impl Pty {
    /// Runs `script` for a new user, with `$RATGRID` set to the binary and `$TESTS` to these tests.
    /// The terminal reads only while a test waits for something.
    pub fn run(script: &str) -> Self {
        Self::run_in(&Home::new(), script)
    }

    pub fn run_in(home: &Home, script: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).expect("a pseudo-terminal");
        let settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.env("RATGRID", env!("CARGO_BIN_EXE_ratgrid"));
        command.env("TESTS", std::env::current_exe().expect("the tests' own path"));
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        for name in ["NO_COLOR", "COLORTERM", "XTERM_VERSION", "WT_SESSION", "XDG_CONFIG_HOME"] {
            command.env_remove(name);
        }
        command.env("HOME", home.path());
        command.env("XDG_STATE_HOME", home.path().join("state"));
        command.cwd(home.path());
        let child = pair.slave.spawn_command(command).expect("sh starts");

        let mut reader = pair.master.try_clone_reader().expect("a reader");
        let (sender, output) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().expect("a writer");
        let parser = vt100::Parser::new(length(24), length(80), 0);
        let (master, bytes) = (pair.master, Vec::new());
        Self { master, keyboard, output, child, parser, bytes, settings, _home: home.clone() }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).expect("the terminal takes keys");
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.screen().contents().contains(text) {
            assert!(self.read(), "no {text:?} in\n{}", self.screen().contents());
        }
        self
    }

    /// Reads all that comes in this time, and returns how many bytes that was.
    pub fn watch(&mut self, time: Duration) -> usize {
        let (started, before) = (Instant::now(), self.bytes.len());
        while time.checked_sub(started.elapsed()).is_some_and(|left| self.read_within(left)) {}
        self.bytes.len() - before
    }

    pub fn pid(&self) -> Pid {
        self.child.process_id().and_then(|id| Pid::from_raw(id as i32)).expect("a running child")
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(length(rows), length(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).expect("a resize");
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).expect("a signal");
        self
    }

    pub fn exit_code(&mut self) -> u32 {
        while self.read() {}
        self.exit_code_unread()
    }

    /// Waits for the end as a terminal that has stopped reading would.
    pub fn exit_code_unread(&mut self) -> u32 {
        let started = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().expect("a status") {
                return status.exit_code();
            }
            assert!(started.elapsed() < PATIENCE, "the script never ended");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn has_written_only_ascii(&self) -> bool {
        self.bytes.is_ascii()
    }

    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
    }

    /// False once the terminal has closed.
    fn read(&mut self) -> bool {
        self.read_within(PATIENCE)
    }

    fn read_within(&mut self, time: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(time) else { return false };
        self.parser.process(&bytes);
        self.bytes.extend(bytes);
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn length(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).expect("a terminal with some room")
}
