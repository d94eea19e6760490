//! The program that fits the picture reader's network. `examples/fit_pictures.rs` runs it.
//!
//! It invents a [`skin`] with its [`marks`], paints [`examples`] on a [`canvas`], and has the
//! network [`train`] on those. No picture of a real game is used.

mod canvas;
mod dice;
mod examples;
mod marks;
mod screenshot;
mod shapes;
mod skin;
mod train;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Parser;
use ttf_parser::Face;

use self::dice::Dice;
use self::screenshot::Screenshot;

/// Fits the network with which Sapper reads pictures.
#[derive(Parser)]
#[command(name = "fit_pictures")]
enum FitCommand {
    /// Fit a new network to tiles in invented skins, and write it to a file
    Train {
        output: PathBuf,
        /// TrueType or OpenType files
        fonts: Vec<PathBuf>,
        /// Each skin gives about 15 tiles
        #[arg(long, default_value_t = 100_000)]
        skins: usize,
        /// The passes through the tiles
        #[arg(long, default_value_t = 7)]
        epochs: usize,
    },
    /// Write screenshots in invented skins to a folder, with their positions in truth.tsv
    Draw {
        folder: PathBuf,
        /// TrueType or OpenType files
        fonts: Vec<PathBuf>,
        #[arg(long, default_value_t = 300)]
        count: u64,
        /// The number of the first screenshot, which is its seed
        #[arg(long, default_value_t = 1)]
        first: u64,
    },
}

/// Runs the fitter with the process's arguments.
pub fn run() -> anyhow::Result<()> {
    let command = FitCommand::parse();
    let (FitCommand::Train { fonts, .. } | FitCommand::Draw { fonts, .. }) = &command;
    let read =
        |path: &PathBuf| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let files = fonts.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let mut fonts = files.iter().map(|file| Face::parse(file, 0)).collect::<Result<Vec<_>, _>>()?;
    // Hairlines vanish at the size of a cell.
    fonts.retain(|font| font.weight().to_number() >= 400);
    ensure!(!fonts.is_empty(), "name at least one font of regular weight or more");
    match command {
        FitCommand::Train { output, skins, epochs, .. } => fit(&fonts, skins, epochs, &output),
        FitCommand::Draw { folder, count, first, .. } => {
            draw(&fonts, first..first + count, &folder)
        }
    }
}

fn fit(fonts: &[Face], skins: usize, epochs: usize, output: &Path) -> anyhow::Result<()> {
    let mut dice = Dice::new(0);
    let mut examples = Vec::new();
    for _ in 0..skins {
        examples.extend(examples::of_one_skin(fonts, &mut dice)?);
    }
    println!("{} tiles in {} fonts", examples.len(), fonts.len());
    let report = |epoch, wrong: f32| println!("epoch {epoch}: {:.2}% wrong", 100.0 * wrong);
    let network = train::train(&mut examples, epochs, &mut dice, report);
    fs::write(output, train::write(&network))
        .with_context(|| format!("cannot write {}", output.display()))
}

fn draw(fonts: &[Face], seeds: std::ops::Range<u64>, folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder)?;
    let mut truth = String::from("file\trows\tcut\n");
    for seed in seeds {
        let Screenshot { picture, rows, cut } = Screenshot::invent(fonts, &mut Dice::new(seed))?;
        picture.save(folder.join(format!("{seed}.png")))?;
        let cut: Vec<String> = cut.iter().map(|side| format!("{side:?}").to_lowercase()).collect();
        writeln!(truth, "{seed}.png\t{}\t{}", rows.join("/"), cut.join(","))?;
    }
    Ok(fs::write(folder.join("truth.tsv"), truth)?)
}
