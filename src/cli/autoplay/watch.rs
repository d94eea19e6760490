//! Shows a game of `autoplay` as it is played.

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use crossterm::terminal;

use crate::cli::look::{self, TerminalLook};
use crate::engine::{Cell, Game, Layout, Rules, Status};
use crate::i18n::gettext;
use crate::solver::{self, Plan, PlayedGame};
use crate::text::explain;

const FRAME: Duration = Duration::from_millis(80);
const LAST_FRAME: Duration = Duration::from_millis(700);
/// The columns and lines of a pipe.
const UNLIMITED: (u16, u16) = (u16::MAX, u16::MAX);

/// A terminal gets one picture that changes, and a pipe gets each step. Beside JSON, which has
/// standard output to itself, they go to standard error.
pub(super) fn play(layout: &Layout, start: Cell, is_beside_json: bool) -> Result<PlayedGame> {
    let (mut output, is_terminal): (Box<dyn Write>, _) = if is_beside_json {
        (Box::new(io::stderr()), io::stderr().is_terminal())
    } else {
        (Box::new(io::stdout()), io::stdout().is_terminal())
    };
    let is_terminal = is_terminal && !look::is_dumb_terminal();
    let mut game = Game::with_layout(layout.clone(), Rules::default());
    let mut lines_drawn = 0;
    solver::play_out(layout, start, |plan| {
        if !follow(plan, &mut game) {
            return Ok(());
        }
        let mut frame = Vec::new();
        if is_terminal && lines_drawn > 0 {
            write!(frame, "\x1b[{lines_drawn}A")?;
        }
        lines_drawn = draw(&mut frame, &game, is_terminal)? + 1;
        let result = match (game.status(), plan.guess) {
            (Status::Won, _) => gettext("Won"),
            (Status::Lost, Some(guess)) => explain::lost_guess(guess.chance),
            _ => String::new(),
        };
        writeln!(frame, "{result}")?;
        output.write_all(&frame)?;
        if is_terminal {
            thread::sleep(if game.status().is_over() { LAST_FRAME } else { FRAME });
        }
        anyhow::Ok(())
    })
}

/// Plays the plan. Returns whether anything changed: a flood may have opened its cells already.
fn follow(plan: &Plan, game: &mut Game) -> bool {
    let mut changed = 0;
    for &mine in &plan.mines {
        changed += game.flag(mine).len();
    }
    for cell in plan.safe.iter().copied().chain(plan.guess.map(|guess| guess.cell)) {
        changed += game.open(cell).len();
    }
    changed > 0
}

/// Draws as much of the board as fits, and returns the lines that it took.
fn draw(frame: &mut Vec<u8>, game: &Game, is_terminal: bool) -> io::Result<u16> {
    let (columns, lines) =
        if is_terminal { terminal::size().unwrap_or(UNLIMITED) } else { UNLIMITED };
    let size = game.spec().size();
    let rows = size.height().min(lines.saturating_sub(2));
    for row in 0..rows {
        let indent = u16::from(size.shape().is_indented(row));
        write!(frame, "{}", " ".repeat(indent.into()))?;
        for cell in size.row(row).take((columns.saturating_sub(indent) / 2).into()) {
            let look = TerminalLook::at(size.shape(), cell, game.face(cell));
            look.print(frame, &look.text(2), is_terminal && look::wants_colour())?;
        }
        writeln!(frame)?;
    }
    Ok(rows)
}
