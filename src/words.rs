//! Numbers and users' text, as they appear in a sentence.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::ascii;

// In seconds.
const MINUTE: u128 = 60;
const HOUR: u128 = 60 * MINUTE;
const DAY: u128 = 24 * HOUR;
const YEAR: u128 = 365 * DAY;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `2⁶`, or just the base for an exponent of 1.
pub fn power(base: impl ToString, exponent: u32) -> String {
    let raise = |digit: u8| ascii::RAISED_DIGITS[usize::from(digit - b'0')];
    let raised = exponent.to_string().into_bytes().into_iter().map(raise);
    grouped(base).chars().chain(raised.filter(|_| exponent != 1)).collect()
}

/// How many digits a number has.
pub fn digits(number: impl ToString) -> usize {
    number.to_string().len()
}

/// At most five columns, rounded down: `9,876`, `98k`, `12M`, `3.4B`.
pub fn compact(number: u64) -> String {
    let units = [(1_000_000_000_000, 'T'), (1_000_000_000, 'B'), (1_000_000, 'M'), (1_000, 'k')];
    match units.into_iter().find(|&(unit, _)| number >= unit.max(10_000)) {
        Some((unit, suffix)) if number < 10 * unit && !(number * 10 / unit).is_multiple_of(10) => {
            format!("{}.{}{suffix}", number / unit, number * 10 / unit % 10)
        }
        Some((unit, suffix)) => format!("{}{suffix}", number / unit),
        None => grouped(number),
    }
}

/// A whole number in at most `width` columns: grouped, or as `3.4e30`, with `~` before it
/// if it is rounded.
pub fn fitted(number: impl ToString, width: usize) -> String {
    let plain = number.to_string();
    let digits = plain.trim_end_matches('0');
    let (first, rest) = digits.split_at(digits.len().min(1));
    let scientific =
        format!("{first}{}{rest}e{}", if rest.is_empty() { "" } else { "." }, plain.len() - 1);
    let rounded =
        || format!("~{:.*e}", width.saturating_sub(6).min(5), plain.parse().unwrap_or(f64::NAN));
    let exact = [grouped(&plain), scientific];
    exact.into_iter().find(|text| text.len() <= width).unwrap_or_else(rounded)
}

/// Text cut to `width` columns, with dots to show it.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let is_past = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used >= width
    };
    let end = text.char_indices().find(is_past).map_or(text.len(), |(end, _)| end);
    format!("{}…", &text[..end])
}

/// A name cut to `width` columns in its middle, since similar names often differ at the end.
pub fn abridged(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.to_owned();
    }
    let mut used = 0;
    let fits = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used <= width / 3
    };
    let end = name.char_indices().rev().take_while(fits).last().map_or("", |(at, _)| &name[at..]);
    shortened(name, width - end.width()) + end
}

/// A length of time, to about three figures.
pub fn duration(seconds: f64) -> String {
    match seconds as u128 {
        _ if seconds > 0.0 && seconds < 0.001 => format!("{:.3} ms", seconds * 1e3),
        _ if seconds > 0.0 && seconds < 1.0 => format!("{:.1} ms", seconds * 1e3),
        ..MINUTE => format!("{seconds:.1} s"),
        whole @ ..HOUR => format!("{} min {} s", whole / MINUTE, whole % MINUTE),
        whole if whole < 2 * DAY => format!("{} h {} min", whole / HOUR, whole % HOUR / MINUTE),
        whole if whole < 2 * YEAR => format!("{} days", whole / DAY),
        whole => format!("{} years", fitted(whole / YEAR, 7)),
    }
}

/// How long ago something was, roughly: `just now`, `5 min ago` or `3 days ago`.
pub fn ago(age: std::time::Duration) -> String {
    match age.as_secs().into() {
        ..MINUTE => "just now".to_owned(),
        seconds @ ..HOUR => format!("{} min ago", seconds / MINUTE),
        seconds @ ..DAY => format!("{} h ago", seconds / HOUR),
        seconds @ ..YEAR => format!("{} ago", counted(seconds / DAY, "day")),
        seconds => format!("{} ago", counted(seconds / YEAR, "year")),
    }
}

/// A whole number of any size: grouped while it is easy to read, and then as `about 7.2e16`.
pub fn many(number: impl ToString) -> String {
    const MOST_DIGITS: usize = 12;
    let text = number.to_string();
    match text.len() {
        ..=MOST_DIGITS => grouped(text),
        length => format!("about {}.{}e{}", &text[..1], &text[1..2], length - 1),
    }
}

/// `1 day` or `4 days`, for nouns whose plural adds an s.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// `2`, `2 and 4` or `2, 4 or 6`.
pub fn listed(items: impl Iterator<Item = impl ToString>, conjunction: &str) -> String {
    match items.map(|item| item.to_string()).collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// The text with its first letter in upper case, to begin a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// At most two decimals, and none that are zero: `2.5`, `3.55`, `4`.
pub fn decimal(value: f64) -> String {
    let hundredths = (value * 100.0).round() as u64;
    let fraction = format!(".{:02}", hundredths % 100);
    grouped(hundredths / 100) + fraction.trim_end_matches('0').trim_end_matches('.')
}

/// A chance as a percentage. Only a certainty reads `0%` or `100%`.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        share if share > 0.0 && share < 0.01 => "<0.01%".to_owned(),
        share if share > 99.99 && share < 100.0 => ">99.99%".to_owned(),
        share => decimal(share) + "%",
    }
}

/// A user's text in quotes, safe to print: control characters are escaped and a long text is
/// visibly shortened.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    let shown: String = text.chars().take(MOST).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    let escaped = shown.escape_debug().to_string().replace("\\'", "'").replace("\\\"", "\"");
    format!("'{escaped}{ellipsis}'")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_counts_are_grouped_in_threes() {
        assert_eq!(counted(1, "day"), "1 day");
        assert_eq!(counted(999, "day"), "999 days");
        assert_eq!(counted(1_234_567, "day"), "1,234,567 days");
    }

    #[test]
    fn compact_numbers_fit_five_columns() {
        assert_eq!([9_876, 98_765, 3_499_999_999].map(compact), ["9,876", "98k", "3.4B"]);
    }

    #[test]
    fn a_fitted_number_is_marked_only_if_it_is_not_exact() {
        assert_eq!([10, 8].map(|width| fitted(34_000_000, width)), ["34,000,000", "3.4e7"]);
        assert_eq!(fitted(123_456_789_012u64, 8), "~1.23e11");
    }

    #[test]
    fn durations_use_the_unit_that_suits() {
        assert_eq!(
            [6e-6, 0.0123, 15.72, 3_725.0, 1e6].map(duration),
            ["0.006 ms", "12.3 ms", "15.7 s", "1 h 2 min", "11 days"]
        );
    }

    #[test]
    fn decimals_drop_trailing_zeros() {
        assert_eq!([2.5, 3.55, 40.0, 1000.999].map(decimal), ["2.5", "3.55", "40", "1,001"]);
    }

    #[test]
    fn a_near_certainty_is_not_rounded_to_one() {
        assert_eq!([0.0, 1e-9, 0.5].map(percent), ["0%", "<0.01%", "50%"]);
        assert_eq!([1.0 - f64::EPSILON, 1.0].map(percent), [">99.99%", "100%"]);
    }

    #[test]
    fn quoted_text_holds_no_escape_codes() {
        assert_eq!(quoted("\x1b[2J"), r"'\u{1b}[2J'");
        assert_eq!(quoted(&"x".repeat(99)), format!("'{}...'", "x".repeat(40)));
    }
}
