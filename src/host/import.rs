//! Brings replays from files into the history. It can take seconds, so a window runs it on another thread.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::engine::GameRecord;
use crate::formats::file::{self, FileError, Limit};
use crate::formats::{Content, Format, Replay, evfs};
use crate::i18n::{gettext, ngettext_f};
use crate::message;
use crate::storage::history::{History, HistoryError};

/// Files are read and stored this many at a time. Between two batches a game can save its moves.
const BATCH: usize = 50;

/// What an import or an export did.
#[derive(Debug, Default)]
pub(crate) struct Transfer {
    pub(crate) games: u32,
    /// Each names what was left out, and why.
    pub(crate) skipped: Vec<String>,
}

/// A game from a file, under the name to tell of it by.
type Found = Result<(PathBuf, GameRecord), FileError>;

/// A file, or all the files in a folder and its subfolders.
pub(crate) struct Import {
    files: Vec<PathBuf>,
    transfer: Transfer,
}

impl Import {
    pub(crate) fn of(path: &Path) -> Result<Self, FileError> {
        let mut import = Self { files: Vec::new(), transfer: Transfer::default() };
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => import.files.push(entry.into_path()),
                Err(error) => {
                    // The only other error is a link to a folder that is being read already.
                    let Some(cause) = error.io_error().map(message::cause) else { continue };
                    let failure = FileError::new(error.path().unwrap_or(path), &cause);
                    if error.depth() == 0 {
                        return Err(failure);
                    }
                    import.transfer.skipped.push(failure.to_string());
                }
            }
        }
        Ok(import)
    }

    pub(crate) fn file_count(&self) -> usize {
        self.files.len()
    }

    /// `go_on` is told how many files are done, and can stop the import. What is stored stays.
    pub(crate) fn run(
        mut self,
        history: &mut History,
        go_on: impl Fn(usize) -> bool,
    ) -> Result<Transfer, HistoryError> {
        let mut done = 0;
        for batch in self.files.chunks(BATCH) {
            let found: Vec<Found> = batch.par_iter().flat_map(|path| read(path)).collect();
            store(&found, history, &mut self.transfer)?;
            done += batch.len();
            if !go_on(done) {
                break;
            }
        }
        Ok(self.transfer)
    }
}

pub(crate) fn summary(transfer: &Transfer) -> String {
    ngettext_f("Imported {count} game", "Imported {count} games", transfer.games, &[])
}

fn store(
    found: &[Found],
    history: &mut History,
    transfer: &mut Transfer,
) -> Result<(), HistoryError> {
    let games: Vec<&GameRecord> = found.iter().flatten().map(|(_, game)| game).collect();
    let added = if games.is_empty() { Vec::new() } else { history.import_replays(&games)? };
    let mut added = added.into_iter();
    for game in found {
        match game {
            Err(error) => transfer.skipped.push(error.to_string()),
            Ok(_) if added.next() == Some(true) => transfer.games += 1,
            Ok((name, _)) => {
                let cause = gettext("this game is in the history already");
                transfer.skipped.push(FileError::new(name, &cause).to_string());
            }
        }
    }
    Ok(())
}

fn read(path: &Path) -> Vec<Found> {
    let no_replay = || vec![Err(FileError::new(path, &gettext("it is not a replay")))];
    // Reading a pipe would wait for ever.
    let Some(metadata) = path.metadata().ok().filter(std::fs::Metadata::is_file) else {
        return no_replay();
    };
    let modified = metadata.modified().ok().and_then(|time| Timestamp::try_from(time).ok());
    let file_date = modified.unwrap_or_else(Timestamp::now).as_millisecond();
    if evfs::is_set(path) {
        return read_set(path, file_date);
    }
    match file::open(path).map(|(_, reading)| reading.content) {
        Ok(Content::Replay(replay)) => vec![game(path.into(), replay, file_date)],
        Err(error) if Format::is_replay(path) => vec![Err(error)],
        _ => no_replay(),
    }
}

fn read_set(path: &Path, file_date: i64) -> Vec<Found> {
    let bytes = match file::read(path, Limit::Board) {
        Ok(bytes) => bytes,
        Err(error) => return vec![Err(FileError::new(path, &message::cause(&error)))],
    };
    let mut found = Vec::new();
    let whole = evfs::read(&bytes, |(name, replay)| {
        let name = PathBuf::from(format!("{} ({name})", path.display()));
        found.push(match replay {
            Ok(replay) => game(name, replay, file_date),
            Err(error) => Err(FileError::new(&name, &error)),
        });
    });
    found.extend(whole.err().map(|error| Err(FileError::new(path, &error))));
    found
}

fn game(name: PathBuf, replay: Replay, file_date: i64) -> Found {
    let mut game = replay.into_record();
    if !game.has_opened() {
        return Err(FileError::new(&name, &gettext("no cell is opened in it")));
    }
    game.played_at.get_or_insert(file_date);
    Ok((name, game))
}
