//! The key table.

use std::fs;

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
    player.find_focused("New Game");
    player.act("key shift+Tab");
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
fn each_dialog_opens_and_gives_the_keys_back_to_the_board() {
    let mut player = Player::start(&[BOARD]);
    let table = [
        ("ctrl+comma", "Win Rule"),
        ("ctrl+question", "Move the Cursor"),
        ("ctrl+4", "Custom Board"),
        ("F1", "Numbers Count Mines"),
        ("F10 sleep 0.5 key a", "Legal"),
    ];
    for (keys, text) in table {
        player.act(&format!("key {keys}"));
        player.find(text);
        player.act("key Escape");
        player.wait_until_gone(text);
        player.find_focused("Row 2, column 3");
    }
    player.act("key F10 sleep 0.5 key Escape sleep 0.3 key f");
    player.find_focused("Row 2, column 3: flagged");
    player.act("key ctrl+comma");
    player.find("Win Rule");
    player.act("key ctrl+q");
    assert!(player.program.0.wait().unwrap().success());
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
        player.act(&format!("sleep 0.5 key ctrl+l type --delay 200 ~/{name}"));

        player.act("sleep 0.5 key alt+o");
    };
    // Names of one character, which the dialog cannot complete in mid-typing.
    open("<", "*..\n..");
    player.find("/<: line 2");
    player.act("key Escape");
    player.wait_until_gone("line 2");
    player.wait_for_rows(&[".100", ".211", "...."]);
    open("g", "* .\r\n");
    player.wait_for_rows(&[".."]);
}
