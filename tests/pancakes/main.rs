//! The pancake puzzle as a library.

mod bound;
mod input;
mod play;
mod schedules;
#[path = "../seeded/mod.rs"]
mod seeded;
mod solver;
mod tree;

use ratgrid::pancakes::Breakfast;

fn breakfast(text: &str) -> Breakfast {
    text.parse::<ratgrid::pancakes::Breakfast>().expect("a valid breakfast")
}

fn served(stacks: &[u32]) -> Breakfast {
    Breakfast::new(stacks.to_vec()).expect("a valid breakfast")
}
