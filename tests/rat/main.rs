//! The rat puzzle as a library: published figures, and agreement with the textbook methods.

mod best_plans;
mod boards;
mod cases;
mod figures;
mod formats;
mod graphs;
mod hints;
mod marks;
mod notation;
mod pictures;
mod plans;
mod proofs;
mod prose;
mod replays;
#[path = "../seeded/mod.rs"]
mod seeded;
mod solvers;
mod starts;
mod tampering;
mod written_graphs;
