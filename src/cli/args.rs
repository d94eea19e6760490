//! The command line's grammar.
//!
//! Values arrive as text and are checked by Sapper, so that a wrong one is reported in the same
//! translated words as in the settings file.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, ValueHint};

use super::WrongArgument;
use super::analyze::AnalyzeArgs;
use super::autoplay::AutoplayArgs;
use super::board_args::BoardArgs;
use super::generate::GenerateArgs;
use super::stats::StatsArgs;
use crate::formats::Content;
use crate::host::{Launch, Session, Start};
use crate::i18n::{gettext, gettext_f};
use crate::message;
use crate::storage::history::{History, Origin};
use crate::storage::{Setting, SettingsStore};

#[derive(Debug, Parser)]
#[command(name = "sapper", version, args_conflicts_with_subcommands = true)]
#[command(about = gettext("Minesweeper. Without a command, it opens the window."))]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Subcommand>,
    #[arg(long, value_name = "VIEW", help = gettext("grid, or lawn for the game in first person"))]
    pub(super) view: Option<String>,
    #[command(flatten)]
    pub(super) game: GameArgs,
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum Subcommand {
    #[command(about = gettext("Play in the terminal, or by piped commands"))]
    #[command(after_help = gettext_f("Piped, it reads one command a line: {commands}", &[("commands", &super::piped::COMMANDS)]))]
    Play {
        #[command(flatten)]
        game: GameArgs,
        #[arg(long, help = gettext("Answer each piped command with one line of JSON"))]
        json: bool,
        #[arg(long, conflicts_with = "source", help = gettext("Go on with the last unfinished game"))]
        resume: bool,
    },
    #[command(about = gettext("Print random layouts as board text"))]
    Generate(GenerateArgs),
    #[command(about = gettext("Give the odds of a position, and say what to do and why"))]
    #[command(alias = "analyse")]
    Analyze(AnalyzeArgs),
    #[command(about = gettext("Let the solver play games, and count its wins"))]
    Autoplay(AutoplayArgs),
    #[command(about = gettext("Describe a board, a replay or a code"))]
    Inspect {
        #[arg(value_name = "FILE|CODE", value_hint = ValueHint::FilePath)]
        source: PathBuf,
        #[arg(long, help = gettext("Print one line of JSON"))]
        json: bool,
    },
    #[command(about = gettext("Write a board or a replay as .txt, .mine, .mbf or .evf"))]
    Convert {
        #[arg(value_hint = ValueHint::FilePath)]
        from: PathBuf,
        #[arg(value_hint = ValueHint::FilePath)]
        to: PathBuf,
    },
    #[command(about = gettext("Show your win rates and best times"))]
    Stats(StatsArgs),
    #[command(about = gettext("Print the completions for a shell"))]
    Completions { shell: clap_complete::Shell },
    #[command(about = gettext("Print the man page"))]
    Man,
}

// What the window and `play` share.
#[derive(Debug, Args)]
pub(super) struct GameArgs {
    #[arg(long, help = gettext("Start with the mines on show"))]
    show_mines: bool,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(help = gettext("Use this settings file"))]
    config: Option<PathBuf>,
    #[arg(value_name = "FILE|CODE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["level", "size", "mines"])]
    #[arg(help = gettext("A layout to play: a file, or one line such as 4x3x2/*.../..../..*."))]
    source: Option<OsString>,
    #[command(flatten)]
    board: BoardArgs,
}

/// Exits with clap's message, unless there is a plainer one.
pub(super) fn parse() -> Result<Arguments> {
    let parsed = Arguments::try_parse();
    // After a flag, the name of a command reads as that of a file.
    let taken_for_file = match &parsed {
        Ok(arguments) => arguments.game.source.clone(),
        Err(error) if error.kind() == ErrorKind::ArgumentConflict => env::args_os().next_back(),
        Err(_) => None,
    };
    let is_command = |word: &OsString| Arguments::command().find_subcommand(word).is_some();
    let has_command = env::args_os().nth(1).is_some_and(|first| is_command(&first));
    if !has_command
        && let Some(command) = taken_for_file
        && is_command(&command)
        && !Path::new(&command).exists()
    {
        let values = [("command", &command.display() as _)];
        return Err(WrongArgument(gettext_f(
            "the command comes before its flags: “sapper {command} …”",
            &values,
        ))
        .into());
    }
    Ok(parsed.unwrap_or_else(|error| error.exit()))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FrontEnd {
    Window,
    Terminal { resume: bool },
    Piped { resume: bool },
}

impl GameArgs {
    pub(super) fn launch(self, front_end: FrontEnd) -> Result<Launch> {
        // Arguments come first, so that a wrong one leaves no settings file behind.
        let choice = self.board.check()?;
        let asks_to_resume = matches!(
            front_end,
            FrontEnd::Terminal { resume: true } | FrontEnd::Piped { resume: true }
        );
        let start = match self.source.as_deref().map(Path::new) {
            Some(source) if front_end == FrontEnd::Window => {
                super::files::read(source, Start::of)?.1
            }
            Some(source) => Start::Board(super::files::read(source, Content::into_layout)?.1),
            None if asks_to_resume || front_end == FrontEnd::Window && choice.is_empty() => {
                Start::Resume
            }
            None => Start::NewGame,
        };

        let mut store = SettingsStore::open(self.config);
        let flags = choice.settings(store.settings().spec.size())?;
        for flag in flags {
            store.pin(flag);
        }
        if self.show_mines {
            store.pin(Setting::ShowMines(true));
        }
        let origin = if matches!(front_end, FrontEnd::Piped { .. }) {
            Origin::Piped
        } else {
            Origin::Player
        };
        let now = Box::new(Instant::now);
        let session = Session::new(store, choice.seed, History::of_user(), origin, now);
        let launch = Launch::new(session, start);
        if asks_to_resume && !launch.has_resumed {
            message::warn(&gettext(
                "there is no unfinished game to go on with, so this is a new one",
            ));
        }
        Ok(launch)
    }
}
