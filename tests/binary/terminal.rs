//! The explorer in a pseudo-terminal, and the state in which it leaves one.

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use crate::pty::Pty;

const OPEN: &str = r#"exec "$RATGRID""#;

fn opened(script: &str) -> Pty {
    let mut pty = Pty::run(script);
    pty.wait_for("? help");
    pty
}

#[test]
fn typing_the_parity_plan_wins_and_quitting_restores_the_terminal() {
    let mut pty = opened(OPEN);
    assert!(pty.screen().alternate_screen() && pty.screen().bracketed_paste());
    let keys = "→ →→ ↓→ →→ ↓ ←← ↓← ←← "
        .replace('→', "\x1b[C")
        .replace('←', "\x1b[D")
        .replace('↓', "\x1b[B");
    pty.wait_for("Catch the rat").send(&keys).wait_for("Caught in 4 days").wait_for("Optimal!");
    assert_eq!(pty.send("q").exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn a_proof_is_shown_and_tried() {
    let mut pty = opened(r#"exec "$RATGRID" rat cube:3"#);
    pty.send("W").wait_for("From every house").send("\r").wait_for("Try it yourself");
    assert_eq!(pty.send(" ").wait_for("Missed!").send("q").exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn ctrl_c_on_a_long_solve_prints_the_best_so_far() {
    let mut pty = Pty::run(r#"exec "$RATGRID" solve rat grid:20x20 --traps 11 --time-limit 600"#);
    pty.resize(200, 60)
        .wait_for("to 160 days")
        .send("\x03")
        .wait_for("Caught in 160 days. Not proved");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn a_piped_breakfast_is_played_with_the_keys() {
    let mut pty = opened(r#"printf '1\n3\n9 3 1\n' | "$RATGRID" pancakes --file -"#);
    pty.wait_for("1 case")
        .send("\r")
        .wait_for("Minute 0")
        .send("j    E")
        .wait_for("Done in 5 minutes");
    assert_eq!(pty.wait_for("Optimal!").send("q").exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn a_search_that_would_take_for_ever_offers_the_answer_and_can_be_paused_and_quit() {
    let mut pty = opened(r#"exec "$RATGRID" elves 1e29 --flat-out"#);
    pty.wait_for("flat out").wait_for("take too long").send("i").wait_for("1,395,462,551,727,");
    assert_eq!(
        pty.send(" ").wait_for("Paused").send(" ").wait_for("flat out").send("q").exit_code(),
        0
    );
    pty.assert_restored();
}

#[test]
fn a_long_scan_shows_a_bar_and_ctrl_c_says_how_far_it_got() {
    let mut pty = Pty::run(r#"exec "$RATGRID" solve elves 1e15 --method sieve"#);
    assert_eq!(
        pty.wait_for("Scanning part 1 [")
            .send("\x03")
            .wait_for("stopped: no house up to")
            .exit_code(),
        130
    );
}

#[test]
fn ctrl_c_quits_even_from_a_form() {
    let mut pty = opened(OPEN);
    assert_eq!(pty.send("n").wait_for("New puzzle").send("\x03").exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn a_signal_restores_the_terminal_and_shows_in_the_exit_code() {
    for (signal, code) in [(Signal::HUP, 129), (Signal::INT, 130), (Signal::TERM, 143)] {
        let mut pty = opened(OPEN);
        assert_eq!(pty.signal(signal).exit_code(), code);
        pty.assert_restored();
    }
}

#[test]
fn ctrl_z_gives_the_shell_a_clean_terminal_and_fg_brings_the_plan_back() {
    let mut pty = opened(r#"set -m; "$RATGRID" rat --plan 2,4/5,7; echo shell; read line; fg"#);
    pty.send("\x1a").wait_for("shell").assert_restored();
    pty.send("\n").wait_for("4 houses are left").send("s").wait_for("Caught in 4 days");
    assert_eq!(pty.send("q").exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn keys_still_work_when_standard_input_is_a_pipe() {
    let mut pty = opened(r#"echo q | "$RATGRID""#);
    assert_eq!(pty.send("s").wait_for("Caught in 4 days").send("q").exit_code(), 0);
}

#[test]
fn with_output_redirected_it_refuses_to_run_unseen() {
    assert_eq!(Pty::run(r#""$RATGRID" > /dev/null"#).wait_for("ratgrid solve rat").exit_code(), 2);
}

#[test]
fn a_paste_is_a_plan_and_a_click_is_a_trap() {
    let mut pty = opened(OPEN);
    pty.send("\x1b[200~2,4\r5,7\x1b[201~").wait_for("4 houses are left");
    pty.send("\x1b[<0;11;14M\x1b[<0;11;14m").wait_for("2,4/5,7/1");
}

#[test]
fn a_resize_is_followed() {
    opened(OPEN)
        .resize(40, 10)
        .wait_for("This terminal is 40×10")
        .resize(100, 30)
        .wait_for("? help");
}

#[test]
fn under_no_color_the_cursor_and_highlights_survive() {
    let mut pty = opened(r#"NO_COLOR=1 exec "$RATGRID""#);
    pty.wait_for("[ ● ]");
    let cells = || (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let cell = |(row, column)| pty.screen().cell(row, column).unwrap();
    assert!(cells().map(cell).all(|cell| cell.fgcolor() == vt100::Color::Default));
    assert!(cells().map(cell).any(|cell| cell.inverse()));
    assert!(cells().map(cell).any(|cell| cell.contents() == "[" && cell.bold()));
}

#[test]
fn a_stop_signal_acts_as_ctrl_z_does() {
    let home = Home::new();
    let script = r#"set -m; sh -c 'echo $$ > pid; exec "$RATGRID"'; echo shell; read line; fg"#;
    let mut pty = Pty::run_in(&home, script);
    pty.wait_for("? help");
    let pid = std::fs::read_to_string(home.path().join("pid")).unwrap().trim().parse().unwrap();
    kill_process(Pid::from_raw(pid).unwrap(), Signal::TSTP).unwrap();
    pty.wait_for("shell").assert_restored();
    pty.send("\n").wait_for("? help").send("s").wait_for("Caught in 4 days");
    assert_eq!(pty.send("q").exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn a_suspended_explorer_that_is_killed_ends_and_leaves_the_terminal_alone() {
    let script = r#"set -m; "$RATGRID"; kill %1; bg; wait %1; echo "ended $?""#;
    for _ in 0..10 {
        opened(script).send("\x1a").wait_for("ended 143").assert_restored();
    }
}

#[test]
fn a_terminal_that_has_stopped_reading_keeps_neither_a_signal_nor_q_from_ending_it() {
    for code in [143, 0] {
        let home = Home::new();
        let mut pty = home.explore("");
        // Each repaint is a whole frame, and together they are more than a terminal holds.
        for _ in 0..60 {
            pty.resize(300, 100).send("\x0c");
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        pty.send(" ");
        home.wait_until_saved("rat/history", "set the trap");
        if code == 0 {
            pty.send("q")
        } else {
            pty.signal(Signal::TERM)
        };
        assert_eq!(pty.exit_code_unread(), code);
    }
}

#[test]
fn a_locale_without_utf_8_gets_ascii() {
    let mut pty = opened(r#"LC_ALL=C "$RATGRID" && LC_ALL=C "$RATGRID" check --plan 2,4"#);
    pty.wait_for("[ O ]").send("q").wait_for("The rat can escape").exit_code();
    assert!(pty.has_written_only_ascii());
}

#[test]
fn a_dumb_terminal_is_refused_and_pointed_to_solve() {
    let mut pty = Pty::run(r#"TERM=dumb exec "$RATGRID" elves"#);
    assert_eq!(pty.wait_for("solve elves").exit_code(), 2);
    assert!(!pty.has_written("\x1b"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_controlling_terminal_the_message_is_the_plain_one() {
    let mut pty = Pty::run(r#"setsid --wait "$RATGRID" < /dev/null; echo "ended $?""#);
    pty.wait_for("needs a terminal").wait_for("ended 2");
    assert!(!pty.has_written("\x1b"));
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    let mut pty =
        Pty::run(r#"RUST_BACKTRACE=0 "$TESTS" --ignored --nocapture panics_with_the_screen_open"#);
    pty.wait_for("1 failed").exit_code();
    assert!(pty.has_written("\x1b[?1049h") && pty.screen().contents().contains("on purpose"));
    pty.assert_restored();
}

#[test]
#[ignore = "the test above runs it in a pseudo-terminal"]
fn panics_with_the_screen_open() {
    let _screen = ratgrid::tui::Screen::open(true).unwrap();
    panic!("on purpose");
}
