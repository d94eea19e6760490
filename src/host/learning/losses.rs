//! Goes through the lost games in the history. That can take long, so it is for another thread.

use crate::coach::{Losses, LostGame, MissedPattern, Repeat};
use crate::formats::words::Word;
use crate::presenter::Scene;
use crate::storage::history::{Cause, History, HistoryError, VerdictRow};

/// Verdicts are stored this many at a time, so that a scan that is cut short is not lost.
const BATCH: usize = 200;
/// Enough to fill a sitting, and few enough to wait for.
const RECENT_LOSSES: usize = 10;
/// The loss on show is looked at while the player waits, which on a larger board takes too long.
const MOST_CELLS: u32 = 2500;

/// Gives each loss that has none its verdict. Returns how many those were.
pub(crate) fn judge_losses(history: &mut History) -> Result<usize, HistoryError> {
    judge_newest(usize::MAX, history)
}

/// Returns whether any got a verdict. One that cannot be stored now is found again next time.
pub(super) fn judge_recent_losses(history: &mut History) -> bool {
    judge_newest(RECENT_LOSSES, history).is_ok_and(|judged| judged > 0)
}

fn judge_newest(most: usize, history: &mut History) -> Result<usize, HistoryError> {
    let mut games = history.unjudged_losses()?;
    games.truncate(most);
    for batch in games.chunks(BATCH) {
        let mut verdicts = Vec::new();
        for &game in batch {
            let loss = loss_of(game, history)?;
            let missed = loss.as_ref().and_then(LostGame::missed_pattern);
            let cause = loss.as_ref().map(cause_of);
            let pattern = missed.map(|missed| missed.pattern.word());
            verdicts.push(VerdictRow { game, cause, pattern });
        }
        history.add_verdicts(&verdicts)?;
    }
    Ok(games.len())
}

fn cause_of(loss: &LostGame) -> Cause {
    if loss.is_blunder() {
        Cause::Blunder
    } else if loss.is_poor_guess() {
        Cause::PoorGuess
    } else {
        Cause::BadLuck
    }
}

/// The judged losses among the games whose ids are wanted.
pub(crate) fn count_losses(
    history: &mut History,
    is_wanted: impl Fn(i64) -> bool,
) -> Result<Losses, HistoryError> {
    let mut losses = Losses::default();
    for (_, cause) in history.loss_causes()?.into_iter().filter(|&(game, _)| is_wanted(game)) {
        match cause {
            Cause::Blunder => losses.blunders += 1,
            Cause::PoorGuess => losses.poor_guesses += 1,
            Cause::BadLuck => losses.bad_luck += 1,
        }
    }
    Ok(losses)
}

/// The blunder that lost this game, as a puzzle.
pub(super) fn blunder(game: i64, streak: u32, history: &mut History) -> Option<Repeat> {
    loss_of(game, history).ok()??.into_repeat(game, streak)
}

/// The pattern that would have saved the lost game or replay on show.
pub(crate) fn missed_pattern(scene: &Scene) -> Option<MissedPattern> {
    let record = scene.record().filter(|_| scene.size().area() <= MOST_CELLS)?;
    LostGame::of(record)?.missed_pattern()
}

fn loss_of(game: i64, history: &mut History) -> Result<Option<LostGame>, HistoryError> {
    Ok(history.record(game)?.and_then(|record| LostGame::of(&record)))
}
