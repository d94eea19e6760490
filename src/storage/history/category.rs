//! The board and the rules of a stored game, and the six columns that hold them.

use rusqlite::{CachedStatement, Connection, Row, Statement};

use super::error::DatabaseError;
use super::sql::{Parameters, word};
use crate::engine::{FirstClick, Rules, Spec, WinRule};
use crate::formats::words::Word;

/// A board and a rule set: the games that can be compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Category {
    pub(crate) spec: Spec,
    pub(crate) first_click: FirstClick,
    pub(crate) win_rule: WinRule,
    pub(crate) no_guess: bool,
}

impl Category {
    /// Rules that play the same get the same category.
    pub(crate) fn new(spec: Spec, rules: Rules, no_guess: bool) -> Self {
        let first_click = if no_guess { FirstClick::Opening } else { rules.first_click };
        let win_rule = match rules.win_rule {
            WinRule::Auto => WinRule::Reveal,
            other => other,
        };
        Self { spec, first_click, win_rule, no_guess }
    }

    /// Prepares `sql`, and binds the category's six parameters and the `others`.
    pub(super) fn prepare<'a>(
        self,
        connection: &'a Connection,
        sql: &str,
        others: Parameters,
    ) -> Result<CachedStatement<'a>, DatabaseError> {
        let mut statement = connection.prepare_cached(sql)?;
        statement.raw_bind_parameter(":width", self.spec.size().width())?;
        statement.raw_bind_parameter(":height", self.spec.size().height())?;
        statement.raw_bind_parameter(":mines", self.spec.mines())?;
        statement.raw_bind_parameter(":first_click", self.first_click.word())?;
        statement.raw_bind_parameter(":win_rule", self.win_rule.word())?;
        statement.raw_bind_parameter(":no_guess", self.no_guess)?;
        for &(name, value) in others {
            statement.raw_bind_parameter(name, value)?;
        }
        Ok(statement)
    }
}

/// Where a query has a category's columns. Looking them up in each row would be slow.
pub(super) struct CategoryColumns {
    width: usize,
    height: usize,
    mines: usize,
    first_click: usize,
    win_rule: usize,
    no_guess: usize,
}

impl CategoryColumns {
    pub(super) fn of(query: &Statement) -> rusqlite::Result<Self> {
        Ok(Self {
            width: query.column_index("width")?,
            height: query.column_index("height")?,
            mines: query.column_index("mines")?,
            first_click: query.column_index("first_click")?,
            win_rule: query.column_index("win_rule")?,
            no_guess: query.column_index("no_guess")?,
        })
    }

    pub(super) fn read(&self, row: &Row) -> Result<Category, DatabaseError> {
        let spec = Spec::new(row.get(self.width)?, row.get(self.height)?, row.get(self.mines)?);
        Ok(Category {
            spec: spec.map_err(|_| DatabaseError::BadValue)?,
            first_click: word(row, self.first_click)?,
            win_rule: word(row, self.win_rule)?,
            no_guess: row.get(self.no_guess)?,
        })
    }
}
