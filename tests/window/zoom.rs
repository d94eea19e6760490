//! Large boards and small windows: zoom, the minimap, the flag switch and the window's size.

use crate::desktop::eventually;
use crate::player::{BOARD, Player};

#[track_caller]
fn wait_for_side(player: &Player, cell: &str, side: i32) {
    eventually(|| {
        player.find(cell).extents().filter(|extents| extents.2 == side).ok_or("another size")
    });
}

/// Resizes the window, and waits until its content has been laid out in the new size.
#[track_caller]
pub(crate) fn resize(player: &Player, width: i32, height: i32) {
    // GTK leaves the window's own border out.
    const BORDERS: i32 = 12;
    player.act(&format!("getactivewindow windowsize {width} {height}"));
    let (_, window) =
        player.named().into_iter().find(|(name, _)| name == "Sapper").expect("a window");
    eventually(|| match window.extents() {
        Some((_, _, now_wide, now_high))
            if (width - now_wide).abs() <= BORDERS && (height - now_high).abs() <= BORDERS =>
        {
            Ok(())
        }
        other => Err(other),
    });
}

#[test]
fn zoom_keeps_the_cell_under_the_pointer_and_the_minimap_takes_clicks() {
    let player = Player::start(&["--size", "2000x2000"]);
    resize(&player, 400, 400);
    player.act("key ctrl+Home Down Down Right Right");
    player.find_focused("Row 3, column 3:");
    player.act("@8,8 keydown ctrl click 4");
    wait_for_side(&player, "Row 8, column 8:", 29);
    player.act("click 4 keyup ctrl");
    wait_for_side(&player, "Row 8, column 8:", 35);
    // Without its anchor, the pointer would now be over row 6, column 6.
    player.act("click 3");
    player.find("Row 8, column 8: flagged");
    player.act("click 3 key ctrl+Home Down Down Right Right");
    player.find_focused("Row 3, column 3:");
    player.act("key ctrl+0");
    wait_for_side(&player, "Row 3, column 3:", 24);

    player.click(&player.find("Map of the whole board"));
    // A pixel of the map is some twenty cells.
    let is_central = |name: &str| {
        name.split([' ', ',', ':'])
            .filter_map(|word| word.parse().ok())
            .filter(|line| (650..1350).contains(line))
            .count()
            == 2
    };
    eventually(|| {
        player
            .named()
            .iter()
            .any(|(name, _)| is_central(name))
            .then_some(())
            .ok_or("not in the middle")
    });
    player.find("640000 mines left");
    // The focus has outlived its button.
    player.act("key Right f");
    player.find_focused("Row 3, column 4: flagged");
}

#[test]
fn the_flag_switch_works_when_a_left_click_does_not_chord() {
    let player = Player::with_settings("left-click-chords = false", &[BOARD]);
    resize(&player, 370, 640);
    player.click(&player.find_role("button", "Tap Flags"));
    player.act("@1,1 click 1 key ctrl+g @1,4 click 1");
    player.wait_for_rows(&["F100", ".211", "...."]);
}

#[test]
fn a_phone_has_a_flag_switch_and_the_size_is_remembered() {
    let mut player = Player::start(&[BOARD]);
    resize(&player, 370, 640);
    player.click(&player.find_role("button", "Tap Flags"));
    player.act("@1,1 click 1 key ctrl+g @1,4 click 1");
    player.wait_for_rows(&["F100", ".211", "...."]);
    player.act("key ctrl+g @2,3 click 1 @3,3 click 1 @2,3 click 1");
    player.wait_for_rows(&["F100", ".211", ".1F1"]);

    player.act("key ctrl+q");
    player.program.0.wait().unwrap();
    player.kill_and_start(&[]);
    eventually(|| {
        Some(player.frame()).filter(|frame| frame[2..] == [370, 640]).ok_or(player.frame())
    });
}
