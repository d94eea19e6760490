//! Counts a player's clicks.

use rustc_hash::FxHashSet;

use crate::engine::{Click, Layout, Step};

/// A player's clicks by kind, wasted ones included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Clicks {
    pub(crate) left: u32,
    pub(crate) right: u32,
    pub(crate) chords: u32,
}

impl Clicks {
    pub(crate) fn of(steps: &[Step]) -> Self {
        Self::count(players_clicks(steps))
    }

    /// The clicks that changed nothing.
    pub(crate) fn wasted(steps: &[Step]) -> Self {
        Self::count(players_clicks(steps).filter(|step| step.is_wasted()))
    }

    pub(crate) fn total(self) -> u32 {
        self.left + self.right + self.chords
    }

    fn count(steps: impl Iterator<Item = Step>) -> Self {
        let mut clicks = Self::default();
        for step in steps {
            match step.click() {
                Click::Open => clicks.left += 1,
                Click::Chord => clicks.chords += 1,
                _ => clicks.right += 1,
            }
        }
        clicks
    }
}

/// Left clicks that opened a safe cell, chords that opened anything, and each mine's first flag.
pub(super) fn effective(steps: &[Step], layout: &Layout) -> u32 {
    let mut flagged = FxHashSet::default();
    let is_effective = |step: &Step| match step.click() {
        _ if step.is_wasted() => false,
        Click::Open => !layout.is_mine(step.cell()),
        Click::Chord => true,
        Click::Flag => layout.is_mine(step.cell()) && flagged.insert(step.cell()),
        _ => false,
    };
    players_clicks(steps).filter(is_effective).count() as u32
}

fn players_clicks(steps: &[Step]) -> impl Iterator<Item = Step> {
    let counted = steps[first_counted(steps)..].iter().copied();
    counted.filter(|step| step.click() != Click::Undo && !step.is_automatic())
}

/// Before the first cell opens, clicks count only from when the board was last untouched.
fn first_counted(steps: &[Step]) -> usize {
    let mut marked = FxHashSet::default();
    let mut first = 0;
    for (index, step) in steps.iter().enumerate().take_while(|(_, step)| !step.opens()) {
        match step.click() {
            Click::Flag | Click::Question if !step.is_wasted() => marked.insert(step.cell()),
            Click::Clear => marked.remove(&step.cell()),
            _ => false,
        };
        if marked.is_empty() {
            first = index + 1;
        }
    }
    first
}
