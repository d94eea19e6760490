//! Reads the FILE, the CODE or the `-` that a command is given.

use std::io;
use std::path::Path;

use anyhow::{Context, Result};

use super::WrongArgument;
use super::position_args::PositionArgs;
use super::progress::with_spinner;
use crate::formats::file::{self, FileError, Limit};
use crate::formats::{self, Format, FormatError, Reading};
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// What the command wants, which decides what it advises and whether it takes `-`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Play,
    Analyze,
    /// `inspect` and `convert`, which take anything.
    Describe,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum BoardSource<'a> {
    File(&'a Path),
    Code(&'a str),
    StandardInput,
}

impl<'a> BoardSource<'a> {
    /// An argument is a file if one of that name exists, and otherwise a code.
    pub(super) fn of(argument: &'a Path, purpose: Purpose) -> Self {
        match argument.to_str() {
            Some("-") if purpose != Purpose::Play => Self::StandardInput,
            Some(text) if !argument.exists() && formats::is_code(text) => Self::Code(text),
            _ => Self::File(argument),
        }
    }

    /// What a message calls it.
    pub(super) fn name(self) -> String {
        match self {
            Self::File(path) => message::path(path),
            Self::Code(code) => message::value(code),
            Self::StandardInput => gettext("standard input"),
        }
    }

    /// Reads it, and passes what it holds through `convert`. Returns its warnings too.
    pub(super) fn read<T>(
        self,
        purpose: Purpose,
        convert: impl FnOnce(Format, Reading) -> Result<T, FormatError>,
    ) -> Result<(T, Vec<String>)> {
        let (format, reading) = match self {
            Self::File(path) if path.try_exists().is_ok_and(|exists| !exists) => {
                return Err(FileError::new(path, &no_such_file(purpose)).into());
            }
            Self::File(path) => with_spinner(|| file::open(path))?,
            Self::Code(code) => formats::read_unnamed(code.as_bytes())
                .map_err(|error| self.failure(purpose, &error))?,
            Self::StandardInput => {
                let bytes = file::read_stream(io::stdin().lock(), Limit::Board);
                let bytes = bytes.with_context(|| self.name())?;
                with_spinner(|| formats::read_unnamed(&bytes))
                    .map_err(|error| self.failure(purpose, &error))?
            }
        };
        let warnings = reading.warnings.clone();
        let value = convert(format, reading).map_err(|error| self.failure(purpose, &error))?;
        Ok((value, warnings))
    }

    /// Reads it with what the flags add to its position, and prints its warnings.
    pub(super) fn read_with(
        self,
        purpose: Purpose,
        flags: &PositionArgs,
    ) -> Result<(Format, Reading)> {
        flags.check()?;
        let ((format, mut reading), warnings) =
            self.read(purpose, |format, reading| Ok((format, reading)))?;
        for warning in warnings {
            message::warn(&format!("{}: {warning}", self.name()));
        }
        flags.apply(&mut reading).with_context(|| self.name())?;
        Ok((format, reading))
    }

    fn failure(self, purpose: Purpose, cause: &FormatError) -> anyhow::Error {
        // `analyze` exits with 1 for any position that it cannot use, wherever that came from.
        if matches!(self, Self::Code(_)) && purpose != Purpose::Analyze {
            let values = [("code", &self.name() as _), ("cause", cause as _)];
            WrongArgument(gettext_f(
                "“{code}” is no file, and no board that this command takes: {cause}",
                &values,
            ))
            .into()
        } else {
            anyhow::Error::new(cause.clone()).context(self.name())
        }
    }
}

fn no_such_file(purpose: Purpose) -> String {
    match purpose {
        Purpose::Play => gettext(
            "there is no such file; give a file, a board code, or a layout such as 4x3x2/*.../..../..*.",
        ),
        Purpose::Analyze => gettext(
            "there is no such file; give a file, - for standard input, or a position such as 4x3x2/.100/.211/....",
        ),
        Purpose::Describe => gettext(
            "there is no such file; give a file, - for standard input, or a board such as 4x3x2/*.../..../..*.",
        ),
    }
}
