//! Moves about the lawn, and waits for it, in ways that work at any frame rate.

use std::time::Duration;
use std::{fs, thread};

use crate::desktop::eventually;
use crate::player::Player;

pub(super) const NO_TILE: &str = "No tile in reach";

/// Holds keys until the caption shows. Holding them for longer must not change it again.
#[track_caller]
pub(super) fn hold_until(player: &Player, keys: &str, caption: &str) {
    player.act(&format!("keydown {keys}"));
    player.find(caption);
    player.act(&format!("keyup {keys}"));
}

/// Returns the caption of the tile in reach, once the lawn has taken all the input so far.
#[track_caller]
pub(super) fn caption(player: &Player) -> String {
    // Input is taken in order, so a swap of the tool shows only after all that came before it.
    for tool in ["Marker Flag", "Mower"] {
        player.act("key e");
        player.find_role("label", tool);
    }
    let mut names = player.named().into_iter().map(|(name, _)| name);
    names.find(|name| name.starts_with("Row ") || name == NO_TILE).expect("a caption")
}

/// Walks step by step until a tile is in reach. `to_lawn` is the key to use while none is.
#[track_caller]
pub(super) fn walk_to(player: &Player, row: u16, column: u16, mut to_lawn: &'static str) {
    eventually(|| {
        let caption = caption(player);
        let mut key = to_lawn;
        if let Some(tile) = read_tile(&caption) {
            key = match tile {
                (now, _) if now > row => "w",
                (now, _) if now < row => "s",
                (_, now) if now > column => "a",
                (_, now) if now < column => "d",
                _ => return Ok(()),
            };
            to_lawn = opposite(key);
        }
        // The time is the length of the step. If a slow frame stretches it, the next step goes back.
        player.act(&format!("keydown {key} sleep 0.25 keyup {key}"));
        Err(caption)
    });
}

fn read_tile(caption: &str) -> Option<(u16, u16)> {
    let (row, rest) = caption.strip_prefix("Row ")?.split_once(", column ")?;
    let (column, _) = rest.split_once(':')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

fn opposite(key: &str) -> &'static str {
    match key {
        "w" => "s",
        "s" => "w",
        "a" => "d",
        _ => "a",
    }
}

/// Waits until the program has gone to sleep. One that draws frames, or polls, never does.
#[track_caller]
pub(super) fn wait_until_idle(player: &Player) {
    let process = format!("/proc/{}", player.program.0.id());
    let read = |file: &str| fs::read_to_string(format!("{process}/{file}")).expect("it runs");
    eventually(|| {
        let time_used = read("schedstat");
        // Longer than a frame, and shorter than a tick of the game's clock.
        thread::sleep(Duration::from_millis(400));
        let is_asleep = read("status").contains("(sleeping)");
        if is_asleep && read("schedstat") == time_used { Ok(()) } else { Err("it is busy") }
    });
}
