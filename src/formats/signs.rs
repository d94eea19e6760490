//! A text or a picture as a grid of signs, and how the rules of the game choose their meanings.
//!
//! A *naming* gives each sign one of its meanings. The namings are tried from the likeliest on. The
//! first that fits the rules is the position, unless another that is nearly as likely fits too.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::FormatError;
use crate::engine::{
    BoardPicture, Cell, Face, Shape, ShownPosition, Sides, Size, Spec, Transcript,
};
use crate::i18n::{gettext, gettext_f};
use crate::solver::{CancelToken, Odds, SolveError};

/// A reading stands clear if any other that fits costs this much more: it is 20 times less likely.
pub(super) const MARGIN: f32 = 3.0;
/// A naming that costs this much more than the cheapest is no reading, even if it is the only one to fit.
const MOST_COST: f32 = 6.0;
/// In a picture, a misfit is more often the fault of another cell than of the one that could mend it.
pub(super) const MOST_COST_IN_A_PICTURE: f32 = 4.0;
const MOST_NAMINGS: usize = 2000;
/// A picture that the solver has turned down this often is badly read, and more tries take long.
const MOST_MISFITS_IN_A_PICTURE: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Closed,
    Flag,
    Mine,
    /// Open with no number. It has opened its neighbours, which a written 0 need not have.
    Empty,
    Number(u8),
}

impl Meaning {
    fn face(self) -> Face {
        match self {
            Self::Closed => Face::Closed,
            Self::Flag => Face::Flag,
            Self::Mine => Face::Mine,
            Self::Empty => Face::Open(0),
            Self::Number(number) => Face::Open(number),
        }
    }
}

/// One character of a text, or one kind of tile in a picture.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Sign {
    /// At least one, the cheapest first. A cost is the negative logarithm of how likely it is.
    pub(super) meanings: Vec<(Meaning, f32)>,
}

impl Sign {
    pub(super) fn only(meaning: Meaning) -> Self {
        Self { meanings: vec![(meaning, 0.0)] }
    }
}

/// How a text gives the number of mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Total {
    All(u32),
    /// What the counter shows: the mines less those that are marked.
    Left(i64),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SignGrid {
    pub(super) size: Size,
    /// For each cell, row by row, the index of its sign.
    pub(super) cells: Vec<u16>,
    pub(super) signs: Vec<Sign>,
    pub(super) total: Option<Total>,
    pub(super) cut: Sides,
    pub(super) picture: Option<Arc<BoardPicture>>,
}

/// For each sign, the index of its meaning.
type Naming = Vec<u8>;

/// What the rules made of the namings.
enum Outcome {
    Clear(Naming),
    Rivals(Naming, Naming),
    /// It holds the naming that is best shown to the user.
    NoneFits(Naming),
}

impl From<&ShownPosition> for SignGrid {
    fn from(position: &ShownPosition) -> Self {
        let numbers = (0..=8).map(Meaning::Number);
        let meanings = numbers.chain([Meaning::Closed, Meaning::Flag, Meaning::Mine]);
        let index = |cell| match position.face(cell) {
            Face::Open(number) => u16::from(number),
            Face::Closed | Face::Question => 9,
            Face::Flag | Face::WrongFlag => 10,
            Face::Mine | Face::Exploded => 11,
        };
        Self {
            size: position.size(),
            cells: position.size().cells().map(index).collect(),
            signs: meanings.map(Sign::only).collect(),
            total: position.total.map(Total::All),
            cut: position.cut,
            picture: None,
        }
    }
}

impl SignGrid {
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn is_cut(&self) -> bool {
        !self.cut.is_empty()
    }

    pub(crate) fn set_cut(&mut self, cut: Sides) -> Result<(), FormatError> {
        if !cut.is_empty() && self.size.shape() != Shape::Square {
            return Err(FormatError(only_squares_are_cut()));
        }
        self.cut = cut;
        Ok(())
    }

    /// Gives it the total that the user names. That replaces a header, but may not contradict a counter.
    pub(crate) fn set_total(&mut self, total: u32) -> Result<(), FormatError> {
        if let Some(Total::Left(left)) = self.total
            && let Some(counted) = self.transcript().position.total
            && counted != total
        {
            return Err(FormatError(gettext_f(
                "the text counts {left} as left, which with its flags makes {counted} mines in all, and not {total}",
                &[("left", &left), ("counted", &counted), ("total", &total)],
            )));
        }
        self.total = Some(Total::All(total));
        Ok(())
    }

    /// The position, if one reading stands clear. The error names the doubt.
    pub(crate) fn read(&self) -> Result<ShownPosition, FormatError> {
        let position = match self.choose() {
            Outcome::Clear(naming) => self.position(&naming),
            Outcome::Rivals(one, other) => return Err(self.name_rivals(&one, &other)),
            Outcome::NoneFits(naming) => return Err(self.name_misfit(&naming)),
        };
        if let Some(total) = position.total.filter(|_| position.cut.is_empty()) {
            Spec::with_size(self.size, total)?;
        }
        Ok(position)
    }

    /// The likeliest reading, with its doubts, for a window to show.
    pub(crate) fn transcript(&self) -> Transcript {
        let (naming, doubtful) = match self.choose() {
            Outcome::Clear(naming) => (naming, None),
            Outcome::Rivals(one, other) => {
                let cells = self.differences(&one, &other).collect();
                (one, Some(cells))
            }
            Outcome::NoneFits(naming) => {
                let cells = self.empty_beside_closed(&naming).collect();
                (naming, Some(cells))
            }
        };
        let position = self.position(&naming);
        Transcript { position, signs: self.cells.clone(), doubtful, picture: self.picture.clone() }
    }

    fn choose(&self) -> Outcome {
        let cheapest = vec![0; self.signs.len()];
        // What can be read in one way only is shown as it is, even if the solver will refuse it.
        let is_plain =
            |sign: &Sign| sign.meanings.len() == 1 && sign.meanings[0].0 != Meaning::Empty;
        if self.picture.is_none() && self.signs.iter().all(is_plain) {
            return Outcome::Clear(cheapest);
        }
        let mut best: Option<(Naming, f32)> = None;
        let (mut plausible, mut misfits) = (None, 0);
        let most_cost = if self.picture.is_some() { MOST_COST_IN_A_PICTURE } else { MOST_COST };
        for (tried, (naming, cost)) in self.namings().enumerate() {
            if cost > best.as_ref().map_or(most_cost, |(_, best_cost)| best_cost + MARGIN) {
                break;
            }
            if tried == MOST_NAMINGS
                || (self.picture.is_some() && misfits == MOST_MISFITS_IN_A_PICTURE)
            {
                return Outcome::NoneFits(best.map_or(cheapest, |(naming, _)| naming));
            }
            if !self.is_plausible(&naming) {
                continue;
            }
            plausible.get_or_insert_with(|| naming.clone());
            if self.misfit(&naming).is_some() {
                misfits += 1;
                continue;
            }
            match best {
                None => best = Some((naming, cost)),
                Some((first, _)) => return Outcome::Rivals(first, naming),
            }
        }
        match best {
            Some((naming, _)) => Outcome::Clear(naming),
            None => Outcome::NoneFits(plausible.unwrap_or(cheapest)),
        }
    }

    /// Every naming, the cheapest first, with what it costs more than the first.
    fn namings(&self) -> impl Iterator<Item = (Naming, f32)> {
        // Floats have no order of their own, so the heap counts in thousandths.
        let mut waiting = BinaryHeap::from([Reverse((0_u32, vec![0_u8; self.signs.len()]))]);
        std::iter::from_fn(move || {
            let Reverse((cost, naming)) = waiting.pop()?;
            // Only signs from the last changed one on are changed, so each naming comes up once.
            let last_changed = naming.iter().rposition(|&choice| choice > 0).unwrap_or(0);
            for (index, sign) in self.signs.iter().enumerate().skip(last_changed) {
                if let [(_, now), (_, next), ..] = sign.meanings[usize::from(naming[index])..] {
                    let mut later = naming.clone();
                    later[index] += 1;
                    waiting.push(Reverse((cost + ((next - now) * 1000.0) as u32, later)));
                }
            }
            Some((naming, cost as f32 / 1000.0))
        })
    }

    fn meaning(&self, naming: &Naming, cell: Cell) -> Meaning {
        let sign = usize::from(self.cells[self.size.index(cell)]);
        self.signs[sign].meanings[usize::from(naming[sign])].0
    }

    /// The rules that need no solver.
    fn is_plausible(&self, naming: &Naming) -> bool {
        // A picture may show a finished game, but nobody types out a board with nothing closed.
        let has_closed =
            self.size.cells().any(|cell| self.meaning(naming, cell) == Meaning::Closed);
        (has_closed || self.picture.is_some()) && self.empty_beside_closed(naming).next().is_none()
    }

    fn empty_beside_closed(&self, naming: &Naming) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| {
            self.meaning(naming, cell) == Meaning::Empty
                && self
                    .size
                    .neighbours(cell)
                    .any(|near| self.meaning(naming, near) == Meaning::Closed)
        })
    }

    /// Why no layout fits, if none does.
    fn misfit(&self, naming: &Naming) -> Option<SolveError> {
        let mut position = self.position(naming);
        // A mistyped total must not make another reading of a picture's digits win.
        if self.picture.is_some() {
            position.total = None;
        }
        let error = Odds::of(&position.for_solver(), &CancelToken::default()).err()?;
        Some(error.in_shown(&position))
    }

    fn position(&self, naming: &Naming) -> ShownPosition {
        let mut position =
            ShownPosition::new(self.size, None, |cell| self.meaning(naming, cell).face());
        position.cut = self.cut;
        position.total = match self.total {
            Some(Total::All(total)) => Some(total),
            // A second sign for a closed cell may be a flag, and the total is then not known.
            Some(Total::Left(left)) if self.closed_signs(naming) <= 1 => {
                u32::try_from(left + position.marked_cells().len() as i64).ok()
            }
            _ => None,
        };
        position
    }

    fn closed_signs(&self, naming: &Naming) -> usize {
        let chosen = self.signs.iter().zip(naming);
        chosen
            .filter(|(sign, choice)| sign.meanings[usize::from(**choice)].0 == Meaning::Closed)
            .count()
    }

    fn differences(&self, one: &Naming, other: &Naming) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.meaning(one, cell) != self.meaning(other, cell))
    }

    fn name_rivals(&self, one: &Naming, other: &Naming) -> FormatError {
        let cell = self.differences(one, other).next().unwrap_or_default();
        let [row, column] = cell.counted_from_one();
        let [one, other] = [one, other].map(|naming| meaning_name(self.meaning(naming, cell)));
        let doubt = gettext_f(
            "the cell in row {row}, column {column}, and those like it, may be {one} or {other}",
            &[("row", &row), ("column", &column), ("one", &one), ("other", &other)],
        );
        self.with_advice(&doubt)
    }

    fn name_misfit(&self, naming: &Naming) -> FormatError {
        if let Some(cell) = self.empty_beside_closed(naming).next() {
            let [row, column] = cell.counted_from_one();
            return self.with_advice(&gettext_f(
                "the cell in row {row}, column {column} looks empty, but touches a closed one",
                &[("row", &row), ("column", &column)],
            ));
        }
        match self.misfit(naming) {
            Some(error) if self.picture.is_none() => FormatError(error.to_string()),
            Some(error) => self.with_advice(&error.to_string()),
            None => self.with_advice(&gettext("no one reading of the cells stands clear")),
        }
    }

    fn with_advice(&self, doubt: &str) -> FormatError {
        let advice = if self.picture.is_some() {
            gettext("open the picture in the window, where you can correct the cells")
        } else {
            gettext("write 0 for an empty cell, ? for a closed one, and F for a flag")
        };
        FormatError(format!("{doubt}; {advice}"))
    }
}

pub(super) fn only_squares_are_cut() -> String {
    gettext("only a board of ordinary squares can have cut sides")
}

fn meaning_name(meaning: Meaning) -> String {
    match meaning {
        // Translators: these follow "may be", as in "may be closed or empty".
        Meaning::Closed => gettext("closed"),
        Meaning::Empty => gettext("empty"),
        Meaning::Flag => gettext("a flag"),
        Meaning::Mine => gettext("a mine"),
        Meaning::Number(number) => number.to_string(),
    }
}
