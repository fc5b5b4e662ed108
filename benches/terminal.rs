//! The real binary on the largest inputs, timed from outside in a 120×36 pseudo-terminal.
//!
//! `OTHER=path cargo bench --bench terminal` times another build, and `-- held` runs only that part.
//! It needs Linux, for `/proc`.

#![cfg_attr(not(unix), no_main)]
#![cfg(unix)]

#[allow(dead_code)]
#[path = "../tests/binary/home.rs"]
mod home;
#[allow(dead_code)]
#[path = "../tests/binary/pty.rs"]
mod pty;

use std::fs;
use std::time::{Duration, Instant};

use fastrand::Rng;

use self::home::Home;
use self::pty::Pty;

const KEY_REPEAT: Duration = Duration::from_millis(33);
const TWO_SECONDS_OF_KEYS: usize = 60;
const DENSE: &str = "rat --graph dense.txt --traps 2";
const KINGS: &str = "rat kings:100x100 --traps 102";
const MILLION: &str = "open million.toml";

fn main() {
    let parts: [(&str, fn()); 7] = [
        ("keys", slowest_keys),
        ("verdicts", verdicts),
        ("held", held_keys),
        ("start", first_frames),
        ("history", history),
        ("output", slow_terminal),
        ("commands", command_line),
    ];
    let chosen = std::env::args().skip(1).find(|argument| argument != "--bench");
    for (name, run) in parts {
        if chosen.as_deref().is_none_or(|chosen| chosen == name) {
            run();
        }
    }
}

/// A new user, who has a random graph of 499,000 edges, a plan for it, and a million stacks.
fn home() -> Home {
    let (home, mut rng) = (Home::new(), Rng::with_seed(2027));
    let mut house = || rng.u32(1..=10_000);
    let edges: String = (0..499_000).map(|_| format!("{} {}\n", house(), house())).collect();
    let plan: Vec<_> = (0..3_000).map(|_| house().to_string()).collect();
    let stacks: String =
        (0..1_000_000).map(|_| format!("{} ", rng.u32(1..=1_000_000_000))).collect();
    for (name, text) in [
        ("dense.txt", edges),
        ("3000.txt", plan.join("/")),
        ("1000.txt", plan[..1_000].join("/")),
        ("million.toml", format!("[pancakes]\nstacks = '{stacks}'")),
    ] {
        fs::write(home.path().join(name), text).expect("a file");
    }
    home
}

fn start(home: &Home, arguments: &str) -> Pty {
    let script = format!(r#"COLORTERM=truecolor exec "${{OTHER:-$RATGRID}}" {arguments}"#);
    let mut pty = Pty::run_in(home, &script);
    // As a terminal would answer, so that the full theme is timed.
    pty.send("\x1b]11;rgb:1e/1e/2e\x07");
    pty
}

fn explore(home: &Home, arguments: &str) -> Pty {
    let mut pty = start(home, arguments);
    pty.resize(120, 36).wait_for("space ");
    pty
}

fn solved_kings(home: &Home) -> Pty {
    let mut pty = explore(home, KINGS);
    pty.send("s").wait_for("take the best so far").watch(Duration::from_secs(2));
    pty.send("s").wait_for("Caught in").send("\x1b").watch(Duration::from_secs(1));
    pty
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn report(what: &str, figure: impl std::fmt::Debug) {
    println!("{what:64}{figure:.1?}");
}

/// The longest wait from any of the keys to the text that it brings.
fn slowest(pty: &mut Pty, keys: &[(&str, &str)]) -> Duration {
    let time = |&(key, text): &(&str, &str)| {
        pty.watch(Duration::from_millis(300));
        timed(|| pty.send(key).wait_for(text))
    };
    keys.iter().map(time).max().unwrap_or_default()
}

fn slowest_keys() {
    let home = home();
    let mut pty = explore(&home, DENSE);
    pty.send("r").wait_for("Built backwards");
    let keys = [("r", "▸ Built backwards"), ("r", "▸ Naive sweep"), ("r", "▸ Your plan")];
    report("Slowest key: the replays of the dense graph", slowest(&mut pty, &keys));

    let edits = [("C", "Cleared"), ("u", "Undone"), ("U", "Redone")];
    report(
        "Slowest key: editing a solved kings:100x100",
        slowest(&mut solved_kings(&home), &edits),
    );

    let mut pty = explore(&home, &format!(r#"{DENSE} --plan "$(cat 3000.txt)""#));
    let keys = [
        ("G", "Day 3000"),
        ("C", "Cleared"),
        ("u", "Undone"),
        ("v", "Working out the odds"),
        ("g", "Day 1,"),
    ];
    report("Slowest key: 3,000 days on the dense graph", slowest(&mut pty, &keys));

    let keys = [
        ("e", "Minute 1"),
        ("v", "for each cap"),
        ("r", "minute 0"),
        ("R", "Halving:"),
        ("G", "the end"),
    ];
    report("Slowest key: a million stacks", slowest(&mut explore(&home, MILLION), &keys));

    let keys = [("i", "The exact answer"), ("p", "Inspect a house"), ("\r", "Its elves")];
    report(
        "Slowest key: a scan flat out",
        slowest(&mut explore(&home, "elves 1e29 --flat-out"), &keys),
    );
}

/// The slower result that follows an edit: a day of a best plan is cleared, and put back.
fn verdicts() {
    for board in ["10000", "grid:100x100 --traps 51"] {
        let mut pty = explore(&Home::new(), &format!("rat {board}"));
        pty.send("r").wait_for("Built backwards").send("a").wait_for("Caught in");
        let edits = [("c", "The rat can escape"), ("u", "Caught in")];
        report(&format!("Edit to verdict, on a best plan for {board}"), slowest(&mut pty, &edits));
    }
}

fn hold(pty: &mut Pty, key: &str) {
    for _ in 0..TWO_SECONDS_OF_KEYS {
        pty.send(key).watch(KEY_REPEAT);
    }
}

fn held_keys() {
    let home = home();
    let long_plan = format!(r#"{DENSE} --plan "$(cat 1000.txt)""#);
    for (what, key, open) in [
        ("d on a solved kings:100x100", "d", &solved_kings as &dyn Fn(&Home) -> Pty),
        ("d on 1,000 days of the dense graph", "d", &|home| explore(home, &long_plan)),
        ("e on a million stacks", "e", &|home| explore(home, MILLION)),
    ] {
        let mut pty = open(&home);
        hold(&mut pty, key);
        report(
            &format!("After holding {what}"),
            timed(|| pty.send("?").wait_for("rules and keys")),
        );
        hold(pty.send("?"), key);
        report("  and a quit straight after holding it again", timed(|| pty.send("q").exit_code()));
    }
}

fn first_frames() {
    let home = home();
    let first_frame = |what: &str, work: &str| {
        let started = Instant::now();
        let mut pty = start(&home, "");
        pty.wait_for("? help");
        report(&format!("First frame, {what}"), started.elapsed());
        pty.wait_for(work);
        report("  and the work on screen", started.elapsed());
    };
    first_frame("with nothing saved", "8 houses");
    explore(&home, DENSE).send(" q").exit_code();
    first_frame("with the dense graph saved", "10,000 houses");
    explore(&home, MILLION).send("eq").exit_code();
    first_frame("with a million stacks saved too", "Minute 1");
}

fn history() {
    let home = home();
    // A new process, so that the peak is not the solver's.
    solved_kings(&home).send("dq").exit_code();
    let mut pty = explore(&home, "");
    pty.watch(Duration::from_secs(1));
    let peak = |pty: &Pty| {
        let status = fs::read_to_string(format!("/proc/{}/status", pty.pid())).expect("a status");
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        line.and_then(|line| line.trim().trim_end_matches(" kB").parse::<f64>().ok())
            .expect("a size")
    };
    let before = peak(&pty);
    hold(&mut pty, "d");
    hold(&mut pty, "m");
    pty.send("?").wait_for("rules and keys");
    report(
        "MB more at the peak, after 60 d and 60 m on kings:100x100",
        (peak(&pty) - before) / 1e3,
    );
}

fn slow_terminal() {
    let mut pty = explore(&Home::new(), "elves 1e12 --flat-out");
    report("kB a second during a scan", pty.watch(Duration::from_secs(3)) as f64 / 3e3);
    std::thread::sleep(Duration::from_secs(3));
    report(
        "Quit, on a terminal that has stopped reading",
        timed(|| pty.send("q").exit_code_unread()),
    );
}

fn command_line() {
    let home = home();
    for (what, arguments) in [
        (
            "--time-limit 0.1 on tree:13 with the fewest traps",
            "solve rat tree:13 --traps fewest --time-limit 0.1",
        ),
        (
            "--time-limit 1 on 3,000 days of the dense graph",
            r#"solve rat --graph dense.txt --plan "$(cat 3000.txt)" --time-limit 1"#,
        ),
        (
            "check of 1,000 days on the dense graph",
            r#"check --graph dense.txt --plan "$(cat 1000.txt)""#,
        ),
    ] {
        report(what, timed(|| start(&home, &format!("{arguments} > /dev/null")).exit_code()));
    }
}
