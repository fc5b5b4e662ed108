//! A board: a shape, how the rat moves on it, and what its houses are called.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::graph::name;
use super::{
    Colouring, Graph, House, HouseSet, MAX_MOVES, MoveRule, Moves, RatError, Shape, notation,
};
use crate::words::{counted, grouped};
use crate::{number, quoting};

/// Cheap to clone. Every house has an exit: one with no way out keeps the rat.
#[derive(Clone, Debug)]
pub struct Board {
    shape: Shape,
    move_rule: MoveRule,
    moves: Moves,
    colouring: Option<Colouring>,
}

impl Board {
    /// A board past the limits is refused before it is built.
    pub fn new(shape: Shape, move_rule: MoveRule) -> Result<Self, RatError> {
        let houses = shape.size().ok_or_else(|| RatError::BoardSize(shape.to_string()))?;
        let mut moves = match (move_rule.steps(), &shape) {
            (None, _) => shape.moves(),
            (Some(steps), _) if steps.len() * houses > MAX_MOVES => {
                return Err(RatError::TooManyMoves);
            }
            (Some(steps), Shape::Line(_)) => Shape::strides(houses, steps, false),
            (Some(steps), Shape::Ring(_)) => Shape::strides(houses, steps, true),
            (Some(_), _) => return Err(RatError::StepsOffLine),
        };
        let leaving = moves.iter().map(|&(from, _)| from).filter(|_| !move_rule.stays());
        let staying = HouseSet::all(houses).without(leaving);
        moves.extend(staying.iter().map(|house| (house, house)));
        let moves = Moves::new(houses, moves);
        Ok(Self { shape, move_rule, colouring: Colouring::of(&moves), moves })
    }

    /// A street of houses, each next to the one before.
    pub fn line(houses: usize) -> Result<Self, RatError> {
        Self::new(Shape::Line(houses), MoveRule::default())
    }

    /// Any board of numbered houses, from its one-way moves.
    ///
    /// # Panics
    /// If a move names a house past the last.
    pub fn from_moves(
        houses: usize,
        moves: impl IntoIterator<Item = (House, House)>,
    ) -> Result<Self, RatError> {
        let names = (1..=houses).map(|number| number.to_string()).collect();
        Self::new(Shape::Graph(Graph::new(names, moves).into()), MoveRule::default())
    }

    /// How its houses are laid out.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// How the rat may move on that shape.
    pub fn move_rule(&self) -> &MoveRule {
        &self.move_rule
    }

    /// Every move that the shape and the rule allow.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The two classes that the rat alternates between, if there are two.
    pub fn colouring(&self) -> Option<&Colouring> {
        self.colouring.as_ref()
    }

    /// How many houses it has.
    pub fn size(&self) -> usize {
        self.moves.size()
    }

    /// How many edges its shape has, whatever the rat's steps.
    pub fn edges(&self) -> usize {
        match &self.shape {
            Shape::Graph(graph) => graph.edges(),
            shape => Graph::edges_among(self.size(), shape.moves()),
        }
    }

    /// In rising order.
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone + use<> {
        self.moves.houses()
    }

    /// The set of all its houses.
    pub fn everywhere(&self) -> HouseSet {
        HouseSet::all(self.size())
    }

    /// Whether this is the plain street, on which the rat must move next door.
    pub fn is_line(&self) -> bool {
        matches!(self.shape, Shape::Line(_)) && self.move_rule == MoveRule::default()
    }

    /// A house's name in its graph file, or else its number.
    pub fn name(&self, house: House) -> Cow<'_, str> {
        match &self.shape {
            Shape::Graph(graph) => graph.name(house).into(),
            _ => house.number().to_string().into(),
        }
    }

    /// The same, in quotes if a plan would not read it back without.
    pub fn written_name(&self, house: House) -> Cow<'_, str> {
        let name = self.name(house);
        if self.is_numbered() || name::needs_no_quotes(&name, &[' ', '-']) {
            name
        } else {
            quoting::quote(&name).into()
        }
    }

    /// The name of each of these houses.
    pub fn names(
        &self,
        houses: impl IntoIterator<Item = House>,
    ) -> impl Iterator<Item = Cow<'_, str>> {
        houses.into_iter().map(|house| self.name(house))
    }

    /// The house that has this name or number.
    pub fn house_named(&self, name: &str) -> Option<House> {
        match &self.shape {
            Shape::Graph(graph) => graph.house_named(name),
            _ => House::numbered(number::unsigned(name)?, self.size()),
        }
    }

    /// Whether the houses go by their numbers, so that a run of them can be given by its ends.
    pub fn is_numbered(&self) -> bool {
        !matches!(self.shape, Shape::Graph(_))
    }

    /// `8 houses in a line` or `4×5 grid, rat may stay`, and the same in ever fewer words.
    pub(super) fn titles(&self) -> [String; 3] {
        let name = |houses: &str| match &self.shape {
            Shape::Line(_) => format!("{houses} in a line"),
            Shape::Ring(_) => format!("{houses} in a ring"),
            Shape::Grid(rows, columns) => format!("{rows}×{columns} grid"),
            Shape::Kings(rows, columns) => format!("{rows}×{columns} king's grid"),
            Shape::Cube(dimensions) => format!("{dimensions}-cube of {houses}"),
            Shape::Tree(_) => format!("Tree of {houses}"),
            Shape::Spider(_) => format!("Spider of {houses}"),
            Shape::Graph(graph) => {
                format!("Graph of {houses} and {}", counted(graph.edges(), "edge"))
            }
        };
        let houses = counted(self.size(), "house");
        let [short, shortest] = match self.shape {
            Shape::Line(_) => [houses.clone(), houses.clone()],
            Shape::Graph(ref graph) => {
                let counts = format!("{houses}, {}", counted(graph.edges(), "edge"));
                [counts.clone(), counts]
            }
            _ => [name(&houses), name(&grouped(self.size()))],
        };
        let rule = &self.move_rule;
        [
            format!("{}{rule}", name(&houses)),
            format!("{short}{rule}"),
            format!("{shortest}{rule:#}"),
        ]
    }
}

/// The rest follows from the shape and the move rule, and may be a million moves long.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape && self.move_rule == other.move_rule
    }
}

impl Eq for Board {}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.titles()[0])
    }
}

/// Reads a board as [`notation::shape`] does. On it the rat must move to a neighbour.
impl FromStr for Board {
    type Err = RatError;

    fn from_str(text: &str) -> Result<Self, RatError> {
        Self::new(notation::shape(text)?, MoveRule::default())
    }
}
