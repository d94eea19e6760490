//! Hexagons, and the wrapped board.

use crate::desktop::eventually;
use crate::looks::wait_for_pixel;
use crate::player::Player;
use crate::screen_reader::ask;

/// The light theme's colour of a closed cell.
const CLOSED: [u8; 3] = [0xa9, 0xbf, 0xdd];

#[test]
fn a_hexagon_takes_clicks_up_to_its_tip_and_has_six_neighbours() {
    let player = Player::start(&["4x3x2-hex/*.../..../..*."]);
    let heard = player.screen_reader.listen();
    let (first, second, below) = (player.place(1, 1), player.place(1, 2), player.place(2, 1));
    assert_eq!(below.0, first.0.midpoint(second.0));
    // Both places are in the upper row's band, but the tip of the lower hexagon reaches one.
    let y = first.1 + (below.1 - first.1) * 49 / 100;
    player.act(&format!("mousemove {} {y} click 3 mousemove {} {y} click 1", first.0, below.0));
    player.wait_for_rows(&["F...", "1...", "...."]);
    let neighbours = ask(&player, &heard, "n", "Above left");
    let expected = "Above left: flagged. Above right: closed. Right: closed. Below left: closed. Below right: closed";
    assert!(neighbours.ends_with(expected), "{neighbours}");

    // A flag never looks pressed, so only the light can change its ground.
    let beside_flag = (first.0 - (second.0 - first.0) * 3 / 8, first.1);
    wait_for_pixel(&player, beside_flag, CLOSED);
    player.act("@2,1 mousedown 1");
    eventually(|| {
        Some(player.desktop.pixel(beside_flag)).filter(|&seen| seen != CLOSED).ok_or("unlit")
    });
    player.act("mousemove 0 0 mouseup 1");
    wait_for_pixel(&player, beside_flag, CLOSED);

    player.act("key ctrl+l");
    player.find("The lawn has only square boards");
}

#[test]
fn a_wrapped_board_is_shifted_by_keys_and_by_its_rim() {
    let player = Player::start(&["5x4x2-wrapped/*..../...../..*../....."]);
    let corner = player.place(1, 1);
    let side = player.place(1, 2).0 - corner.0;
    let wait_for_corner = |row, column| {
        eventually(|| {
            Some(player.place(row, column)).filter(|&at| at == corner).ok_or("elsewhere")
        });
    };
    player.act("key shift+Right");
    wait_for_corner(1, 5);
    player.act(&format!("mousemove {} {} click 1", corner.0, corner.1 - side));
    wait_for_corner(4, 5);
    // The drag ends over a cell, which stays closed.
    let (rim, inside) = (corner.0 - side, corner.0 + side);
    player.act(&format!(
        "mousemove {rim} {0} mousedown 1 mousemove {inside} {0} mouseup 1",
        corner.1
    ));
    wait_for_corner(4, 3);
    player.act(&format!("mousemove {} {} click 1", corner.0, corner.1));
    player.wait_for_rows(&[".....", ".....", ".....", "..1.."]);
    player.act("key Down");
    player.find_focused("Row 1, column 3:");
}

#[test]
fn the_popover_chooses_the_shape_and_the_levels_follow_it() {
    let player = Player::start(&["--level", "beginner"]);
    player.act("key ctrl+shift+n");
    assert!(player.find_role("button", "Wrapped").activate());
    player.find("Beginner (Wrapped)");
    assert!(player.find_role("button", "Intermediate").activate());
    player.find("Intermediate (Wrapped)");

    player.choose_game("Custom");
    player.find_dialog("Custom Board (Wrapped)");
    player.find_role_focused("spin button", "Width");
    player.act("key ctrl+a 2");
    player.find("at least 3");
    assert!(!player.find_role("button", "Play").is_sensitive());
    player.act("key ctrl+a 3 Return");
    player.find("3×16");
}
