//! Tells whether a replay is of a game that the history has already.
//!
//! The same game has the same mines, opens the same cells, and opens the last at the same time.
//! That holds in any format, and for a game of Sapper's own that was exported.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use rusqlite::{Connection, named_params};

use super::error::DatabaseError;
use super::loading;
use crate::engine::{Layout, Size, Step};
use crate::formats::bitmap;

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
    /// A hash of the mines and of the opened cells.
    play: u64,
    /// When the last cell was opened.
    millis: u32,
}

impl KnownGames {
    pub(super) fn has(
        &mut self,
        connection: &Connection,
        layout: &Layout,
        steps: &[Step],
    ) -> Result<bool, DatabaseError> {
        let mines = bitmap(layout);
        self.read_games_like(connection, &mines)?;
        let Fingerprint { play, millis } = Fingerprint::of(layout.spec().size(), &mines, steps);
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
                layouts.bitmap AS bitmap
            FROM layouts CROSS JOIN games ON games.id = layouts.game
            WHERE substr(layouts.bitmap, 1, 32) = :indexed AND layouts.game > :last_read
                AND games.result IS NOT NULL AND games.origin != 'piped'",
        )?;
        let mut rows =
            query.query(named_params! { ":indexed": indexed, ":last_read": *last_read })?;
        while let Some(row) = rows.next()? {
            let id: i64 = row.get("id")?;
            *last_read = id.max(*last_read);
            let Ok(size) = Size::new(row.get("width")?, row.get("height")?) else { continue };
            let mines: Vec<u8> = row.get("bitmap")?;
            match loading::read_steps(connection, id, size) {
                Ok(steps) => self.fingerprints.insert(Fingerprint::of(size, &mines, &steps)),
                Err(DatabaseError::BadValue) => continue,
                Err(error) => return Err(error),
            };
        }
        Ok(())
    }
}

impl Fingerprint {
    fn of(size: Size, mines: &[u8], steps: &[Step]) -> Self {
        let mut openings = Step::standing(steps);
        openings.retain(|step| step.opens());
        let cells: Vec<usize> = openings.iter().map(|step| size.index(step.cell())).collect();
        Self {
            play: hash((size.width(), mines, cells)),
            millis: openings.last().map_or(0, |step| step.millis),
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
