//! Edge lists as people and programs write them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ratgrid::rat::{GraphFile, GraphFormat, Reading, Remedy, notation};

use crate::cases::{plan, puzzle, with_plan};
use crate::seeded::seeded;

fn lines(text: &str) -> String {
    let file = GraphFile::read(text, Reading::default());
    file.map_or_else(|error| error.to_string(), |file| file.graph(0).lines().join("/"))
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
        "台所 居間/居間 居間/Кухня/台所 \"Living room\""
    );
}

#[test]
fn an_edge_may_be_drawn_in_any_usual_way() {
    for text in [
        "a-b\nb-c",
        "a-b-c",
        "a - b\nb – c",
        "a -- b;\nb--c;",
        "a <-> b, b ↔ c",
        "a --> b --> c\na <- b <- c",
        "% sym unweighted\na b 0.5\nb c 1e3 // heavy",
        "a\tb\t1,5\nb\tc\t2",
        "source target weight\na b 1\nb c 2",
        "a b {'weight': 2, 'tags': {'x': '#}'}}\nb c {}",
        "1. a - b\n2. b - c",
        "```\n* a b #1st\n* b c\n```",
        "Edges:\na b\rb c\n",
    ] {
        assert_eq!(lines(text), "a b/b c", "{text:?}");
    }
}

#[test]
fn a_name_may_hold_any_printable_text() {
    assert_eq!(lines("(0, 0) (0, 1) {}\n(0,1) (1, 1) {}"), "(0, 0) (0, 1)/(0, 1) (1, 1)");
    assert_eq!(lines("C# C++\nC++ AT&T"), r#""C#" "C++"/"C++" "AT&T""#);
    assert_eq!(lines("\"Room #1\", \"a -> b, \"\"c\"\"\""), r#""Room #1" "a -> b, ""c""""#);
    assert_eq!(lines("x-1 x-2\nx-2 x-3"), r#""x-1" "x-2"/"x-2" "x-3""#);
    assert_eq!(lines("s t {}\n0 1 {}"), "\"s\"/s t/0 1");
}

#[test]
fn what_is_not_clearly_an_edge_list_names_its_line_its_cause_and_its_remedy() {
    use GraphFormat::{Adjacency, Contest, Csv, Dimacs, Dot, Edges, Graph6};
    for (text, start, remedy) in [
        ("5 4\n1 2\n2 3\n3 4\n4 5", "line 1: '5 4' may count the rest", Some(Contest)),
        ("2 1\n1 2\n3 2\n1 2\n2 3\n0 0", "line 1: '2 1' may count the rest", Some(Contest)),
        ("3\n0 1\n1 2", "line 1: '3' may count the rest", Some(Contest)),
        ("1 2\n2 3\n0 0", "line 3: '0 0' may mark the end", Some(Edges)),
        ("1 2 3\n2 4 5\n3 6 7", "line 1: '1 2 3' may be a house and its", Some(Adjacency)),
        ("a b\n\nb c d", "line 3: 'b c d' has more than two names", Some(Adjacency)),
        ("a to b\nb to c", "line 1: 'a to b' has more than two names", None),
        ("a,b\nb,a #3", "line 2: 'a #3' may be a name or hold a comment", None),
        ("a --5--> b", "line 1: 'a --5--> b' may be a name or hold a label", None),
        ("Level 2\na b\nb c", "line 1: 'Level 2' may be a title", Some(Edges)),
        ("1 to 2\n2 to 3", "line 1: '1 to 2' has more than two names", None),
        ("1 -> 2\n2 -> 1 3", "line 2: '1 3' may be one name or several", Some(Adjacency)),
        ("1: 2\n2: 1", "line 1: this looks like an adjacency list", Some(Adjacency)),
        (",source,target\n0,1,2", "line 1: this looks like a table", Some(Csv)),
        ("c toy\np edge 2 1\ne 1 2", "line 1: this looks like DIMACS", Some(Dimacs)),
        ("graph {\n a -- b\n}", "line 1: this looks like DOT", Some(Dot)),
        ("DhC", "line 1: this looks like graph6", Some(Graph6)),
        (
            "Place,Leads to\nhall,den\nden,attic",
            "line 1: 'Place,Leads to' may be a title",
            Some(Edges),
        ),
        ("\nMy house\nhall den\nden attic", "line 2: 'My house' may be a title", Some(Edges)),
        ("Graph 1\n1 2\n2 3", "line 1: 'Graph 1' may be a title", Some(Edges)),
        ("graph TD\n a --> b", "line 1: this is a Mermaid diagram", None),
        ("0 1 0\n1 0 1\n0 1 0", "line 1: this is an adjacency matrix", None),
        ("2,4/5,7", "line 1: this looks like a plan", None),
        ("1-2, 2-3", "line 1: '1-2' may be a name or an edge", None),
        ("hall-den\nliving room-hall", "line 2: 'room-hall' may be a name or an edge", None),
        ("a -> b 1\nb -> c 2", "line 1: 'b 1' may be a name or hold a label", None),
        ("a b\nb c#door", "line 2: 'c#door' may be a name or hold a comment", None),
        ("a b\nb -> ", "line 2: 'b ->' is not an edge", None),
        ("a b\r\nb \x1bc", r"line 2: '\u{1b}c' is not a name", None),
        ("Hall den\nhall attic\nden attic", "line 2: 'hall' was written 'Hall' before", None),
        ("AB\nBC", "line 1: there is not one edge", None),
        ("# nothing", "line 1: there are no houses", None),
    ] {
        let error = GraphFile::read(text, Reading::default()).expect_err(text);
        assert!(error.to_string().starts_with(start), "{error}");
        assert_eq!(error.remedies().first().copied(), remedy.map(Remedy::Format), "{error}");
    }
}

#[test]
fn a_stated_format_settles_a_doubt() {
    let (text, stated) = ("3 2\n1 2\n1 0", Reading::default().with_format(GraphFormat::Edges));
    assert!(GraphFile::read(text, Reading::default()).is_err());
    assert_eq!(GraphFile::read(text, stated).unwrap().graph(0).lines(), ["0 1", "1 2", "2 3"]);
}

#[test]
fn a_list_that_says_it_is_directed_is_not_read_both_ways() {
    let text = "% asym unweighted\n1 2\n2 3 \n3 -- 4";
    let error = GraphFile::read(text, Reading::default()).unwrap_err();
    assert_eq!(error.remedies()[0], Remedy::OneWay);
    let file = GraphFile::read(text, Reading::default().one_way(true)).unwrap();
    assert_eq!(file.graph(0).lines(), ["1 -> 2", "2 -> 3", "3 4"]);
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
    let name = || {
        select(vec![
            "a", "b c", "0", "7", "12", "x-1", "from", "to", "界", "o'k", "(1, 2)", "-", "a/b;",
            "x and y", "[", "none", "()", "# 1, x", "1.",
        ])
    };
    let line = (name(), select(vec![",", " -> ", " "]), name());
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
    fn any_text_is_a_board_within_the_limits_or_a_printable_message(
        text in "(line|ring|grid|kings|cube|tree|spider|graph|)[:\u{1b}]?[0-9xek,./ -]{0,9}",
    ) {
        match text.parse::<ratgrid::rat::Board>() {
            Ok(board) => prop_assert!((1..=10_000).contains(&board.size())),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
