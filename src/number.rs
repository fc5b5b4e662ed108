//! Whole numbers as people type them, read exactly.

use std::ops::RangeInclusive;

/// Reads `34000000`, `34,000,000`, `34_000_000`, `34M` or `3.4e7`.
///
/// Returns `None` for anything else, for a fraction, and past `u128::MAX`.
pub fn parse(text: &str) -> Option<u128> {
    let text = text.trim().to_ascii_lowercase();
    let (mantissa, exponent) = split_exponent(&text)?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    // Half the world writes a thousand as 1.000, so it may not be read as one.
    if exponent == 0 && fraction.len() == 3 {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let shift = exponent.checked_sub(u32::try_from(fraction.len()).ok()?)?;
    let digits = ungrouped(whole)? + fraction;
    unsigned::<u128>(&digits)?.checked_mul(10u128.checked_pow(shift)?)
}

/// The same, for a number that must lie in `range`.
pub fn within<T: TryFrom<u128> + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    parse(text)?.try_into().ok().filter(|number| range.contains(number))
}

/// Splits off a suffix or an exponent, as a power of ten.
fn split_exponent(text: &str) -> Option<(&str, u32)> {
    for (suffix, exponent) in [('k', 3), ('m', 6), ('b', 9), ('t', 12)] {
        if let Some(mantissa) = text.strip_suffix(suffix) {
            return Some((mantissa.trim_end(), exponent));
        }
    }
    match text.split_once('e') {
        Some((mantissa, exponent)) => Some((mantissa, exponent.parse().ok()?)),
        None => Some((text, 0)),
    }
}

/// Removes separators, provided that they mark thousands: `1,5` is not 15.
fn ungrouped(whole: &str) -> Option<String> {
    let groups: Vec<&str> = whole.split([',', '_', ' ', '\u{a0}', '\u{202f}', '\'']).collect();
    let marks_thousands = match groups.as_slice() {
        [_] => true,
        [first, rest @ ..] => (1..=3).contains(&first.len()) && rest.iter().all(|g| g.len() == 3),
        [] => false,
    };
    marks_thousands.then(|| groups.concat())
}

/// Reads plain digits, without the sign that `str::parse` allows.
pub fn unsigned<T: std::str::FromStr>(digits: &str) -> Option<T> {
    let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    plain.then(|| digits.parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn every_spelling_gives_the_same_number() {
        for text in [
            "34000000",
            "34,000,000",
            "34_000_000",
            "34 000 000",
            "34M",
            " 34 m ",
            "3.4e7",
            "3.40E+7",
        ] {
            assert_eq!(parse(text), Some(34_000_000), "{text}");
        }
    }

    #[test]
    fn large_numbers_are_exact() {
        assert_eq!(parse("1.000000000000000000000000000001e30"), Some(10u128.pow(30) + 1));
    }

    #[test]
    fn fractions_doubtful_groups_and_overflow_are_refused() {
        for text in ["", "k", ".", "1.5", "1e-1", "-3", "1,5", "12,34,567", "1.000", "1e39", "8x"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
