//! Types at an explorer and reads its screen.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratgrid::cli::work_opened_by;
use ratgrid::elves::{self, Method, Rule};

use ratgrid::rat::{Puzzle, Traps, notation};
use ratgrid::store::{Folder, Keeper, Work};
use ratgrid::tui::elves::ElvesTab;
use ratgrid::tui::pancakes::PancakesTab;
use ratgrid::tui::rat::RatTab;
use ratgrid::tui::{App, Direction, Input, Key, Look, Request, Tab};

pub const PARITY_PLAN: &str = "2,4/5,7/5,7/2,4";

/// A way to every screen: a name, a plan on 8 houses, and the keys to press.
pub const SCREENS: &[(&str, &str, &str)] = &[
    ("opening", "", ""),
    ("failing_plan", "2,4/5,7/2", "↓↓→→→→"),
    ("optimal_plan", PARITY_PLAN, ""),
    ("hint", "1,2/3", "i"),
    ("heat_map", "2,4/5,7", "v↓→"),
    ("parity_replay", "", "r→→→→→"),
    ("backwards_replay", "", "rr→→→→→"),
    ("own_replay_without_a_plan", "", "rR"),
    ("escape", "1,2/3,8", "w→→"),
    ("chart", "", "b"),
    ("form_with_errors", "", "n0\tx\n"),
    ("plan_form", "2,4", "p"),
    ("help", "", "?"),
    ("ring", "", "nring:13\np2,4/5,7\n↓"),
    ("grid_on_the_map", "", "ngrid:5x5\t4\nM→ ↓← ]"),
    ("grid_replay", "", "ngrid:5x5\t3\nr→→→→→→→→→"),
    ("tree_escape", "", "ntree:4\np4,5/2\nw"),
    ("one_way_graph", "", "ngraph:hall den/den -> attic/attic -> hall/den cellar/yard\ni"),
    ("impossible_cube", "", "ncube:3\ns"),
    ("chart_of_rings", "", "nring:6\t1\nb→"),
    ("pancakes_opening", "", "2"),
    ("pancakes_lifted", "", "2↓  ↓ ←←"),
    ("pancakes_verdict", "", "2  E"),
    ("pancakes_curve", "", "2v"),
    ("pancakes_replay", "", "2r→"),
    ("pancakes_race", "", "2rr→"),
    ("pancakes_cases", "", "2b↓"),
    ("pancakes_form", "", "2n1,500\n"),
    ("pancakes_help", "", "2?"),
    ("elves_found", "", "3"),
    ("elves_paused", "", "3 i"),
    ("elves_street", "", "3w→→→→→→→→→"),
    ("elves_inspector", "", "3 p786240\n↓"),
    ("elves_form", "", "3 n1.5\n"),
    ("gallery", "", "0\n→ ↓ 0↓\ns0"),
    ("gallery_help", "", "0?"),
    ("claim", "", "0→→→!"),
    ("save_form", "2,4", "S"),
    ("copied_command", "2,4/5,7", "y"),
    ("copied_text", "2,4/5,7", "Y"),
];

pub struct Driver {
    pub app: App,
    size: Size,
}

impl Driver {
    pub fn new(houses: usize, traps: usize, plan: &str) -> Self {
        Self::with_look(houses, traps, plan, Look::default())
    }

    /// On the Pancakes tab, with these stacks pasted in.
    pub fn breakfast(stacks: &str) -> Self {
        let mut driver = Self::new(8, 2, "");
        driver.keys("2").input(Input::Paste(stacks.into()));
        driver
    }

    /// As the last one that used this folder left it.
    pub fn reopened(folder: &Path) -> Self {
        let keeper = Keeper::load(Some(Folder::at(folder))).expect("a keeper");
        let fresh = ["rat", "pancakes", "elves"].map(|tab| {
            work_opened_by(&["ratgrid", tab].map(str::to_owned)).expect("a default puzzle")
        });
        let tab = |fresh: Work| -> Box<dyn Tab> {
            match keeper.present(fresh.kind()).cloned().unwrap_or(fresh) {
                Work::Rat(work) => Box::new(RatTab::new(work.puzzle, work.plan)),
                Work::Pancakes(game) => Box::new(PancakesTab::resume(game, Rng::with_seed(2015))),
                Work::Elves(work) => {
                    Box::new(ElvesTab::resume(work, Method::Sieve, NonZeroUsize::MIN))
                }
            }
        };
        let (tabs, shown) = (fresh.map(tab).into(), keeper.bookmark().tab as usize);
        let app = App::with_keeper(tabs, shown, Look::default(), keeper);
        let mut driver = Self { app, size: Size::default() };
        driver.resize(80, 24);
        driver
    }

    pub fn on(board: &str, traps: usize, plan: &str) -> Self {
        Self::with_look(board, traps, plan, Look::default())
    }

    pub fn with_look(board: impl ToString, traps: usize, plan: &str, look: Look) -> Self {
        let puzzle = Puzzle::new(
            board.to_string().parse::<ratgrid::rat::Board>().expect("a board"),
            Traps::new(traps).expect("some traps"),
        );
        let plan = notation::plan(plan, &puzzle).expect("a plan");
        let cases: Vec<ratgrid::pancakes::Breakfast> =
            ["9 3 1", "11 4", "4"].map(|it| it.parse().expect("stacks")).into();
        let mut pancakes =
            PancakesTab::new(cases[0].clone(), Rng::with_seed(2015)).with_cases(cases);
        pancakes.handle(Input::Key(Key::Esc));
        let elves = ElvesTab::new(
            elves::Puzzle::new(34_000_000, Rule::PART_1).expect("a target"),
            Method::Sieve,
            NonZeroUsize::MIN,
        );
        let app = App::new(
            vec![Box::new(RatTab::new(puzzle, plan)), Box::new(pancakes), Box::new(elves)],
            0,
            look,
        );
        let mut driver = Self { app, size: Size::default() };
        driver.resize(80, 24);
        driver
    }

    /// Arrows, `\n`, `\t` and `\x1b` stand for their keys, and `⇤` and `⇥` for Home and End.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.input(Input::Key(match c {
                '←' => Key::Arrow(Direction::Left),
                '↑' => Key::Arrow(Direction::Up),
                '↓' => Key::Arrow(Direction::Down),
                '→' => Key::Arrow(Direction::Right),
                '⇤' => Key::Home,
                '⇥' => Key::End,
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Esc,
                _ => Key::Char(c),
            }));
        }
        self
    }

    /// Hands over one input, and waits for the background work that it starts.
    pub fn input(&mut self, input: Input) -> &mut Self {
        if let Input::Resize(size) = input {
            self.size = size;
        }
        self.app.handle(input);
        self.settle()
    }

    /// Lets time pass in the steps that the app asks for. Background work takes none of it.
    pub fn wait(&mut self, mut time: Duration) -> &mut Self {
        while let Some(step) =
            self.app.next_tick().map(|step| step.min(time)).filter(|step| !step.is_zero())
        {
            self.app.tick(step);
            self.settle();
            time -= step;
        }
        self
    }

    /// Waits in real time, with the app's clock stopped, for the screen to show some text.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        while !self.screen().contains(text) && started.elapsed() < Duration::from_secs(60) {
            self.app.tick(Duration::ZERO);
        }
        self.shows(text)
    }

    /// Only a running job is polled this often: anything that merely moves asks for less.
    fn settle(&mut self) -> &mut Self {
        while self.app.next_tick().is_some_and(|wait| wait < Duration::from_millis(20)) {
            std::thread::yield_now();
            self.app.tick(Duration::ZERO);
        }
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.input(Input::Resize(Size::new(width, height)))
    }

    /// Lets time pass until nothing moves.
    pub fn rest(&mut self) -> &mut Self {
        self.wait(Duration::from_secs(600))
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.input(Input::Click(at))
    }

    pub fn click_cell(&mut self, day: usize, house: usize) -> &mut Self {
        let numbers = self.find(" left").y;
        let header: String =
            self.screen().lines().nth(numbers.into()).expect("the header").to_owned();
        let x =
            header[..header.find(&format!(" {house} ")).expect("the house")].chars().count() + 1;
        let rows = self.screen();
        let y = rows
            .lines()
            .skip(numbers.into())
            .position(|line| line.contains(&format!("Day {day} ")));
        self.input(Input::Click(Position::new(x as u16, numbers + y.expect("the day") as u16)))
    }

    pub fn buffer(&self) -> Buffer {
        let Ok(mut terminal) = Terminal::new(TestBackend::new(self.size.width, self.size.height));
        let Ok(frame) = terminal.draw(|frame| self.app.draw(frame));
        frame.buffer.clone()
    }

    pub fn screen(&self) -> String {
        let buffer = self.buffer();
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(self.size.width.max(1).into()).map(row).collect()
    }

    /// The side panel's words as one line, however they were wrapped.
    pub fn side(&self) -> String {
        let screen = self.screen();
        let lines = screen.lines().filter_map(|line| line.strip_suffix('│')?.rsplit('│').next());
        lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.screen().contains(text) || self.side().contains(text),
            "no {text:?} in\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// What this key puts on the clipboard.
    #[track_caller]
    pub fn copied(&mut self, key: char) -> String {
        match self.app.handle(Input::Key(Key::Char(key))) {
            Some(Request::Copy(text)) => text,
            other => panic!("{other:?} in place of a copy"),
        }
    }

    /// The user's plan, as the plan form offers it for editing.
    #[track_caller]
    pub fn has_plan(&mut self, plan: &str) -> &mut Self {
        self.keys("p").shows(&format!("[ {plan}  ")).keys("\x1b")
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> Position {
        let screen = self.screen();
        let in_line = |(y, line): (usize, &str)| {
            Some(Position::new(line[..line.find(text)?].chars().count() as u16, y as u16))
        };
        screen
            .lines()
            .enumerate()
            .find_map(in_line)
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }
}
