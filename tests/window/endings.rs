//! Games won and lost, and what the window says then.

use crate::desktop::eventually;
use crate::player::{BOARD, Player};

#[test]
fn a_game_is_won_by_clicks_and_a_new_one_begun() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 @3,1 click 1 @3,4 click 1");
    player.find_role("alert", "You Won");
    player.find("Time: ");
    player.act("sleep 0.6 key Return");
    player.wait_until_gone("You Won");
    player.wait_for_rows(&["...."; 3]);
}

#[test]
fn a_game_is_lost_by_clicks_viewed_and_played_again() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 @3,1 click 3 @1,1 click 1");
    player.find_role("alert", "You Lost");
    player.act("sleep 0.6 key Escape");
    player.wait_until_gone("You Lost");
    player.wait_for_rows(&["X100", ".211", "!.*."]);

    player.act("key ctrl+r @3,3 click 1");
    assert!(player.find_role("button", "Same Board").activate());
    player.wait_until_gone("You Lost");
    player.act("key ctrl+m");
    player.wait_for_rows(&["*...", "....", "..*."]);
}

#[test]
fn a_hand_that_is_still_hammering_does_not_dismiss_the_dialog() {
    let player = Player::start(&[BOARD]);
    // The mine lies where one of the dialog's buttons will be.
    let table = [
        ("key --repeat 50 --repeat-delay 20 space", "key ctrl+r"),
        ("click --repeat 50 --delay 30 1", "click 1"),
    ];
    for (hammering, on_purpose) in table {
        player.act(&format!("@3,3 click 1 {hammering} sleep 0.5"));
        player.find_role("alert", "You Lost");
        player.act(on_purpose);
        player.wait_until_gone("You Lost");
    }
}

#[test]
fn a_preference_turns_the_dialog_into_a_toast() {
    let player = Player::with_settings("end-dialog = false", &[BOARD]);
    player.act("@1,1 click 1");
    player.find("You lost after");
    player.act("sleep 1");
    assert!(!player.sees("You Lost"));
}

#[test]
fn a_toast_takes_the_player_back_to_a_game_left_in_mid_play() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 key ctrl+2");
    eventually(|| Some(player.rows().len()).filter(|&rows| rows == 16).ok_or("not Intermediate"));
    player.click(&player.find_role("button", "Go Back"));
    player.wait_for_rows(&[".100", ".211", "...."]);
}
