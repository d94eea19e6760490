//! The words beside a course and a position.

mod course;

use super::explain::{self, Voice};
use super::{answers, phrases};
use crate::engine::Cell;
use crate::i18n::gettext;
use crate::presenter::{PositionNote, PositionScreen, Remark, Role, Scene, Screen};
use crate::solver::HintKind;

/// Each of the others says so itself when the cursor comes to it.
const MOST_SPOKEN_REMARKS: usize = 8;

#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct CardText {
    pub(crate) heading: String,
    /// How far the player has come: the page, or the rating.
    pub(crate) place: String,
    /// A few words on the last click.
    pub(crate) verdict: Option<(Tone, String)>,
    pub(crate) text: String,
    /// A short line under the text.
    pub(crate) note: String,
    /// For a screen reader: the text with rows and columns in place of marks, and the marked cells.
    spoken_text: String,
    marks: Vec<(Role, Cell)>,
    remarks: Vec<(Remark, Cell)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Right,
    Wrong,
    Help,
}

impl CardText {
    /// `None` for the game and a replay.
    pub(crate) fn of(scene: &Scene) -> Option<Self> {
        let mut card = match scene.screen() {
            Screen::Game | Screen::Replay(_) => return None,
            Screen::Exercise(screen) => return Some(course::card(screen)),
            Screen::Position(screen) => position(screen),
        };
        card.spoken_text.clone_from(&card.text);
        if let Some(hint) = scene.hint() {
            card.text = explain::stage(hint, Voice::Marks);
            card.spoken_text = explain::stage(hint, Voice::Places);
        }
        Some(card)
    }

    /// What a screen reader says of it: all that the card before it did not have.
    pub(crate) fn spoken_news(&self, before: &Self, scene: &Scene) -> String {
        let mut parts = Vec::new();
        let verdict =
            |card: &Self| card.verdict.clone().map(|(_, words)| words).unwrap_or_default();
        for (now, then) in [
            (&self.heading, &before.heading),
            (&verdict(self), &verdict(before)),
            (&self.place, &before.place),
            (&self.spoken_text, &before.spoken_text),
        ] {
            if now != then {
                parts.push(now.clone());
            }
        }
        for (name, role) in [
            // Translators: a screen reader says these before the cells that a lesson points at.
            (gettext("Circled"), Role::Reason),
            (gettext("Shaded"), Role::Shaded),
            (gettext("Proved safe"), Role::Marked(HintKind::Safe)),
            (gettext("Proved mines"), Role::Marked(HintKind::Mined)),
            (gettext("Best guess"), Role::Marked(HintKind::Guess)),
        ] {
            let is_new =
                |mark: &&(Role, Cell)| self.place != before.place || !before.marks.contains(mark);
            let new = self.marks.iter().filter(|mark| mark.0 == role).filter(is_new);
            let cells: Vec<String> =
                new.map(|&(_, cell)| phrases::cell_name(cell, scene.face(cell))).collect();
            if !cells.is_empty() {
                parts.push(format!("{name}: {}", cells.join("; ")));
            }
        }
        if let Some(&(remark, _)) = self.remarks.first().filter(|_| self.remarks != before.remarks)
        {
            let cells = self.remarks.iter().take(MOST_SPOKEN_REMARKS);
            let cells: Vec<String> =
                cells.map(|&(_, cell)| phrases::cell_name(cell, scene.face(cell))).collect();
            parts.push(format!("{}: {}", phrases::remark(remark), cells.join("; ")));
        }
        if self.note != before.note {
            parts.push(self.note.clone());
        }
        parts.retain(|part| !part.is_empty());
        let sentences: Vec<&str> = parts.iter().map(|part| part.trim_end_matches('.')).collect();
        sentences.join(". ")
    }
}

pub(crate) fn position_note(note: PositionNote) -> String {
    match note {
        PositionNote::CellHoldsMine => gettext("That cell holds a mine, so it stays closed."),
        PositionNote::CellIsUnseen => gettext("That cell is past the cut side, and may not exist."),
        PositionNote::NeedsMineAndSafeCell => {
            gettext("A board needs at least one mine, and one cell without.")
        }
        PositionNote::NeedsWholeBoard => {
            gettext("Mines can be placed only on a whole board whose number of mines is given.")
        }
    }
}

fn position(screen: &PositionScreen) -> CardText {
    if let Some(hint) = screen.hint() {
        let (heading, place) = (explain::heading(hint), explain::progress(hint));
        return CardText { heading, place, ..CardText::default() };
    }
    let sketch = screen.sketch();
    let mut card = CardText {
        heading: phrases::position_kind(screen),
        note: screen.note.map(position_note).unwrap_or_default(),
        ..CardText::default()
    };
    let study = screen.study().filter(|_| sketch.has_open_cell());
    if sketch.shows_mines() {
        card.text = gettext(
            "Right-click a cell, or press F, to place a mine or take it away. Click a cell to open it, or to close it again.",
        );
    } else if let Some(misfit) = screen.misfit() {
        card.verdict = Some((Tone::Wrong, gettext("No layout fits")));
        card.text = if misfit.numbers.is_empty() {
            gettext("The numbers need another total of mines.")
        } else {
            gettext(
                "The marked numbers cannot all be right. Correct a cell, or say that a side is cut.",
            )
        };
        card.remarks = misfit.numbers.iter().map(|&cell| (Remark::Clashing, cell)).collect();
    } else if let Some(doubtful) = sketch.doubtful() {
        card.verdict = Some((Tone::Help, gettext("Is this read rightly?")));
        card.text = gettext(
            "Compare the cells with your board, the marked ones above all, and correct any that differ.",
        );
        let on_board = doubtful.iter().map(|&cell| sketch.shown().to_solver_cell(cell));
        card.remarks = on_board.map(|cell| (Remark::Doubtful, cell)).collect();
    } else if let Some(study) = study {
        let tone = if study.plan.guess.is_some() { Tone::Help } else { Tone::Right };
        card.verdict = Some((tone, answers::is_it_a_guess(sketch.shown(), study)));
        // The line has to leave room for a picture and for the controls.
        let is_settled = !study.plan.safe.is_empty() && !screen.shows_odds();
        card.text = match answers::limit(sketch.shown(), study) {
            Some(limit) if !is_settled => limit,
            _ if sketch.picture().is_some() => String::new(),
            _ => gettext("Click a closed cell to ask why it is safe, a mine, or neither."),
        };
        if !sketch.shown().cut.is_empty() && card.text.is_empty() {
            card.text = gettext("The pale cells are past the cut sides.");
        }
        card.marks.extend(screen.best_guess().map(|cell| (Role::Marked(HintKind::Guess), cell)));
    } else if !sketch.has_open_cell() {
        card.text = gettext("Type each cell’s number, or paste a board or a screenshot.");
    }
    card
}
