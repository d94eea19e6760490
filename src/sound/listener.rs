//! Which cue an event gets. It goes only by what a view shows, so no sound gives a mine away.

use super::Cue;
use crate::engine::{Cell, Click, Face, View};
use crate::presenter::{Ending, Event, Move, Scene};

/// A chord opens up to eight cells, so more than that is an area that opened by itself.
const AREA: usize = 9;

pub(crate) fn cue_for(event: &Event, scene: &Scene) -> Option<Cue> {
    match event {
        // A board of the path has no ending of its own.
        Event::Moved { .. } if scene.card().is_some() && scene.status().is_over() => Some(Cue::Win),
        // The last move is heard as its ending.
        Event::Moved { .. } if scene.status().is_over() => None,
        Event::Moved { moves, cells } => cue_for_moves(moves, cells, scene.view()),
        Event::Ended => scene.ending().map(cue_for_ending),
        _ => None,
    }
}

/// Moves that are made at once get one cue: of opening, if any of them opened a cell.
fn cue_for_moves(moves: &[Move], cells: &[(Cell, Face)], view: View) -> Option<Cue> {
    let opening = moves.iter().find(|made| matches!(made.click, Click::Open | Click::Chord));
    let is_area = cells.iter().filter(|(_, face)| face.is_open()).take(AREA).count() == AREA;
    Some(match opening.or(moves.first())?.click {
        Click::Flag => Cue::Flag,
        Click::Question | Click::Clear | Click::Undo => Cue::TakeBack,
        Click::Open | Click::Chord => match (view, is_area) {
            (View::Grid, false) => Cue::Open,
            (View::Grid, true) => Cue::OpenArea,
            (View::Lawn, false) => Cue::Mow,
            (View::Lawn, true) => Cue::MowArea,
        },
    })
}

fn cue_for_ending(ending: &Ending) -> Cue {
    if ending.is_best_time() {
        Cue::BestTime
    } else if ending.is_win() {
        Cue::Win
    } else {
        Cue::Explosion
    }
}
