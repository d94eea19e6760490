//! The usual mode: the player or auto-play makes moves, and may get hints.

use super::auto_player::AutoPlayer;
use super::hints::Hints;
use super::{Context, Deal, Judging, Mode, Paused};
use crate::engine::{Cell, Click, Face, Game, Guesses};
use crate::presenter::fair_play::Judgement;
use crate::presenter::follow_ups::FollowUps;
use crate::presenter::output::Output;
use crate::presenter::{Actor, Answer, Assist, AutoPlay, Command, Ending, Event, Loss, Move};
use crate::solver::{Guess, Hint};

#[derive(Debug, Default)]
pub(in crate::presenter) struct Playing {
    hints: Hints,
    auto_player: Option<AutoPlayer>,
    follow_ups: FollowUps,
}

impl Playing {
    pub(super) fn handle(mut self, command: Command, context: &mut Context) -> Mode {
        if let Some((click, cell)) = interpret(&command, context.game()) {
            // A player who moves has taken the game back.
            self.auto_player = None;
            return self.play(click, cell, Actor::Player, context);
        }
        match command {
            Command::SetPaused(true) => return Mode::Paused(Paused::new(self)),
            Command::Advance(moves) => return self.advance(moves, context),
            Command::Undo => self.undo(context),
            Command::Hint | Command::HintInStages => {
                self.auto_player = None;
                self.hints.ask(command == Command::HintInStages, context);
            }
            Command::Why(cell) => {
                self.auto_player = None;
                self.hints.ask_why(cell, context);
            }
            Command::HintStep(steps) => self.hints.step(steps, context.output),
            command => self.handle_without_moving(command, context),
        }
        Mode::Playing(self)
    }

    /// The commands that a paused game takes too.
    pub(super) fn handle_without_moving(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::AutoPlay(reach) => self.start_auto_play(reach, context),
            Command::SetMinesShown(_) => {
                // A hint may have promised a first click that is no longer protected.
                self.hints.clear(context.output);
                // Auto-play starts afresh, with or without the mines to go by.
                self.auto_player = self.auto_play().map(AutoPlayer::new);
            }
            Command::Stop => {
                self.follow_ups = FollowUps::default();
                self.auto_player = None;
                self.hints.clear(context.output);
            }
            Command::Answer(answer) => self.take_answer(answer, context),
            _ => {}
        }
    }

    /// Makes one move. The first that opens a cell has the mines laid before it.
    pub(super) fn play(self, click: Click, cell: Cell, by: Actor, context: &mut Context) -> Mode {
        let game = context.game();
        if click == Click::Open && game.would_open(cell) && game.layout().is_none() {
            return self.deal(cell, Some(by), context);
        }
        let made = Move { click, cell, by };
        match context.round_mut().case(click, cell) {
            Some(case) => Judging::begin(self, made, case, context),
            None => self.make(made, None, context),
        }
    }

    /// Makes a move on the mines that fair play has decided on, if it was asked.
    pub(super) fn make(
        mut self,
        made: Move,
        mut judgement: Option<Judgement>,
        context: &mut Context,
    ) -> Mode {
        if !context.round().record().can_move_mines() {
            // They were shown while the move was being judged.
            judgement = None;
        }
        let ruling = judgement.as_ref().and_then(|judgement| context.round_mut().accept(judgement));
        let loss = Loss::of(made, context.game(), judgement.as_ref());
        let is_automated = made.by != Actor::AutoPlay && context.automation.is_on();
        if is_automated && (made.click == Click::Open || context.round().is_in_play()) {
            context.round_mut().mark_assisted(Assist::Automation);
        }
        let changed_earlier = context.output.cells().len();
        let has_moved = context.ruled_click(made, ruling);
        if is_automated {
            let changed = &context.output.cells()[changed_earlier..];
            self.follow_ups.plan(context.automation, changed, context.game());
        } else {
            self.follow_ups = FollowUps::default();
        }

        if has_moved {
            self.after_moves(made.by, None, loss, context);
        }
        if let Some(player) = &mut self.auto_player {
            player.see_move(context);
        }
        Mode::Playing(self)
    }

    pub(super) fn next_follow_up(&mut self) -> Option<(Click, Cell)> {
        self.follow_ups.take_next()
    }

    /// Has the mines laid for `start`, which is then opened if somebody clicked it.
    pub(super) fn deal(
        self,
        start: Cell,
        clicked_by: Option<Actor>,
        context: &mut Context,
    ) -> Mode {
        let deal = Deal { start, clicked_by, auto_play: self.auto_play() };
        self.leave(context.output);
        deal.begin(context)
    }

    pub(super) fn start_auto_play(&mut self, reach: AutoPlay, context: &mut Context) {
        self.hints.clear(context.output);
        context.round_mut().mark_assisted(Assist::AutoPlay);
        self.auto_player = Some(AutoPlayer::new(reach));
    }

    pub(super) fn auto_play(&self) -> Option<AutoPlay> {
        self.auto_player.as_ref().map(AutoPlayer::reach)
    }

    pub(super) fn can_advance(&self) -> bool {
        self.auto_player.as_ref().is_some_and(|player| !player.is_planning())
    }

    pub(super) fn has_work_to_stop(&self) -> bool {
        self.auto_player.is_some() || self.hints.is_active()
    }

    pub(super) fn describe(&self, output: &mut Output) {
        self.hints.describe(output);
    }

    pub(super) fn leave(mut self, output: &mut Output) {
        self.hints.clear(output);
    }

    fn advance(mut self, moves: u32, context: &mut Context) -> Mode {
        if let Some(mut start) = context.round().protected_cell() {
            if let Some(question) = context.round().needs_start_search().then(|| {
                crate::presenter::job::Question::Start(
                    context.game().spec(),
                    context.game().rules().first_click,
                )
            }) && let Some(player) = &mut self.auto_player
            {
                let Some(best) = player.searched_start(question, context) else {
                    return Mode::Playing(self);
                };
                start = context.round().unflagged_start(best);
            }
            if context.game().face(start) == Face::Flag {
                context.click(context.game().next_mark(start), start, Actor::AutoPlay);
            }
            return self.play(Click::Open, start, Actor::AutoPlay, context);
        }
        let Some(player) = &mut self.auto_player else { return Mode::Playing(self) };
        let progress = player.advance(moves, context);
        if progress.declined_guess.is_some() {
            self.auto_player = None;
        }
        if progress.has_moved {
            self.after_moves(Actor::AutoPlay, progress.last_guess, None, context);
        }
        if let Some(cell) = progress.guess_to_judge {
            return self.play(Click::Open, cell, Actor::AutoPlay, context);
        }
        if let Some(guess) = progress.declined_guess {
            let is_flagged = context.game().face(guess.cell) == Face::Flag;
            self.hints.show(Hint::guess(guess, is_flagged), context.output);
        }
        Mode::Playing(self)
    }

    fn undo(&mut self, context: &mut Context) {
        self.auto_player = None;
        if context.game().status().is_over() {
            // To a view, an ending lasts until there is another board.
            context.output.show_new_board();
        }
        context.round_mut().mark_assisted(Assist::Undo);
        let changed = context.rounds.current_mut().undo(context.now);
        let cell = context.round().last_cell();
        context.output.add_move(Move { click: Click::Undo, cell, by: Actor::Player }, changed);
        self.hints.clear(context.output);
    }

    /// Tells all that follows from moves that changed the board. The last may have been a guess.
    fn after_moves(
        &mut self,
        by: Actor,
        guess: Option<Guess>,
        loss: Option<Loss>,
        context: &mut Context,
    ) {
        self.hints.clear(context.output);
        if let Some(mut ending) = Ending::of(context.round(), by, guess, context.now) {
            self.auto_player = None;
            ending.loss = loss;
            ending.offers_fair_play = matches!(loss, Some(Loss::BadLuck(_)))
                && context.rounds.next_options().rules.guesses == Guesses::Luck;
            context.output.push(Event::Ended(ending));
        } else if context.game().lacks_only_flags()
            && context.output.has_new_position()
            && self.auto_player.is_none()
            && self.follow_ups.is_empty()
        {
            context.output.push(Event::OnlyFlagsMissing);
        }
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        if self.hints.is_waiting_for(&answer) {
            self.hints.take_answer(answer, context);
        } else if let Some(player) = &mut self.auto_player
            && player.is_waiting_for(&answer)
        {
            player.take_plan(answer);
        }
    }
}

/// The click that a command means on this board, if it is a move.
pub(super) fn interpret(command: &Command, game: &Game) -> Option<(Click, Cell)> {
    let cell = command.cell()?;
    let is_open = game.spec().size().contains(cell) && game.face(cell).is_open();
    let click = match command {
        Command::Flag(_) => game.next_mark(cell),
        Command::Chord(_) => Click::Chord,
        Command::OpenOrChord(_) if is_open => Click::Chord,
        _ => Click::Open,
    };
    Some((click, cell))
}
