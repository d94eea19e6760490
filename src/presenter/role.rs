//! How a hint marks the board at each of its stages.

use std::slice;

use crate::engine::Cell;
use crate::solver::{Hint, HintKind, HintReason, NumberOutline, Proof, ProofStep, Stage, Subject};

/// A cell's part in a hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// A number that the words speak of, in a circle.
    Reason,
    /// Another, in a box.
    SecondReason,
    /// One of the cells whose mines a circled number has limited.
    Shaded,
    /// The same for a boxed number.
    Striped,
    /// The cell that a proof supposes to be a mine, or to be safe.
    Supposed {
        is_mine: bool,
    },
    /// What would follow from that, or what the player has pencilled.
    WouldBe {
        is_mine: bool,
    },
    /// A proved mine that the reason counts on.
    KnownMine,
    /// A cell that an earlier step proved safe.
    KnownSafe,
    Marked(HintKind),
}

impl Role {
    pub(crate) fn of(cell: Cell, hint: &Hint) -> Option<Self> {
        let lists = lists(hint);
        let (_, role) = lists.into_iter().find(|(cells, _)| cells.binary_search(&cell).is_ok())?;
        role.on(cell, hint)
    }

    /// The roles that are on the board at the hint's stage, each once.
    pub(crate) fn all_in(hint: &Hint) -> Vec<Self> {
        let lists = lists(hint);
        let cells = lists.iter().flat_map(|(cells, _)| cells.iter().take(LEGEND_SAMPLE));
        let mut roles = Vec::new();
        for role in cells.filter_map(|&cell| Self::of(cell, hint)) {
            if !roles.contains(&role) {
                roles.push(role);
            }
        }
        roles
    }

    /// A flag that is right needs no mark, and one that is wrong must not hide under a tick.
    fn on(self, cell: Cell, hint: &Hint) -> Option<Self> {
        match self {
            _ if !hint.is_flagged(cell) => Some(self),
            Self::Marked(HintKind::Safe) => Some(Self::Marked(HintKind::WrongFlag)),
            Self::Marked(HintKind::Mined) if cell == hint.cell => Some(self),
            Self::Marked(HintKind::Mined) | Self::KnownMine => None,
            _ => Some(self),
        }
    }
}

/// A count may mark millions of cells, and the legend need not look at them all.
const LEGEND_SAMPLE: usize = 1000;

/// Cells row by row, with their role. The first list that has a cell decides.
type Lists<'a> = Vec<(&'a [Cell], Role)>;

fn lists(hint: &Hint) -> Lists<'_> {
    let answer = (slice::from_ref(&hint.cell), Role::Marked(hint.kind));
    match (&hint.reason, hint.stage) {
        (_, Stage::Whether) => Vec::new(),
        (HintReason::Proof(proof), _) => {
            let mut lists = match hint.step_on_show() {
                // What to do is about all that the proof has settled.
                Some(index) if hint.stage == Stage::What => {
                    [settled(&proof.steps, marked), at_step(proof, index)].concat()
                }
                Some(index) => at_step(proof, index),
                None if hint.stage == Stage::Where => numbers(proof),
                None if proof.suppose => vec![answer],
                None => [settled(&proof.steps, marked), numbers(proof)].concat(),
            };
            lists.push((&proof.known, Role::KnownMine));
            lists
        }
        (HintReason::Unsettled { doubt: Some(doubt), .. }, stage) => {
            let mut lists = match (&doubt.cases, stage) {
                (Some(cases), Stage::Why(index)) => vec![
                    (slice::from_ref(&hint.cell), Role::Supposed { is_mine: index == 0 }),
                    (&cases[index].mines[..], Role::WouldBe { is_mine: true }),
                    (&cases[index].safe[..], Role::WouldBe { is_mine: false }),
                ],
                _ => vec![answer, (&doubt.cells[..], Role::Shaded)],
            };
            lists.push((slice::from_ref(&doubt.number.cell), Role::Reason));
            lists.extend([(&doubt.mines[..], Role::KnownMine), (&doubt.safe[..], Role::KnownSafe)]);
            lists
        }
        (_, Stage::Where) => Vec::new(),
        _ => vec![(&hint.marked, Role::Marked(hint.kind))],
    }
}

fn at_step(proof: &Proof, index: usize) -> Lists<'_> {
    let step = &proof.steps[index];
    let would_be = |is_mine| Role::WouldBe { is_mine };
    let known = |is_mine| if is_mine { Role::KnownMine } else { Role::KnownSafe };
    let mut lists = Vec::new();
    if proof.suppose {
        lists.push((slice::from_ref(&proof.cell), Role::Supposed { is_mine: !proof.is_mine }));
        lists.extend(settled(&proof.steps[..=index], would_be));
    }
    lists.extend(settled(slice::from_ref(step), marked));
    if let Some(sum) = &step.sum {
        if let Subject::Number(number) = &sum.subject {
            lists.push((slice::from_ref(&number.cell), outline(sum.shape)));
        }
        lists.push((&step.cells, area(sum.shape)));
        for group in &sum.groups {
            lists.push((slice::from_ref(&group.number.cell), outline(sum.shape.other())));
            lists.push((&group.cells, area(sum.shape.other())));
        }
    } else {
        lists.push((&step.numbers, Role::Reason));
    }
    // These come last, because each end of a 1-2-1 is told as if the other had not been.
    lists.extend(settled(&proof.steps[..index], known));
    lists
}

/// Every number of the proof, in the shape that it first has.
fn numbers(proof: &Proof) -> Lists<'_> {
    let mut lists = Vec::new();
    for step in &proof.steps {
        let role = match &step.sum {
            Some(sum) if !step.total => outline(sum.shape),
            _ => Role::Reason,
        };
        lists.extend(step.numbers.iter().map(|number| (slice::from_ref(number), role)));
    }
    lists
}

fn settled(steps: &[ProofStep], role: impl Fn(bool) -> Role) -> Lists<'_> {
    steps.iter().filter_map(|step| Some((&step.cells[..], role(step.settles()?)))).collect()
}

fn marked(is_mine: bool) -> Role {
    Role::Marked(if is_mine { HintKind::Mined } else { HintKind::Safe })
}

fn outline(shape: NumberOutline) -> Role {
    match shape {
        NumberOutline::Circle => Role::Reason,
        NumberOutline::Box => Role::SecondReason,
    }
}

fn area(shape: NumberOutline) -> Role {
    match shape {
        NumberOutline::Circle => Role::Shaded,
        NumberOutline::Box => Role::Striped,
    }
}
