//! Answers a click in a lesson or a puzzle. A wrong one gets its reason, a step at a time.

use std::sync::Arc;

use crate::coach::{ClickResult, Exercise, Goal, Slip};
use crate::engine::Cell;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{Card, Choice, Tone};
use crate::solver::{CancelToken, Hint, percent};
use crate::text::explain;

/// Of more cells than this, a hint is about one of the first.
const MOST_CELLS_COMPARED: usize = 12;

#[derive(Debug)]
pub(super) enum Feedback {
    None,
    /// A line under the task, which stays on show.
    Note(String),
    /// Words in place of the task.
    Reply(Reply),
}

#[derive(Debug)]
pub(super) struct Reply {
    tone: Tone,
    verdict: String,
    reason: Reason,
}

#[derive(Debug)]
enum Reason {
    Words(String),
    Proof(Box<Hint>),
    /// With the odds on show, and perhaps the best guess marked.
    Odds(String, Option<Cell>),
}

impl Feedback {
    pub(super) fn on(verdict: ClickResult, exercise: &Exercise) -> Self {
        match verdict {
            ClickResult::Ignored | ClickResult::Right => Self::None,
            ClickResult::Aside => Self::Note(aside(exercise.goal())),
            ClickResult::Solved => solved(exercise.goal()),
            ClickResult::Guessed(cell, chance) => {
                let text = gettext_f(
                    "No cell is safe. This one’s chance of a mine is {percent}%, about as low as any.",
                    &[("percent", &percent(chance))],
                );
                reply(Tone::Right, gettext("A good guess"), Reason::Odds(text, Some(cell)))
            }
            ClickResult::Wrong(slip) => wrong(slip, exercise),
        }
    }

    /// The first stage of a hint: where to look.
    pub(super) fn hint(exercise: &Exercise) -> Self {
        let Some(hint) = simplest_proof(exercise) else {
            let text = gettext("No cell is safe. These are the chances of a mine.");
            return reply(Tone::Help, gettext("Hint"), Reason::Odds(text, None));
        };
        reply(Tone::Help, explain::heading(&hint), Reason::Proof(Box::new(hint.at_start())))
    }

    /// `None` for a cell that is not closed.
    pub(super) fn why(cell: Cell, exercise: &Exercise) -> Option<Self> {
        let hint = proof_of(cell, exercise)?;
        Some(reply(Tone::Help, explain::heading(&hint), Reason::Proof(Box::new(hint))))
    }

    /// Also returns the cells to mark.
    pub(super) fn answer(exercise: &Exercise) -> (Self, Vec<Cell>) {
        let Some(hint) = simplest_proof(exercise) else {
            let best = exercise.safest().map(|(cell, _)| cell);
            let text = gettext("No cell is safe. The marked one has the lowest chance of a mine.");
            return (reply(Tone::Help, gettext("Answer"), Reason::Odds(text, best)), Vec::new());
        };
        let cells = match exercise.goal() {
            Goal::MarkAll(_) => exercise.wanted(),
            _ => vec![hint.cell],
        };
        (reply(Tone::Help, gettext("Answer"), Reason::Proof(Box::new(hint))), cells)
    }

    pub(super) fn shows_odds(&self) -> bool {
        matches!(self, Self::Reply(Reply { reason: Reason::Odds(..), .. }))
    }

    pub(super) fn has_next_step(&self) -> bool {
        match self {
            Self::Reply(Reply { reason: Reason::Proof(hint), .. }) => hint.has_next_stage(),
            _ => false,
        }
    }

    pub(super) fn step(&mut self, steps: i32) {
        if let Self::Reply(Reply { reason: Reason::Proof(hint), .. }) = self {
            **hint = hint.stepped(steps);
        }
    }

    pub(super) fn add_to(&self, card: &mut Card, exercise: &Exercise) {
        match self {
            Self::None if card.has_task && matches!(exercise.goal(), Goal::MarkAll(_)) => {
                let left = exercise.wanted().len() as u32;
                card.note = ngettext_f("{count} cell to mark", "{count} cells to mark", left, &[]);
            }
            Self::None => {}
            Self::Note(note) => card.note.clone_from(note),
            Self::Reply(reply) => {
                reply.add_to(card);
                self.add_choice(reply.tone, card);
            }
        }
    }

    /// It takes the place of Back, so that the panel has at most three buttons.
    fn add_choice(&self, tone: Tone, card: &mut Card) {
        let choice = if self.has_next_step() {
            card.main_choice = Some(Choice::NextStep);
            Choice::NextStep
        } else if tone != Tone::Right {
            Choice::TryAgain
        } else {
            return;
        };
        card.choices.retain(|&other| other != Choice::Back);
        card.choices.insert(0, choice);
    }
}

impl Reply {
    fn add_to(&self, card: &mut Card) {
        card.verdict = Some((self.tone, self.verdict.clone()));
        // The page's own marks would be taken for those of the reason.
        card.marks.circled.clear();
        card.marks.shaded.clear();
        match &self.reason {
            Reason::Words(text) => card.text.clone_from(text),
            Reason::Proof(hint) => {
                card.text = explain::stage(hint, explain::Voice::Marks);
                card.hint = Some(Arc::new(Hint::clone(hint)));
            }
            Reason::Odds(text, best) => {
                card.text.clone_from(text);
                card.marks.guess.extend(best);
            }
        }
    }
}

fn reply(tone: Tone, verdict: String, reason: Reason) -> Feedback {
    Feedback::Reply(Reply { tone, verdict, reason })
}

fn solved(goal: &Goal) -> Feedback {
    let (verdict, text) = match goal {
        Goal::FirstClick => (
            gettext("Well done"),
            gettext(
                "A cell that touches no mine opens its neighbours by itself, so one click can open a whole area.",
            ),
        ),
        Goal::Clear => {
            (gettext("Well done"), gettext("Every safe cell is open. That wins a game."))
        }
        Goal::OpenSafest => (gettext("Well done"), gettext("That cell was sure to be safe.")),
        Goal::Chord => (gettext("Well done"), String::new()),
        _ => (gettext("Solved"), String::new()),
    };
    reply(Tone::Right, verdict, Reason::Words(text))
}

fn aside(goal: &Goal) -> String {
    match goal {
        Goal::Look => gettext("This board is only to look at. Press Next to go on."),
        Goal::FirstClick => gettext("Use the left button to open a cell."),
        Goal::Chord => gettext("That is right, but here the task is to click a number."),
        _ => gettext("That is right too, but the cell to find is another."),
    }
}

fn wrong(slip: Slip, exercise: &Exercise) -> Feedback {
    let proof = |cell| {
        proof_of(cell, exercise).map(Box::new).map_or(Reason::Words(String::new()), Reason::Proof)
    };
    let (verdict, reason) = match slip {
        Slip::Mine(cell) => (gettext("That cell is a mine"), proof(cell)),
        Slip::Safe(cell) => (gettext("That cell is safe"), proof(cell)),
        Slip::Unproved(_, chance) => {
            let text = gettext_f(
                "It may be a mine or not: the chance is {percent}%. There is another cell that you can be sure of.",
                &[("percent", &percent(chance))],
            );
            (gettext("Nothing proves that cell"), Reason::Words(text))
        }
        Slip::Riskier { chance, lowest, .. } => {
            let text = gettext_f(
                "That cell’s chance of a mine is {percent}%, and another’s is only {lowest}%.",
                &[("percent", &percent(chance)), ("lowest", &percent(lowest))],
            );
            (gettext("There is a safer cell"), Reason::Odds(text, None))
        }
        Slip::TooFewFlags(_) => {
            let text =
                gettext("A chord works only on a number that touches as many flags as it says.");
            (gettext("That number lacks a flag"), Reason::Words(text))
        }
    };
    reply(Tone::Wrong, verdict, reason)
}

/// At its first step.
fn proof_of(cell: Cell, exercise: &Exercise) -> Option<Hint> {
    let game = exercise.game();
    let flags = game.flagged_cells();
    let mut hint =
        Hint::for_cell(&game.position(), &flags, cell, &CancelToken::default()).ok()??;
    hint.ticks = exercise.ticks().to_vec();
    Some(hint.at_first_step())
}

/// Of the cells that are still to find.
fn simplest_proof(exercise: &Exercise) -> Option<Hint> {
    let cells = exercise.wanted().into_iter().take(MOST_CELLS_COMPARED);
    let hints = cells.filter_map(|cell| proof_of(cell, exercise));
    hints.min_by_key(|hint| hint.proof().map(|proof| (proof.pattern.numbers(), proof.steps.len())))
}
