//! What jobs work out about the game so far, and about the split in hand.

use std::ops::Range;

use super::PancakesTab;
use super::update::PancakesMessage;
use crate::pancakes::{Game, Move, Slip, Split, Table};
use crate::task::{Stopped, Task};
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};

const REVIEW_JOB: JobId = JobId::new("review");
const PREVIEW_JOB: JobId = JobId::new("preview");
const BY_COUNT_JOB: JobId = JobId::new("finishes");

#[derive(Default)]
pub struct Outlook {
    pub review: Derived<(), Review>,
    /// The best finish after a split.
    pub preview: Derived<Split, u64>,
    pub by_count: Derived<ChartRequest, FinishesByCount>,
}

/// What the solver says of the game so far.
pub struct Review {
    pub best_finish: u64,
    pub best_finish_after_eating: Option<u64>,
    pub best_move: Option<Move>,
    pub slip: Option<Slip>,
}

/// A chart of the split in hand, with each of some counts in place of its own.
#[derive(Clone, PartialEq)]
pub struct ChartRequest {
    pub split: Split,
    pub counts: Range<u64>,
    /// The best finishes give the move away, so they come only with help.
    pub shows_best: bool,
}

pub struct FinishesByCount {
    /// Each count, and the finish that it leads to.
    pub finishes: Vec<(u64, u64)>,
    /// With help, the best finish of all.
    pub best: Option<u64>,
}

impl Outlook {
    /// The game has changed.
    pub fn forget(&mut self, effects: &mut Effects<PancakesTab>) {
        *self = Self::default();
        for job in [REVIEW_JOB, PREVIEW_JOB, BY_COUNT_JOB] {
            effects.cancel(job);
        }
    }

    pub fn request_review(&mut self, game: &Game, effects: &mut Effects<PancakesTab>) {
        if self.review.want(()) {
            let game = game.clone();
            effects.start(
                Job::new(REVIEW_JOB, move |task| review(&game, task)).map(PancakesMessage::Review),
            );
        }
    }

    pub fn request_preview(
        &mut self,
        split: Split,
        after: &Table,
        effects: &mut Effects<PancakesTab>,
    ) {
        if self.preview.want(split) {
            let after = after.clone();
            effects.start(
                Job::new(PREVIEW_JOB, move |task| after.best_finish(task))
                    .map(PancakesMessage::Preview),
            );
        }
    }

    pub fn request_chart(
        &mut self,
        request: ChartRequest,
        table: &Table,
        effects: &mut Effects<PancakesTab>,
    ) {
        if self.by_count.want(request.clone()) {
            let table = table.clone();
            effects.start(
                Job::new(BY_COUNT_JOB, move |task| by_count(&table, request, task))
                    .map(PancakesMessage::Finishes),
            );
        }
    }
}

fn review(game: &Game, task: &Task) -> Result<Review, Stopped> {
    let (table, cut) = (game.table(), game.table().best_cut(task)?);
    let after_eating = table.clone().after(Move::Eat(1));
    Ok(Review {
        best_finish: table.minute() + cut.minutes(),
        best_move: table.move_towards(cut),
        best_finish_after_eating: after_eating.map(|table| table.best_finish(task)).transpose()?,
        slip: game.slip(task)?,
    })
}

fn by_count(
    table: &Table,
    ChartRequest { split, counts, shows_best }: ChartRequest,
    task: &Task,
) -> Result<FinishesByCount, Stopped> {
    let mut finishes = Vec::new();
    for count in counts {
        if let Some(after) = table.clone().after(Move::Split(Split { count, ..split })) {
            let finish =
                if shows_best { after.best_finish(task)? } else { after.finish_by_eating() };
            finishes.push((count, finish));
        }
    }
    Ok(FinishesByCount { finishes, best: shows_best.then(|| table.best_finish(task)).transpose()? })
}
