//! The solver's reasons, in words.

mod doubt;
mod endgame;
mod step;
mod voice;

pub(crate) use step::step;
pub(crate) use voice::{Voice, join};

use crate::engine::Cell;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::solver::{
    GuessMerit, Hint, HintKind, HintReason, Pattern, Proof, Stage, Subject, percent,
};
use voice::amount;

/// The whole reason at once, whatever the hint's stage.
pub(crate) fn hint(hint: &Hint) -> String {
    let Some(proof) = hint.proof() else { return unproved(hint, Voice::Places) };
    let mut sentences = Vec::new();
    if let Some(sentence) = by_one_number(proof) {
        sentences.push(sentence);
    } else {
        sentences.extend((0..proof.steps.len()).map(|index| step(proof, index, Voice::Places)));
        sentences.extend(refutation(proof));
    }
    if hint.kind == HintKind::WrongFlag {
        sentences.push(wrong_flags(hint.marked.len()));
    }
    join(&sentences)
}

/// What the hint says at its stage.
pub(crate) fn stage(hint: &Hint, voice: Voice) -> String {
    match (hint.proof(), hint.stage) {
        (_, Stage::Whether) if hint.kind != HintKind::Guess => {
            gettext("Yes, there is a cell that is sure to be safe.")
        }
        (Some(proof), Stage::Where) => pointer(hint, proof, voice),
        (Some(proof), Stage::Why(index)) => step(proof, index, voice),
        (Some(proof), Stage::What) => {
            let reason = match hint.step_on_show() {
                Some(index) => step(proof, index, voice),
                None => refutation(proof).unwrap_or_default(),
            };
            join(&[reason, advice(hint, proof, voice)])
        }
        (_, Stage::Whether | Stage::Where) if matches!(hint.reason, HintReason::Guess { .. }) => {
            must_guess(hint)
        }
        _ => unproved(hint, voice),
    }
}

/// What the hint says at its stage in a review, where there is no move to advise.
pub(crate) fn reason(hint: &Hint, voice: Voice) -> String {
    let Some(proof) = hint.proof() else {
        return match &hint.reason {
            HintReason::Unsettled { doubt, is_exact: true } => doubt::why(doubt.as_ref(), voice),
            _ => unproved(hint, voice),
        };
    };
    let mut sentences = vec![match hint.step_on_show() {
        Some(index) => step(proof, index, voice),

        None => refutation(proof).unwrap_or_default(),
    }];
    let is_last = hint.reasons().last().is_some_and(|last| last.stage == hint.stage);
    if is_last && hint.kind == HintKind::WrongFlag {
        sentences.push(wrong_flags(hint.marked.len()));
    }
    join(&sentences)
}

/// The pattern's name, or else what kind of advice this is.
pub(crate) fn heading(hint: &Hint) -> String {
    match &hint.reason {
        _ if hint.stage == Stage::Whether => gettext("Is Anything Safe?"),
        HintReason::Proof(proof) if proof.shows_reduction() => {
            // Translators: a pattern that shows once the known mines are taken off its numbers.
            gettext_f("Reduced {pattern}", &[("pattern", &pattern_name(proof.pattern))])
        }
        HintReason::Proof(proof) => pattern_name(proof.pattern),
        HintReason::Guess { .. } => gettext("Time to Guess"),
        HintReason::Unsettled { .. } => gettext("Not Certain"),
        HintReason::Start
        | HintReason::FirstClick
        | HintReason::Shown
        | HintReason::Chorded
        | HintReason::Reviewed(_) => gettext("Hint"),
    }
}

/// Which stage this is. It is empty if the hint has no proof.
pub(crate) fn progress(hint: &Hint) -> String {
    let Some(proof) = hint.proof() else { return String::new() };
    let steps = proof.steps.len();
    match hint.stage {
        Stage::Whether => String::new(),
        Stage::Where => gettext("Where to look"),
        Stage::Why(index) => {
            gettext_f("Step {step} of {steps}", &[("step", &(index + 1)), ("steps", &steps)])
        }
        Stage::What => gettext("What to do"),
    }
}

/// The heading and the stage in one line.
pub(crate) fn title(hint: &Hint) -> String {
    let mut parts = vec![heading(hint), progress(hint)];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

/// The name by which players know the pattern.
pub(crate) fn pattern_name(pattern: Pattern) -> String {
    match pattern {
        // Translators: this and the next are names of patterns: a number has as many closed
        // cells as it needs mines; a number's mines are all known.
        Pattern::Full => gettext("Just Enough Cells"),
        Pattern::Done => gettext("All Mines Found"),
        Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
            let digits: &str = pattern.into();
            gettext_f("{digits} Pattern", &[("digits", &digits)])
        }
        Pattern::Hole => gettext("Hole Pattern"),
        Pattern::Triangle => gettext("Triangle Pattern"),
        Pattern::Corner => gettext("Corner Pattern"),
        Pattern::Chain => gettext("Chain of Numbers"),
        Pattern::Count => gettext("Counting Mines"),
    }
}

/// Where to look, and the question that leads to the answer without giving it away.
fn pointer(hint: &Hint, proof: &Proof, voice: Voice) -> String {
    let numbers = proof.numbers();
    let count = numbers.len() as u32;
    let look = match voice {
        _ if numbers.is_empty() => String::new(),
        Voice::Marks => {
            ngettext_f("Look at the marked number.", "Look at the marked numbers.", count, &[])
        }
        Voice::Places => ngettext_f(
            "Look at the number in {places}.",
            "Look at these numbers: {places}.",
            count,
            &[("places", &voice::places(&numbers))],
        ),
    };
    let warning = if hint.kind == HintKind::WrongFlag {
        gettext("One of your flags is wrong.")
    } else {
        String::new()
    };
    let reduction = if proof.shows_reduction() {
        step::reduction(proof)
    } else if proof.is_reduced {
        gettext("Leave out the mines that they already touch.")
    } else {
        String::new()
    };
    let question = match proof.pattern {
        Pattern::Full => gettext("How many closed cells does it touch?"),
        Pattern::Done => gettext("How many mines does it touch already?"),
        Pattern::OneOne | Pattern::OneTwo | Pattern::Hole | Pattern::Triangle => {
            gettext("How many mines can be in the cells that they share?")
        }
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
            gettext("Start from each end: how many mines can the first two numbers share?")
        }
        Pattern::Corner => {
            gettext("How many mines can the middle one share with each of the others?")
        }
        Pattern::Chain => {
            gettext("What does each one tell the next about the cells that they share?")
        }
        Pattern::Count => gettext("Where can the mines on the counter still be?"),
    };
    join(&[warning, look, reduction, question])
}

/// The cells to open or flag.
fn advice(hint: &Hint, proof: &Proof, voice: Voice) -> String {
    let (wrong, mut safe): (Vec<_>, Vec<_>) =
        proof.proved(false).into_iter().partition(|&cell| hint.is_flagged(cell));
    safe.retain(|cell| !hint.ticks.contains(cell));
    let mut mines = proof.proved(true);
    mines.retain(|&cell| !hint.is_flagged(cell));
    // A step that is told with this has said where its cells are, but some may be flagged already.
    let named = hint.step_on_show().map(|index| &proof.steps[index].cells[..]);
    let locate = |sentence, cells: &[Cell]| {
        if named == Some(cells) { sentence } else { voice.locate(sentence, cells) }
    };

    let mut sentences = Vec::new();
    if proof.is_mine && hint.is_flagged(proof.cell) {
        sentences.push(gettext("Your flag is right."));
    }
    if !wrong.is_empty() {
        sentences.push(locate(wrong_flags(wrong.len()), &wrong));
    }
    if !mines.is_empty() {
        let count = mines.len() as u32;
        let values = [("amount", &amount(count) as _)];
        let flag = ngettext_f(
            "You can flag the mine.",
            "You can flag the {amount} mines.",
            count,
            &values,
        );
        sentences.push(locate(flag, &mines));
    }
    if !safe.is_empty() {
        let count = safe.len() as u32;
        let open = ngettext_f(
            "You can open the safe cell.",
            "You can open the {amount} safe cells.",
            count,
            &[("amount", &amount(count))],
        );
        sentences.push(locate(open, &safe));
    }
    join(&sentences)
}

fn wrong_flags(count: usize) -> String {
    ngettext_f("The marked flag is wrong.", "The marked flags are wrong.", count as u32, &[])
}

/// What a contradiction shows.
fn refutation(proof: &Proof) -> Option<String> {
    match (proof.suppose, proof.is_mine) {
        (false, _) => None,
        (true, false) => Some(gettext("So the cell cannot be a mine after all.")),
        (true, true) => Some(gettext("So the cell cannot be safe after all.")),
    }
}

/// A proof by one number, in one sentence.
fn by_one_number(proof: &Proof) -> Option<String> {
    let [step] = &proof.steps[..] else { return None };
    let Subject::Number(number) = step.sum.as_ref()?.subject else { return None };
    let cells = step.cells.len() as u32;
    let value = u32::from(number.value);
    Some(match (proof.is_mine, value) {
        (true, 2) => gettext("This 2 touches only two closed cells, so both are mines."),
        // Translators: in these hints {count} is a digit on the board: "this 2".
        (true, _) => ngettext_f(
            "This {count} touches only one closed cell, so that cell is a mine.",
            "This {count} touches only {count} closed cells, so they are all mines.",
            value,
            &[],
        ),
        (false, 0) => ngettext_f(
            "This empty cell touches no mine, so the marked cell is safe.",
            "This empty cell touches no mine, so the marked cells are safe.",
            cells,
            &[],
        ),
        (false, _) if cells == 1 => ngettext_f(
            "This {count} already touches its mine, so the marked cell is safe.",
            "This {count} already touches its {count} mines, so the marked cell is safe.",
            value,
            &[],
        ),
        (false, _) => ngettext_f(
            "This {count} already touches its mine, so the marked cells are safe.",
            "This {count} already touches its {count} mines, so the marked cells are safe.",
            value,
            &[],
        ),
    })
}

fn must_guess(hint: &Hint) -> String {
    if matches!(hint.reason, HintReason::Guess { is_exact: false, .. }) {
        gettext("No safe cell was found, so you may have to guess.")
    } else {
        gettext("No cell is sure to be safe, so you must guess.")
    }
}

/// The reason of a hint that has no proof.
fn unproved(hint: &Hint, voice: Voice) -> String {
    match (&hint.reason, hint.win) {
        (&HintReason::Reviewed(left), Some(best)) => {
            endgame::given_up(hint.cell, best, left, voice)
        }
        (_, win) => {
            let best_play = win.map(endgame::best_play).unwrap_or_default();
            join(&[without_proof(hint, voice), merit(hint), best_play])
        }
    }
}

/// Why a guess is the best. It is empty for any other hint.
fn merit(hint: &Hint) -> String {
    let HintReason::Guess { merit, is_exact: true, .. } = hint.reason else { return String::new() };
    match merit {
        // The search to the end says more.
        GuessMerit::Safest if hint.win.is_some() => String::new(),
        GuessMerit::Safest => gettext("No cell has a lower chance."),
        GuessMerit::CoinFlip => {
            gettext("It is a coin flip that nothing can settle, so it is best taken now.")
        }
        GuessMerit::Unavoidable => {
            gettext("Nothing elsewhere can tell more about it, so the risk is best taken now.")
        }
        GuessMerit::Revealing => {
            gettext("Another cell is safer, but this one’s number is more likely to help.")
        }
    }
}

fn without_proof(hint: &Hint, voice: Voice) -> String {
    let values = [("percent", &percent(hint.chance) as _)];
    match (&hint.reason, hint.kind == HintKind::WrongFlag) {
        (HintReason::Start | HintReason::FirstClick, true) => {
            gettext("The marked flag is wrong: a first click on its cell is safe.")
        }
        (HintReason::Start, false) => {
            gettext("The first click is safe here, and this is a good place to start.")
        }
        (HintReason::FirstClick, false) => gettext("A first click on this cell is safe."),
        (HintReason::Shown, true) => {
            gettext("The marked flag is wrong: Show Mines knows of no mine under it.")
        }
        (HintReason::Shown, false) => gettext(
            "The numbers prove no cell safe, but with the mines on show you can see that the marked one is.",
        ),
        (HintReason::Chorded, _) => {
            let wrong = ngettext_f(
                "The chord went by the marked flag, which has no mine under it.",
                "The chord went by the marked flags, which have no mine under them.",
                hint.marked.len() as u32,
                &[],
            );
            voice.locate(wrong, &hint.marked)
        }
        (HintReason::Guess { is_flagged: true, .. }, _) => gettext_f(
            "No cell is sure to be safe; the best guess is under the marked flag, where the chance of a mine is {percent}%.",
            &values,
        ),
        (HintReason::Guess { is_exact: false, .. }, _) => gettext_f(
            "No safe cell was found; the marked one is the best guess, and its chance of a mine is about {percent}%.",
            &values,
        ),
        (HintReason::Unsettled { is_exact: false, .. }, _) => gettext_f(
            "No proof was found for this cell. Its chance of a mine is about {percent}%.",
            &values,
        ),
        (HintReason::Unsettled { doubt, .. }, _) => doubt::at_stage(hint, doubt.as_ref(), voice),
        (HintReason::Guess { .. } | HintReason::Reviewed(_) | HintReason::Proof(_), _) => {
            gettext_f(
                "No cell is sure to be safe; the marked one is the best guess, and its chance of a mine is {percent}%.",
                &values,
            )
        }
    }
}

pub(crate) fn lost_guess(chance: f64) -> String {
    gettext_f(
        "Auto-play had to guess, and hit a mine whose chance was {percent}%.",
        &[("percent", &percent(chance))],
    )
}

pub(crate) fn odds_are_estimates() -> String {
    gettext("This position is too hard to count, so the odds are estimates.")
}
