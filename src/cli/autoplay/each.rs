//! `sapper autoplay --each`: a line of JSON for each game.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use crate::cli::dealer::Dealer;
use crate::cli::progress;
use crate::engine::Cell;
use crate::formats::write_code;
use crate::solver::{self, CancelToken};

/// So many games a thread are played before their lines are printed, in order.
const BATCH_A_THREAD: u64 = 64;

#[derive(Serialize)]
struct GameJson {
    /// Counted from 1, as the piped game's `new N` counts.
    game: u64,
    won: bool,
    guesses: u32,
    start: [u16; 2],
    code: String,
}

pub(super) fn print(dealer: &Dealer, start: Cell, games: u64) -> Result<()> {
    // On a terminal the lines themselves show the progress, so there is no bar.
    let bar = progress::bar(if io::stdout().is_terminal() { 1 } else { games });
    let play = |nth| {
        let layout = dealer.layout(start, nth, &CancelToken::default())?;
        let played = solver::play_out(&layout, start, |_| anyhow::Ok(()))?;
        bar.inc(1);
        anyhow::Ok(GameJson {
            game: nth + 1,
            won: played.won,
            guesses: played.guesses,
            start: start.counted_from_one(),
            code: write_code(&layout),
        })
    };
    let batch_size = BATCH_A_THREAD * rayon::current_num_threads() as u64;
    let mut output = BufWriter::new(io::stdout());
    for first in (0..games).step_by(batch_size as usize) {
        let batch = first..games.min(first + batch_size);
        for game in batch.into_par_iter().map(play).collect::<Vec<_>>() {
            writeln!(output, "{}", serde_json::to_string(&game?)?)?;
        }
        output.flush()?;
    }
    Ok(())
}
