//! A cell of the scene, as a tile of the lawn.

use crate::engine::Aids;
use crate::engine::{Cell, Face, GameRecord};
use crate::lawn::{Emphasis, Mark, Tile};
use crate::presenter::{Ending, Role, Scene, Tally};
use crate::solver::HintKind;

/// All that the lawn may show of a cell. After an ending, that is everything.
pub(super) fn tile_at(scene: &Scene, cell: Cell) -> Tile {
    let shown_mines = scene.ending().and(scene.record()).and_then(GameRecord::layout);
    let face = match (scene.face(cell), shown_mines) {
        (Face::Closed | Face::Question, Some(layout)) => Face::Open(layout.number(cell)),
        (face, _) => face,
    };
    let mark = match scene.role(cell) {
        Some(role) => Some(mark_of(role)),
        None => (scene.start() == Some(cell)).then_some(Mark::Start),
    };
    // A loss leaves the grass standing, to show how far the player got.
    let is_won = scene.ending().is_some_and(Ending::is_win);
    Tile {
        face,
        is_mown: is_won || matches!(scene.face(cell), Face::Open(_) | Face::Exploded),
        is_revealed: shown_mines.is_some(),
        percent: scene.percent(cell),
        mark,
        emphasis: Emphasis::Usual,
    }
}

fn mark_of(role: Role) -> Mark {
    match role {
        Role::Reason => Mark::Reason,
        Role::SecondReason => Mark::SecondReason,
        Role::Shaded => Mark::Shaded,
        Role::Striped => Mark::Striped,
        Role::Supposed { is_mine: true } => Mark::SupposedMine,
        Role::Supposed { is_mine: false } => Mark::SupposedSafe,
        Role::WouldBe { is_mine: true } => Mark::WouldBeMine,
        Role::WouldBe { is_mine: false } => Mark::WouldBeSafe,
        Role::KnownMine => Mark::KnownMine,
        Role::KnownSafe => Mark::KnownSafe,
        Role::Marked(HintKind::Safe) => Mark::Safe,
        Role::Marked(HintKind::Mined) => Mark::Mined,
        Role::Marked(HintKind::Guess) => Mark::Guess,
        Role::Marked(HintKind::WrongFlag) => Mark::WrongFlag,
    }
}

/// The same, with its number as the player's aids want it.
pub(super) fn tile_with_aids(scene: &Scene, cell: Cell, aids: Aids) -> Tile {
    let tile = tile_at(scene, cell);
    match scene.tally(cell, aids) {
        None => tile,
        Some(Tally::Lacks(lacking)) => Tile { face: Face::Open(lacking), ..tile },
        Some(Tally::Finished) => Tile { emphasis: Emphasis::Faint, ..tile },
        Some(Tally::Broken) => Tile { emphasis: Emphasis::Alarm, ..tile },
    }
}
