//! Goes through the games in the history for their patterns. That is for another thread.

use rayon::prelude::*;

use crate::coach::{Habit, PatternMove};
use crate::storage::history::{History, HistoryError};

/// Games are stored this many at a time, so that a scan that is cut short is not lost.
const BATCH: usize = 200;

/// Works out the patterns of each game that has none yet. `on_progress` is told how many of how
/// many games are done.
pub(crate) fn study_games(
    history: &mut History,
    on_progress: impl Fn(usize, usize),
) -> Result<(), HistoryError> {
    let games = history.games_without_patterns()?;
    for (done, batch) in (0..).step_by(BATCH).zip(games.chunks(BATCH)) {
        on_progress(done, games.len());
        let mut records = Vec::new();
        for &game in batch {
            // A batch of very large games would not fit in memory, and they are not studied.
            let record = history.record(game)?.filter(PatternMove::can_study);
            records.push((game, record));
        }
        let studied: Vec<(i64, Vec<u8>)> = records
            .into_par_iter()
            .map(|(game, record)| {
                let moves = record.as_ref().map(PatternMove::all_in).unwrap_or_default();
                (game, moves.into_iter().flat_map(PatternMove::to_bytes).collect())
            })
            .collect();
        history.add_patterns(&studied)?;
    }
    Ok(())
}

/// Each pattern's figures, over the studied games whose ids are wanted.
pub(crate) fn habits(
    history: &mut History,
    is_wanted: impl Fn(i64) -> bool,
) -> Result<Vec<Habit>, HistoryError> {
    let games = history.patterns()?;
    let wanted = games.iter().filter(|&&(game, _)| is_wanted(game));
    let moves = wanted.flat_map(|(_, bytes)| bytes.as_chunks().0.iter().copied());
    Ok(Habit::all_of(moves.filter_map(PatternMove::from_bytes)))
}
