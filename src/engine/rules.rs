//! The rules that a player can choose.

use super::Shape;

/// Which cells are kept free of mines when they are laid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstClick {
    /// The clicked cell.
    Safe,
    /// The clicked cell and its neighbours; on a board too full for that, the cell alone.
    #[default]
    Opening,
}

/// What it takes to win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum WinRule {
    /// The usual rule of the view that the game begins in: [`WinRule::Reveal`] on a grid, and
    /// [`WinRule::Both`] on the lawn.
    #[default]
    Auto,
    /// Every safe cell is open.
    Reveal,
    /// Every safe cell is open, or the flags stand on exactly the mines.
    Flag,
    /// Every safe cell is open and every mine is flagged.
    Both,
}

impl WinRule {
    pub(super) fn is_met(self, all_open: bool, flags_exact: bool) -> bool {
        match self {
            Self::Auto | Self::Reveal => all_open,
            Self::Flag => all_open || flags_exact,
            Self::Both => all_open && flags_exact,
        }
    }
}

/// What becomes of a guess. It is *forced* when no closed cell is proved safe, or when it lies in
/// an area that nothing else can tell more about. Any other guess is *needless*.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Guesses {
    /// Any guess may lose.
    #[default]
    Luck,
    /// A forced guess never loses. A needless one may, at its true odds.
    Fair,
    /// A forced guess never loses, and a needless one always does.
    Strict,
}

/// How hard a board is that needs no guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// No grade is asked for.
    #[default]
    Any,
    /// Single numbers finish it.
    Easy,
    /// It takes two numbers together, and never more.
    Medium,
    /// Once or twice it takes more than two numbers, or counting the mines.
    Hard,
    /// It takes that three times or more.
    Evil,
}

impl Grade {
    /// The grade, if the board is to need no guess. Any grade but `Any` implies `no_guess`.
    pub(crate) fn if_no_guess(self, no_guess: bool) -> Option<Self> {
        if no_guess || self != Self::Any { Some(self) } else { None }
    }
}

/// How a game is shown, which decides what [`WinRule::Auto`] means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    /// From above, as cells.
    #[default]
    Grid,
    /// In first person, with a mower.
    Lawn,
}

/// The rules of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Rules {
    /// Which cells the first click keeps free of mines.
    pub first_click: FirstClick,
    /// What it takes to win.
    pub win_rule: WinRule,
    /// Whether flagging a flag turns it into a question mark before it clears.
    pub question_marks: bool,
    /// What becomes of a guess. It takes the solver, so the presenter carries it out: a bare
    /// [`Game`](super::Game) never moves a mine.
    pub guesses: Guesses,
}

impl View {
    /// The view that a board of this shape is shown in: the lawn has only squares with edges.
    pub(crate) fn for_shape(self, shape: Shape) -> Self {
        if shape == Shape::Square { self } else { Self::Grid }
    }
}

impl Rules {
    /// The rules of a game whose first cell is opened in this view.
    pub(crate) fn in_view(self, view: View) -> Self {
        match (self.win_rule, view) {
            (WinRule::Auto, View::Lawn) => Self { win_rule: WinRule::Both, ..self },
            // Flags cannot stand on exactly the mines while those may still move.
            (WinRule::Flag, _) if self.guesses != Guesses::Luck => {
                Self { win_rule: WinRule::Reveal, ..self }
            }
            _ => self,
        }
    }
}
