//! What the user can add to a position: its mine total, and which sides are cut.

use anyhow::Result;
use clap::Args;

use super::{WrongArgument, board_args};
use crate::engine::{Sides, Size};
use crate::formats::{Reading, words};
use crate::i18n::gettext;

#[derive(Debug, Default, Args)]
pub(super) struct PositionArgs {
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("The number of mines on the whole board, in place of the header's"))]
    mines: Option<String>,
    #[arg(long, value_name = "SIDES")]
    #[arg(help = gettext("The board goes on past these sides: any of top,right,bottom,left"))]
    cut: Option<String>,
    #[arg(long, conflicts_with = "cut", help = gettext("The board ends on every side"))]
    whole: bool,
}

impl PositionArgs {
    /// Checks what can be checked before anything is read.
    pub(super) fn check(&self) -> Result<(), WrongArgument> {
        self.total()?;
        self.cut().map(drop)
    }

    /// Changes the reading's position as the flags say. A layout alone stays as it is.
    pub(super) fn apply(&self, reading: &mut Reading) -> Result<()> {
        let Some(signs) = reading.signs_mut() else { return Ok(()) };
        if let Some(cut) = self.cut()? {
            signs.set_cut(cut)?;
        }
        if let Some((text, total)) = self.mines.as_ref().zip(self.total()?) {
            // The whole of a cut board may have more mines than the part has cells.
            if !signs.is_cut() {
                board_args::with_mines(signs.size(), text)?;
            }
            signs.set_total(total)?;
        }
        Ok(())
    }

    fn total(&self) -> Result<Option<u32>, WrongArgument> {
        let most = u64::from(Size::LONGEST_SIDE).pow(2) - 1;
        let read = |text| Ok(board_args::number("--mines", text, 1, most)? as u32);
        self.mines.as_deref().map(read).transpose()
    }

    fn cut(&self) -> Result<Option<Sides>, WrongArgument> {
        let Some(text) = &self.cut else { return Ok(self.whole.then(Sides::empty)) };
        words::sides(text).map(Some).map_err(|allowed| WrongArgument::new("--cut", text, &allowed))
    }
}
