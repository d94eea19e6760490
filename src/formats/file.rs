//! Reads a user's file, within the size limit, and writes one.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::{Format, FormatError, Reading, atomic, format};
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// How large a file of some kind may be. Each is far above any real one, and low enough that
/// reading a file takes under 500 MB.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Limit {
    /// A board or a replay.
    Board,
    /// The times that GNOME Mines has for one board.
    Scores,
    Settings,
    Lesson,
}

impl Limit {
    pub(crate) fn bytes(self) -> u64 {
        match self {
            Self::Board => 64 << 20,
            Self::Scores => 1 << 20,
            Self::Settings | Self::Lesson => 256 << 10,
        }
    }

    fn exceeded(self) -> io::Error {
        let limit = match self.bytes() >> 20 {
            0 => format!("{} KiB", self.bytes() >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        };
        let cause = gettext_f("the file is larger than the limit of {limit}", &[("limit", &limit)]);
        io::Error::new(io::ErrorKind::FileTooLarge, cause)
    }
}

/// The whole file. One past the limit is refused without being read.
pub(crate) fn read(path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit.bytes() {
        return Err(limit.exceeded());
    }
    read_stream(file, limit)
}

/// All of a pipe or a device, which has no size to ask for.
pub(crate) fn read_stream(stream: impl Read, limit: Limit) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit.bytes() + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit.bytes() { Err(limit.exceeded()) } else { Ok(bytes) }
}

/// Identifies a file whatever name or link it is reached by.
pub(crate) fn identity(path: &Path) -> Option<(u64, u64)> {
    path.metadata().ok().as_ref().map(identity_of)
}

pub(crate) fn identity_of(file: &Metadata) -> (u64, u64) {
    (file.dev(), file.ino())
}

/// Why a file gave no board, or could not be written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", message::path(.path))]
pub(crate) struct FileError {
    path: Box<Path>,
    pub(crate) cause: String,
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: &impl ToString) -> Self {
        Self { path: path.into(), cause: cause.to_string() }
    }
}

/// Reads a board or a replay in any format.
pub(crate) fn open(path: &Path) -> Result<(Format, Reading), FileError> {
    let failure = |error: FormatError| FileError::new(path, &error);
    format::refuse_unread_format(path).map_err(failure)?;
    let bytes = read(path, Limit::Board).map_err(|error| {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => gettext("there is no such file"),
            io::ErrorKind::IsADirectory => gettext("this is a folder, and no file"),
            _ => message::cause(&error),
        };
        FileError::new(path, &cause)
    })?;
    format::read_named(path, &bytes).map_err(failure)
}

/// Writes the format that the name asks for, whole or not at all.
pub(crate) fn save(path: &Path, board: impl Into<Reading>) -> Result<(), FileError> {
    let bytes = Format::to_write(path)
        .and_then(|format| format.write(board))
        .map_err(|error| FileError::new(path, &error))?;
    // Sapper writes nothing that it would refuse to read.
    let written = if bytes.len() as u64 > Limit::Board.bytes() {
        Err(Limit::Board.exceeded())
    } else {
        atomic::replace(path, &bytes)
    };
    written.map_err(|error| FileError::new(path, &message::cause(&error)))
}
