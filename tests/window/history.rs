//! Resuming, undo, the review and the statistics.

use crate::desktop::eventually;
use crate::player::{BOARD, Player, Setup};

#[test]
fn a_killed_window_comes_back_paused_and_its_game_ends_up_in_the_statistics() {
    let mut player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 @3,3 click 3");
    player.wait_for_rows(&[".100", ".211", "..F."]);
    eventually(|| if player.sees("Time played: 0:00") { Err("0:00") } else { Ok(()) });
    player.kill_and_start(&[]);
    player.find_focused("Resume");
    assert!(player.sees("Time played") && !player.sees("Time played: 0:00"));
    player.act("key Return");
    player.wait_for_rows(&[".100", ".211", "..F."]);

    player.act("@1,1 click 1");
    player.find_dialog("You Lost");
    player.act("key alt+r");
    player.find("Lost by a Blunder");
    player.find("was 50%, and there was a safe cell to open. The circled 1 needs one mine");
    player.act("key ctrl+h");
    player.find("Here is why another cell was safe");
    player.act("key Left");
    player.wait_for_rows(&[".100", ".211", "...."]);
    player.act("key Escape ctrl+z");
    player.wait_for_rows(&[".100", ".211", "..F."]);
    player.act("@3,1 click 1 @3,4 click 1");
    player.find_dialog("You Won");

    player.act("key Escape");
    player.wait_until_gone("You Won");
    player.act("key ctrl+t");
    player.find_dialog("Win Rate: 0%");
    player.act("key alt+g");
    assert!(player.find_role("button", "Delete This Game").activate());
    player.find_dialog("Delete This Game?");
    player.act("key alt+d");
    player.find("No Games Yet");
}

#[test]
fn gnome_mines_times_are_offered_and_a_damaged_history_is_told_of() {
    let files = [
        (".local/share/org.gnome.Mines/scores/9-9-10", "42 1700000000 <b>A & B\n"),
        (".local/share/sapper/history.sqlite", &"junk".repeat(99)),
    ];
    let player = Player::set_up(&Setup { files: &files, ..Setup::default() }, &[]);
    player.click(&player.find_role("button", "Details"));
    player.find("Close the Panel");
    player.find("history-damaged-1.sqlite");
    assert!(!player.sees("Details"));
    player.act("key ctrl+t");
    assert!(player.find_role("button", "Import").activate());
    player.find("Best Time: 42.000 s");
    player.find("<b>A & B");
}

#[test]
fn a_locked_history_hides_no_result_and_its_warning_goes_with_the_lock() {
    let player = Player::with_settings("end-dialog = false", &[BOARD]);
    player.act("@1,4 click 1");
    player.wait_for_rows(&[".100", ".211", "...."]);
    let file = player.desktop.home().join(".local/share/sapper/history.sqlite");
    let other_program = rusqlite::Connection::open(file).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    player.find("Games are not being saved");

    player.act("@1,1 click 1");
    player.find("You lost after");
    let reasons = player.find("Not saved").description().unwrap();
    assert!(reasons.ends_with("another program keeps it locked"), "{reasons}");

    other_program.execute_batch("ROLLBACK").unwrap();
    player.wait_until_gone("Not saved");
    player.act("key ctrl+n");
    player.wait_for_rows(&["...."; 3]);
    assert!(!player.sees("Games are not being saved"));
}

#[test]
fn a_replay_file_plays_and_can_be_taken_over() {
    let replay = "Width: 4\nHeight: 3\nMines: 2\nPlayer: <i>Kim\nBoard:\n*000\n0000\n00*0\n0.000 lc (56 8)\n0.010 lr (56 8)\n90.000 lc (8 40)\n90.010 lr (8 40)\n";
    let player = Player::set_up(
        &Setup { files: &[("game.rawvf", replay)], ..Setup::default() },
        &["game.rawvf"],
    );
    player.find("<i>Kim");
    player.wait_for_rows(&[".100", ".211", "...."]);
    player.act("key Return");
    player.wait_until_gone("<i>Kim");
    player.act("@3,4 click 1");
    player.wait_for_rows(&[".100", ".211", "...1"]);
}
