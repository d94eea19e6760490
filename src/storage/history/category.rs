//! The board and the rules of a stored game, and the columns that hold them.

use rusqlite::{CachedStatement, Connection, Row, Statement};

use super::error::DatabaseError;
use super::sql::{Parameters, word};
use crate::engine::{FirstClick, GameOptions, GameRecord, Grade, Guesses, Rules, Spec, WinRule};
use crate::formats::words::Word;

/// The columns of `games` that hold a category.
pub(super) const COLUMNS: &str =
    "shape, width, height, mines, first_click, win_rule, no_guess, guesses, grade";
/// What [`Category::prepare`] binds, in the same order.
pub(super) const VALUES: &str =
    ":shape, :width, :height, :mines, :first_click, :win_rule, :no_guess, :guesses, :grade";

/// The condition for the wins that count among a category's best times.
pub(super) fn is_its_record() -> String {
    format!("is_record AND ({COLUMNS}) = ({VALUES})")
}

/// A board and a rule set: the games that can be compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Category {
    pub(crate) spec: Spec,
    pub(crate) first_click: FirstClick,
    pub(crate) win_rule: WinRule,
    pub(crate) no_guess: bool,
    pub(crate) guesses: Guesses,
    pub(crate) grade: Grade,
}

impl Category {
    /// Rules that play the same get the same category.
    /// A board that needs no guess has a `grade`.
    pub(crate) fn new(spec: Spec, rules: Rules, grade: Option<Grade>) -> Self {
        let no_guess = grade.is_some();
        let first_click = if no_guess { FirstClick::Opening } else { rules.first_click };
        let win_rule = match rules.win_rule {
            WinRule::Auto => WinRule::Reveal,
            other => other,
        };
        let grade = grade.unwrap_or_default();
        Self { spec, first_click, win_rule, no_guess, guesses: rules.guesses, grade }
    }

    pub(crate) fn of(game: &GameRecord) -> Self {
        Self::of_options(game.options)
    }

    pub(crate) fn of_options(options: GameOptions) -> Self {
        Self::new(options.spec, options.rules, options.no_guess)
    }

    /// Prepares `sql`, and binds the category's parameters and the `others`.
    pub(super) fn prepare<'a>(
        self,
        connection: &'a Connection,
        sql: &str,
        others: Parameters,
    ) -> Result<CachedStatement<'a>, DatabaseError> {
        let mut statement = connection.prepare_cached(sql)?;
        statement.raw_bind_parameter(":shape", self.spec.shape().word())?;
        statement.raw_bind_parameter(":width", self.spec.size().width())?;
        statement.raw_bind_parameter(":height", self.spec.size().height())?;
        statement.raw_bind_parameter(":mines", self.spec.mines())?;
        statement.raw_bind_parameter(":first_click", self.first_click.word())?;
        statement.raw_bind_parameter(":win_rule", self.win_rule.word())?;
        statement.raw_bind_parameter(":no_guess", self.no_guess)?;
        statement.raw_bind_parameter(":guesses", self.guesses.word())?;
        statement.raw_bind_parameter(":grade", self.grade.word())?;
        for &(name, value) in others {
            statement.raw_bind_parameter(name, value)?;
        }
        Ok(statement)
    }
}

/// Where a query has a category's columns. Looking them up in each row would be slow.
pub(super) struct CategoryColumns {
    shape: usize,
    width: usize,
    height: usize,
    mines: usize,
    first_click: usize,
    win_rule: usize,
    no_guess: usize,
    guesses: usize,
    grade: usize,
}

impl CategoryColumns {
    pub(super) fn of(query: &Statement) -> rusqlite::Result<Self> {
        Ok(Self {
            shape: query.column_index("shape")?,
            width: query.column_index("width")?,
            height: query.column_index("height")?,
            mines: query.column_index("mines")?,
            first_click: query.column_index("first_click")?,
            win_rule: query.column_index("win_rule")?,
            no_guess: query.column_index("no_guess")?,
            guesses: query.column_index("guesses")?,
            grade: query.column_index("grade")?,
        })
    }

    pub(super) fn read(&self, row: &Row) -> Result<Category, DatabaseError> {
        let shape = word(row, self.shape)?;
        let spec =
            Spec::shaped(shape, row.get(self.width)?, row.get(self.height)?, row.get(self.mines)?);
        Ok(Category {
            spec: spec.map_err(|_| DatabaseError::BadValue)?,
            first_click: word(row, self.first_click)?,
            win_rule: word(row, self.win_rule)?,
            no_guess: row.get(self.no_guess)?,
            guesses: word(row, self.guesses)?,
            grade: word(row, self.grade)?,
        })
    }
}
