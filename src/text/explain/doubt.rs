//! What is said of a cell that nothing settles.

use super::step;
use super::voice::{Voice, amount, join};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::solver::{Doubt, DoubtCase, Hint, NumberOutline, Stage, percent};

/// The words at the hint's stage. The last one can stand alone.
pub(super) fn at_stage(hint: &Hint, doubt: Option<&Doubt>, voice: Voice) -> String {
    let odds = gettext_f(
        "This cell's chance of a mine is {percent}%.",
        &[("percent", &percent(hint.chance))],
    );
    match (doubt, doubt.and_then(|doubt| doubt.cases.as_ref()), hint.stage) {
        (_, Some(cases), Stage::Why(index)) => case(hint, &cases[index], index == 0, voice),
        (Some(doubt), Some(_), Stage::Where) => join(&[odds, choice(doubt, voice)]),
        _ => join(&[odds, why(doubt, voice)]),
    }
}

pub(super) fn why(doubt: Option<&Doubt>, voice: Voice) -> String {
    let Some(doubt) = doubt else {
        return gettext("No number touches it, so it may be a mine or not.");
    };
    let weighing = doubt.cases.as_ref().map(|cases| weighing(cases, doubt.leans_to_mine));
    join(&[choice(doubt, voice), weighing.unwrap_or_default()])
}

fn choice(doubt: &Doubt, voice: Voice) -> String {
    let name = voice.number(doubt.number, NumberOutline::Circle);
    let values = [("amount", &amount(doubt.cells.len() as u32) as _)];
    let cells = if doubt.cases.is_some() {
        gettext_f("It has {amount} cells to choose from, but they are not equally likely.", &values)
    } else {
        gettext_f("It has {amount} cells to choose from, and nothing tells which.", &values)
    };
    join(&[step::needs(&name, doubt.number, doubt.needs()), cells])
}

fn case(hint: &Hint, case: &DoubtCase, is_mine: bool, voice: Voice) -> String {
    let mut sentences = vec![step::supposition(hint.cell, is_mine, voice)];
    let [mines, safe] = [&case.mines, &case.safe].map(|cells| cells.len() as u32);
    if mines > 0 {
        let values = [("amount", &amount(mines) as _)];
        let words = ngettext_f(
            "Then one more cell would be a mine.",
            "Then {amount} more cells would be mines.",
            mines,
            &values,
        );
        sentences.push(voice.locate(words, &case.mines));
    }
    if safe > 0 {
        let values = [("amount", &amount(safe) as _)];
        let words = ngettext_f(
            "One other cell would be safe.",
            "Another {amount} cells would be safe.",
            safe,
            &values,
        );
        sentences.push(voice.locate(words, &case.safe));
    }
    join(&sentences)
}

/// Why one case is the likelier. Mostly it is the one that needs fewer mines.
fn weighing([mined, safe]: &[DoubtCase; 2], leans_to_mine: bool) -> String {
    let (likelier, other) = if leans_to_mine { (mined, safe) } else { (safe, mined) };
    let spared = other.fewest_mines.saturating_sub(likelier.fewest_mines);
    let values = [("amount", &amount(spared) as _)];
    let saving = match (spared, leans_to_mine) {
        (0, true) => {
            return gettext("The other mines can lie in more ways if this cell is a mine.");
        }
        (0, false) => return gettext("The other mines can lie in more ways if this cell is safe."),
        (_, true) => ngettext_f(
            "If this cell is a mine, the numbers need one mine fewer.",
            "If this cell is a mine, the numbers need {amount} mines fewer.",
            spared,
            &values,
        ),
        (_, false) => ngettext_f(
            "If this cell is safe, the numbers need one mine fewer.",
            "If this cell is safe, the numbers need {amount} mines fewer.",
            spared,
            &values,
        ),
    };
    join(&[saving, gettext("Most cells hold no mine, so the case with fewer mines is likelier.")])
}
