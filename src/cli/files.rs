//! `sapper inspect` and `sapper convert`, and the reading of a FILE or a CODE for every command.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use serde::Serialize;

use super::WrongArgument;
use crate::engine::Layout;
use crate::formats::words::Word;
use crate::formats::{self, Content, Format, FormatError, file};
use crate::i18n::{self, gettext, gettext_f};
use crate::message;
use crate::presenter::phrases;

/// An argument is a file if one of that name exists, and otherwise a code.
pub(super) fn as_code(source: &Path) -> Option<&str> {
    if source.exists() {
        return None;
    }
    let text = source.to_str()?;
    let is_code =
        formats::looks_like_board_text(text) || Format::of_text(text.as_bytes()) != Format::Text;
    if is_code { Some(text) } else { None }
}

/// Reads an argument, and passes its content through `convert`.
pub(super) fn read<T>(
    source: &Path,
    convert: fn(Content) -> Result<T, FormatError>,
) -> Result<(Format, T)> {
    let Some(code) = as_code(source) else { return Ok(file::open(source, convert)?) };
    let format = Format::of_text(code.as_bytes());
    let content = format.read(code.as_bytes()).and_then(convert).map_err(|error| {
        let values = [("code", &message::value(code) as _), ("cause", &error as _)];
        WrongArgument(gettext_f("“{code}” is no file, and no board to play: {cause}", &values))
    })?;
    Ok((format, content))
}

#[derive(Serialize)]
struct Inspection {
    format: &'static str,
    width: u16,
    height: u16,
    mines: u32,
    #[serde(rename = "3bv")]
    three_bv: Option<u32>,
    rows: Vec<String>,
    seconds: Option<f64>,
    won: Option<bool>,
    player: Option<String>,
    start: Option<[u16; 2]>,
    code: Option<String>,
}

pub(super) fn inspect(source: &Path, json: bool) -> Result<()> {
    if json {
        i18n::use_english();
    }
    let (format, content) = read(source, Ok)?;
    let mut summary = None;
    let mut player = None;
    if let Content::Replay(replay) = &content {
        summary = Some(replay.summary());
        if !replay.player.is_empty() {
            player = Some(replay.player.clone());
        }
    }
    let spec = content.spec();
    let rows = String::from_utf8(Format::Text.write(content.clone())?)?
        .lines()
        .skip(1)
        .map(str::to_owned)
        .collect();
    let layout = content.into_layout().ok();
    let inspection = Inspection {
        format: format.word(),
        width: spec.size().width(),
        height: spec.size().height(),
        mines: spec.mines(),
        three_bv: layout.as_ref().map(Layout::three_bv),
        rows,
        seconds: summary.map(|summary| summary.time.as_millis() as f64 / 1000.0),
        won: summary.map(|summary| summary.won),
        player,
        start: layout.as_ref().and_then(Layout::start).map(crate::engine::Cell::counted_from_one),
        code: layout.as_ref().map(formats::write_code),
    };
    if json {
        return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&inspection)?)?);
    }
    let lines = [
        Some(format!("{}: {}", format.name(), phrases::board_name(spec))),
        inspection.three_bv.map(|clicks| format!("3BV: {clicks}")),
        inspection
            .player
            .map(|name| gettext_f("Player: {name}", &[("name", &message::printable(&name))])),
        summary.map(|summary| if summary.won { gettext("Won") } else { gettext("Not won") }),
        summary.map(|summary| {
            gettext_f("Time: {time}", &[("time", &phrases::exact_time(summary.time))])
        }),
        inspection.code,
    ];
    let lines: Vec<String> =
        lines.into_iter().flatten().chain([String::new()]).chain(inspection.rows).collect();
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

pub(super) fn convert(from: &Path, to: &Path) -> Result<()> {
    Format::to_write(to)
        .map_err(|allowed| WrongArgument::new("TO", &to.to_string_lossy(), &allowed))?;
    let (_, content) = read(from, Ok)?;
    if file::identity(to).is_some_and(|target| file::identity(from) == Some(target)) {
        let cause = gettext("it is the file that is being read; choose another name");
        bail!(WrongArgument::new("TO", &to.to_string_lossy(), &cause));
    }
    Ok(file::save(to, content)?)
}
