//! Goes through the lost games in the history. That can take long, so it is for another thread.

use crate::coach::{Blunder, LostGame};
use crate::storage::history::{Cause, History, HistoryError};

/// Verdicts are stored this many at a time, so that a scan that is cut short is not lost.
const BATCH: usize = 200;
/// Enough for one sitting.
const MOST_BLUNDERS: u32 = 20;

/// Gives each loss that has none its verdict. Returns how many those were.
pub(crate) fn judge_losses(history: &mut History) -> Result<usize, HistoryError> {
    let games = history.unjudged_losses()?;
    for batch in games.chunks(BATCH) {
        let mut verdicts = Vec::new();
        for &game in batch {
            let cause = loss_of(game, history)?
                .map(|loss| if loss.is_blunder() { Cause::Blunder } else { Cause::BadLuck });
            verdicts.push((game, cause));
        }
        history.add_verdicts(&verdicts)?;
    }
    Ok(games.len())
}

/// The next few, each as a puzzle.
pub(crate) fn unsolved_blunders(history: &mut History) -> Result<Vec<Blunder>, HistoryError> {
    let mut blunders = Vec::new();
    for game in history.unsolved_blunders(MOST_BLUNDERS)? {
        blunders.extend(loss_of(game, history)?.and_then(|loss| loss.into_blunder(game)));
    }
    Ok(blunders)
}

fn loss_of(game: i64, history: &mut History) -> Result<Option<LostGame>, HistoryError> {
    Ok(history.record(game)?.and_then(|record| LostGame::of(&record)))
}
