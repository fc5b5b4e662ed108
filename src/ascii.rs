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
    ("÷", '/'),
    ("↺", '"'),
    ("…", '~'),
    ("◆★", '*'),
    ("■", 'X'),
    ("□", '_'),
    ("✦✓", '+'),
    ("←◂", '<'),
    ("→▸▶", '>'),
    ("↑", '^'),
    ("↓▾", 'v'),
    ("↙↗▟▗↵", '/'),
    ("↘↖▙▖", '\\'),
    ("─╌↔", '-'),
    ("━═", '='),
    ("│┃║╎", '|'),
    ("╭╮╰╯┏┓┗┛╔╗╚╝┴┬┤┼┌┐└┘├", '+'),
    ("░", ','),
    ("▒", ':'),
    ("▓", '%'),
    ("█▇▆▅▀", '#'),
    ("▁▂▃▄", '_'),
];

/// The text with a stand-in for each of ratgrid's glyphs.
pub fn plain(text: &str) -> String {
    text.chars().map(stand_in).collect()
}

/// The stand-in for one of ratgrid's glyphs. Any other character is left as it is.
fn stand_in(glyph: char) -> char {
    match glyph {
        _ if glyph.is_ascii() => glyph,
        '\u{2801}'..='\u{28ff}' => slope(glyph as u8),
        _ => STAND_INS
            .iter()
            .find(|(glyphs, _)| glyphs.contains(glyph))
            .map_or(glyph, |&(_, plain)| plain),
    }
}

/// The way that a line of Braille dots leans. A lone dot is the tail of a line in the next cell.
fn slope(dots: u8) -> char {
    const FALLING: u8 = 0b1010_0011;
    const RISING: u8 = !FALLING;
    if dots.count_ones() == 1 {
        return ' ';
    }
    match (dots & FALLING).count_ones().cmp(&(dots & RISING).count_ones()) {
        std::cmp::Ordering::Greater => '\\',
        std::cmp::Ordering::Less => '/',
        std::cmp::Ordering::Equal => ':',
    }
}
