//! What a file or a code holds.

use super::replay::Replay;
use super::{FormatError, SignGrid};
use crate::engine::{Layout, Shape, ShownPosition};
use crate::i18n::gettext;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Content {
    Layout(Layout),
    Replay(Replay),
    Position(SignGrid),
}

impl Content {
    pub(super) fn shape(&self) -> Shape {
        match self {
            Self::Layout(layout) => layout.spec().shape(),
            Self::Replay(replay) => replay.layout.spec().shape(),
            Self::Position(signs) => signs.size().shape(),
        }
    }

    /// The board to play. A replay's first click, if it was safe, becomes the start.
    pub(crate) fn into_layout(self) -> Result<Layout, FormatError> {
        match self {
            Self::Layout(layout) => Ok(layout),
            Self::Replay(replay) => Ok(replay.layout_with_start(replay.summary().first_click)),
            Self::Position(_) => Err(FormatError(cannot_be_played())),
        }
    }
}

/// All that a reader found.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reading {
    pub(crate) content: Content,
    /// What the player saw, where a file has that as well as the layout.
    pub(crate) view: Option<SignGrid>,
    /// What the user must be told of the file.
    pub(crate) warnings: Vec<String>,
}

impl From<Content> for Reading {
    fn from(content: Content) -> Self {
        Self { content, view: None, warnings: Vec::new() }
    }
}

impl Reading {
    /// The signs of the position, if it has one.
    pub(crate) fn signs_mut(&mut self) -> Option<&mut SignGrid> {
        match &mut self.content {
            Content::Position(signs) => Some(signs),
            _ => self.view.as_mut(),
        }
    }

    pub(crate) fn into_position(self) -> Result<ShownPosition, FormatError> {
        let cause = match (self.content, self.view) {
            (Content::Position(signs), _) | (_, Some(signs)) => return signs.read(),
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

impl From<&ShownPosition> for Content {
    fn from(position: &ShownPosition) -> Self {
        Self::Position(position.into())
    }
}

/// The message for a position that is given where a layout is needed.
pub(super) fn cannot_be_played() -> String {
    gettext(
        "this is a position, which does not say where the mines are and cannot be played; \
         “sapper analyze” reads it, and a layout marks each mine with *, and has no number that does not fit them",
    )
}
