//! Hints, odds, auto-play and no-guess boards in the window.

use crate::desktop::eventually;
use crate::player::{BOARD, Player, Setup};

#[test]
fn the_odds_follow_the_game() {
    let player = Player::start(&[BOARD]);
    for (script, odds) in [
        ("key ctrl+d", "17% chance of a mine"),
        ("@1,4 click 1", "50% chance of a mine"),
        ("@3,1 click 1", "100% chance of a mine"),
        ("key ctrl+d", ""),
    ] {
        player.act(script);
        let cell = player.find("Row 1, column 1");
        eventually(|| cell.description().filter(|said| said == odds).ok_or(cell.description()));
    }
}

#[test]
fn finishing_can_be_stopped_and_sped_up() {
    let player = Player::start(&["--level", "intermediate", "--no-guess", "--seed", "1"]);
    player.act("key ctrl+f");
    player.find(": flagged");
    player.act("key Escape");
    player.wait_until_gone("Finishing");
    let rows = player.rows();
    // Between two ticks of the clock, auto-play would make eight moves.
    for _ in 0..2 {
        let time = player.find("Time played: ").name().unwrap();
        player.wait_until_gone(&time);
    }
    assert_eq!(player.rows(), rows);
    assert!(rows.concat().contains('.'));

    player.act("key ctrl+f ctrl+period ctrl+period");
    player.find_role("alert", "Auto-Play Won");
    assert!(!player.sees("You Won") && !player.sees("You won"));
}

#[test]
fn a_lost_guess_is_owned_up_to() {
    let player = Player::start(&["..*/..."]);
    player.act("@1,1 click 1 key ctrl+shift+f");
    player.find("best guess, and its chance of a mine is 50%");
    player.act("key ctrl+f");
    player.find("Auto-play had to guess, and hit a mine whose chance was 50%.");
    player.find_role("alert", "Auto-Play Lost");
}

#[test]
fn the_player_chooses_when_there_is_no_no_guess_board() {
    let player = Player::with_settings("no-guess = true\nmines = 73", &[]);
    player.act("@5,5 click 1");
    player.find_role("alert", "No Board Found");
    assert!(player.find_role("button", "Try 32 Mines").activate());
    player.find("Row 5, column 5: empty");
    player.find("32 mines left");
}

#[test]
fn slow_work_shows_its_progress_and_can_be_stopped() {
    let player = Player::start(&["--size", "300x300", "--mines", "45000", "--no-guess"]);
    player.act("key space");
    player.find_role("progress", "Making a no-guess board");
    player.act("key Escape");
    player.wait_until_gone("Making a no-guess board");
    player.act("key f");
    player.find("Row 151, column 151: flagged");
}

#[test]
fn hints_and_news_work_without_a_session_bus() {
    let setup =
        Setup { variables: &[("DBUS_SESSION_BUS_ADDRESS", "disabled:")], ..Setup::default() };
    let mut player = Player::set_up(&setup, &[BOARD]);
    // With no bus to read it by, the window's width tells whether the panel is open.
    player.wait_for_size([640, 560]);
    player.act("key space ctrl+h");
    eventually(|| Some(player.frame()).filter(|frame| frame[2] > 640).ok_or("no panel"));
    player.act("key ctrl+n");
    player.wait_for_size([640, 560]);
    player.act("key ctrl+q");
    assert!(player.program.0.wait().unwrap().success());
}

#[test]
fn the_cost_of_help_is_told_once_and_a_win_with_help_counts() {
    let mut player = Player::start(&["--level", "intermediate", "--no-guess"]);
    player.act("@8,8 click 1");
    player.find("Row 8, column 8: empty");
    player.act("key ctrl+d");
    player.find_dialog("It sets no best time, and once its mines could be known");
    assert!(!player.sees("Assisted"));
    player.act("key Return");
    player.find("Assisted");

    player.kill_and_start(&["--level", "intermediate", "--no-guess"]);
    player.act("@8,8 click 1");
    player.find("Row 8, column 8: empty");
    player.act("key ctrl+f ctrl+period ctrl+period");
    player.find_role("alert", "Auto-Play Won");
    assert!(player.find_role("button", "View Board").activate());
    player.wait_until_gone("Auto-Play Won");
    player.act("key ctrl+t");
    player.find_dialog("Games: 1");
    assert!(!player.sees("Wins With Help"));
    player.act("key alt+m");
    for figure in ["Games: 1", "Wins: 1", "Wins With Help: 1"] {
        player.find_dialog(figure);
    }
    player.find("Best Time: –");
}
