//! `sapper play` through a pipe or with `--plain`: one command a line, each answered with the board.
//!
//! Scripts read this, so it is English in every locale.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde::Serialize;

use super::piped_ending::EndingAnswer;
use super::shared_session::SharedSession;
use super::{board_args, lines, look, plain_course, progress};
use crate::engine::{Cell, Seed, Shape};
use crate::formats::symbol;
use crate::formats::words::{self, Word};
use crate::host::{Launch, Session, Update, fair_notices};
use crate::message;
use crate::presenter::{AutoPlay, BoardCommand, Command, Event, GameCommand, GameScreen, Scene};
use crate::solver::{self, Hint, HintKind, Pattern, Proof};
use crate::text::explain::{self, Voice};
use crate::text::phrases;

pub(super) const COMMANDS: &str = "open R C, flag R C, chord R C, mines, restart, new, new N, undo, hint, why R C, odds, finish, board, quit";

/// The longest command line, in bytes.
const LONGEST_LINE: usize = 4096;

impl Word for HintKind {}
impl Word for Pattern {}

/// Who reads the answers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reader {
    Person,
    Script { json: bool },
}

enum PipedCommand {
    Play(Command),
    /// Begins the game of this seed.
    New(Seed),
    Odds,
    Board,
    Quit,
}

#[derive(Serialize)]
struct PipedAnswer {
    status: &'static str,
    mines_left: i32,
    rows: Vec<String>,
    #[serde(skip_serializing_if = "is_square", serialize_with = "as_word")]
    shape: Shape,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[u16; 2]>,
    /// Only in the answers to `hint` and `why`, and there `null` once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[allow(clippy::option_option)]
    hint: Option<Option<HintAnswer>>,
    /// Only in the answer to `odds`.
    #[serde(flatten)]
    odds: Option<OddsAnswer>,
    /// Only in the answer to the move that ended the game.
    #[serde(flatten)]
    ending: EndingAnswer,
}

/// The keys are those of `analyze --json`. Both are `null` once the game is over.
#[derive(Serialize, Default)]
struct OddsAnswer {
    exact: Option<bool>,
    /// Row by row, with `null` for an open cell.
    odds: Option<Vec<Vec<Option<f64>>>>,
}

#[derive(Serialize)]
struct HintAnswer {
    cell: [u16; 2],
    kind: &'static str,
    odds: f64,
    because: Vec<[u16; 2]>,
    reason: String,
    pattern: Option<&'static str>,
    known: Vec<[u16; 2]>,
    suppose: bool,
    steps: Vec<StepAnswer>,
}

#[derive(Serialize)]
struct StepAnswer {
    numbers: Vec<[u16; 2]>,
    /// Counted from 1.
    uses: Vec<usize>,
    total: bool,
    cells: Vec<[u16; 2]>,
    /// The least and the most.
    mines: [u32; 2],
    text: String,
}

pub(super) fn run(launch: Launch, reader: Reader) -> Result<()> {
    let shared = SharedSession::new(launch.session);
    let played = shared.keep_stored_during(|| play(&shared, reader));
    let mut session = shared.lock();
    session.close();
    take_news(&mut session);
    played?
}

fn play(shared: &SharedSession, reader: Reader) -> Result<()> {
    let json = reader == Reader::Script { json: true };
    // A resumed game is paused, and no line can unpause it.
    shared.lock().send(Command::SetPaused(false));
    // Show Mines may have asked for a no-guess board already.
    shared.finish_work();
    if let Some(cause) = take_news(&mut shared.lock()).no_board {
        anyhow::bail!(cause);
    }

    if reader == Reader::Person && fair_notices::take_offer(&shared.lock()) {
        let how = "Add --guesses fair, or set guesses = \"fair\" in the settings file.";
        writeln!(io::stdout(), "{} {how}\n", phrases::fair_offer())?;
    }

    let mut input = io::stdin().lock();
    let mut output = BufWriter::new(io::stdout().lock());
    while let Some(line) = lines::read(&mut input, LONGEST_LINE)? {
        if line.as_deref().is_ok_and(str::is_empty) {
            continue;
        }
        let request = line.and_then(|line| take_line(&line, &mut shared.lock(), reader));
        match request {
            Ok(PipedCommand::Quit) => break,
            Ok(request) => match answer(request, shared, reader) {
                Ok(answer) => answer.write(&mut output, json)?,
                Err(cause) => {
                    // A script cannot be asked what to play instead.
                    if json {
                        writeln!(output, "{}", serde_json::json!({ "error": cause }))?;
                    }
                    anyhow::bail!(cause);
                }
            },
            Err(error) if json => writeln!(output, "{}", serde_json::json!({ "error": error }))?,
            Err(error) => message::report(&error),
        }
        output.flush()?;
    }
    Ok(())
}

/// A line for a course is obeyed here, and leaves only the board to show.
fn take_line(line: &str, session: &mut Session, reader: Reader) -> Result<PipedCommand, String> {
    session.reload_settings();
    if reader == Reader::Person && plain_course::obey(line, session) {
        return Ok(PipedCommand::Board);
    }
    parse(line, session)
}

/// Carries the request out. The error says why there is no no-guess board.
fn answer(
    request: PipedCommand,
    shared: &SharedSession,
    reader: Reader,
) -> Result<PipedAnswer, String> {
    let is_in_course = shared.lock().scene().card().is_some();
    let asks_hint = !is_in_course
        && matches!(
            request,
            PipedCommand::Play(Command::Board(BoardCommand::Hint | BoardCommand::Why(_)))
        );
    let mut odds = None;
    match request {
        PipedCommand::Play(command) => shared.lock().send(command),
        PipedCommand::New(seed) => shared.lock().play_seed(seed),
        PipedCommand::Odds => odds = Some(ask_for_odds(shared)),
        PipedCommand::Board | PipedCommand::Quit => {}
    }
    match reader {
        Reader::Person => progress::with_spinner(|| shared.finish_work()),
        Reader::Script { .. } => shared.finish_work(),
    }

    let session = &mut *shared.lock();
    if asks_hint {
        // A hint comes in stages, and a script gets them all at once.
        session.send(Command::Board(BoardCommand::HintStep(i32::MAX)));
    }
    let PipedNews { no_board, mut ending } = take_news(session);
    if let Some(cause) = no_board {
        return Err(cause);
    }
    if is_in_course {
        odds = Some(OddsAnswer::of(session.scene()));
        ending.sentences.extend(plain_course::lines(session.scene()));
    }
    if reader == Reader::Person && fair_notices::take_first_rescue(session) {
        ending.sentences.push(phrases::first_rescue());
    }
    if session.scene().game().is_some_and(GameScreen::hides_lost_mines) {
        ending.sentences.push("Type restart to try again, or mines to show them.".into());
    }
    Ok(PipedAnswer::of(session.scene(), asks_hint, odds, ending))
}

/// Shows the odds for one answer only, so that later moves do not wait for the solver.
fn ask_for_odds(shared: &SharedSession) -> OddsAnswer {
    shared.lock().send(Command::Board(BoardCommand::ToggleOdds));
    shared.finish_work();
    let mut session = shared.lock();
    let answer = OddsAnswer::of(session.scene());
    session.send(Command::Board(BoardCommand::ToggleOdds));
    answer
}

/// What a command brought, apart from the board.
#[derive(Default)]
struct PipedNews {
    /// Why there is no no-guess board.
    no_board: Option<String>,
    ending: EndingAnswer,
}

/// Prints the warnings, and returns the rest.
fn take_news(session: &mut Session) -> PipedNews {
    let mut news = PipedNews::default();
    for update in session.take_updates() {
        match update {
            Update::Warning(warning) => message::warn(&warning.text),
            Update::Event(Event::NoBoardFound(failure)) => news.no_board = Some(failure.cause),
            Update::Event(Event::Ended) => {
                news.ending = session.scene().ending().map(EndingAnswer::of).unwrap_or_default();
            }
            _ => {}
        }
    }
    news
}

fn parse(line: &str, session: &Session) -> Result<PipedCommand, String> {
    let scene = session.scene();
    let size = scene.size();
    let mut words =
        line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let verb = words.next().unwrap_or_default().to_ascii_lowercase();
    let arguments: Vec<&str> = words.collect();
    let shown = message::value(line);

    let on_board = |command| PipedCommand::Play(Command::Board(command));
    let at_cell = |command: fn(Cell) -> BoardCommand| match arguments[..] {
        [row, column] => board_args::cell(size, row, column).map(|cell| on_board(command(cell))),
        _ => Err(format!("“{shown}” needs a row and a column, as in “{verb} 1 2”")),
    };
    let alone = |request| match arguments[..] {
        [] => Ok(request),
        _ => Err(format!("“{shown}” has too many words: “{verb}” stands alone")),
    };
    match verb.as_str() {
        "open" => at_cell(BoardCommand::Open),
        "flag" => at_cell(BoardCommand::Flag),
        "chord" => at_cell(BoardCommand::Chord),
        "mines" => alone(PipedCommand::Play(Command::Game(GameCommand::ToggleMines))),
        "restart" => alone(on_board(BoardCommand::Restart)),
        "new" => match (&arguments[..], session.seed()) {
            ([], _) => Ok(PipedCommand::Play(Command::NewGame)),
            ([number], Some(first)) => words::within(number, &(1..=u64::MAX))
                .map(|number| PipedCommand::New(first.after(number - 1)))
                .map_err(|allowed| message::wrong_value("the board’s number", number, &allowed)),
            ([_], None) => Err(format!("“{shown}” goes to a seed’s board, and needs --seed")),
            _ => Err(format!("“{shown}” has too many words: “new” takes one number at most")),
        },
        "undo" => alone(on_board(BoardCommand::Undo)),
        "hint" => alone(on_board(BoardCommand::Hint)),
        "why" => match at_cell(BoardCommand::Why)? {
            PipedCommand::Play(Command::Board(BoardCommand::Why(cell)))
                if scene.face(cell).is_open() =>
            {
                Err(format!("“{shown}” asks about an open cell, and “why” needs a closed one"))
            }
            request => Ok(request),
        },
        "odds" => alone(PipedCommand::Odds),
        "finish" => {
            alone(PipedCommand::Play(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish))))
        }
        "board" => alone(PipedCommand::Board),
        "quit" => alone(PipedCommand::Quit),
        _ => Err(format!("“{shown}” is not a command; the commands are: {COMMANDS}")),
    }
}

impl PipedAnswer {
    fn of(scene: &Scene, asks_hint: bool, odds: Option<OddsAnswer>, ending: EndingAnswer) -> Self {
        let size = scene.size();
        let row = |row| size.row(row).map(|cell| symbol(scene.face(cell))).collect();
        Self {
            status: scene.status().word(),
            mines_left: scene.mines_left(),
            rows: (0..size.height()).map(row).collect(),
            shape: size.shape(),
            start: scene.start().map(Cell::counted_from_one),
            hint: asks_hint.then(|| scene.hint().map(HintAnswer::of)),
            odds,
            ending,
        }
    }

    fn write(&self, output: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            serde_json::to_writer(&mut *output, self)?;
            return writeln!(output);
        }
        for (row, signs) in (0..).zip(&self.rows) {
            writeln!(output, "{}", look::laid_out(self.shape, row, signs))?;
        }
        write!(output, "{}, mines left: {}", self.status, self.mines_left)?;
        if !is_square(&self.shape) {
            write!(output, ", shape: {}", self.shape.word())?;
        }
        if let Some([row, column]) = self.start {
            write!(output, ", start: {row} {column}")?;
        }
        if let Some(Some(HintAnswer { cell: [row, column], kind, because, reason, .. })) =
            &self.hint
        {
            write!(output, "\nhint: {row} {column} {kind}")?;
            for (nth, [row, column]) in because.iter().enumerate() {
                write!(output, "{} {row} {column}", if nth == 0 { ", by" } else { "," })?;
            }
            write!(output, "\n{reason}")?;
        }
        if let Some(odds) = &self.odds {
            odds.write_plain(output, self.shape)?;
        }
        for sentence in &self.ending.sentences {
            write!(output, "\n{sentence}")?;
        }
        writeln!(output, "\n")
    }
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_square(shape: &Shape) -> bool {
    *shape == Shape::Square
}

fn as_word<S: serde::Serializer>(value: &impl Word, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(value.word())
}

impl HintAnswer {
    fn of(hint: &Hint) -> Self {
        let proof = hint.proof();
        Self {
            cell: hint.cell.counted_from_one(),
            kind: hint.kind.word(),
            odds: hint.chance,
            because: counted_from_one(&hint.because),
            reason: explain::hint(hint),
            pattern: proof.map(|proof| proof.pattern.word()),
            known: proof.map(|proof| counted_from_one(&proof.known)).unwrap_or_default(),
            suppose: proof.is_some_and(|proof| proof.suppose),
            steps: proof.map(StepAnswer::all_of).unwrap_or_default(),
        }
    }
}

impl StepAnswer {
    fn all_of(proof: &Proof) -> Vec<Self> {
        let steps = proof.steps.iter().enumerate();
        let answers = steps.map(|(index, step)| Self {
            numbers: counted_from_one(&step.numbers),
            uses: step.uses.iter().map(|used| used + 1).collect(),
            total: step.total,
            cells: counted_from_one(&step.cells),
            mines: [step.least, step.most],
            text: explain::step(proof, index, Voice::Places),
        });
        answers.collect()
    }
}

fn counted_from_one(cells: &[Cell]) -> Vec<[u16; 2]> {
    cells.iter().copied().map(Cell::counted_from_one).collect()
}

impl OddsAnswer {
    fn of(scene: &Scene) -> Self {
        let Some(odds) = scene.odds() else { return Self::default() };
        let size = scene.size();
        let row = |row| size.row(row).map(|cell| odds.at(cell)).collect();
        Self { exact: Some(odds.is_exact()), odds: Some((0..size.height()).map(row).collect()) }
    }

    /// Each line has a label, so that it cannot be taken for a row of the board.
    fn write_plain(&self, output: &mut impl Write, shape: Shape) -> io::Result<()> {
        for (row, chances) in (0..).zip(self.odds.iter().flatten()) {
            write!(output, "\nodds:{}", if shape.is_indented(row) { "  " } else { "" })?;
            for &chance in chances {
                match chance {
                    Some(chance) => write!(output, " {:>3}%", solver::percent(chance))?,
                    None => write!(output, " {:>4}", "-")?,
                }
            }
        }
        if self.exact == Some(false) {
            write!(output, "\n{}", explain::odds_are_estimates())?;
        }
        Ok(())
    }
}
