//! Plain stand-ins for the glyphs that ratgrid draws.
//!
//! Everything is drawn once, in Unicode, and `--ascii` swaps the glyphs on the way out. Each
//! stand-in is one column wide, so no layout changes. Only a power needs more, and a view that
//! shows one writes it [with a caret](with_carets) before laying it out.

pub const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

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
    with_carets(text).chars().map(stand_in).collect()
}

/// `2⁶` as `2^6`.
pub fn with_carets(text: &str) -> String {
    let (mut written, mut is_raised) = (String::with_capacity(text.len()), false);
    for glyph in text.chars() {
        let digit = (b'0'..).zip(RAISED_DIGITS).find(|&(_, raised)| raised == glyph);
        if digit.is_some() && !is_raised {
            written.push('^');
        }
        is_raised = digit.is_some();
        written.push(digit.map_or(glyph, |(digit, _)| digit.into()));
    }
    written
}

/// The stand-in for one of ratgrid's glyphs. Any other character is left as it is.
pub fn stand_in(glyph: char) -> char {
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
