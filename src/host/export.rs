//! Writes games from the history into a folder, each as an EVF replay.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::tz::TimeZone;
use sha1_smol::{Digest, Sha1};

use super::transfer::Transfer;
use crate::engine::{GameRecord, GameResult, Level, Source};
use crate::formats::file::{self, FileError, Limit};
use crate::formats::words::Word;
use crate::formats::{Content, Format, Replay, atomic};
use crate::i18n::{gettext, ngettext_f};
use crate::message;
use crate::storage::PlayerName;
use crate::storage::history::{Entry, History};

/// Such as `expert-49.250s-3bv127.evf`, in every language.
pub(crate) fn file_name(record: &GameRecord) -> String {
    let spec = record.options.spec;
    let board = match Level::of(spec) {
        Some(level) => level.word().to_owned(),
        None => format!("{}x{}x{}", spec.size().width(), spec.size().height(), spec.mines()),
    };
    let result = match record.result() {
        GameResult::Won => "",
        GameResult::Lost => "-lost",
        GameResult::Left => "-left",
    };
    let millis = record.first_ending.map_or(record.millis(), |ending| ending.millis);
    let seconds = f64::from(millis) / 1000.0;
    let three_bv = record.layout.as_ref().map_or(0, |layout| layout.three_bv());
    format!("{board}-{seconds:.3}s-3bv{three_bv}{result}.evf")
}

/// `go_on` is told how many games are done, and can stop the export.
pub(crate) fn run(
    history: &mut History,
    games: &[Entry],
    folder: &Path,
    player: PlayerName,
    go_on: impl Fn(usize) -> bool,
) -> Result<Transfer> {
    fs::create_dir_all(folder).map_err(|error| FileError::new(folder, &message::cause(&error)))?;
    let zone = TimeZone::system();
    let mut transfer = Transfer::default();
    let mut names: HashMap<String, Namesakes> = HashMap::new();
    for (entry, done) in games.iter().zip(1..) {
        let file = match history.record(entry.id) {
            Ok(record) => as_file(record, player),
            // A game that may yet go on is shown only if the history can note that.
            Err(error) if entry.result == GameResult::Left => Err(error.to_string()),
            Err(error) => return Err(error.into()),
        };
        match file {
            Ok((name, bytes)) => {
                let path = folder.join(&name);
                names.entry(name).or_default().add(&path, &bytes)?;
                transfer.games += 1;
            }
            Err(cause) => transfer.skip(entry.date(&zone).strftime("%F %T").to_string(), cause),
        }
        if !go_on(done) {
            break;
        }
    }
    Ok(transfer)
}

/// A game's file name and its bytes. The error says why it has none.
fn as_file(record: Option<GameRecord>, player: PlayerName) -> Result<(String, Vec<u8>), String> {
    let no_replay = || gettext("This game has no replay");
    let mut record = record.ok_or_else(no_replay)?;
    Format::Evf.check_shape(record.options.spec.shape()).map_err(|error| error.0)?;
    if !Replay::fits(&record) {
        return Err(gettext("its board is too large for a replay file"));
    }
    if record.source == Source::Own {
        record.player = player.as_str().into();
    }
    let replay = Replay::of_record(&record).ok_or_else(no_replay)?;
    let bytes = Format::Evf.write(Content::Replay(replay)).map_err(|error| error.0)?;
    Ok((file_name(&record), bytes))
}

pub(crate) fn summary(transfer: &Transfer) -> String {
    ngettext_f("Exported {count} game", "Exported {count} games", transfer.games, &[])
}

/// The files of the games that want one name. All but the first have a number.
#[derive(Default)]
struct Namesakes {
    count: u32,
    /// Kept so that each file is read once, however many games have its name.
    contents: HashSet<Digest>,
}

impl Namesakes {
    /// No file is overwritten, and none is written twice.
    fn add(&mut self, wanted: &Path, bytes: &[u8]) -> Result<(), FileError> {
        let digest = Sha1::from(bytes).digest();
        while !self.contents.contains(&digest) {
            let path = self.next_path(wanted);
            if path.symlink_metadata().is_err() {
                atomic::create(&path, bytes)
                    .map_err(|error| FileError::new(&path, &message::cause(&error)))?;
                self.contents.insert(digest);
            } else if path.is_file() {
                let there = file::read(&path, Limit::Board);
                self.contents.extend(there.map(|bytes| Sha1::from(bytes).digest()));
            }
        }
        Ok(())
    }

    fn next_path(&mut self, wanted: &Path) -> PathBuf {
        self.count += 1;
        match self.count {
            1 => wanted.to_owned(),
            number => wanted.with_extension(format!("{number}.evf")),
        }
    }
}
