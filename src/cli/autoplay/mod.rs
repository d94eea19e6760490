//! `sapper autoplay`: the solver plays games, and its wins are counted.

mod each;
mod watch;

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::board_args::{self, BoardArgs};
use super::dealer::Dealer;
use super::progress;
use crate::i18n::{self, gettext, gettext_f, ngettext_f};
use crate::solver::{self, CancelToken, PlayedGame};

const USUAL_GAMES: u64 = 1000;
const MOST_THREADS: u64 = 1024;

#[derive(Debug, Args)]
pub(super) struct AutoplayArgs {
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("How many games to play: 1000 if not given, or 1 with --watch"))]
    games: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("How many threads to use: one a core if not given. It changes no result"))]
    threads: Option<String>,
    #[arg(long, help = gettext("Show the games as they are played, one at a time"))]
    watch: bool,
    #[arg(long, help = gettext("Print one line of JSON"))]
    json: bool,
    #[arg(long, conflicts_with = "watch")]
    #[arg(help = gettext("Print a line of JSON for each game, in place of the totals"))]
    each: bool,
    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Serialize)]
struct AutoplayJson {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    guesses: u64,
    seconds: f64,
}

pub(super) fn run(arguments: &AutoplayArgs) -> Result<()> {
    if arguments.json || arguments.each {
        i18n::use_english();
    }
    let dealer = Dealer::new(&arguments.board)?;
    let number = |flag, text: &Option<String>, most| {
        text.as_deref().map(|text| board_args::number(flag, text, 1, most)).transpose()
    };
    let games = number("--games", &arguments.games, u32::MAX.into())?
        .unwrap_or(if arguments.watch { 1 } else { USUAL_GAMES });
    let threads = number("--threads", &arguments.threads, MOST_THREADS)?.unwrap_or(0);
    let start = dealer.best_start()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build()?;
    if arguments.each {
        return pool.install(|| each::print(&dealer, start, games));
    }
    let tally = |result: PlayedGame| (u64::from(result.won), u64::from(result.guesses));
    let add = |one: (u64, u64), other: (u64, u64)| anyhow::Ok((one.0 + other.0, one.1 + other.1));

    let began = Instant::now();
    let (wins, guesses) = if arguments.watch {
        (0..games).try_fold((0, 0), |sum, nth| {
            let layout = dealer.layout(start, nth, &CancelToken::default())?;
            add(sum, tally(watch::play(&layout, start, arguments.json)?))
        })?
    } else {
        let bar = progress::bar(games);
        let play = |nth| {
            let layout = dealer.layout(start, nth, &CancelToken::default())?;
            let result = solver::play_out(&layout, start, |_| anyhow::Ok(()))?;
            bar.inc(1);
            Ok(tally(result))
        };
        pool.install(|| {
            (0..games as usize)
                .into_par_iter()
                .with_max_len(64)
                .map(|nth| play(nth as u64))
                .try_reduce(|| (0, 0), add)
        })?
    };
    let seconds = (began.elapsed().as_secs_f64() * 1000.0).round() / 1000.0;
    let report = AutoplayJson {
        games,
        wins,
        win_rate: wins as f64 / games as f64,
        interval: interval(wins, games),
        guesses,
        seconds,
    };
    let text = if arguments.json { serde_json::to_string(&report)? } else { report.sentences() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

impl AutoplayJson {
    fn sentences(&self) -> String {
        let [rate, low, high] = [self.win_rate, self.interval[0], self.interval[1]]
            .map(|share| format!("{:.2}", share * 100.0));
        let wins = ngettext_f(
            "Won {wins} of {count} game: {rate}% (95% interval {low}% to {high}%)",
            "Won {wins} of {count} games: {rate}% (95% interval {low}% to {high}%)",
            self.games as u32,
            &[("wins", &self.wins), ("rate", &rate), ("low", &low), ("high", &high)],
        );
        let effort = gettext_f(
            "Guesses: {guesses}. Time: {seconds} s",
            &[("guesses", &self.guesses), ("seconds", &self.seconds)],
        );
        format!("{wins}\n{effort}")
    }
}

/// Wilson's 95% interval, which also holds for few games and for rates near 0 or 1.
fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let wins = wins as f64;
    let games = games as f64;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let [low, high] =
        [-spread, spread].map(|spread| (wins + Z * Z / 2.0 + spread) / (games + Z * Z));
    [low.clamp(0.0, wins / games), high.clamp(wins / games, 1.0)]
}

#[cfg(test)]
mod tests {
    #[test]
    fn wilsons_interval() {
        for (wins, games, expected) in
            [(412, 1000, [382, 443]), (0, 10, [0, 278]), (10, 10, [722, 1000])]
        {
            assert_eq!(
                super::interval(wins, games).map(|share| (share * 1000.0).round() as u32),
                expected
            );
        }
    }
}
