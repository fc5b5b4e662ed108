//! Graph files as people and programs write them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ratgrid::rat::{Graph, notation};

use crate::cases::{plan, puzzle, with_plan};
use crate::seeded::seeded;

fn lines(text: &str) -> String {
    Graph::read(text).map_or_else(|error| error.to_string(), |graph| graph.lines().join("/"))
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    for text in [
        "hall den\nden attic\n",
        "# My house\n\n  hall\tden  # the door\r\nden\tattic\r\n\r\n",
        "source,target\nhall,den\nden, attic\n,\n",
        "My house;\nFrom;To\n\"hall\";\"den\"\nden;attic;",
        "from,to\nhall,den\nfrom,to\nden,attic",
        "Room,Neighbour\nhall,den\nden,attic",
        "source_id,target_id\nhall,den\nden,attic",
        "hall den {}\nden attic {}",
        "hall den\rden hall\rden attic\rhall den",
        "hall -> den\nden->hall\nden attic",
    ] {
        assert_eq!(lines(text), "hall den/den attic", "{text:?}");
    }
}

#[test]
fn numbers_keep_their_names_and_their_order() {
    assert_eq!(lines("u v\n10 2\n0 2\n7"), "0 2/7/2 10");
}

#[test]
fn headings_that_are_also_houses_are_an_edge() {
    assert_eq!(lines("node1,node2\nnode3,node4"), "node1 node2/node3 node4");
    assert_eq!(lines("a,b\nc,d\nd,e"), "a b/c d/d e");
    assert_eq!(lines("v1,v2\nv3,v4\nv4,v5"), "v1 v2/v3 v4/v4 v5");
    assert_eq!(lines("source target\ntarget sink"), "source target/target sink");
}

#[test]
fn an_accent_is_the_same_however_it_is_encoded() {
    assert_eq!(lines("caf\u{e9} a\ncafe\u{301} b"), "café a/café b");
}

#[test]
fn loops_lone_houses_and_any_script_are_kept() {
    assert_eq!(
        lines("台所 居間\nКухня\n居間 居間\nLiving room,台所"),
        "台所 居間/居間 居間/Кухня/台所,Living room"
    );
}

#[test]
fn anything_else_names_its_line() {
    for (text, start) in [
        ("a b\n\nb c 3", "line 3: 'b c 3' has a third column"),
        ("0 1 {'weight': 4}", "line 1: '0 1 {'weight': 4}' has a third column"),
        ("Place,Leads to\nhall,den\nden,attic", "line 1: 'Place,Leads to' may be a header"),
        ("a b\n1-2", "line 2: '1-2' is not an edge"),
        ("a b\nb -> ", "line 2: 'b ->' is not an edge"),
        ("a b\nb \x1b[2J", r"line 2: '\u{1b}[2J' is not a name"),
        ("Hall den\nhall attic", "line 2: 'hall' was written 'Hall' before"),
        ("\nMy house\nhall,den\nden,attic", "line 2: 'My house' may be a title"),
        ("a,\"b\nc\"", r#"line 1: 'a,"b' is not an edge"#),
        ("source,target", "line 1: there are no houses"),
        ("# nothing", "line 1: there are no houses"),
    ] {
        assert!(lines(text).starts_with(start), "{}", lines(text));
    }
    let too_many: String = (0..10_001).map(|house| format!("{house}\n")).collect();
    assert!(lines(&too_many).starts_with("line 10001: too many houses"));
}

#[test]
fn a_plan_names_houses_as_the_file_does() {
    let puzzle = puzzle("graph:Living room,Hall/Hall 0", 2);
    let plan = plan("living room, HALL/0 hall/-", &puzzle);
    assert_eq!(plan.written(puzzle.board()), "Living room,Hall/Hall,0/-");
    let error = notation::plan("1", &puzzle).unwrap_err().to_string();
    assert!(error.contains("a name from the graph, such as Living room"), "{error}");
}

fn named_graphs() -> impl Strategy<Value = String> {
    let name = || select(vec!["a", "b c", "0", "7", "12", "x-1", "from", "to", "界", "o'k"]);
    let line = (name(), select(vec![",", " -> ", ",#"]), name());
    let text = |(from, between, to)| format!("\"{from}\"{between}\"{to}\"/");
    vec(line.prop_map(text), 1..8).prop_map(|lines| format!("graph:{}z/z", lines.concat()))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_written_graph_and_its_plans_read_back(
        (puzzle, drawn) in with_plan(named_graphs().prop_map(|text| puzzle(&text, 3)), 0..=4),
    ) {
        let board = puzzle.board();
        prop_assert_eq!(&board.shape().to_string().parse::<ratgrid::rat::Board>().unwrap(), board);
        prop_assert_eq!(plan(&drawn.written(board), &puzzle), drawn);
    }

    #[test]
    fn no_text_gives_an_unprintable_name_or_message(text in "[ab0-2,; \t\n\r\"#>{}\u{1b}\u{9b}\u{202e}é-]{0,16}") {
        let is_unsafe = |c: char| c.is_control() || c == '\u{202e}';
        prop_assert!(!lines(&text).contains(is_unsafe));
    }

    #[test]
    fn any_text_is_a_board_within_the_limits_or_a_printable_message(
        text in "(line|ring|grid|kings|cube|tree|spider|graph|)[:\u{1b}]?[0-9xek,./ -]{0,9}",
    ) {
        match text.parse::<ratgrid::rat::Board>() {
            Ok(board) => prop_assert!((1..=10_000).contains(&board.size())),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
