//! What the environment says about the terminal.

use std::env::var_os;
use std::ffi::OsString;
use std::io::{IsTerminal, stdout};

/// False only if a locale is set, and names another encoding or none.
pub fn is_utf8() -> bool {
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting).is_none_or(|locale| {
        let locale = locale.to_string_lossy().to_lowercase();
        locale.contains("utf-8") || locale.contains("utf8")
    })
}

pub fn forbids_colour() -> bool {
    setting("NO_COLOR").is_some()
}

pub fn is_dumb() -> bool {
    setting("TERM").is_some_and(|term| term == "dumb")
}

/// Keys are read from the controlling terminal, since standard input may be a puzzle.
pub fn has_terminal() -> bool {
    stdout().is_terminal() && (cfg!(not(unix)) || std::fs::File::open("/dev/tty").is_ok())
}

/// An empty variable counts as unset.
fn setting(name: &str) -> Option<OsString> {
    var_os(name).filter(|value| !value.is_empty())
}
