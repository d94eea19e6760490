//! Brings replays from files into the history. It can take seconds, so a window runs it on another
//! thread.

mod files;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use rayon::prelude::*;

use super::transfer::Transfer;
use crate::engine::GameRecord;
use crate::formats::file::FileError;
use crate::i18n::{gettext, ngettext_f};
use crate::message;
use crate::storage::history::{History, HistoryError, KnownGames};
use files::FoundReplay;

/// Nobody looks through a longer list for their name.
const MOST_PLAYERS: usize = 1000;

/// The names in some replays, each with its number of games. The empty name is for those with none.
pub(crate) type Players = BTreeMap<String, u32>;

/// The files to import from.
pub(crate) struct Import {
    files: Vec<PathBuf>,
}

impl Import {
    /// Each path is a file, or a folder that is read with its subfolders.
    pub(crate) fn of(paths: &[PathBuf]) -> Result<Self, FileError> {
        let mut files = Vec::new();
        for path in paths {
            files.extend(files::under(path)?);
        }
        Ok(Self { files })
    }

    pub(crate) fn file_count(&self) -> usize {
        self.files.len()
    }

    /// Reads all the files to find who played. `go_on` is told how many are done, and can stop it.
    pub(crate) fn players(&self, go_on: impl Fn(usize) -> bool) -> Players {
        let mut players = Players::new();
        for batch in files::in_batches(&self.files) {
            let name_in = |candidate: &FoundReplay| Some(candidate.read().ok()?.player);
            let names: Vec<String> = batch.par_iter().filter_map(name_in).collect();
            for name in names {
                if players.len() < MOST_PLAYERS || players.contains_key(&name) {
                    *players.entry(name).or_default() += 1;
                }
            }
            if !go_on(batch[0].file_index) {
                break;
            }
        }
        players
    }

    /// Stores the games of these players. What is stored stays if `go_on` stops the import.
    pub(crate) fn run(
        &self,
        players: &BTreeSet<String>,
        history: &mut History,
        go_on: impl Fn(usize) -> bool,
    ) -> Result<Transfer, HistoryError> {
        let mut transfer = Transfer::default();
        let mut known = KnownGames::default();
        for batch in files::in_batches(&self.files) {
            let done = batch[0].file_index;
            let games: Vec<_> =
                batch.par_iter().map(|candidate| read(candidate, players)).collect();
            let sound: Vec<&GameRecord> = games.iter().flatten().collect();
            let mut added = history.import_replays(&sound, &mut known)?.into_iter();
            for (candidate, game) in batch.into_iter().zip(games) {
                match game {
                    Err(cause) => transfer.skip(candidate.name, cause),
                    Ok(_) if added.next() == Some(true) => transfer.games += 1,
                    Ok(_) => {
                        let cause = gettext("this game is in the history already");
                        transfer.skip(candidate.name, cause);
                    }
                }
            }
            if !go_on(done) {
                break;
            }
        }
        Ok(transfer)
    }
}

/// The error says why it is left out.
fn read(candidate: &FoundReplay, players: &BTreeSet<String>) -> Result<GameRecord, String> {
    let replay = candidate.read()?;
    // A name that cannot be typed can be given as the list of players shows it.
    if !players.contains(&replay.player) && !players.contains(&message::value(&replay.player)) {
        return Err(gettext("it is another player’s game"));
    }
    let mut game = replay.into_record();
    if !game.has_opened() {
        return Err(gettext("no cell is opened in it"));
    }
    game.played_at.get_or_insert(candidate.file_date);
    Ok(game)
}

pub(crate) fn summary(transfer: &Transfer) -> String {
    ngettext_f("Imported {count} game", "Imported {count} games", transfer.games, &[])
}

/// A name from [`Players`] as a list shows it, with its number of games.
pub(crate) fn player_line(name: &str, games: u32) -> String {
    if name.is_empty() {
        return ngettext_f("No name: {count} game", "No name: {count} games", games, &[]);
    }
    let values = [("name", &message::value(name) as _)];
    ngettext_f("“{name}”: {count} game", "“{name}”: {count} games", games, &values)
}
