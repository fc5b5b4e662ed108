//! The factors of the houses on screen, found by a job.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ElvesTab;
use super::update::ElvesMessage;
use crate::elves::Inspection;
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};

const FACTORS_JOB: JobId = JobId::new("factors");

/// `None` for a house that is too hard to factor in passing.
pub type Inspections = BTreeMap<u128, Option<Arc<Inspection>>>;

#[derive(Default)]
pub struct FactoredHouses(Derived<Vec<u128>, Inspections>);

impl FactoredHouses {
    pub fn get(&self, house: u128) -> Option<&Inspection> {
        self.0.valid()?.get(&house)?.as_deref()
    }

    /// Those that are known already are kept, and all others forgotten.
    pub fn request(&mut self, houses: Vec<u128>, effects: &mut Effects<ElvesTab>) {
        if !self.0.want(houses.clone()) {
            return;
        }
        let known = self.0.valid().cloned().unwrap_or_default();
        let job = Job::new(FACTORS_JOB, move |task| {
            let inspect = |house| {
                task.check()?;
                Ok((
                    house,
                    known
                        .get(&house)
                        .cloned()
                        .unwrap_or_else(|| Inspection::if_easy(house).map(Arc::new)),
                ))
            };
            houses.into_iter().map(inspect).collect()
        });
        effects.start(job.map(ElvesMessage::Factored));
    }

    pub fn receive(&mut self, found: Inspections) {
        self.0.receive(found);
    }
}
