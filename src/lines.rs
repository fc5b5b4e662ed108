//! The lines of a file of numbers.

/// Each line with its number, counted from 1. A line may keep the `\r` of a CRLF.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }))
}

/// Skips the lines before the first that begins like a number. If none does, nothing is skipped,
/// so that the error is about the first line.
pub fn after_title<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> impl Iterator<Item = (usize, &'a str)> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '[' | ',' | ';' | '\u{feff}');
    let is_numeric = |line: &str| {
        let line = line.trim_start_matches(is_padding);
        line.strip_prefix(['-', '+']).unwrap_or(line).starts_with(|c: char| c.is_ascii_digit())
    };
    let title_lines = lines.clone().position(|(_, line)| is_numeric(line));
    lines.skip(title_lines.unwrap_or(0))
}
