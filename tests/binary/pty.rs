//! A shell script in a pseudo-terminal, and the screen that it draws.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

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
    /// Runs `script` with `$RATGRID` set to the binary, for a new user.
    pub fn run(script: &str) -> Self {
        Self::run_in(&Home::new(), script)
    }

    pub fn run_in(home: &Home, script: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).expect("a pseudo-terminal");
        let settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.env("RATGRID", env!("CARGO_BIN_EXE_ratgrid"));
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        command.env("HOME", home.path());
        command.env("XDG_STATE_HOME", home.path().join("state"));
        command.cwd(home.path());
        let child = pair.slave.spawn_command(command).expect("sh starts");

        let mut reader = pair.master.try_clone_reader().expect("a reader");
        let (sender, output) = mpsc::channel();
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

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(length(rows), length(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).expect("a resize");
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = self.child.process_id().and_then(|id| Pid::from_raw(id as i32));
        kill_process(pid.expect("a running child"), signal).expect("a signal");
        self
    }

    pub fn exit_code(&mut self) -> u32 {
        while self.read() {}
        let ended = (0..1000).find_map(|_| {
            std::thread::sleep(Duration::from_millis(5));
            self.child.try_wait().expect("a status")
        });
        ended.expect("the script to end").exit_code()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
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
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else { return false };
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
