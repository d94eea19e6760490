//! The program that fits the network. `examples/fit.rs` runs it.
//!
//! Self-play gives positions. The best guesses of each are [played out](play_out) on the same
//! layouts, which makes a [`sample`]. With its features that is an [`example`] to [`train`] on.

mod adam;
mod example;
mod gradient;
mod label;
mod losses;
mod play_out;
mod sample;
mod scale;
#[cfg(test)]
mod tests;
mod train;
mod worth;

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Parser, value_parser};

use super::network::Network;

/// Fits the network with which Sapper guesses.
#[derive(Parser)]
#[command(name = "fit")]
enum FitCommand {
    /// Play games, and write samples of their guesses to a folder
    Label {
        folder: PathBuf,
        /// The number of the first part. Each part has games of its own, and is one file
        #[arg(long, default_value_t = 0)]
        first: u32,
        #[arg(long, default_value_t = 1)]
        parts: u32,
        /// The games in a part
        #[arg(long, default_value_t = label::MOST_GAMES, value_parser = value_parser!(u64).range(1..=label::MOST_GAMES))]
        games: u64,
        /// The layouts on which each guess is played out
        #[arg(long, default_value_t = 4, value_parser = value_parser!(u16).range(2..))]
        layouts: u16,
    },
    /// Fit a new network to a folder's samples, and write it to a file
    Train {
        folder: PathBuf,
        output: PathBuf,
        /// The passes through the samples
        #[arg(long, default_value_t = 14, value_parser = value_parser!(u16).range(1..))]
        epochs: u16,
    },
    /// Show where the built-in network's guesses lose most, from samples with many layouts
    Losses { folder: PathBuf },
    /// Show what each feature is worth to the built-in network, on samples that it has not seen
    Worth { folder: PathBuf },
}

/// Runs the fitter with the process's arguments.
pub fn run() -> anyhow::Result<()> {
    match FitCommand::parse() {
        FitCommand::Label { folder, first, parts, games, layouts } => {
            for part in first..first.saturating_add(parts) {
                let samples = label::write_part(&folder, part.into(), games, layouts.into())?;
                println!("part {part}: {samples} samples");
            }
        }
        FitCommand::Train { folder, output, epochs } => {
            let examples = example::read_all(&folder)?;
            let report = |epoch| println!("epoch {epoch} of {epochs}");
            let network = train::train(&examples, epochs.into(), report);
            fs::write(&output, train::write(network))
                .with_context(|| format!("cannot write {}", output.display()))?;
        }
        FitCommand::Losses { folder } => {
            let samples = label::read_all(&folder, |samples| samples)?;
            print!("{}", losses::table(&samples, Network::fitted()));
        }
        FitCommand::Worth { folder } => {
            print!("{}", worth::table(&example::read_all(&folder)?, Network::fitted()));
        }
    }
    Ok(())
}
