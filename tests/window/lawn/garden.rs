//! Mowing on foot, the neighbours, and the pause and the ending in the garden.

use super::steering::{NO_TILE, caption, hold_until, wait_until_idle};
use super::{STILL, capture, on_lawn};
use crate::accessible::Node;
use crate::desktop::eventually;
use crate::zoom::resize;

#[test]
fn walking_over_a_mine_is_safe_but_pushing_the_mower_into_it_loses() {
    let player = on_lawn(&[STILL], &[]);
    capture(&player);
    // Looking down, the player is past the mine by the time that no tile is in reach.
    player.act("mousemove_relative 0 260");
    player.find("Row 9, column 5: closed");
    hold_until(&player, "w", NO_TILE);
    assert!(!player.sees("You lost"));
    player.act("key ctrl+r");
    assert_eq!(caption(&player), "Row 4, column 5: closed");

    // The mower is pushed through the safe tiles of its column, up to the mine.
    player.act("mousedown 1");
    player.find_role("label", "Mowing");
    player.act("keydown w");
    player.find("You lost after");
    player.act("keyup w mouseup 1");
    player.find_dialog("You Lost");
    player.find("Row 3, column 5 held a mine");
    // The first push had flooded the lawn, so only the flags were missing.
    player.find("You had mown 100%");

    player.act("key Escape");
    player.find("Click or walk to go back onto the lawn");
    player.find_focused("Lawn");
    hold_until(&player, "Page_Up", NO_TILE);
    player.act("key ctrl+n");
    player.find("Row 4, column 5: closed");
}

#[test]
fn mowing_brings_a_grumble_and_a_pause_hides_the_board_but_not_the_garden() {
    let player = on_lawn(&[STILL], &[]);
    let (x, y) = player.middle(&player.find_focused("Lawn"));
    wait_until_idle(&player);
    let beside_the_mower = || player.desktop.pixel((x + 300, y + 150));
    let tall_grass = beside_the_mower();
    let wait_for_grass = |is_tall: bool| {
        eventually(|| {
            let colour = beside_the_mower();
            if (colour == tall_grass) == is_tall { Ok(()) } else { Err(colour) }
        });
    };
    capture(&player);
    player.act("mousemove_relative 0 100 click 1 mousemove_relative -- 0 -100");
    player.find("It is seven in the morning!");
    wait_for_grass(false);

    player.act("key ctrl+p");
    player.find_focused("Resume");
    player.wait_until_gone("Map of the Lawn");
    wait_for_grass(true);
    player.act("key space");
    player.find_focused("Lawn");
    wait_for_grass(false);

    // From above, the sky is out of view.
    let wait_for_sky = |is_in_view: bool| {
        eventually(|| {
            let [_, green, blue] = player.desktop.pixel((x, y - 275));
            if (blue > green) == is_in_view { Ok(()) } else { Err((green, blue)) }
        });
    };
    wait_for_sky(true);
    player.act("keydown q");
    wait_for_sky(false);
    player.act("keyup q");
    wait_for_sky(true);
}

#[test]
fn the_endings_dialog_leaves_the_speech_bubble_in_view() {
    let player = on_lawn(&[STILL], &[]);
    // So low that the dialog reaches up to the neighbours.
    resize(&player, 800, 580);
    let (x, y) = player.middle(&player.find_focused("Lawn"));
    player.act(&format!("mousemove {x} {y} mousedown 1 mousemove {} {y} mouseup 1", x - 60));
    player.find("Row 4, column 4: closed");
    player.act("key space");
    let dialog = player.find_dialog("You Lost");

    let is_button = |node: &Node| node.role().is_some_and(|role| role.contains("button"));
    let bubble = player.find("Hooray! Back to bed!");
    eventually(|| {
        let buttons = dialog.tree().into_iter().filter(is_button);
        let dialog_left = buttons.filter_map(|button| Some(button.extents()?.0)).min();
        let bubble_right = bubble.extents().map(|(left, _, width, _)| left + width);
        let is_clear = bubble_right.is_some() && bubble_right < dialog_left;
        if is_clear { Ok(()) } else { Err((bubble_right, dialog_left)) }
    });
}
