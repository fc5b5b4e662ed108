//! Choosing a puzzle from the gallery or the user's own list, and keeping score on the gallery's.

use super::actions::GALLERY_KEY;
use super::{App, Menu};
use crate::store::gallery::{Results, Score, entries, entry_for};
use crate::store::{Document, Kind, Opened, PuzzleId, SavedPuzzle};
use crate::tui::Input;
use crate::tui::effects::{AppMessage, Help};
use crate::tui::gallery::GalleryChoice;
use crate::tui::host::PageEvent;
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::library::LibraryChoice;
use crate::tui::overlay::{Claim, Overlay, Question};
use crate::tui::widgets::Notice;
use crate::words::quoted;

const LIST_JOB: JobId = JobId::new("list");
const OPEN_JOB: JobId = JobId::new("open");
const PAR_JOB: JobId = JobId::new("par");

impl App {
    pub(super) fn show_menu(&mut self, menu: Menu) {
        self.menu = Some(menu);
        match menu {
            Menu::Gallery => {
                self.gallery.show(&self.results);
                self.find_pars(None);
            }
            Menu::Library => self.library.reset(),
        }
        self.place();
        self.list_puzzles(None);
    }

    /// Also takes in what other running copies have achieved.
    fn list_puzzles(&mut self, to_delete: Option<(Kind, PuzzleId)>) {
        let store = self.store.clone();
        let job = Job::new(LIST_JOB, move |task| {
            if let Some((kind, puzzle)) = to_delete {
                store.delete(kind, puzzle);
            }
            Ok(AppMessage::Listed { puzzles: store.puzzles(task)?, results: store.results() })
        });
        let is_needed = self.menu == Some(Menu::Library);
        self.jobs.start(job.with_urgency(if is_needed {
            Urgency::Blocking
        } else {
            Urgency::Prompt
        }));
    }

    pub(super) fn after_listing(&mut self, puzzles: Vec<SavedPuzzle>, results: Results) {
        self.results.merge(results);
        self.gallery.note_begun(&puzzles);
        let open: Vec<_> =
            self.tabs.iter().filter_map(|tab| tab.page.as_ref()?.puzzle_id()).collect();
        self.library.fill(puzzles, open);
        self.place_library();
    }

    /// The solvers work them out one after another.
    pub(super) fn find_pars(&mut self, found: Option<Score>) {
        self.gallery.pars.extend(found);
        if let Some(entry) = entries().get(self.gallery.pars.len()) {
            self.jobs.start(Job::new(PAR_JOB, |task| entry.puzzle.par(task).map(AppMessage::Par)));
        }
    }

    pub(super) fn input_for_gallery(&mut self, input: Input) {
        match self.gallery.handle(input) {
            Some(GalleryChoice::Play) => self.play_from_gallery(|opened, label| AppMessage::Open {
                opened,
                label,
                path: None,
            }),
            Some(GalleryChoice::Leave) => self.show(self.shown),
            None => {}
        }
    }

    /// Goes on from where the user last left that puzzle. `answer` says what to do with it.
    fn play_from_gallery(&mut self, answer: fn(Opened, String) -> AppMessage) {
        let entry = self.gallery.chosen();
        let index = self.index_of(entry.puzzle.kind());
        let present = self.tabs[index].page.as_ref().map(|page| page.document());
        let (store, label) = (self.store.clone(), format!("opened {}", quoted(&entry.name)));
        if let Some(document) = present.filter(|present| present.has_same_puzzle(&entry.puzzle)) {
            return self.receive(answer(Opened { document, version: None }, label));
        }
        let job = Job::new(OPEN_JOB, move |_| Ok(answer(store.latest_on(&entry.puzzle), label)));
        self.jobs.start(job.with_urgency(Urgency::Blocking));
    }

    pub(super) fn place_library(&mut self) {
        if self.menu != Some(Menu::Library) {
            return;
        }
        let (body, tabs) = (self.areas().body, &self.tabs);
        let tab = |kind| tabs.iter().find(|tab| tab.kind == kind);
        let source = |kind| Some((tab(kind)?.page.as_ref()?.document(), tab(kind)?.thumbnail));
        if let Some(job) = self.library.arrange(body, source) {
            self.jobs.start(job.map(AppMessage::Preview));
        }
    }

    pub(super) fn input_for_library(&mut self, input: Input) {
        match self.library.handle(input) {
            Some(LibraryChoice::Leave) => self.show(self.shown),
            Some(LibraryChoice::ShowTab(kind)) => self.show(self.index_of(kind)),
            Some(LibraryChoice::Open { kind, puzzle, version }) => {
                let store = self.store.clone();
                let job = Job::new(OPEN_JOB, move |_| {
                    let label = "reopened one of your puzzles".to_owned();
                    Ok(match store.open(kind, puzzle, version) {
                        Some(opened) => AppMessage::Open { opened, label, path: None },
                        None => {
                            AppMessage::Refuse("That work is no longer on the disk.".to_owned())
                        }
                    })
                });
                self.jobs.start(job.with_urgency(Urgency::Blocking));
            }
            Some(LibraryChoice::Delete { kind, puzzle, title }) => {
                self.lay_over(Overlay::Question(Box::new(Question {
                    title: "Delete this puzzle?",
                    subject: title,
                    advice: "Every version of your work on it goes too, and undo cannot bring it back. Press y to delete it, or n to keep it.",
                    yes: AppMessage::Delete(kind, puzzle),
                    no: None,
                })));
            }
            None => self.place_library(),
        }
    }

    pub(super) fn delete(&mut self, kind: Kind, puzzle: PuzzleId) {
        let index = self.index_of(kind);
        self.send(index, PageEvent::Deleted(puzzle));
        self.tabs[index].notice = None;
        self.list_puzzles(Some((kind, puzzle)));
        *self.notice() = Some(Notice::new("Deleted."));
    }

    /// Shows the work on its own tab, with whatever was there one undo away.
    pub(super) fn open(&mut self, opened: Opened, label: String, path: Option<String>) {
        let index = self.index_of(opened.document.kind());
        let entry = entry_for(&opened.document).filter(|_| self.menu == Some(Menu::Gallery));
        let is_open_question =
            entry.is_some_and(|it| it.is_open_question() && self.results.on(it).best().is_none());
        self.send(index, PageEvent::Open(opened.into(), label));
        self.show(index);
        let tab = &mut self.tabs[index];
        tab.path = path.or(tab.path.take());
        if is_open_question {
            tab.notice = Some(Notice::new(format!(
                "Catch the rat, or press {} if you think that no plan can.",
                self.settings.keys.bound('!')
            )));
        }
    }

    pub(super) fn claim(&mut self) {
        let in_gallery = self.menu.map(|_| self.gallery.chosen().puzzle.clone());
        let Some(document) = in_gallery.or_else(|| Some(self.page()?.document())) else { return };
        let (claim, job) = Claim::new(document);
        self.jobs.start(job);
        self.lay_over(Overlay::Claim(claim));
    }

    pub(super) fn after_claim(&mut self, can_be_won: Option<bool>) {
        let Some(Overlay::Claim(claim)) = &mut self.overlay else { return };
        claim.can_be_won = can_be_won;
        let document = claim.document.clone();
        match can_be_won {
            Some(false) => self.note_score(&document, Score::Impossible),
            Some(true) => self.note_help(&document, Help::Par),
            None => {}
        }
    }

    /// A claim that was made in the gallery opens its puzzle first.
    pub(super) fn explain_claim(&mut self) {
        if self.menu.is_some() {
            self.play_from_gallery(AppMessage::Explain)
        } else {
            self.explain()
        }
    }

    pub(super) fn explain(&mut self) {
        self.tabs[self.shown].notice = None;
        self.send(self.shown, PageEvent::Explain);
    }

    pub(super) fn note_help(&mut self, document: &Document, help: Help) {
        let entry = entry_for(document).filter(|entry| help == Help::Solution || entry.hides_par);
        if entry.is_some_and(|entry| self.results.note_help(entry)) {
            self.store.save_results(self.results.clone());
        }
    }

    pub(super) fn note_score(&mut self, document: &Document, score: Score) {
        let Some(entry) = entry_for(document) else { return };
        if !self.results.note_score(entry, score) {
            return;
        }
        self.store.save_results(self.results.clone());
        let is_on_screen = self.seen() == Some(self.index_of(document.kind()));
        if is_on_screen && self.gallery.has_been_shown() && !self.results.on(entry).had_help {
            let text = format!(
                "That is your best so far. Press {} for the gallery.",
                self.settings.keys.bound(GALLERY_KEY)
            );
            *self.notice() = Some(Notice::new(text));
        }
    }
}
