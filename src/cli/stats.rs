//! `sapper stats`: the statistics as text or JSON, or every game as CSV.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::stats_learning::Findings;
use super::{WrongArgument, board_args, progress};
use crate::engine::{Figures, GameResult};
use crate::formats::words::Word;
use crate::host::import::{self, Import};
use crate::host::transfer::Transfer;
use crate::host::{export, scores};
use crate::i18n::{self, gettext, gettext_f, ngettext_f};
use crate::message;
use crate::storage::history::{Category, Entry, History, Origin, gnome_mines};
use crate::storage::{Period, PlayerName, Statistics};
use crate::text::phrases;

/// The keys of a game in JSON, and the columns of the CSV.
const GAME_KEYS: [&str; 23] = [
    "date",
    "width",
    "height",
    "mines",
    "first_click",
    "win_rule",
    "no_guess",
    "result",
    "assisted",
    "seconds",
    "3bv",
    "3bv_solved",
    "3bv_per_second",
    "clicks",
    "efficiency",
    "flagged",
    "origin",
    "player",
    "guesses",
    "grade",
    "effective",
    "paused",
    "shape",
];
const CHART_WIDTH: usize = 60;

#[derive(Debug, Args)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct StatsArgs {
    #[arg(long, help = gettext("Print one line of JSON"))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = gettext("Print every game as a row of CSV"))]
    csv: bool,
    #[arg(long, help = gettext("First add the best times that GNOME Mines has kept"))]
    import_gnome_mines: bool,
    #[arg(long, value_name = "PATH")]
    #[arg(help = gettext("First add a replay, a folder of replays or an .evfs set as your own games"))]
    import: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "import", allow_hyphen_values = true)]
    #[arg(help = gettext("Import only this player’s games; repeat it for more names, and give \"\" for files without one"))]
    only_player: Vec<String>,
    #[arg(long, help = gettext("Leave out the replays that were imported"))]
    without_imported: bool,
    #[arg(long, value_name = "FOLDER")]
    #[arg(help = gettext("Write each game that was won or lost into this folder, as a replay"))]
    export: Option<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "export", allow_hyphen_values = true)]
    #[arg(help = gettext("Your name, for the replays that are written"))]
    player: Option<String>,
    #[arg(long, value_name = "PERIOD", allow_hyphen_values = true)]
    #[arg(help = gettext_f("Which games to go by: {periods}", &[("periods", &Period::WORDS.join(", "))]))]
    period: Option<String>,
}

pub(super) fn run(arguments: &StatsArgs) -> Result<()> {
    if arguments.json || arguments.csv {
        i18n::use_english();
    }
    let period = board_args::word("--period", arguments.period.as_deref())?.unwrap_or(Period::All);
    let name = arguments.player.as_deref().unwrap_or_default();
    let player = PlayerName::parse(name)
        .map_err(|allowed| WrongArgument::new("--player", name, &allowed))?;
    let mut history = History::of_user();
    let entries = read(&mut history, arguments);
    for warning in history.take_warnings() {
        message::warn(&warning);
    }
    let mut entries = entries?;
    let to_import = gnome_mines::find(&entries).scores.len() as u32;
    let start = period.start();
    entries.retain(|entry| entry.played_at >= start);
    if arguments.without_imported {
        entries.retain(|entry| entry.origin != Origin::Imported);
    }
    if let Some(folder) = &arguments.export {
        export_games(&mut history, &entries, folder, player)?;
    }
    let zone = TimeZone::system();

    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.csv {
        write_csv(&mut output, &entries, &zone)?;
        return Ok(output.flush()?);
    }
    let findings = Findings::of(&mut history, &entries)?;
    if arguments.json {
        let boards: Vec<Value> =
            Statistics::of(entries).iter().map(|statistics| board(statistics, &zone)).collect();
        let mut all = json!({ "boards": boards });
        findings.add_to(&mut all);
        writeln!(output, "{}", message::printable_json(&all.to_string()))?;
    } else {
        write_text(&mut output, entries, to_import, &zone)?;
        findings.write(&mut output)?;
    }
    Ok(output.flush()?)
}

fn export_games(
    history: &mut History,
    entries: &[Entry],
    folder: &Path,
    player: PlayerName,
) -> Result<()> {
    let games: Vec<Entry> =
        entries.iter().filter(|entry| entry.result != GameResult::Left).cloned().collect();
    let transfer =
        with_bar(games.len(), |go_on| export::run(history, &games, folder, player, go_on))?;
    report(&transfer, &export::summary(&transfer));
    Ok(())
}

fn with_bar<T>(count: usize, work: impl FnOnce(&dyn Fn(usize) -> bool) -> T) -> T {
    let bar = progress::bar(count as u64);
    work(&|done| {
        bar.set_position(done as u64);
        true
    })
}

fn report(transfer: &Transfer, summary: &str) {
    for skipped in transfer.skipped_lines() {
        message::warn(&gettext_f("skipped {file}", &[("file", &skipped)]));
    }
    message::report(summary);
}

fn import_replays(history: &mut History, arguments: &StatsArgs) -> Result<()> {
    let import = Import::of(&arguments.import)?;
    let mut players: BTreeSet<String> =
        arguments.only_player.iter().map(|name| name.trim().to_owned()).collect();
    if players.is_empty() {
        players.extend(single_player(&import)?);
    }
    let transfer = with_bar(import.file_count(), |go_on| import.run(&players, history, go_on))?;
    let summary = match players.first() {
        Some(name) if arguments.only_player.is_empty() => summary_by(name, transfer.games),
        _ => import::summary(&transfer),
    };
    report(&transfer, &summary);
    Ok(())
}

/// The one name in the files. Of several, only the user knows which are theirs.
fn single_player(import: &Import) -> Result<Option<String>> {
    let players = with_bar(import.file_count(), |go_on| import.players(go_on));
    if players.len() > 1 {
        let mut lines = vec![gettext(
            "nothing was imported, because the replays are of several players; say which are you with --only-player NAME, or --only-player \"\" for those with no name",
        )];
        lines.extend(players.iter().map(|(name, &games)| import::player_line(name, games)));
        bail!(lines.join("\n  "));
    }
    Ok(players.into_keys().next())
}

fn summary_by(name: &str, games: u32) -> String {
    if name.is_empty() {
        return ngettext_f(
            "Imported {count} game with no player’s name",
            "Imported {count} games with no player’s name",
            games,
            &[],
        );
    }
    ngettext_f(
        "Imported {count} game by “{name}”",
        "Imported {count} games by “{name}”",
        games,
        &[("name", &message::value(name))],
    )
}

fn read(history: &mut History, arguments: &StatsArgs) -> Result<Vec<Entry>> {
    if !arguments.import.is_empty() {
        import_replays(history, arguments)?;
    }
    if arguments.import_gnome_mines {
        let found = gnome_mines::find(&history.entries()?);
        for warning in found.unread_files.iter().chain(&found.warnings) {
            message::warn(warning);
        }
        message::report(&scores::imported(history.import(&found.scores)?));
    }
    Ok(progress::with_spinner(|| history.entries())?)
}

fn write_text(
    output: &mut impl Write,
    entries: Vec<Entry>,
    to_import: u32,
    zone: &TimeZone,
) -> io::Result<()> {
    if entries.is_empty() {
        writeln!(output, "{}", gettext("No games yet"))?;
    }
    for statistics in Statistics::of(entries) {
        writeln!(output, "{}", scores::category(statistics.category))?;
        for line in scores::figures(&statistics).iter().flat_map(|figures| figures.chunks(3)) {
            let figures: Vec<String> =
                line.iter().map(|(name, value)| format!("{name}: {value}")).collect();
            writeln!(output, "  {}", figures.join("   "))?;
        }
        let times = statistics.progress(CHART_WIDTH);
        if times.len() > 1 {
            writeln!(output, "  {}: {}", gettext("Winning Times"), phrases::bars(&times))?;
        }
        for (entry, rank) in statistics.best_times().into_iter().zip(1..) {
            writeln!(
                output,
                "  {rank:>2}. {:>10}  {}",
                scores::time(entry),
                scores::details(entry, zone)
            )?;
        }
        writeln!(output)?;
    }
    if to_import > 0 {
        let offer = ngettext_f(
            "GNOME Mines has {count} time that “sapper stats --import-gnome-mines” would add.",
            "GNOME Mines has {count} times that “sapper stats --import-gnome-mines” would add.",
            to_import,
            &[],
        );
        writeln!(output, "{offer}")?;
    }
    Ok(())
}

fn board(statistics: &Statistics, zone: &TimeZone) -> Value {
    let Category { spec, first_click, win_rule, no_guess, guesses, grade } = statistics.category;
    let keyed = |entry| GAME_KEYS.into_iter().zip(game(entry, zone)).collect::<Value>();
    let speed = statistics.speed().unzip();
    let efficiency = statistics.efficiency().unzip();
    let times = statistics.winning_times();
    json!({
        "width": spec.size().width(), "height": spec.size().height(), "mines": spec.mines(),
        "first_click": first_click.word(), "win_rule": win_rule.word(), "no_guess": no_guess,
        "guesses": guesses.word(), "grade": grade.word(), "shape": spec.shape().word(),
        "games": statistics.games, "wins": statistics.wins, "win_rate": statistics.win_rate(),
        "streak": statistics.streak, "best_streak": statistics.best_streak,
        "no_flag_wins": statistics.no_flag_wins, "assisted_wins": statistics.assisted_wins,
        "best_3bv_per_second": speed.0, "mean_3bv_per_second": speed.1,
        "best_efficiency": efficiency.0, "mean_efficiency": efficiency.1,
        "losses": statistics.losses, "finished_win_rate": statistics.finished_win_rate(),
        "mean_seconds": times.mean(), "median_seconds": times.median(),
        "best_mean_of_5": times.best_mean_of(5), "current_mean_of_5": times.current_mean_of(5),
        "best_mean_of_12": times.best_mean_of(12), "current_mean_of_12": times.current_mean_of(12),
        "best_by_3bv": statistics.best_by_three_bv().into_values().map(keyed).collect::<Value>(),
        "best_times": statistics.best_times().into_iter().map(keyed).collect::<Value>(),
    })
}

/// In the order of [`GAME_KEYS`].
fn game(entry: &Entry, zone: &TimeZone) -> [Value; GAME_KEYS.len()] {
    let Category { spec, first_click, win_rule, no_guess, guesses, grade } = entry.category;
    let figures = entry.figures;
    let rounded = |number: f64| (number * 10_000.0).round() / 10_000.0;
    [
        entry.date(zone).strftime("%FT%T%:z").to_string().into(),
        spec.size().width().into(),
        spec.size().height().into(),
        spec.mines().into(),
        first_click.word().into(),
        win_rule.word().into(),
        no_guess.into(),
        entry.result.word().into(),
        entry.assisted.into(),
        (f64::from(entry.millis) / 1000.0).into(),
        figures.map(|figures| figures.three_bv).into(),
        figures.map(|figures| figures.solved).into(),
        figures.and_then(|figures| figures.speed(entry.millis)).map(rounded).into(),
        figures.map(|figures| figures.clicks).into(),
        figures.map(Figures::efficiency).map(rounded).into(),
        figures.map(|figures| figures.has_flagged).into(),
        entry.origin.word().into(),
        entry.player.clone().into(),
        guesses.word().into(),
        grade.word().into(),
        figures.and_then(|figures| figures.effective).into(),
        entry.was_paused.into(),
        spec.shape().word().into(),
    ]
}

fn write_csv(output: &mut impl Write, entries: &[Entry], zone: &TimeZone) -> io::Result<()> {
    // Through a buffer, so that a closed pipe is the plain error that ends a command quietly.
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(GAME_KEYS)?;
    for entry in entries {
        table.write_record(game(entry, zone).map(|value| match value {
            Value::Null => String::new(),
            Value::String(text) => escape_formulas(&text),
            other => other.to_string(),
        }))?;
    }
    output.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Text that no spreadsheet takes for a formula, also one that splits at semicolons or commas.
fn escape_formulas(text: &str) -> String {
    let mut safe = String::new();
    let mut may_begin_cell = true;
    for c in message::printable(text).chars() {
        if may_begin_cell && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        may_begin_cell =
            matches!(c, ';' | ',') || may_begin_cell && (c.is_whitespace() || c == '"');
        safe.push(c);
    }
    safe
}
