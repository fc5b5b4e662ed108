//! Carries out what the tabs ask for, and acts on what jobs and forms answer.

use super::{App, Request};
use crate::tui::Input;
use crate::tui::effects::{AppEffect, AppMessage};
use crate::tui::host::PageEvent;
use crate::tui::job::JobFailed;
use crate::tui::overlay::Overlay;
use crate::tui::widgets::Notice;

impl App {
    pub(super) fn send(&mut self, index: usize, event: PageEvent) {
        let Some(page) = &mut self.tabs[index].page else { return };
        for effect in page.handle(event) {
            match effect {
                AppEffect::Notify(notice) => self.tabs[index].notice = Some(notice),
                AppEffect::Ask(form) => self.lay_over(Overlay::Form(form)),
                AppEffect::Paste(mut form, text) => {
                    // Good text is taken at once. Bad text stays in the form, to be mended.
                    form.fields.handle(Input::Paste(text));
                    self.lay_over(Overlay::Form(form));
                    self.end_overlay(true);
                }
                AppEffect::Start(job) => self.jobs.start(job),
                AppEffect::Cancel(job) => self.jobs.cancel(job),
                AppEffect::FinishEarly(job) => self.jobs.finish_early(job),
                AppEffect::WorkChanged => self.move_bookmark(),
                AppEffect::Helped(document, help) => self.note_help(&document, help),
                AppEffect::Solved(document, score) => self.note_score(&document, score),
            }
        }
    }

    pub(super) fn receive(&mut self, message: AppMessage) {
        match message {
            AppMessage::Tab(kind, message) => {
                self.send(self.index_of(kind), PageEvent::Message(message))
            }
            AppMessage::TabLoaded(kind, build) => {
                let index = self.index_of(kind);
                self.tabs[index].page = Some(build(self.bookmark, self.settings.clone()));
                if index == self.shown {
                    self.place();
                    self.move_bookmark();
                }
            }
            AppMessage::FormRead(_, Some(answer)) => {
                self.overlay = None;
                self.receive(*answer);
            }
            AppMessage::FormRead(fields, None) => {
                if let Some(Overlay::Form(form)) = &mut self.overlay {
                    form.fields = fields;
                }
            }
            AppMessage::Open { opened, label, path } => self.open(opened, label, path),
            AppMessage::Explain(opened, label) => {
                self.open(opened, label, None);
                self.explain();
            }
            AppMessage::OpenInTab(kind, path) => self.open_in_tab(kind, path),
            AppMessage::AskWhereToSave { path } => self.ask_where_to_save(Some(path)),
            AppMessage::Save { path, may_replace } => self.save_file(path, may_replace),
            AppMessage::Saved { path, outcome } => self.after_saving(path, outcome),
            AppMessage::Copy(copied) => {
                self.requests.push_back(Request::Copy(copied.text.clone()));
                self.lay_over(Overlay::Copied(copied));
            }
            AppMessage::Refuse(reason) => {
                self.help = None;
                *self.notice() = Some(Notice::refusal(reason));
            }
            AppMessage::Judged(can_be_won) => self.after_claim(can_be_won),
            AppMessage::Listed { puzzles, results } => self.after_listing(puzzles, results),
            AppMessage::Par(par) => self.find_pars(Some(par)),
            AppMessage::Preview(preview) => {
                self.library.receive(preview);
                self.place_library();
            }
            AppMessage::Delete(kind, puzzle) => self.delete(kind, puzzle),
        }
    }

    pub(super) fn report_failure(&mut self, JobFailed(job): JobFailed) {
        *self.notice() = Some(Notice::refusal(format!("A background job failed: {}.", job.name)));
    }

    pub(super) fn lay_over(&mut self, overlay: Overlay) {
        self.help = None;
        self.overlay = Some(overlay);
        self.place();
    }
}
