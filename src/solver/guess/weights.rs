//! What each feature of a prospect is worth. `fit.rs` finds that out by self-play.

use std::sync::LazyLock;

use super::prospect::{FEATURES, Features};
use crate::solver::field::Field;

pub(super) const PHASES: usize = 5;
/// How far each of the phases holds, from 0 to 1.
pub(super) type Phase = [f32; PHASES];
pub(super) type Weights = [Features; PHASES];

/// Any time; late in a game; before its first opening; among few mines; and the last two together.
pub(super) fn phase(field: &Field) -> Phase {
    let unknown = field.unknown_cells as f32;
    let known = field.spec().size().area() as f32 - unknown;
    let early = (1.5 - known / 12.0).clamp(0.0, 1.0);
    let sparse = ((0.2 - field.mines_left as f32 / unknown) / 0.08).clamp(0.0, 1.0);
    [1.0, (1.0 - early) * 50.0 / (50.0 + unknown), early, sparse, early * sparse]
}

pub(super) fn blend(weights: &Weights, phase: Phase) -> Features {
    std::array::from_fn(|feature| {
        weights.iter().zip(phase).map(|(weights, share)| weights[feature] * share).sum()
    })
}

/// The file has a line for each feature, with a weight for each phase.
pub(super) fn fitted() -> &'static Weights {
    static FITTED: LazyLock<Weights> = LazyLock::new(|| {
        let mut weights = [[0.0; FEATURES]; PHASES];
        for (place, word) in include_str!("weights.txt").split_whitespace().enumerate() {
            weights[place % PHASES][place / PHASES] = word.parse().expect("the file holds numbers");
        }
        weights
    });
    &FITTED
}
