//! What would have saved a costly click.

use std::cmp::Reverse;

use super::Role;
use crate::engine::{Cell, Click, Face, Game, Layout, Step};
use crate::solver::{BestLine, CancelToken, HintKind, Odds, SolveError};

/// How many proved moves are searched, if the best line has none of them.
const MOST_SEARCHES: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Saving {
    /// The click changed nothing, put a flag on a safe cell, or came after the last cell had opened.
    LeaveOut,
    /// A move that the open numbers proved, and that would have cost nothing.
    Proved(BetterMove),
    /// No such move was found. The best line may open the cell by a chord on this one.
    Hindsight(Option<Cell>),
}

/// A chord with its flags, or one plain click.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BetterMove {
    pub(crate) click: Click,
    pub(crate) cell: Cell,
    pub(crate) flags: Vec<Cell>,
    pub(crate) opened: Vec<Cell>,
}

impl Saving {
    /// `game` stands before the step, and `line` is a best line from there.
    pub(super) fn of(
        step: Step,
        game: &Game,
        layout: &Layout,
        line: &[(Click, Cell)],
        token: &CancelToken,
    ) -> Result<Self, SolveError> {
        let is_useful_flag = step.click() == Click::Flag && layout.is_mine(step.cell());
        let may_help = step.opens() || is_useful_flag && !step.is_wasted();
        if !may_help || line.is_empty() {
            return Ok(Self::LeaveOut);
        }
        let aims = aims(step, game, layout);
        let mut moves = proved_moves(&aims, game, &Odds::of(&game.position(), token)?);
        // To open the cell is no advice to one who has just done that, or placed its chord's flag.
        moves.retain(|better| {
            (better.click, better.cell) != (step.click(), step.cell())
                && !better.flags.contains(&step.cell())
        });
        if let Some(better) =
            moves.iter().find(|better| line.contains(&(better.click, better.cell)))
        {
            return Ok(Self::Proved(better.clone()));
        }
        for better in moves.into_iter().take(MOST_SEARCHES) {
            let rest = BestLine::if_exact(&better.made_in(game), token)?;
            if rest.is_some_and(|rest| better.clicks() as usize + rest.len() == line.len()) {
                return Ok(Self::Proved(better));
            }
        }
        let chords = line.iter().filter(|(click, _)| *click == Click::Chord).map(|&(_, cell)| cell);
        let size = game.spec().size();
        let opened_by = |chord: Cell| aims.iter().filter(|&&aim| size.touch(aim, chord)).count();
        let useful = chords.filter(|&chord| opened_by(chord) > 0 && chord != step.cell());
        Ok(Self::Hindsight(useful.max_by_key(|&chord| opened_by(chord))))
    }

    pub(crate) fn is_proved(&self) -> bool {
        matches!(self, Self::Proved(_))
    }

    pub(crate) fn is_hindsight(&self) -> bool {
        matches!(self, Self::Hindsight(_))
    }

    /// How the board shows it.
    pub(super) fn role(&self, cell: Cell, is_open: bool) -> Option<Role> {
        match self {
            Self::Proved(better) if better.click == Click::Open => {
                (better.cell == cell).then_some(Role::Marked(HintKind::Safe))
            }
            Self::Proved(better) if better.opened.contains(&cell) => {
                Some(Role::Marked(HintKind::Safe))
            }
            Self::Proved(better) if better.flags.contains(&cell) => {
                Some(Role::Marked(HintKind::Mined))
            }
            Self::Proved(better) if better.cell == cell => Some(Role::Reason),
            // Only a number can be circled.
            &Self::Hindsight(Some(chord)) if chord == cell => {
                Some(if is_open { Role::Reason } else { Role::Shaded })
            }
            _ => None,
        }
    }
}

impl BetterMove {
    pub(crate) fn clicks(&self) -> u32 {
        self.flags.len() as u32 + 1
    }

    fn made_in(&self, game: &Game) -> Game {
        let mut game = game.clone();
        for &flag in &self.flags {
            game.click(Click::Flag, flag);
        }
        game.click(self.click, self.cell);
        game
    }
}

/// The cells that a click opens. For a flag, those that a chord beside it could open.
fn aims(step: Step, game: &Game, layout: &Layout) -> Vec<Cell> {
    if step.opens() {
        return game.cells_to_open(step.click(), step.cell());
    }
    let size = layout.spec().size();
    let numbers = size.neighbours(step.cell()).filter(|&near| game.face(near).is_open());
    let mut aims: Vec<Cell> = numbers.flat_map(|number| size.neighbours(number)).collect();
    aims.retain(|&cell| game.is_closed(cell) && !layout.is_mine(cell));
    aims.sort_unstable();
    aims.dedup();
    aims
}

/// The proved moves that open any of `aims`, those that open most for their clicks first.
fn proved_moves(aims: &[Cell], game: &Game, odds: &Odds) -> Vec<BetterMove> {
    let size = game.spec().size();
    let is_mine = |cell: &Cell| odds.at(*cell).is_some_and(|chance| chance >= 1.0);
    let is_safe = |cell: &Cell| odds.at(*cell).is_some_and(|chance| chance <= 0.0);
    let is_flag = |cell: &Cell| game.face(*cell) == Face::Flag;
    let mut moves = Vec::new();
    for cell in size.cells() {
        if is_safe(&cell) && game.is_closed(cell) && !is_flag(&cell) {
            let mut opened = vec![cell];
            // With no mine around it, it is sure to open its neighbours too.
            let around: Vec<Cell> =
                size.neighbours(cell).filter(|&near| game.is_closed(near)).collect();
            if around.iter().all(|near| is_safe(near) && !is_flag(near)) {
                opened.extend(around);
            }
            if opened.iter().any(|cell| aims.contains(cell)) {
                moves.push(BetterMove { click: Click::Open, cell, flags: Vec::new(), opened });
            }
        } else if game.face(cell).is_open() && aims.iter().any(|&aim| size.touch(aim, cell)) {
            let closed = size.neighbours(cell).filter(|&near| game.is_closed(near));
            let (mut flags, opened): (Vec<Cell>, Vec<Cell>) = closed.partition(is_mine);
            flags.retain(|mine| !is_flag(mine));
            if opened.iter().all(|near| is_safe(near) && !is_flag(near)) {
                moves.push(BetterMove { click: Click::Chord, cell, flags, opened });
            }
        }
    }
    moves.sort_by_key(|better| Reverse(better.opened.len() as i32 - better.clicks() as i32));
    moves
}
