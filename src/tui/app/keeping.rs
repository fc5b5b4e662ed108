//! How work passes between the tabs and everywhere else: the keeper, the gallery, files and the
//! clipboard.

use super::{App, Request};
use crate::store::gallery::{Entry, Score, entry_for};
use crate::store::{Bookmark, Flusher, Trouble, Work};
use crate::tui::popup::{Claim, Copied, Event, FileQuestion, Popup};
use crate::tui::widgets::Notice;
use crate::words::quoted;

/// In bytes. Some terminals drop a longer clipboard sequence, and shells a longer argument.
const LONGEST_COPY: usize = 70_000;

impl App {
    /// For a thread that must end the process without dropping the app.
    pub fn flusher(&self) -> Flusher {
        self.keeper.flusher()
    }

    /// Finishes saving, and returns any trouble that came too late to be shown.
    pub fn close(mut self) -> Vec<Trouble> {
        self.move_bookmark();
        self.flusher().flush();
        self.keeper.troubles()
    }

    /// Gives the path that the shown tab will offer to be saved to.
    pub fn name_file(&mut self, path: String) {
        self.paths[self.tabs[self.shown].kind()] = Some(path);
    }

    /// Tells the keeper what has become of a tab's work.
    pub(super) fn follow(&mut self, index: usize) {
        let (tab, keeper) = (&self.tabs[index], &mut self.keeper);
        let work = tab.work();
        let helped = tab.helps_with().as_ref().and_then(entry_for);
        if let Some(entry) = helped {
            keeper.note_help(entry);
        }
        let result = entry_for(&work).and_then(|entry| Some((entry, Score::of(&work)?)));
        let is_new_best = result.is_some_and(|(entry, score)| keeper.note_score(entry, score));
        if keeper.follow(work) {
            self.move_bookmark();
        }
        if is_new_best
            && helped.is_none()
            && self.gallery.has_been_shown()
            && self.seen() == Some(index)
        {
            self.say("That is your best so far. Press 0 for the gallery.");
        }
    }

    /// It goes along with other changes, so that merely moving a cursor writes nothing.
    pub(super) fn move_bookmark(&mut self) {
        let mut bookmark = Bookmark { tab: self.tab().kind(), ..Bookmark::default() };
        self.tabs.iter().for_each(|tab| tab.mark(&mut bookmark));
        self.keeper.move_bookmark(bookmark);
    }

    /// Goes on from where the user last left that puzzle.
    pub(super) fn play(&mut self, entry: &Entry) {
        let work = self.keeper.latest_on(&entry.puzzle).unwrap_or(&entry.puzzle).clone();
        let is_open_question =
            entry.is_open_question() && self.keeper.results().on(entry).best().is_none();
        self.open(work, &format!("opened {}", quoted(&entry.name)));
        if is_open_question {
            self.say("Catch the rat, or press ! if you think that no plan can.");
        }
    }

    pub(super) fn answer(&mut self, event: Event) {
        match event {
            Event::Closed => self.popup = None,
            Event::Saved { path } => {
                self.popup = None;
                self.say(&format!("Saved as {}.", quoted(&path)));
                self.name_file(path);
            }
            Event::Opened { path, work } => {
                self.popup = None;
                self.open(*work, "opened a file");
                self.name_file(path);
            }
            Event::Judged { puzzle, is_impossible } => match entry_for(&puzzle) {
                Some(entry) if is_impossible => {
                    self.keeper.note_score(entry, Score::Impossible);
                }
                // Learning that it can be won answers half of such a puzzle.
                Some(entry) if entry.hides_par => self.keeper.note_help(entry),
                _ => {}
            },
        }
    }

    pub(super) fn ask_where_to_save(&mut self) {
        let kind = self.tab().kind();
        let path = self.paths[kind].clone().unwrap_or_else(|| format!("{}.toml", kind.name()));
        self.pop_up(FileQuestion::save(self.tab().work(), &path));
    }

    pub(super) fn ask_what_to_open(&mut self) {
        let path = self.paths[self.tab().kind()].as_deref().unwrap_or_default();
        self.pop_up(FileQuestion::open(path));
    }

    pub(super) fn copy_command(&mut self) -> Option<Request> {
        self.copy(Copied::command(self.tab().work().command()))
    }

    pub(super) fn copy_text(&mut self) -> Option<Request> {
        self.copy(Copied::text(self.look.text(self.tab().plain_text())))
    }

    pub(super) fn claim(&mut self) {
        let work = if self.shows_gallery {
            self.gallery.chosen().puzzle.clone()
        } else {
            self.tab().work()
        };
        if let Work::Rat(work) = work {
            self.pop_up(Claim::new(work));
        }
    }

    fn copy(&mut self, copied: Copied) -> Option<Request> {
        if copied.contents().len() > LONGEST_COPY {
            let refusal = Notice::refusal("It is too long to copy. Press S to save it as a file.");
            (self.help, self.notice) = (None, Some(refusal));
            return None;
        }
        let request = Request::Copy(copied.contents().to_owned());
        self.pop_up(copied);
        Some(request)
    }

    fn pop_up(&mut self, popup: impl Popup + 'static) {
        self.help = None;
        self.popup = Some(Box::new(popup));
    }

    /// Shows the work on its own tab, with whatever was there one undo away.
    fn open(&mut self, work: Work, done: &str) {
        let Some(index) = self.tabs.iter().position(|tab| tab.kind() == work.kind()) else {
            return;
        };
        if self.tabs[index].work() != work {
            self.tabs[index].open(work, done);
            self.keeper.open(self.tabs[index].work());
        }
        self.show(index);
        self.follow(index);
    }
}
