//! Editing a plan.

use ratgrid::rat::{Day, House, MAX_DAYS, Plan, RatError, Spot};

use crate::cases::{plan, street, traps, written};

fn edited(text: &str, edit: impl FnOnce(&mut Plan)) -> String {
    let mut plan = plan(text, &street(8, 2));
    edit(&mut plan);
    written(&plan)
}

fn trap(day: usize, house: usize) -> Spot {
    Spot { day: Day::at(day - 1), house: House::at(house - 1) }
}

#[test]
fn a_trap_on_a_later_day_grows_the_plan_and_taking_it_away_shrinks_it() {
    assert_eq!(edited("2", |plan| plan.toggle(trap(4, 5), traps(2)).unwrap()), "2/-/-/5");
    assert_eq!(edited("2/-/-/5", |plan| plan.toggle(trap(4, 5), traps(2)).unwrap()), "2");
}

#[test]
fn a_trap_past_the_allowance_changes_nothing() {
    assert_eq!(edited("2,4", |plan| assert!(plan.toggle(trap(1, 5), traps(2)).is_err())), "2,4");
}

#[test]
fn days_can_be_inserted_deleted_and_cleared() {
    assert_eq!(edited("1/2/3", |plan| plan.insert_day(Day::at(1)).unwrap()), "1/-/2/3");
    assert_eq!(edited("1/2/3", |plan| plan.delete_day(Day::at(1))), "1/3");
    assert_eq!(edited("1/2/3", |plan| plan.clear_day(Day::at(1))), "1/-/3");
    assert_eq!(edited("1/-/3", |plan| plan.delete_day(Day::at(2))), "1");
}

#[test]
fn a_mirror_swaps_the_ends_of_the_street() {
    let images = street(8, 2).board().shape().mirror().unwrap();
    assert_eq!(edited("1,4/-/7", |plan| *plan = plan.renamed(&images)), "5,8/-/2");
}

#[test]
fn no_edit_grows_a_plan_past_the_limit() {
    let mut plan = Plan::default();
    plan.toggle(trap(MAX_DAYS, 1), traps(1)).unwrap();
    assert_eq!(plan.insert_day(Day::FIRST), Err(RatError::TooManyDays));
    assert_eq!(plan.toggle(trap(MAX_DAYS + 1, 1), traps(1)), Err(RatError::TooManyDays));
}
