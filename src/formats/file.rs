//! Reads a user's file, within the size limit, and writes one.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::{Content, Format, FormatError, atomic};
use crate::i18n::{gettext, gettext_f};
use crate::message;

const LIMIT_MIB: u64 = 64;
pub(crate) const LIMIT: u64 = LIMIT_MIB << 20;

/// The whole file. One past the limit is refused without being read.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > LIMIT {
        return Err(too_large());
    }
    read_stream(file)
}

/// All of a pipe or a device, which has no size to ask for.
pub(crate) fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(LIMIT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LIMIT { Err(too_large()) } else { Ok(bytes) }
}

/// What stays the same under any of a file's names, and differs for another file of the same name.
pub(crate) fn identity(path: &Path) -> Option<(u64, u64)> {
    path.metadata().ok().as_ref().map(identity_of)
}

pub(crate) fn identity_of(file: &Metadata) -> (u64, u64) {
    (file.dev(), file.ino())
}

fn too_large() -> io::Error {
    let cause =
        gettext_f("the file is larger than the limit of {limit} MiB", &[("limit", &LIMIT_MIB)]);
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}

/// Why a file gave no board, or could not be written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", message::path(.path))]
pub(crate) struct FileError {
    path: Box<Path>,
    cause: String,
}

impl FileError {
    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => gettext(
                "there is no such file; give a file of board text, or a board such as 4x3x2/*.../..../..*.",
            ),
            io::ErrorKind::IsADirectory => gettext("this is a folder; give a file of board text"),
            _ => message::cause(error),
        };
        Self { path: path.into(), cause }
    }
}

/// Reads a file in any format, and passes its content through `convert`.
pub(crate) fn open<T>(
    path: &Path,
    convert: fn(Content) -> Result<T, FormatError>,
) -> Result<(Format, T), FileError> {
    let bytes = read(path).map_err(|error| FileError::unreadable(path, &error))?;
    let format = Format::of_file(path, &bytes);
    let content = format.read(&bytes).and_then(convert);
    Ok((
        format,
        content.map_err(|error| FileError { path: path.into(), cause: error.to_string() })?,
    ))
}

/// Writes the format that the name asks for, whole or not at all.
pub(crate) fn save(path: &Path, content: Content) -> Result<(), FileError> {
    let failure = |cause| FileError { path: path.into(), cause };
    let bytes = Format::to_write(path)
        .and_then(|format| format.write(content))
        .map_err(|error| failure(error.to_string()))?;
    atomic::replace(path, &bytes).map_err(|error| failure(message::cause(&error)))
}
