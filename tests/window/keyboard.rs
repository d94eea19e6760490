//! The key table.

use std::fs;

use crate::accessible::Node;
use crate::desktop::eventually;
use crate::player::{BOARD, Player};

#[test]
fn a_game_is_won_by_keys_alone() {
    let player = Player::start(&[BOARD]);
    player.act("key Page_Up End space Home f");
    player.find_focused("Row 1, column 1: flagged");
    player.find("1 mine left");
    player.act("key Right Return");
    player.wait_for_rows(&["F100", "1211", "...."]);
    player.act("key Page_Down Left space End space");
    player.find_role("alert", "You Won");
}

#[test]
fn the_board_is_one_tab_stop() {
    let player = Player::start(&[BOARD]);
    player.act("key Left Up");
    player.find_focused("Row 1, column 2");
    player.act("key Tab");
    player.find_focused("Status");
    player.act("key Tab");
    player.find_focused("New Game");
    player.act("key shift+Tab shift+Tab");
    player.find_focused("Row 1, column 2");
}

#[test]
fn pause_hides_the_board() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1");
    let place = player.place(3, 1);
    let closed = player.desktop.pixel(place);
    player.act("key ctrl+p");
    player.find_focused("Resume");
    eventually(|| {
        (player.desktop.pixel(place) != closed).then_some(()).ok_or("the board is in sight")
    });
    assert!(!player.sees("Row 1"));
    player.act("key Pause Home f");
    player.wait_for_rows(&["F100", ".211", "...."]);
}

#[test]
fn a_file_is_opened_and_a_bad_one_costs_no_game() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1");
    let open = |name: &str, content: &str| {
        fs::write(player.desktop.home().join(name), content).unwrap();

        player.act("key ctrl+o");
        eventually(|| {
            Some(player.desktop.xdotool("getactivewindow getwindowname"))
                .filter(|name| name == "Open a Board")
                .ok_or("no dialog")
        });
        // The dialog is ready for keys once its first view has the focus.
        player.find_dialog("Open a Board");
        player.act("key ctrl+l");
        let entry = eventually(|| {
            let mut nodes = player.screen_reader.tree().into_iter();
            let is_entry = |node: &Node| node.role().is_some_and(|role| role.contains("text"));
            nodes.find(|node| is_entry(node) && node.is_focused()).ok_or("no entry")
        });
        let path = player.desktop.home().join(name);
        assert!(entry.set_text(&path.to_string_lossy()));
        let button = player.find_role("button", "Open");
        eventually(|| button.is_sensitive().then_some(()).ok_or("not ready"));
        assert!(button.activate());
    };
    open("<", "*..\n..");
    player.find_dialog("/<: line 2");
    player.act("key Escape");
    player.wait_until_gone("line 2");
    player.wait_for_rows(&[".100", ".211", "...."]);
    open("g", "* .\r\n");
    player.wait_for_rows(&[".."]);
}
