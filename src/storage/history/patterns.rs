//! The patterns that each game called for, as the coach has packed them.

use rusqlite::{Connection, named_params};

use super::error::DatabaseError;
use super::sql::{execute, rows};
use super::{History, HistoryError};
use crate::engine::{Assist, GameRecord};

impl History {
    /// The ids of the player's won and lost games that have not been gone through yet. The
    /// patterns are those of squares.
    pub(crate) fn games_without_patterns(&mut self) -> Result<Vec<i64>, HistoryError> {
        let sql = "SELECT id FROM games WHERE result IN ('won', 'lost') AND origin != 'piped'
            AND shape = 'square'
            AND id NOT IN (SELECT game FROM game_patterns) AND id IN (SELECT game FROM layouts)";
        self.read(|connection| rows(connection, sql, &[], |row| row.get("id")))
    }

    pub(crate) fn add_patterns(&mut self, games: &[(i64, Vec<u8>)]) -> Result<(), HistoryError> {
        self.write(|connection, _| {
            games.iter().try_for_each(|(game, moves)| add(connection, *game, moves))
        })
    }

    /// Each game's id with its moves, the oldest game first.
    pub(crate) fn patterns(&mut self) -> Result<Vec<(i64, Vec<u8>)>, HistoryError> {
        let sql = "SELECT game, moves, played_at FROM game_patterns JOIN games ON id = game
            WHERE length(moves) > 0";
        let mut games: Vec<(i64, i64, Vec<u8>)> = self.read(|connection| {
            rows(connection, sql, &[], |row| {
                Ok((row.get("played_at")?, row.get("game")?, row.get("moves")?))
            })
        })?;
        // Here, since SQLite would copy every game's moves to sort them.
        games.sort_unstable_by_key(|&(played_at, game, _)| (played_at, game));
        Ok(games.into_iter().map(|(_, game, moves)| (game, moves)).collect())
    }
}

/// Where the player need not have found the moves, the game says nothing of the patterns they know.
/// That is noted as it ends, since the history does not keep the kind of help.
pub(super) fn leave_out_if_shown(
    connection: &Connection,
    id: i64,
    game: &GameRecord,
) -> Result<(), DatabaseError> {
    let shows_moves =
        |help| matches!(help, Some(Assist::AutoPlay | Assist::ShowMines | Assist::Odds));
    if shows_moves(game.assist) || shows_moves(game.latest_assist) {
        add(connection, id, &[])?;
    }
    Ok(())
}

/// Another process may have gone through the game since, or deleted it.
fn add(connection: &Connection, game: i64, moves: &[u8]) -> Result<(), DatabaseError> {
    let sql = "INSERT INTO game_patterns SELECT id, :moves FROM games WHERE id = :game
        ON CONFLICT DO NOTHING";
    execute(connection, sql, named_params! { ":game": game, ":moves": moves })
}
