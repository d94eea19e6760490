//! Board codes through the clipboard.

use crate::player::{BOARD, Player, Setup};

#[test]
fn a_copied_code_brings_its_board_back_and_an_empty_clipboard_costs_no_game() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 key ctrl+v");
    player.find_role("alert", "Cannot Open the Board");
    player.act("key Escape");
    player.wait_until_gone("Cannot Open");
    player.wait_for_rows(&[".100", ".211", "...."]);

    player.act("key ctrl+shift+c");
    player.find("Board code copied");
    player.act("key ctrl+1 ctrl+c");
    player.find("no mines until the first click");
    player.act("key ctrl+v");
    player.wait_for_rows(&["...."; 3]);
    player.act("key ctrl+m");
    player.wait_for_rows(&["*...", "....", "..*."]);
}

#[test]
fn copying_a_running_game_is_no_help_and_its_mines_are_given_out_only_if_the_player_agrees() {
    let player = Player::start(&["--level", "intermediate"]);
    player.act("key space ctrl+c");
    player.find("Position copied");
    for keys in ["ctrl+s", "ctrl+shift+c"] {
        player.act(&format!("key {keys}"));
        player.find_dialog("Give Out the Mines?");
        player.act("key Return");
        player.wait_until_gone("Give Out the Mines?");
    }
    assert!(!player.sees("Assisted"));
    player.act("key ctrl+shift+c");
    player.find_dialog("Give Out the Mines?");
    player.act("key alt+g");
    player.find("Board code copied");
    player.find("Assisted");
}

#[test]
fn a_file_that_a_file_manager_cannot_open_gets_its_message_in_the_window() {
    let setup = Setup { files: &[("cut.avf", "4")], ..Setup::default() };
    let player = Player::set_up(&setup, &["cut.avf"]);
    player.find_role("alert", "Cannot Open the Board");
    player.find("cut.avf: this is no valid AVF");
    player.act("key Escape");
    player.wait_until_gone("Cannot Open");
    player.wait_for_rows(&["........."; 9]);
}

#[test]
fn a_warning_about_a_board_is_said_in_the_window_and_has_its_details() {
    let player = Player::start(&["1./..\nplaying, mines left: 1\n\n1./1.\nplaying, mines left: 1"]);
    player.find("the last is read");
    player.click(&player.find_role("button", "Details"));
    player.find_role("alert", "Warnings");
    player.act("key Escape");
    player.wait_until_gone("Warnings");
}

#[test]
fn a_doubtful_reading_is_asked_about_and_corrected_by_keys() {
    let player = Player::start(&["_1./_1./_1."]);
    player.find("Is this read rightly?");
    player.act("key alt+a Left space Right Right 0");
    player.wait_for_rows(&[".10"; 3]);
    player.act("key alt+l");
    player.find("Not a guess: 2 cells are safe");
    assert!(player.find("Cut Off at the Top").activate());
    player.find("Not a guess: 1 cell is safe");
    assert!(player.find("Cut Off at the Bottom").activate());
    player.find("Nothing is safe from what is shown");
}

#[test]
fn news_after_an_ending_leaves_the_result_and_its_button() {
    let player = Player::with_settings("end-dialog = false", &[BOARD]);
    player.act("@1,4 click 1 @1,1 click 1 key ctrl+c");
    player.find("Board code copied · You lost");
    player.find_role("button", "Undo");
}
