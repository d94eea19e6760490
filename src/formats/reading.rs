//! What a file or a code holds.

use super::replay::Replay;
use super::{FormatError, ShownPosition, position};
use crate::engine::{Layout, Size, Spec};
use crate::i18n::gettext;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Content {
    Layout(Layout),
    Replay(Replay),
    Position(ShownPosition),
}

impl Content {
    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Layout(layout) | Self::Replay(Replay { layout, .. }) => layout.spec().size(),
            Self::Position(position) => position.size(),
        }
    }

    /// `None` for a position that does not say how many mines it has.
    pub(crate) fn spec(&self) -> Option<Spec> {
        match self {
            Self::Layout(layout) | Self::Replay(Replay { layout, .. }) => Some(layout.spec()),
            Self::Position(position) => position.spec(),
        }
    }

    /// The board to play. A replay's first click, if it was safe, becomes the start.
    pub(crate) fn into_layout(self) -> Result<Layout, FormatError> {
        match self {
            Self::Layout(layout) => Ok(layout),
            Self::Replay(replay) => Ok(replay.layout_with_start(replay.summary().first_click)),
            Self::Position(_) => Err(FormatError(position::cannot_be_played())),
        }
    }
}

/// All that a reader found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) content: Content,
    /// What the player saw, where a file has that as well as the layout.
    pub(crate) view: Option<ShownPosition>,
    /// Where the file may have meant something else. The user must be told.
    pub(crate) warnings: Vec<String>,
}

impl From<Content> for Reading {
    fn from(content: Content) -> Self {
        Self { content, view: None, warnings: Vec::new() }
    }
}

impl Reading {
    pub(crate) fn into_position(self) -> Result<ShownPosition, FormatError> {
        let cause = match (self.content, self.view) {
            (Content::Position(position), _) | (_, Some(position)) => return Ok(position),
            (Content::Layout(_), None) => gettext(
                "this is a layout, since it shows mines; “sapper play” plays it, and a position has digits for open cells, . for closed ones, and F in place of *",
            ),
            (Content::Replay(_), None) => gettext(
                "this is a replay, and no position; “sapper inspect” describes it, and the window reviews it",
            ),
        };
        Err(FormatError(cause))
    }
}
