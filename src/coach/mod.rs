//! The coach: the path, lessons, puzzles and what is due. It does no I/O and knows no front end.
//!
//! | Module | Job |
//! | --- | --- |
//! | `diagram` | a board in mid-play, which all of the others set before the player |
//! | `exercise` | a diagram with a goal: it judges each click |
//! | `lesson` | reads lesson files, and checks their claims |
//! | `path` | the chapters with their boards, and which step is next |
//! | `practice_game`, `singles` | plays small games, for fresh positions |
//! | `puzzle`, `series` | picks the positions that need a pattern, and rates them |
//! | `guess_puzzles` | picks the positions that need a guess |
//! | `drill` | picks the positions in which chords save clicks |
//! | `learner`, `syllabus` | the player's rating, and what their puzzles may ask |
//! | `mistake`, `cut` | judges a loss, and cuts a blunder down to a puzzle |
//! | `repeat` | brings back what was missed, at growing intervals |
//! | `progress` | the figures of the Learn page |

mod cut;
mod diagram;
mod drill;
mod exercise;
mod guess_puzzles;
mod habits;
mod learner;
mod lesson;
mod mistake;
mod path;
mod practice_game;
mod progress;
mod puzzle;
mod repeat;
mod series;
mod singles;
mod syllabus;
#[cfg(test)]
mod tests;

pub(crate) use diagram::Diagram;
pub(crate) use drill::Drill;
pub(crate) use exercise::{ClickResult, Exercise, Goal, Slip};
pub(crate) use guess_puzzles::by_best_play;
pub(crate) use habits::{Habit, PatternMove};
pub(crate) use learner::{Attempt, Learner};
pub(crate) use lesson::{Lesson, Page, Proposal, Task, lesson_page};
pub(crate) use mistake::{LostGame, MissedPattern};
pub(crate) use path::{
    BoardTry, Bookmark, CHAPTERS, Chapter, GUESSING, LAST_PAIR_PATTERNS, PathBoard, PathProgress,
    PathStep, SIDE_CHAPTERS, Stars, Wins, chapters_known_from,
};
pub(crate) use progress::{Losses, PatternFigures, PuzzleFigures};
pub(crate) use puzzle::{Puzzle, PuzzleRequest};
pub(crate) use repeat::Repeat;
pub(crate) use syllabus::{Syllabus, Topic};
