//! Reads a stored game back, to go on with it or to watch it.
//!
//! A query over several tables names each column's table, so that an added column cannot clash.

use std::sync::Arc;

use rusqlite::{Connection, Row, named_params};

use super::entry::EntryColumns;
use super::error::DatabaseError;
use super::lock::GameLock;
use super::marker::Marker;
use super::sql::word;
use super::{GameRow, History, HistoryError, Origin, tables, trails};
use crate::engine::{
    Assist, Click, FirstEnding, GameOptions, GameRecord, Layout, Rules, Seed, Size, Source, Spec,
    Step,
};
use crate::formats::layout_of_bitmap;
use crate::formats::words::Word;

/// What the database has under an id.
#[derive(Default)]
enum Lookup {
    #[default]
    Missing,
    Damaged,
    /// A game that can be resumed.
    Unfinished(Box<GameRecord>),
    Finished(Box<GameRecord>),
}

impl History {
    /// Locks and returns the last unfinished game that no running process has locked.
    pub(crate) fn resume(
        &mut self,
        origin: Origin,
    ) -> Result<Option<(GameRow, GameRecord)>, HistoryError> {
        let folder = self.folder()?;
        for id in self.read(|connection| unfinished_games(connection, origin))? {
            let Some(lock) = GameLock::take(&folder, id) else { continue };
            let mut game = match self.look_up(id)? {
                Lookup::Unfinished(game) => *game,
                Lookup::Damaged => {
                    self.warn_of_damaged_games(1);
                    continue;
                }
                // The process that had it locked has finished it in the meantime.
                Lookup::Finished(_) | Lookup::Missing => continue,
            };
            let is_layout_known =
                Marker::Replayed.is_set(&folder, id) || Marker::Unsaved.is_set(&folder, id);
            if is_layout_known {
                game.mark_assisted(Assist::LayoutKnown);
            }
            if game.first_ending.is_none() {
                game.played_at = None;
                game.are_pauses_known = true;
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
    pub(crate) fn record(&mut self, id: i64) -> Result<Option<GameRecord>, HistoryError> {
        let (game, is_unfinished) = match self.look_up(id)? {
            Lookup::Unfinished(game) => (game, true),
            Lookup::Finished(game) => (game, false),
            Lookup::Missing | Lookup::Damaged => return Ok(None),
        };
        if game.layout.is_none() {
            return Ok(None);
        }
        if game.first_ending.is_none() {
            self.mark_replayed(id, is_unfinished)?;
        }
        Ok(Some(*game))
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
        self.read(|connection| look_up(connection, id))
    }
}

fn look_up(connection: &Connection, id: i64) -> Result<Lookup, DatabaseError> {
    match read_game(connection, id) {
        Err(DatabaseError::BadValue) => Ok(Lookup::Damaged),
        found => found,
    }
}

/// The steps that an export of the game has.
pub(super) fn steps_until_first_ending(
    connection: &Connection,
    id: i64,
) -> Result<Vec<Step>, DatabaseError> {
    Ok(match look_up(connection, id)? {
        Lookup::Unfinished(game) | Lookup::Finished(game) => game.until_first_ending().steps,
        Lookup::Missing | Lookup::Damaged => Vec::new(),
    })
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

fn read_game(connection: &Connection, id: i64) -> Result<Lookup, DatabaseError> {
    let mut query = connection.prepare_cached(
        "SELECT games.width AS width, games.height AS height, games.mines AS mines,
            games.first_click AS first_click, games.win_rule AS win_rule,
            games.no_guess AS no_guess, games.guesses AS guesses, games.grade AS grade,
            games.shape AS shape,
            games.assisted AS assisted, unfinished.seed AS seed, unfinished.daily AS daily,
            games.id AS id, games.origin AS origin, games.played_at AS played_at,
            ifnull(games.result, 'left') AS result, games.is_record AS is_record,
            games.was_paused AS was_paused, games.player AS player, games.millis AS millis,
            games.three_bv AS three_bv, games.solved AS solved, games.clicks AS clicks,
            games.effective AS effective, games.flagged AS flagged,
            games.is_ranked AS is_ranked, games.source_mode AS source_mode,
            ifnull(games.source_program, '') AS source_program,
            unfinished.game IS NOT NULL AS is_unfinished,
            ifnull(unfinished.question_marks, FALSE) AS question_marks,
            ifnull(unfinished.view, 'grid') AS view,
            ifnull(unfinished.millis, games.millis) AS clock_millis,
            layouts.start AS start, layouts.bitmap AS bitmap
        FROM games
        LEFT JOIN unfinished ON unfinished.game = games.id
        LEFT JOIN layouts ON layouts.game = games.id
        WHERE games.id = :id",
    )?;
    let entry_columns = EntryColumns::of(&query)?;
    let view_column = query.column_index("view")?;
    let mut rows = query.query(named_params! { ":id": id })?;
    let Some(row) = rows.next()? else { return Ok(Lookup::Missing) };

    let entry = entry_columns.read(row)?;
    let category = entry.category;
    let rules = Rules {
        first_click: category.first_click,
        win_rule: category.win_rule,
        question_marks: row.get("question_marks")?,
        guesses: category.guesses,
    };
    let no_guess = category.grade.if_no_guess(category.no_guess);
    let is_ranked = row.get("is_ranked")?;
    let daily = row.get::<_, Option<String>>("daily")?.map(|day| day.parse());
    let is_unfinished: bool = row.get("is_unfinished")?;
    let mut steps = read_steps(connection, id, category.spec.size())?;
    // A resumed game must keep all its steps, since later ones are stored by their number.
    if entry.was_paused.is_none() && !is_unfinished {
        steps = without_chord_presses(&steps);
    }
    let game = Box::new(GameRecord {
        layout: read_layout(row, category.spec)?.map(Arc::new),
        seed: row.get::<_, Option<[u8; 16]>>("seed")?.map(Seed::from_bytes),
        are_mines_known: entry.figures.is_some(),
        daily: daily.transpose().map_err(|_| DatabaseError::BadValue)?,
        view: word(row, view_column)?,
        steps,
        trail: trails::read(connection, id)?,
        clock_millis: row.get("clock_millis")?,
        assist: entry.assisted.then_some(Assist::Earlier),
        was_paused: entry.was_paused == Some(true),
        are_pauses_known: entry.was_paused.is_some(),
        first_ending: entry.figures.map(|figures| FirstEnding {
            result: entry.result,
            millis: entry.millis,
            figures,
            is_by_auto_play: false,
        }),
        source: match entry.origin {
            Origin::Imported => {
                Source::File { program: row.get("source_program")?, mode: row.get("source_mode")? }
            }
            _ => Source::Own,
        },
        player: entry.player.unwrap_or_default(),
        played_at: Some(entry.played_at),
        ..GameRecord::new(GameOptions {
            no_guess,
            is_ranked,
            ..GameOptions::new(category.spec, rules)
        })
    });
    Ok(if is_unfinished { Lookup::Unfinished(game) } else { Lookup::Finished(game) })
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
