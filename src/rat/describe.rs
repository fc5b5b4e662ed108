//! Sets of houses in words, short enough for a sentence however large the set.

use super::{House, HouseSet, Parity};
use crate::words::{counted, listed};

impl HouseSet {
    /// All the members: `house 2`, `houses 2 and 4`, or the span of a set too large to list.
    pub fn phrase(&self) -> String {
        self.in_words("houses", "and", "every", "")
    }

    /// Any one member: `house 2`, `house 2 or 4`, or the span of a set too large to list.
    pub fn one_of(&self) -> String {
        self.in_words("house", "or", "any", "one of ")
    }

    /// `1 3 5 7, all odd`, or for a larger set its runs: `odd 1-19; even 6-12, 18`.
    pub fn inventory(&self) -> String {
        if self.len() > 10 {
            let runs = [Parity::Odd, Parity::Even].map(|parity| self.runs(parity));
            return runs.into_iter().flatten().collect::<Vec<_>>().join("; ");
        }
        let numbers = self.iter().map(|house| house.to_string()).collect::<Vec<_>>().join(" ");
        match self.shared_parity() {
            Some(parity) if self.len() > 1 => format!("{numbers}, all {parity}"),
            _ => numbers,
        }
    }

    fn in_words(&self, several: &str, conjunction: &str, of_run: &str, of_many: &str) -> String {
        let (Some(first), Some(last)) = (self.iter().next(), self.iter().next_back()) else {
            return "no house".to_owned();
        };
        let run_parity =
            self.shared_parity().filter(|_| last.index() - first.index() == 2 * (self.len() - 1));
        match (self.len(), run_parity) {
            (1, _) => format!("house {first}"),
            (2..=4, _) => format!("{several} {}", listed(self.iter(), conjunction)),
            (_, Some(parity)) => format!("{of_run} {parity} house from {first} to {last}"),
            (many, None) => format!("{of_many}{} from {first} to {last}", counted(many, "house")),
        }
    }

    fn runs(&self, parity: Parity) -> Option<String> {
        const MOST: usize = 3;
        let houses: Vec<House> = self.with_parity(parity).iter().collect();
        let mut runs = houses.chunk_by(|a, b| a.index() + 2 == b.index());
        let text = |run: &[House]| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        };
        let shown = runs.by_ref().take(MOST).map(text).collect::<Vec<_>>().join(", ");
        match runs.map(<[House]>::len).sum() {
            _ if houses.is_empty() => None,
            0 => Some(format!("{parity} {shown}")),
            more => Some(format!("{parity} {shown} and {more} more")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inventory(numbers: impl IntoIterator<Item = usize>) -> String {
        HouseSet::of(99, numbers.into_iter().map(|number| House::at(number - 1))).inventory()
    }

    #[test]
    fn a_few_houses_are_listed_and_many_are_given_as_runs() {
        assert_eq!(inventory([1, 3, 5, 7]), "1 3 5 7, all odd");
        assert_eq!(inventory((1..20).step_by(2).chain([6, 8, 12])), "odd 1-19; even 6-8, 12");
        assert_eq!(inventory((4..50).step_by(4)), "even 4, 8, 12 and 9 more");
    }
}
