//! The explorer, from a key to the bytes of the next frame on a 120×36 terminal.

use std::io::{Sink, sink};

use divan::Bencher;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Terminal, TerminalOptions, Viewport};
use ratgrid::rat::{Board, Plan, Puzzle, Traps};
use ratgrid::tui::rat::RatTab;
use ratgrid::tui::{App, Input, Key, Look};

const HOUSES: [usize; 3] = [8, 1_000, 10_000];
const SIZE: Size = Size::new(120, 36);

fn main() {
    divan::main();
}

struct Explorer {
    app: App,
    terminal: Terminal<CrosstermBackend<Sink>>,
}

impl Explorer {
    fn open(houses: usize) -> Self {
        let puzzle =
            Puzzle::new(Board::line(houses).expect("a street"), Traps::new(2).expect("two traps"));
        let app =
            App::new(vec![Box::new(RatTab::new(puzzle, Plan::default()))], 0, Look::default());
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::from(SIZE)) };
        let terminal =
            Terminal::with_options(CrosstermBackend::new(sink()), options).expect("a terminal");
        let mut explorer = Self { app, terminal };
        explorer.input(Input::Resize(SIZE));
        explorer
    }

    fn input(&mut self, input: Input) {
        self.app.handle(input);
        self.terminal.draw(|frame| self.app.draw(frame)).expect("a frame");
    }
}

/// Presses `setup` and lets background work end, then times each of `keys` in turn.
fn time_keys(bencher: Bencher, houses: usize, setup: &str, keys: &str) {
    let mut explorer = Explorer::open(houses);
    setup.chars().for_each(|c| explorer.input(Input::Key(Key::Char(c))));
    while let Some(wait) = explorer.app.next_tick() {
        std::thread::sleep(wait);
        explorer.app.tick(wait);
    }
    let mut keys = keys.chars().cycle();
    bencher.bench_local(|| keys.next().map(|c| explorer.input(Input::Key(Key::Char(c)))));
}

#[divan::bench(args = HOUSES)]
fn first_frame(houses: usize) -> Explorer {
    Explorer::open(houses)
}

/// Lifts and resets the first trap of the best plan, which changes every later day.
#[divan::bench(args = HOUSES)]
fn toggle_a_trap(bencher: Bencher, houses: usize) {
    time_keys(bencher, houses, "sl", " ");
}

#[divan::bench(args = HOUSES)]
fn move_on_the_heat_map(bencher: Bencher, houses: usize) {
    time_keys(bencher, houses, "svG", "kkkjjj");
}

#[divan::bench(args = HOUSES)]
fn step_a_replay(bencher: Bencher, houses: usize) {
    time_keys(bencher, houses, "rG", "hhhlll");
}
