//! The lawn under Weston, where the pointer lock and the buttons work otherwise than on X11.

use rustix::process::{Pid, Signal, kill_process};

use super::clicks::{SLOW_DOUBLE_CLICKS, check_double_clicks, check_holds};
use super::steering::caption;
use super::{FREE, PAST_A_DOUBLE_CLICK, STILL, STORY_TOLD, YARD};
use crate::desktop::eventually;
use crate::player::{Player, Setup};

const CAPTURED: &str = "Escape frees the mouse";
const NOT_CAPTURED: &str = "Drag to look around";
/// Weston holds a lock back while the pointer is elsewhere, here on its panel.
const AWAY: &str = "getactivewindow mousemove --window %1 300 5";

/// Starts with the pointer over the lawn.
fn on_wayland(gtk_settings: (&str, &str)) -> Player {
    let setup = Setup {
        settings: "view = \"lawn\"\ndetail = \"low\"",
        files: &[gtk_settings, STORY_TOLD],
        is_wayland: true,
        ..Setup::default()
    };
    let player = Player::set_up(&setup, &[YARD]);
    player.find(FREE);
    let (x, y) = over_lawn(&player);
    // Weston's own background is grey, so the window is there once this is grass.
    eventually(|| {
        let [red, green, blue] = player.desktop.pixel((x, y));
        if green > red && green > blue { Ok(()) } else { Err([red, green, blue]) }
    });
    // Weston learns where the pointer is only as it comes onto its screen.
    player.act(&format!("mousemove 0 0 mousemove {x} {y}"));
    player.find_focused("Lawn");
    player
}

/// Weston puts a window anywhere on its screen, but this one is too large to miss the spot.
fn over_lawn(player: &Player) -> (i32, i32) {
    let [left, top, width, height] = player.frame();
    (left + width * 3 / 4, top + height * 2 / 3)
}

/// Does something while the program stands still, so that it hears of all of it at once.
fn while_stopped(player: &Player, script: &str) {
    let program = Pid::from_child(&player.program.0);
    kill_process(program, Signal::STOP).expect("it runs");
    player.act(script);
    kill_process(program, Signal::CONT).expect("it runs");
}

#[test]
fn two_buttons_work_at_once() {
    let player = on_wayland(STILL);
    player.act("click 1");
    player.find(CAPTURED);
    player.act(&format!("{PAST_A_DOUBLE_CLICK} mousemove_relative -- -60 0"));
    player.find("Row 4, column 4: closed");

    player.act("mousedown 2 click 3");
    player.find("Row 4, column 4: flagged");
    let (x, y) = over_lawn(&player);
    let is_black = |down| player.desktop.pixel((x + 3, y + down)).iter().all(|&part| part < 8);
    assert!(!(4..14).any(is_black), "the pointer shows while a button is down");
    player.act("mousemove_relative 60 0 click 1");
    player.find("Row 4, column 5: 2");

    player.act("mouseup 2 mousemove_relative 0 28");
    player.find("Row 5, column 5: closed");
    check_holds(&player);

    // A second button does not end the first one's hold.
    player.act("mousedown 1");
    player.find_role("label", "Mowing");
    player.act("click 2 keydown w");
    player.find("You lost after");
    player.act("keyup w mouseup 1");
}

#[test]
fn a_double_click_captures_the_mouse_or_uses_the_tool_once() {
    check_double_clicks(&on_wayland(SLOW_DOUBLE_CLICKS));
}

#[test]
fn a_late_lock_is_taken_and_no_click_mows_before_it() {
    let player = on_wayland(STILL);
    let (x, y) = over_lawn(&player);
    while_stopped(&player, &format!("click 1 click 1 {AWAY}"));
    player.find(NOT_CAPTURED);
    // This is how late the lock comes.
    player.act(&format!("sleep 1.2 mousemove {x} {y} click 1"));
    player.find(CAPTURED);
    assert_eq!(caption(&player), "Row 4, column 5: closed");

    player.act(&format!("{PAST_A_DOUBLE_CLICK} click 1"));
    player.find("Row 4, column 5: 2");
}

#[test]
fn without_a_lock_a_click_mows_once_the_player_has_dragged_to_look() {
    let player = on_wayland(STILL);
    let drag = "mousedown 1 mousemove_relative 60 0 mouseup 1";
    let script = format!("click 1 click 1 {drag} {PAST_A_DOUBLE_CLICK} click 1 {AWAY}");
    while_stopped(&player, &script);
    player.find("Row 4, column 6: 1");
    player.find("Drag to look around, click to use the tool");
}
