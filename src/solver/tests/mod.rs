//! The solver against brute force, on positions small enough to list every layout.

mod fair_play;
mod grades;
mod hints;
mod no_guess;
mod odds;
pub(super) mod oracle;
mod play;
mod poor_guesses;
mod proofs;
mod rescues;
mod shapes;
mod small_boards;
mod studies;
mod uniformity;
