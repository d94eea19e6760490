//! A position in place of the game, which waits. Nobody knows its mines, so no cell opens: a click
//! asks "Why?".

use std::sync::Arc;

use super::{CardMode, Context, Editing, Mode};
use crate::engine::{Cell, Game};
use crate::i18n::gettext;
use crate::presenter::job::{PendingJob, Question, Solution};
use crate::presenter::output::Output;
use crate::presenter::{Activity, Actor, Answer, Card, Choice, Command, Event, Move, Sketch};
use crate::solver::{Hint, HintKind, HintRequest, Odds};
use crate::text::explain;

#[derive(Debug)]
pub(in crate::presenter) struct Studying {
    game: Game,
    /// The editor that it came from, and returns to.
    editor: Option<Box<Editing>>,
    odds: Option<Arc<Odds>>,
    odds_job: Option<PendingJob>,
    shows_odds: bool,
    hint: Option<Arc<Hint>>,
    hint_job: Option<PendingJob>,
    /// Whether the last question was about a cell of the player's choice.
    is_why: bool,
}

impl CardMode for Studying {
    fn activity(&self) -> Activity {
        Activity::Study
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn allows(&self, command: &Command) -> Option<bool> {
        match command {
            Command::HintInStages
            | Command::Why(_)
            | Command::HintStep(_)
            | Command::ToggleOdds
            | Command::SetOddsShown(_) => Some(true),
            Command::Choose(choice) => Some(self.card().choices.contains(choice)),
            _ => command.cell().map(|_| true),
        }
    }

    fn handle(mut self: Box<Self>, command: Command, context: &mut Context) -> Mode {
        let output = &mut *context.output;
        match command {
            Command::Stop | Command::Choose(Choice::Done) if self.hint.is_some() => {
                self.clear_hint();
            }
            Command::Stop | Command::Choose(Choice::Edit) => return self.leave(context),
            Command::Open(cell) | Command::OpenOrChord(cell) | Command::Why(cell) => {
                self.ask_why(cell, output);
            }
            Command::Flag(cell) => self.flag(cell, output),
            Command::HintInStages | Command::Choose(Choice::Hint) => self.ask_for_hint(output),
            Command::HintStep(steps) => self.step(steps),
            Command::Choose(Choice::NextStep) => self.step(1),
            Command::Choose(Choice::Back) => self.step(-1),
            Command::ToggleOdds => self.shows_odds = !self.shows_odds,
            Command::SetOddsShown(is_shown) => self.shows_odds = is_shown,
            Command::Answer(answer) => self.take_answer(answer),
            _ => return Mode::Card(self),
        }
        self.describe(context.output);
        Mode::Card(self)
    }

    /// The odds make way for a proof, whose marks they would drown.
    fn describe(&self, output: &mut Output) {
        let has_proof = self.hint.as_ref().is_some_and(|hint| hint.proof().is_some());
        let odds = if self.shows_odds && !has_proof { self.odds.clone() } else { None };
        output.push(Event::Odds(odds));
        output.push(Event::Card(Some(Arc::new(self.card()))));
    }

    fn shows_odds(&self) -> bool {
        self.shows_odds
    }
}

impl Studying {
    pub(super) fn new(
        position: &Sketch,
        editor: Option<Box<Editing>>,
        output: &mut Output,
    ) -> Box<Self> {
        let game = position.on_board();
        let studying = Self {
            odds_job: Some(output.start_job(Question::Odds(game.position()))),
            game,
            editor,
            odds: None,
            shows_odds: true,
            hint: None,
            hint_job: None,
            is_why: false,
        };
        studying.describe(output);
        Box::new(studying)
    }

    fn card(&self) -> Card {
        let Some(hint) = &self.hint else {
            let other = if self.editor.is_some() { Choice::Edit } else { Choice::Copy };
            return Card {
                heading: gettext("Position"),
                text: gettext(
                    "Click a closed cell to ask why it is safe, a mine, or neither. A percentage is a cell’s chance of a mine.",
                ),
                choices: vec![other, Choice::Hint],
                has_task: true,
                ..Card::default()
            };
        };
        let onward = if hint.has_next_stage() { Choice::NextStep } else { Choice::Done };
        let mut choices = vec![onward];
        if hint.has_previous_stage() {
            choices.insert(0, Choice::Back);
        }
        Card {
            heading: explain::heading(hint),
            place: explain::progress(hint),
            text: explain::stage(hint, explain::Voice::Marks),
            choices,
            main_choice: Some(onward),
            has_task: true,
            hint: Some(Arc::clone(hint)),
            ..Card::default()
        }
    }

    fn leave(self, context: &mut Context) -> Mode {
        let Some(editor) = self.editor else { return Mode::uncover(context) };
        context.output.show_new_board();
        editor.describe(context.output);
        Mode::Card(editor)
    }

    fn flag(&mut self, cell: Cell, output: &mut Output) {
        let click = self.game.next_mark(cell);
        let changed = self.game.click(click, cell);
        if !changed.is_empty() {
            output.add_move(Move { click, cell, by: Actor::Player }, changed);
            self.clear_hint();
        }
    }

    fn ask_why(&mut self, cell: Cell, output: &mut Output) {
        if self.game.spec().size().contains(cell) && !self.game.face(cell).is_open() {
            let question = Question::Why(self.game.position(), self.game.flagged_cells(), cell);
            self.hint_job = Some(output.start_job(question));
            self.is_why = true;
        }
    }

    /// As in a game: the next stage, or after a mine a cell to open.
    fn ask_for_hint(&mut self, output: &mut Output) {
        if self.hint.as_ref().is_some_and(|hint| hint.has_next_stage()) {
            self.step(1);
            return;
        }
        let request = HintRequest {
            flags: self.game.flagged_cells(),
            near: self.game.spec().size().centre(),
            skips_mines: self.hint.as_ref().is_some_and(|hint| hint.kind == HintKind::Mined),
        };
        self.hint_job = Some(output.start_job(Question::Hint(self.game.position(), request)));
        self.is_why = false;
    }

    fn step(&mut self, steps: i32) {
        self.hint = self.hint.as_ref().map(|hint| Arc::new(hint.stepped(steps)));
    }

    fn clear_hint(&mut self) {
        self.hint = None;
        self.hint_job = None;
    }

    fn take_answer(&mut self, answer: Answer) {
        let is_for_odds = answer.is_for(self.odds_job.as_ref());
        let is_for_hint = answer.is_for(self.hint_job.as_ref());
        match answer.solution {
            Solution::Odds(odds) if is_for_odds => self.odds = Some(odds),
            Solution::Hint(Some(hint)) if is_for_hint => {
                let hint = if self.is_why { hint.at_first_step() } else { hint.at_start() };
                self.hint = Some(Arc::new(hint));
            }
            _ => {}
        }
    }
}
