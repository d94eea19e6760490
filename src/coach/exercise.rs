//! A board with a goal. It judges each click by what can be proved, and makes only the right ones.

use std::sync::Arc;

use super::Diagram;
use super::diagram::{is_mine, is_proved, is_safe, odds_of};
use crate::engine::{Cell, Changes, Click, Face, Game, Level, Rules, Seed, Status};
use crate::solver::{CancelToken, Judge, Odds, Risk, any_layout};

/// A guess is good if its chance of a mine is within this of the lowest.
pub(super) const GOOD_GUESS: f64 = 0.03;
/// A guess is as good as the best if its chance to win is within this of the highest.
pub(super) const AS_GOOD_AS_BEST: f64 = 0.02;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Goal {
    /// There is nothing to do: the board is an example.
    Look,
    FirstClick,
    /// To flag each of these cells that is a mine, and to click each that is safe. A click gives a
    /// tick and opens nothing, since a new number would prove more.
    MarkAll(Vec<Cell>),
    /// The same for one cell, which the player is shown.
    Decide(Cell),
    /// To tick these cells, by clicks and chords, with no more clicks than the best line has.
    FewestClicks {
        safe: Vec<Cell>,
        best_line: Vec<(Click, Cell)>,
    },
    /// To open a safe cell, or without one to pick the least risky.
    OpenSafest,
    /// To pick the guess that wins the most. Each cell has its chance to win.
    BestPlay(Vec<(Cell, f64)>),
    Chord,
    /// To open every safe cell, with a guess only where none is proved.
    Clear,
}

impl Goal {
    /// The goal of marking every cell that can be proved.
    pub(super) fn mark_all(diagram: &Diagram) -> Self {
        let odds = diagram.odds();
        let mut cells = diagram.cells_with(Face::Closed);
        cells.retain(|&cell| is_proved(&odds, cell));
        Self::MarkAll(cells)
    }

    pub(crate) fn best_play(diagram: &Diagram) -> Self {
        Self::BestPlay(diagram.win_chances())
    }
}

/// What came of a click.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum ClickResult {
    Ignored,
    /// It is right, and there is more to do.
    Right,
    /// It is not wrong, but it is not what the goal asks for.
    Aside,
    Solved,
    /// No cell was safe, and this one is about the best. It has its chance of a mine, or under
    /// [`Goal::BestPlay`] its chance to win.
    Guessed(Cell, f64),
    /// A good guess on a board that is to be cleared. A mine under it has been moved away.
    Risked {
        chance: f64,
        is_rescued: bool,
    },
    Wrong(Slip),
    /// All is done, but with more clicks than the fewest.
    TooManyClicks,
}

impl ClickResult {
    pub(crate) fn is_wrong(self) -> bool {
        matches!(self, Self::Wrong(_) | Self::TooManyClicks)
    }
}

/// Why a click is wrong.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Slip {
    /// It would have opened a proved mine.
    Mine(Cell),
    /// It would have flagged a cell that is proved safe.
    Safe(Cell),
    /// The cell has this chance of a mine, whatever it happens to hold.
    Unproved(Cell, f64),
    /// A guess, but another cell has the `lowest` chance.
    Riskier { cell: Cell, chance: f64, lowest: f64 },
    /// A chord on a number that lacks a flag.
    TooFewFlags(Cell),
    /// A guess, but another cell has the `best` chance to win.
    WinsLess { cell: Cell, wins: f64, best: f64 },
}

impl Slip {
    /// The cell that was clicked.
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::Mine(cell)
            | Self::Safe(cell)
            | Self::Unproved(cell, _)
            | Self::Riskier { cell, .. }
            | Self::TooFewFlags(cell)
            | Self::WinsLess { cell, .. } => cell,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Exercise {
    start: Game,
    game: Game,
    goal: Goal,
    odds: Odds,
    /// The closed cells that the player has found to be safe.
    ticks: Vec<Cell>,
    /// The clicks that have marked anything.
    clicks: usize,
    is_over: bool,
}

impl Exercise {
    pub(crate) fn new(diagram: &Diagram, goal: Goal) -> Self {
        Self::on(diagram.game(), goal)
    }

    pub(super) fn first_click(seed: Seed) -> Self {
        Self::on(Game::new(Level::Beginner.spec(), Rules::default(), seed), Goal::FirstClick)
    }

    fn on(game: Game, goal: Goal) -> Self {
        let odds = odds_of(&game.position());
        Self { start: game.clone(), game, goal, odds, ticks: Vec::new(), clicks: 0, is_over: false }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn goal(&self) -> &Goal {
        &self.goal
    }

    pub(crate) fn odds(&self) -> &Odds {
        &self.odds
    }

    pub(crate) fn ticks(&self) -> &[Cell] {
        &self.ticks
    }

    pub(crate) fn clicks(&self) -> usize {
        self.clicks
    }

    /// Whether it is solved, or its answer is on show.
    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    /// The proved cells that would bring the goal nearer. There is none where one must guess.
    pub(crate) fn wanted(&self) -> Vec<Cell> {
        let mut cells = match &self.goal {
            Goal::Look | Goal::FirstClick | Goal::BestPlay(_) => Vec::new(),
            Goal::MarkAll(cells) | Goal::FewestClicks { safe: cells, .. } => cells.clone(),
            &Goal::Decide(cell) => vec![cell],
            Goal::OpenSafest | Goal::Chord => self.cells_where(is_safe),
            Goal::Clear => self.cells_where(is_proved),
        };
        cells.retain(|&cell| self.is_unmarked(cell));
        cells
    }

    pub(crate) fn is_proved_mine(&self, cell: Cell) -> bool {
        is_mine(&self.odds, cell)
    }

    /// The guess that the goal asks for, where no cell is safe.
    pub(crate) fn best_guess(&self) -> Option<Cell> {
        let best = match &self.goal {
            Goal::BestPlay(wins) => most_winning(wins),
            _ => self.safest(),
        };
        best.map(|(cell, _)| cell)
    }

    /// The closed cell with the lowest chance of a mine, and that chance.
    fn safest(&self) -> Option<(Cell, f64)> {
        let cells = self.game.spec().size().cells();
        let closed = cells.filter_map(|cell| Some((cell, self.odds.at(cell)?)));
        closed.min_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// Takes back every move.
    pub(crate) fn restart(&mut self) {
        *self = Self::on(self.start.clone(), self.goal.clone());
    }

    /// It takes no more clicks.
    pub(crate) fn end(&mut self) {
        self.is_over = true;
    }

    /// Judges a click, and makes it unless it is wrong. Returns also the cells that changed.
    pub(crate) fn play(&mut self, click: Click, cell: Cell) -> (ClickResult, Changes) {
        let mut changes = Changes::new();
        if self.is_over || !self.game.spec().size().contains(cell) {
            return (ClickResult::Ignored, changes);
        }
        let verdict = match (&self.goal, click) {
            (Goal::Look, _) | (Goal::FirstClick, Click::Flag) => ClickResult::Aside,
            (_, Click::Chord) => self.chord(cell, &mut changes),
            _ if !self.is_unmarked(cell) => ClickResult::Ignored,
            (_, Click::Open) => self.open(cell, &mut changes),
            (_, Click::Flag) => self.flag(cell, &mut changes),
            _ => ClickResult::Ignored,
        };
        self.is_over = matches!(
            verdict,
            ClickResult::Solved | ClickResult::Guessed(..) | ClickResult::TooManyClicks
        );
        (verdict, changes)
    }

    fn open(&mut self, cell: Cell, changes: &mut Changes) -> ClickResult {
        if self.goal == Goal::FirstClick {
            *changes = self.game.click(Click::Open, cell);
            return ClickResult::Solved;
        }
        if is_mine(&self.odds, cell) {
            return ClickResult::Wrong(Slip::Mine(cell));
        }
        if !is_safe(&self.odds, cell) {
            return self.guess(cell, changes);
        }
        match self.goal {
            Goal::MarkAll(_) | Goal::Decide(_) | Goal::FewestClicks { .. } => {
                self.mark_proved(&[cell], changes)
            }
            Goal::Chord => ClickResult::Aside,
            _ => self.really_click(Click::Open, cell, changes),
        }
    }

    fn guess(&mut self, cell: Cell, changes: &mut Changes) -> ClickResult {
        let chance = self.odds.at(cell).unwrap_or_default();
        let lowest = self.safest().map_or(0.0, |(_, lowest)| lowest);
        let unproved = ClickResult::Wrong(Slip::Unproved(cell, chance));
        let riskier = ClickResult::Wrong(Slip::Riskier { cell, chance, lowest });
        match &self.goal {
            Goal::BestPlay(wins) => judge_by_wins(cell, wins).unwrap_or(unproved),
            Goal::OpenSafest if lowest > 0.0 && chance <= lowest + GOOD_GUESS => {
                ClickResult::Guessed(cell, chance)
            }
            Goal::OpenSafest if lowest > 0.0 => riskier,
            Goal::Clear => match self.forced_risk(cell).map(|risk| risk.safer) {
                Some(None) => self.risk(cell, changes).unwrap_or(unproved),
                Some(Some(lowest)) => ClickResult::Wrong(Slip::Riskier { cell, chance, lowest }),
                None => unproved,
            },
            _ => unproved,
        }
    }

    /// The guess on this cell, judged as in a real game. `None` if there is no need to guess.
    fn forced_risk(&self, cell: Cell) -> Option<Risk> {
        let (position, token) = (self.game.position(), CancelToken::default());
        let risk = Judge::of(&position).risk(&[cell], &token).ok()??;
        risk.compared(&position, &token).ok().filter(|risk| !risk.is_needless())
    }

    /// Opens a cell that is a good guess, so that a pupil does not lose by luck.
    fn risk(&mut self, cell: Cell, changes: &mut Changes) -> Option<ClickResult> {
        let chance = self.odds.at(cell)?;
        let is_rescued = self.game.layout()?.is_mine(cell);
        if is_rescued {
            self.game.lay(Arc::new(any_layout(&self.game.position(), &[cell])?));
        }
        Some(match self.really_click(Click::Open, cell, changes) {
            ClickResult::Right => ClickResult::Risked { chance, is_rescued },
            result => result,
        })
    }

    fn flag(&mut self, cell: Cell, changes: &mut Changes) -> ClickResult {
        if is_safe(&self.odds, cell) {
            ClickResult::Wrong(Slip::Safe(cell))
        } else if is_mine(&self.odds, cell) {
            self.mark_proved(&[cell], changes)
        } else {
            ClickResult::Wrong(Slip::Unproved(cell, self.odds.at(cell).unwrap_or_default()))
        }
    }

    /// Every flag here is proved, so a chord that the rules allow is safe.
    fn chord(&mut self, cell: Cell, changes: &mut Changes) -> ClickResult {
        let Face::Open(number) = self.game.face(cell) else { return ClickResult::Ignored };
        let around = || self.game.spec().size().neighbours(cell);
        let closed: Vec<Cell> = around().filter(|&near| self.is_unmarked(near)).collect();
        let flags = around().filter(|&near| self.game.face(near) == Face::Flag).count();
        if closed.is_empty() {
            return ClickResult::Ignored;
        }
        let has_its_flags = flags == usize::from(number);
        match self.goal {
            Goal::Chord if !has_its_flags => ClickResult::Wrong(Slip::TooFewFlags(cell)),
            _ if !has_its_flags => ClickResult::Ignored,
            Goal::MarkAll(_) | Goal::Decide(_) | Goal::FewestClicks { .. } => {
                self.mark_proved(&closed, changes)
            }
            _ => self.really_click(Click::Chord, cell, changes),
        }
    }

    fn really_click(&mut self, click: Click, cell: Cell, changes: &mut Changes) -> ClickResult {
        *changes = self.game.click(click, cell);
        if self.goal == Goal::Clear && self.game.status() != Status::Won {
            self.odds = odds_of(&self.game.position());
            return ClickResult::Right;
        }
        ClickResult::Solved
    }

    fn mark_proved(&mut self, cells: &[Cell], changes: &mut Changes) -> ClickResult {
        let wanted = self.wanted();
        let is_wanted = cells.iter().any(|cell| wanted.contains(cell));
        for &cell in cells {
            changes.extend(self.mark(cell));
        }
        self.clicks += 1;
        match &self.goal {
            Goal::FewestClicks { .. } if !self.wanted().is_empty() => ClickResult::Right,
            Goal::FewestClicks { best_line, .. } if self.clicks > best_line.len() => {
                ClickResult::TooManyClicks
            }
            Goal::FewestClicks { .. } => ClickResult::Solved,
            _ if !is_wanted => ClickResult::Aside,
            Goal::MarkAll(_) | Goal::Decide(_) if self.wanted().is_empty() => ClickResult::Solved,
            _ => ClickResult::Right,
        }
    }

    /// Marks a cell that is proved safe or mined.
    fn mark(&mut self, cell: Cell) -> Changes {
        if is_mine(&self.odds, cell) {
            return self.game.click(Click::Flag, cell);
        }
        self.ticks.push(cell);
        Changes::new()
    }

    fn is_unmarked(&self, cell: Cell) -> bool {
        self.game.face(cell) == Face::Closed && !self.ticks.contains(&cell)
    }

    fn cells_where(&self, is_so: fn(&Odds, Cell) -> bool) -> Vec<Cell> {
        self.game.spec().size().cells().filter(|&cell| is_so(&self.odds, cell)).collect()
    }
}

fn most_winning(wins: &[(Cell, f64)]) -> Option<(Cell, f64)> {
    wins.iter().copied().max_by(|one, other| one.1.total_cmp(&other.1))
}

fn judge_by_wins(cell: Cell, all: &[(Cell, f64)]) -> Option<ClickResult> {
    let &(_, wins) = all.iter().find(|&&(other, _)| other == cell)?;
    let (_, best) = most_winning(all)?;
    Some(if wins >= best - AS_GOOD_AS_BEST {
        ClickResult::Guessed(cell, wins)
    } else {
        ClickResult::Wrong(Slip::WinsLess { cell, wins, best })
    })
}
