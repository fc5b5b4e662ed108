//! The explorer, from a key to the bytes of the next frame on a 120×36 terminal.

use std::io::{Sink, sink};

use divan::Bencher;
use fastrand::Rng;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Terminal, TerminalOptions, Viewport};
use ratgrid::pancakes::{Breakfast, MAX_HEIGHT};
use ratgrid::rat::{Plan, Puzzle, Traps};
use ratgrid::tui::pancakes::PancakesTab;
use ratgrid::tui::rat::RatTab;
use ratgrid::tui::{App, Input, Key, Look, Tab};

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
        let puzzle = Puzzle::new(
            board.parse::<ratgrid::rat::Board>().expect("a board"),
            Traps::clamped(traps),
        );
        Self::open(Box::new(RatTab::new(puzzle, Plan::default())))
    }

    /// This many random stacks of up to 10⁹.
    fn pancakes(stacks: usize) -> Self {
        let mut rng = Rng::with_seed(2015);
        let breakfast = Breakfast::new((0..stacks).map(|_| rng.u32(1..=MAX_HEIGHT)).collect());
        Self::open(Box::new(PancakesTab::new(breakfast.expect("a breakfast"), rng)))
    }

    fn open(tab: Box<dyn Tab>) -> Self {
        let app = App::new(vec![tab], 0, Look::default());
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::from(SIZE)) };
        let terminal =
            Terminal::with_options(CrosstermBackend::new(sink()), options).expect("a terminal");
        let mut explorer = Self { app, terminal };
        explorer.input(Input::Resize(SIZE));
        explorer
    }

    /// Lets background work end after each key.
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.input(Input::Key(Key::Char(key)));
            while let Some(wait) = self.app.next_tick() {
                std::thread::sleep(wait);
                self.app.tick(wait);
            }
        }
    }

    fn input(&mut self, input: Input) {
        self.app.handle(input);
        self.terminal.draw(|frame| self.app.draw(frame)).expect("a frame");
    }
}

/// Presses `setup`, then times each of `keys` in turn.
fn time_keys(bencher: Bencher, mut explorer: Explorer, setup: &str, keys: &str) {
    explorer.press(setup);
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
