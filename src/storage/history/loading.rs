//! Reads a stored game back, to go on with it or to watch it.
//!
//! A query over several tables names each column's table, so that an added column cannot clash.

use std::sync::Arc;

use rusqlite::{Connection, Row, named_params};

use super::category::CategoryColumns;
use super::error::DatabaseError;
use super::lock::GameLock;
use super::marker::Marker;
use super::sql::word;
use super::{GameRow, History, HistoryError, Origin, Progress, tables, trails};
use crate::engine::{Click, Layout, Record, Rules, Seed, Size, Spec, Step, Trail};
use crate::formats::layout_of_bitmap;
use crate::formats::words::Word;

/// A game as it was stored.
pub(crate) struct StoredGame {
    pub(crate) progress: Progress,
    /// Flags can stand before the mines are laid.
    pub(crate) layout: Option<Arc<Layout>>,
    pub(crate) steps: Vec<Step>,
    pub(crate) trail: Trail,
    played_at: i64,
    /// The name in an imported replay, if it was imported.
    imported_player: Option<String>,
    /// Whether it was stored before the history's fourth version.
    is_old: bool,
    has_ending: bool,
    is_unfinished: bool,
}

impl StoredGame {
    pub(crate) fn rules(&self) -> Rules {
        Rules {
            first_click: self.progress.category.first_click,
            win_rule: self.progress.category.win_rule,
            question_marks: self.progress.question_marks,
            guesses: self.progress.category.guesses,
        }
    }
}

/// What the database has under an id.
#[derive(Default)]
enum Lookup {
    #[default]
    Missing,
    Damaged,
    Found(Box<StoredGame>),
}

impl History {
    /// Locks and returns the last unfinished game that no running process has locked.
    pub(crate) fn resume(
        &mut self,
        origin: Origin,
    ) -> Result<Option<(GameRow, StoredGame)>, HistoryError> {
        let folder = self.folder()?;
        for id in self.read(|connection| unfinished_games(connection, origin))? {
            let Some(lock) = GameLock::take(&folder, id) else { continue };
            let mut game = match self.look_up(id)? {
                Lookup::Found(game) if game.is_unfinished => *game,
                Lookup::Damaged => {
                    self.warn_of_damaged_games(1);
                    continue;
                }
                // The process that had it locked has finished it in the meantime.
                Lookup::Found(_) | Lookup::Missing => continue,
            };
            let is_layout_known =
                Marker::Replayed.is_set(&folder, id) || Marker::Unsaved.is_set(&folder, id);
            if is_layout_known || game.has_ending {
                game.progress.assisted = true;
                game.progress.seed = None;
            }
            let row = GameRow {
                id,
                generation: self.generation,
                steps: game.steps.len(),
                samples: game.trail.samples().len(),
                has_layout: game.layout.is_some(),
                is_layout_known,
                _lock: lock,
            };
            return Ok(Some((row, game)));
        }
        Ok(None)
    }

    /// Returns a game's replay, or `None` for one that is deleted, damaged or only an imported time.
    ///
    /// A replay shows the mines, so a game that has no ending yet is assisted from now on.
    pub(crate) fn record(&mut self, id: i64) -> Result<Option<Record>, HistoryError> {
        let Lookup::Found(game) = self.look_up(id)? else { return Ok(None) };
        let Some(layout) = game.layout.clone() else { return Ok(None) };
        if !game.has_ending {
            self.mark_replayed(id, game.is_unfinished)?;
        }
        let rules = game.rules();
        let steps = if game.is_old { without_chord_presses(&game.steps) } else { game.steps };
        Ok(Some(Record {
            trail: game.trail.into(),
            is_own: game.imported_player.is_none(),
            player: game.imported_player.unwrap_or_default(),
            played_at: Some(game.played_at),
            no_guess: game.progress.category.no_guess,
            assisted: game.progress.assisted,
            ..Record::new(layout, rules, steps)
        }))
    }

    /// Fails if somebody may go on with the game and there is no way to tell them.
    fn mark_replayed(&mut self, id: i64, is_unfinished: bool) -> Result<(), HistoryError> {
        let folder = self.folder()?;
        if Marker::Replayed.set(&folder, id).is_ok() {
            return Ok(());
        }
        let written = self.write(|connection, _| tables::set_assisted(connection, id));
        let may_go_on = is_unfinished || GameLock::is_taken(&folder, id);
        if may_go_on { written } else { Ok(()) }
    }

    fn look_up(&mut self, id: i64) -> Result<Lookup, HistoryError> {
        self.read(|connection| match read_game(connection, id) {
            Ok(Some(game)) => Ok(Lookup::Found(Box::new(game))),
            Ok(None) => Ok(Lookup::Missing),
            Err(DatabaseError::BadValue) => Ok(Lookup::Damaged),
            Err(error) => Err(error),
        })
    }
}

/// Earlier versions stored the right press of a chord as a wasted click. They counted the two as one
/// if both were on one cell, and so does this.
fn without_chord_presses(steps: &[Step]) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    for &step in steps {
        if step.click() == Click::Chord {
            kept.pop_if(|last| {
                last.click() == Click::Flag && last.is_wasted() && last.cell() == step.cell()
            });
        }
        kept.push(step);
    }
    kept
}

/// Returns their ids, the one that was saved last first.
fn unfinished_games(connection: &Connection, origin: Origin) -> Result<Vec<i64>, DatabaseError> {
    // CROSS JOIN makes SQLite go through the few unfinished games, and not through all of them.
    let mut query = connection.prepare_cached(
        "SELECT games.id AS id FROM unfinished CROSS JOIN games ON games.id = unfinished.game
        WHERE games.origin = :origin ORDER BY unfinished.saved_at DESC",
    )?;
    let ids = query.query_map(named_params! { ":origin": origin.word() }, |row| row.get("id"))?;
    Ok(ids.collect::<Result<_, _>>()?)
}

fn read_game(connection: &Connection, id: i64) -> Result<Option<StoredGame>, DatabaseError> {
    let mut query = connection.prepare_cached(
        "SELECT games.width AS width, games.height AS height, games.mines AS mines,
            games.first_click AS first_click, games.win_rule AS win_rule,
            games.no_guess AS no_guess, games.guesses AS guesses, games.grade AS grade,
            games.assisted AS assisted, unfinished.seed AS seed, unfinished.daily AS daily,
            games.three_bv IS NOT NULL AS has_ending, games.played_at AS played_at,
            games.was_paused AS was_paused,
            iif(games.origin = 'imported', ifnull(games.player, ''), NULL) AS imported_player,
            unfinished.game IS NOT NULL AS is_unfinished,
            ifnull(unfinished.question_marks, FALSE) AS question_marks,
            ifnull(unfinished.view, 'grid') AS view,
            ifnull(unfinished.millis, games.millis) AS millis,
            layouts.start AS start, layouts.bitmap AS bitmap
        FROM games
        LEFT JOIN unfinished ON unfinished.game = games.id
        LEFT JOIN layouts ON layouts.game = games.id
        WHERE games.id = :id",
    )?;
    let category_columns = CategoryColumns::of(&query)?;
    let view_column = query.column_index("view")?;
    let mut rows = query.query(named_params! { ":id": id })?;
    let Some(row) = rows.next()? else { return Ok(None) };
    let category = category_columns.read(row)?;
    let daily = row.get::<_, Option<String>>("daily")?.map(|day| day.parse());
    let was_paused: Option<bool> = row.get("was_paused")?;
    Ok(Some(StoredGame {
        progress: Progress {
            category,
            question_marks: row.get("question_marks")?,
            view: word(row, view_column)?,
            assisted: row.get("assisted")?,
            was_paused: was_paused == Some(true),
            millis: row.get("millis")?,
            seed: row.get::<_, Option<[u8; 16]>>("seed")?.map(Seed::from_bytes),
            daily: daily.transpose().map_err(|_| DatabaseError::BadValue)?,
        },
        layout: read_layout(row, category.spec)?.map(Arc::new),
        steps: read_steps(connection, id, category.spec.size())?,
        trail: trails::read(connection, id)?,
        played_at: row.get("played_at")?,
        imported_player: row.get("imported_player")?,
        is_old: was_paused.is_none(),
        has_ending: row.get("has_ending")?,
        is_unfinished: row.get("is_unfinished")?,
    }))
}

fn read_layout(row: &Row, spec: Spec) -> Result<Option<Layout>, DatabaseError> {
    let Some(bitmap) = row.get::<_, Option<Vec<u8>>>("bitmap")? else { return Ok(None) };
    let layout = layout_of_bitmap(&bitmap, spec).ok_or(DatabaseError::BadValue)?;
    match row.get::<_, Option<u32>>("start")? {
        None => Ok(Some(layout)),
        Some(start) if start >= spec.size().area() => Err(DatabaseError::BadValue),
        Some(start) => Ok(Some(layout.laid_for(spec.size().cell(start as usize)))),
    }
}

pub(super) fn read_steps(
    connection: &Connection,
    id: i64,
    size: Size,
) -> Result<Vec<Step>, DatabaseError> {
    let mut query =
        connection.prepare_cached("SELECT steps FROM moves WHERE game = :id ORDER BY page")?;
    let mut pages = query.query(named_params! { ":id": id })?;
    let mut steps = Vec::new();
    while let Some(page) = pages.next()? {
        let bytes: Vec<u8> = page.get("steps")?;
        let (chunks, _rest) = bytes.as_chunks();
        for &chunk in chunks {
            match Step::from_bytes(chunk) {
                Some(step) if size.contains(step.cell()) => steps.push(step),
                _ => return Err(DatabaseError::BadValue),
            }
        }
    }
    Ok(steps)
}
