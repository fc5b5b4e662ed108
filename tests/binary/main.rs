//! The real binary: on pipes, and in a pseudo-terminal.

mod commands;
mod graph_files;
#[cfg(unix)]
mod home;
#[cfg(unix)]
mod keeping;
#[cfg(unix)]
mod lost_work;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod settings;
#[cfg(unix)]
mod terminal;
mod why;
