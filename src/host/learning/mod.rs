//! Joins the coach to the history and to the folder of lessons.

mod activity;
mod habits;
mod invitation;
mod lessons;
mod losses;
mod notebook;
mod overview;
#[cfg(test)]
mod tests;

pub(crate) use activity::Activity;
pub(crate) use habits::{habits, study_games};
pub(crate) use invitation::Invitation;
pub(crate) use lessons::{open_lesson, own_lessons, read_lesson};
pub(crate) use losses::{count_losses, judge_losses, missed_pattern};
pub(super) use notebook::Notebook;
pub(crate) use overview::Overview;
