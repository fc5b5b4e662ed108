//! Where the user was: the tab in front, the cursors and the search's pace.
//!
//! It is kept apart from the work: it is not shared, and is no loss if it is stale.

use std::num::{NonZeroU32, NonZeroU64};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::autosave::{EDIT_GAP, Subject};
use super::{Kind, Store, toml_file};
use crate::pancakes::Plate;
use crate::rat::{Day, House, Spot};

const FILE: &str = "explorer.toml";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub tab: Kind,
    /// The cursors may lie past the edge of their puzzles.
    pub spot: Spot,
    pub plate: Plate,
    /// In houses a second, with `u64::MAX` for flat out. `None` leaves it to the tab.
    pub pace: Option<u64>,
}

/// Its places count from 1.
#[derive(Serialize, Deserialize)]
struct StoredBookmark {
    tab: Kind,
    day: Option<NonZeroU32>,
    house: Option<NonZeroU32>,
    plate: Option<NonZeroU32>,
    pace: Option<StoredPace>,
}

#[derive(Serialize, Deserialize)]
enum StoredPace {
    #[serde(rename = "flat out")]
    FlatOut,
    #[serde(untagged)]
    HousesASecond(NonZeroU64),
}

impl Store {
    pub(crate) fn bookmark(&self) -> Bookmark {
        let stored = self.staged_folder().load(Path::new(FILE), toml_file::deserialize).found();
        let Some(StoredBookmark { tab, day, house, plate, pace }) = stored else {
            return Bookmark::default();
        };
        let index =
            |number: Option<NonZeroU32>| number.map_or(0, |number| number.get() as usize - 1);
        let pace = pace.map(|pace| match pace {
            StoredPace::FlatOut => u64::MAX,
            StoredPace::HousesASecond(rate) => rate.get(),
        });
        let spot = Spot { day: Day::at(index(day)), house: House::at(index(house)) };
        Bookmark { tab, spot, plate: Plate(index(plate)), pace }
    }

    pub(crate) fn save_bookmark(&self, Bookmark { tab, spot, plate, pace }: Bookmark) {
        let number = |index: usize| NonZeroU32::new(index as u32 + 1);
        let pace = pace.and_then(NonZeroU64::new).map(|rate| match rate {
            NonZeroU64::MAX => StoredPace::FlatOut,
            rate => StoredPace::HousesASecond(rate),
        });
        let [day, house, plate] = [spot.day.index(), spot.house.index(), plate.0].map(number);
        let stored = StoredBookmark { tab, day, house, plate, pace };
        self.save(Subject::Bookmark, EDIT_GAP, move |folder| {
            let contents = toml_file::serialize("Where ratgrid was when it was left.", &stored);
            folder.write(FILE.into(), contents);
        });
    }
}
