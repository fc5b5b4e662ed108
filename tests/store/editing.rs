//! Puzzle files as people write them, and their mistakes.

use ratgrid::store::Document;

use crate::work;

#[test]
fn a_value_may_be_a_string_a_number_or_a_list() {
    for (file, arguments) in [
        ("[rat]\nboard = 8\ntraps = '2'\nplan = [[2, 4], [], [5]]", "rat --plan 2,4/-/5"),
        (
            "[rat]\nboard = 5\ntraps = 1\nplan = [2, 3]\nsteps = [-1, 0]",
            "rat 5 --traps 1 --plan 2/3 --steps -1,0",
        ),
        ("[rat]\ntraps = 2\nedges = [['a', 'b'], 'b -> c']", "rat 'graph:a b/b -> c'"),
        (
            "[pancakes]\nstacks = [9, 1_500]\nmoves = ['eat', 'eat 2']",
            "pancakes 9 1500 --moves 'eat 3'",
        ),
        ("[elves]\ntarget = 1.000000000000000000000001e24", "elves 1000000000000000000000001"),
        ("[elves]\ntarget = 100000000000000000000\nvisits = 7", "elves 1e20 --visits 7"),
    ] {
        assert_eq!(Document::from_file(file), Ok(work(arguments)), "{file}");
    }
}

#[test]
fn letter_case_line_endings_blank_lines_and_encoding_make_no_difference() {
    let expected = work("rat ring:9 --stay --plan 1,2/3");
    let clean = expected.to_file().replace("true", "'true'");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in [
        clean.to_uppercase().into_bytes(),
        clean.replace('\n', "\r\n\r\n").into_bytes(),
        clean.replace('\n', " \r").into_bytes(),
        clean.replace(' ', "\u{a0}").into_bytes(),
        format!("\u{feff}{clean}").into_bytes(),
        utf16(&format!("\u{feff}{clean}")),
    ] {
        std::fs::write(file.path(), &bytes).unwrap();
        assert_eq!(work(&format!("open '{}'", file.path().display())), expected, "{bytes:?}");
    }
}

#[test]
fn a_mistake_names_its_line_and_its_cause() {
    for (file, start) in [
        ("", "line 1: there is no puzzle"),
        ("\n[rat]\nboard = ring:5", "line 3: 'ring:5' is not a TOML value"),
        ("\n[rat\nboard = 8", "line 2: this is not TOML"),
        ("\n[rat]\nboard = 8", "line 2: traps is missing"),
        ("[rat]\nboard = 8\ntraps = 1\nstays = true", "line 4: 'stays' is not a key here"),
        ("[rat]\nboard = 8\ntraps = 1\nTraps = 2", "line 4: 'traps' is given twice"),
        ("[rat]\nboard = 8\nedges = 'a b'", "line 3: board and edges are both given"),
        ("[rat]\nboard = 'cube:3'\ntraps = 1\nsteps = -2", "line 4: steps are for lines"),
        (
            "[rat]\nboard = 8\ntraps = 1\nsteps = '1,2'",
            "line 4: '1,2' may be distances or directions",
        ),
        (
            "[rat]\ntraps = 1\nedges = '''\na b\n\nb c d\n'''",
            "line 6: 'b c d' has more than two names",
        ),
        ("[rat]\nboard = 3\ntraps = 1\nplan = '''2\n2\n9\n2'''", "line 6: '9' on day 3"),
        ("[pancakes]\nstacks = [\n9,\n0,\n1]", "line 4: '0' is not a stack"),
        ("[pancakes]\nstacks = 9\nmoves = '''\neat 2\neat 8\n'''", "line 5: 'eat 8' cannot be"),
        ("[pancakes]\nstacks = 9\n[elves]\ntarget = 1", "line 3: pancakes and elves are both"),
        ("[elves]\ntarget = 9\nseconds = nan", "line 3: 'nan' is not a time"),
        ("rat = 8", "line 1: 'rat' is a value"),
        ("\nformat = 99\n[moon]", "line 2: format 99 is from a newer ratgrid"),
    ] {
        let message = Document::from_file(file).unwrap_err().to_string();
        assert!(message.starts_with(start), "{file:?} gave {message}");
    }
}

#[test]
fn every_puzzle_file_in_the_docs_opens() {
    let examples = include_str!("../../docs/files.md").split("```toml\n").skip(1);
    let examples = examples.filter_map(|rest| rest.split("```").next());
    let puzzles: Vec<_> = examples.filter(|text| !text.contains("[results")).collect();
    assert!(puzzles.len() >= 3);
    for text in puzzles {
        Document::from_file(text).expect(text);
    }
}
