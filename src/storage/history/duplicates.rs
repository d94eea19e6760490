//! Tells whether a replay is of a game that the history has already.
//!
//! The same game has the same mines, opens the same cells, and opens the last at the same time.
//! That holds in any format, and for a game of Sapper's own that was exported. But Sapper's
//! own files have the exact date, which tells two games apart that are alike in all that. A replay's
//! board is always of squares.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use rusqlite::{Connection, named_params};

use super::error::DatabaseError;
use super::loading;
use crate::engine::{Click, GameRecord, Layout, Size, Source, Step};
use crate::formats::{bitmap, is_sapper};

/// Some formats keep only hundredths of a second.
const SAME_TIME: u32 = 10;
/// The index `boards` finds layouts by this many of their first bytes.
const INDEXED_BYTES: usize = 32;

/// The stored games that an import has looked at. It reads each only once, however many of its
/// replays have the same mines.
#[derive(Default)]
pub(crate) struct KnownGames {
    /// For the hash of a layout's indexed bytes, the last game with them that has been read.
    last_read: HashMap<u64, i64>,
    fingerprints: BTreeSet<Fingerprint>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fingerprint {
    /// A hash of the mines, the opened cells and perhaps the date.
    play: u64,
    /// From the first opened cell to the last.
    millis: u32,
}

impl KnownGames {
    pub(super) fn has(
        &mut self,
        connection: &Connection,
        layout: &Layout,
        game: &GameRecord,
    ) -> Result<bool, DatabaseError> {
        let mines = bitmap(layout);
        self.read_games_like(connection, &mines)?;
        let has_exact_date = game.first_ending.is_some()
            && matches!(&game.source, Source::File { program, .. } if is_sapper(program));
        let date = game.played_at.filter(|_| has_exact_date);
        let Fingerprint { play, millis } =
            Fingerprint::of(layout.spec().size(), &mines, &game.steps, date);
        let earliest = Fingerprint { play, millis: millis.saturating_sub(SAME_TIME) };
        let latest = Fingerprint { play, millis: millis.saturating_add(SAME_TIME) };
        Ok(self.fingerprints.range(earliest..=latest).next().is_some())
    }

    fn read_games_like(
        &mut self,
        connection: &Connection,
        mines: &[u8],
    ) -> Result<(), DatabaseError> {
        let indexed = &mines[..mines.len().min(INDEXED_BYTES)];
        let last_read = self.last_read.entry(hash(indexed)).or_default();
        let mut query = connection.prepare_cached(
            "SELECT games.id AS id, games.width AS width, games.height AS height,
                games.played_at AS played_at, layouts.bitmap AS bitmap
            FROM layouts CROSS JOIN games ON games.id = layouts.game
            WHERE substr(layouts.bitmap, 1, 32) = :indexed AND layouts.game > :last_read
                AND games.result IS NOT NULL AND games.origin != 'piped' AND games.shape = 'square'",
        )?;
        let mut rows =
            query.query(named_params! { ":indexed": indexed, ":last_read": *last_read })?;
        while let Some(row) = rows.next()? {
            let id: i64 = row.get("id")?;
            *last_read = id.max(*last_read);
            let Ok(size) = Size::new(row.get("width")?, row.get("height")?) else { continue };
            let mines: Vec<u8> = row.get("bitmap")?;
            let steps = match loading::read_steps(connection, id, size) {
                Err(DatabaseError::BadValue) => continue,
                steps => steps?,
            };
            let mut versions = Vec::new();
            // An export stops at the first ending. Those of earlier Sappers went on to the last.
            if steps.iter().any(|step| step.click() == Click::Undo) {
                versions.push(loading::steps_until_first_ending(connection, id)?);
            }
            versions.push(steps);
            for date in [None, Some(row.get("played_at")?)] {
                let of = |steps: &Vec<Step>| Fingerprint::of(size, &mines, steps, date);
                self.fingerprints.extend(versions.iter().map(of));
            }
        }
        Ok(())
    }
}

impl Fingerprint {
    fn of(size: Size, mines: &[u8], steps: &[Step], date: Option<i64>) -> Self {
        let mut openings = Step::standing(steps);
        openings.retain(|step| step.opens());
        let cells: Vec<usize> = openings.iter().map(|step| size.index(step.cell())).collect();
        let time = |step: Option<&Step>| step.map_or(0, |step| step.millis);
        Self {
            play: hash((size.width(), mines, cells, date)),
            millis: time(openings.last()).saturating_sub(time(openings.first())),
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
