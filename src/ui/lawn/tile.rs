//! A cell of the scene, as a tile of the lawn.

use crate::engine::{Cell, Face};
use crate::lawn::{Emphasis, Mark, Tile};
use crate::presenter::{Role, Scene, Tally};
use crate::solver::HintKind;
use crate::storage::Aids;

/// All that the lawn may show of a cell. After an ending, that is everything.
pub(super) fn tile_at(scene: &Scene, cell: Cell) -> Tile {
    let face = match (scene.face(cell), scene.ending()) {
        (Face::Closed | Face::Question, Some(ending)) => Face::Open(ending.layout.number(cell)),
        (face, _) => face,
    };
    let mark = match scene.role(cell) {
        Some(Role::Reason) => Some(Mark::Reason),
        Some(Role::KnownMine) => Some(Mark::KnownMine),
        Some(Role::Marked(HintKind::Safe)) => Some(Mark::Safe),
        Some(Role::Marked(HintKind::Mined)) => Some(Mark::Mined),
        Some(Role::Marked(HintKind::Guess)) => Some(Mark::Guess),
        Some(Role::Marked(HintKind::WrongFlag)) => Some(Mark::WrongFlag),
        None => (scene.state().start == Some(cell)).then_some(Mark::Start),
    };
    let is_mown = scene.ending().is_some() || matches!(face, Face::Open(_) | Face::Exploded);
    Tile { face, is_mown, percent: scene.percent(cell), mark, emphasis: Emphasis::Usual }
}

/// The same, with its number as the player's aids want it.
pub(super) fn tile_with_aids(scene: &Scene, cell: Cell, aids: Aids) -> Tile {
    let emphasis = match scene.tally(cell, aids.dim_finished, aids.mark_excess) {
        None => Emphasis::Usual,
        Some(Tally::Finished) => Emphasis::Faint,
        Some(Tally::TooManyFlags) => Emphasis::Alarm,
    };
    Tile { emphasis, ..tile_at(scene, cell) }
}
