//! Finds the best times that GNOME Mines has kept, native or as a Flatpak.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{Entry, Origin};
use crate::engine::Spec;
use crate::folders::Base;
use crate::formats::{file, text};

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
    /// The file and the number of each line that holds no time.
    pub(crate) broken: Vec<(PathBuf, usize)>,
}

/// The times that are not among `entries` yet.
pub(crate) fn find(entries: &[Entry]) -> Found {
    let flatpak = env::home_dir().map(|home| home.join(".var/app/org.gnome.Mines/data"));
    let mut found = Found::default();
    for data in Base::Data.path().into_iter().chain(flatpak) {
        for folder in ["org.gnome.Mines/scores", "gnome-mines/scores"] {
            for file in fs::read_dir(data.join(folder)).into_iter().flatten().flatten() {
                if let Some(spec) = spec(&mut file.file_name().to_string_lossy().split('-')) {
                    found.read(&file.path(), |line| score_line(spec, line));
                }
            }
        }
        found.read(&data.join("gnome-mines/history"), history_line);
    }
    // A new version copies the old one's times, and leaves them where they were.
    let imported = entries.iter().filter(|entry| entry.origin == Origin::GnomeMines);
    let mut known: HashSet<_> =
        imported.map(|entry| (entry.category.spec, entry.millis, entry.played_at)).collect();
    found.scores.retain(|score| known.insert((score.spec, score.millis, score.played_at)));
    found
}

impl Found {
    fn read(&mut self, path: &Path, parse: impl Fn(&str) -> Option<Score>) {
        let Some(bytes) = path.is_file().then(|| file::read(path).ok()).flatten() else { return };
        let lines = match str::from_utf8(&bytes).is_err().then(|| text::decode(&bytes)).flatten() {
            Some((text, _)) if bytes.contains(&0) => text,
            // One stray byte must not cost the other lines their accents.
            _ => String::from_utf8_lossy(&bytes).into_owned(),
        };
        let lines = lines.replace("\r\n", "\n").replace('\r', "\n");
        for (line, number) in lines.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
            match parse(line) {
                Some(score) => self.scores.push(score),
                None if line.is_empty() => {}
                None => self.broken.push((path.to_owned(), number)),
            }
        }
    }
}

/// `SECONDS UNIX_TIME NAME`, where the name may have spaces or be missing.
fn score_line(spec: Spec, line: &str) -> Option<Score> {
    let (seconds, rest) = line.split_once(char::is_whitespace)?;
    let (date, name) =
        rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest.trim_start(), ""));
    let played_at = jiff::Timestamp::from_second(date.parse().ok()?).ok()?.as_millisecond();
    let player = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    Some(Score { spec, millis: millis(seconds)?, played_at, player })
}

/// `2013-05-01T12:34:56+0000 W H MINES SECONDS`
fn history_line(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace();
    let played_at = words.next()?.parse::<jiff::Timestamp>().ok()?.as_millisecond();
    let score = Score {
        played_at,
        spec: spec(&mut words.by_ref().take(3))?,
        millis: millis(words.next()?)?,
        player: None,
    };
    words.next().is_none().then_some(score)
}

fn spec<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Spec> {
    let numbers: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [width, height, mines] = numbers[..] else { return None };
    Spec::new(width, height, mines).ok()
}

fn millis(seconds: &str) -> Option<u32> {
    seconds.parse::<u32>().ok()?.checked_mul(1000)
}
