//! What every dialog does: it takes the focus, closes on Escape, pauses, and shuts out the game's keys.

use std::io::{self, Write};

use crate::player::{BOARD, Player};
use crate::zoom::resize;

/// The keys that bring a dialog, and some of its words.
const DIALOGS: [(&str, &str); 6] = [
    ("ctrl+comma", "Win Rule"),
    ("ctrl+question", "Move the Cursor"),
    ("ctrl+shift+n", "Custom Board"),
    ("F1", "Numbers Count Mines"),
    ("ctrl+t", "No Games Yet"),
    // The clipboard is empty.
    ("ctrl+v", "Cannot Open the Board"),
];

fn open(player: &Player, keys: &str) {
    match keys {
        "ctrl+shift+n" => player.choose_game("Custom…"),
        _ => player.act(&format!("key {keys}")),
    }
}

/// A game that nothing has made assisted. No first click wins it.
fn game_in_play() -> Player {
    let player = Player::with_settings("width = 9\nheight = 9\nmines = 35", &[]);
    player.act("key space");
    player.find_focused("Row 5, column 5: empty");
    player
}

#[test]
fn each_dialog_opens_and_gives_the_keys_back_to_the_board() {
    let mut player = Player::start(&[BOARD]);
    for (keys, text) in DIALOGS {
        open(&player, keys);
        player.find_dialog(text);
        player.act("key Escape");
        player.wait_until_gone(text);
        player.find_focused("Row 2, column 3");
    }
    player.open_menu();
    player.act("key a");
    player.find_dialog("Legal");
    player.act("key Escape");
    player.wait_until_gone("Legal");
    player.find_focused("Row 2, column 3");

    player.open_menu();
    player.act("key Escape");
    player.find_focused("Row 2, column 3");
    player.act("key f");
    player.find_focused("Row 2, column 3: flagged");
    player.act("key ctrl+comma");
    player.find("Win Rule");
    player.act("key ctrl+q");
    assert!(player.program.0.wait().unwrap().success());
}

#[test]
fn each_dialog_pauses_the_game_and_shuts_out_its_keys() {
    let player = game_in_play();
    let rows = player.rows();
    for (keys, text) in DIALOGS {
        open(&player, keys);
        player.find_dialog(text);
        player.find("Paused");
        // A disabled action takes no key, in any version of libadwaita.
        assert!(!player.find_role("button", "Hint").is_sensitive());
        player.act("key ctrl+n ctrl+m ctrl+h ctrl+r Escape");
        player.wait_until_gone(text);
        player.find_focused("Row 5, column 5: empty");
        assert_eq!(player.rows(), rows);
    }
    player.choose_game("Custom…");
    player.find_role_focused("spin", "Width");
    player.act("key ctrl+c Escape");
    player.find_focused("Row 5, column 5: empty");
    assert!(!player.sees("Assisted"));
}

#[test]
fn a_save_that_is_cancelled_leaves_the_game_unassisted() {
    let player = game_in_play();
    player.act("key ctrl+s");
    player.find_dialog("Give Out the Mines?");
    player.act("key alt+g");
    player.find_dialog("Save the Board or Replay");
    player.wait_until_gone("Give Out");
    assert!(player.find_role("button", "Cancel").activate());
    player.wait_until_gone("Save the Board or Replay");
    player.find_focused("Row 5, column 5: empty");
    assert!(!player.sees("Assisted"));
}

#[test]
fn a_dialog_pauses_the_game_but_does_not_end_the_players_own_pause() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 key F1");
    player.find("Numbers Count Mines");
    player.find("Paused");
    player.act("key Escape");
    player.find_focused("Row 1, column 4");

    player.act("key ctrl+p F1");
    player.find("Numbers Count Mines");
    player.act("key Escape");
    player.find_focused("Resume");
}

#[test]
fn escape_closes_a_dialog_that_has_not_been_drawn_yet_and_no_key_slips_past_it() {
    let player = Player::start(&[BOARD]);
    if player.find("Board").is_on_oldest_gtk() {
        let _ =
            writeln!(io::stderr(), "skipped: libadwaita 1.5 closes no dialog before drawing it");
        return;
    }
    player.act("key --delay 0 F1 space Escape ctrl+comma Escape ctrl+t Escape Home f");
    player.wait_for_rows(&["....", "F...", "...."]);
    player.wait_until_gone("Numbers Count Mines");
    player.find_focused("Row 2, column 1: flagged");
}

#[test]
fn a_small_window_can_go_full_screen_while_a_dialog_is_closing() {
    let player = Player::start(&[BOARD]);
    resize(&player, 400, 500);
    player.act("key F1");
    player.find_dialog("Numbers Count Mines");
    player.act("key Escape F11");
    player.wait_for_size([1600, 1000]);
    player.wait_until_gone("Numbers Count Mines");
    player.act("key f");
    player.find_focused("Row 2, column 3: flagged");
}

#[test]
fn the_shortcuts_are_searched_and_name_their_modifiers() {
    let player = Player::start(&[]);
    player.act("key ctrl+question");
    player.find_dialog("Move the Cursor");
    player.act("type aside");
    player.wait_until_gone("Move the Cursor");
    player.find("Go Back to the Game Set Aside");
    player.find("Alt+←");
    player.act("type zzz");
    player.find("No Shortcut Found");
}
