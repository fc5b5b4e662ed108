//! The changes that have not reached the disk yet, and how each joins what is there.

use super::desk::Desk;
use super::gallery::Results;
use super::{Bookmark, Folder, Trouble, Work};

pub const RESULTS_FILE: &str = "gallery";
pub const BOOKMARK_FILE: &str = "explorer";

pub enum Change {
    /// A tab's new work, and the old if that is to be kept.
    Work {
        work: Box<Work>,
        shelved: Option<Box<Work>>,
    },
    Results(Results),
    Bookmark(Bookmark),
}

#[derive(Default)]
pub struct Unsaved {
    tabs: [UnsavedTab; 3],
    results: Option<Results>,
    bookmark: Option<Bookmark>,
}

#[derive(Default)]
struct UnsavedTab {
    work: Option<Work>,
    shelved: Vec<Work>,
    /// The work that this copy last read or wrote. Any other on the disk is another copy's.
    known: Option<Work>,
}

impl Unsaved {
    pub fn new(loaded: [Option<Work>; 3]) -> Self {
        let tabs = loaded.map(|known| UnsavedTab { known, ..UnsavedTab::default() });
        Self { tabs, ..Self::default() }
    }

    pub fn add(&mut self, change: Change) {
        match change {
            Change::Work { work, shelved } => {
                let tab = &mut self.tabs[work.kind()];
                tab.shelved.extend(shelved.map(|old| *old));
                tab.work = Some(*work);
            }
            Change::Results(results) => self.results = Some(results),
            Change::Bookmark(bookmark) => self.bookmark = Some(bookmark),
        }
    }

    /// What cannot be written stays here for the next try.
    pub fn write(&mut self, folder: &Folder) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        self.results.take_if(|ours| {
            let merged = |theirs: Option<Results>| theirs.unwrap_or_default().with(ours).written();
            folder.update(RESULTS_FILE, Results::read, merged, &mut troubles)
        });
        self.tabs.iter_mut().for_each(|tab| tab.write(folder, &mut troubles));
        self.bookmark.take_if(|bookmark| {
            folder.update(BOOKMARK_FILE, Bookmark::read, |_| bookmark.written(), &mut troubles)
        });
        troubles
    }
}

impl UnsavedTab {
    fn write(&mut self, folder: &Folder, troubles: &mut Vec<Trouble>) {
        let Some(work) = &self.work else { return };
        let merged = |stored: Option<Desk>| {
            let mut desk = stored.unwrap_or_else(|| Desk::new(work.clone()));
            if Some(desk.present()) != self.known.as_ref() && desk.present() != work {
                desk.shelve(desk.present().clone());
            }
            self.shelved.iter().for_each(|old| desk.shelve(old.clone()));
            desk.take_up(work.clone());
            desk.written()
        };
        let kind = work.kind();
        if folder.update(kind.name(), |text: &str| Desk::read(kind, text), merged, troubles) {
            *self = Self { known: self.work.take(), ..Self::default() };
        }
    }
}
