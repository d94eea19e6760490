//! Finds the next thing to do, and the simplest reason for it.

use super::proof::Prover;
use super::{
    CancelToken, Doubt, Guess, GuessMerit, Odds, Plan, Player, Position, Proof, SolveError,
    WinChance,
};
use crate::engine::Cell;

/// What a hint says of its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum HintKind {
    /// It is proved safe.
    Safe,
    /// It is proved to be a mine.
    Mined,
    /// No cell is safe, and this is the best to try.
    Guess,
    /// It is proved safe, and has a flag.
    WrongFlag,
}

/// Why a hint holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum HintReason {
    Proof(Proof),
    /// Nothing is open, and the rules protect this cell.
    Start,
    /// Nothing is open, and the rules protect the cell that the player asked about.
    FirstClick,
    /// Nothing is proved safe, but Show Mines shows that this cell is.
    Shown,
    /// A chord relied on this flag, and lost.
    Chorded,
    /// A flag on the cell must go before it can be opened.
    Guess {
        is_exact: bool,
        is_flagged: bool,
        merit: GuessMerit,
    },
    /// A guess was made in an endgame that was searched to the end, and left this chance to win.
    Reviewed(WinChance),
    /// The player asked about a cell that nothing settles.
    Unsettled {
        is_exact: bool,
        /// There is none if no number touches the cell.
        doubt: Option<Doubt>,
    },
}

/// How much of a hint the views show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// Only whether any cell is safe. A hint begins here only if that was the question.
    Whether,
    /// The numbers to look at and the pattern's name, or that nothing is safe.
    Where,
    /// This step of the proof, or this case of a doubt, counted from 0.
    Why(usize),
    /// The cells to open or flag.
    What,
}

/// A cell to play next, with the numbers that prove it.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    /// The cell that the hint is about.
    pub cell: Cell,
    /// What it says of the cell.
    pub kind: HintKind,
    /// The cell's chance of a mine.
    pub chance: f64,
    /// Numbers that prove it without any flag: first those that the reason speaks of, and then
    /// those that prove the mines which it counts on. Late in a game they may need the mine total.
    pub because: Vec<Cell>,
    /// All cells of which the same reason says the same, row by row.
    pub(crate) marked: Vec<Cell>,
    /// The flags on the board, row by row, if the reason speaks of other cells.
    flags: Vec<Cell>,
    /// The safe cells that a pupil has found already. In a puzzle they stay closed.
    pub(crate) ticks: Vec<Cell>,
    pub(crate) reason: HintReason,
    /// With the best play from its cell, if the rest of the game was searched to the end.
    pub(crate) win: Option<WinChance>,
    /// How much of the hint is on show. The solver returns it at the last stage.
    pub(crate) stage: Stage,
}

/// What is known of the player who asks.
#[derive(Debug, Clone)]
pub(crate) struct HintRequest {
    /// Row by row. They prove nothing: they only say what needs no hint, or is wrong.
    pub(crate) flags: Vec<Cell>,
    /// Of equally simple hints, the one nearest to this cell is given.
    pub(crate) near: Cell,
    /// For a player who does not flag: go straight to a cell that can be opened.
    pub(crate) skips_mines: bool,
}

impl Hint {
    /// There is no hint when every safe cell is open and every mine has its flag.
    pub(crate) fn with_odds(
        position: &Position,
        request: &HintRequest,
        token: &CancelToken,
    ) -> Result<(Odds, Option<Self>), SolveError> {
        let (_, odds, plan) = Player::survey(position, token)?;
        let hint = Self::choose(position, &odds, &plan, request, token);
        token.check()?;
        Ok((odds, hint))
    }

    /// The answer to "Why?": the proof for one cell, or else a `Guess` with its odds. There is none
    /// for an open cell. `flags` stand row by row, and may be wrong: only proved ones are counted on.
    pub(crate) fn for_cell(
        position: &Position,
        flags: &[Cell],
        cell: Cell,
        token: &CancelToken,
    ) -> Result<Option<Self>, SolveError> {
        let odds = Odds::of(position, token)?;
        let Some(chance) = odds.at(cell) else { return Ok(None) };
        // Other flags may have been set because of this one, and must not prove it in turn.
        let doubts_flags = chance > 0.0 && flags.binary_search(&cell).is_ok();
        let is_proved = |flag: Cell| !doubts_flags && odds.at(flag) == Some(1.0);
        let prover = Prover::new(position, flags, is_proved, cell);
        let hint = if let Some(proof) = prover.simplest(&odds, &|other, _| other == cell, token) {
            let behind = prover.numbers_behind(&proof, position, &odds, token);
            Self::proved(proof, &behind, flags)
        } else {
            let doubt = Doubt::about(cell, position, &odds, token);
            let reason = HintReason::Unsettled { is_exact: odds.is_exact(), doubt };
            Self { flags: flags.to_vec(), ..Self::bare(cell, HintKind::Guess, chance, reason) }
        };
        token.check()?;
        Ok(Some(hint))
    }

    /// Its proof, unless it is a guess or needs none.
    pub(crate) fn proof(&self) -> Option<&Proof> {
        match &self.reason {
            HintReason::Proof(proof) => Some(proof),
            _ => None,
        }
    }

    /// Its stages in order. A proof of one or two steps tells its last along with what to do.
    pub(crate) fn stages(&self) -> Vec<Stage> {
        match &self.reason {
            HintReason::Proof(proof) => {
                let steps = proof.steps.len() - usize::from(is_short(proof));
                let mut stages = vec![Stage::Where];
                stages.extend((0..steps).map(Stage::Why));
                stages.push(Stage::What);
                stages
            }
            HintReason::Guess { .. } => vec![Stage::Where, Stage::What],
            HintReason::Unsettled { doubt: Some(Doubt { cases: Some(_), .. }), .. } => {
                vec![Stage::Where, Stage::Why(0), Stage::Why(1), Stage::What]
            }
            HintReason::Start
            | HintReason::FirstClick
            | HintReason::Shown
            | HintReason::Chorded
            | HintReason::Reviewed(_)
            | HintReason::Unsettled { .. } => {
                vec![Stage::What]
            }
        }
    }

    /// The same hint, this many stages on or back, as far as it has any.
    pub(crate) fn stepped(&self, by: i32) -> Self {
        let mut stages = self.stages();
        if self.stage == Stage::Whether {
            // For a guess, the answer is all that its first stage says.
            stages.retain(|&stage| stage != Stage::Where || self.proof().is_some());
            stages.insert(0, Stage::Whether);
        }
        let now = stages.iter().position(|&stage| stage == self.stage).unwrap_or(0);
        let index = now.saturating_add_signed(by as isize).min(stages.len() - 1);
        Self { stage: stages[index], ..self.clone() }
    }

    pub(crate) fn has_previous_stage(&self) -> bool {
        self.stage != Stage::Whether && self.stages().first() != Some(&self.stage)
    }

    pub(crate) fn has_next_stage(&self) -> bool {
        self.stage != Stage::What
    }

    /// The same hint at its first stage.
    pub(crate) fn at_start(&self) -> Self {
        self.stepped(i32::MIN)
    }

    /// The same hint where its reason begins, for a player who has said which cell they mean.
    pub(crate) fn at_first_step(&self) -> Self {
        self.at_start().stepped(i32::from(self.proof().is_some()))
    }

    /// The same hint, saying no more than whether any cell is safe.
    pub(crate) fn at_whether(&self) -> Self {
        Self { stage: Stage::Whether, ..self.clone() }
    }

    /// The same hint at each stage that gives a reason, for a review, which has no advice to give.
    pub(crate) fn reasons(&self) -> Vec<Self> {
        let mut stages = Vec::new();
        if let Some(proof) = self.proof() {
            stages.extend((0..proof.steps.len()).map(Stage::Why));
        }
        if self.proof().is_none_or(|proof| proof.suppose) {
            stages.push(Stage::What);
        }
        stages.into_iter().map(|stage| Self { stage, ..self.clone() }).collect()
    }

    /// The index of the step that its stage tells.
    pub(crate) fn step_on_show(&self) -> Option<usize> {
        let proof = self.proof()?;
        match self.stage {
            Stage::Why(index) => Some(index),
            Stage::What if is_short(proof) => Some(proof.steps.len() - 1),
            Stage::Whether | Stage::Where | Stage::What => None,
        }
    }

    /// The cell to look at now. It gives the answer away only at the last stage.
    pub(crate) fn focus(&self) -> Option<Cell> {
        match self.stage {
            Stage::Whether => None,
            Stage::Where => self.because.first().copied(),
            Stage::Why(index) => self.proof()?.steps[index].numbers.first().copied(),
            Stage::What => Some(self.cell),
        }
    }

    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.flags.binary_search(&cell).is_ok()
    }

    pub(super) fn choose(
        position: &Position,
        odds: &Odds,
        plan: &Plan,
        request: &HintRequest,
        token: &CancelToken,
    ) -> Option<Self> {
        let is_flagged = |cell: Cell| request.flags.binary_search(&cell).is_ok();
        let has_wrong_flag = request.flags.iter().any(|&flag| odds.at(flag) == Some(0.0));
        if !has_wrong_flag && let Some(guess) = plan.guess {
            return Some(Self::guess(guess, is_flagged(guess.cell)));
        }
        let skips_mines = request.skips_mines && !plan.safe.is_empty();
        let is_wanted = |cell: Cell, is_mine: bool| {
            if !position.is_shown(cell) {
                false
            } else if has_wrong_flag {
                !is_mine && is_flagged(cell)
            } else {
                !is_mine || !skips_mines && !is_flagged(cell)
            }
        };
        let is_proved = |flag: Cell| odds.at(flag) == Some(1.0);
        let prover = Prover::new(position, &request.flags, is_proved, request.near);
        let proof = prover.simplest(odds, &is_wanted, token)?;
        let behind = prover.numbers_behind(&proof, position, odds, token);
        Some(Self::proved(proof, &behind, &request.flags))
    }

    /// `behind` are the numbers that prove the mines which the proof counts on.
    fn proved(proof: Proof, behind: &[Cell], flags: &[Cell]) -> Self {
        let is_flagged = |cell: &Cell| flags.binary_search(cell).is_ok();
        let kind = match (proof.is_mine, is_flagged(&proof.cell)) {
            (true, _) => HintKind::Mined,
            (false, true) => HintKind::WrongFlag,
            (false, false) => HintKind::Safe,
        };
        let mut marked = proof.proved(proof.is_mine);
        marked.retain(|cell| is_flagged(cell) == is_flagged(&proof.cell));
        let numbers = proof.numbers();
        let mut because = numbers.clone();
        because.extend(behind.iter().filter(|number| numbers.binary_search(number).is_err()));
        Self {
            cell: proof.cell,
            kind,
            chance: if proof.is_mine { 1.0 } else { 0.0 },
            because,
            marked,
            flags: flags.to_vec(),
            ticks: Vec::new(),
            reason: HintReason::Proof(proof),
            win: None,
            stage: Stage::What,
        }
    }

    /// For a cell that is known to be safe without any number.
    pub(crate) fn given(cell: Cell, reason: HintReason, is_flagged: bool) -> Self {
        Self::bare(cell, if is_flagged { HintKind::WrongFlag } else { HintKind::Safe }, 0.0, reason)
    }

    pub(crate) fn guess(
        Guess { cell, chance, is_exact, win, merit }: Guess,
        is_flagged: bool,
    ) -> Self {
        let reason = HintReason::Guess { is_exact, is_flagged, merit };
        Self { win, ..Self::bare(cell, HintKind::Guess, chance, reason) }
    }

    /// A hint that compares a forced guess with the best one, if both can be searched to the end.
    pub(crate) fn reviewing(
        position: &Position,
        guessed: Cell,
        token: &CancelToken,
    ) -> Result<Option<Self>, SolveError> {
        let (mut player, _, plan) = Player::survey(position, token)?;
        let Some(best @ Guess { win: Some(win), .. }) = plan.guess else { return Ok(None) };
        let Some(left) = player.chance_after(guessed, token)? else { return Ok(None) };
        let cell = if left == win { guessed } else { best.cell };
        let hint = Self::bare(cell, HintKind::Guess, best.chance, HintReason::Reviewed(left));
        Ok(Some(Self { win: Some(win), ..hint }))
    }

    fn bare(cell: Cell, kind: HintKind, chance: f64, reason: HintReason) -> Self {
        Self {
            cell,
            kind,
            chance,
            because: Vec::new(),
            marked: vec![cell],
            flags: Vec::new(),
            ticks: Vec::new(),
            reason,
            win: None,
            stage: Stage::What,
        }
    }
}

fn is_short(proof: &Proof) -> bool {
    proof.steps.len() <= 2 && !proof.suppose
}
