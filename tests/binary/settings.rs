//! The config file, and the terminal's answer about its background.

use vt100::Color;

use crate::pty::Pty;

/// The colour of the chosen tab in the header.
fn accent(pty: &Pty) -> Color {
    pty.screen().cell(0, 11).expect("a cell").fgcolor()
}

#[test]
fn a_late_answer_sets_the_theme_and_presses_no_key() {
    for (answer, is_dark) in
        [("\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\", true), ("\x1b]11;rgb:dd/dd/dd\x07", false)]
    {
        let mut pty = Pty::run(r#"COLORTERM=truecolor exec "$RATGRID" rat --plan 1/2"#);
        assert_eq!(accent(pty.wait_for("? help")), Color::Idx(12));
        pty.send(answer).send("m").wait_for("Plan: 8/7");
        let Color::Rgb(_, _, blue) = accent(&pty) else { panic!("{:?}", accent(&pty)) };
        assert_eq!(blue > 0xd0, is_dark);
    }
}

#[test]
fn the_config_file_is_read_from_the_users_folder() {
    let config = r#"mkdir -p .config/ratgrid; printf 'mouse = false\nascii = true\ncolour = 1\n' > .config/ratgrid/config.toml"#;
    let mut pty = Pty::run(&format!(r#"{config}; exec "$RATGRID""#));
    pty.wait_for("Line 3: 'colour' is not a key").wait_for("<^v> move");
    assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}
