//! Detects the format of a file or a code, and calls its reader or its writer.

use std::path::Path;
use std::sync::Arc;

use super::boards::{code, mbf, mine, tatham};
use super::replay::{Replay, avf, evf, evf_writer, mvf, rawvf, rmv};
use super::words::Word;
use super::{BoardTextError, RowSeparator, board_text, text, write_layout};
use crate::engine::{Layout, Position, Spec, SpecError};
use crate::i18n::{gettext, gettext_f};

/// What is wrong with a file or a code, in the player's language.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct FormatError(pub(super) String);

impl From<SpecError> for FormatError {
    fn from(error: SpecError) -> Self {
        Self(error.to_string())
    }
}

impl From<BoardTextError> for FormatError {
    fn from(error: BoardTextError) -> Self {
        Self(error.to_string())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Content {
    Layout(Layout),
    Replay(Replay),
    Position(Position),
}

impl Content {
    pub(crate) fn spec(&self) -> Spec {
        match self {
            Self::Layout(layout) | Self::Replay(Replay { layout, .. }) => layout.spec(),
            Self::Position(position) => position.spec(),
        }
    }

    /// The board to play. A replay's first click, if it was safe, becomes the start.
    pub(crate) fn into_layout(self) -> Result<Layout, FormatError> {
        match self {
            Self::Layout(layout) => Ok(layout),
            Self::Replay(replay) => Ok(Arc::unwrap_or_clone(replay.into_record().layout)),
            Self::Position(_) => Err(board_text::is_a_position().into()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    Avf,
    Evf,
    Mvf,
    Rmv,
    Rawvf,
    Mbf,
    Mine,
    Text,
    Tatham,
    Code,
}

impl Word for Format {}

impl Format {
    /// The extensions of this format's files. A code is pasted, and has none.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Avf => &["avf"],
            Self::Evf => &["evf"],
            Self::Mvf => &["mvf"],
            Self::Rmv => &["rmv"],
            Self::Rawvf => &["rawvf"],
            Self::Mbf => &["mbf", "abf"],
            Self::Mine => &["mine"],
            Self::Text => &["txt"],
            Self::Tatham | Self::Code => &[],
        }
    }

    fn by_extension(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|format| format.extensions().contains(&extension.as_str()))
    }

    /// By the extension first, because several formats have no signature.
    pub(crate) fn of_file(path: &Path, bytes: &[u8]) -> Self {
        Self::by_extension(path)
            .filter(|&format| format != Self::Text)
            .unwrap_or_else(|| Self::of_text(bytes))
    }

    /// For what has no name: an argument, standard input or the clipboard.
    pub(crate) fn of_text(bytes: &[u8]) -> Self {
        match text::decode(bytes) {
            Some((text, _)) if code::is_this_format(&text) => Self::Code,
            Some((text, _)) if tatham::is_this_format(&text) => Self::Tatham,
            Some((text, _)) if rawvf::is_this_format(&text) => Self::Rawvf,
            _ => Self::Text,
        }
    }

    /// The format that a file of this name is written in.
    pub(crate) fn to_write(path: &Path) -> Result<Self, FormatError> {
        let format = Self::by_extension(path)
            .filter(|format| matches!(format, Self::Text | Self::Mine | Self::Mbf | Self::Evf));
        format.ok_or_else(|| FormatError(gettext("the name must end in .txt, .mine, .mbf or .evf")))
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Text => gettext("board text"),
            Self::Tatham => gettext("game ID of Simon Tatham’s Mines"),
            Self::Code => gettext("board code"),
            Self::Mine => ".mine".to_owned(),
            _ => self.word().to_uppercase(),
        }
    }

    /// The error names the format, and for a misnamed file the format that it does have.
    pub(crate) fn read(self, bytes: &[u8]) -> Result<Content, FormatError> {
        self.parse(bytes).map_err(|cause| {
            let others = [Self::Rmv, Self::Evf, Self::Avf, Self::Mbf, Self::Rawvf];
            let actual = others.into_iter().find(|other| other.parse(bytes).is_ok());
            match (self, actual) {
                (_, Some(actual)) => FormatError(gettext_f(
                    "its name says {named}, but it holds {actual}; end the name in .{extension}",
                    &[
                        ("named", &self.name()),
                        ("actual", &actual.name()),
                        ("extension", &actual.word()),
                    ],
                )),
                (Self::Text, None) => cause,
                (_, None) => FormatError(gettext_f(
                    "this is no valid {format}: {cause}",
                    &[("format", &self.name()), ("cause", &cause)],
                )),
            }
        })
    }

    fn parse(self, bytes: &[u8]) -> Result<Content, FormatError> {
        let text = || text::decode(bytes).map(|(text, _)| text).unwrap_or_default();
        Ok(match self {
            Self::Avf => Content::Replay(avf::read(bytes)?),
            Self::Evf => Content::Replay(evf::read(bytes)?),
            Self::Mvf => Content::Replay(mvf::read(bytes)?),
            Self::Rmv => Content::Replay(rmv::read(bytes)?),
            Self::Rawvf => Content::Replay(rawvf::read(bytes)?),
            Self::Mbf => Content::Layout(mbf::read(bytes)?),
            Self::Mine => mine::read(bytes)?,
            Self::Tatham => Content::Layout(tatham::read(&text())?),
            Self::Code => Content::Layout(code::read(&text())?),
            Self::Text => board_text::read(bytes)?,
        })
    }

    /// For a format that [`Format::to_write`] gave.
    pub(crate) fn write(self, content: Content) -> Result<Vec<u8>, FormatError> {
        Ok(match (self, content) {
            (Self::Evf, Content::Replay(replay)) => evf_writer::write(&replay)?,
            (Self::Evf, _) => {
                return Err(FormatError(gettext(
                    "EVF holds a replay, and this is only a board; use .txt, .mine or .mbf",
                )));
            }
            (Self::Mbf, content) => mbf::write(&content.into_layout()?)?,
            (_, Content::Position(position)) => {
                mine::write_position(&position, if self == Self::Mine { 'H' } else { '.' }).into()
            }
            (Self::Mine, content) => mine::write_layout(&content.into_layout()?).into(),
            (_, content) => {
                (write_layout(&content.into_layout()?, RowSeparator::Newline) + "\n").into()
            }
        })
    }
}
