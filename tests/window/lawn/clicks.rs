//! Only a meant click uses the tool. The Wayland tests run the same checks.

use super::steering::caption;
use super::{FREE, PAST_A_DOUBLE_CLICK, STILL, capture, on_lawn};
use crate::player::Player;

/// So long that no busy machine pulls the halves of a double-click apart.
pub(super) const SLOW_DOUBLE_CLICKS: (&str, &str) =
    (STILL.0, "[Settings]\ngtk-enable-animations=false\ngtk-double-click-time=1500\n");
const PAST_A_SLOW_DOUBLE_CLICK: &str = "sleep 1.55";

/// The pointer must be over the lawn, and free.
pub(super) fn check_double_clicks(player: &Player) {
    player.act("click --repeat 3 --delay 150 1");
    player.wait_until_gone(FREE);
    assert_eq!(caption(player), "Row 4, column 5: closed");

    // A second click would pull the flag out again.
    player.act(&format!("{PAST_A_SLOW_DOUBLE_CLICK} key e click --repeat 2 --delay 50 1 key e"));
    player.find("Row 4, column 5: flagged");
    assert_eq!(caption(player), "Row 4, column 5: flagged");
}

/// The mouse must be captured.
pub(super) fn check_holds(player: &Player) {
    for (down, up) in [("mousedown 1", "mouseup 1"), ("keydown space", "keyup space")] {
        let before = caption(player);
        player.act(down);
        player.find_role("label", "Mowing");
        player.act(up);
        player.find_role("label", "Mower");
        assert_eq!(caption(player), before);
    }
}

#[test]
fn a_double_click_captures_the_mouse_or_uses_the_tool_once() {
    let player = on_lawn(&[SLOW_DOUBLE_CLICKS], &[]);
    let (x, y) = player.middle(&player.find_focused("Lawn"));
    player.act(&format!("mousemove {x} {y}"));
    check_double_clicks(&player);
}

#[test]
fn a_hold_spares_the_mine_that_is_aimed_at_and_a_click_does_not() {
    let player = on_lawn(&[STILL], &[]);
    capture(&player);
    player.act("mousemove_relative -- -60 0");
    player.find("Row 4, column 4: closed");
    check_holds(&player);
    player.act(&format!("{PAST_A_DOUBLE_CLICK} click 1"));
    player.find("You lost after");
}
