//! The explorer.
//!
//! An event becomes an [`Input`], a key table turns that into an action, the action changes
//! state, and a view reads the state. [`App`] does all of this without a terminal, which is how
//! the tests and benchmarks drive it; [`run`] connects it to a real one.

mod app;
mod areas;
pub mod elves;
mod event_loop;
mod form;
mod gallery;
mod history;
mod input;
mod inquiry;
mod job;
mod keep;
mod keys;
mod look;
pub mod pancakes;
mod panics;
mod player;
mod popup;
pub mod rat;
mod scroll;
#[cfg(unix)]
mod signals;
mod tab;
mod terminal;
mod theme;
mod widgets;

pub use app::{App, Request};
pub use event_loop::run;
pub use input::{Direction, Input, Key};
pub use keep::Keep;
pub use keys::KeyHelp;
pub use look::Look;
pub use tab::Tab;
