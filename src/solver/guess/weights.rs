//! What each feature of a scenario is worth. `fit.rs` finds that out by self-play.

use std::sync::LazyLock;

use strum::VariantNames;

use super::features::{FEATURES, Feature, Features};
use crate::solver::field::Field;

/// In the order in which [`phase`] gives them.
const PHASE_NAMES: [&str; 5] = ["always", "late", "early", "sparse", "early_sparse"];
pub(super) const PHASES: usize = PHASE_NAMES.len();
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

const FILE: &str = include_str!("weights.txt");

pub(super) fn fitted() -> &'static Weights {
    static FITTED: LazyLock<Weights> = LazyLock::new(|| {
        read(FILE).expect("weights.txt names the phases and features of the code")
    });
    &FITTED
}

/// The file is a table with a column for each phase and a row for each feature. Returns `None` if
/// a name is missing, unknown or out of order.
fn read(text: &str) -> Option<Weights> {
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    let (heading, rows) = rows.split_first()?;
    if heading.get(1..)? != PHASE_NAMES || rows.len() != FEATURES {
        return None;
    }
    let mut weights = [[0.0; FEATURES]; PHASES];
    for (feature, row) in rows.iter().enumerate() {
        let (&name, numbers) = row.split_first()?;
        if name != Feature::VARIANTS[feature] || numbers.len() != PHASES {
            return None;
        }
        for (phase, number) in numbers.iter().enumerate() {
            weights[phase][feature] = number.parse().ok()?;
        }
    }
    Some(weights)
}

/// The reverse of [`read`], for the fitter.
#[cfg(test)]
pub(super) fn write(weights: &Weights) -> String {
    let row = |name: &str, columns: [String; PHASES]| {
        format!("{name:<26}{}\n", columns.map(|column| format!("{column:>13}")).concat())
    };
    let mut text = row("feature", PHASE_NAMES.map(String::from));
    for (feature, name) in Feature::VARIANTS.iter().enumerate() {
        text += &row(name, weights.map(|phase| format!("{:.4}", phase[feature])));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_as_the_fitter_writes_it() {
        assert_eq!(write(fitted()), FILE);
    }

    #[test]
    fn a_file_that_does_not_match_the_code_is_refused() {
        let lines: Vec<&str> = FILE.lines().collect();
        let mut swapped = lines.clone();
        swapped.swap(1, 2);
        for text in [
            swapped.join("\n"),
            lines[..FEATURES].join("\n"),
            FILE.replace("in_corner", "in_middle"),
            FILE.replace("late", "last"),
        ] {
            assert_eq!(read(&text), None);
        }
    }
}
