//! Plain stand-ins for the glyphs that ratgrid draws.
//!
//! Everything is drawn once, in Unicode, and `--ascii` swaps the glyphs on the way out. Each
//! stand-in is one column wide, so no layout changes.

const STAND_INS: &[(&str, char)] = &[
    ("●", 'O'),
    ("○", 'o'),
    ("·", '.'),
    ("✕", 'X'),
    ("⊘×", 'x'),
    ("◉", '@'),
    ("↺", '"'),
    ("…", '~'),
    ("◆★", '*'),
    ("✦✓", '+'),
    ("←◂", '<'),
    ("→▸▶", '>'),
    ("↑", '^'),
    ("↓▾", 'v'),
    ("↙↗▟▗↵", '/'),
    ("↘↖▙▖", '\\'),
    ("─╌", '-'),
    ("━═", '='),
    ("│┃║╎", '|'),
    ("╭╮╰╯┏┓┗┛╔╗╚╝┴┌┐└┘├", '+'),
    ("░", ','),
    ("▒", ':'),
    ("▓", '%'),
    ("█▇▆▅", '#'),
    ("▁▂▃▄", '_'),
];

/// The stand-in for one of ratgrid's glyphs. Any other character is left as it is.
pub fn stand_in(glyph: char) -> char {
    match glyph {
        _ if glyph.is_ascii() => glyph,
        // Charts and maps draw in Braille. A full stop would pass for an empty house.
        '\u{2801}'..='\u{28ff}' => ':',
        _ => STAND_INS
            .iter()
            .find(|(glyphs, _)| glyphs.contains(glyph))
            .map_or(glyph, |&(_, plain)| plain),
    }
}
