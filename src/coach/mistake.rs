//! Judges a lost game, and makes a puzzle of a blunder.

use std::sync::Arc;

use super::cut::{CellRectangle, cut_around};
use super::diagram::{is_mine, is_safe, odds_of};
use super::repeat::Blunder;
use super::{Chapter, Diagram, Repeat};
use crate::engine::{Cell, Click, Face, GameRecord, Status};
use crate::solver::{CancelToken, Hint, HintRequest, Judge, Odds, Pattern, Proof};

/// The moment before the move that first lost a game.
pub(crate) struct LostGame {
    /// The position, with only those of the player's flags that were proved.
    board: Diagram,
    odds: Odds,
    /// The mine that went off.
    fatal: Cell,
    is_blunder: bool,
    is_poor_guess: bool,
}

/// The pattern that would have saved a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct MissedPattern {
    pub(crate) pattern: Pattern,
    /// The index of the chapter that teaches it.
    pub(crate) chapter: usize,
}

impl LostGame {
    /// `None` if no move of the record loses, or a first click beside the marked start does.
    pub(crate) fn of(record: &GameRecord) -> Option<Self> {
        let (step, exploded) = first_losing_step(record)?;
        let before = record.game_after(step);
        if before.start_mark().is_some() {
            return None;
        }
        let odds = odds_of(&before.position());
        let board = Diagram::new(Arc::clone(before.layout()?), |cell| match before.face(cell) {
            Face::Flag if !is_mine(&odds, cell) => Face::Closed,
            face => face,
        });
        // A chord can set off several mines.
        let proved = exploded.iter().copied().find(|&cell| is_mine(&odds, cell));
        let fatal = proved.or(exploded.first().copied())?;
        let cells = before.cells_to_open(record.steps[step].click(), record.steps[step].cell());
        let risk = Judge::of(&before.position()).risk(&cells, &CancelToken::default()).ok()??;
        let risk =
            risk.in_game(&before).compared(&before.position(), &CancelToken::default()).ok()?;
        Some(Self {
            board,
            odds,
            fatal,
            is_blunder: risk.is_needless(),
            is_poor_guess: risk.safer.is_some(),
        })
    }

    /// Whether the loss was a blunder, by the same rule as the review.
    pub(crate) fn is_blunder(&self) -> bool {
        self.is_blunder
    }

    pub(crate) fn is_poor_guess(&self) -> bool {
        self.is_poor_guess
    }

    /// `None` after a forced guess.
    pub(crate) fn missed_pattern(&self) -> Option<MissedPattern> {
        let hint = self.what_was_missed()?;
        let proof = hint.proof()?;
        Some(MissedPattern { pattern: proof.pattern, chapter: Chapter::needed_for(proof) })
    }

    /// The part of the board that the blunder was about, as a puzzle. `None` after bad luck.
    pub(crate) fn into_repeat(mut self, game: i64, streak: u32) -> Option<Repeat> {
        if self.board.size().shape().wraps() {
            // A part cannot be cut out across an edge.
            self.board = self.board.centred_on(self.fatal);
            self.odds = self.board.odds();
            self.fatal = self.board.size().centre();
        }
        let hint = self.what_was_missed()?;
        let (diagram, frame) = self
            .frames(&hint)
            .into_iter()
            .find_map(|core| cut_around(&self.board, &self.odds, core, hint.cell))?;
        let blunder = Some(Blunder { game, cell: frame.to_part(hint.cell)? });
        Some(Repeat { diagram, blunder, streak })
    }

    /// The proof of the mine, or else of the simplest safe cell near it. A mine that takes three
    /// numbers or the counter to prove was a guess to the player, so an easier safe cell comes first.
    fn what_was_missed(&self) -> Option<Hint> {
        if !self.is_blunder {
            return None;
        }
        let position = self.board.position();
        let flags = self.board.cells_with(Face::Flag);
        let token = CancelToken::default();
        let is_easy = |hint: &Hint| hint.proof().is_some_and(|proof| proof.pattern.numbers() < 3);
        let mut mine = None;
        if is_mine(&self.odds, self.fatal) {
            mine = Hint::for_cell(&position, &flags, self.fatal, &token).ok()?;
        }
        if mine.as_ref().is_some_and(is_easy) {
            return mine;
        }
        let request = HintRequest { flags, near: self.fatal, skips_mines: true };
        let (_, safe) = Hint::with_odds(&position, &request, &token).ok()?;
        let safe = safe.filter(|hint| is_safe(&self.odds, hint.cell));
        if safe.as_ref().is_some_and(is_easy) { safe } else { mine.or(safe) }
    }

    /// The parts to try, the best first: with the fatal cell, with the whole proof, with its key
    /// numbers, and only then anything larger than a puzzle.
    fn frames(&self, hint: &Hint) -> Vec<CellRectangle> {
        let size = self.board.size();
        let with_fatal = [&hint.because[..], &[self.fatal]].concat();
        let whole_proof = CellRectangle::around(hint.cell, &hint.because, size);
        let mut frames = vec![
            CellRectangle::around(hint.cell, &with_fatal, size),
            whole_proof,
            CellRectangle::around(
                hint.cell,
                &hint.proof().map(Proof::numbers).unwrap_or_default(),
                size,
            ),
        ];
        frames.retain(|frame| frame.is_puzzle_sized());
        frames.extend([whole_proof, CellRectangle::whole(size)]);
        frames
    }
}

/// The index of the first step that lost, and the mines that it set off.
fn first_losing_step(record: &GameRecord) -> Option<(usize, Vec<Cell>)> {
    let mut game = record.game_after(0);
    for (index, step) in record.steps.iter().enumerate() {
        if step.click() == Click::Undo {
            game = record.game_after(index + 1);
        } else if !step.is_wasted() {
            let changes = game.click(step.click(), step.cell());
            if game.status() == Status::Lost {
                let exploded = changes.into_iter().filter(|&(_, face)| face == Face::Exploded);
                return Some((index, exploded.map(|(cell, _)| cell).collect()));
            }
        }
    }
    None
}
