//! Where a game's time went: its pace, its slowest stretches and its wasted clicks.

use std::cmp::Reverse;

use crate::engine::{BoardFigures, Click, Clicks, Figures, GameRecord, Step};
use crate::solver::{CancelToken, Hint, Pattern, SolveError};

/// A game is cut into at most this many equal parts, of at least a second.
const MOST_PARTS: u32 = 20;
const STRETCHES: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Pacing {
    /// The 3BV/s in each part of the game.
    pub(crate) speeds: Vec<f64>,
    /// The slowest first.
    pub(crate) stretches: Vec<Stretch>,
    pub(crate) wasted: Clicks,
}

/// The time between two moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stretch {
    /// The move that ended it.
    pub(crate) step: usize,
    /// On the game's clock.
    pub(crate) from: u32,
    pub(crate) millis: u32,
    /// What proved that move, or `None` if nothing did.
    pub(crate) pattern: Option<Pattern>,
}

impl Pacing {
    /// `None` for a game that took no time, or whose board is too large to go over twenty times.
    pub(super) fn of(record: &GameRecord, token: &CancelToken) -> Result<Option<Self>, SolveError> {
        if record.millis() == 0 || record.options.spec.size().area() > BoardFigures::QUICK_AREA {
            return Ok(None);
        }
        let mut gaps = gaps(&record.steps);
        gaps.retain(|&(_, millis)| millis > 0);
        gaps.sort_by_key(|&(_, millis)| Reverse(millis));
        let mut stretches = Vec::new();
        for (step, millis) in gaps.into_iter().take(STRETCHES) {
            let from = record.steps[step].millis - millis;
            stretches.push(Stretch { step, from, millis, pattern: pattern(record, step, token)? });
        }
        Ok(Some(Self { speeds: speeds(record), stretches, wasted: Clicks::wasted(&record.steps) }))
    }
}

/// Each move, with the milliseconds since the one before. A wasted click is no move.
pub(super) fn gaps(steps: &[Step]) -> Vec<(usize, u32)> {
    let mut gaps = Vec::new();
    let mut last_move = None;
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| !step.is_wasted()) {
        if let Some(since) = last_move.replace(step.millis)
            && step.click() != Click::Undo
        {
            gaps.push((index, step.millis.saturating_sub(since)));
        }
    }
    gaps
}

fn speeds(record: &GameRecord) -> Vec<f64> {
    let parts = (record.millis() / 1000).clamp(1, MOST_PARTS);
    let length = f64::from(record.millis()) / f64::from(parts);
    let mut solved_before = 0;
    let mut speeds = Vec::new();
    for part in 1..=parts {
        let end = (length * f64::from(part)).round() as u32;
        let steps = record.steps.partition_point(|step| step.millis <= end);
        let game = record.game_after(steps);
        let solved = game
            .layout()
            .map_or(0, |layout| Figures::of(&game, layout, &record.steps[..steps]).solved);
        speeds.push(f64::from(solved.saturating_sub(solved_before)) * 1000.0 / length);
        solved_before = solved;
    }
    speeds
}

fn pattern(
    record: &GameRecord,
    step: usize,
    token: &CancelToken,
) -> Result<Option<Pattern>, SolveError> {
    let game = record.game_after(step);
    let step = record.steps[step];
    let cell =
        game.cells_to_open(step.click(), step.cell()).first().copied().unwrap_or(step.cell());
    let hint = Hint::for_cell(&game.position(), &game.flagged_cells(), cell, token)?;
    Ok(hint.and_then(|hint| Some(hint.proof()?.pattern)))
}
