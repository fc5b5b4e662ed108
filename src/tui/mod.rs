//! The explorer.
//!
//! An event becomes an [`Input`], a key table turns that into an action, and the action changes
//! a tab's state and asks the frame for *effects*: a change to the work, a form, a background job.
//! A view only reads the state. [`App`] does all of this without a terminal, which is how the
//! tests and benchmarks drive it; [`run`] connects it to a real one.

mod app;
mod areas;
mod derived;
mod effects;
pub(crate) mod elves;
mod event_loop;
mod form;
mod gallery;
mod host;
mod input;
mod job;
mod keys;
mod library;
mod list;
mod overlay;
pub(crate) mod pancakes;
mod player;
pub(crate) mod rat;
mod scroll;
mod settings;
mod tab;
mod terminal;
mod theme;
mod widgets;

pub use app::{App, Request};
pub use event_loop::{Ending, run};
pub(crate) use host::TabSlot;
pub use input::{Direction, Input, Key};
pub use keys::KeyHelp;
pub use terminal::Screen;
pub use theme::{ColourDepth, RenderOptions, Rgb};
