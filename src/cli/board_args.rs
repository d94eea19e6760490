//! The flags that choose a board and its rules.

use clap::Args;

use super::WrongArgument;
use crate::engine::{Cell, Level, Shape, Size, Spec};
use crate::formats::words::{self, Word};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::message;
use crate::storage::Setting;

#[derive(Debug, Args)]
#[command(next_help_heading = gettext("Board"))]
pub(super) struct BoardArgs {
    #[arg(long, conflicts_with_all = ["size", "mines"])]
    #[arg(help = gettext("beginner (9x9, 10 mines), intermediate (16x16, 40) or expert (30x16, 99)"))]
    level: Option<String>,
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    #[arg(help = gettext("Width and height, each from 1 to 2000, such as 30x16"))]
    size: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("The number of mines; without it, --size lays 16 in every 100 cells"))]
    mines: Option<String>,
    #[arg(long)]
    #[arg(help = gettext("square, hex (six neighbours) or wrapped (each edge touches the opposite one)"))]
    shape: Option<String>,
    #[arg(long, value_name = "RULE")]
    #[arg(help = gettext("safe (never a mine) or opening (nor are its neighbours)"))]
    first_click: Option<String>,
    #[arg(long, help = gettext("A board that logic alone can finish; it always starts with an opening"))]
    no_guess: bool,
    #[arg(long, help = gettext("easy, medium, hard or evil: a no-guess board of exactly that grade"))]
    grade: Option<String>,
    #[arg(long, value_name = "RULE", help = gettext("auto, reveal, flag or both"))]
    win_rule: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("The same seed, board and first click give the same mines: in every release, or with --no-guess, --grade or --guesses within one release"))]
    seed: Option<String>,
}

/// The flags, checked as far as they can be without the settings file.
#[derive(Debug)]
pub(super) struct BoardChoice {
    settings: Vec<Setting>,
    level: Option<Level>,
    size: Option<Size>,
    mines: Option<String>,
    pub(super) shape: Option<Shape>,
    pub(super) seed: Option<u64>,
}

impl BoardArgs {
    pub(super) fn check(&self) -> Result<BoardChoice, WrongArgument> {
        let settings = [
            self.no_guess.then_some(Setting::NoGuess(true)),
            word("--grade", self.grade.as_deref())?.map(Setting::Grade),
            word("--first-click", self.first_click.as_deref())?.map(Setting::FirstClick),
            word("--win-rule", self.win_rule.as_deref())?.map(Setting::WinRule),
        ];
        let choice = BoardChoice {
            settings: settings.into_iter().flatten().collect(),
            level: word("--level", self.level.as_deref())?,
            size: self.size.as_deref().map(size).transpose()?,
            mines: self.mines.clone(),
            shape: word("--shape", self.shape.as_deref())?,
            seed: self
                .seed
                .as_deref()
                .map(|text| number("--seed", text, 0, u64::MAX))
                .transpose()?,
        };
        if choice.size.is_some() {
            choice.spec(Level::Beginner.spec())?;
        }
        Ok(choice)
    }
}

impl BoardChoice {
    /// Whether no flag was given.
    pub(super) fn is_empty(&self) -> bool {
        self.settings.is_empty() && !self.names_a_board() && self.seed.is_none()
    }

    /// The settings that the flags give. What they leave open of the board is as in `in_force`.
    pub(super) fn settings(&self, in_force: Spec) -> Result<Vec<Setting>, WrongArgument> {
        let mut settings = self.settings.clone();
        if self.names_a_board() {
            settings.push(Setting::Spec(self.spec(in_force)?));
        }
        Ok(settings)
    }

    fn names_a_board(&self) -> bool {
        self.level.is_some() || self.size.is_some() || self.mines.is_some() || self.shape.is_some()
    }

    fn spec(&self, in_force: Spec) -> Result<Spec, WrongArgument> {
        let shape = self.shape.unwrap_or(in_force.shape());
        let spec = match (self.level, self.size) {
            (Some(level), _) => Ok(level.spec_on(shape)),
            (None, Some(size)) => size.with_shape(shape).map(Spec::with_usual_mines),
            (None, None) => in_force.with_shape(shape),
        };
        let spec = spec.map_err(|error| WrongArgument::new("--shape", shape.word(), &error))?;
        self.mines.as_deref().map_or(Ok(spec), |mines| with_mines(spec.size(), mines))
    }
}

pub(super) fn word<T: Word>(flag: &str, text: Option<&str>) -> Result<Option<T>, WrongArgument> {
    text.map(|text| T::from_word(text).map_err(|allowed| WrongArgument::new(flag, text, &allowed)))
        .transpose()
}

fn size(text: &str) -> Result<Size, WrongArgument> {
    let wrong = |allowed: String| WrongArgument::new("--size", text, &allowed);
    let (width, height) = text.split_once(words::is_times).ok_or_else(|| {
        let most = [("most", &Size::LONGEST_SIDE as _)];
        wrong(gettext_f("it must be a width and a height from 1 to {most}, such as 30x16", &most))
    })?;
    Size::new(words::count(width), words::count(height)).map_err(|error| wrong(error.to_string()))
}

pub(super) fn with_mines(size: Size, mines: &str) -> Result<Spec, WrongArgument> {
    Spec::with_size(size, words::count(mines))
        .map_err(|error| WrongArgument::new("--mines", mines, &error))
}

/// A flag's whole number, from `least` to `most`.
pub(super) fn number(flag: &str, text: &str, least: u64, most: u64) -> Result<u64, WrongArgument> {
    words::within(text, &(least..=most)).map_err(|allowed| WrongArgument::new(flag, text, &allowed))
}

/// A row and a column as people count them, from 1.
pub(super) fn cell(size: Size, row: &str, column: &str) -> Result<Cell, String> {
    let (height, width) = (size.height(), size.width());
    let row = coordinate(row, height).map_err(|(value, is_number)| {
        let values = [("value", &value as _), ("most", &height as _)];
        if is_number {
            ngettext_f(
                "row {value} is off the board, which has {count} row",
                "row {value} is off the board, which has {count} rows",
                height.into(),
                &values,
            )
        } else {
            gettext_f("the row “{value}” is not a whole number from 1 to {most}", &values)
        }
    })?;
    let column = coordinate(column, width).map_err(|(value, is_number)| {
        let values = [("value", &value as _), ("most", &width as _)];
        if is_number {
            ngettext_f(
                "column {value} is off the board, which has {count} column",
                "column {value} is off the board, which has {count} columns",
                width.into(),
                &values,
            )
        } else {
            gettext_f("the column “{value}” is not a whole number from 1 to {most}", &values)
        }
    })?;
    Ok(Cell::new(row, column))
}

/// The error is the value as a message shows it, and whether it is a number at all.
fn coordinate(text: &str, side: u16) -> Result<u16, (String, bool)> {
    match text.trim().parse() {
        Ok(number) if (1..=side).contains(&number) => Ok(number - 1),
        _ => Err((message::value(text.trim()), words::is_whole_number(text.trim()))),
    }
}
