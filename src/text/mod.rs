//! The sentences that the views share: for hints, cards, reviews, figures and endings.

pub(crate) mod coaching;
pub(crate) mod commentary;
pub(crate) mod explain;
mod figure;
pub(crate) mod phrases;
