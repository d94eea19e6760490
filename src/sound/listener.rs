//! Which cue an event gets. It goes only by what a view shows, so no sound gives a mine away.

use super::Cue;
use crate::engine::{Click, View};
use crate::presenter::{Ending, Event, Move, State};

/// A chord opens up to eight cells, so more than that is an area that opened by itself.
const AREA: usize = 9;

#[derive(Default)]
pub(crate) struct Listener {
    /// Whether the cells that changed last make an area. They come before their move.
    has_opened_area: bool,
}

impl Listener {
    /// `state` is the one that the event's command has led to.
    pub(crate) fn cue_for(&mut self, event: &Event, state: &State) -> Option<Cue> {
        match event {
            Event::Cells(cells) => {
                let opened = cells.iter().filter(|(_, face)| face.is_open());
                self.has_opened_area = opened.take(AREA).count() == AREA;
                None
            }
            // The last move is heard as its ending.
            Event::Moved(_) if state.status.is_over() => None,
            Event::Moved(moves) => self.cue_for_moves(moves, state.view),
            Event::Ended(ending) => Some(cue_for_ending(ending)),
            _ => None,
        }
    }

    /// Moves that are made at once get one cue: of opening, if any of them opened a cell.
    fn cue_for_moves(&self, moves: &[Move], view: View) -> Option<Cue> {
        let opening = moves.iter().find(|made| matches!(made.click, Click::Open | Click::Chord));
        Some(match opening.or(moves.first())?.click {
            Click::Flag => Cue::Flag,
            Click::Question | Click::Clear | Click::Undo => Cue::TakeBack,
            Click::Open | Click::Chord => match (view, self.has_opened_area) {
                (View::Grid, false) => Cue::Open,
                (View::Grid, true) => Cue::OpenArea,
                (View::Lawn, false) => Cue::Mow,
                (View::Lawn, true) => Cue::MowArea,
            },
        })
    }
}

fn cue_for_ending(ending: &Ending) -> Cue {
    if ending.is_best_time() {
        Cue::BestTime
    } else if ending.won {
        Cue::Win
    } else {
        Cue::Explosion
    }
}
