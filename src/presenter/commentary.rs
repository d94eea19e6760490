//! What is said of a replay: of its next move, or at its end of the whole game.

use super::{FairGuesses, Review, Scene, explain};
use crate::engine::{Click, Ruling, Status, Step};
use crate::i18n::{gettext, gettext_f};
use crate::solver::{Risk, percent};

/// A heading, and the sentences under it.
pub(crate) fn of(scene: &Scene) -> Option<(String, String)> {
    let head = scene.state().replay?;
    let record = scene.record()?;
    let Some(review) = scene.review() else {
        return Some((gettext("Reviewing…"), String::new()));
    };
    if head.is_playing || head.step == record.steps.len() {
        let (heading, mut text) = summary(review, &record.steps);
        if record.steps.iter().any(|step| step.click() == Click::Undo) {
            text = format!("{text} {}", gettext("Moves were taken back."));
        }
        return Some((heading, text));
    }
    let step = record.steps[head.step];
    let Some(risk) = review.guess_at(head.step) else {
        let numbers = [("number", &(head.step + 1) as _), ("total", &record.steps.len() as _)];
        return Some((gettext_f("Move {number} of {total}", &numbers), plain_move(step)));
    };
    let heading = match review.fatal() {
        Some((fatal, _)) if fatal == head.step => verdict(risk),
        _ if step.ruling() == Some(Ruling::Rescued) => gettext("Rescued Guess"),
        _ if risk.is_needless() => gettext("Needless Guess"),
        _ => gettext("Forced Guess"),
    };
    let reason = scene.hint().map(|hint| format!(" {}", explain::hint(hint))).unwrap_or_default();
    Some((heading, guess(risk) + &moved_mines(step) + &reason))
}

fn summary(review: &Review, steps: &[Step]) -> (String, String) {
    let needless = review.guesses.iter().filter(|(_, risk)| risk.is_needless()).count();
    let counts =
        [("forced", &(review.guesses.len() - needless) as _), ("needless", &needless as _)];
    let heading = match (review.fatal(), review.status) {
        (Some((_, risk)), _) => verdict(risk),
        (_, Status::Won) => gettext("Won"),
        _ => gettext("Not Finished"),
    };
    if review.guesses.is_empty() {
        return (heading, gettext("Every move was safe."));
    }
    let mut text = gettext_f("Forced guesses: {forced}. Needless guesses: {needless}.", &counts);
    let rescued = FairGuesses::of(steps).rescued;
    if rescued > 0 {
        text = format!("{text} {}", gettext_f("Rescues: {rescued}.", &[("rescued", &rescued)]));
    }
    (heading, text)
}

/// What fair play did, as a sentence that follows another.
fn moved_mines(step: Step) -> String {
    let sentence = match step.ruling() {
        Some(Ruling::Rescued) => gettext("It would have lost, so fair play moved the mines."),
        Some(Ruling::Punished) => gettext("Strict play moved a mine there."),
        Some(Ruling::Forced) | None => return String::new(),
    };
    format!(" {sentence}")
}

fn verdict(fatal: Risk) -> String {
    if fatal.is_needless() { gettext("Lost by a Blunder") } else { gettext("Lost by Bad Luck") }
}

fn plain_move(step: Step) -> String {
    match step.click() {
        _ if step.is_wasted() => gettext("This click changed nothing."),
        Click::Open | Click::Chord => gettext("This move was safe."),
        Click::Flag => gettext("This move places a flag."),
        Click::Question => gettext("This move places a question mark."),
        Click::Clear => gettext("This move takes a mark away."),
        Click::Undo => gettext("A move is taken back."),
    }
}

fn guess(risk: Risk) -> String {
    let values = [("percent", &percent(risk.chance) as _), ("best", &percent(risk.best) as _)];
    let sentence = if risk.chance >= 1.0 && risk.best <= 0.0 {
        gettext("This move hit a proved mine, and there was a safe cell to open instead.")
    } else if risk.chance >= 1.0 {
        gettext("The numbers proved that this move would hit a mine.")
    } else if risk.is_needless() {
        gettext_f(
            "The chance of a mine was {percent}%, and there was a safe cell to open.",
            &values,
        )
    } else if risk.is_sealed {
        gettext_f(
            "No other move could ever tell more about these cells. The chance of a mine was {percent}%.",
            &values,
        )
    } else {
        gettext_f(
            "No cell was safe. The chance of a mine was {percent}%, and the lowest on offer was {best}%.",
            &values,
        )
    };
    if risk.is_exact { sentence } else { format!("{sentence} {}", explain::odds_are_estimates()) }
}
