//! The explorer, from a key to the bytes of the next frame on a 120×36 terminal.
//!
//! Each time includes the jobs that the key starts, so it is the time to the finished picture.

use std::io::{Sink, sink};
use std::time::Duration;

use divan::Bencher;
use fastrand::Rng;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Terminal, TerminalOptions, Viewport};
use ratgrid::pancakes::MAX_HEIGHT;
use ratgrid::store::Store;
use ratgrid::tui::{App, Input, Key, RenderOptions};

const PATIENCE: Duration = Duration::from_secs(60);
const HOUSES: [usize; 3] = [8, 1_000, 10_000];
const BOARDS: [(&str, usize); 3] = [("grid:5x5", 4), ("grid:32x32", 17), ("grid:100x100", 51)];
const STACKS: [usize; 2] = [3, 1_000_000];
const SIZE: Size = Size::new(120, 36);

fn main() {
    divan::main();
}

struct Explorer {
    app: App,
    terminal: Terminal<CrosstermBackend<Sink>>,
}

impl Explorer {
    fn rat(houses: usize) -> Self {
        Self::on(&houses.to_string(), 2)
    }

    fn on(board: &str, traps: usize) -> Self {
        Self::open(&["rat", board, "--traps", &traps.to_string()])
    }

    /// This many random stacks of up to 10⁹.
    fn pancakes(stacks: usize) -> Self {
        let mut rng = Rng::with_seed(2015);
        let stacks: String = (0..stacks).map(|_| format!("{} ", rng.u32(1..=MAX_HEIGHT))).collect();
        Self::open(&["pancakes", &stacks])
    }

    fn open(arguments: &[&str]) -> Self {
        let words: Vec<_> =
            ["ratgrid"].iter().chain(arguments).map(|&word| word.to_owned()).collect();
        let app = ratgrid::cli::explorer(&words, Store::in_memory(), RenderOptions::default(), 0);
        let app = app.expect("a good command");
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::from(SIZE)) };
        let terminal =
            Terminal::with_options(CrosstermBackend::new(sink()), options).expect("a terminal");
        let mut explorer = Self { app, terminal };
        explorer.input(Input::Resize(SIZE));
        explorer
    }

    fn input(&mut self, input: Input) {
        self.app.handle(input);
        assert!(self.app.settle(PATIENCE));
        self.terminal.draw(|frame| self.app.draw(frame)).expect("a frame");
    }
}

/// Presses `setup`, then times each of `keys` in turn.
fn time_keys(bencher: Bencher, mut explorer: Explorer, setup: &str, keys: &str) {
    for key in setup.chars() {
        explorer.input(Input::Key(Key::Char(key)));
    }
    let mut keys = keys.chars().cycle();
    bencher.bench_local(|| keys.next().map(|c| explorer.input(Input::Key(Key::Char(c)))));
}

#[divan::bench(args = HOUSES)]
fn first_frame(houses: usize) -> Explorer {
    Explorer::rat(houses)
}

/// Lifts and resets the first trap of the best plan, which changes every later day.
#[divan::bench(args = HOUSES)]
fn toggle_a_trap(bencher: Bencher, houses: usize) {
    time_keys(bencher, Explorer::rat(houses), "sl", " ");
}

#[divan::bench(args = HOUSES)]
fn move_on_the_heat_map(bencher: Bencher, houses: usize) {
    time_keys(bencher, Explorer::rat(houses), "svG", "kkkjjj");
}

#[divan::bench(args = HOUSES)]
fn step_a_replay(bencher: Bencher, houses: usize) {
    time_keys(bencher, Explorer::rat(houses), "rG", "hhhlll");
}

/// Adopts the replay's plan, and then clears its first day and undoes that.
#[divan::bench(args = BOARDS)]
fn edit_under_a_map(bencher: Bencher, (board, traps): (&str, usize)) {
    time_keys(bencher, Explorer::on(board, traps), "raM", "cu");
}

#[divan::bench(args = BOARDS)]
fn step_on_a_map(bencher: Bencher, (board, traps): (&str, usize)) {
    time_keys(bencher, Explorer::on(board, traps), "r", "lllhhh");
}

#[divan::bench]
fn move_in_the_gallery(bencher: Bencher) {
    time_keys(bencher, Explorer::rat(8), "0", "llhh");
}

#[divan::bench(args = STACKS)]
fn preview_a_split(bencher: Bencher, stacks: usize) {
    time_keys(bencher, Explorer::pancakes(stacks), "", "jjjkkk");
}

#[divan::bench(args = STACKS)]
fn move_on_the_cost_curve(bencher: Bencher, stacks: usize) {
    time_keys(bencher, Explorer::pancakes(stacks), "v", "l");
}

#[divan::bench(args = STACKS)]
fn step_the_race(bencher: Bencher, stacks: usize) {
    time_keys(bencher, Explorer::pancakes(stacks), "rr", "l");
}
