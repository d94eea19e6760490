//! Puts the presenter's events into words. It leaves out what the focused cell's name says already.

use std::mem;

use crate::engine::{Cell, Click, Face, Status, View};
use crate::host::Session;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{
    Actor, AutoPlay, Beginning, Event, GameScreen, Move, PencilCommand, ReplayScreen, Scene,
};
use crate::solver::Hint;
use crate::text::explain::{self, Voice};
use crate::text::{commentary, endings, phrases};

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Narrator {
    sentences: Vec<String>,
    /// Whether another board has come, and if it is a game's, where from. Several events tell
    /// that between them, so it is put into words last.
    has_new_board: bool,
    beginning: Option<Beginning>,
    told: Switches,
    is_pause_told: bool,
    /// The step of the replay that was spoken of last, and what was said of it.
    replay_step: Option<(usize, String)>,
}

/// What the narrator tells of when it changes.
#[derive(Clone, Copy, Default)]
struct Switches {
    shows_mines: bool,
    shows_odds: bool,
    auto_play: Option<AutoPlay>,
    view: View,
    /// Whether a replay plays, and how fast.
    replay: Option<(bool, &'static str)>,
}

impl Switches {
    fn of(scene: &Scene) -> Self {
        Self {
            shows_mines: scene.game().is_some_and(GameScreen::shows_mines),
            shows_odds: scene.shows_odds(),
            auto_play: scene.game().and_then(GameScreen::auto_play),
            view: scene.view(),
            replay: scene.replay().map(|replay| (replay.is_playing, replay.speed_name())),
        }
    }
}

impl Narrator {
    pub(super) fn new(scene: &Scene) -> Self {
        Self { told: Switches::of(scene), ..Self::default() }
    }

    /// A screen reader speaks the `focused` cell's name by itself whenever that changes.
    pub(super) fn hear(&mut self, event: &Event, session: &Session, focused: Option<Cell>) {
        let scene = session.scene();
        match event {
            Event::NewBoard => {
                self.has_new_board = true;
                self.beginning = None;
                self.sentences.clear();
            }
            Event::Began { from, .. } => self.beginning = Some(*from),
            Event::Moved { moves, cells } => self.tell_moves(moves, cells, scene, focused),
            Event::Pencilled(command) => self.sentences.extend(pencilled(*command, scene)),
            Event::Ended => {
                let Some(ending) = scene.ending() else { return };
                self.sentences.push(endings::result(ending, session.settings().settings().figures));
                self.sentences.extend(ending.verdict().map(endings::verdict));
                self.sentences.extend(ending.fair_guesses.map(endings::fair_guesses));
            }
            // A position's card speaks its hint.
            Event::Hint if scene.game().is_some() => {
                self.sentences.extend(scene.hint().map(|hint| spoken_hint(hint, scene)));
            }
            _ => {}
        }
    }

    /// Tells what has been switched. A dialog pauses the game, which is no news.
    pub(super) fn follow(&mut self, scene: &Scene, has_dialog: bool) {
        let before = mem::replace(&mut self.told, Switches::of(scene));
        self.tell_pause(scene.is_paused(), has_dialog);
        if !self.has_new_board {
            self.sentences.extend(switched(before, self.told, scene));
        }
        match scene.replay() {
            Some(replay) if !replay.is_playing && replay.review.is_some() => {
                self.tell_replay_step(replay);
            }
            _ => self.replay_step = None,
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
    fn tell_moves(
        &mut self,
        moves: &[Move],
        cells: &[(Cell, Face)],
        scene: &Scene,
        focused: Option<Cell>,
    ) {
        let Some(made) = moves.first().filter(|made| made.by == Actor::Player) else { return };
        if made.click == Click::Undo {
            self.sentences.push(gettext("Move taken back"));
        }
        let opened = cells.iter().filter(|(_, face)| face.is_open()).count() as u32;
        if cells.len() <= MOST_NAMED {
            let unfocused = cells.iter().filter(|&&(cell, _)| Some(cell) != focused);
            self.sentences
                .extend(unfocused.map(|&(cell, _)| phrases::cell_name(cell, scene.face(cell))));
        } else if opened > 0 {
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
            self.sentences.push(phrases::counter(scene));
        }
    }

    fn tell_pause(&mut self, is_paused: bool, has_dialog: bool) {
        if is_paused && !self.is_pause_told && !has_dialog {
            self.is_pause_told = true;
            self.sentences.push(gettext("Paused"));
        } else if !is_paused && self.is_pause_told {
            self.is_pause_told = false;
            if !self.has_new_board {
                self.sentences.push(gettext("Resumed"));
            }
        }
    }

    /// The commentary, once for each step that a reviewed replay stops at. Its reason can come
    /// later, and is then all that is said.
    fn tell_replay_step(&mut self, replay: &ReplayScreen) {
        let told = self.replay_step.take();
        let (heading, text) = commentary::of(replay, Voice::Places);
        let words = format!("{heading}. {text}");
        let news = match &told {
            Some((step, told)) if *step == replay.step => {
                words.strip_prefix(told).unwrap_or(&words)
            }
            _ => &words,
        };
        if !news.is_empty() {
            self.sentences.push(news.trim_start().into());
            if replay.has_next_page() {
                self.sentences.push(gettext("Ctrl+H tells more"));
            }
        }
        self.replay_step = Some((replay.step, words));
    }
}

/// How a board came to be on show, and what it is.
fn arrival(beginning: Option<Beginning>, scene: &Scene) -> Vec<String> {
    if scene.card().is_some() {
        // Its card speaks for it.
        return Vec::new();
    }
    let mut sentences = Vec::new();
    if scene.game().is_some() {
        sentences.push(match beginning {
            // Translators: a screen reader says this and the next four when the board changes.
            Some(Beginning::New | Beginning::Load) => gettext("New game"),
            Some(Beginning::Restart) => gettext("Restarted on the same mines"),
            Some(Beginning::GoBack) => gettext("Back at the game that was set aside"),
            Some(Beginning::PlayFromHere) => gettext("Playing on from the replay"),
            None => gettext("Back at your game"),
        });
    }
    sentences.push(phrases::board_on_show(scene));
    sentences.extend(phrases::screen_kind(scene));
    if scene.status() == Status::Playing && scene.game().is_some() {
        sentences.push(phrases::counter(scene));
    }
    if let Some(start) = scene.start() {
        let [row, column] = start.counted_from_one();
        let place = [("row", &row as _), ("column", &column as _)];
        sentences.push(gettext_f("Start in row {row}, column {column}", &place));
    }
    sentences
}

/// The switches that were turned on one board.
fn switched(before: Switches, now: Switches, scene: &Scene) -> Vec<String> {
    let mut sentences = Vec::new();
    if now.shows_mines != before.shows_mines {
        sentences.push(if now.shows_mines {
            gettext("Mines shown")
        } else {
            gettext("Mines hidden")
        });
    }
    if now.shows_odds != before.shows_odds {
        sentences.push(if now.shows_odds { gettext("Odds shown") } else { gettext("Odds hidden") });
    }
    match (before.auto_play, now.auto_play) {
        (None, Some(reach)) => sentences.push(phrases::auto_play(reach)),
        (Some(_), None) if !scene.status().is_over() => {
            sentences.extend([gettext("Auto-play stopped"), phrases::counter(scene)]);
        }
        _ => {}
    }
    if now.view != before.view {
        sentences.push(if now.view == View::Lawn { gettext("Lawn") } else { gettext("Grid") });
    }
    if let (Some((was_playing, old_speed)), Some((is_playing, speed))) = (before.replay, now.replay)
    {
        if is_playing && !was_playing {
            // Translators: a screen reader says this of a replay.
            sentences.push(gettext("Playing"));
        }
        if speed != old_speed {
            sentences.push(speed.into());
        }
    }
    sentences
}

/// The cell's pencil mark, and the numbers around it that the marks break.
fn pencilled(command: PencilCommand, scene: &Scene) -> Vec<String> {
    let (PencilCommand::Next(cell) | PencilCommand::Toggle { cell, .. }) = command else {
        return vec![gettext("Pencil marks wiped")];
    };
    let mut sentences =
        vec![scene.pencil_mark(cell).map_or_else(|| gettext("No pencil mark"), phrases::supposed)];
    for number in scene.size().neighbours(cell).filter(|&near| scene.is_broken_by_pencil(near)) {
        let name = phrases::cell_name(number, scene.face(number));
        // Translators: {cell} is such as "Row 1, column 2: 3", a number that the pencil marks contradict.
        sentences.push(gettext_f("Broken: {cell}", &[("cell", &name)]));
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
