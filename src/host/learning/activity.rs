//! What a player can begin, and the course that it leads to for this player today.

use jiff::civil::Date;

use super::losses::{blunder, judge_recent_losses};
use super::overview::Overview;
use crate::coach::{Learner, MissedPattern, PathStep, Repeat, Topic};
use crate::presenter::{Course, PracticeCourse, TimedRun};
use crate::storage::history::History;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activity {
    /// The path's next step, or practice once it has none.
    Path,
    /// The chapter with this index.
    Chapter(usize),
    /// The lesson on a pattern that lost a game, or its puzzles if it has been taught.
    Missed(MissedPattern),
    /// Without a topic, it begins with what is due.
    Practice(Option<Topic>),
    TimedRun,
}

impl Activity {
    /// It reads the history, on any thread. Where that fails the player is taken to be new, and
    /// is told when their progress cannot be saved.
    pub(crate) fn course(self, history: &mut History, today: Date) -> Course {
        if self == Self::Practice(None) {
            judge_recent_losses(history);
        }
        let overview = Overview::read(history, today).unwrap_or_default();
        let path = &overview.path;
        let step = match self {
            Self::Path => path.next_step(),
            Self::Chapter(index) => Some(path.step_in(index)),
            Self::Missed(MissedPattern { chapter, .. }) if !path.0[chapter].is_taught() => {
                Some(PathStep { chapter, board: None })
            }
            _ => None,
        };
        let topic = match (step, self) {
            (Some(step), _) => return Course::on_path(overview.path, step),
            (_, Self::TimedRun) => {
                return Course::TimedRun(TimedRun::new(overview.syllabus(), overview.best_run));
            }
            (_, Self::Missed(missed)) => Some(Topic::Pattern(missed.pattern)),
            (_, Self::Practice(topic)) => topic,
            (_, Self::Path | Self::Chapter(_)) => None,
        };
        let due = if topic.is_none() { due(&overview, history) } else { Vec::new() };
        let learner = Learner::after(overview.attempts.iter().copied());
        Course::Practice(PracticeCourse::new(topic, overview.syllabus(), learner, due))
    }
}

/// Blunders and missed puzzles in turn.
fn due(overview: &Overview, history: &mut History) -> Vec<Repeat> {
    let mut due = Vec::new();
    for nth in 0..overview.due_count() {
        if let Some(&(game, streak)) = overview.due_blunders.get(nth) {
            due.extend(blunder(game, streak, history));
        }
        if let Some((board, streak)) = overview.due_puzzles.get(nth) {
            due.extend(Repeat::read(board, *streak));
        }
    }
    due
}
