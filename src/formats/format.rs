//! Detects the format of a file or a code, and calls its reader or its writer.

use std::path::Path;

use super::boards::{mbf, metasweeper, mine, tatham};
use super::replay::{avf, evf, evf_writer, mvf, rawvf, rmv};
use super::words::Word;
use super::{
    Content, FormatError, Reading, RowSeparator, board_text, code, links, picture, text,
    write_layout, write_position,
};
use crate::engine::Shape;
use crate::i18n::{gettext, gettext_f};

/// Reads what has no name: an argument, standard input or the clipboard.
pub(crate) fn read_unnamed(bytes: &[u8]) -> Result<(Format, Reading), FormatError> {
    if picture::is_this_format(bytes) {
        return Ok((Format::Picture, Format::Picture.read(bytes)?));
    }
    let text = text::decode(bytes);
    if text::is_binary(&text)
        && let Some(found) = Format::try_binary_formats(bytes)
    {
        return Ok(found);
    }
    read_text(&text)
}

/// Reads a file by its extension first, because several formats have no signature.
pub(super) fn read_named(path: &Path, bytes: &[u8]) -> Result<(Format, Reading), FormatError> {
    if picture::is_this_format(bytes) {
        return read_unnamed(bytes);
    }
    let named = Format::by_extension(path).unwrap_or(Format::Text);
    let read = match named {
        Format::Text => read_text(&text::decode(bytes)),
        _ => named.read(bytes).map(|reading| (named, reading)),
    };
    read.map_err(|error| match Format::actual(named, bytes) {
        Some(actual) => FormatError(gettext_f(
            "its name says {named}, but it holds {actual}; end the name in .{extension}",
            &[("named", &named.name()), ("actual", &actual.name()), ("extension", &actual.word())],
        )),
        None => error,
    })
}

/// Reads board text, unless the text is plainly in another format.
fn read_text(text: &str) -> Result<(Format, Reading), FormatError> {
    text::check_line_count(text)?;
    let format = Format::of_text(text);
    if format == Format::Text {
        links::refuse(text)?;
    }
    Ok((format, format.read_text(text)?))
}

/// Whether an argument that names no file was meant as a board, and not as a file.
pub(crate) fn is_code(text: &str) -> bool {
    board_text::is_meant(text) || Format::of_text(text) != Format::Text || links::is_link(text)
}

/// Refuses the files of other programs that Sapper knows and does not read.
pub(super) fn refuse_unread_format(path: &Path) -> Result<(), FormatError> {
    let cause = match extension(path).as_deref() {
        Some("evfs") => gettext(
            "an .evfs file is a set of replays; import it in Statistics, or with “sapper stats --import”",
        ),
        Some(extension @ ("mvr" | "mgb")) => gettext_f(
            "Sapper does not read .{extension} files; save the board as .mbf, or the replay as .rawvf",
            &[("extension", &extension)],
        ),
        _ => return Ok(()),
    };
    Err(FormatError(cause))
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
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
    Board,
    Text,
    Tatham,
    Code,
    Picture,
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
            Self::Board => &["board"],
            Self::Text => &["txt"],
            Self::Picture => &["png", "jpg", "jpeg", "webp"],
            Self::Tatham | Self::Code => &[],
        }
    }

    /// Whether a file of this name holds one replay.
    pub(crate) fn is_replay(path: &Path) -> bool {
        let format = Self::by_extension(path);
        matches!(format, Some(Self::Avf | Self::Evf | Self::Mvf | Self::Rmv | Self::Rawvf))
    }

    fn by_extension(path: &Path) -> Option<Self> {
        let extension = extension(path)?;
        Self::ALL.iter().copied().find(|format| format.extensions().contains(&extension.as_str()))
    }

    fn of_text(text: &str) -> Self {
        if code::is_this_format(text) {
            Self::Code
        } else if tatham::is_this_format(text) {
            Self::Tatham
        } else if rawvf::is_this_format(text) {
            Self::Rawvf
        } else if metasweeper::is_this_format(text) {
            Self::Board
        } else if mbf::is_hexadecimal(text) {
            Self::Mbf
        } else {
            Self::Text
        }
    }

    fn try_binary_formats(bytes: &[u8]) -> Option<(Self, Reading)> {
        let mut formats = vec![Self::Rmv, Self::Evf, Self::Avf, Self::Mbf];
        // Without its signature, too much would pass for an MVF.
        if bytes.starts_with(mvf::SIGNATURE) {
            formats.push(Self::Mvf);
        }
        formats.into_iter().find_map(|format| Some((format, format.read(bytes).ok()?)))
    }

    /// The format of a misnamed file.
    fn actual(named: Self, bytes: &[u8]) -> Option<Self> {
        if let Some((format, _)) = Self::try_binary_formats(bytes) {
            return Some(format);
        }
        if named == Self::Text {
            return None;
        }
        let text = text::decode(bytes);
        text::check_line_count(&text).ok()?;
        let format = Self::of_text(&text);
        let has_extension = matches!(format, Self::Rawvf | Self::Board | Self::Mbf);
        (has_extension && format != named).then_some(format)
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
            Self::Picture => gettext("a picture"),
            Self::Mine | Self::Board => format!(".{}", self.word()),
            _ => self.word().to_uppercase(),
        }
    }

    /// Reads bytes as this format. The error names it.
    pub(super) fn read(self, bytes: &[u8]) -> Result<Reading, FormatError> {
        let content = match self {
            Self::Avf => avf::read(bytes).map(Content::Replay),
            Self::Evf => evf::read(bytes).map(Content::Replay),
            Self::Mvf => mvf::read(bytes).map(Content::Replay),
            Self::Rmv => rmv::read(bytes).map(Content::Replay),
            Self::Mbf => mbf::read(bytes).map(Content::Layout),
            Self::Picture => return Ok(Content::Position(picture::read(bytes)?).into()),
            _ => {
                let text = text::decode(bytes);
                text::check_line_count(&text)?;
                return self.read_text(&text);
            }
        };
        content.map(Reading::from).map_err(|cause| self.invalid(&cause))
    }

    fn read_text(self, text: &str) -> Result<Reading, FormatError> {
        let of_layout = |layout| Reading::from(Content::Layout(layout));
        let reading = match self {
            Self::Text => return Ok(board_text::read(text)?),
            _ if text::is_binary(text) => Err(FormatError(gettext("it is not text"))),
            Self::Rawvf => {
                rawvf::refuse_other_rules(text)?;
                let as_reading =
                    |(replay, warnings)| Reading { warnings, ..Content::Replay(replay).into() };
                rawvf::read(text).map(as_reading)
            }
            Self::Mine => mine::read(text),
            Self::Board => metasweeper::read(text),
            Self::Mbf => mbf::read_hexadecimal(text).map(of_layout),
            Self::Tatham => tatham::read(text).map(of_layout),
            Self::Code => code::read(text).map(of_layout),
            Self::Avf | Self::Evf | Self::Mvf | Self::Rmv | Self::Picture => {
                return self.read(text.as_bytes());
            }
        };
        reading.map_err(|cause| self.invalid(&cause))
    }

    fn invalid(self, cause: &FormatError) -> FormatError {
        let values = [("format", &self.name() as _), ("cause", cause as _)];
        FormatError(gettext_f("this is no valid {format}: {cause}", &values))
    }

    /// Other programs' formats know only squares, and would make another board of this one.
    pub(crate) fn check_shape(self, shape: Shape) -> Result<(), FormatError> {
        if shape == Shape::Square || self == Self::Text {
            return Ok(());
        }
        Err(FormatError(gettext_f(
            "{format} cannot hold the shape “{shape}”; only board text (.txt) and board codes can",
            &[("format", &self.name()), ("shape", &shape.word())],
        )))
    }

    /// For a format that [`Format::to_write`] gave. Only `.mine` keeps the view of a layout.
    pub(crate) fn write(self, board: impl Into<Reading>) -> Result<Vec<u8>, FormatError> {
        let Reading { content, view, .. } = board.into();
        self.check_shape(content.shape())?;
        Ok(match (self, content) {
            (Self::Evf, Content::Replay(replay)) => evf_writer::write(&replay)?,
            (Self::Evf, _) => {
                return Err(FormatError(gettext(
                    "EVF holds a replay, and this is only a board; use .txt, .mine or .mbf",
                )));
            }
            (Self::Mbf, Content::Position(_)) => {
                return Err(FormatError(gettext(
                    "MBF holds a layout, and this is only a position; use .txt or .mine",
                )));
            }
            (Self::Mbf, content) => mbf::write(&content.into_layout()?)?,
            (Self::Mine, Content::Position(signs)) => mine::write_position(&signs.read()?)?.into(),
            (_, Content::Position(signs)) => (write_position(&signs.read()?) + "\n").into(),
            (Self::Mine, content) => {
                let view = view.and_then(|signs| signs.read().ok());
                mine::write_layout(&content.into_layout()?, view.as_ref()).into()
            }
            (_, content) => {
                (write_layout(&content.into_layout()?, RowSeparator::Newline) + "\n").into()
            }
        })
    }
}
