//! Types at an explorer and reads its screen.

use std::path::Path;
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratgrid::store::{Config, Store};
use ratgrid::tui::{App, Direction, Input, Key, RenderOptions, Request};

/// Only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(60);
const THREE_CASES: &str = "3\n3\n9 3 1\n2\n11 4\n1\n4\n";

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
    ("own_replay_without_a_plan", "", "rrrr"),
    ("escape", "1,2/3,8", "w→→"),
    ("chart_quiz", "", "bp4\n↓p5\n"),
    ("chart", "", "bs"),
    ("proof_by_rats", "", "W⇥"),
    ("trial_against_many", "", "W\n →→ ↓→ "),
    ("proof_by_counting", "", "n12\nW→→→→→→→"),
    ("days_for_any_street", "", "n12\nW⇥"),
    ("proof_by_refuge", "", "ncube:3\nW→"),
    ("chase", "", "ncube:3\nW\n "),
    ("proof_by_piece", "", "ntree:5\t1\nW"),
    ("proof_by_forks", "", "ntree:4\t1\nW→→"),
    ("proof_by_search", "", "nspider:2,3,4\t2\nW→→→"),
    ("every_best_plan", "", "n5\t1\nA→"),
    ("choosing_a_start", "", "BB"),
    ("known_start", "", "n5\t1\nBB\n→ "),
    ("form_with_errors", "", "n0\tx\n"),
    ("plan_form", "2,4", "p"),
    ("help", "", "?"),
    ("commands", "", ":"),
    ("picker", "", "n→→+"),
    ("cells", "2,4/5,7/2", "z↓"),
    ("whole_plan", "", "n48\ns"),
    ("princess", "", "n17\t1\ns"),
    ("ring", "", "nring:13\np2,4/5,7\n↓"),
    ("grid_on_the_map", "", "ngrid:5x5\t4\nM→ ↓← ]"),
    ("grid_replay", "", "ngrid:5x5\t3\nr→→→→→→→→→"),
    ("tree_escape", "", "ntree:4\np4,5/2\nw"),
    ("one_way_graph", "", "ngraph:hall den/den -> attic/attic -> hall/den cellar/yard\ni"),
    ("impossible_cube", "", "ncube:3\ns"),
    ("chart_of_rings", "", "nring:6\t1\nbs→"),
    ("pancakes_opening", "", "2"),
    ("pancakes_lifted", "", "2↓  ↓ ←←"),
    ("pancakes_verdict", "", "2  E"),
    ("pancakes_coach", "", "2I"),
    ("pancakes_tree", "", "2A→↓"),
    ("pancakes_proof", "", "2W→→→"),
    ("pancakes_curve", "", "2v"),
    ("pancakes_replay", "", "2r→"),
    ("pancakes_race", "", "2rr→"),
    ("pancakes_cases", "", "2⎘↓"),
    ("pancakes_form", "", "2n1,500\n"),
    ("pancakes_help", "", "2?"),
    ("elves_found", "", "3"),
    ("elves_paused", "", "3 i"),
    ("elves_street", "", "3w→→→→→→→→→"),
    ("elves_guess", "", "3tt g1043460\n"),
    ("elves_builder", "", "3 bp720\n↓→"),
    ("elves_exact", "", "3 W→→→→→→→"),
    ("elves_inspector", "", "3 p786240\n↓"),
    ("elves_form", "", "3 n1.5\n"),
    ("gallery", "", "0\n→ ↓ 0↓\ns0"),
    ("gallery_help", "", "0?"),
    ("my_puzzles", "2,4", "s2exe3→→→ 9⇥→↓"),
    ("my_puzzles_help", "", "9?"),
    ("delete_question", "2,4", "9d"),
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
        Self::on(&houses.to_string(), traps, plan)
    }

    /// On the Pancakes tab, with these stacks pasted in.
    pub fn breakfast(stacks: &str) -> Self {
        let mut driver = Self::new(8, 2, "");
        driver.keys("2").input(Input::Paste(stacks.into()));
        driver
    }

    /// As the last one that used this folder left it.
    pub fn reopened(folder: &Path) -> Self {
        Self::opened_in(folder, "")
    }

    /// As `ratgrid` with these arguments opens it, for the user whose folder this is.
    pub fn opened_in(folder: &Path, arguments: &str) -> Self {
        Self::start(
            &shlex::split(arguments).expect("balanced quotes"),
            Store::at(folder),
            RenderOptions::default(),
        )
    }

    /// On eight houses, for a user whose config file has this text.
    pub fn configured(config: &str, plan: &str) -> Self {
        let arguments = ["rat".to_owned(), format!("--plan={plan}")];
        Self::start_with(
            &arguments,
            Store::in_memory(),
            RenderOptions::default(),
            Config::read(config),
        )
    }

    pub fn on(board: &str, traps: usize, plan: &str) -> Self {
        Self::with_options(board, traps, plan, RenderOptions::default())
    }

    pub fn with_options(
        board: impl ToString,
        traps: usize,
        plan: &str,
        options: RenderOptions,
    ) -> Self {
        let arguments = [
            "rat".to_owned(),
            board.to_string(),
            format!("--traps={traps}"),
            format!("--plan={plan}"),
        ];
        Self::start(&arguments, Store::in_memory(), options)
    }

    fn start(arguments: &[String], store: Store, options: RenderOptions) -> Self {
        Self::start_with(arguments, store, options, Config::default())
    }

    fn start_with(
        arguments: &[String],
        store: Store,
        options: RenderOptions,
        config: Config,
    ) -> Self {
        let words = [&["ratgrid".to_owned()], arguments].concat();
        let mut app = ratgrid::cli::explorer(&words, store, options, 2015).expect("a good command");
        app.configure(config);
        let mut driver = Self { app, size: Size::default() };
        driver.resize(80, 24);
        driver
    }

    /// Arrows, `\n`, `\t` and `\x1b` stand for their keys, `⇤` and `⇥` for Home and End, and `⎘`
    /// for a paste of three Code Jam cases.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            if c == '⎘' {
                self.paste(THREE_CASES);
                continue;
            }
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

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.input(Input::Paste(text.to_owned()))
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
            self.app.next_frame().map(|step| step.min(time)).filter(|step| !step.is_zero())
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
        self.until_true(|driver| driver.has(text))
    }

    #[track_caller]
    pub fn until_true(&mut self, is_true: impl Fn(&Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_true(self) {
            assert!(started.elapsed() < PATIENCE, "it never came:\n{}", self.screen());
            std::thread::park_timeout(Duration::from_millis(10));
            self.app.collect();
        }
        self
    }

    /// Waits for every job but those that run for as long as they are let: a race or a scan flat out.
    pub fn settle(&mut self) -> &mut Self {
        assert!(self.app.settle(PATIENCE), "a job never ended:\n{}", self.screen());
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

    /// On a street whose houses' numbers are all in view.
    pub fn click_cell(&mut self, day: usize, house: usize) -> &mut Self {
        let screen = self.screen();
        let numbers = screen
            .lines()
            .skip(3)
            .find(|line| line.contains(" 2 ") && line.contains(" 3 ") && !line.contains("Day"))
            .expect("the street");
        let x =
            numbers[..numbers.find(&format!(" {house} ")).expect("the house")].chars().count() + 1;
        let y = screen.lines().position(|line| {
            line.chars().take(24).collect::<String>().contains(&format!("Day {day} "))
        });
        self.input(Input::Click(Position::new(x as u16, y.expect("the day") as u16)))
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
        joined(screen.lines().filter_map(|line| line.rsplit_once('│')).map(|(_, side)| side))
    }

    /// Whether a row has the text, or any panel or popup has it once its rows are joined.
    pub fn has(&self, text: &str) -> bool {
        let screen = self.screen();
        let panel = |place| joined(screen.lines().filter_map(|line| line.split('│').nth(place)));
        screen.contains(text)
            || self.side().contains(text)
            || (0..=3).any(|place| panel(place).contains(text))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// What the key asks of the terminal, if anything.
    pub fn request(&mut self, key: Key) -> Option<Request> {
        self.input(Input::Key(key)).app.take_request()
    }

    /// What this key puts on the clipboard.
    #[track_caller]
    pub fn copied(&mut self, key: char) -> String {
        match self.request(Key::Char(key)) {
            Some(Request::Copy(text)) => text,
            other => panic!("{other:?} in place of a copy"),
        }
    }

    /// The arguments that would open the work in front.
    #[track_caller]
    pub fn work(&mut self) -> String {
        let command = self.copied('y');
        self.keys("\x1b");
        command.strip_prefix("ratgrid ").expect("a command").to_owned()
    }

    /// Whether the cursor's brackets are in the grid, on the row that is marked as the day in focus.
    pub fn has_cursor_in_grid(&self) -> bool {
        let screen = self.screen();
        let is_cursor_row = |row: &&str| row.trim_start().starts_with('▸');
        let row = screen.lines().find(is_cursor_row).and_then(|row| row.split('│').next());
        row.and_then(|row| row.split_once('[')).is_some_and(|(_, rest)| rest.contains(']'))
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

fn joined<'a>(rows: impl Iterator<Item = &'a str>) -> String {
    rows.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
