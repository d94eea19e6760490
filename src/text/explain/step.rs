//! One step of a proof, counted aloud: what a number needs, what it gets, and what that leaves.

use std::collections::BTreeMap;

use super::voice::{Voice, amount, join, places};
use crate::engine::Cell;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::solver::{Number, Proof, ProofStep, Subject, Sum};

/// A longer sum is given only as its result.
const MOST_TERMS: usize = 10;

/// The step with this index.
pub(crate) fn step(proof: &Proof, index: usize, voice: Voice) -> String {
    let step = &proof.steps[index];
    let mut sentences = Vec::new();
    if index == 0 {
        sentences.push(reduction(proof));
    }
    if proof.suppose && index == 0 {
        sentences.push(supposition(proof.cell, !proof.is_mine, voice));
    }
    match &step.sum {
        Some(sum) => sentences.extend(SumStep { step, sum, voice, suppose: proof.suppose }.tell()),
        None => sentences.extend(trial(step, voice)),
    }
    join(&sentences)
}

/// Shows how numbers such as 3-2-2 come to be called 1-2-1. It is empty if they need no reducing.
pub(super) fn reduction(proof: &Proof) -> String {
    let subjects = proof.steps.iter().filter_map(|step| match step.sum.as_ref()?.subject {
        Subject::Number(number) => Some((number.cell, number.value)),
        Subject::Total { .. } => None,
    });
    let numbers: BTreeMap<Cell, u8> = subjects.collect();
    if !proof.shows_reduction() || numbers.is_empty() {
        return String::new();
    }
    let known_beside =
        |number: Cell| proof.known.iter().filter(|&&mine| proof.size.touch(mine, number)).count();
    let shown: Vec<String> = numbers.values().map(u8::to_string).collect();
    let reduced: Vec<String> = numbers
        .iter()
        .map(|(&cell, &value)| (usize::from(value) - known_beside(cell)).to_string())
        .collect();
    gettext_f(
        "Take away the mines that the numbers already touch, and {shown} becomes {reduced}.",
        &[("shown", &shown.join("-")), ("reduced", &reduced.join("-"))],
    )
}

/// How many mines a number has yet to get.
pub(super) fn needs(name: &str, number: Number, needs: i32) -> String {
    let found = (i32::from(number.value) - needs) as u32;
    let more = amount(needs.max(0) as u32);
    let found_amount = amount(found);
    let values = [("number", &name as _), ("amount", &found_amount as _), ("more", &more as _)];
    match (found, needs) {
        // Translators: {number} is "The circled 1" or the like. {amount} and {more} are counts in words.
        (0, 0) => gettext_f("{number} touches no mine.", &values),
        (0, _) => ngettext_f(
            "{number} needs one mine.",
            "{number} needs {more} mines.",
            needs as u32,
            &values,
        ),
        (_, 0) => ngettext_f(
            "{number} already touches its mine.",
            "{number} already touches its {amount} mines.",
            found,
            &values,
        ),
        (_, 1..) => ngettext_f(
            "{number} already touches one mine, and needs {more} more.",
            "{number} already touches {amount} mines, and needs {more} more.",
            found,
            &values,
        ),
        _ => ngettext_f(
            "{number} would touch one mine.",
            "{number} would touch {amount} mines.",
            found,
            &values,
        ),
    }
}

pub(super) fn supposition(cell: Cell, is_mine: bool, voice: Voice) -> String {
    let place = places(&[cell]);
    match (voice, is_mine) {
        (Voice::Marks, true) => gettext("Suppose that the cell marked “?” were a mine."),
        (Voice::Marks, false) => gettext("Suppose that the cell marked “?” were safe."),
        (Voice::Places, true) => {
            gettext_f("Suppose that the cell in {place} were a mine.", &[("place", &place)])
        }
        (Voice::Places, false) => {
            gettext_f("Suppose that the cell in {place} were safe.", &[("place", &place)])
        }
    }
}

fn trial(step: &ProofStep, voice: Voice) -> [String; 2] {
    let numbers = voice.numbers(&step.numbers);
    let task = if step.total {
        gettext_f(
            "{numbers} must all be met with just the mines that are left.",
            &[("numbers", &numbers)],
        )
    } else {
        gettext_f("{numbers} must all be met at once.", &[("numbers", &numbers)])
    };
    let result = if step.most == 0 {
        gettext("There is no short cut here, but every way to do that leaves the marked cell safe.")
    } else {
        gettext(
            "There is no short cut here, but every way to do that has a mine in the marked cell.",
        )
    };
    [task, voice.locate(result, &step.cells)]
}

#[derive(Clone, Copy)]
enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

struct SumStep<'a> {
    step: &'a ProofStep,
    sum: &'a Sum,
    voice: Voice,
    /// Whether all this follows from a supposition.
    suppose: bool,
}

impl SumStep<'_> {
    fn tell(&self) -> Vec<String> {
        let mut sentences = match self.sum.subject {
            Subject::Number(number) => {
                let name = self.voice.number(number, self.sum.shape);
                if self.is_whole_number(number) {
                    return vec![self.whole_number(&name)];
                }
                vec![needs(&name, number, self.sum.needs)]
            }
            Subject::Total { counter, unproved_flags } => self.counter(counter, unproved_flags),
        };
        if !self.sum.groups.is_empty() {
            sentences.extend(self.groups());
        }
        sentences.push(match self.step.settles() {
            _ if self.step.cells.is_empty() => self.contradiction(),
            Some(false) => self.voice.locate(self.safe(), &self.step.cells),
            Some(true) => self.voice.locate(self.mined(), &self.step.cells),
            None => self.limit(),
        });
        sentences
    }

    /// Whether the step only says where a number has all its mines.
    fn is_whole_number(&self, number: Number) -> bool {
        let is_limit = !self.step.cells.is_empty() && self.step.settles().is_none();
        is_limit && self.sum.groups.is_empty() && self.step.least == u32::from(number.value)
    }

    fn whole_number(&self, name: &str) -> String {
        let cells = self.voice.cells(&self.step.cells, self.sum.shape);
        ngettext_f(
            "{number} has its mine in {cells}.",
            "{number} has its {amount} mines in {cells}.",
            self.step.least,
            &[("number", &name), ("amount", &amount(self.step.least)), ("cells", &cells)],
        )
    }

    /// From what the counter shows to the mines that have no place yet.
    fn counter(&self, counter: i32, unproved_flags: u32) -> Vec<String> {
        let mut sentences = vec![ngettext_f(
            "The counter shows {counter} mine left.",
            "The counter shows {counter} mines left.",
            counter.unsigned_abs(),
            &[("counter", &counter)],
        )];
        if unproved_flags > 0 {
            sentences.push(ngettext_f(
                "Add {count} for the flag that is not proved.",
                "Add {count} for the flags that are not proved.",
                unproved_flags,
                &[],
            ));
        }
        let unflagged = (counter + unproved_flags as i32 - self.sum.needs) as u32;
        if unflagged > 0 {
            sentences.push(ngettext_f(
                "Take away {count} for the marked mine that has no flag.",
                "Take away {count} for the marked mines that have no flag.",
                unflagged,
                &[],
            ));
        }
        if sentences.len() > 1 && self.sum.needs >= 0 {
            let needs = self.sum.needs as u32;
            sentences.push(ngettext_f(
                "That makes {count} mine.",
                "That makes {count} mines.",
                needs,
                &[],
            ));
        }
        sentences
    }

    /// What the other numbers have shown of the subject's cells.
    fn groups(&self) -> Vec<String> {
        let groups = &self.sum.groups;
        let is_exact = groups.iter().all(|group| group.least == group.most);
        let is_least = self.sum.is_upper_limit;
        let terms: Vec<u32> =
            groups.iter().map(|group| if is_least { group.least } else { group.most }).collect();
        let mines: u32 = terms.iter().sum();
        let added = if (2..=MOST_TERMS).contains(&terms.len()) {
            let terms: Vec<String> = terms.iter().map(u32::to_string).collect();
            format!("{} = {mines}", terms.join("\u{a0}+\u{a0}"))
        } else {
            amount(mines)
        };
        let mut cells: Vec<Cell> = groups.iter().flat_map(|group| group.cells.clone()).collect();
        cells.sort_unstable();
        let cells = self.voice.cells(&cells, self.sum.shape.other());
        let values = [("amount", &added as _), ("cells", &cells as _)];
        let bound = match (is_exact, is_least) {
            (true, _) => Bound::Exactly,
            (false, true) => Bound::AtLeast,
            (false, false) => Bound::AtMost,
        };
        if self.step.total {
            return self.accounted_for(bound, &added, &cells);
        }
        vec![match bound {
            Bound::Exactly => ngettext_f(
                "It gets exactly one from {cells}.",
                "It gets exactly {amount} from {cells}.",
                mines,
                &values,
            ),
            Bound::AtLeast => ngettext_f(
                "It gets at least one from {cells}.",
                "It gets at least {amount} from {cells}.",
                mines,
                &values,
            ),
            Bound::AtMost => ngettext_f(
                "It gets at most one from {cells}.",
                "It gets at most {amount} from {cells}.",
                mines,
                &values,
            ),
        }]
    }

    /// How many of the mines on the counter the numbers have a place for.
    fn accounted_for(&self, bound: Bound, amount: &str, cells: &str) -> Vec<String> {
        let groups = &self.sum.groups;
        let numbers = if let [group] = &groups[..] {
            self.voice.number(group.number, self.sum.shape.other())
        } else {
            let cells: Vec<Cell> = groups.iter().map(|group| group.number.cell).collect();
            self.voice.numbers(&cells)
        };
        let values = [("numbers", &numbers as _), ("amount", &amount as _), ("cells", &cells as _)];
        let count = groups.len() as u32;
        let mut sentences = vec![match bound {
            // Translators: {numbers} is "The circled 1", or in the plural "The circled numbers".
            Bound::Exactly => ngettext_f(
                "{numbers} accounts for exactly {amount}, in {cells}.",
                "{numbers} account for exactly {amount}, in {cells}.",
                count,
                &values,
            ),
            Bound::AtLeast => ngettext_f(
                "{numbers} accounts for at least {amount}, in {cells}.",
                "{numbers} account for at least {amount}, in {cells}.",
                count,
                &values,
            ),
            Bound::AtMost => ngettext_f(
                "{numbers} accounts for at most {amount}, in {cells}.",
                "{numbers} account for at most {amount}, in {cells}.",
                count,
                &values,
            ),
        }];
        if count > 1 {
            sentences.push(gettext("No cell is counted twice."));
        }
        sentences
    }

    fn contradiction(&self) -> String {
        let cells = self.sum.other_cells;
        let amount = amount(cells);
        match (self.sum.is_upper_limit, self.step.total, cells) {
            (true, ..) => gettext("That is too many."),
            (false, false, 0) => gettext("But it has no cell left."),
            (false, false, _) => ngettext_f(
                "But it has only one cell left.",
                "But it has only {amount} cells left.",
                cells,
                &[("amount", &amount)],
            ),
            (false, true, 0) => gettext("But no cell is left for the rest."),
            (false, true, _) => ngettext_f(
                "But only one cell is left for the rest, which is too few.",
                "But only {amount} cells are left for the rest, which is too few.",
                cells,
                &[("amount", &amount)],
            ),
        }
    }

    fn safe(&self) -> String {
        let cells = self.step.cells.len() as u32;
        let amount = amount(cells);
        let values = [("amount", &amount as _)];
        if self.step.total {
            return gettext("No mine is left over, so every other cell is safe.");
        }
        let verdict = if self.suppose {
            ngettext_f(
                "So its other cell would be safe.",
                "So its {amount} other cells would be safe.",
                cells,
                &values,
            )
        } else {
            ngettext_f(
                "So its other cell is safe.",
                "So its {amount} other cells are safe.",
                cells,
                &values,
            )
        };
        if self.sum.groups.is_empty() {
            return verdict;
        }
        join(&[gettext("That is all it needs."), verdict])
    }

    fn mined(&self) -> String {
        let cells = self.step.cells.len() as u32;
        let amount = amount(cells);
        let values = [("amount", &amount as _)];
        let room = if self.step.total {
            ngettext_f(
                "That leaves one mine for the one other cell.",
                "That leaves {amount} mines for the {amount} other cells.",
                cells,
                &values,
            )
        } else if self.sum.groups.is_empty() {
            ngettext_f(
                "It has only one cell left.",
                "It has only {amount} cells left.",
                cells,
                &values,
            )
        } else {
            ngettext_f(
                "That leaves one mine for its one other cell.",
                "That leaves {amount} mines for its {amount} other cells.",
                cells,
                &values,
            )
        };
        let verdict = if self.suppose {
            ngettext_f(
                "So that cell would be a mine.",
                "So those cells would be mines.",
                cells,
                &[],
            )
        } else {
            ngettext_f("So that cell is a mine.", "So those cells are mines.", cells, &[])
        };
        join(&[room, verdict])
    }

    fn limit(&self) -> String {
        let ProofStep { least, most, .. } = *self.step;
        let mines = if self.sum.is_upper_limit { most } else { least };
        let cells = self.voice.cells(&self.step.cells, self.sum.shape);
        let room = amount(self.sum.other_cells);
        let amount = amount(mines);
        let values = [("amount", &amount as _), ("cells", &cells as _), ("room", &room as _)];
        if least == most {
            ngettext_f(
                "So there is exactly one mine in {cells}.",
                "So there are exactly {amount} mines in {cells}.",
                mines,
                &values,
            )
        } else if self.sum.is_upper_limit {
            ngettext_f(
                "So there is at most one mine in {cells}.",
                "So there are at most {amount} mines in {cells}.",
                mines,
                &values,
            )
        } else {
            let others = self.sum.other_cells;
            let room = ngettext_f(
                "It has only one other cell.",
                "It has only {room} other cells.",
                others,
                &values,
            );
            let least = ngettext_f(
                "So there is at least one mine in {cells}.",
                "So there are at least {amount} mines in {cells}.",
                mines,
                &values,
            );
            if others == 0 { least } else { join(&[room, least]) }
        }
    }
}
