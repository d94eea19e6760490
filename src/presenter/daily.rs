//! A day's board, ready to be played.

use std::sync::Arc;

use jiff::civil::Date;

use crate::engine::{Grade, Layout};
use crate::solver;

/// The board of one date, which is the same for everyone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    pub(super) date: Date,
    pub(super) grade: Grade,
    pub(super) layout: Arc<Layout>,
    /// Whoever has tried it before may know its mines.
    pub(super) is_first_try: bool,
}

impl Daily {
    pub(crate) fn new(date: Date, is_first_try: bool) -> Self {
        let (_, grade) = solver::daily_kind(date);
        Self { date, grade, layout: Arc::new(solver::daily_layout(date)), is_first_try }
    }
}
