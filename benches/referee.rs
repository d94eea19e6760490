//! Checks the win rate from outside. This lays the mines itself, shares no code with Sapper, and
//! shows `sapper analyze --batch` only the open numbers. An argument gives the number of games.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde::Deserialize;

const WIDTH: usize = 30;
const HEIGHT: usize = 16;
const MINES: usize = 99;

#[derive(Deserialize)]
struct Answer {
    safe: Vec<[usize; 2]>,
    best: Option<[usize; 2]>,
}

fn main() -> Result<()> {
    let games: u32 = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(10_000);
    let mut command = Command::new(env!("CARGO_BIN_EXE_sapper"));
    let mut solver = command
        .args(["analyze", "--batch"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut questions, answers) =
        solver.stdin.take().zip(solver.stdout.take()).context("no pipes")?;
    let mut answers = BufReader::new(answers).lines();
    let mut wins = 0;

    for _ in 0..games {
        let mut mined = [[false; WIDTH]; HEIGHT];
        let mut shown = [[b'.'; WIDTH]; HEIGHT];
        let mut closed = WIDTH * HEIGHT;
        loop {
            let rows = shown.map(|row| String::from_utf8_lossy(&row).into_owned()).join("/");
            questions.write_all(format!("{WIDTH}x{HEIGHT}x{MINES}/{rows}\n").as_bytes())?;
            let Answer { safe, best } =
                serde_json::from_str(&answers.next().context("no answer")??)?;
            let mut cells: Vec<_> =
                safe.into_iter().chain(best).map(|[row, column]| (row - 1, column - 1)).collect();
            while closed == WIDTH * HEIGHT
                && mined.as_flattened().iter().filter(|&&mine| mine).count() < MINES
            {
                let row = rand::random_range(0..HEIGHT);
                let column = rand::random_range(0..WIDTH);
                mined[row][column] = (row, column) != cells[0];
            }
            if cells.iter().any(|&(row, column)| mined[row][column]) {
                break;
            }
            while let Some((row, column)) = cells.pop() {
                if shown[row][column] == b'.' {
                    let number =
                        around(row, column).filter(|&(row, column)| mined[row][column]).count();
                    shown[row][column] = b'0' + number as u8;
                    closed -= 1;
                    if number == 0 {
                        cells.extend(around(row, column));
                    }
                }
            }
            if closed == MINES {
                wins += 1;
                break;
            }
        }
    }
    drop(questions);
    solver.wait()?;
    let rate = f64::from(wins) / f64::from(games);
    println!(
        "Won {wins} of {games}: {:.1}% ± {:.1}",
        rate * 100.0,
        196.0 * (rate * (1.0 - rate) / f64::from(games)).sqrt()
    );
    Ok(())
}

fn around(row: usize, column: usize) -> impl Iterator<Item = (usize, usize)> {
    let near = |middle: usize, side: usize| middle.saturating_sub(1)..side.min(middle + 2);
    near(row, HEIGHT).flat_map(move |row| near(column, WIDTH).map(move |column| (row, column)))
}
