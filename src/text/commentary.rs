//! What is said of a replay: of its next move, or at its end of the whole game.

use std::time::Duration;

use super::explain::{self, Voice, join};
use super::{clicks, phrases};
use crate::engine::{Click, Clicks, Ruling, Status, Step};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{FairGuesses, Pacing, ReplayScreen, Review, Scene, Stretch};
use crate::solver::{Hint, HintKind, Risk, percent};

/// A heading, and the sentences under it.
pub(crate) fn of(replay: &ReplayScreen, voice: Voice) -> (String, String) {
    let record = &replay.record;
    if replay.is_best_line() {
        return best_line(replay, voice);
    }
    let Some(review) = &replay.review else {
        return (gettext("Reviewing…"), String::new());
    };
    if is_summary(replay) {
        return summary(review, &record.steps);
    }
    let step = record.steps[replay.step];
    let (heading, verdict) = match (review.guess_at(replay.step), review.pause_at(replay.step)) {
        (Some(risk), _) => {
            let is_fatal = review.fatal().is_some_and(|(fatal, _)| fatal == replay.step);
            (kind_of_guess(risk, step, is_fatal), join(&[guess(risk), moved_mines(step)]))
        }
        (None, Some(millis)) => (gettext("Long Pause"), pause(millis)),
        (None, None) => {
            let numbers =
                [("number", &(replay.step + 1) as _), ("total", &record.steps.len() as _)];
            (gettext_f("Move {number} of {total}", &numbers), plain_move(step))
        }
    };
    let mut sentences = Vec::new();
    if replay.page == 0 {
        if voice == Voice::Places {
            sentences.push(the_move(step));
        }
        sentences.push(verdict);
        sentences.extend(replay.costly_click().map(|click| {
            // The marks on the board are those of the guess or the pause.
            if replay.is_explaining() {
                clicks::cost(click)
            } else {
                clicks::cost_and_saving(click, voice)
            }
        }));
    }
    if let Some(hint) = replay.hint() {
        if replay.begins_a_reason() {
            sentences.push(lead_in(hint, review.guess_at(replay.step).is_some()));
        }
        sentences.push(explain::reason(hint, voice));
    }
    (heading, join(&sentences))
}

fn best_line(replay: &ReplayScreen, voice: Voice) -> (String, String) {
    let steps = &replay.record.steps;
    let text = if voice == Voice::Places && !is_summary(replay) {
        the_move(steps[replay.step])
    } else {
        clicks::fewest(steps.len())
    };
    (gettext("Best Line"), text)
}

/// Which page of the explanation is on show. It is empty unless there are several.
pub(crate) fn progress(replay: &ReplayScreen) -> String {
    if replay.pages() < 2 {
        return String::new();
    }
    gettext_f("Step {step} of {steps}", &[("step", &(replay.page + 1)), ("steps", &replay.pages())])
}

/// The percentage on the cells that were the safest at this guess, if no mark hides them all.
pub(crate) fn lowest_risk_on_show(scene: &Scene) -> Option<u8> {
    let replay = scene.replay()?;
    let risk = replay.review.as_ref()?.guess_at(replay.step)?;
    let odds = scene.odds()?;
    let safest = scene.size().cells().filter(|&cell| cell != risk.cell && odds.at(cell).is_some());
    safest.filter(|&cell| scene.role(cell).is_none()).find_map(|cell| scene.percent(cell))
}

/// Whether the replay is not stopped at a move, so that what is said is about the whole game.
pub(crate) fn is_summary(replay: &ReplayScreen) -> bool {
    replay.is_playing || replay.step == replay.record.steps.len()
}

/// How long it took, when, and what stood there.
pub(crate) fn stretch(stretch: Stretch) -> String {
    let length = phrases::tenths_of_seconds(stretch.millis);
    let time = phrases::clock(Duration::from_millis(stretch.from.into()));
    let pattern = stretch.pattern.map_or_else(|| gettext("A Guess"), explain::pattern_name);
    // Translators: such as "2.4 s at 0:12: 1-2 Pattern".
    gettext_f(
        "{length} at {time}: {pattern}",
        &[("length", &length), ("time", &time), ("pattern", &pattern)],
    )
}

pub(crate) fn wasted_clicks(wasted: Clicks) -> String {
    if wasted.total() == 0 {
        return gettext("No click was wasted.");
    }
    let Clicks { left, right, chords } = wasted;
    gettext_f(
        "Wasted clicks: {total} (left {left}, right {right}, chords {chords}).",
        &[("total", &wasted.total()), ("left", &left), ("right", &right), ("chords", &chords)],
    )
}

pub(crate) fn pace(pacing: &Pacing) -> String {
    let speeds = || pacing.speeds.iter().copied();
    let lowest = phrases::hundredths(speeds().fold(f64::MAX, f64::min));
    let highest = phrases::hundredths(speeds().fold(0.0, f64::max));
    gettext_f("Pace: {lowest} to {highest} 3BV/s", &[("lowest", &lowest), ("highest", &highest)])
}

/// What the proof that begins on this page is about, and its pattern's name.
fn lead_in(hint: &Hint, is_after_guess: bool) -> String {
    let name = [("pattern", &explain::heading(hint) as _)];
    match hint.kind {
        _ if hint.proof().is_none() => String::new(),
        // Translators: {pattern} is a name such as "1-2 Pattern".
        HintKind::Mined => gettext_f("Here is why it was a mine ({pattern}).", &name),
        _ if is_after_guess => gettext_f("Here is why another cell was safe ({pattern}).", &name),
        _ => gettext_f("Here is why ({pattern}).", &name),
    }
}

fn kind_of_guess(risk: Risk, step: Step, is_fatal: bool) -> String {
    if is_fatal {
        verdict(risk)
    } else if risk.safer.is_some() {
        gettext("Poor Guess")
    } else if step.ruling() == Some(Ruling::Rescued) {
        gettext("Rescued Guess")
    } else if risk.is_needless() {
        gettext("Needless Guess")
    } else if is_search(risk) {
        gettext("Looking for an Opening")
    } else {
        gettext("Forced Guess")
    }
}

/// Whether only the search for a first opening excuses the guess.
fn is_search(risk: Risk) -> bool {
    risk.seeks_opening && risk.best <= 0.0 && !risk.is_sealed
}

fn pause(millis: u32) -> String {
    ngettext_f(
        "This move took {count} second, and there was a safe cell to find.",
        "This move took {count} seconds, and there was a safe cell to find.",
        millis / 1000,
        &[],
    )
}

fn summary(review: &Review, steps: &[Step]) -> (String, String) {
    let heading = match (review.fatal(), review.status) {
        (Some((_, risk)), _) => verdict(risk),
        (_, Status::Won) => gettext("Won"),
        _ => gettext("Not Finished"),
    };
    let count =
        |is_so: fn(Risk) -> bool| review.guesses.iter().filter(|guess| is_so(guess.1)).count();
    let needless = count(Risk::is_needless);
    let searches = count(is_search);
    let forced = review.guesses.len() - needless - searches;
    let rescued = FairGuesses::of(steps).rescued;

    let mut sentences = vec![if review.guesses.is_empty() {
        gettext("Every move was safe.")
    } else {
        let counts = [("forced", &forced as _), ("needless", &needless as _)];
        gettext_f("Forced guesses: {forced}. Needless guesses: {needless}.", &counts)
    }];
    let poor = count(|risk| risk.safer.is_some());
    if poor > 0 {
        sentences.push(gettext_f("Poor guesses: {count}.", &[("count", &poor)]));
    }
    if searches > 0 {
        sentences.push(gettext_f("Clicks to find an opening: {count}.", &[("count", &searches)]));
    }
    if rescued > 0 {
        sentences.push(gettext_f("Rescues: {rescued}.", &[("rescued", &rescued)]));
    }
    if !review.pauses.is_empty() {
        sentences.push(gettext_f("Long pauses: {count}.", &[("count", &review.pauses.len())]));
    }
    if steps.iter().any(|step| step.click() == Click::Undo) {
        sentences.push(gettext("Moves were taken back."));
    }
    (heading, join(&sentences))
}

/// What fair play did.
fn moved_mines(step: Step) -> String {
    match step.ruling() {
        Some(Ruling::Rescued) => gettext("It would have lost, so fair play moved the mines."),
        Some(Ruling::Punished) => gettext("Strict play moved a mine there."),
        Some(Ruling::Forced) | None => String::new(),
    }
}

fn verdict(fatal: Risk) -> String {
    if fatal.is_needless() {
        gettext("Lost by a Blunder")
    } else if fatal.safer.is_some() {
        gettext("Lost by a Poor Guess")
    } else {
        gettext("Lost by Bad Luck")
    }
}

/// For those who cannot see the cell that the replay points at.
fn the_move(step: Step) -> String {
    let [row, column] = step.cell().counted_from_one();
    let place = [("row", &row as _), ("column", &column as _)];
    match step.click() {
        // Translators: a screen reader says these of the next move in a replay.
        Click::Open => gettext_f("It opens row {row}, column {column}.", &place),
        Click::Chord => gettext_f("It chords on row {row}, column {column}.", &place),
        Click::Flag | Click::Question | Click::Clear | Click::Undo => {
            gettext_f("It is in row {row}, column {column}.", &place)
        }
    }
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
    let values = [
        ("percent", &percent(risk.chance) as _),
        ("best", &percent(risk.safer.unwrap_or(risk.best)) as _),
    ];
    let sentence = if risk.chance >= 1.0 && risk.best <= 0.0 {
        gettext("This move hit a proved mine, and there was a safe cell to open instead.")
    } else if risk.chance >= 1.0 {
        gettext("The numbers proved that this move would hit a mine.")
    } else if risk.is_needless() {
        gettext_f(
            "The chance of a mine was {percent}%, and there was a safe cell to open.",
            &values,
        )
    } else if risk.safer.is_some() {
        gettext_f(
            "A guess was needed, but the chance of a mine was {percent}% here, and only {best}% in another cell.",
            &values,
        )
    } else if is_search(risk) {
        gettext_f(
            "There was no opening yet, and many players click on until they find one. The chance of a mine was {percent}%.",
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
    if risk.is_exact { sentence } else { join(&[sentence, explain::odds_are_estimates()]) }
}
