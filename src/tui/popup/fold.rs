//! Breaks text to a width, so that all of it can be seen and selected.

use unicode_width::UnicodeWidthChar;

/// The rows, selected together, are the same command to a shell. Each but the last ends in a
/// backslash at the very edge, where a selection can pick up no space after it.
pub fn command(command: &str, width: usize) -> Vec<String> {
    let (mut rows, mut row, mut used) = (Vec::new(), String::new(), 0);
    let mut quote = None;
    for glyph in command.chars() {
        let quote_after = match (quote, glyph) {
            (None, '\'' | '"') => Some(glyph),
            (Some(open), _) if open == glyph => None,
            _ => quote,
        };
        // Inside single quotes a backslash is only a backslash, so they close before it.
        let closing = |quote| if quote == Some('\'') { "'" } else { "" };
        let columns = glyph.width().unwrap_or(0);
        if used + columns + closing(quote_after).len() >= width {
            rows.push(format!("{row}{}\\", closing(quote)));
            row = closing(quote).to_owned();
            used = row.len();
        }
        row.push(glyph);
        (used, quote) = (used + columns, quote_after);
    }
    rows.push(row);
    rows
}

pub fn text(text: &str, width: usize) -> Vec<String> {
    textwrap::wrap(text.trim_end(), width).into_iter().map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;

    #[test]
    fn a_folded_command_is_the_same_words_to_a_shell_at_any_width() {
        let words = ["ratgrid", "rat", "graph:o'neil 界界/a -> b", "--plan", "1,2/3,4/5,6/-/7"];
        for width in 6..70 {
            let rows = command(&shlex::try_join(words).unwrap(), width);
            assert!(rows.iter().all(|row| row.width() <= width), "{rows:?}");
            assert_eq!(shlex::split(&rows.join("\n")).unwrap(), words, "{rows:?}");
        }
    }
}
