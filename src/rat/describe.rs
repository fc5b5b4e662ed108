//! Sets of houses in words, short enough for a sentence however large the set.

use super::{Board, Colouring, House, HouseSet, Parity};
use crate::words::{counted, listed};

/// The most houses that an inventory names one by one.
const MOST_NAMES: usize = 10;

impl Board {
    /// `house 2`, or `attic`: a name that is a word stands alone.
    pub fn called(&self, house: House) -> String {
        format!("{}{}", self.noun_before(house, "house "), self.name(house))
    }

    /// All the members: `house 2`, `houses 2 and 4`, or the span of a set too large to list.
    pub fn phrase(&self, houses: &HouseSet) -> String {
        self.in_words(houses, ["houses ", "and", "every", ""])
    }

    /// Any one member: `house 2`, `house 2 or 4`, or the span of a set too large to list.
    pub fn one_of(&self, houses: &HouseSet) -> String {
        self.in_words(houses, ["house ", "or", "some", "one of "])
    }

    /// `1, 3, 5 or 7: all odd`, or for a larger set its runs: `odd houses 1-19, or even houses 6-12`.
    pub fn inventory(&self, houses: &HouseSet) -> String {
        let names = self.names(houses.iter().take(MOST_NAMES)).collect::<Vec<_>>().join(", ");
        let list = match houses.len().saturating_sub(MOST_NAMES) {
            0 => listed(self.names(houses.iter()), "or"),
            _ if self.has_even_and_odd() && !is_run(houses, 1) => {
                let class = |parity| {
                    let runs = runs(&houses.with_parity(parity), 2)?;
                    Some(format!("{} houses {runs}", self.class_name(parity)))
                };
                let classes = [Parity::Odd, Parity::Even].into_iter().filter_map(class);
                return classes.collect::<Vec<_>>().join(", or ");
            }
            _ if self.is_numbered() => format!("houses {}", runs(houses, 1).unwrap_or(names)),
            more => format!("{names} and {more} more"),
        };
        match self.colouring().and_then(|colouring| colouring.shared(houses)) {
            Some(parity) if houses.len() > 1 => format!("{list}: all {}", self.class_name(parity)),
            _ => list,
        }
    }

    /// `even` or `odd` where the houses' numbers tell their classes, and otherwise a chessboard's
    /// `light` or `dark`. The first house is odd, or dark.
    pub fn class_name(&self, parity: Parity) -> &'static str {
        match (self.has_even_and_odd(), parity) {
            (true, _) => parity.name(),
            (false, Parity::Even) => "light",
            (false, Parity::Odd) => "dark",
        }
    }

    /// The class that these houses are the whole of, if there is one.
    pub(super) fn whole_class(&self, houses: &HouseSet) -> Option<Parity> {
        let colouring = self.colouring()?;
        Parity::BOTH.into_iter().find(|&class| colouring.class(class) == houses)
    }

    /// What a message says was expected in place of a house.
    pub(super) fn examples(&self) -> String {
        if self.is_numbered() {
            format!("1 to {}", self.size())
        } else {
            format!("a name from the graph, such as {}", self.name(House::default()))
        }
    }

    pub(super) fn has_even_and_odd(&self) -> bool {
        self.is_numbered() && self.colouring().is_some_and(Colouring::follows_numbers)
    }

    fn noun_before<'a>(&self, house: House, noun: &'a str) -> &'a str {
        if self.name(house).starts_with(|c: char| c.is_ascii_digit()) { noun } else { "" }
    }

    fn in_words(&self, houses: &HouseSet, [several, and, all, some]: [&str; 4]) -> String {
        let (Some(first), Some(last)) = (houses.iter().next(), houses.iter().next_back()) else {
            return "no house".to_owned();
        };
        let span = format!(" from {} to {}", self.name(first), self.name(last));
        let class = self.colouring().and_then(|colouring| colouring.shared(houses));
        match (houses.len(), class.map(|parity| self.class_name(parity))) {
            (1, _) => self.called(first),
            (2..=4, _) => {
                self.noun_before(first, several).to_owned()
                    + &listed(self.names(houses.iter()), and)
            }
            (_, Some(class)) if self.has_even_and_odd() && is_run(houses, 2) => {
                format!("{all} {class} house{span}")
            }
            (many, _) if many == self.size() => format!("{all} house"),
            (_, None) if self.is_numbered() && is_run(houses, 1) => format!("{all} house{span}"),
            (many, _) if self.is_line() => format!("{some}{}{span}", counted(many, "house")),
            (many, Some(class)) => format!("{some}{}", counted(many, &format!("{class} house"))),
            (many, None) => format!("{some}{}", counted(many, "house")),
        }
    }
}

/// Whether houses that are at least `stride` apart are all just that far apart.
fn is_run(houses: &HouseSet, stride: usize) -> bool {
    let ends = houses.iter().next().zip(houses.iter().next_back());
    ends.is_some_and(|(first, last)| last.index() - first.index() == stride * (houses.len() - 1))
}

/// The first few runs of numbers that are `stride` apart: `6-12, 18 and 4 more`.
fn runs(houses: &HouseSet, stride: usize) -> Option<String> {
    const MOST: usize = 3;
    let numbers: Vec<usize> = houses.iter().map(House::number).collect();
    let mut runs = numbers.chunk_by(|a, b| a + stride == *b);
    let text = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    // One more run is no longer than a count of the rest.
    let most = if runs.clone().count() == MOST + 1 { MOST + 1 } else { MOST };
    let shown = runs.by_ref().take(most).map(text).collect::<Vec<_>>().join(", ");
    match runs.map(<[usize]>::len).sum() {
        _ if numbers.is_empty() => None,
        0 => Some(shown),
        more => Some(format!("{shown} and {more} more")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inventory(board: &str, numbers: impl IntoIterator<Item = usize>) -> String {
        let board = board.parse::<Board>().unwrap();
        let houses = numbers.into_iter().map(|number| House::at(number - 1));
        board.inventory(&HouseSet::of(board.size(), houses))
    }

    #[test]
    fn a_few_houses_are_listed_and_many_are_given_as_runs() {
        assert_eq!(inventory("99", [1, 3, 5, 7]), "1, 3, 5 or 7: all odd");
        assert_eq!(
            inventory("99", (1..20).step_by(2).chain([6, 8, 12])),
            "odd houses 1-19, or even houses 6-8, 12"
        );
        assert_eq!(inventory("99", 2..21), "houses 2-20");
        assert_eq!(inventory("99", (4..50).step_by(4)), "even houses 4, 8, 12 and 9 more");
    }

    #[test]
    fn parity_is_named_only_where_there_are_two_classes() {
        assert_eq!(inventory("ring:9", [1, 3, 5]), "1, 3 or 5");
        assert_eq!(inventory("ring:99", (1..12).chain([20])), "houses 1-11, 20");
        assert_eq!(inventory("grid:4x4", [1, 3, 6]), "1, 3 or 6: all dark");
    }
}
