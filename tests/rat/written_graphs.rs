//! Random graphs, written out in each format by the plainest means and read back.

use std::collections::BTreeSet;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use ratgrid::rat::{Graph, GraphFile, GraphFormat, Reading};

use crate::seeded::seeded;

#[derive(Clone, Debug)]
struct Sample {
    houses: usize,
    /// Never empty.
    edges: BTreeSet<(usize, usize)>,
    is_directed: bool,
}

impl Sample {
    fn moves(&self) -> BTreeSet<(usize, usize)> {
        let back = self.edges.iter().filter(|_| !self.is_directed).map(|&(from, to)| (to, from));
        self.edges.iter().copied().chain(back).collect()
    }

    /// Houses are numbered from 1.
    fn written(&self, format: GraphFormat) -> String {
        let edges = |line: &dyn Fn(usize, usize) -> String| {
            self.edges.iter().map(|&(from, to)| line(from + 1, to + 1)).collect::<String>()
        };
        let houses =
            |line: &dyn Fn(usize) -> String| (1..=self.houses).map(line).collect::<String>();
        let pick = |directed, undirected| if self.is_directed { directed } else { undirected };
        let (size, count) = (self.houses, self.edges.len());
        match format {
            GraphFormat::Edges => {
                edges(&|a, b| format!("{a} {b}\n")) + &houses(&|a| format!("{a}\n"))
            }
            GraphFormat::Csv => {
                "w,to,from\n".to_owned()
                    + &edges(&|a, b| format!("1,{b},{a}\n"))
                    + &houses(&|a| format!(",,{a}\n"))
            }
            GraphFormat::Adjacency => {
                let exits =
                    |house| edges(&|a, b| if a == house { format!(" {b}") } else { String::new() });
                houses(&|a| format!("{a}:{}\n", exits(a))) + "\n"
            }
            GraphFormat::Contest => {
                format!("{size} {count}\n") + &edges(&|a, b| format!("{a} {b}\n"))
            }
            GraphFormat::Dimacs => {
                format!("p edge {size} {count}\n") + &edges(&|a, b| format!("e {a} {b}\n"))
            }
            GraphFormat::Dot => {
                let body = edges(&|a, b| format!("{a} {} {b}\n", pick("->", "--")))
                    + &houses(&|a| format!("{a};"));
                format!("{} {{\n{body}}}\n", pick("digraph", "graph"))
            }
            GraphFormat::GraphMl => {
                let body = edges(&|a, b| format!("<edge source='{a}' target='{b}'/>\n"))
                    + &houses(&|a| format!("<node id='{a}'/>"));
                format!("<graph edgedefault='{}'>{body}</graph>\n", pick("directed", "undirected"))
            }
            GraphFormat::Graph6 => self.in_six_bits(),
        }
    }

    /// graph6 has no loops, so a graph with one is written as digraph6.
    fn in_six_bits(&self) -> String {
        let (size, moves) = (self.houses, self.moves());
        let is_square = self.is_directed || moves.iter().any(|(from, to)| from == to);
        let pairs = (0..size)
            .flat_map(|from| (0..if is_square { size } else { from }).map(move |to| (from, to)));
        let bits: Vec<_> = pairs.map(|pair| usize::from(moves.contains(&pair))).collect();
        let data = bits
            .chunks(6)
            .map(|six| six.iter().fold(0, |sum, bit| 2 * sum + bit) << (6 - six.len()));
        let counts = if size < 63 { vec![size] } else { vec![63, 0, size / 64, size % 64] };
        let line: String =
            counts.into_iter().chain(data).map(|value| char::from(63 + value as u8)).collect();
        format!("{}{line}\n", if is_square { "&" } else { "" })
    }
}

fn samples(is_directed: bool) -> impl Strategy<Value = Sample> {
    prop_oneof![9 => 1..9usize, 1 => 60..70usize].prop_flat_map(move |houses| {
        btree_set((0..houses, 0..houses), 1..=houses.min(12)).prop_map(move |edges| Sample {
            houses,
            edges,
            is_directed,
        })
    })
}

/// The reading, the graphs, and their file.
fn files() -> impl Strategy<Value = (Reading, Vec<Sample>, String)> {
    let choices = (select(&GraphFormat::ALL[..]), any::<bool>(), select(&["\n", "\r\n", "\r"][..]));
    choices.prop_flat_map(|(format, is_directed, line_end)| {
        use GraphFormat::{Csv, Dot, Edges, Graph6, GraphMl};
        let most = if matches!(format, Edges | Csv) { 1 } else { 3 };
        let reading = Reading::default()
            .with_format(format)
            .one_way(is_directed && !matches!(format, Dot | GraphMl | Graph6));
        vec(samples(is_directed), 1..=most).prop_map(move |samples| {
            let text: String = samples.iter().map(|sample| sample.written(format)).collect();
            (reading.clone(), samples, text.replace('\n', line_end))
        })
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_format_gives_back_the_graphs_that_were_written((reading, samples, text) in files()) {
        let file = GraphFile::read(&text, reading)?;
        prop_assert_eq!(file.count(), samples.len());
        for (index, sample) in samples.iter().enumerate() {
            let (graph, summary, moves) = (file.graph(index), file.summary(index), sample.moves());
            let edges: BTreeSet<_> = moves.iter().map(|&(from, to)| (from.min(to), from.max(to))).collect();
            prop_assert_eq!((summary.houses, summary.edges), (sample.houses, edges.len()));
            prop_assert_eq!((graph.size(), graph.edges()), (sample.houses, edges.len()));
            prop_assert!(graph.moves().iter().map(|(from, to)| (from.index(), to.index())).eq(moves));
        }
    }

    #[test]
    fn a_damaged_file_gives_a_printable_message_or_graphs_that_can_be_saved(
        (reading, _, mut text) in files(),
        is_stated: bool,
        slips in vec((any::<Index>(), 0..4usize, "[ab0-9,;:~&/ \t\n\"#<>{}()\\[\\]\u{1b}\u{9b}\u{202e}é→-]{0,3}"), 1..4),
    ) {
        for (place, length, slip) in slips {
            let start = place.index(text.len() + 1);
            if text.get(start..start + length).is_some() {
                text.replace_range(start..start + length, &slip);
            }
        }
        let by_extension = Reading::of_path(format!("a.{}", reading.format().extensions().first().unwrap_or(&"txt")));
        let is_unsafe = |c: char| c.is_control() || c == '\u{202e}';
        match GraphFile::read(&text, if is_stated { reading } else { by_extension }) {
            Err(error) => prop_assert!(!error.to_string().contains(is_unsafe), "{error}"),
            Ok(file) => for graph in (0..file.count()).map(|index| file.graph(index)) {
                prop_assert!(!graph.lines().concat().contains(is_unsafe));
                prop_assert_eq!(&Graph::read(&graph.lines().join("\n"))?, &*graph);
            },
        }
    }
}

#[test]
fn every_format_keeps_to_the_limits() {
    let many = Sample { houses: 10_001, edges: [(0, 1)].into(), is_directed: false };
    let read = |text: &str, format| {
        GraphFile::read(text, Reading::default().with_format(format)).map(|_| ())
    };
    for format in GraphFormat::ALL {
        let text =
            if format == GraphFormat::Graph6 { ":~A[P".to_owned() } else { many.written(format) };
        assert!(
            read(&text, format).unwrap_err().to_string().contains("too many houses"),
            "{format}"
        );
    }
    let all: String = (0..1001).map(|house| format!("{house} ")).collect();
    let error =
        read(&format!("digraph {{ {{{all}}} -> {{{all}}} }}"), GraphFormat::Dot).unwrap_err();
    assert!(error.to_string().contains("too many moves"));
}
