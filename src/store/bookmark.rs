//! Where the user was: the tab in front, the cursors and the search's pace.
//!
//! It is kept apart from the work: it is not shared, and is no loss if it is stale.

use super::document::{self, FORMAT_KEY, integer};
use super::{Kind, Mistake};
use crate::number;
use crate::pancakes::Plate;
use crate::rat::{Day, House, Spot};
use crate::words::quoted;

const FLAT_OUT: &str = "flat out";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub tab: Kind,
    /// The cursors may lie past the edge of their puzzles.
    pub spot: Spot,
    pub plate: Plate,
    /// In houses a second, with `u64::MAX` for flat out. `None` leaves it to the tab.
    pub pace: Option<u64>,
}

impl Bookmark {
    /// A place in one puzzle means nothing in the next.
    pub(super) fn without(mut self, kind: Kind) -> Self {
        match kind {
            Kind::Rat => self.spot = Spot::default(),
            Kind::Pancakes => self.plate = Plate::default(),
            Kind::Elves => self.pace = None,
        }
        self
    }

    pub(super) fn read(text: &str) -> Result<Self, Mistake> {
        let top = document::read_own(text)?;
        top.allow_only(&[FORMAT_KEY, "tab", "day", "house", "plate", "pace"])?;
        let index = |key| Ok(top.optional(key, count)?.map_or(0, |number| number as usize - 1));
        let pace = |text: &str| if text == FLAT_OUT { Ok(u64::MAX) } else { count(text) };
        Ok(Self {
            tab: top.required("tab", Kind::named)?,
            spot: Spot { day: Day::at(index("day")?), house: House::at(index("house")?) },
            plate: Plate(index("plate")?),
            pace: top.optional("pace", pace)?,
        })
    }

    pub(super) fn written(self) -> String {
        let pace = |pace| if pace == u64::MAX { FLAT_OUT.into() } else { integer(pace) };
        let contents = document::table([
            ("tab", Some(self.tab.name().into())),
            ("day", Some(integer(self.spot.day.number()))),
            ("house", Some(integer(self.spot.house.number()))),
            ("plate", Some(integer(self.plate.0 + 1))),
            ("pace", self.pace.map(pace)),
        ]);
        document::write("Where ratgrid was when it was left.", contents)
    }
}

fn count(text: &str) -> Result<u64, String> {
    number::within(text, 1..=1_000_000_000)
        .ok_or_else(|| format!("{} is not a count: expected 1 to 1e9", quoted(text)))
}
