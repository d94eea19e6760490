//! What the history says of one game.

use rusqlite::Row;

use super::database::DatabaseError;
use crate::engine::{Figures, FirstClick, Rules, Spec, WinRule};
use crate::formats::words::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Origin {
    Player,
    /// Played by a script, and kept only to be resumed.
    Piped,
    /// Only a time.
    GnomeMines,
}

impl Word for Origin {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Outcome {
    Won,
    Lost,
    /// Left for a new game.
    Left,
}

impl Word for Outcome {}

/// A board and a rule set: the games that can be compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Category {
    pub(crate) spec: Spec,
    pub(crate) first_click: FirstClick,
    pub(crate) win_rule: WinRule,
    pub(crate) no_guess: bool,
}

impl Category {
    pub(super) const COLUMNS: &str = "width, height, mines, first_click, win_rule, no_guess";

    /// Rules that play the same are the same.
    pub(crate) fn new(spec: Spec, rules: Rules, no_guess: bool) -> Self {
        Self {
            spec,
            first_click: if no_guess { FirstClick::Opening } else { rules.first_click },
            win_rule: if rules.win_rule == WinRule::Auto {
                WinRule::Reveal
            } else {
                rules.win_rule
            },
            no_guess,
        }
    }

    /// From a row that begins with [`Category::COLUMNS`].
    pub(super) fn read(row: &Row) -> Result<Self, DatabaseError> {
        Ok(Self {
            spec: Spec::new(row.get(0)?, row.get(1)?, row.get(2)?)
                .map_err(|_| DatabaseError::BadValue)?,
            first_click: word(row, 3)?,
            win_rule: word(row, 4)?,
            no_guess: row.get(5)?,
        })
    }

    /// Fills a statement's first six parameters, in the order of [`Category::COLUMNS`].
    pub(super) fn bind(self, statement: &mut rusqlite::Statement) -> rusqlite::Result<()> {
        let (width, height, mines) =
            (self.spec.size().width(), self.spec.size().height(), self.spec.mines());
        let values = rusqlite::params![
            width,
            height,
            mines,
            self.first_click.word(),
            self.win_rule.word(),
            self.no_guess
        ];
        values
            .iter()
            .zip(1..)
            .try_for_each(|(value, place)| statement.raw_bind_parameter(place, value))
    }
}

/// A game that has its result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: i64,
    pub(crate) origin: Origin,
    /// In Unix milliseconds.
    pub(crate) played_at: i64,
    pub(crate) category: Category,
    pub(crate) outcome: Outcome,
    /// Before its ending.
    pub(crate) assisted: bool,
    /// Whether it counts among the best times.
    pub(crate) is_record: bool,
    pub(crate) millis: u32,
    pub(crate) figures: Option<Figures>,
    /// Only an imported time has one, and it can be any text at all.
    pub(crate) player: Option<String>,
}

impl Entry {
    pub(super) const COLUMNS: &str = "id, origin, played_at, result, assisted, is_record, millis, three_bv, solved, clicks, flagged, player";

    /// From a row of [`Category::COLUMNS`] and [`Entry::COLUMNS`].
    pub(super) fn read(row: &Row) -> Result<Self, DatabaseError> {
        let figures = |three_bv| -> Result<Figures, DatabaseError> {
            Ok(Figures {
                three_bv,
                solved: row.get(14)?,
                clicks: row.get(15)?,
                has_flagged: row.get(16)?,
            })
        };
        Ok(Self {
            category: Category::read(row)?,
            id: row.get(6)?,
            origin: word(row, 7)?,
            played_at: row.get(8)?,
            outcome: word(row, 9)?,
            assisted: row.get(10)?,
            is_record: row.get(11)?,
            millis: row.get(12)?,
            figures: row.get::<_, Option<u32>>(13)?.map(figures).transpose()?,
            player: row.get(17)?,
        })
    }

    /// When it was played, by the user's clock.
    pub(crate) fn date(&self, zone: &jiff::tz::TimeZone) -> jiff::ZonedDateTime {
        jiff::Timestamp::from_millisecond(self.played_at)
            .unwrap_or_default()
            .to_zoned_datetime(zone.clone())
    }
}

pub(super) fn word<T: Word>(row: &Row, column: usize) -> Result<T, DatabaseError> {
    let text = row.get_ref(column)?.as_bytes().map_err(|_| DatabaseError::BadValue)?;
    let index = T::WORDS.iter().position(|word| word.as_bytes() == text);
    index.map(|index| T::ALL[index]).ok_or(DatabaseError::BadValue)
}
