//! Games won and lost, and what the window says then.

use std::fs;

use crate::desktop::eventually;
use crate::player::{BOARD, Player};

#[test]
fn a_game_is_won_by_clicks_and_a_new_one_begun() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 @3,1 click 1 @3,4 click 1");
    player.find_role("alert", "You Won");
    player.find("Time: ");
    player.find_dialog("You Won");
    player.act("key Return");
    player.wait_until_gone("You Won");
    player.wait_for_rows(&["...."; 3]);
}

#[test]
fn a_game_is_lost_by_clicks_viewed_and_played_again() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 @3,1 click 3 @1,1 click 1");
    player.find_role("alert", "You Lost");
    player.find("there was no need to guess, since the marked cell was sure to be safe.");
    player.find_role("image", "Row 1, column 1 held a mine.");
    assert!(!player.sees("3BV"));
    player.act("key Escape");
    player.wait_until_gone("You Lost");
    player.wait_for_rows(&["X100", ".211", "!.*."]);

    player.act("key ctrl+r @3,3 click 1");
    player.find_role("alert", "You Lost");
    player.act("key ctrl+r");
    player.wait_until_gone("You Lost");
    player.act("key ctrl+m");
    player.wait_for_rows(&["*...", "....", "..*."]);
}

#[test]
fn a_chord_that_loses_names_the_wrong_flag_and_the_dialog_has_a_link_and_three_buttons() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 @3,4 click 3 @2,4 click 1");
    let dialog = player.find_dialog("The flag in row 3, column 4 was wrong");
    let is_button = |role: String| role.contains("button");
    let buttons = dialog.tree().into_iter().filter(|node| node.role().is_some_and(is_button));
    let names: Vec<String> = buttons.filter_map(|button| button.name()).collect();
    assert_eq!(names, ["Learn: 1-1 Pattern", "View Board", "Review", "New Game"]);
}

#[test]
fn the_middle_button_starts_a_new_game_through_the_dialog_which_has_figures_if_asked() {
    let player = Player::with_settings("figures = true", &[BOARD]);
    player.act("@1,4 click 1 @1,1 click 1");
    let dialog = player.find_dialog("3BV\u{a0}1/3");
    let (x, y) = player.middle(&dialog);
    player.act(&format!("mousemove {x} {y} click 2"));
    player.wait_until_gone("You Lost");
    player.wait_for_rows(&["...."; 3]);
}

#[test]
fn a_hand_that_is_still_hammering_does_not_dismiss_the_dialog() {
    let player = Player::start(&[BOARD]);
    player.act("@3,3 click 1 key --repeat 50 --repeat-delay 20 space");
    player.find_dialog("You Lost");
    let button = player.find_role("button", "New Game");
    let (x, y) = player.middle(&button);
    // The place that a newer GTK tells leaves out the padding of the widgets around the button.
    let (x, y) = if button.is_on_oldest_gtk() { (x, y) } else { (x + 20, y + 15) };
    player.act("key ctrl+r");
    player.wait_until_gone("You Lost");

    player.act(&format!("@3,3 click 1 mousemove {x} {y} click --repeat 50 --delay 30 1"));
    player.find_dialog("You Lost");
    player.act("click 1");
    player.wait_until_gone("You Lost");
}

#[test]
fn without_the_dialog_the_status_line_has_the_result_and_undo() {
    let player = Player::with_settings("end-dialog = false", &[BOARD]);
    player.act("@1,4 click 1 @1,1 click 1");
    player.find("You lost after");
    // The program takes 0.1 s over each edit, so after these the dialog's 0.5 s are past.
    for edit in 0..6 {
        fs::write(player.settings_file(), format!("end-dialog = false\nedit{edit} = 1")).unwrap();
        player.find(&format!("“edit{edit}”"));
    }
    assert!(!player.sees("You Lost"));
    player.click(&player.find_role("button", "Undo"));
    player.wait_for_rows(&[".100", ".211", "...."]);
}

#[test]
fn the_status_line_takes_the_player_back_to_a_game_left_in_mid_play() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 key ctrl+2");
    eventually(|| Some(player.rows().len()).filter(|&rows| rows == 16).ok_or("not Intermediate"));
    // The news takes no click that is meant for the last row.
    player.find("Game set aside");
    player.act("@16,8 click 3");
    player.find("Row 16, column 8: flagged");
    player.act("key alt+Left");
    player.wait_for_rows(&[".100", ".211", "...."]);

    player.act("key ctrl+n");
    player.click(&player.find_role("button", "Go Back"));
    player.wait_for_rows(&[".100", ".211", "...."]);
}
