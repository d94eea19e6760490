//! The sentences that the views share: for hints, cards, reviews, figures and endings.

pub(crate) mod answers;
pub(crate) mod cards;
pub(crate) mod clicks;
pub(crate) mod coaching;
pub(crate) mod commentary;
pub(crate) mod endings;
pub(crate) mod explain;
mod figure;
pub(crate) mod habits;
mod legend;
pub(crate) mod phrases;
pub(crate) mod race;
