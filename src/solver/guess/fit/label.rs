//! Makes samples by self-play, and keeps them in files that add up.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use rayon::prelude::*;

use super::play_out::PlayOuts;
use super::sample::{SampledPosition, self_play};
use crate::engine::{FirstClick, Level, Seed};
use crate::solver::field::Field;

/// No reported figure uses this seed.
const SEED: u64 = 7;
/// The most games in one part.
pub(super) const MOST_GAMES: u64 = 10_000;
/// This many games share one cache of play-outs.
const GAMES_IN_A_BATCH: u64 = 20;
/// Until so many cells are known, most games are alike.
const EARLY_CELLS: u32 = 3;

/// The small boards have few guesses in a game, so they need many games.
fn board_of(game: u64) -> (Level, FirstClick) {
    match game % 10 {
        0 | 1 => (Level::Beginner, FirstClick::Safe),
        2 => (Level::Intermediate, FirstClick::Safe),
        3 => (Level::Expert, FirstClick::Opening),
        _ => (Level::Expert, FirstClick::Safe),
    }
}

/// Returns how many samples it wrote.
pub(super) fn write_part(
    folder: &Path,
    part: u64,
    games: u64,
    layouts: usize,
) -> anyhow::Result<usize> {
    let games: Vec<u64> = (0..games).map(|game| part * MOST_GAMES + game).collect();
    let batches = games.par_chunks(GAMES_IN_A_BATCH as usize);
    let samples: Vec<SampledPosition> =
        batches.flat_map_iter(|games| label(games, layouts)).collect();
    let path = folder.join(format!("{part:05}.samples"));
    let bytes = postcard::to_stdvec(&samples)?;
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(samples.len())
}

/// One of so many such positions becomes a sample. Late ones are rare, quick to play out, and
/// hardest to judge.
fn thinning(field: &Field) -> f32 {
    let area = field.spec().size().area();
    let by_phase = (5.0 * field.unknown_cells as f32 / area as f32).max(1.0);
    if area - field.unknown_cells < EARLY_CELLS { 3.0 * by_phase } else { by_phase }
}

fn label(games: &[u64], layouts: usize) -> Vec<SampledPosition> {
    let mut play_outs = PlayOuts::default();
    let mut samples = Vec::new();
    for &game in games {
        let (level, rule) = board_of(game);
        let seed = Seed::new(SEED).after(game);
        let mut rng = seed.rng_for_layout(1);
        for field in self_play(level, rule, seed) {
            if rng.below(1000) < (1000.0 / thinning(&field)) as u32 {
                samples.extend(SampledPosition::of(
                    level,
                    field,
                    layouts,
                    &mut play_outs,
                    &mut rng,
                ));
            }
        }
    }
    samples
}

/// All the samples in a folder, converted a part at a time and in the order of the parts.
pub(super) fn read_all<T>(
    folder: &Path,
    convert: impl Fn(Vec<SampledPosition>) -> Vec<T>,
) -> anyhow::Result<Vec<T>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "samples"));
    paths.sort();
    let mut samples = Vec::new();
    for path in paths {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let part: Vec<SampledPosition> = postcard::from_bytes(&bytes)
            .with_context(|| format!("{} is not a whole part", path.display()))?;
        samples.extend(convert(part));
    }
    ensure!(!samples.is_empty(), "{} holds no samples", folder.display());
    Ok(samples)
}
