//! Targets as people type and save them.

use ratgrid::elves::notation;

#[test]
fn a_puzzle_input_reads_the_same_however_it_was_saved() {
    for text in
        ["34000000", "34000000\r\n", "\n\n 34M \n\n", "Day 20\n\"34,000,000\"\n", "3.4e7;;\r"]
    {
        assert_eq!(notation::input(text), Ok(34_000_000), "{text:?}");
    }
}

#[test]
fn a_bad_input_names_its_line() {
    for (text, start) in [
        ("", "line 1: '' is not"),
        ("Target\n\n1.5\n", "line 3: '1.5' is not"),
        ("5\n6", "line 2: the file goes on"),
    ] {
        assert!(notation::input(text).unwrap_err().to_string().starts_with(start), "{text:?}");
    }
}

#[test]
fn the_limits_are_exact() {
    assert!(notation::target("1e36").is_ok() && notation::visits("1000").is_ok());
    for text in ["0", "-5", "2.5", "1000000000000000000000000000000000001", "1e99"] {
        assert!(notation::target(text).is_err() && notation::presents(text).is_err(), "{text}");
    }
    assert!(notation::visits("0").is_err() && notation::visits("1001").is_err());
}
