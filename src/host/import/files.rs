//! Finds the games in files, folders and sets, and hands them out a few at a time.

use std::collections::HashSet;
use std::iter;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use walkdir::{DirEntry, WalkDir};

use crate::formats::file::{self, FileError, Limit};
use crate::formats::{Content, Format, Replay, evfs};
use crate::i18n::gettext;
use crate::message;

/// Games are read and stored this many at a time. Between two batches a game can save its moves.
const BATCH_GAMES: usize = 50;
/// A replay takes many times its size in memory, so one that is larger than this is read alone.
const BATCH_BYTES: u64 = 4 << 20;

/// All the files in a folder and its subfolders, or just the file that `path` names.
pub(super) fn under(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    path.metadata().map_err(|error| FileError::new(path, &message::cause(&error)))?;
    // Links can lead to one folder in any number of ways.
    let mut folders = HashSet::new();
    let is_new = |entry: &DirEntry| {
        !entry.file_type().is_dir() || folders.insert(file::identity(entry.path()))
    };
    let mut files = Vec::new();
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_new) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) => match error.io_error() {
                Some(cause) if error.depth() == 0 => {
                    return Err(FileError::new(path, &message::cause(cause)));
                }
                // Reading it fails in the same way, and that is reported with the other files.
                Some(_) => files.extend(error.path().map(Path::to_owned)),
                // A link to a folder that is being read already.
                None => {}
            },
        }
    }
    Ok(files)
}

/// A file, or one game of a set, that has not been read yet.
pub(super) struct FoundReplay {
    /// What a message calls it.
    pub(super) name: String,
    /// Its file's place in the list of files.
    pub(super) file_index: usize,
    /// In Unix milliseconds.
    pub(super) file_date: i64,
    data: Data,
}

enum Data {
    File { path: PathBuf, bytes: u64 },
    InSet(Vec<u8>),
    Unreadable { cause: String },
}

impl FoundReplay {
    /// The error says why it is no replay.
    pub(super) fn read(&self) -> Result<Replay, String> {
        match &self.data {
            Data::File { path, .. } => match file::open(path).map(|(_, reading)| reading.content) {
                Ok(Content::Replay(replay)) => Ok(replay),
                Err(error) if Format::is_replay(path) => Err(error.cause),
                _ => Err(no_replay()),
            },
            Data::InSet(bytes) => evfs::read_game(bytes).map_err(|error| error.0),
            Data::Unreadable { cause } => Err(cause.clone()),
        }
    }

    fn bytes(&self) -> u64 {
        match &self.data {
            Data::File { bytes, .. } => *bytes,
            Data::InSet(bytes) => bytes.len() as u64,
            Data::Unreadable { .. } => 0,
        }
    }
}

/// Only one batch, and the set that it is from, are in memory at a time.
pub(super) fn in_batches(files: &[PathBuf]) -> impl Iterator<Item = Vec<FoundReplay>> {
    let mut all =
        files.iter().enumerate().flat_map(|(index, path)| in_file(index, path)).peekable();
    iter::from_fn(move || {
        let mut batch = vec![all.next()?];
        let mut bytes = batch[0].bytes();
        while batch.len() < BATCH_GAMES
            && let Some(next) = all.next_if(|next| bytes + next.bytes() <= BATCH_BYTES)
        {
            bytes += next.bytes();
            batch.push(next);
        }
        Some(batch)
    })
}

fn in_file(file_index: usize, path: &Path) -> Box<dyn Iterator<Item = FoundReplay>> {
    let file_name = message::path(path);
    let metadata = path.metadata();
    let modified = metadata.as_ref().ok().and_then(|metadata| metadata.modified().ok());
    let modified = modified.and_then(|time| Timestamp::try_from(time).ok());
    let file_date = modified.unwrap_or_else(Timestamp::now).as_millisecond();
    let candidate = move |name, data| FoundReplay { name, file_index, file_date, data };
    let unreadable = |error| Data::Unreadable { cause: message::cause(&error) };

    let data = match metadata {
        Err(error) => unreadable(error),
        // Only a folder that could not be listed is among the files.
        Ok(metadata) if metadata.is_dir() => {
            path.read_dir().map_or_else(unreadable, |_| Data::Unreadable { cause: no_replay() })
        }
        // Reading a pipe would wait for ever.
        Ok(metadata) if !metadata.is_file() => Data::Unreadable { cause: no_replay() },
        Ok(metadata) if !evfs::is_set(path) => {
            Data::File { path: path.into(), bytes: metadata.len() }
        }
        Ok(_) => match file::read(path, Limit::Board) {
            Err(error) => unreadable(error),
            Ok(set) => {
                return Box::new(evfs::Games::of(set).map(move |game| match game {
                    Ok((name, bytes)) => {
                        let name = format!("{file_name} ({})", message::value(&name));
                        candidate(name, Data::InSet(bytes))
                    }
                    Err(error) => candidate(file_name.clone(), Data::Unreadable { cause: error.0 }),
                }));
            }
        },
    };
    Box::new(iter::once(candidate(file_name, data)))
}

fn no_replay() -> String {
    gettext("it is not a replay")
}
