//! A game that begins in mid-play.

use std::sync::Arc;

use super::{Game, Status};
use crate::engine::{Face, Layout, Rules, Seed, Spec, WinRule};

impl Game {
    /// `faces` has a closed cell, a flag or the layout's number for each cell, row by row. Flags
    /// alone do not win this game.
    pub(crate) fn set_up(layout: Arc<Layout>, faces: Vec<Face>) -> Self {
        let mut game = Self::showing(layout.spec(), faces);
        game.lay(layout);
        game
    }

    /// The same game, won as soon as every safe cell is open.
    pub(crate) fn to_be_cleared(&self) -> Self {
        Self { rules: Rules { win_rule: WinRule::Reveal, ..self.rules }, ..self.clone() }
    }

    /// A board whose mines nobody knows. It takes flags, but no cell of it may be opened.
    pub(crate) fn showing(spec: Spec, faces: Vec<Face>) -> Self {
        let rules = Rules { win_rule: WinRule::Reveal, question_marks: false, ..Rules::default() };
        let open = faces.iter().filter(|face| face.is_open()).count() as u32;
        let flags = faces.iter().filter(|&&face| face == Face::Flag).count() as u32;
        Self {
            status: Status::Playing,
            safe_cells_closed: spec.safe_cells().saturating_sub(open),
            flags,
            faces,
            ..Self::new(spec, rules, Seed::new(0))
        }
    }
}
