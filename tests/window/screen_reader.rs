//! A player who has only the keys, and what is spoken.

use std::time::Duration;

use crate::accessible::Node;
use crate::player::{BOARD, Player, Setup};

/// Presses keys, and returns the next announcement that holds `wanted`.
pub(crate) fn ask(
    player: &Player,
    heard: &std::sync::mpsc::Receiver<String>,
    keys: &str,
    wanted: &str,
) -> String {
    player.act(&format!("key {keys}"));
    loop {
        let words = heard
            .recv_timeout(Duration::from_secs(30))
            .unwrap_or_else(|_| panic!("“{wanted}” was not said"));
        if words.contains(wanted) {
            return words;
        }
    }
}

#[test]
fn each_move_the_neighbours_and_the_mines_left_are_spoken() {
    let player = Player::start(&[BOARD]);
    let heard = player.screen_reader.listen();
    let table = [
        ("Up space", "Opened 6 cells"),
        (
            "Down Left n",
            "Above left: closed. Above: 1. Above right: empty. Left: closed. Right: 1. Below left: closed. Below: closed. Below right: closed",
        ),
        ("Down Right f", "1 mine left"),
        ("Left space m", "1 mine left. Time played: 0:"),
        ("Page_Up Home space", "You lost after"),
        ("ctrl+e", "Lost by a Blunder. It opens row 1, column 1."),
        ("shift+Down n", "Above: closed. Above right: 1. Right: 2."),
        ("Escape", "Back at your game. 4×3, 2 mines"),
        ("ctrl+r", "Restarted on the same mines"),
        ("ctrl+m", "Mines shown"),
        ("ctrl+g", "Click flags"),
    ];
    for (keys, words) in table {
        ask(&player, &heard, keys, words);
    }
    player.act("key F6");
    let status = player.find_focused("Click flags");
    player.act("key F6");
    player.find_focused("Row ");
    assert_eq!(status.name().as_deref(), Some("Status"));
}

#[test]
fn a_move_is_not_announced_where_the_focused_name_tells_it() {
    let player = Player::start(&[BOARD]);
    let heard = player.screen_reader.listen();
    ask(&player, &heard, "Up space", "Opened");
    player.act("key Down Down");
    player.find_focused("Row 3, column 3: closed");
    assert_eq!(ask(&player, &heard, "f", ""), "1 mine left");
    player.find_focused("Row 3, column 3: flagged");
    assert_eq!(ask(&player, &heard, "ctrl+p", ""), "Paused");
}

#[test]
fn a_whole_game_is_won_by_keys_and_by_ear() {
    let player = Player::start(&["--level", "beginner", "--no-guess", "--seed", "3"]);
    let heard = player.screen_reader.listen();
    for _ in 0..81 {
        let mut hint = String::new();
        // Only a hint's last stage names its cell.
        while !hint.contains(". Row ") {
            hint = ask(&player, &heard, "ctrl+h", ". ");
        }
        let (reason, cell) = hint.rsplit_once(". ").unwrap();
        player.find_focused(cell);
        if reason.contains("safe") && !cell.contains("flagged") && !reason.contains("can flag") {
            ask(&player, &heard, "space m", "left. Time");
        } else {
            ask(&player, &heard, "f", "left");
        }
        if !player.rows().concat().contains('.') {
            break;
        }
    }
    player.find_role("alert", "You Won");
}

#[test]
fn a_client_can_connect_and_walk_everything_on_any_screen() {
    // Freed memory is overwritten, so that any use of it shows.
    let setup = Setup { variables: &[("MALLOC_PERTURB_", "165")], ..Setup::default() };
    let board = ["--level", "expert", "--guesses", "luck", "--seed", "3"];
    let player = Player::set_up(&setup, &board);
    let table = [
        ("space ctrl+h ctrl+h ctrl+h", "Close the Panel"),
        ("ctrl+j ctrl+f ctrl+period ctrl+period", "Auto-Play"),
        ("ctrl+e", "Next Move"),
        ("ctrl+h ctrl+h Home End", "Next Move"),
        ("ctrl+k", "Practice"),
        ("Return", "Lesson"),
        ("ctrl+b", "Board Editor"),
        ("ctrl+n", "Expert"),
    ];
    for (keys, sign) in table {
        player.act(&format!("key {keys}"));
        player.middle(&player.find(sign));
        assert!(Node::desktop(&player.desktop.bus).explore() > 50, "after {keys}");
    }
}

#[test]
fn a_client_can_connect_after_the_offer_of_a_fair_game_has_gone() {
    let setup = Setup { variables: &[("MALLOC_PERTURB_", "165")], ..Setup::default() };
    let player = Player::set_up(&setup, &["--guesses", "luck", "..*/..."]);
    player.act("@1,1 click 1 @1,3 click 1");
    player.find_dialog("Try a Fair Game");
    player.act("key Escape");
    player.wait_until_gone("You Lost");
    player.act("key ctrl+e");
    player.middle(&player.find("Next Move"));
    assert!(Node::desktop(&player.desktop.bus).explore() > 50);
    player.find("Next Move");
}
