//! What each edit does to the plan, and what the user is told when it can do nothing.

use super::Editor;
use crate::rat::{MAX_DAYS, Plan, RatError, Spot};
use crate::tui::rat::actions::Edit;
use crate::tui::widgets::Notice;
use crate::words::{capitalised, grouped};

impl Editor {
    pub fn edit(&mut self, edit: Edit) -> Option<Notice> {
        if let Edit::ToggleAt(spot) = edit {
            self.move_to(spot);
        }
        let (mut plan, Spot { day, house }) = (self.plan().clone(), self.cursor);
        let (result, name) = match edit {
            Edit::Toggle | Edit::ToggleAt(_) => {
                let verb = if plan.has(self.cursor) { "lifted" } else { "set" };
                let house = self.puzzle().board().called(house);
                (
                    plan.toggle(self.cursor, self.puzzle().traps()),
                    format!("{verb} the trap on day {day}, {house}"),
                )
            }
            Edit::InsertDay => (plan.insert_day(day), format!("inserted day {day}")),
            Edit::DeleteDay => {
                plan.delete_day(day);
                (Ok(()), format!("deleted day {day}"))
            }
            Edit::ClearDay => {
                plan.clear_day(day);
                (Ok(()), format!("cleared day {day}"))
            }
            Edit::Clear => return self.replace_plan(Plan::default(), "cleared the plan"),
            Edit::Mirror => {
                let Some(images) = self.puzzle().board().shape().mirror() else {
                    return Some(Notice::refusal("This board has no mirror image."));
                };
                return self.replace_plan(plan.renamed(&images), "mirrored the plan");
            }
        };
        match result {
            Ok(()) if self.change(self.puzzle().clone(), plan, name) => None,
            Ok(()) if day.index() < self.plan().days() => {
                Some(Notice::refusal(format!("Day {day} has no traps.")))
            }
            Ok(()) => Some(Notice::refusal(format!("The plan does not reach day {day} yet."))),
            Err(error) => Some(Notice::refusal(refusal(&error))),
        }
    }
}

fn refusal(error: &RatError) -> String {
    match error {
        RatError::TooManyTraps { day, allowed, .. } => {
            format!("Only {allowed} a day. Lift one on day {day} first.")
        }
        RatError::TooManyDays => format!("A plan has at most {} days.", grouped(MAX_DAYS)),
        other => capitalised(&other.to_string()),
    }
}
