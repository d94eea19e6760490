//! The part of `sapper stats` that the solver works out: the patterns, and what lost the games.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};

use super::progress;
use crate::coach::{Habit, Losses};
use crate::formats::words::Word;
use crate::host::learning;
use crate::message;
use crate::storage::history::{Entry, History};
use crate::text::{habits, phrases};

#[derive(Default)]
pub(super) struct Findings {
    habits: Vec<Habit>,
    losses: Losses,
}

impl Findings {
    /// Goes through the games that are new first. If that fails, it tells what was known before.
    pub(super) fn of(history: &mut History, entries: &[Entry]) -> Result<Self> {
        if entries.is_empty() {
            return Ok(Self::default());
        }
        let bar = std::cell::OnceCell::new();
        let on_progress =
            |done, count| bar.get_or_init(|| progress::bar(count as u64)).set_position(done as u64);
        let studied = learning::study_games(history, on_progress);
        drop(bar);
        let judged =
            studied.and_then(|()| progress::with_spinner(|| learning::judge_losses(history)));
        if let Err(error) = judged {
            message::warn(&error.to_string());
        }
        let games: HashSet<i64> = entries.iter().map(|entry| entry.id).collect();
        Ok(Self {
            habits: learning::habits(history, |game| games.contains(&game))?,
            losses: learning::count_losses(history, |game| games.contains(&game))?,
        })
    }

    /// Adds its keys to the object.
    pub(super) fn add_to(&self, statistics: &mut Value) {
        let seconds = |millis: u32| f64::from(millis) / 1000.0;
        let pattern = |habit: &Habit| {
            json!({
                "pattern": habit.pattern.word(), "moves": habit.moves, "blunders": habit.blunders,
                "median_seconds": habit.median_millis.map(seconds),
                "recent_median_seconds": habit.trend.map(|(_, lately)| seconds(lately)),
            })
        };
        statistics["patterns"] = self.habits.iter().map(pattern).collect();
        if self.losses != Losses::default() {
            let Losses { blunders, poor_guesses, bad_luck } = self.losses;
            statistics["verdicts"] =
                json!({ "blunder": blunders, "poor-guess": poor_guesses, "bad-luck": bad_luck });
        }
    }

    pub(super) fn write(&self, output: &mut impl Write) -> io::Result<()> {
        if self.losses != Losses::default() {
            let counts = habits::losses(self.losses)
                .map(|(name, count)| phrases::named(&name, &count.to_string()));
            writeln!(output, "{}", counts.join("   "))?;
        }
        for (_, title, figures) in habits::to_drill(&self.habits) {
            writeln!(output, "{title} · {figures}")?;
        }
        Ok(())
    }
}
