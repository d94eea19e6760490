//! The board editor in place of the game, which waits.

use std::sync::Arc;

use super::{CardMode, Context, Mode, Studying};
use crate::engine::{Cell, Click, Face, Game, GameRecord, Rules, Step};
use crate::i18n::{gettext, ngettext_f};
use crate::presenter::output::Output;
use crate::presenter::round::Round;
use crate::presenter::{Activity, Actor, Beginning, Card, Choice, Command, Event, Move, Sketch};

#[derive(Debug)]
pub(in crate::presenter) struct Editing {
    sketch: Arc<Sketch>,
    game: Game,
    /// The sketches before it, the oldest first.
    earlier: Vec<Arc<Sketch>>,
    /// Why the last command did nothing.
    note: String,
}

impl CardMode for Editing {
    fn activity(&self) -> Activity {
        Activity::Editor
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn allows(&self, command: &Command) -> Option<bool> {
        match command {
            Command::Undo => Some(!self.earlier.is_empty()),
            Command::Choose(choice) => Some(CHOICES.contains(choice)),
            _ => command.cell().map(|cell| self.sketch.size().contains(cell)),
        }
    }

    fn handle(mut self: Box<Self>, command: Command, context: &mut Context) -> Mode {
        let had_note = !std::mem::take(&mut self.note).is_empty();
        let output = &mut *context.output;
        match command {
            Command::Stop => return Mode::uncover(context),
            Command::Flag(cell) => self.switch_mine(cell, output),
            Command::Open(cell) | Command::OpenOrChord(cell) => self.switch_open(cell, output),
            Command::Undo => self.undo(output),
            Command::Edit(Some(sketch)) => self.replace(sketch, output),
            Command::Choose(Choice::Clear) => {
                self.replace(Arc::new(Sketch::drawn(self.sketch.size(), |_| Face::Closed)), output);
            }
            Command::Choose(Choice::Study) => match self.sketch.with_mines_hidden() {
                Some(position) => {
                    output.show_new_board();
                    return Mode::Card(Studying::new(&position, Some(self), output));
                }
                None => self.ask_for_layout(),
            },
            Command::Choose(Choice::Play) => match self.record(context.rounds.next_options().rules)
            {
                Some(record) => return play(&record, context),
                None => self.ask_for_layout(),
            },
            _ if had_note => {}
            _ => return Mode::Card(self),
        }
        self.describe(context.output);
        Mode::Card(self)
    }

    fn describe(&self, output: &mut Output) {
        let mines = self.sketch.mines();
        output.push(Event::Card(Some(Arc::new(Card {
            heading: gettext("Board Editor"),
            place: ngettext_f("{count} mine", "{count} mines", mines, &[]),
            text: gettext(
                "Right-click a cell, or press F, to place a mine or take it away. Click a cell to open it, or to close it again.",
            ),
            note: self.note.clone(),
            choices: CHOICES.to_vec(),
            has_task: true,
            ..Card::default()
        }))));
    }

    fn sketch(&self) -> Option<&Arc<Sketch>> {
        Some(&self.sketch)
    }
}

impl Editing {
    pub(super) fn new(sketch: Arc<Sketch>) -> Box<Self> {
        Box::new(Self { game: sketch.on_board(), sketch, earlier: Vec::new(), note: String::new() })
    }

    fn switch_mine(&mut self, cell: Cell, output: &mut Output) {
        let face = if self.sketch.face(cell) == Face::Mine { Face::Closed } else { Face::Mine };
        self.change(&[cell], face, Move { click: Click::Flag, cell, by: Actor::Player }, output);
    }

    /// An empty cell opens its neighbours, as in a game.
    fn switch_open(&mut self, cell: Cell, output: &mut Output) {
        let made = Move { click: Click::Open, cell, by: Actor::Player };
        match (self.sketch.face(cell), self.sketch.layout()) {
            (Face::Open(_), _) => self.change(&[cell], Face::Closed, made, output),
            (Face::Mine, _) => self.note = gettext("That cell holds a mine, so it stays closed."),
            (_, Some(layout)) => {
                let mut opened = Game::with_layout(layout, Rules::default()).open(cell);
                opened.retain(|&cell| self.sketch.face(cell) != Face::Mine);
                opened.sort_unstable();
                self.change(&opened, Face::Open(0), made, output);
            }
            (_, None) => self.ask_for_layout(),
        }
    }

    /// `cells` stand row by row.
    fn change(&mut self, cells: &[Cell], face: Face, made: Move, output: &mut Output) {
        let sketch = Sketch::drawn(self.sketch.size(), |cell| {
            if cells.binary_search(&cell).is_ok() { face } else { self.sketch.face(cell) }
        });
        output.add_move(made, self.game.change_to(sketch.on_board()));
        self.earlier.push(std::mem::replace(&mut self.sketch, Arc::new(sketch)));
    }

    fn replace(&mut self, sketch: Arc<Sketch>, output: &mut Output) {
        self.earlier.push(Arc::clone(&self.sketch));
        self.show(sketch, output);
    }

    fn undo(&mut self, output: &mut Output) {
        if let Some(sketch) = self.earlier.pop() {
            self.show(sketch, output);
        }
    }

    fn show(&mut self, sketch: Arc<Sketch>, output: &mut Output) {
        self.game = sketch.on_board();
        self.sketch = sketch;
        output.show_new_board();
    }

    fn ask_for_layout(&mut self) {
        self.note = gettext("A board needs at least one mine, and one cell without.");
    }

    /// The mines, and clicks that open the open cells. The last click is left to the player.
    fn record(&self, rules: Rules) -> Option<GameRecord> {
        let layout = Arc::new(self.sketch.layout()?);
        let mut game = Game::with_layout(Arc::clone(&layout), rules);
        let mut steps = Vec::new();
        for cell in self.sketch.size().cells().filter(|&cell| self.sketch.face(cell).is_open()) {
            let opened = game.open(cell);
            if !opened.is_empty() && !game.status().is_over() {
                steps.push(Step::new(0, Click::Open, cell, false));
            }
        }
        Some(GameRecord::of_steps(layout, rules, steps))
    }
}

const CHOICES: [Choice; 6] =
    [Choice::Resize, Choice::Clear, Choice::Copy, Choice::Save, Choice::Study, Choice::Play];

fn play(record: &GameRecord, context: &mut Context) -> Mode {
    Mode::remove_card(context.output);
    let round = Round::on_known_mines(record.clone(), crate::engine::Assist::GivenLayout);
    context.rounds.switch_to(round, Beginning::Load, context.now, context.output);
    Mode::default()
}
