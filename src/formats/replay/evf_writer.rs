//! Writes EVF version 4, in the narrow form that Metasweeper's own library reads.

use super::evf::{CONVERTED, NO_AIDS};
use super::{
    Button, MOST_EVENTS, MouseAction, MouseEvent, PLAIN_ACTIONS, Replay, THIS_PROGRAM,
    mouse_simulator,
};
use crate::engine::WinRule;
use crate::formats::{FormatError, mines};

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const ABANDONED: u8 = 81;
const WON_OTHERWISE: u8 = 82;
const PAUSE: u8 = 255;
/// A size at which the largest board's pixels fit the format.
const CELL_PIXELS: i32 = 16;

pub(in crate::formats) fn write(replay: &Replay) -> Result<Vec<u8>, FormatError> {
    let (width, height, count) = mines::spec_as_bytes(replay.layout.spec())?;
    let simulation = mouse_simulator::play(replay);
    let is_converted = !super::is_sapper(&replay.program);
    let summary = if simulation.summary.won { WON } else { 0 }
        | if replay.is_assisted() { 0 } else { NO_AIDS }
        | if simulation.has_flagged { 0 } else { NO_FLAGS }
        | if is_converted { CONVERTED } else { 0 };

    let mut file = vec![4, summary, 0, height, width];
    file.extend(count.to_be_bytes());
    file.push(CELL_PIXELS as u8);
    file.extend(replay.mode.0.to_be_bytes());
    file.extend((replay.layout.three_bv() as u16).to_be_bytes());
    file.extend((simulation.summary.time.as_millis() as u32).to_be_bytes());
    file.extend(b"XX");
    // Where the date is not known, the game starts at zero.
    let start = replay.began_at.map_or(0, |time| time.as_microsecond().max(0) as u64);
    let end = start + simulation.summary.time.as_micros() as u64;
    file.extend([start, end].into_iter().flat_map(u64::to_be_bytes));
    write_text(&mut file, &replay.program);
    if is_converted {
        write_text(&mut file, THIS_PROGRAM);
        write_text(&mut file, "utf-8");
    }
    write_text(&mut file, &replay.player);
    // Two empty tags, and no device identifier.
    file.extend([0, 0, 0, 0]);
    file.extend(mines::bitmap(&replay.layout));
    let notes = replay.notes.as_names();
    file.extend((notes.len() as u16).to_be_bytes());
    for note in notes {
        write_text(&mut file, &note);
    }

    let corner = (i32::from(width) * CELL_PIXELS, i32::from(height) * CELL_PIXELS);
    let scaled = |(x, y): (i32, i32)| {
        let [x, y] = [x, y].map(|pixels| {
            (i64::from(pixels) * i64::from(CELL_PIXELS)).div_euclid(replay.cell_pixels.into())
        });
        if (0..corner.0.into()).contains(&x) && (0..corner.1.into()).contains(&y) {
            (x as i32, y as i32)
        } else {
            corner
        }
    };
    let events = within_limit(simulation.plain)?;
    let mut now = events.first().map_or(0, |event| event.millis);
    let mut at = (0, 0);
    for MouseEvent { millis, action, place } in events {
        while millis - now > i64::from(u8::MAX) {
            let pause = (millis - now).min(u16::MAX.into());
            file.extend([PAUSE].into_iter().chain((pause as u16).to_be_bytes()));
            now += pause;
        }
        let code = PLAIN_ACTIONS.iter().position(|&plain| plain == action).unwrap_or(0) + 1;
        let place = scaled(place);
        file.extend([code as u8, (millis - now) as u8]);
        file.extend(
            [place.0 - at.0, place.1 - at.1]
                .into_iter()
                .flat_map(|step| (step as i16).to_be_bytes()),
        );
        now = millis;
        at = place;
    }
    if !simulation.is_finished {
        file.extend([ABANDONED, 0]);
    } else if simulation.summary.won && replay.notes.win_rule() == WinRule::Flag {
        // By other programs' rules, the mouse events do not win it.
        file.extend([WON_OTHERWISE, 0]);
    }
    // The end of the events, and an empty checksum.
    file.extend([0, 0, 0]);
    Ok(file)
}

fn write_text(file: &mut Vec<u8>, text: &str) {
    file.extend(text.bytes());
    file.push(0);
}

/// The events to write, of which Sapper reads no more than its limit. Moves of the pointer change
/// nothing in the game, so the earliest of them make room.
fn within_limit(mut events: Vec<MouseEvent>) -> Result<Vec<MouseEvent>, FormatError> {
    let is_idle = |event: &MouseEvent| event.action == MouseAction::Move;
    let mut surplus = events.len().saturating_sub(MOST_EVENTS);
    events.retain(|event| {
        let is_dropped = surplus > 0 && is_idle(event);
        surplus -= usize::from(is_dropped);
        !is_dropped
    });
    if surplus > 0 {
        return Err(super::too_many_events());
    }
    // The library takes only a move or one of these presses first. No other event would have an
    // effect there: no cell is open yet, and no button is down.
    if let Some(first) = events.first_mut()
        && !matches!(first.action, MouseAction::Press(Button::Left | Button::Right))
    {
        first.action = MouseAction::Move;
    }
    Ok(events)
}
