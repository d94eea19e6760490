//! The kinds of help that a player can have.

/// Why a game is assisted, and so sets no record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Assist {
    /// Show Mines was on.
    ShowMines,
    /// A hint was asked for.
    Hint,
    /// Show Odds was on.
    Odds,
    /// The solver played.
    AutoPlay,
    /// Auto-flag or auto-open was on.
    Automation,
    /// A move was taken back.
    Undo,
    /// The mines were those of an earlier game or a replay.
    Restart,
    /// The mines came from a file or a code.
    GivenLayout,
    /// The mines came from a seed, and so would any that take their place.
    GivenSeed,
    /// The mines were exported or replayed in mid-game.
    LayoutKnown,
    /// It came from the history or from a file, which do not keep the reason.
    Earlier,
}

impl Assist {
    /// Whether the player could know the mines. They then never move again.
    pub(super) fn shows_mines(self) -> bool {
        matches!(self, Self::ShowMines | Self::Restart | Self::GivenLayout | Self::LayoutKnown)
    }
}
