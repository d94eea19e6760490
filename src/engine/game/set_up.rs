//! A game that begins in mid-play.

use std::sync::Arc;

use super::{Game, Status};
use crate::engine::{Face, Layout, Rules, WinRule};

impl Game {
    /// `faces` has a closed cell, a flag or the layout's number for each cell, row by row. Flags
    /// alone do not win this game.
    pub(crate) fn set_up(layout: Arc<Layout>, faces: Vec<Face>) -> Self {
        let rules = Rules { win_rule: WinRule::Reveal, question_marks: false, ..Rules::default() };
        let mut game = Self::with_layout(Arc::clone(&layout), rules);
        for (cell, &face) in game.size().cells().zip(&faces) {
            if face.is_open() {
                game.safe_cells_closed -= 1;
            } else if face == Face::Flag {
                game.flags += 1;
                game.flags_on_mines += u32::from(layout.is_mine(cell));
            }
        }
        game.faces = faces;
        game.status = Status::Playing;
        game
    }
}
