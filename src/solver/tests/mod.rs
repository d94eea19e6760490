//! The solver against brute force, on positions small enough to list every layout.

mod hints;
mod no_guess;
mod odds;
mod oracle;
mod play;
