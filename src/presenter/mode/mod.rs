//! The presenter's modes. It is in exactly one, which takes its own commands and returns the mode
//! that follows.

mod auto_player;
mod card_mode;
mod choosing;
mod dealing;
mod editing;
mod hints;
mod judging;
mod learning;
mod paused;
mod playing;
mod replaying;
mod studying;

use std::sync::Arc;
use std::time::Instant;

use super::output::Output;
use super::round::Round;
use super::rounds::Rounds;
use super::{Actor, AutoPlay, Command, Event, Job, Move, Sitting, Sketch};
use crate::engine::Automation;
use crate::engine::{Cell, Click, Game, GameRecord};
use card_mode::CardMode;
use choosing::Choosing;
use dealing::{Deal, Dealing};
use editing::Editing;
use judging::Judging;
use learning::Learning;
use paused::Paused;
use playing::Playing;
use replaying::Replaying;
use studying::Studying;

#[derive(Debug)]
pub(super) enum Mode {
    /// The board is on show, and takes moves until its game is over.
    Playing(Playing),
    /// Fair play is judging a guess, and later moves wait.
    Judging(Box<Judging>),
    /// The board is hidden, and its clock stands still.
    Paused(Paused),
    /// The solver is making a no-guess board.
    Dealing(Dealing),
    /// It found none, and the player must choose what to play.
    Choosing(Choosing),
    /// A replay is on show in place of the game.
    Replaying(Replaying),
    /// So is a lesson, a puzzle, a position or the board editor, with its card.
    Card(Box<dyn CardMode>),
}

impl Default for Mode {
    fn default() -> Self {
        Self::Playing(Playing::default())
    }
}

impl Mode {
    pub(super) fn replaying(
        record: Arc<GameRecord>,
        is_review: bool,
        now: Instant,
        output: &mut Output,
    ) -> Self {
        Self::Replaying(Replaying::new(record, is_review, now, output))
    }

    /// `None` if there is nothing to learn in it.
    pub(super) fn learning_from(sitting: Sitting, now: Instant) -> Option<Self> {
        Some(Self::Card(Learning::new(sitting, now)?))
    }

    pub(super) fn studying(position: &Sketch, output: &mut Output) -> Self {
        Self::Card(Studying::new(position, None, output))
    }

    pub(super) fn editing(sketch: Arc<Sketch>, output: &mut Output) -> Self {
        let editing = Editing::new(sketch);
        editing.describe(output);
        Self::Card(editing)
    }

    /// Returns to the game from a mode that has a card.
    fn uncover(context: &mut Context) -> Self {
        Self::remove_card(context.output);
        Self::paused_if_in_play(context.round())
    }

    fn remove_card(output: &mut Output) {
        output.push(Event::Odds(None));
        output.push(Event::Card(None));
        output.show_new_board();
    }

    /// A game that comes back unasked waits until the player is ready.
    pub(super) fn paused_if_in_play(round: &Round) -> Self {
        if round.is_in_play() {
            Self::Paused(Paused::new(Playing::default()))
        } else {
            Self::default()
        }
    }

    /// The one place that says which commands can be used. Menus and keys ask it too.
    pub(super) fn allows(&self, command: &Command, rounds: &Rounds) -> bool {
        let own_answer = match self {
            Self::Card(card) => card.allows(command),
            Self::Replaying(replay) if *command == Command::HintInStages => {
                Some(replay.has_next_page())
            }
            _ => None,
        };
        if let Some(is_allowed) = own_answer {
            return is_allowed;
        }
        let round = rounds.current();
        let is_over = round.game().status().is_over();
        let is_replay = matches!(self, Self::Replaying(_));
        // Nothing may act on a game that waits out of sight.
        let is_covered = self.covers_game();
        let has_card = self.card().is_some();
        let accepts_input = matches!(self, Self::Playing(_) | Self::Judging(_) | Self::Choosing(_));
        match command {
            Command::Open(_)
            | Command::Flag(_)
            | Command::Chord(_)
            | Command::OpenOrChord(_)
            | Command::Hint
            | Command::HintInStages
            | Command::Why(_) => accepts_input && !is_over,
            Command::HintStep(_) => accepts_input || is_replay,
            Command::Undo => accepts_input && round.can_undo(),
            Command::TogglePause | Command::SetPaused(_) => !is_covered && round.is_in_play(),
            Command::ToggleMines
            | Command::SetMinesShown(_)
            | Command::ToggleOdds
            | Command::SetOddsShown(_) => !is_covered,
            Command::Stop => !is_replay,
            Command::AutoPlay(_) => !is_covered && !is_over,
            Command::Advance(_) => matches!(self, Self::Playing(playing) if playing.can_advance()),
            Command::FallBack(_) => matches!(self, Self::Choosing(_)),
            Command::Replay(_) => is_replay,
            Command::Choose(_) => false,
            Command::Review => is_over && !has_card,
            Command::Restart | Command::Export => !has_card,
            Command::GoBack => rounds.can_go_back(),
            Command::Describe
            | Command::NewGame
            | Command::NewBoard(_)
            | Command::Load(_)
            | Command::PlayDaily(_)
            | Command::SetSpec(_)
            | Command::SetRules(_)
            | Command::SetNoGuess(_)
            | Command::SetGrade(_)
            | Command::SetAutomation(_)
            | Command::SetOptions(_)
            | Command::SetView(_)
            | Command::Watch(_)
            | Command::Learn(_)
            | Command::Study(_)
            | Command::Edit(_)
            | Command::Answer(_) => true,
        }
    }

    pub(super) fn handle(self, command: Command, context: &mut Context) -> Self {
        let mode = match self {
            Self::Playing(playing) => playing.handle(command, context),
            Self::Judging(judging) => judging.handle(command, context),
            Self::Paused(paused) => paused.handle(command, context),
            Self::Dealing(dealing) => dealing.handle(command, context),
            Self::Choosing(choosing) => choosing.handle(command, context),
            Self::Replaying(replaying) => replaying.handle(command, context),
            Self::Card(card) => card.handle(command, context),
        };
        mode.follow_up(context)
    }

    /// Makes the automatic moves that are due, until one of them has to wait for fair play.
    fn follow_up(self, context: &mut Context) -> Self {
        let mut mode = self;
        while let Self::Playing(mut playing) = mode {
            let Some((click, cell)) = playing.next_follow_up() else {
                return Self::Playing(playing);
            };
            mode = playing.play(click, cell, Actor::Automatic, context);
        }
        mode
    }

    /// Lays the mines for the centre, unless they are laid or on their way.
    pub(super) fn lay_mines_to_show(self, context: &mut Context) -> Self {
        match self {
            Self::Playing(playing) if context.game().layout().is_none() => {
                let centre = context.game().spec().size().centre();
                playing.deal(centre, None, context)
            }
            mode => mode,
        }
    }

    /// Tells a new view of what this mode has on show, and of the jobs that it waits for.
    pub(super) fn describe(&self, output: &mut Output) {
        match self {
            Self::Playing(playing) => playing.describe(output),
            Self::Judging(judging) => judging.describe(output),
            Self::Paused(paused) => paused.playing().describe(output),
            Self::Dealing(dealing) => dealing.describe(output),
            Self::Choosing(choosing) => choosing.describe(output),
            Self::Replaying(replaying) => replaying.describe(output),
            Self::Card(card) => card.describe(output),
        }
    }

    /// Takes away what this mode has on show. Dropping it cancels its jobs.
    pub(super) fn leave(self, output: &mut Output) {
        match self {
            Self::Playing(playing) => playing.leave(output),
            Self::Judging(judging) => judging.into_playing().leave(output),
            Self::Paused(paused) => paused.into_playing().leave(output),
            Self::Replaying(replaying) => replaying.leave(output),
            Self::Card(_) => Self::remove_card(output),
            Self::Dealing(_) | Self::Choosing(_) => {}
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        matches!(self, Self::Paused(_))
    }

    pub(super) fn is_waiting_for_mines(&self) -> bool {
        matches!(self, Self::Dealing(_) | Self::Choosing(_))
    }

    pub(super) fn has_work_to_stop(&self) -> bool {
        match self {
            Self::Playing(playing) => playing.has_work_to_stop(),
            Self::Paused(paused) => paused.playing().has_work_to_stop(),
            Self::Judging(_) | Self::Dealing(_) | Self::Choosing(_) => true,
            Self::Replaying(_) | Self::Card(_) => false,
        }
    }

    /// How far auto-play will go, while it runs.
    pub(super) fn auto_play(&self) -> Option<AutoPlay> {
        match self {
            Self::Playing(playing) => playing.auto_play(),
            Self::Judging(judging) => judging.playing().auto_play(),
            Self::Paused(paused) => paused.playing().auto_play(),
            Self::Dealing(dealing) => dealing.auto_play(),
            _ => None,
        }
    }

    /// The board that is on show in place of the game, if one is.
    pub(super) fn covering_game(&self) -> Option<&Game> {
        match self {
            Self::Replaying(replaying) => Some(replaying.game()),
            Self::Card(card) => Some(card.game()),
            _ => None,
        }
    }

    pub(super) fn covers_game(&self) -> bool {
        self.covering_game().is_some()
    }

    pub(super) fn card(&self) -> Option<&dyn CardMode> {
        match self {
            Self::Card(card) => Some(card.as_ref()),
            _ => None,
        }
    }

    /// The board in the editor.
    pub(super) fn sketch(&self) -> Option<&Arc<Sketch>> {
        self.card()?.sketch()
    }

    pub(super) fn judging_job(&self) -> Option<Job> {
        match self {
            Self::Judging(judging) => Some(judging.job()),
            _ => None,
        }
    }

    pub(super) fn replay(&self) -> Option<&Replaying> {
        match self {
            Self::Replaying(replaying) => Some(replaying),
            _ => None,
        }
    }
}

/// What a mode works with while it takes one command.
pub(super) struct Context<'a> {
    pub(super) rounds: &'a mut Rounds,
    pub(super) output: &'a mut Output,
    pub(super) mines_shown: bool,
    pub(super) automation: Automation,
    pub(super) now: Instant,
}

impl Context<'_> {
    fn round(&self) -> &Round {
        self.rounds.current()
    }

    fn round_mut(&mut self) -> &mut Round {
        self.rounds.current_mut()
    }

    fn game(&self) -> &Game {
        self.round().game()
    }

    /// Makes a move and tells of it. Returns whether it changed anything.
    fn click(&mut self, click: Click, cell: Cell, by: Actor) -> bool {
        self.ruled_click(Move { click, cell, by }, None)
    }

    fn ruled_click(&mut self, made: Move, ruling: Option<crate::engine::Ruling>) -> bool {
        let changed = self.rounds.current_mut().click(made, ruling, self.now);
        if changed.is_empty() {
            return false;
        }

        self.output.add_move(made, changed);
        true
    }
}
