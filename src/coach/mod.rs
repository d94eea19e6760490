//! The coach: lessons, puzzles and the rating. It does no I/O and knows no front end.
//!
//! | Module | Job |
//! | --- | --- |
//! | `diagram` | a board in mid-play, which all of the others set before the player |
//! | `exercise` | a diagram with a goal: it judges each click |
//! | `lesson` | reads lesson files, and checks their claims |
//! | `practice_game`, `singles` | plays small games, for fresh positions |
//! | `puzzle`, `series` | picks the positions that need a pattern, and rates them |
//! | `learner` | the player's rating, and the choice of the next pattern |
//! | `mistake`, `cut` | judges a loss, and cuts a blunder down to a puzzle |
//! | `progress` | the figures of the Progress page, and what to do next |

mod cut;
mod diagram;
mod exercise;
mod learner;
mod lesson;
mod mistake;
mod practice_game;
mod progress;
mod puzzle;
mod series;
mod singles;
#[cfg(test)]
mod tests;

pub(crate) use diagram::Diagram;
pub(crate) use exercise::{ClickResult, Exercise, Goal, Slip};
pub(crate) use learner::{Attempt, Learner};
pub(crate) use lesson::{Lesson, Page, Task, lesson_page};
pub(crate) use mistake::{Blunder, LostGame};
pub(crate) use progress::PatternFigures;
#[cfg(any(feature = "gui", test))]
pub(crate) use progress::Suggestion;
pub(crate) use progress::{Bookmark, LearningProgress, Losses};
pub(crate) use puzzle::{Puzzle, PuzzleRequest};
