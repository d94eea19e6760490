//! Puts the presenter's events into words. It leaves out what the focused cell's name says already.

use std::mem;

use crate::engine::{Cell, Click, Face, Status, View};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{Actor, Beginning, Event, Move, Scene, State};
use crate::solver::Hint;
use crate::text::explain::{self, Voice};
use crate::text::{commentary, phrases};

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 3;

/// What the window is doing when an event comes.
#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct Surroundings {
    /// A screen reader speaks this cell's name by itself whenever that changes.
    pub(in crate::ui) focused_cell: Option<Cell>,
    /// A dialog pauses the game, which is no news.
    pub(in crate::ui) has_dialog: bool,
}

#[derive(Default)]
pub(super) struct Narrator {
    sentences: Vec<String>,
    /// Whether another board has come, and if it is a game's, where from. Several events tell
    /// that between them, so it is put into words last.
    has_new_board: bool,
    beginning: Option<Beginning>,
    /// The cells that changed last. They come before the move that changed them.
    changes: Changes,
    state: State,
    is_pause_told: bool,
    /// The step of the replay that was spoken of last, and what was said of it.
    replay_step: Option<(usize, String)>,
}

#[derive(Default)]
struct Changes {
    /// None if they are too many to name.
    cells: Vec<(Cell, Face)>,
    opened: u32,
}

impl Narrator {
    pub(super) fn hear(&mut self, event: &Event, scene: &Scene, surroundings: Surroundings) {
        match event {
            Event::Board(_) => {
                self.has_new_board = true;
                self.beginning = None;
                self.sentences.clear();
            }
            Event::Began(beginning) => self.beginning = Some(*beginning),
            Event::Cells(cells) => self.changes = Changes::of(cells),
            Event::Moved(moves) => self.tell_moves(moves, scene, surroundings.focused_cell),
            Event::Ended(ending) => {
                self.sentences.push(phrases::result(ending));
                self.sentences.extend(ending.loss.map(phrases::verdict));
                self.sentences.extend(ending.fair_guesses.map(phrases::fair_guesses));
            }
            Event::Hint(Some(hint)) if scene.state().replay.is_none() => {
                self.sentences.push(spoken_hint(hint, scene));
            }
            Event::State(state) => {
                let before = mem::replace(&mut self.state, *state);
                self.tell_pause(surroundings.has_dialog);
                if !self.has_new_board {
                    self.sentences.extend(switches(before, *state));
                }
                self.tell_replay_step(scene);
            }
            Event::Reviewed(_) | Event::Hint(_) => self.tell_replay_step(scene),
            _ => {}
        }
    }

    pub(super) fn has_news(&self) -> bool {
        self.has_new_board || !self.sentences.is_empty()
    }

    /// All that has happened since the last call.
    pub(super) fn take_sentences(&mut self, scene: &Scene) -> Vec<String> {
        let mut sentences = Vec::new();
        if mem::take(&mut self.has_new_board) {
            sentences = arrival(self.beginning, scene);
        }
        sentences.append(&mut self.sentences);
        sentences
    }

    /// Auto-play's moves come too fast to be spoken.
    fn tell_moves(&mut self, moves: &[Move], scene: &Scene, focused: Option<Cell>) {
        let changes = mem::take(&mut self.changes);
        let Some(made) = moves.first().filter(|made| made.by == Actor::Player) else { return };
        if made.click == Click::Undo {
            self.sentences.push(gettext("Move taken back"));
        }
        for &(cell, face) in &changes.cells {
            if Some(cell) != focused {
                self.sentences.push(phrases::cell_name(cell, face));
            }
        }
        if changes.cells.is_empty() && changes.opened > 0 {
            let opened = changes.opened;
            self.sentences.push(ngettext_f(
                "Opened {count} cell",
                "Opened {count} cells",
                opened,
                &[],
            ));
        }
        let is_mark =
            |made: &Move| matches!(made.click, Click::Flag | Click::Question | Click::Clear);
        if moves.iter().any(is_mark) {
            self.sentences.push(phrases::mines_left(scene.state().mines_left));
        }
    }

    fn tell_pause(&mut self, has_dialog: bool) {
        if self.state.paused && !self.is_pause_told && !has_dialog {
            self.is_pause_told = true;
            self.sentences.push(gettext("Paused"));
        } else if !self.state.paused && self.is_pause_told {
            self.is_pause_told = false;
            if !self.has_new_board {
                self.sentences.push(gettext("Resumed"));
            }
        }
    }

    /// The commentary, once for each step that a reviewed replay stops at. Its reason can come
    /// later, and is then all that is said.
    fn tell_replay_step(&mut self, scene: &Scene) {
        let told = self.replay_step.take();
        let Some(head) = scene.state().replay else { return };
        if head.is_playing || scene.review().is_none() {
            return;
        }
        let Some((heading, text)) = commentary::of(scene, Voice::Places) else { return };
        let words = format!("{heading}. {text}");
        let news = match &told {
            Some((step, told)) if *step == head.step => words.strip_prefix(told).unwrap_or(&words),
            _ => &words,
        };
        if !news.is_empty() {
            self.sentences.push(news.trim_start().into());
            if head.has_next_page() {
                self.sentences.push(gettext("Ctrl+H tells more"));
            }
        }
        self.replay_step = Some((head.step, words));
    }
}

impl Changes {
    fn of(cells: &[(Cell, Face)]) -> Self {
        let named = if cells.len() <= MOST_NAMED { cells.to_vec() } else { Vec::new() };
        Self {
            cells: named,
            opened: cells.iter().filter(|(_, face)| face.is_open()).count() as u32,
        }
    }
}

/// How a board came to be on show, and what it is.
fn arrival(beginning: Option<Beginning>, scene: &Scene) -> Vec<String> {
    let state = scene.state();
    if state.activity.is_some() {
        // Its card speaks for it.
        return Vec::new();
    }
    let mut sentences = Vec::new();
    if state.replay.is_none() {
        sentences.push(match beginning {
            // Translators: a screen reader says this and the next four when the board changes.
            Some(Beginning::New | Beginning::Load) => gettext("New game"),
            Some(Beginning::Restart) => gettext("Restarted on the same mines"),
            Some(Beginning::GoBack) => gettext("Back at the game that was set aside"),
            Some(Beginning::PlayFromHere) => gettext("Playing on from the replay"),
            None => gettext("Back at your game"),
        });
    }
    sentences.push(phrases::board_name(scene.spec()));
    sentences.extend(phrases::game_kind(state));
    if state.status == Status::Playing && state.replay.is_none() {
        sentences.push(phrases::mines_left(state.mines_left));
    }
    if let Some(start) = state.start {
        let [row, column] = start.counted_from_one();
        let place = [("row", &row as _), ("column", &column as _)];
        sentences.push(gettext_f("Start in row {row}, column {column}", &place));
    }
    sentences
}

/// The switches that were turned between two states of one board.
fn switches(before: State, now: State) -> Vec<String> {
    let mut sentences = Vec::new();
    if now.mines_shown != before.mines_shown {
        sentences.push(if now.mines_shown {
            gettext("Mines shown")
        } else {
            gettext("Mines hidden")
        });
    }
    if now.odds_shown != before.odds_shown {
        sentences.push(if now.odds_shown { gettext("Odds shown") } else { gettext("Odds hidden") });
    }
    match (before.auto_play, now.auto_play) {
        (None, Some((reach, _))) => sentences.push(phrases::auto_play(reach)),
        (Some(_), None) if !now.status.is_over() => {
            sentences.extend([gettext("Auto-play stopped"), phrases::mines_left(now.mines_left)]);
        }
        _ => {}
    }
    if now.view != before.view {
        sentences.push(if now.view == View::Lawn { gettext("Lawn") } else { gettext("Grid") });
    }
    if let (Some(was), Some(head)) = (before.replay, now.replay) {
        if head.is_playing && !was.is_playing {
            // Translators: a screen reader says this of a replay.
            sentences.push(gettext("Playing"));
        }
        if head.speed_name() != was.speed_name() {
            sentences.push(head.speed_name().into());
        }
    }
    sentences
}

/// Only the last stage names the cell, which would give the answer away.
fn spoken_hint(hint: &Hint, scene: &Scene) -> String {
    let words = format!("{}. {}", explain::title(hint), explain::stage(hint, Voice::Places));
    if hint.has_next_stage() {
        return words;
    }
    format!("{words} {}", phrases::cell_name(hint.cell, scene.face(hint.cell)))
}
