//! What can be on show. Each screen has its own state and takes its own commands.

mod exercise;
mod game;
mod hints;
mod position;
mod replay;

use super::{BoardCommand, Clock};

pub(crate) use exercise::{ExerciseScreen, Feedback, FeedbackCause};
pub use game::GameScreen;
pub(super) use game::Rounds;
pub(super) use position::SketchMemory;
pub(crate) use position::{PositionNote, PositionScreen, Remark};
pub(crate) use replay::ReplayScreen;

#[derive(Debug)]
pub(crate) enum Screen {
    /// Its [`GameScreen`] is kept beside this enum, since it outlives a visit to the others.
    Game,
    Replay(Box<ReplayScreen>),
    /// A lesson or a puzzle.
    Exercise(Box<ExerciseScreen>),
    Position(Box<PositionScreen>),
}

impl Screen {
    /// For any screen but the game's.
    pub(super) fn allows(&self, command: BoardCommand) -> bool {
        match self {
            Self::Game => false,
            Self::Replay(replay) => replay.allows(command),
            Self::Exercise(exercise) => exercise.allows(command),
            Self::Position(position) => position.allows(command),
        }
    }

    /// The clock of a screen that has one of its own, for the presenter to start and stop.
    pub(super) fn clock_mut(&mut self) -> Option<&mut Clock> {
        match self {
            Self::Exercise(exercise) => Some(&mut exercise.clock),
            Self::Game | Self::Replay(_) | Self::Position(_) => None,
        }
    }
}
