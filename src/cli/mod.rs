//! The command line: the arguments, the terminal game and the subcommands.

mod analyze;
mod analyze_text;
mod args;
mod autoplay;
mod board_args;
mod dealer;
mod fewest;
mod files;
mod generate;
mod lesson;
mod lines;
mod look;
mod manual;
mod misplaced;
mod piped;
mod piped_ending;
mod plain_course;
mod position_args;
mod progress;
mod puzzle;
mod screen;
mod shared_session;
mod source;
mod stats;
mod stats_learning;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;

use crate::engine::View;
use crate::host::Launch;
use crate::i18n::{self, gettext};
use crate::message;
use args::{Arguments, FrontEnd, Subcommand};
use piped::Reader;

/// Opens the window, and returns when it is closed.
pub(crate) type WindowRunner = fn(Launch) -> Result<()>;

/// A wrong argument, which has an exit status of its own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongArgument(String);

impl WrongArgument {
    fn new(flag: &str, value: &str, allowed: &dyn std::fmt::Display) -> Self {
        Self(message::wrong_value(flag, value, allowed))
    }
}

pub(crate) fn run(window: Option<WindowRunner>) -> ExitCode {
    let error = match args::parse().and_then(|arguments| dispatch(arguments, window)) {
        Ok(status) => return status,
        Err(error) => error,
    };
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    message::report(&format!("{error:#}"));
    ExitCode::from(if error.is::<WrongArgument>() { 2 } else { 1 })
}

fn dispatch(arguments: Arguments, window: Option<WindowRunner>) -> Result<ExitCode> {
    match arguments.command {
        None => open_window(arguments, window),
        Some(command) => run_command(command).map(|()| ExitCode::SUCCESS),
    }
}

fn open_window(arguments: Arguments, window: Option<WindowRunner>) -> Result<ExitCode> {
    let view = board_args::word("--view", arguments.view.as_deref())?;
    if view == Some(View::Lawn) {
        arguments.game.refuse_shapes(&gettext("the lawn has only squares"))?;
    }
    let mut launch = arguments.game.launch(FrontEnd::Window)?;
    launch.view = view.unwrap_or(launch.view);
    if let Some(failure) = &launch.failure {
        message::report(failure);
        // The error has been printed, and there is no display to show it on as well.
        if let Some(window) = window {
            let _ = window(launch);
        }
        return Ok(ExitCode::FAILURE);
    }
    let Some(window) = window else {
        anyhow::bail!(gettext("this build has no window; “sapper play” plays in the terminal"));
    };
    window(launch)?;
    Ok(ExitCode::SUCCESS)
}

fn run_command(command: Subcommand) -> Result<()> {
    match command {
        Subcommand::Play { game, json, plain, resume } => {
            let is_piped = json || !io::stdin().is_terminal() || !io::stdout().is_terminal();
            if plain || !is_piped && look::is_dumb_terminal() {
                i18n::use_english();
                piped::run(game.launch(FrontEnd::Terminal { resume })?, Reader::Person)
            } else if is_piped {
                i18n::use_english();
                piped::run(game.launch(FrontEnd::Piped { resume })?, Reader::Script { json })
            } else {
                screen::run(game.launch(FrontEnd::Terminal { resume })?)
            }
        }
        Subcommand::Analyze(arguments) => analyze::run(&arguments),
        Subcommand::Fewest(arguments) => fewest::run(&arguments),
        Subcommand::Autoplay(arguments) => autoplay::run(&arguments),
        Subcommand::Puzzle(arguments) => puzzle::run(&arguments),
        Subcommand::Lesson { file } => lesson::check(&file),
        Subcommand::Completions { shell } => manual::print_completions(shell),
        Subcommand::Man => {
            i18n::use_english();
            manual::print_man_page()
        }
        Subcommand::Inspect { source, position, json } => files::inspect(&source, &position, json),
        Subcommand::Convert { from, to, position } => files::convert(&from, &to, &position),
        Subcommand::Stats(arguments) => stats::run(&arguments),
        Subcommand::Generate(arguments) => generate::run(&arguments),
    }
}
