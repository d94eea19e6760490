//! `sapper play` through a pipe: one command a line, each answered with the board.
//!
//! Scripts read this, so it is English in every locale.

use std::io::{self, BufRead, BufWriter, Read, Write};

use anyhow::Result;
use serde::Serialize;

use super::board_args;
use super::session::Session;
use crate::engine::{Cell, Size};
use crate::formats::symbol;
use crate::formats::words::Word;
use crate::launch::Launch;
use crate::message;
use crate::presenter::{Command, Scene};

pub(super) const COMMANDS: &str = "open R C, flag R C, chord R C, mines, restart, new, board, quit";

/// The longest command line, in bytes.
const LONGEST_LINE: usize = 4096;

enum Request {
    Play(Command),
    Board,
    Quit,
}

#[derive(Serialize)]
struct Answer {
    status: &'static str,
    mines_left: i32,
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[u16; 2]>,
}

pub(super) fn run(launch: Launch, json: bool) -> Result<()> {
    let mut session = Session::new(launch);
    let follow_settings = |session: &mut Session| {
        session.follow_settings().iter().for_each(|warning| message::warn(warning));
    };
    follow_settings(&mut session);

    let mut input = io::stdin().lock();
    let mut output = BufWriter::new(io::stdout().lock());
    while let Some(line) = read_line(&mut input)? {
        if line.as_deref().is_ok_and(str::is_empty) {
            continue;
        }
        follow_settings(&mut session);
        match line.and_then(|line| parse(&line, session.scene().size())) {
            Ok(Request::Quit) => break,
            Ok(request) => {
                if let Request::Play(command) = request {
                    session.send(command);
                }
                Answer::of(session.scene()).write(&mut output, json)?;
            }
            Err(error) if json => writeln!(output, "{}", serde_json::json!({ "error": error }))?,
            Err(error) => message::report(&error),
        }
        output.flush()?;
    }
    Ok(())
}

/// The next line, trimmed, or why it is no command. `None` at the end of input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than the limit of {LONGEST_LINE} bytes"))));
    }
    let line = String::from_utf8_lossy(&line);
    Ok(Some(Ok(line.trim_start_matches('\u{feff}').trim().to_owned())))
}

fn parse(line: &str, size: Size) -> Result<Request, String> {
    let mut words =
        line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let verb = words.next().unwrap_or_default().to_ascii_lowercase();
    let arguments: Vec<&str> = words.collect();
    let shown = message::value(line);

    let at_cell = |command: fn(Cell) -> Command| match arguments[..] {
        [row, column] => board_args::cell(size, row, column).map(command).map(Request::Play),
        _ => Err(format!("“{shown}” needs a row and a column, as in “{verb} 1 2”")),
    };
    let alone = |request| match arguments[..] {
        [] => Ok(request),
        _ => Err(format!("“{shown}” has too many words: “{verb}” stands alone")),
    };
    match verb.as_str() {
        "open" => at_cell(Command::Open),
        "flag" => at_cell(Command::Flag),
        "chord" => at_cell(Command::Chord),
        "mines" => alone(Request::Play(Command::ToggleMines)),
        "restart" => alone(Request::Play(Command::Restart)),
        "new" => alone(Request::Play(Command::NewGame)),
        "board" => alone(Request::Board),
        "quit" => alone(Request::Quit),
        _ => Err(format!("“{shown}” is not a command; the commands are: {COMMANDS}")),
    }
}

impl Answer {
    fn of(scene: &Scene) -> Self {
        let (size, state) = (scene.size(), scene.state());
        let row = |row| size.row(row).map(|cell| symbol(scene.face(cell))).collect();
        Self {
            status: state.status.word(),
            mines_left: state.mines_left,
            rows: (0..size.height()).map(row).collect(),
            start: state.start.map(|cell| [cell.row + 1, cell.column + 1]),
        }
    }

    fn write(&self, output: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            serde_json::to_writer(&mut *output, self)?;
            return writeln!(output);
        }
        for row in &self.rows {
            writeln!(output, "{row}")?;
        }
        write!(output, "{}, mines left: {}", self.status, self.mines_left)?;
        if let Some([row, column]) = self.start {
            write!(output, ", start: {row} {column}")?;
        }
        writeln!(output, "\n")
    }
}
