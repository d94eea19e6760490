//! The command line's grammar.
//!
//! Values arrive as text and are checked by Sapper, so that a wrong one is reported in the same
//! translated words as in the settings file.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, ValueHint};
use jiff::civil::Date;

use super::analyze::AnalyzeArgs;
use super::autoplay::AutoplayArgs;
use super::board_args::{self, BoardArgs};
use super::fewest::FewestArgs;
use super::generate::GenerateArgs;
use super::position_args::PositionArgs;
use super::puzzle::PuzzleArgs;
use super::source::{BoardSource, Purpose};
use super::stats::StatsArgs;
use super::{WrongArgument, misplaced};
use crate::engine::Shape;
use crate::formats::words::Word;
use crate::host::{self, FirstBoard, Launch, Session};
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
        #[arg(long, conflicts_with = "json")]
        #[arg(help = gettext("Play by typed lines, as for a screen reader, with your settings and statistics"))]
        plain: bool,
        #[arg(long, conflicts_with_all = ["source", "daily"])]
        #[arg(help = gettext("Go on with the last unfinished game"))]
        resume: bool,
    },
    #[command(about = gettext("Print random layouts as board text"))]
    Generate(GenerateArgs),
    #[command(about = gettext("Give the odds of a position, and say what to do and why"))]
    #[command(alias = "analyse")]
    Analyze(AnalyzeArgs),
    #[command(about = gettext("Find the fewest clicks that clear a board"))]
    Fewest(FewestArgs),
    #[command(about = gettext("Let the solver play games, and count its wins"))]
    Autoplay(AutoplayArgs),
    #[command(about = gettext("Print puzzles as a worksheet, with the answers at its end"))]
    Puzzle(PuzzleArgs),
    #[command(about = gettext("Check a lesson that you have written"))]
    Lesson {
        #[arg(value_hint = ValueHint::FilePath, help = gettext("The lesson’s TOML file"))]
        file: PathBuf,
    },
    #[command(about = gettext("Describe a board, a replay or a code"))]
    Inspect {
        #[arg(value_name = "FILE|CODE|-", value_hint = ValueHint::FilePath)]
        #[arg(help = source_help())]
        source: PathBuf,
        #[command(flatten)]
        position: PositionArgs,
        #[arg(long, help = gettext("Print one line of JSON"))]
        json: bool,
    },
    #[command(about = gettext("Write a board or a replay as .txt, .mine, .mbf or .evf"))]
    Convert {
        #[arg(value_hint = ValueHint::FilePath, help = source_help())]
        from: PathBuf,
        #[arg(value_hint = ValueHint::FilePath)]
        #[arg(help = gettext("The file to write, in the format that its name ends in, or - to print board text"))]
        to: PathBuf,
        #[command(flatten)]
        position: PositionArgs,
    },
    #[command(about = gettext("Show your win rates and best times"))]
    Stats(StatsArgs),
    #[command(about = gettext("Print the completions for a shell"))]
    Completions { shell: clap_complete::Shell },
    #[command(about = gettext("Print the man page"))]
    Man,
}

fn source_help() -> String {
    gettext(
        "A file, a picture, a board code, a game ID, board text on one line, or - for standard input",
    )
}

// What the window and `play` share.
#[derive(Debug, Args)]
pub(super) struct GameArgs {
    #[arg(long, help = gettext("Start with the mines on show"))]
    show_mines: bool,
    #[arg(long, value_name = "RULE")]
    #[arg(help = gettext("luck, fair (a forced guess never loses) or strict (and a needless one always does)"))]
    guesses: Option<String>,
    #[arg(long, value_name = "DATE")]
    #[arg(conflicts_with_all = ["source", "level", "size", "mines", "grade", "seed"])]
    #[arg(help = gettext("The daily board, the same for everyone: today, or a date such as 2027-03-01"))]
    daily: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(help = gettext("Use this settings file"))]
    config: Option<PathBuf>,
    #[arg(value_name = "FILE|CODE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["level", "size", "mines", "shape"])]
    #[arg(help = gettext("A layout to play: a file, or one line such as 4x3x2/*.../..../..*."))]
    source: Option<OsString>,
    #[command(flatten)]
    board: BoardArgs,
}

/// Exits with clap's message, unless there is a plainer one.
pub(super) fn parse() -> Result<Arguments> {
    let words: Vec<_> = env::args_os().skip(1).collect();
    if !words.is_empty() {
        misplaced::check(&Arguments::command(), &words)?;
    }
    Ok(Arguments::parse())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FrontEnd {
    Window,
    /// A person's game: on the full screen, or in lines with `--plain`.
    Terminal {
        resume: bool,
    },
    /// A script's game, which depends on its arguments alone.
    Piped {
        resume: bool,
    },
}

impl GameArgs {
    /// Fails with this cause if `--shape` asks for anything but squares.
    pub(super) fn refuse_shapes(&self, cause: &str) -> Result<(), WrongArgument> {
        match self.board.check()?.shape {
            None | Some(Shape::Square) => Ok(()),
            Some(shape) => Err(WrongArgument::new("--shape", shape.word(), &cause)),
        }
    }

    pub(super) fn launch(self, front_end: FrontEnd) -> Result<Launch> {
        // Arguments come first, so that a wrong one leaves no settings file behind.
        let choice = self.board.check()?;
        let guesses = board_args::word("--guesses", self.guesses.as_deref())?;
        let daily = self.daily.as_deref().map(day).transpose()?;
        if daily.is_some() {
            self.refuse_shapes(&gettext("the daily board has only squares"))?;
        }
        let has_no_flags = choice.is_empty() && guesses.is_none();
        let asks_to_resume = matches!(
            front_end,
            FrontEnd::Terminal { resume: true } | FrontEnd::Piped { resume: true }
        );
        let mut warnings = Vec::new();
        let mut failure = None;
        let start = match (self.source.as_deref().map(Path::new), daily) {
            (Some(source), _) => match read_start(source, front_end) {
                Ok((start, its_warnings)) => {
                    warnings = its_warnings;
                    start
                }
                Err(error) if front_end == FrontEnd::Window && is_from_file_manager(source) => {
                    failure = Some(format!("{error:#}"));
                    FirstBoard::NewGame
                }
                Err(error) => return Err(error),
            },
            (None, Some(day)) => FirstBoard::Daily(day),
            (None, None) if asks_to_resume || front_end == FrontEnd::Window && has_no_flags => {
                FirstBoard::Resume
            }
            (None, None) => FirstBoard::NewGame,
        };

        let (mut store, origin) = match front_end {
            FrontEnd::Piped { .. } => (SettingsStore::for_script(self.config), Origin::Piped),
            _ => (SettingsStore::open(self.config), Origin::Player),
        };
        let flags = choice.settings(store.settings().spec)?;
        for flag in flags.into_iter().chain(guesses.map(Setting::Guesses)) {
            store.pin(flag);
        }
        if self.show_mines {
            store.pin(Setting::ShowMines(true));
        }
        let now = Box::new(Instant::now);
        let session = Session::new(store, choice.seed, History::of_user(), origin, now);
        let mut launch = Launch::new(session, start);
        launch.failure = failure;
        for warning in warnings {
            launch.session.warn_of_board(warning);
        }
        if asks_to_resume && !launch.has_resumed {
            message::warn(&gettext(
                "there is no unfinished game to go on with, so this is a new one",
            ));
        }
        Ok(launch)
    }
}

fn day(text: &str) -> Result<Date, WrongArgument> {
    if text.trim().eq_ignore_ascii_case("today") {
        return Ok(host::today());
    }
    // A short year is more likely a day, as in 1-3-27.
    match Date::strptime("%Y-%m-%d", text.trim()) {
        Ok(date) if date.year() >= 1000 => Ok(date),
        _ => {
            let allowed = gettext("it must be today, or a date that exists, written as 2027-03-01");
            Err(WrongArgument::new("--daily", text, &allowed))
        }
    }
}

/// Only the window shows a replay or a position. The terminal plays a replay's board.
fn read_start(argument: &Path, front_end: FrontEnd) -> Result<(FirstBoard, Vec<String>)> {
    if front_end == FrontEnd::Window
        && let Some(lesson) = host::learning::open_lesson(argument)
    {
        return Ok((FirstBoard::Lesson(lesson.map_err(anyhow::Error::msg)?), Vec::new()));
    }
    BoardSource::of(argument, Purpose::Play).read(Purpose::Play, |_, reading| match front_end {
        FrontEnd::Window => Ok(FirstBoard::of(reading)),
        _ => reading.content.into_layout().map(FirstBoard::Board),
    })
}

/// A file manager names a file that exists, or did, and has no terminal to show an error on.
fn is_from_file_manager(argument: &Path) -> bool {
    !io::stderr().is_terminal() && (argument.is_absolute() || argument.exists())
}
