//! The solver: odds, hints, auto-play and no-guess boards. It sees a [`Position`], never a mine.
//!
//! | Module | Job |
//! | --- | --- |
//! | `field`, `logic`, `overlap` | what is known so far, and what one or two numbers add to it |
//! | `count`, `odds` | counts the layouts that fit, for each cell's exact chance |
//! | `guess` | picks a cell when none is safe: by a fitted look ahead, or by searching the endgame |
//! | `player` | joins those into the one player behind Finish Game, `analyze` and `autoplay` |
//! | `referee` | holds the mines of a game that the player plays alone |
//! | `proof` | proves a cell in small steps, and names the pattern |
//! | `hint`, `doubt` | picks the next thing to do, or explains one cell |
//! | `study`, `clash` | answer "Is this a guess?", or find the numbers that no layout fits |
//! | `judge`, `area`, `poor_guess` | say of a move whether it is safe, or a forced, a poor or a needless guess |
//! | `redraw` | draws other mines for a game in play, for fair play |
//! | `fewest` | finds the fewest clicks that clear a board whose mines are known |
//! | `grade` | says how hard a board is |
//! | `no_guess`, `daily` | make boards that logic alone can finish |

mod area;
mod budget;
mod clash;
mod count;
mod daily;
mod doubt;
mod error;
mod fewest;
mod field;
mod grade;
mod guess;
mod hint;
mod judge;
mod logic;
mod no_guess;
mod odds;
mod overlap;
mod player;
mod poor_guess;
mod proof;
mod redraw;
mod referee;
mod study;
#[cfg(test)]
mod tests;

pub(crate) use budget::CancelToken;
pub(crate) use count::NoLayout;
pub(crate) use daily::{daily_kind, daily_layout};
pub(crate) use error::SolveError;
pub(crate) use fewest::BestLine;
pub(crate) use grade::grade_of;
pub(crate) use guess::endgame::WinChance;
pub(crate) use guess::{Guess, GuessMerit};
// Only for `examples/fit.rs`.
pub(crate) use doubt::{Doubt, DoubtCase};
#[cfg(any(test, feature = "fit"))]
#[doc(hidden)]
pub use guess::fit::run as fit;
pub(crate) use guess::start::Start;
pub use hint::{Hint, HintKind};
pub(crate) use hint::{HintReason, HintRequest, Stage};
pub(crate) use judge::{Judge, Risk};
pub(crate) use no_guess::{NoBoard, no_guess_layout};
pub use odds::Odds;
pub(crate) use odds::percent;
pub(crate) use player::{Plan, Player};
pub(crate) use proof::{Number, NumberOutline, Pattern, Proof, ProofStep, Subject, Sum};
pub(crate) use redraw::{Demand, any_layout};
pub(crate) use referee::{PlayedGame, play_out};

pub(crate) use study::{Misfit, MissingTotal, Study};

pub(crate) use crate::engine::Position;
