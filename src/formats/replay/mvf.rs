//! MVF, from Minesweeper Clone. It holds samples of the mouse, and events are their differences.

use jiff::civil::DateTime;

use super::{Button, Mode, MouseAction, Replay, local_time, name_in_code_page};
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, mines};

/// How a file of version 0.97 or later begins.
pub(in crate::formats) const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
const PROGRAM: &str = "Minesweeper Clone";
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

struct Sample {
    millis: u32,
    place: (i32, i32),
    /// Left, right and middle.
    down: [bool; 3],
}

pub(in crate::formats) fn read(file: &[u8]) -> Result<Replay, FormatError> {
    let mut bytes = ByteReader::new(file);
    let (body, is_late) = match (file, file.get(27)) {
        ([0x11, 0x4d, ..], Some(b'5' | b'8')) => (74, false),
        ([0x11, 0x4d, ..], Some(b'6' | b'7')) => (71, true),
        ([0, 0, ..], _) => (7, false),
        _ => return read_early(file),
    };
    bytes.take(body)?;
    let date = read_date(&mut bytes)?;
    // The mode comes after the level.
    let mode = match bytes.take(2)?[1] {
        0 | 1 => Mode::STANDARD,
        2 => Mode::DENSITY,
        3 => Mode::LAYOUT_KNOWN,
        4 => Mode::CHEAT,
        _ => Mode::UNKNOWN,
    };
    // The time, and in 0.97 five counts.
    bytes.take(if is_late { 3 } else { 13 })?;
    let question_marks = bytes.byte()? != 0;
    let spec = mines::read_spec(&mut bytes)?;
    let mut replay = Replay {
        question_marks,
        mode,
        ..Replay::new(mines::read_list(&mut bytes, spec, |x, y| (x - 1, y - 1))?)
    };
    replay.program = PROGRAM.into();
    replay.player = name_in_code_page(bytes.counted(1)?);
    replay.began_at = date.and_then(local_time);

    let length = if is_late { 6 } else { 5 };
    let order = bit_order(bytes.number(2)?, length);
    let count = bytes.number(3)?;
    let samples = bytes.take(count as usize * length)?.chunks(length).map(|sample| {
        let field = |first: usize, bits: usize| {
            order[first..first + bits]
                .iter()
                .rev()
                .fold(0, |field, bit| field << 1 | i32::from(sample[bit / 8] >> (bit % 8) & 1))
        };
        let (place, millis) = if is_late {
            ((field(14, 11) - 32, field(3, 11) - 32), field(25, 22))
        } else {
            ((field(12, 9), field(3, 9)), field(21, 7) * 10 + field(28, 10) * 1000)
        };
        Sample { millis: millis as u32, place, down: [2, 0, 1].map(|bit| field(bit, 1) == 1) }
    });
    add_events(&mut replay, samples)?;
    Ok(replay)
}

/// `None` for a date that there is not, such as one with day 0.
fn read_date(bytes: &mut ByteReader) -> Result<Option<DateTime>, FormatError> {
    let [month, day] = [bytes.byte()? as i8, bytes.byte()? as i8];
    let year = bytes.number(2)? as i16;
    let [hour, minute, second] = [bytes.byte()? as i8, bytes.byte()? as i8, bytes.byte()? as i8];
    Ok(DateTime::new(year, month, day, hour, minute, second, 0).ok())
}

/// Version 0.96 and before.
fn read_early(file: &[u8]) -> Result<Replay, FormatError> {
    let mut bytes = ByteReader::new(file);
    let spec = mines::read_spec(&mut bytes)?;
    let mut replay = Replay::new(mines::read_list(&mut bytes, spec, |x, y| (x, y))?);
    replay.question_marks = bytes.take(2)?[0] != 0;

    let from_end = |nth: usize| file.len().checked_sub(nth).map(|place| file[place]);
    let tail = if [1, 22].map(from_end) == [Some(0); 2] {
        125
    } else if [11, 12, 13].map(from_end) == [Some(b' '); 3] {
        113
    } else {
        13
    };
    let records = bytes.take(bytes.rest().len().saturating_sub(tail))?;
    let end = bytes.number(2)? * 1000 + bytes.number(1)? * 10;
    replay.program = PROGRAM.into();
    replay.player = name_in_code_page(if tail > 13 { bytes.take(100)? } else { &[] });

    let mut samples: Vec<Sample> = Vec::new();
    for record in records.chunks_exact(8).take(super::MOST_EVENTS) {
        let millis = u32::from(record[0]) * 1000 + u32::from(record[1]) * 10;
        if millis > end || samples.last().is_some_and(|last| millis < last.millis) {
            break;
        }
        let pixels = |at: usize| i32::from(u16::from_be_bytes([record[at], record[at + 1]]));
        samples.push(Sample {
            millis,
            place: (pixels(3), pixels(5)),
            down: [1, 4, 2].map(|bit| record[2] & bit != 0),
        });
    }
    let last =
        samples.last().map(|last| Sample { millis: end, place: last.place, down: [false; 3] });
    add_events(&mut replay, samples.into_iter().chain(last))?;
    Ok(replay)
}

fn add_events(
    replay: &mut Replay,
    samples: impl Iterator<Item = Sample>,
) -> Result<(), FormatError> {
    let mut was_at = None;
    let mut was_down = [false; 3];
    for Sample { millis, place, down } in samples {
        if was_at != Some(place) {
            replay.push(millis.into(), MouseAction::Move, place)?;
        }
        for button in BUTTONS {
            if down[button as usize] && !was_down[button as usize] {
                replay.push(millis.into(), MouseAction::Press(button), place)?;
            }
        }
        for button in BUTTONS {
            if !down[button as usize] && was_down[button as usize] {
                replay.push(millis.into(), MouseAction::Release(button), place)?;
            }
        }
        was_at = Some(place);
        was_down = down;
    }
    Ok(())
}

/// Where each plain bit lies in a sample, which is shuffled by digits that the key gives.
fn bit_order(key: u32, sample_bytes: usize) -> Vec<usize> {
    let first = f64::from(key).sqrt();
    let second = f64::from(key + 1000).sqrt();
    let third = (first + 1000.0).sqrt();
    let fourth = (second + 1000.0).sqrt();
    let values = [
        (third + 1000.0).cos(),
        second.sqrt().sin(),
        third.cos(),
        (first.sqrt() + 1000.0).sin(),
        fourth.cos(),
        fourth.sin(),
    ];
    let digits = values[..sample_bytes].iter().flat_map(|value| {
        format!("{:08}", (value.abs() * 1e8).round() as u32 % 100_000_000).into_bytes()
    });
    let mut order: Vec<(u8, usize)> = digits.zip(0..).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, place)| place).collect()
}
