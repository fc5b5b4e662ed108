//! What the environment says about the terminal.

use std::env::var_os;
use std::ffi::OsString;
use std::io::{IsTerminal, stdout};

use crate::tui::ColourDepth;

/// False only if a locale is set, and names another encoding or none.
pub fn is_utf8() -> bool {
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting).is_none_or(|locale| {
        let locale = locale.to_string_lossy().to_lowercase();
        locale.contains("utf-8") || locale.contains("utf8")
    })
}

pub fn colour_depth() -> ColourDepth {
    let text = |name| {
        setting(name).map(|value| value.to_string_lossy().to_lowercase()).unwrap_or_default()
    };
    let term = text("TERM");
    // xterm and Windows Terminal have every colour, but do not say so in COLORTERM.
    let is_known = setting("WT_SESSION").is_some()
        || (setting("XTERM_VERSION").is_some() && term.starts_with("xterm"));
    if setting("NO_COLOR").is_some() {
        ColourDepth::None
    } else if matches!(text("COLORTERM").as_str(), "truecolor" | "24bit")
        || term.ends_with("direct")
        || is_known
    {
        ColourDepth::Full
    } else if term.contains("256") {
        ColourDepth::Indexed
    } else {
        ColourDepth::Basic
    }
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
