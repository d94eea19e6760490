//! Finds the best times that GNOME Mines has kept, native or as a Flatpak.

use std::collections::HashSet;
use std::path::Path;
use std::{env, fs};

use super::{Entry, Origin};
use crate::engine::Spec;
use crate::folders::Base;
use crate::formats::file::{self, FileError, Limit};
use crate::formats::text;
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// Some other program's file in the folder should not fill the terminal.
const MOST_WARNINGS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Score {
    pub(super) spec: Spec,
    pub(super) millis: u32,
    /// In Unix milliseconds.
    pub(super) played_at: i64,
    pub(super) player: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Found {
    pub(crate) scores: Vec<Score>,
    /// The first of the lines that hold no time.
    pub(crate) warnings: Vec<String>,
    pub(crate) broken_lines: u32,
    /// Why whole files were skipped.
    pub(crate) unread_files: Vec<String>,
}

/// Returns the times that are not among `entries` yet.
pub(crate) fn find(entries: &[Entry]) -> Found {
    let flatpak = env::home_dir().map(|home| home.join(".var/app/org.gnome.Mines/data"));
    let mut found = Found::default();
    for data in Base::Data.path().into_iter().chain(flatpak) {
        found.read_scores_folder(&data.join("org.gnome.Mines/scores"));
        found.read_scores_folder(&data.join("gnome-mines/scores"));
        found.read_file(&data.join("gnome-mines/history"), None);
    }
    found.remove_duplicates(entries);
    found
}

impl Found {
    /// Each file has the times of one board, and is named `WIDTH-HEIGHT-MINES`.
    fn read_scores_folder(&mut self, folder: &Path) {
        let Ok(files) = fs::read_dir(folder) else { return };
        for file in files.flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            let words: Vec<&str> = name.split('-').collect();
            if let Some(spec) = parse_spec(&words) {
                self.read_file(&file.path(), Some(spec));
            }
        }
    }

    fn read_file(&mut self, path: &Path, board: Option<Spec>) {
        if !path.is_file() {
            return;
        }
        match file::read(path, Limit::Scores) {
            Ok(bytes) => self.read_lines(path, &bytes, board),
            Err(error) => {
                self.unread_files.push(FileError::new(path, &message::cause(&error)).to_string());
            }
        }
    }

    /// `board` is the one that the file is named for. In the older file, each line names its own.
    pub(in crate::storage) fn read_lines(
        &mut self,
        path: &Path,
        bytes: &[u8],
        board: Option<Spec>,
    ) {
        for (number, line) in text::non_empty_lines(&text::decode(bytes)) {
            let score = match board {
                Some(spec) => parse_score_line(spec, line),
                None => parse_history_line(line),
            };
            match score {
                Some(score) => self.scores.push(score),
                None => self.skip_line(path, number),
            }
        }
    }

    fn skip_line(&mut self, path: &Path, line: usize) {
        self.broken_lines += 1;
        if self.warnings.len() < MOST_WARNINGS {
            let values = [
                ("path", &message::path(path) as _),
                ("line", &line as _),
                ("cause", &gettext("it holds no time, and is skipped") as _),
            ];
            self.warnings.push(gettext_f("{path}, line {line}: {cause}", &values));
        }
    }

    /// A new GNOME Mines copies the old one's times, so a time can also be found twice.
    fn remove_duplicates(&mut self, entries: &[Entry]) {
        let mut known = HashSet::new();
        for entry in entries {
            if entry.origin == Origin::GnomeMines {
                known.insert((entry.category.spec, entry.millis, entry.played_at));
            }
        }
        self.scores.retain(|score| known.insert((score.spec, score.millis, score.played_at)));
    }
}

/// `SECONDS UNIX_TIME NAME`, where the name may have spaces or be missing.
fn parse_score_line(spec: Spec, line: &str) -> Option<Score> {
    let (seconds, rest) = line.split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let (date, name) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let played_at = jiff::Timestamp::from_second(date.parse().ok()?).ok()?.as_millisecond();
    let name = name.trim();
    let player = if name.is_empty() { None } else { Some(name.to_owned()) };
    Some(Score { spec, millis: parse_seconds(seconds)?, played_at, player })
}

/// `2013-05-01T12:34:56+0000 W H MINES SECONDS`
fn parse_history_line(line: &str) -> Option<Score> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [date, width, height, mines, seconds] = words[..] else { return None };
    Some(Score {
        spec: parse_spec(&[width, height, mines])?,
        millis: parse_seconds(seconds)?,
        played_at: date.parse::<jiff::Timestamp>().ok()?.as_millisecond(),
        player: None,
    })
}

fn parse_spec(words: &[&str]) -> Option<Spec> {
    let [width, height, mines] = words else { return None };
    Spec::new(width.parse().ok()?, height.parse().ok()?, mines.parse().ok()?).ok()
}

/// Returns milliseconds.
fn parse_seconds(seconds: &str) -> Option<u32> {
    seconds.parse::<u32>().ok()?.checked_mul(1000)
}
