//! `sapper inspect` and `sapper convert`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde_json::{Value, json};

use super::WrongArgument;
use super::look::laid_out;
use super::position_args::PositionArgs;
use super::progress::with_spinner;
use super::source::{BoardSource, Purpose};
use crate::engine::{
    BoardFigures, Clicks, Figure, GameRecord, Layout, Scorecard, ShownPosition, Spec,
};
use crate::formats::words::Word;
use crate::formats::{self, Content, Format, Reading, RowSeparator, file};
use crate::i18n::{self, gettext, gettext_f};
use crate::message;
use crate::solver::{CancelToken, grade_of};
use crate::text::phrases;

/// A position in it stands clear.
fn read(argument: &Path, flags: &PositionArgs) -> Result<(Format, Reading, Option<ShownPosition>)> {
    let source = BoardSource::of(argument, Purpose::Describe);
    let (format, reading) = source.read_with(Purpose::Describe, flags)?;
    let position = match &reading.content {
        Content::Position(signs) => {
            Some(with_spinner(|| signs.read()).with_context(|| source.name())?)
        }
        _ => None,
    };
    Ok((format, reading, position))
}

#[derive(Serialize)]
struct Inspection {
    format: &'static str,
    width: u16,
    height: u16,
    mines: Option<u32>,
    shape: &'static str,
    #[serde(rename = "3bv")]
    three_bv: Option<u32>,
    rows: Vec<String>,
    seconds: Option<f64>,
    won: Option<bool>,
    player: Option<String>,
    start: Option<[u16; 2]>,
    code: Option<String>,
    grade: Option<&'static str>,
    figures: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cut: Vec<&'static str>,
}

/// At the replay's end, which for an unfinished game comes after its last click.
fn scorecard(record: &GameRecord, millis: u32) -> Scorecard {
    let steps = record.steps.len();
    let board = record.layout.as_deref().map(BoardFigures::of);
    record.scorecard_at(&record.game_after(steps), steps, millis, board)
}

fn figures_as_json(card: &Scorecard) -> Option<Value> {
    let Scorecard { spec, millis, clicks: Clicks { left, right, chords }, path, .. } = *card;
    let (figures, board) = card.figures.zip(card.board)?;
    Some(json!({
        "3bv_solved": figures.solved, "left": left, "right": right, "chords": chords,
        "clicks": figures.clicks, "effective": figures.effective,
        "openings": board.openings, "islands": board.islands, "zini": board.zini,
        "path": path.unwrap_or_default(),
        "3bv_per_second": figures.speed(millis), "efficiency": figures.efficiency(),
        "correctness": figures.correctness(), "throughput": figures.throughput(),
        "estimated_time": figures.estimated_time(millis),
        "rqp": figures.rqp(millis), "stnb": figures.stnb(millis, spec),
    }))
}

/// The figures as text, without the time, which has its own line.
fn figures_as_lines(card: &Scorecard) -> String {
    let figures = Figure::ALL.iter().filter(|&&figure| figure != Figure::Time);
    let lines = figures.filter_map(|figure| figure.line(card));
    lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn inspect(source: &Path, flags: &PositionArgs, json: bool) -> Result<()> {
    if json {
        i18n::use_english();
    }
    let (format, Reading { content, .. }, position) = read(source, flags)?;
    let description = with_spinner(|| describe(format, content, position, json))?;
    Ok(writeln!(io::stdout(), "{description}")?)
}

fn describe(
    format: Format,
    content: Content,
    position: Option<ShownPosition>,
    json: bool,
) -> Result<String> {
    let mut summary = None;
    let mut player = None;
    let mut card = None;
    if let Content::Replay(replay) = &content {
        let found = replay.summary();
        card = Some(scorecard(&replay.clone().into_record(), found.time.as_millis() as u32));
        summary = Some(found);
        if !replay.player.is_empty() {
            player = Some(replay.player.clone());
        }
    }
    let layout = content.into_layout().ok();
    let (size, spec, text) = match (&position, &layout) {
        (Some(position), _) => {
            (position.size(), position.spec(), formats::write_position(position))
        }
        (None, Some(layout)) => {
            let text = formats::write_layout(layout, RowSeparator::Newline);
            (layout.spec().size(), Some(layout.spec()), text)
        }
        (None, None) => unreachable!("what is no position has a layout"),
    };
    let mut rows: Vec<String> = text.lines().map(str::to_owned).collect();
    let above_rows: Vec<String> = rows.drain(..rows.len() - usize::from(size.height())).collect();
    let cut = position.map(|position| position.cut).unwrap_or_default();
    let grade = layout.as_ref().and_then(|layout| grade_of(layout, &CancelToken::default()));
    let inspection = Inspection {
        format: format.word(),
        width: size.width(),
        height: size.height(),
        mines: spec.map(Spec::mines),
        shape: size.shape().word(),
        three_bv: layout.as_ref().map(Layout::three_bv),
        rows,
        seconds: summary.map(|summary| summary.time.as_millis() as f64 / 1000.0),
        won: summary.map(|summary| summary.won),
        player,
        start: layout.as_ref().and_then(Layout::start).map(crate::engine::Cell::counted_from_one),
        code: layout.as_ref().map(formats::write_code),
        grade: grade.map(Word::word),
        figures: card.as_ref().and_then(figures_as_json),
        cut: cut.iter().map(Word::word).collect(),
    };
    if json {
        return Ok(message::printable_json(&serde_json::to_string(&inspection)?));
    }
    let board = spec.map_or_else(|| size.to_string(), phrases::board_name);
    // A replay has its 3BV among its figures.
    let three_bv = if card.is_none() { inspection.three_bv } else { None };
    let lines = [
        Some(format!("{}: {board}", format.name())),
        three_bv.map(|clicks| format!("3BV: {clicks}")),
        grade.map(|grade| gettext_f("Grade: {grade}", &[("grade", &phrases::grade_name(grade))])),
        inspection
            .player
            .map(|name| gettext_f("Player: {name}", &[("name", &message::printable(&name))])),
        summary.map(|summary| if summary.won { gettext("Won") } else { gettext("Not won") }),
        summary.map(|summary| {
            gettext_f("Time: {time}", &[("time", &phrases::exact_time(summary.time))])
        }),
        card.as_ref().map(figures_as_lines),
        inspection.code,
        above_rows.into_iter().next().filter(|_| spec.is_none()),
    ];
    let rows = (0..).zip(&inspection.rows).map(|(row, signs)| laid_out(size.shape(), row, signs));
    let lines: Vec<String> =
        lines.into_iter().flatten().chain([String::new()]).chain(rows).collect();
    Ok(lines.join("\n"))
}

pub(super) fn convert(from: &Path, to: &Path, flags: &PositionArgs) -> Result<()> {
    if to == "-" {
        let (_, reading, _) = read(from, flags)?;
        return Ok(io::stdout().write_all(&Format::Text.write(reading)?)?);
    }
    Format::to_write(to)
        .map_err(|allowed| WrongArgument::new("TO", &to.to_string_lossy(), &allowed))?;
    let (_, reading, _) = read(from, flags)?;
    if file::identity(to).is_some_and(|target| file::identity(from) == Some(target)) {
        let cause = gettext("it is the file that is being read; choose another name");
        bail!(WrongArgument::new("TO", &to.to_string_lossy(), &cause));
    }
    Ok(with_spinner(|| file::save(to, reading))?)
}
