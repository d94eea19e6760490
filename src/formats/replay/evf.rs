//! Reads EVF versions 0 to 4, from Metasweeper.

use jiff::Timestamp;

use super::{Button, Mode, MouseAction, PLAIN_ACTIONS, Replay, name_of_bytes};
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, mines};

// Bits of the summary.
pub(super) const NO_AIDS: u8 = 0x20;
pub(super) const CONVERTED: u8 = 0x08;

pub(crate) fn read(file: &[u8]) -> Result<Replay, FormatError> {
    let mut bytes = ByteReader::new(file);
    let version = match bytes.byte()? {
        version @ 0..=4 => version,
        version => return Err(bytes.unknown(version)),
    };
    let summary = bytes.byte()?;
    let settings = if version >= 3 { bytes.byte()? } else { 0 };
    // The specification has this bit the other way round, but no program does.
    let question_marks = settings & 0x80 != 0;
    let (height, width) = (bytes.number(1)?, bytes.number(1)?);
    let spec = mines::spec(width, height, bytes.number(2)?)?;
    let cell_pixels = bytes.byte()?;
    if cell_pixels == 0 {
        return Err(bytes.unknown(cell_pixels));
    }
    let mode = Mode(bytes.number(2)? as u16);

    // The 3BV and the time, and in version 4 the country and two dates. Then texts around the name.
    let (skipped, before, after) = match version {
        0 | 1 => (5, 1, 5),
        2 | 3 => (5, 1, 6),
        _ => (24, if summary & CONVERTED == 0 { 1 } else { 3 }, 2),
    };
    let fields = bytes.take(skipped)?;
    let texts: Vec<&[u8]> =
        (0..before + 1 + after).map(|_| bytes.terminated()).collect::<Result<_, _>>()?;
    if version == 4 {
        bytes.counted(2)?;
    }
    let layout = mines::check_mine_count(mines::read_bitmap(&mut bytes, spec.size())?, spec)?;
    let mut replay = Replay { cell_pixels, question_marks, mode, ..Replay::new(layout) };
    replay.program = name_of_bytes(texts[0]);
    replay.player = name_of_bytes(texts[before]);
    replay.has_aids = summary & NO_AIDS == 0;
    // Sapper once gave its own name to all that it wrote, and marked it as converted. Those files
    // never have the bit, and tell of help by their mode alone.
    if super::is_sapper(&replay.program) && summary & CONVERTED != 0 {
        replay.has_aids = false;
        replay.program.clear();
    }
    let micros = match version {
        4 => fields[8..].first_chunk().map(|&start| i64::from_be_bytes(start)),
        _ => String::from_utf8_lossy(texts[4]).trim().parse().ok(),
    };
    // A writer that does not know the date gives 0.
    let micros = micros.filter(|&micros| micros > 0);
    replay.began_at = micros.and_then(|micros| Timestamp::from_microsecond(micros).ok());
    if version == 4 {
        read_steps(bytes, &mut replay)?;
    } else {
        read_records(bytes, &mut replay)?;
    }
    Ok(replay)
}

fn action(code: u8) -> Option<MouseAction> {
    let more = [
        MouseAction::Flag,
        MouseAction::PressOther,
        MouseAction::Flip(Button::Left),
        MouseAction::Flip(Button::Right),
        MouseAction::Flip(Button::Middle),
    ];
    PLAIN_ACTIONS.into_iter().chain(more).nth(usize::from(code).checked_sub(1)?)
}

/// Before version 4, each event has its whole time and place.
fn read_records(mut bytes: ByteReader, replay: &mut Replay) -> Result<(), FormatError> {
    loop {
        let action = match bytes.byte()? {
            0 | 255 => return Ok(()),
            code => action(code).ok_or_else(|| bytes.unknown(code))?,
        };
        replay.push(bytes.number(3)?.into(), action, (bytes.signed()?, bytes.signed()?))?;
    }
}

/// In version 4, each is a step from the one before.
fn read_steps(mut bytes: ByteReader, replay: &mut Replay) -> Result<(), FormatError> {
    for _ in 0..bytes.number(2)? {
        replay.notes.read(bytes.terminated()?);
    }
    let mut millis = 0;
    let mut place = (0_i32, 0_i32);
    loop {
        let code = bytes.byte()?;
        let skipped = match code {
            0 => return Ok(()),
            1..=12 | 81..=83 | 99 | 255 => 0,
            100..=108 | 110 | 111 | 114..=116 | 118 | 120 | 121 | 201 => 2,
            200 => 10,
            _ => return Err(bytes.unknown(code)),
        };
        millis += i64::from(bytes.number(if code == 255 { 2 } else { 1 })?);
        bytes.take(skipped)?;
        if let Some(action) = action(code) {
            place =
                (place.0.saturating_add(bytes.signed()?), place.1.saturating_add(bytes.signed()?));
            replay.push(millis, action, place)?;
        } else if code == 201 {
            bytes.terminated()?;
        }
    }
}
