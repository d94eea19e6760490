//! AVF, from Minesweeper Arbiter.

use jiff::civil::DateTime;

use super::{Button, MouseAction, Replay, local_time, name_in_code_page};
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, mines};
use crate::i18n::gettext;

pub(in crate::formats) fn read(file: &[u8]) -> Result<Replay, FormatError> {
    let mut bytes = ByteReader::new(file);
    bytes.take(5)?;
    let (width, height, count) = match bytes.byte()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        level => return Err(bytes.unknown(level)),
    };
    let layout =
        mines::read_list(&mut bytes, mines::spec(width, height, count)?, |row, column| {
            (column - 1, row - 1)
        })?;
    let mut replay = Replay::new(layout);

    // The summary and the first event lie behind stretches of no fixed length.
    let no_events = || FormatError(gettext("its mouse events are missing"));
    let summary = bytes
        .rest()
        .windows(5)
        .position(|window| matches!(window, [_, _, b'[', b'0'..=b'3', b'|']));
    bytes.take(summary.ok_or_else(no_events)?)?;
    replay.question_marks = bytes.byte()? == 17;
    let length = bytes.rest().iter().position(|&byte| byte == b']').ok_or_else(no_events)? + 1;
    replay.began_at = start_of(&String::from_utf8_lossy(bytes.take(length)?)).and_then(local_time);
    bytes.take(
        bytes
            .rest()
            .windows(3)
            .position(|window| matches!(window, [_, 0 | 1, 1]))
            .ok_or_else(no_events)?,
    )?;

    loop {
        let mut record = bytes.section(8)?;
        let code = record.byte()?;
        let rest = record.rest();
        let joined = |high: usize, low: usize| i32::from(rest[high]) << 8 | i32::from(rest[low]);
        let seconds = joined(5, 1);
        if seconds == 0 {
            break;
        }
        let action = match code {
            1 => MouseAction::Move,
            3 => MouseAction::Press(Button::Left),
            5 | 21 => MouseAction::Release(Button::Left),
            9 => MouseAction::Press(Button::Right),
            17 | 145 => MouseAction::Release(Button::Right),
            33 => MouseAction::Press(Button::Middle),
            65 | 193 => MouseAction::Release(Button::Middle),
            11 => MouseAction::ShiftPress,
            _ => return Err(record.unknown(code)),
        };
        replay.push(
            i64::from(seconds - 1) * 1000 + i64::from(rest[3]) * 10,
            action,
            (joined(0, 2), joined(4, 6)),
        )?;
    }
    replay.program = "Minesweeper Arbiter".into();
    replay.player = name_in_code_page(
        bytes.rest().trim_ascii_end().rsplit(|&byte| byte == b'\r').nth(1).unwrap_or_default(),
    );
    Ok(replay)
}

/// One part of the summary is `day.month.year.hour:minute:second:fraction`.
fn start_of(summary: &str) -> Option<DateTime> {
    summary
        .split('|')
        .find_map(|part| DateTime::strptime("%d.%m.%Y.%H:%M:%S", part.rsplit_once(':')?.0).ok())
}
