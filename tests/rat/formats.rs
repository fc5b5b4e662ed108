//! Each format of graph file, as the programs that write it do.

use ratgrid::rat::{GraphFile, GraphFormat, Reading};

/// Each graph's lines with `|` between graphs, or else the error.
fn read(text: &str, reading: Reading) -> String {
    let lines = |file: GraphFile| {
        (0..file.count()).map(|index| file.graph(index).lines().join("/")).collect::<Vec<_>>()
    };
    GraphFile::read(text, reading)
        .map_or_else(|error| error.to_string(), |file| lines(file).join(" | "))
}

#[track_caller]
fn assert_reads(reading: Reading, cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        let found = read(text, reading.clone());
        let is_error = expected.starts_with("line ") && found.starts_with(expected);
        assert!(is_error || found == expected, "{text:?} gave {found}");
    }
}

#[test]
fn csv_is_read_by_its_headings() {
    assert_reads(
        Reading::of_path("a.CSV"),
        &[
            (",source,target,weight\n0,a,b,0.5\n1,b,c,2", "a b/b c"),
            (",0,1\n0,1,2\n1,2,3", "1 2/2 3"),
            ("0,1\nhall,den\nden,loft", "hall den/den loft"),
            ("0,1\n1,2", "0 1/1 2"),
            ("\"\",\"V1\",\"V2\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"", "a b/b c"),
            ("\"from\" \"to\"\n\"1\" 4 5\n\"2\" 5 6", "4 5/5 6"),
            ("Id,Target,Source,Type\n7,b,a,Directed\n8,c,b,Undirected", "a -> b/b c"),
            ("sep=;\nMy house;\n\nFrom;To\nhall;den\n;\nshed;\nFrom;To", "hall den/shed"),
            ("\"Fox & Hound\", \"Mill\"\nMill,Quay", "\"Fox & Hound\" Mill/Mill Quay"),
            ("source,target\n1,2.0\n3,\n4,NA", "1 2/3/4"),
            ("```csv\nfrom,to,oneway\na,b,yes\n```", "a -> b"),
            ("0,1,{}\n1,2,{'a': 1, 'b': 2}", "0 1/1 2"),
            ("from,to\na,b\nTotal,1", "line 3: 'Total,1' may mark the end"),
            ("Rooms\nroom1,room2\nroom2,room3", "line 1: 'Rooms' may be a title"),
            ("source,target\na,b,c", "line 2: 'a,b,c' does not fit the table"),
            ("0,hall,den\n1,den,loft", "line 1: it is not clear which columns"),
            ("Id,Label\n1,hall\n2,den", "line 1: this is a table of houses"),
            ("Place,Leads to\nhall,den\nden,loft", "line 1: 'Place,Leads to' may be a header"),
            ("a,b\r\nc,b\r\n\r\nb,a c", "line 4: 'a c' may be one name or several"),
            ("a -> b\nb -> c", "line 1: "),
        ],
    );
}

#[test]
fn adjacency_lists_go_both_ways_unless_they_have_arrows() {
    assert_reads(
        Reading::of_path("a.adjlist"),
        &[
            ("# networkx\n0 1 2\n1\n2\n3", "0 1/0 2/3"),
            (
                "Room: Neighbours\nhall: back door\nback door: hall, den\nden:",
                "hall \"back door\"/\"back door\" den",
            ),
            ("a -> b, c\nb -> a", "a b/a -> c"),
            ("'a': ['b', 'c'],\n'b': []", "a b/a c"),
            ("1: 2\n2: 1\n\n1: 2 3\n\n2: 1", "1 2 | 1 2/1 3"),
            ("Graph 1, order 2.\n 0 : 1;\n 1 : 0;\n\nGraph 2, order 1.\n 0 : ;", "0 1 | 0"),
            ("a: b and c, d\nb: back yard", "a b/a c/a d/b \"back yard\""),
            ("Node 0: 1 2\nNode 1: 0", "0 1/0 2"),
            ("a: b(3)\nb: a(3)", "line 1: 'a: b(3)' is out of place"),
            ("0 1\n1 {}\n1 0", "line 2: this is a multiline adjacency list"),
        ],
    );
}

#[test]
fn a_contest_counts_from_0_or_1_and_keeps_houses_without_edges() {
    assert_reads(
        Reading::default().with_format(GraphFormat::Contest),
        &[
            ("4 2\n1 2\n2 3 99", "1 2/2 3/4"),
            ("2 1\n0 1\n\n3 1\n2 3\n1 0\n0 0\n", "0 1 | 1/2 3 | 1"),
            ("2\n2 1\n1 2\n1 0", "1 2 | 1"),
            ("3\n1 2\n1 3", "1 2/1 3"),
            ("2\n2\n1 2\n3\n1 2\n2 3", "1 2 | 1 2/2 3"),
            ("3\n1\n0 2", "0/1/0 2"),
            ("\n3 2\n1 2", "line 2: this line promises 2 edges, but the file has 1"),
            ("3\n2 1\n1 2\n2 1\n1 2", "line 1: this line promises 3 cases"),
            ("2 2\n0 1\n1 2", "line 3: there is no house 2: expected 0 to 1"),
            ("3 2\n1 2\n0 0", "line 1: this line promises 2 edges"),
            ("10001 0", "line 1: too many houses"),
            ("5 99999999999", "line 1: too many moves"),
        ],
    );
}

#[test]
fn dimacs_and_pace_keep_arcs_and_check_their_counts() {
    assert_reads(
        Reading::of_path("a.gr"),
        &[
            ("c toy\np edge 3 2\nn 1 5\ne 1 2\ne 2 1", "1 2/3"),
            ("p sp 2 1\na 2 1 17\np tw 2 1\n1 2\nc end", "1/2 -> 1 | 1 2"),
            ("c\np edge 3 3\ne 1 2", "line 2: this line promises 3 edges"),
            ("p edge 2 1\ne 0 1", "line 2: there is no house 0"),
            ("p cnf 2 1\n1 2 0", "line 1: 'p cnf 2 1' is out of place"),
        ],
    );
}

#[test]
fn dot_is_read_by_its_grammar() {
    let deep = format!("graph {}", "{".repeat(10_000));
    assert_reads(
        Reading::of_path("a.gv"),
        &[
            ("Strict Graph { a -- {b c} d }", "a b/a c/d"),
            ("digraph { a:n -> b:p:s -> c [dir=both]; c -> d [dir=back] }", "a b/b c/d -> c"),
            ("digraph { { edge [dir=none] a -> b } b -> c }", "a b/b -> c"),
            ("graph { subgraph s { a } subgraph s { b } subgraph s {} -- c }", "a/b/a c/b c"),
            (
                "# 1\ngraph { /* x -- y */ rankdir=LR; node [label=<<b>--</b>>] // z\n Küche, \"0\" + \"07\" -- -1.5 }",
                "Küche/007/Küche \"-1.5\"/007 \"-1.5\"",
            ),
            ("graph { a -- A } graph { \"x\\\"y\" }", "\"a\"/\"A\"/a A | \"x\"\"y\""),
            ("graph {\n a -> b }", "line 2: '->' is out of place"),
            ("graph { 2a -- b }", "line 1: '2a' is out of place"),
            ("graph { a -- b", "line 1: the file stops short"),
            (&deep, "line 1: '{' is out of place: expected braces at most"),
        ],
    );
}

#[test]
fn graphml_keeps_directions_and_names() {
    let names = r#"<graphml><key id="k" for="node" attr.name="name"/><graph edgedefault="undirected">
        <node id="n0"><data key="k">B&amp;B</data></node><node id="n1"><data key="k">den</data></node>
        <edge source="n0" target="n1"/></graph><graph><node id="x"/></graph></graphml>"#;
    let arcs = r#"<graph edgedefault="directed"><edge source="a" target="b"/><!-- <node id="z"/> -->
        <edge source="b" target="c" directed="false"/><node id="d"/></graph>"#;
    assert_reads(
        Reading::of_path("a.graphml"),
        &[
            (names, "\"B&B\" den | x"),
            (arcs, "a -> b/b c/d"),
            ("<graph>\n<node id='a'><graph/></node></graph>", "line 2: a graph inside another"),
            ("<graph><node id='a'/>", "line 1: the file stops short"),
            ("<graph><node id='a'></graph>", "line 1: this is not sound XML"),
        ],
    );
}

/// The samples are those of nauty's description of the formats.
#[test]
fn graph6_and_its_kin_have_a_graph_on_each_line() {
    assert_reads(
        Reading::of_path("a.g6"),
        &[
            (">>graph6<<DQc\r\n\r\n@\n", "0/1/0 2/1 3/0 4/3 4 | 0"),
            (":Fa@x^", "0 1/0 2/1 2/3/4/5 6"),
            ("&DI?AO?", "0/1/0 -> 2/3 -> 1/0 -> 4/3 -> 4"),
            ("DQc\nDQ", "line 2: 'DQ' is out of place"),
            ("?", "line 1: there are no houses"),
        ],
    );
}

#[test]
fn a_file_is_never_handed_to_another_reader() {
    assert!(read("graph { a -- b }", Reading::of_path("a.csv")).contains("looks like DOT"));
    assert!(read("a b", Reading::of_path("a.gml")).contains("this is GML"));
    assert_eq!(read("a b", Reading::of_path("a.gml").with_format(GraphFormat::Edges)), "a b");
    assert!(read("DQc", Reading::of_path("a.g6").one_way(true)).contains("says which way"));
}
