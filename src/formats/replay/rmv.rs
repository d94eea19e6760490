//! RMV versions 1 and 2, from Vienna `MineSweeper`.

use jiff::Timestamp;

use super::{Button, Mode, MouseAction, PLAIN_ACTIONS, Replay, name_in_code_page, name_of_bytes};
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, mines};
use crate::i18n::gettext;

pub(in crate::formats) fn read(file: &[u8]) -> Result<Replay, FormatError> {
    let mut bytes = ByteReader::new(file);
    if bytes.take(4)? != b"*rmv" {
        return Err(FormatError(gettext("it does not begin with the format’s signature")));
    }
    let is_old = match bytes.number(2)? {
        version @ (1 | 2) => version == 1,
        version => return Err(bytes.unknown(version)),
    };
    bytes.take(if is_old { 4 } else { 6 })?;
    // The bytes of each section's length: none for a section that this version lacks.
    let widths = [if is_old { 2 } else { 0 }, 2, 2, 2, 2, 2, if is_old { 0 } else { 2 }, 4, 2];
    let lengths: Vec<u32> =
        widths.into_iter().map(|width| bytes.number(width)).collect::<Result<_, _>>()?;
    let sections: Vec<ByteReader> =
        lengths[..8].iter().map(|&length| bytes.section(length)).collect::<Result<_, _>>()?;
    let [mut player, mut board, mut flags, mut properties, events] =
        [2, 3, 4, 5, 7].map(|section| sections[section]);

    let date = board.number(4)?;
    let spec = mines::read_spec(&mut board)?;
    let mut replay = Replay::new(mines::read_list(&mut board, spec, |x, y| (x, y))?);
    replay.program = name_of_bytes(sections[1].rest());
    replay.question_marks = properties.byte()? != 0;
    replay.mode = Mode(properties.take(3)?[1].into());
    let name = player.take(2).and_then(|_| player.counted(1)).unwrap_or_default();
    // In version 1 there may be one more property, which says that the text is UTF-8.
    let is_utf8 = !is_old || properties.byte().is_ok_and(|property| property != 0);
    replay.player = if is_utf8 { name_of_bytes(name) } else { name_in_code_page(name) };
    if date > 0 {
        replay.began_at = Timestamp::from_second(date.into()).ok();
    }
    if !is_old {
        replay.cell_pixels = properties.take(3)?[2];
        if replay.cell_pixels == 0 {
            return Err(properties.unknown(0_u8));
        }
    }
    for _ in 0..flags.number(2).unwrap_or(0) {
        let [x, y] = [flags.byte()?, flags.byte()?]
            .map(|line| i32::from(line) * i32::from(replay.cell_pixels));
        replay.push(0, MouseAction::Flag, (x, y))?;
    }
    read_events(events, is_old, &mut replay)?;
    Ok(replay)
}

fn read_events(
    mut bytes: ByteReader,
    is_old: bool,
    replay: &mut Replay,
) -> Result<(), FormatError> {
    let (left, top) = if is_old { (12, 56) } else { (0, 0) };
    let mut millis = 0;
    let mut place = (0, 0);
    let mut has_begun = false;
    loop {
        let action = match bytes.byte()? {
            code @ 1..=7 => {
                millis = bytes.number(3)?.into();
                bytes.take(1)?;
                place = (bytes.signed()? - left, bytes.signed()? - top);
                PLAIN_ACTIONS[usize::from(code - 1)]
            }
            28 if !is_old => {
                millis += i64::from(bytes.byte()?);
                let step = bytes.byte()? as i8;
                place = (place.0 + i32::from(step >> 4), place.1 + i32::from(step << 4 >> 4));
                MouseAction::Move
            }
            code @ (0 | 9..=14 | 18..=27) => {
                bytes.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            15..=17 => return Ok(()),
            code => return Err(bytes.unknown(code)),
        };
        // The recording begins with the release that starts the clock.
        if !has_begun {
            has_begun = true;
            replay.push(millis, MouseAction::Press(Button::Left), place)?;
        }
        replay.push(millis, action, place)?;
    }
}
