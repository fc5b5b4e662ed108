//! DOT, the language of Graphviz, by the grammar at <https://graphviz.org/doc/info/lang.html>.
//!
//! The graphviz-rust crate refuses everyday DOT such as `a -- {b c}` and `Küche`, and makes three
//! houses of `007`, so this is a parser of our own. It keeps no syntax tree.

mod lexer;

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use self::lexer::Token;
use crate::rat::graph::GraphError;
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::Cursor;
use crate::rat::{House, MAX_MOVES};

/// Each level of braces takes some of the stack.
const DEEPEST: usize = 100;
/// A few words can name a large subgraph again and again. This bounds the houses and edges that
/// they stand for, repeats included.
const MOST_MENTIONS: usize = 8 * MAX_MOVES;

pub fn read(cursor: &mut Cursor) -> Result<Option<GraphBuilder>, GraphError> {
    let token = lexer::next(cursor)?;
    if token == Token::End {
        return Ok(None);
    }
    let mut parser = DotParser {
        cursor,
        token,
        link: "--",
        graph: GraphBuilder::default(),
        subgraphs: FxHashMap::default(),
        mentions: 0,
    };
    parser.graph()?;
    Ok(Some(parser.graph))
}

struct DotParser<'a, 'c> {
    cursor: &'c mut Cursor<'a>,
    /// The next token, which the cursor has passed.
    token: Token<'a>,
    /// `--` in a graph, and `->` in a digraph.
    link: &'static str,
    graph: GraphBuilder,
    /// The houses of each subgraph that has a name.
    subgraphs: FxHashMap<Cow<'a, str>, Vec<House>>,
    mentions: usize,
}

/// What holds within a pair of braces.
#[derive(Clone, Copy)]
struct Scope {
    way: Way,
    depth: usize,
}

impl<'a> DotParser<'a, '_> {
    /// Stops at the closing brace, so that the cursor is left at the end of this graph.
    fn graph(&mut self) -> Result<(), GraphError> {
        self.eat("strict")?;
        if self.eat("digraph")? {
            self.link = "->";
        } else {
            self.expect("graph", "graph { or digraph {")?;
        }
        self.graph.title = self.optional_id()?.map(Cow::into_owned);
        self.statements(Scope { way: self.plain_way(), depth: 0 }).map(|_| ())
    }

    /// From an opening brace up to its closing one. Returns the houses that are named there.
    fn statements(&mut self, mut scope: Scope) -> Result<Vec<House>, GraphError> {
        if scope.depth > DEEPEST {
            return Err(self.token.instead_of("braces at most 100 deep"));
        }
        self.expect("{", "{")?;
        let mut houses = Vec::new();
        while self.token != Token::Mark("}") {
            if self.eat("edge")? {
                scope.way = self.attributes()?.unwrap_or(scope.way);
            } else if self.eat("graph")? || self.eat("node")? {
                self.attributes()?;
            } else if !self.eat(";")? {
                let named = self.chain(scope)?;
                houses.extend(named.into_iter().flatten().filter(|_| scope.depth > 0));
            }
        }
        Ok(distinct(houses))
    }

    /// A setting, a house, or groups of houses with links between them.
    fn chain(&mut self, scope: Scope) -> Result<Vec<Vec<House>>, GraphError> {
        let first = self.optional_id()?;
        if first.is_some() && self.eat("=")? {
            return self.id().map(|_| Vec::new());
        }
        let mut groups = vec![self.group(first, scope)?];
        while self.eat(self.link)? {
            let first = self.optional_id()?;
            groups.push(self.group(first, scope)?);
        }
        if matches!(self.token, Token::Mark("--" | "->")) {
            return Err(self.token.instead_of("-- in a graph, and -> in a digraph"));
        }
        let way = self.attributes()?.unwrap_or(scope.way);
        for [sources, targets] in groups.array_windows() {
            self.mention(sources.len() * targets.len())?;
            for &from in sources {
                targets.iter().try_for_each(|&to| self.graph.join(from, to, way))?;
            }
        }
        Ok(groups)
    }

    /// `a, b:port` if the first name has been read, and otherwise a subgraph.
    fn group(
        &mut self,
        first: Option<Cow<'a, str>>,
        scope: Scope,
    ) -> Result<Vec<House>, GraphError> {
        let Some(mut name) = first else { return self.subgraph(scope) };
        let mut houses = Vec::new();
        loop {
            houses.push(self.graph.exact_house(&name)?);
            while self.eat(":")? {
                self.id()?;
            }
            if !self.eat(",")? {
                return Ok(distinct(houses));
            }
            name = self.id()?;
        }
    }

    fn subgraph(&mut self, scope: Scope) -> Result<Vec<House>, GraphError> {
        if !self.eat("subgraph")? && self.token != Token::Mark("{") {
            return Err(self.token.instead_of("a house, or } to end the graph"));
        }
        let name = self.optional_id()?;
        let houses = self.statements(Scope { depth: scope.depth + 1, ..scope })?;
        self.advance()?;
        let Some(name) = name else { return Ok(houses) };
        let all = self.subgraphs.entry(name).or_default();
        *all = distinct([houses, std::mem::take(all)].concat());
        let all = all.clone();
        self.mention(all.len()).map(|()| all)
    }

    fn mention(&mut self, count: usize) -> Result<(), GraphError> {
        self.mentions += count;
        if self.mentions > MOST_MENTIONS { Err(GraphError::TooManyMoves) } else { Ok(()) }
    }

    /// Any number of lists such as `[color=red, dir=both]`. Returns what `dir` says.
    fn attributes(&mut self) -> Result<Option<Way>, GraphError> {
        let mut way = None;
        while self.eat("[")? {
            while !self.eat("]")? {
                let key = self.id()?;
                let value = if self.eat("=")? { self.id()? } else { Cow::default() };
                way = match (&*key, &*value) {
                    ("dir", "both" | "none") => Some(Way::Both),
                    ("dir", "forward") => Some(Way::Forward),
                    ("dir", "back") => Some(Way::Back),
                    ("dir", _) => Some(self.plain_way()),
                    _ => way,
                };
                while self.eat(",")? || self.eat(";")? {}
            }
        }
        Ok(way)
    }

    fn plain_way(&self) -> Way {
        if self.link == "->" { Way::Forward } else { Way::Both }
    }

    fn id(&mut self) -> Result<Cow<'a, str>, GraphError> {
        self.optional_id()?.ok_or_else(|| self.token.instead_of("a name"))
    }

    /// `"a" + "b"` is one name.
    fn optional_id(&mut self) -> Result<Option<Cow<'a, str>>, GraphError> {
        let Token::Id(id) = &mut self.token else { return Ok(None) };
        let mut id = std::mem::take(id);
        self.advance()?;
        while self.eat("+")? {
            let Token::Id(more) = &self.token else { return Err(self.token.instead_of("a name")) };
            id.to_mut().push_str(more);
            self.advance()?;
        }
        Ok(Some(id))
    }

    fn expect(&mut self, mark: &'static str, expected: &'static str) -> Result<(), GraphError> {
        self.eat(mark)?.ok_or_else(|| self.token.instead_of(expected))
    }

    fn eat(&mut self, mark: &'static str) -> Result<bool, GraphError> {
        let is_next = self.token == Token::Mark(mark);
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    fn advance(&mut self) -> Result<(), GraphError> {
        lexer::next(self.cursor).map(|token| self.token = token)
    }
}

fn distinct(mut houses: Vec<House>) -> Vec<House> {
    houses.sort_unstable();
    houses.dedup();
    houses
}
