//! Starts the explorer: on what the command gives, and otherwise as it was left.

use std::io::{Write, stderr};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use fastrand::Rng;

use super::args::elves::MethodName;
use super::environment;
use super::error::CliError;
use super::opening::Opening;
use crate::elves::Method;
use crate::store::{Config, Document, Store};
use crate::tui::elves::{ElvesOptions, ElvesTab};
use crate::tui::pancakes::{PancakesOptions, PancakesTab};
use crate::tui::rat::RatTab;
use crate::tui::{self, App, Ending, RenderOptions, TabSlot};

/// By the shell's custom, a signal's exit code is this plus its number.
const SIGNAL_EXIT_BASE: u8 = 128;

pub fn run(opening: Opening, threads: NonZeroUsize, ascii: bool) -> Result<ExitCode, CliError> {
    let kind = opening.document.as_ref().map(Document::kind).unwrap_or_default();
    if !environment::has_terminal() {
        return Err(CliError::NoTerminal(kind));
    }
    if environment::is_dumb() {
        return Err(CliError::DumbTerminal(kind));
    }
    let options =
        RenderOptions { depth: environment::colour_depth(), ascii, ..RenderOptions::default() };
    let mut app = assemble(opening, threads, Store::usual(), options, Rng::new())?;
    app.configure(Config::usual());
    let ending = tui::run(&mut app);
    for failure in app.close() {
        let _ = writeln!(stderr(), "ratgrid: {failure}");
    }
    Ok(match ending? {
        Ending::Quit => ExitCode::SUCCESS,
        Ending::Signal(number) => ExitCode::from(SIGNAL_EXIT_BASE + number),
    })
}

/// The one place where the tabs and the frame meet.
pub fn assemble(
    opening: Opening,
    threads: NonZeroUsize,
    store: Store,
    options: RenderOptions,
    rng: Rng,
) -> Result<App, CliError> {
    let Opening { document, path, rat, cases, method, is_flat_out } = opening;
    let elves = ElvesOptions {
        method: method.and_then(MethodName::scan).unwrap_or(Method::Sieve),
        threads,
        shows_answer: method == Some(MethodName::Exact),
        is_flat_out,
    };
    let document = document.as_ref();
    let tabs = vec![
        TabSlot::new::<RatTab>(&store, document, rat),
        TabSlot::new::<PancakesTab>(&store, document, PancakesOptions { rng, cases }),
        TabSlot::new::<ElvesTab>(&store, document, elves),
    ];
    Ok(App::new(store, tabs, document.map(Document::kind), options).with_path(path))
}
