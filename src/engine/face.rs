//! What a player sees of a cell.

/// What a cell shows. A hidden mine has the face of any closed cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    /// Closed and unmarked.
    Closed,
    /// Closed, with a flag.
    Flag,
    /// Closed, with a question mark.
    Question,
    /// Open, with the number of mines that touch it.
    Open(u8),
    /// A mine on show, after a loss or under Show Mines.
    Mine,
    /// A mine that went off.
    Exploded,
    /// After a loss, a flag on a safe cell.
    WrongFlag,
}

impl Face {
    /// Whether the cell is open and safe.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    /// Whether it is closed, and no flag guards it.
    pub(super) fn can_open(self) -> bool {
        matches!(self, Self::Closed | Self::Question)
    }

    /// The face before a loss gave the other mines away.
    pub(crate) fn with_mines_hidden(self) -> Self {
        match self {
            Self::Mine => Self::Closed,
            Self::WrongFlag => Self::Flag,
            other => other,
        }
    }
}
