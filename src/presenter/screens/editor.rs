//! The board editor.

use std::mem;
use std::sync::Arc;

use crate::engine::{Cell, Click, Face, Game, GameRecord, Layout, Level, Rules, Step};
use crate::presenter::context::Context;
use crate::presenter::{BoardCommand, Card, CardButton, Move, Sketch};

#[derive(Debug, Clone)]
pub(crate) struct EditorScreen {
    sketch: Arc<Sketch>,
    board: Game,
    /// The sketches before it, the oldest first.
    earlier: Vec<Arc<Sketch>>,
    pub(crate) note: Option<EditorNote>,
}

/// Why the last command did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EditorNote {
    CellHoldsMine,
    NeedsMineAndSafeCell,
}

/// What outlasts a visit to the editor.
#[derive(Debug, Default)]
pub(in crate::presenter) struct EditorMemory {
    /// The board that the editor had last, so that leaving it loses nothing.
    sketch: Option<Arc<Sketch>>,
    /// The game's mines that the editor was last given. Giving them again would undo its edits.
    given_layout: Option<Arc<Layout>>,
}

impl EditorMemory {
    pub(in crate::presenter) fn keep(&mut self, editor: EditorScreen) {
        self.sketch = Some(editor.sketch);
    }

    /// The board of a game whose mines are on show, or else the editor's last, or else an empty one.
    pub(in crate::presenter) fn first_sketch(
        &mut self,
        game: &Game,
        are_mines_on_show: bool,
    ) -> Arc<Sketch> {
        let size = game.spec().size();
        let last_layout = self.sketch.as_ref().and_then(|sketch| sketch.layout());
        let is_in_editor = |layout: &Layout| {
            let earlier = [last_layout.as_ref(), self.given_layout.as_deref()];
            earlier.into_iter().flatten().any(|earlier| earlier.mines().eq(layout.mines()))
        };
        if let Some(layout) = game.layout()
            && are_mines_on_show
            && Sketch::fits_editor(size)
            && !is_in_editor(layout)
        {
            self.given_layout = Some(Arc::clone(layout));
            return Arc::new(Sketch::of_layout(layout, |cell| game.face(cell).is_open()));
        }
        let size = if Sketch::fits_editor(size) { size } else { Level::Expert.spec().size() };
        self.sketch.clone().unwrap_or_else(|| Arc::new(Sketch::drawn(size, |_| Face::Closed)))
    }
}

impl EditorScreen {
    pub(in crate::presenter) fn new(sketch: Arc<Sketch>) -> Self {
        Self { board: sketch.on_board(), sketch, earlier: Vec::new(), note: None }
    }

    pub(crate) fn mines(&self) -> u32 {
        self.sketch.mines()
    }

    pub(in crate::presenter) fn board(&self) -> &Game {
        &self.board
    }

    pub(in crate::presenter) fn card() -> Card {
        use CardButton::{Clear, Copy, Play, Resize, Save, Study};
        Card::with_task(&[Resize, Clear, Copy, Save, Study, Play])
    }

    pub(super) fn allows(&self, command: BoardCommand) -> bool {
        match command.cell() {
            Some(cell) => self.sketch.size().contains(cell),
            None => command == BoardCommand::Undo && !self.earlier.is_empty(),
        }
    }

    pub(in crate::presenter) fn handle(&mut self, command: BoardCommand, context: &mut Context) {
        self.note = None;
        match command {
            BoardCommand::Flag(cell) => {
                let face =
                    if self.sketch.face(cell) == Face::Mine { Face::Closed } else { Face::Mine };
                self.change(&[cell], face, Move::by_player(Click::Flag, cell), context);
            }
            BoardCommand::Open(cell) | BoardCommand::OpenOrChord(cell) => {
                self.switch_open(cell, context);
            }
            BoardCommand::Undo => {
                if let Some(sketch) = self.earlier.pop() {
                    self.show(sketch, context);
                }
            }
            _ => {}
        }
    }

    pub(in crate::presenter) fn clear(&mut self, context: &mut Context) {
        self.replace(Arc::new(Sketch::drawn(self.sketch.size(), |_| Face::Closed)), context);
    }

    pub(in crate::presenter) fn replace(&mut self, sketch: Arc<Sketch>, context: &mut Context) {
        self.note = None;
        self.earlier.push(Arc::clone(&self.sketch));
        self.show(sketch, context);
    }

    /// What a player would see of the board.
    pub(in crate::presenter) fn position_to_study(&mut self) -> Option<Sketch> {
        self.layout_or_note()?;
        self.sketch.with_mines_hidden()
    }

    /// The mines, and clicks that open the open cells. The last click is left to the player.
    pub(in crate::presenter) fn game_to_play(&mut self, rules: Rules) -> Option<GameRecord> {
        let layout = Arc::new(self.layout_or_note()?);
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

    fn layout_or_note(&mut self) -> Option<Layout> {
        let layout = self.sketch.layout();
        self.note = layout.is_none().then_some(EditorNote::NeedsMineAndSafeCell);
        layout
    }

    /// An empty cell opens its neighbours, as in a game.
    fn switch_open(&mut self, cell: Cell, context: &mut Context) {
        let made = Move::by_player(Click::Open, cell);
        match self.sketch.face(cell) {
            Face::Open(_) => self.change(&[cell], Face::Closed, made, context),
            Face::Mine => self.note = Some(EditorNote::CellHoldsMine),
            _ => {
                let Some(layout) = self.layout_or_note() else { return };
                let mut opened = Game::with_layout(layout, Rules::default()).open(cell);
                opened.retain(|&cell| self.sketch.face(cell) != Face::Mine);
                opened.sort_unstable();
                self.change(&opened, Face::Open(0), made, context);
            }
        }
    }

    /// `cells` stand row by row.
    fn change(&mut self, cells: &[Cell], face: Face, made: Move, context: &mut Context) {
        let sketch = Sketch::drawn(self.sketch.size(), |cell| {
            if cells.binary_search(&cell).is_ok() { face } else { self.sketch.face(cell) }
        });
        context.tell_move(made, self.board.change_to(sketch.on_board()));
        self.earlier.push(mem::replace(&mut self.sketch, Arc::new(sketch)));
    }

    fn show(&mut self, sketch: Arc<Sketch>, context: &mut Context) {
        self.board = sketch.on_board();
        self.sketch = sketch;
        context.show_new_board();
    }
}
