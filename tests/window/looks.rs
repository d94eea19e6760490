//! Themes and motion.

use std::fs;

use crate::desktop::eventually;
use crate::player::{BOARD, Player};

#[track_caller]
pub(crate) fn wait_for_pixel(player: &Player, place: (i32, i32), colour: [u8; 3]) {
    eventually(|| match player.desktop.pixel(place) {
        seen if seen == colour => Ok(()),
        seen => Err(seen),
    });
}

#[test]
fn a_theme_is_chosen_from_its_picture_and_shown_at_once() {
    let player = Player::start(&[BOARD]);
    let closed = player.place(1, 1);
    wait_for_pixel(&player, closed, [0xa9, 0xbf, 0xdd]);
    player.act("key ctrl+comma");
    player.find_dialog("Win Rule");
    player.act("key alt+y");
    player.find_role("button", "Garden");
    player.act("key alt+c");
    eventually(|| {
        let saved = fs::read_to_string(player.settings_file()).unwrap();
        if saved.contains("theme = \"classic\"") { Ok(()) } else { Err(saved) }
    });
    player.act("key Escape");
    wait_for_pixel(&player, closed, [0xc0, 0xc0, 0xc0]);
}

#[test]
fn every_click_is_taken_while_the_board_moves_and_the_motion_leaves_no_trace() {
    let player = Player::start(&["*........./........../........../*.*.*.*.*./.........."]);
    let empty = player.place(1, 10);
    let mut script = vec![format!("mousemove {} {} click 1", empty.0, empty.1)];
    for column in 1..=10 {
        let (x, y) = player.place(5, column);
        script.push(format!("mousemove {x} {y} click --delay 0 3"));
    }
    player.act(&script.join(" "));
    eventually(|| Some(player.rows()).filter(|rows| rows[4] == "FFFFFFFFFF").ok_or(player.rows()));
    wait_for_pixel(&player, empty, [0xee, 0xee, 0xf1]);
}
