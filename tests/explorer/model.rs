//! Editing, undoing, opening other puzzles and restarting at random, against a model in which
//! nothing is ever lost.

use std::collections::BTreeSet;
use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::driver::Driver;
use crate::folder::copy_of;
use crate::seeded::seeded;

const TABS: [&str; 3] = ["rat", "pancakes", "elves"];

#[derive(Clone, Copy, Debug)]
enum Event {
    /// Keys that take the work a step further.
    Edit(&'static str),
    /// Keys that move a search on, which is nothing to undo.
    Advance(&'static str),
    /// Keys that set the work aside for other work.
    Replace(&'static str),
    Undo,
    Redo,
    /// Quit, and start again with these arguments.
    Restart(&'static str),
}

/// Each is for the tab at its index.
fn events() -> impl Strategy<Value = (usize, Event)> {
    use Event::{Advance, Edit, Redo, Replace, Restart, Undo};
    let on =
        |tab: usize, events: &[Event]| select(events.to_vec()).prop_map(move |event| (tab, event));
    prop_oneof![
        4 => on(0, &[Edit(" "), Edit("l "), Edit("j "), Edit("gd"), Edit("go"), Edit("m")]),
        3 => on(0, &[Replace("s"), Replace("C"), Replace("ra"), Replace("p1/2\n"), Replace("n5\n"), Replace("nring:4\n")]),
        3 => on(1, &[Edit("e"), Edit("⇤  "), Replace("C"), Replace("n7 7\n"), Replace("n30\n")]),
        3 => on(2, &[Advance("→"), Advance("→→→"), Replace("r "), Replace("t ")]),
        6 => (0..3usize, select(vec![Undo, Undo, Redo])),
        2 => (0..3usize, Just(Restart(""))),
        1 => on(0, &[Restart("rat 5 --plan 3/3"), Restart("rat 8")]),
        1 => on(1, &[Restart("pancakes 7 7 --moves eat")]),
        1 => on(2, &[Restart("elves --searched 70"), Restart("elves 1e9 --searched 90")]),
    ]
}

/// One tab. Work is named by the arguments that open it.
#[derive(Default)]
struct Model {
    past: Vec<String>,
    present: String,
    future: Vec<String>,
    /// The end of every line of work.
    kept: BTreeSet<String>,
}

impl Model {
    /// The user has made the present into `next`, or set it aside for `next`.
    fn change(&mut self, next: String, event: Event) {
        if next == self.present {
            return;
        }
        let old = std::mem::replace(&mut self.present, next);
        if matches!(event, Event::Edit(_) | Event::Advance(_)) {
            self.kept.remove(&old);
        } else {
            self.kept.insert(old.clone());
        }
        self.kept.insert(self.present.clone());
        if !matches!(event, Event::Advance(_)) {
            self.past.push(old);
            self.future.clear();
        }
    }

    fn step(&mut self, is_undo: bool) {
        let (from, to) = if is_undo {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        to.extend(from.pop().map(|next| std::mem::replace(&mut self.present, next)));
    }
}

/// Every version in the user's list. Opening one reorders the list, so each comes from a copy.
fn listed_work(folder: &Path) -> BTreeSet<String> {
    let unfolded = |folder: &Path| {
        let mut driver = Driver::reopened(folder);
        driver.resize(79, 120).keys("9⇥").keys(&"→↑".repeat(12));
        driver
    };
    let screen = unfolded(copy_of(folder).path()).screen();
    let versions = screen.lines().skip(3).enumerate().filter(|(_, row)| row.contains(" version "));
    versions
        .map(|(row, _)| unfolded(copy_of(folder).path()).keys(&"↓".repeat(row)).keys("\n").work())
        .collect()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn nothing_is_lost(events in vec(events(), 50)) {
        let folder = tempfile::tempdir().unwrap();
        let mut models: [Model; 3] = Default::default();
        for (tab, model) in TABS.iter().zip(&mut models) {
            model.present = Driver::opened_in(folder.path(), tab).work();
        }
        let mut driver = Driver::reopened(folder.path());
        for (tab, event) in events {
            let model = &mut models[tab];
            driver.keys(&(tab + 1).to_string());
            match event {
                Event::Edit(keys) | Event::Advance(keys) | Event::Replace(keys) => {
                    model.change(driver.keys(keys).keys("\x1b").work(), event);
                }
                Event::Undo | Event::Redo => {
                    let is_undo = matches!(event, Event::Undo);
                    driver.keys(if is_undo { "u" } else { "U" });
                    model.step(is_undo);
                }
                Event::Restart(arguments) => {
                    prop_assert!(driver.app.close().is_empty());
                    driver = Driver::opened_in(folder.path(), arguments);
                    if !arguments.is_empty() {
                        model.change(driver.work(), event);
                    }
                }
            }
            prop_assert_eq!(&driver.work(), &model.present, "after {:?}", event);
        }
        drop(driver);

        let listed = listed_work(folder.path());
        let is_begun = |work: &&String| ["--plan", "--moves", "--searched"].iter().any(|flag| work.contains(flag));
        for work in models.iter().flat_map(|model| &model.kept).filter(is_begun) {
            prop_assert!(listed.contains(work), "{} is not among {:?}", work, listed);
        }
        let mut driver = Driver::reopened(folder.path());
        for (tab, model) in ["1", "2", "3"].into_iter().zip(models) {
            driver.keys(tab).keys(&"U".repeat(model.future.len()));
            for work in model.future.iter().chain([&model.present]).chain(model.past.iter().rev()) {
                prop_assert_eq!(&driver.work(), work);
                driver.keys("u");
            }
            driver.shows("Nothing to undo");
        }
    }
}
