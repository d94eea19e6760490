//! What the window says to a screen reader, beyond the names of its buttons.

use std::cell::Cell;
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::engine::{self, Face};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{Event, Scene, commentary, explain, phrases};

#[derive(Default)]
pub(super) struct Speech {
    /// A move's cells come before the state that has the mines left.
    has_flagged: Cell<bool>,
    replay_step: Cell<Option<usize>>,
}

impl Window {
    pub(super) fn update_speech(&self, event: &Event) {
        if !self.can_speak() {
            return;
        }
        let (speech, scene) = (&self.imp().speech, self.presenter().scene());
        let state = scene.state();
        let words = match event {
            Event::Board(spec) => Some(phrases::board_name(*spec)),
            Event::Cells(cells) if state.auto_play.is_none() && state.replay.is_none() => {
                speech.has_flagged.set(matches!(cells[..], [(_, face)] if !face.is_open()));
                changes(cells)
            }
            Event::State(_) if speech.has_flagged.take() => {
                Some(phrases::mines_left(state.mines_left))
            }
            Event::Ended(ending) => Some(phrases::result(ending)),
            Event::OnlyFlagsMissing => Some(phrases::only_flags_missing()),
            Event::Hint(Some(hint)) => Some(format!(
                "{} {}",
                explain::hint(hint),
                phrases::cell_name(hint.cell, scene.face(hint.cell))
            )),
            Event::State(_) | Event::Reviewed(_) => {
                let step = state
                    .replay
                    .filter(|head| !head.is_playing && scene.review().is_some())
                    .map(|head| head.step);
                commentary::of(&scene)
                    .filter(|_| speech.replay_step.replace(step) != step && step.is_some())
                    .map(|(heading, text)| format!("{heading}. {text}"))
            }
            _ => None,
        };
        words.inspect(|words| self.say(words));
    }

    pub(super) fn say_neighbours(&self) {
        let cell = self.lawn().map_or(Some(self.imp().board.cursor()), |lawn| lawn.aim());
        cell.inspect(|&cell| self.say(&neighbours(&self.presenter().scene(), cell)));
    }

    pub(super) fn say_status(&self) {
        let state = self.presenter().scene().state();
        let time = phrases::clock(state.clock.elapsed(Instant::now()));
        self.say(&format!(
            "{}. {}",
            phrases::mines_left(state.mines_left),
            gettext_f("Time played: {time}", &[("time", &time)])
        ));
    }

    fn say(&self, words: &str) {
        if self.can_speak() {
            self.announce(words, gtk::AccessibleAnnouncementPriority::Medium);
        }
    }

    /// With no accessibility bus GTK falls back on a stand-in, and crashes if that is told to speak.
    fn can_speak(&self) -> bool {
        let is_off = std::env::var_os("GTK_A11Y")
            .is_some_and(|backend| backend.eq_ignore_ascii_case("none"));
        self.is_mapped() && !is_off && self.at_context().type_().name() != "GtkTestATContext"
    }
}

/// A few cells by name, and more by their number.
fn changes(cells: &[(engine::Cell, Face)]) -> Option<String> {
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
    (opened > 0).then(|| ngettext_f("Opened {count} cell", "Opened {count} cells", opened, &[]))
}

/// Row by row, as the eye would read them.
fn neighbours(scene: &Scene, cell: engine::Cell) -> String {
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
