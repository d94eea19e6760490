//! What moves on which cell, and when. Times are in seconds.

use crate::engine::{Cell, Face, Size};

/// An opening ripples in steps of this length. Almost every click has this motion, so it is kept to
/// a few frames.
pub(super) const RIPPLE_STEP: f32 = 0.045;
const RIPPLE_PACE: f32 = RIPPLE_STEP / 1.5;
const LONGEST_RIPPLE: f32 = 2.9 * RIPPLE_STEP;
/// A wave takes this long from one cell to the next, unless it has too far to go for that.
const ENDING_PACE: f32 = 0.05;
const LONGEST_ENDING_WAVE: f32 = 0.5;

#[derive(Debug, Clone, Copy)]
pub(super) struct Change {
    pub(super) cell: Cell,
    pub(super) before: Face,
    pub(super) after: Face,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum EffectKind {
    /// The cover shrinks away under the number.
    Uncover,
    PlantFlag,
    PullFlag,
    /// The mine that went off swells.
    Burst,
    /// A mine or a wrong flag shows in place of this face.
    Expose(Face),
    /// A blast's glow passes over the cell, this strongly.
    Scorch(f32),
    /// A win's light passes over it, and its flag hops.
    Shine,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Effect {
    pub(super) cell: Cell,
    pub(super) kind: EffectKind,
    delay: f32,
}

impl Effect {
    /// From 0, which is also while it waits for its wave, to 1.
    pub(super) fn progress(self, seconds: f32) -> f32 {
        let length = match self.kind {
            EffectKind::Uncover => {
                let steps = (seconds / RIPPLE_STEP).floor() - (self.delay / RIPPLE_STEP).floor();
                // The cover shrinks in the step in which the ripple comes, and is gone in the next.
                return f32::midpoint(steps, 1.0).clamp(0.0, 1.0);
            }
            EffectKind::PullFlag => 0.13,
            EffectKind::PlantFlag => 0.18,
            EffectKind::Expose(_) | EffectKind::Scorch(_) => 0.24,
            EffectKind::Burst | EffectKind::Shine => 0.32,
        };
        ((seconds - self.delay) / length).clamp(0.0, 1.0)
    }
}

/// An opening ripples outward from the cell that was clicked. Flags move at once.
pub(super) fn of_move(size: Size, changes: &[Change], origin: Cell) -> Vec<Effect> {
    let opened = changes.iter().filter(|change| change.after.is_open());
    let ripple =
        Wave::new(size, origin, opened.map(|change| change.cell), RIPPLE_PACE, LONGEST_RIPPLE);
    let mut effects = Vec::new();
    for &Change { cell, before, after } in changes {
        let (kind, delay) = match (before, after) {
            (_, Face::Open(_)) => (EffectKind::Uncover, ripple.arrival_at(cell)),
            (_, Face::Flag) => (EffectKind::PlantFlag, 0.0),
            (Face::Flag, Face::Closed) => (EffectKind::PullFlag, 0.0),
            _ => continue,
        };
        effects.push(Effect { cell, kind, delay });
    }
    effects
}

/// A wave spreads from the mine that went off, and shows the others as it passes.
pub(super) fn of_loss(
    size: Size,
    changes: &[Change],
    clicked: Cell,
    in_view: &[Cell],
) -> Vec<Effect> {
    let blasts = changes.iter().filter(|change| change.after == Face::Exploded);
    let origin = blasts.clone().next().map_or(clicked, |blast| blast.cell);
    let wave = Wave::new(size, origin, in_view.iter().copied(), ENDING_PACE, LONGEST_ENDING_WAVE);
    let mut effects = Vec::new();
    for &Change { cell, before, after } in changes {
        if matches!(after, Face::Mine | Face::WrongFlag) {
            effects.push(Effect {
                cell,
                kind: EffectKind::Expose(before),
                delay: wave.arrival_at(cell),
            });
        }
    }
    for &cell in in_view {
        let delay = wave.arrival_at(cell);
        let strength = 1.0 - 0.8 * delay / LONGEST_ENDING_WAVE;
        effects.push(Effect { cell, kind: EffectKind::Scorch(strength), delay });
    }
    effects.extend(blasts.map(|blast| Effect {
        cell: blast.cell,
        kind: EffectKind::Burst,
        delay: 0.0,
    }));
    effects
}

/// After the last move's own motion, a light sweeps the board from its top left corner.
pub(super) fn of_win(
    size: Size,
    changes: &[Change],
    clicked: Cell,
    in_view: &[Cell],
) -> Vec<Effect> {
    let mut effects = of_move(size, changes, clicked);
    let Some(&corner) = in_view.first() else { return effects };
    let wave = Wave::new(size, corner, in_view.iter().copied(), ENDING_PACE, LONGEST_ENDING_WAVE);
    for &cell in in_view {
        effects.push(Effect { cell, kind: EffectKind::Shine, delay: wave.arrival_at(cell) });
    }
    effects
}

struct Wave {
    size: Size,
    origin: Cell,
    /// Seconds a cell.
    pace: f32,
}

impl Wave {
    /// It goes faster than the `pace` if it would take longer than `longest` to reach all cells.
    fn new(
        size: Size,
        origin: Cell,
        cells: impl Iterator<Item = Cell>,
        pace: f32,
        longest: f32,
    ) -> Self {
        let reach = cells.map(|cell| distance(size, origin, cell)).fold(1.0, f32::max);
        Self { size, origin, pace: pace.min(longest / reach) }
    }

    fn arrival_at(&self, cell: Cell) -> f32 {
        distance(self.size, self.origin, cell) * self.pace
    }
}

fn distance(size: Size, one: Cell, other: Cell) -> f32 {
    size.distance(size.middle_of(one), size.middle_of(other)) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::board::Board;

    fn size() -> Size {
        Size::new(80, 45).unwrap()
    }

    fn cells() -> Vec<Cell> {
        size().cells().collect()
    }

    fn closed_to(after: Face, cell: Cell) -> Change {
        Change { cell, before: Face::Closed, after }
    }

    #[test]
    fn a_ripple_goes_outward_and_is_brief_however_large_the_opening() {
        let flood: Vec<_> = cells().iter().map(|&cell| closed_to(Face::Open(0), cell)).collect();
        let effects = of_move(size(), &flood, Cell::new(0, 0));
        assert_eq!(effects.len(), flood.len());
        assert!(effects[0].progress(0.0) > effects[79].progress(0.0));
        assert!(effects[..80].is_sorted_by(|near, far| near.delay < far.delay));
        assert!(effects.iter().all(|effect| effect.progress(0.14) >= 1.0));
    }

    #[test]
    fn a_loss_spreads_from_its_mine_and_not_from_the_chord() {
        let mine = Cell::new(9, 9);
        let changes = [closed_to(Face::Exploded, mine), closed_to(Face::Mine, Cell::new(30, 30))];
        let effects = of_loss(size(), &changes, Cell::new(8, 8), &cells());
        let mut at_once = effects.iter().filter(|effect| effect.progress(0.001) > 0.0);
        assert!(at_once.clone().count() > 0 && at_once.all(|effect| effect.cell == mine));
        assert_eq!(effects[0].kind, EffectKind::Expose(Face::Closed));
    }

    #[test]
    fn an_ending_is_over_when_its_dialog_comes() {
        let last = Cell::new(3, 3);
        let won = of_win(size(), &[closed_to(Face::Open(1), last)], last, &cells());
        let lost = of_loss(size(), &[closed_to(Face::Exploded, last)], last, &cells());
        for effects in [won, lost] {
            assert!(effects.len() > cells().len());
            let end = Board::ENDING_TIME.as_secs_f32();
            assert!(effects.iter().all(|effect| effect.progress(end) >= 1.0));
        }
    }
}
