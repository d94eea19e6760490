//! What the window says to a screen reader, beyond the names of its buttons.

use std::cell::RefCell;
use std::time::Instant;

use gtk::prelude::*;

use super::PresenterObject;
use crate::engine::{Cell, Click, Face};
use crate::host::Session;
use crate::i18n::{gettext, ngettext_f};
use crate::presenter::explain::{self, Voice};
use crate::presenter::{Actor, Event, Move, Scene, commentary, phrases};
use crate::solver::Hint;

/// Speaks of the presenter's events from now on.
pub(super) fn attach(window: &gtk::Widget, presenter: &PresenterObject) {
    let speaker = RefCell::new(Speaker::default());
    let weak_presenter = presenter.downgrade();
    presenter.connect_event(window, move |window, event| {
        if can_speak(window)
            && let Some(presenter) = weak_presenter.upgrade()
        {
            for words in speaker.borrow_mut().words_for(event, &presenter.scene()) {
                say(window, &words);
            }
        }
    });
}

/// Has the window of this widget announce the words.
pub(super) fn say(widget: &impl IsA<gtk::Widget>, words: &str) {
    if let Some(window) = widget.root().and_upcast::<gtk::Widget>()
        && can_speak(&window)
    {
        window.announce(words, gtk::AccessibleAnnouncementPriority::Medium);
    }
}

/// With no accessibility bus GTK falls back on a stand-in, and crashes if that is told to speak.
fn can_speak(window: &gtk::Widget) -> bool {
    let is_off =
        std::env::var_os("GTK_A11Y").is_some_and(|backend| backend.eq_ignore_ascii_case("none"));
    window.is_mapped() && !is_off && window.at_context().type_().name() != "GtkTestATContext"
}

#[derive(Default)]
struct Speaker {
    /// The words for the cells that changed last. They come before the move that changed them.
    changes: Option<String>,
    /// The step of the replay that was spoken of last, and the page of its explanation.
    replay_step: Option<(usize, Option<usize>)>,
}

impl Speaker {
    fn words_for(&mut self, event: &Event, scene: &Scene) -> Vec<String> {
        match event {
            // A card speaks for itself.
            Event::Board(_) if scene.state().activity.is_some() => Vec::new(),
            Event::Board(spec) => vec![phrases::board_name(*spec)],
            Event::Cells(cells) => {
                self.changes = changes(cells);
                Vec::new()
            }
            Event::Moved(moves) => match moves[..] {
                [made @ Move { by: Actor::Player, .. }] => self.players_move(made, scene),
                [Move { by: Actor::Player, .. }, Move { by: Actor::Automatic, .. }, ..] => {
                    let mut words = Vec::from_iter(self.changes.take());
                    words.push(phrases::mines_left(scene.state().mines_left));
                    words
                }
                _ => Vec::new(),
            },
            Event::Ended(ending) => {
                let mut words = vec![phrases::result(ending)];
                words.extend(ending.loss.map(phrases::verdict));
                words.extend(ending.fair_guesses.map(phrases::fair_guesses));
                words
            }
            Event::Hint(Some(hint)) if scene.state().replay.is_none() => {
                vec![spoken_hint(hint, scene)]
            }
            Event::State(_) | Event::Reviewed(_) => Vec::from_iter(self.replay_step(scene)),
            _ => Vec::new(),
        }
    }

    fn players_move(&mut self, made: Move, scene: &Scene) -> Vec<String> {
        match made.click {
            Click::Flag | Click::Question | Click::Clear => vec![
                phrases::cell_name(made.cell, scene.face(made.cell)),
                phrases::mines_left(scene.state().mines_left),
            ],
            Click::Open | Click::Chord => Vec::from_iter(self.changes.take()),
            Click::Undo => vec![phrases::cell_name(made.cell, scene.face(made.cell))],
        }
    }

    /// The commentary, once for each step that a reviewed replay stops at.
    fn replay_step(&mut self, scene: &Scene) -> Option<String> {
        let step = match scene.state().replay {
            Some(head) if !head.is_playing && scene.review().is_some() => {
                Some((head.step, (head.pages > 0).then_some(head.page)))
            }
            _ => None,
        };
        let is_new = step != self.replay_step;
        self.replay_step = step;
        if !is_new || step.is_none() {
            return None;
        }
        commentary::of(scene, Voice::Places).map(|(heading, text)| format!("{heading}. {text}"))
    }
}

/// Only the last stage names the cell, which would give the answer away.
fn spoken_hint(hint: &Hint, scene: &Scene) -> String {
    let words = format!("{}. {}", explain::title(hint), explain::stage(hint, Voice::Places));
    if hint.has_next_stage() {
        return words;
    }
    format!("{words} {}", phrases::cell_name(hint.cell, scene.face(hint.cell)))
}

/// The mines left and the time, and the figures where the panel shows them.
pub(super) fn status(session: &Session) -> String {
    let scene = session.scene();
    let state = scene.state();
    let time = phrases::time_played(state.clock.elapsed(Instant::now()));
    let mut parts = vec![phrases::mines_left(state.mines_left), time];
    let settings = session.settings().settings().speed;
    if (settings.shows_figures || state.replay.is_some())
        && let Some(card) = session.scorecard()
    {
        let bests = scene.ending().map(|ending| ending.bests).unwrap_or_default();
        let rows = settings.figure_rows.iter();
        parts.extend(rows.filter_map(|figure| figure.line_with_best(&card, bests)));
    }
    parts.join(". ")
}

/// A few cells by name, and more by their number.
fn changes(cells: &[(Cell, Face)]) -> Option<String> {
    if cells.len() <= 3 {
        return Some(
            cells
                .iter()
                .map(|&(cell, face)| phrases::cell_name(cell, face))
                .collect::<Vec<_>>()
                .join(". "),
        );
    }
    let opened = cells.iter().filter(|(_, face)| face.is_open()).count() as u32;
    if opened == 0 {
        return None;
    }
    Some(ngettext_f("Opened {count} cell", "Opened {count} cells", opened, &[]))
}

/// Row by row, as the eye would read them.
pub(super) fn neighbours(scene: &Scene, cell: Cell) -> String {
    let directions = [
        [gettext("Above left"), gettext("Above"), gettext("Above right")],
        // Translators: this and the others around it are directions from a cell.
        [gettext("Left"), String::new(), gettext("Right")],
        [gettext("Below left"), gettext("Below"), gettext("Below right")],
    ];
    let named = scene.size().neighbours(cell).map(|near| {
        let direction = &directions[usize::from(near.row + 1 - cell.row)]
            [usize::from(near.column + 1 - cell.column)];
        format!("{direction}: {}", phrases::face_name(scene.face(near)))
    });
    named.collect::<Vec<_>>().join(". ")
}
