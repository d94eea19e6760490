//! Where the clicks of a win went.
//!
//! A click's *cost* is 1, plus the fewest clicks that were needed after it, less the fewest before
//! it. So the costs add up to all the clicks past the fewest.

use std::cmp::Reverse;
use std::sync::Arc;

use rayon::prelude::*;

use super::saving::Saving;
use crate::engine::{Assist, Cell, Click, Clicks, GameRecord, Layout, Rules, Status, Step};
use crate::solver::{BestLine, CancelToken, SolveError};

/// How many detours are listed.
const DETOURS: usize = 3;
/// A costly click belongs to the detour of one that is this near, in steps and in squared distance.
const NEAR_STEPS: usize = 4;
const NEAR_CELLS: u32 = 8;
/// A game is reviewed in parts of this many steps, side by side.
const STEPS_A_PART: usize = 16;
/// The time between two clicks in the replay of the best line.
const MILLIS_A_CLICK: u32 = 400;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ClickReview {
    pub(crate) fewest: u32,
    /// The clicks that cost anything, in order.
    pub(crate) costly: Vec<CostlyClick>,
    /// The costliest first.
    pub(crate) detours: Vec<Detour>,
    pub(super) best_line: Arc<GameRecord>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct CostlyClick {
    pub(crate) step: usize,
    pub(crate) cost: u32,
    pub(crate) saving: Saving,
}

/// Costly clicks that were made close together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Detour {
    /// Of the first click that could be seen to be costly, or else of the first.
    pub(crate) step: usize,
    pub(crate) cost: u32,
    /// The part of the cost that proved moves would have saved.
    pub(crate) proved: u32,
}

impl ClickReview {
    /// `None` unless the player's own clicks opened every safe cell, with none taken back, and
    /// each search is exact.
    pub(super) fn of(record: &GameRecord, token: &CancelToken) -> Result<Option<Self>, SolveError> {
        let steps = &record.steps;
        let game = record.game_after(0).to_be_cleared();
        let is_by_hand =
            steps.iter().all(|step| step.click() != Click::Undo && !step.is_automatic());
        let Some(layout) = record.layout.clone() else { return Ok(None) };
        if !is_by_hand || game.played_again(steps).status() != Status::Won {
            return Ok(None);
        }
        let Some(first_line) = BestLine::if_exact(&game, token)? else { return Ok(None) };

        let first_counted = steps.len() - Clicks::of(steps).total() as usize;
        let counted: Vec<usize> = (first_counted..steps.len()).collect();
        let parts = counted
            .par_chunks(STEPS_A_PART)
            .map(|part| costly_clicks(part, record, &layout, token));
        let Some(parts) = parts.collect::<Result<Option<Vec<_>>, _>>()? else { return Ok(None) };
        let costly = parts.concat();

        let mut best_line = GameRecord::of_steps(layout, Rules::default(), timed(&first_line));
        best_line.mark_assisted(Assist::LayoutKnown);
        best_line.note_ending(&best_line.game_after(first_line.len()), true);
        Ok(Some(Self {
            fewest: first_line.len() as u32,
            detours: detours(&costly, steps),
            costly,
            best_line: Arc::new(best_line),
        }))
    }

    pub(crate) fn at(&self, step: usize) -> Option<&CostlyClick> {
        let found = self.costly.binary_search_by_key(&step, |click| click.step).ok()?;
        Some(&self.costly[found])
    }

    /// The cost of the clicks whose saving is of this kind.
    pub(crate) fn cost_of(&self, is_wanted: fn(&Saving) -> bool) -> u32 {
        self.costly.iter().filter(|click| is_wanted(&click.saving)).map(|click| click.cost).sum()
    }
}

/// Of the steps with these indices, which follow each other. `None` if a search is not exact.
fn costly_clicks(
    indices: &[usize],
    record: &GameRecord,
    layout: &Layout,
    token: &CancelToken,
) -> Result<Option<Vec<CostlyClick>>, SolveError> {
    let mut game = record.game_after(0).to_be_cleared().played_again(&record.steps[..indices[0]]);
    let Some(mut line) = BestLine::if_exact(&game, token)? else { return Ok(None) };
    let mut costly = Vec::new();
    for &index in indices {
        let step = record.steps[index];
        let (game_before, line_before) = (game.clone(), line.clone());
        if !step.is_wasted() {
            game.click(step.click(), step.cell());
            // A click of the best line may be made early, which spares a search.
            if let Some(place) = line.iter().position(|&made| made == (step.click(), step.cell())) {
                line.remove(place);
            } else if let Some(next) = BestLine::if_exact(&game, token)? {
                line = next;
            } else {
                return Ok(None);
            }
        }
        let cost = (1 + line.len()).saturating_sub(line_before.len()) as u32;
        if cost > 0 {
            let saving = Saving::of(step, &game_before, layout, &line_before, token)?;
            costly.push(CostlyClick { step: index, cost, saving });
        }
    }
    Ok(Some(costly))
}

fn timed(line: &[(Click, Cell)]) -> Vec<Step> {
    let step = |(nth, &(click, cell))| Step::new(nth * MILLIS_A_CLICK, click, cell, false);
    (0..).zip(line).map(step).collect()
}

/// Clicks that changed nothing are left out, since there is nothing to show of them.
fn detours(costly: &[CostlyClick], steps: &[Step]) -> Vec<Detour> {
    let moves: Vec<&CostlyClick> =
        costly.iter().filter(|click| !steps[click.step].is_wasted()).collect();
    let are_near = |one: &&CostlyClick, next: &&CostlyClick| {
        let distance = steps[one.step].cell().squared_distance(steps[next.step].cell());
        next.step - one.step <= NEAR_STEPS && distance <= NEAR_CELLS
    };
    let detour = |clicks: &[&CostlyClick]| {
        let first_seen = clicks.iter().find(|click| !click.saving.is_hindsight());
        let proved = clicks.iter().filter(|click| click.saving.is_proved());
        Detour {
            step: first_seen.unwrap_or(&clicks[0]).step,
            cost: clicks.iter().map(|click| click.cost).sum(),
            proved: proved.map(|click| click.cost).sum(),
        }
    };
    let mut detours: Vec<Detour> = moves.chunk_by(are_near).map(detour).collect();
    detours.sort_by_key(|detour| Reverse((detour.cost, detour.proved)));
    detours.truncate(DETOURS);
    detours
}
