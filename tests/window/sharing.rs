//! Board codes through the clipboard.

use crate::player::{BOARD, Player};

#[test]
fn a_copied_code_brings_its_board_back_and_an_empty_clipboard_costs_no_game() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 key ctrl+v");
    player.find_role("alert", "Cannot Open the Board");
    player.act("key Escape");
    player.wait_until_gone("Cannot Open");
    player.wait_for_rows(&[".100", ".211", "...."]);

    player.act("key ctrl+c");
    player.find("Board code copied");
    player.act("key ctrl+1 ctrl+c");
    player.find("no mines until the first click");
    player.act("key ctrl+v");
    player.wait_for_rows(&["...."; 3]);
    player.act("key ctrl+m");
    player.wait_for_rows(&["*...", "....", "..*."]);
}
