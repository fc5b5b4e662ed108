//! My puzzles: every puzzle that the user has chosen or worked on, with the versions of the work on each.

mod view;

use std::collections::HashSet;
use std::time::SystemTime;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::view::LibraryAreas;
use super::derived::Derived;
use super::host::Thumbnail;
use super::job::{Job, JobId};
use super::keys::Topic::{Choosing, Leaving};
use super::keys::{Binding, Keymap, LEFT, RIGHT, SPACE};
use super::list::{self, ListCursor};
use super::scroll::Shift;
use super::{Input, Key, KeyHelp};
use crate::store::{Document, Kind, PuzzleId, RevisionId, SavedPuzzle, Store, Version};

pub const TITLE: &str = "My puzzles";
pub const RULES: &[&str] = &[
    "Every puzzle that you choose or work on is listed here, the latest first. It stays until you delete it.",
    "A puzzle can have several versions. One is kept whenever you set work aside: by solving, pasting or starting again, by undoing and then going another way, or by working in two windows at once.",
    "Opening one leaves the tab's other work one undo away.",
];

const PREVIEW_JOB: JobId = JobId::new("preview");
/// In bytes: more than a panel holds.
const LONGEST_EXCERPT: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum LibraryAction {
    Shift(Shift),
    Unfold,
    Fold,
    Open,
    Delete,
    Leave,
}

const KEYS: &[Binding<LibraryAction>] = &[
    Choosing
        .bind(&[(Key::Enter, LibraryAction::Open), (SPACE, LibraryAction::Open)], "open that work")
        .footer("open"),
    Choosing
        .bind(
            &[(RIGHT, LibraryAction::Unfold), (LEFT, LibraryAction::Fold)],
            "show, hide its versions",
        )
        .each(&["show its versions", "hide its versions"])
        .footer("versions"),
    Choosing
        .bind(
            &[(Key::Char('d'), LibraryAction::Delete), (Key::Delete, LibraryAction::Delete)],
            "delete that puzzle",
        )
        .footer("delete"),
];

const LEAVE_KEYS: &[Binding<LibraryAction>] =
    &[Leaving.bind(&[(Key::Esc, LibraryAction::Leave)], "back to the tab").footer("back")];

/// What the list asks of the frame.
pub enum LibraryChoice {
    Open { kind: Kind, puzzle: PuzzleId, version: Option<RevisionId> },
    ShowTab(Kind),
    Delete { kind: Kind, puzzle: PuzzleId, title: String },
    Leave,
}

/// A puzzle, by its index, or one of its versions.
#[derive(Clone, Copy, PartialEq)]
struct LibraryRow {
    puzzle: usize,
    version: Option<usize>,
}

/// The chosen row's work, as the side panel shows it.
pub struct Preview {
    picture: Buffer,
    excerpt: String,
}

pub struct Library {
    store: Store,
    /// `None` while they are being listed.
    puzzles: Option<Vec<SavedPuzzle>>,
    /// Those that are on a tab.
    open: Vec<PuzzleId>,
    unfolded: HashSet<PuzzleId>,
    rows: Vec<LibraryRow>,
    cursor: ListCursor,
    /// For a row, and the area of its picture.
    preview: Derived<(LibraryRow, Rect), Preview>,
    listed_at: SystemTime,
    area: Rect,
}

impl Library {
    pub fn new(store: Store) -> Self {
        let (open, unfolded, rows, cursor, preview, area) = Default::default();
        Self {
            store,
            puzzles: None,
            open,
            unfolded,
            rows,
            cursor,
            preview,
            listed_at: SystemTime::now(),
            area,
        }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.store.clone());
    }

    pub fn fill(&mut self, puzzles: Vec<SavedPuzzle>, open: Vec<PuzzleId>) {
        self.puzzles = Some(puzzles);
        self.open = open;
        self.listed_at = SystemTime::now();
        self.preview = Derived::default();
        self.list_rows();
    }

    pub fn keys(&self) -> Vec<KeyHelp> {
        self.keymap().help()
    }

    pub fn handle(&mut self, input: Input) -> Option<LibraryChoice> {
        let Input::Key(key) = self.cursor.handle_pointer(input)? else { return None };
        let action = self.keymap().action(key)?;
        if action == LibraryAction::Leave {
            return Some(LibraryChoice::Leave);
        }
        let row = self.chosen()?;
        let SavedPuzzle { kind, id: puzzle, ref title, .. } = *self.puzzle(row);
        match action {
            LibraryAction::Open if self.is_on_tab(row) => {
                return Some(LibraryChoice::ShowTab(kind));
            }
            LibraryAction::Open => {
                let version = self.version(row).map(|version| version.id);
                return Some(LibraryChoice::Open { kind, puzzle, version });
            }
            LibraryAction::Delete => {
                return Some(LibraryChoice::Delete { kind, puzzle, title: title.clone() });
            }
            LibraryAction::Shift(shift) => self.cursor.shift(shift),
            LibraryAction::Unfold => _ = self.unfolded.insert(puzzle),
            LibraryAction::Fold | LibraryAction::Leave => {
                self.unfolded.remove(&puzzle);
                self.cursor.choose(self.cursor.chosen() - row.version.map_or(0, |index| index + 1));
            }
        }
        self.list_rows();
        None
    }

    /// Scrolls to the cursor, and returns the job for its preview if that needs one. `tab` gives
    /// the work on the tab of some kind, and how that tab draws a puzzle.
    pub fn arrange(
        &mut self,
        area: Rect,
        tab: impl Fn(Kind) -> Option<(Document, Thumbnail)>,
    ) -> Option<Job<Preview>> {
        let areas = LibraryAreas::new(area);
        self.area = area;
        self.cursor.fit(self.rows.len(), areas.rows);
        let row = self.chosen()?;
        let SavedPuzzle { kind, id, .. } = *self.puzzle(row);
        let (on_tab, thumbnail) = tab(kind)?;
        self.preview.want((row, areas.picture)).then_some(())?;
        let on_tab = self.is_on_tab(row).then_some(on_tab);
        let (store, version) = (self.store.clone(), self.version(row).map(|version| version.id));
        Some(Job::new(PREVIEW_JOB, move |_| {
            let mut preview =
                Preview { picture: Buffer::empty(areas.picture), excerpt: String::new() };
            if let Some(document) = on_tab.or_else(|| Some(store.open(kind, id, version)?.document))
            {
                thumbnail(&document, areas.picture, &mut preview.picture);
                preview.excerpt = document.excerpt(LONGEST_EXCERPT);
            }
            Ok(preview)
        }))
    }

    pub fn receive(&mut self, preview: Preview) {
        self.preview.receive(preview);
    }

    fn chosen(&self) -> Option<LibraryRow> {
        self.rows.get(self.cursor.chosen()).copied()
    }

    fn puzzles(&self) -> &[SavedPuzzle] {
        self.puzzles.as_deref().unwrap_or_default()
    }

    fn puzzle(&self, row: LibraryRow) -> &SavedPuzzle {
        &self.puzzles()[row.puzzle]
    }

    /// A puzzle's own row stands for its latest version.
    fn version(&self, row: LibraryRow) -> Option<Version> {
        self.puzzle(row).versions.get(row.version.unwrap_or(0)).copied()
    }

    fn is_on_tab(&self, row: LibraryRow) -> bool {
        row.version.is_none() && self.open.contains(&self.puzzle(row).id)
    }

    fn list_rows(&mut self) {
        let rows = |(puzzle, saved): (usize, &SavedPuzzle)| {
            let shown = if self.unfolded.contains(&saved.id) { saved.versions.len() } else { 0 };
            let versions = std::iter::once(None).chain((0..shown).map(Some));
            versions.map(move |version| LibraryRow { puzzle, version })
        };
        self.rows = self.puzzles().iter().enumerate().flat_map(rows).collect();
    }

    fn keymap(&self) -> Keymap<LibraryAction> {
        let has_rows = !self.rows.is_empty();
        Keymap::new()
            .with_if(has_rows, list::KEYS, LibraryAction::Shift)
            .with_if(has_rows, KEYS, |action| action)
            .with(LEAVE_KEYS, |action| action)
            .with_if(has_rows, list::MORE_KEYS, LibraryAction::Shift)
    }
}
