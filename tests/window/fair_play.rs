//! The kinds of game and the daily board in the window.

use std::fs;

use crate::accessible::Node;
use crate::desktop::eventually;
use crate::player::{BOARD, Player, Setup};

#[test]
fn the_popover_chooses_the_kind_of_game() {
    let player = Player::start(&[]);
    player.act("key ctrl+shift+n");
    player.find("When you must guess, you never lose");
    player.act("key alt+s");
    player.find("Beginner · Strict");
    player.find("Not won yet");
    assert!(!player.sees("Hard") && !player.sees("Small"));
    player.act("key alt+n");
    assert!(player.find_role("toggle button", "Hard").activate());
    player.find("Beginner · No guessing · Hard");
    player.act("key alt+f");
    player.find("Beginner · Fair");
    player.act("key alt+l");
    player.find("30×20, 130 mines · Fair");
    let saved = fs::read_to_string(player.settings_file()).unwrap();
    for line in ["guesses = \"fair\"", "grade = \"any\"", "no-guess = false"] {
        assert!(saved.lines().any(|saved| saved == line), "{line} in {saved}");
    }
}

#[test]
fn bad_luck_is_named_and_fair_play_offered() {
    let player = Player::start(&["..*/..."]);
    player.act("@1,1 click 1 @1,3 click 1");
    player.find_role("alert", "You Lost");
    player.find("Bad luck: you had to guess, and the chance of a mine was 50%.");
    let dialog = player.find_dialog("When you must guess, you never lose");
    let is_offer = |node: &Node| node.name().as_deref() == Some("Try a Fair Game");
    assert!(dialog.tree().iter().find(|node| is_offer(node)).expect("the offer").activate());
    player.wait_until_gone("You Lost");
    player.find("3×2, 1 mine · Fair");
}

#[test]
fn a_strict_loss_marks_the_cell_that_was_missed() {
    let player = Player::start(&["--guesses", "strict", "--seed", "1", "--level", "intermediate"]);
    player.act("@3,3 click 1 @16,16 click 1");
    player.find_role("image", "there was no need to guess");
    player.find("so Strict moved a mine under your guess");
    player.find("No forced guesses");
}

#[test]
fn twenty_clicks_are_all_taken_while_guesses_are_judged() {
    // Lone numbers on a board this full prove no cell safe, so each click is a forced guess.
    let board = ["--size", "12x90", "--mines", "750", "--first-click", "safe", "--seed", "1"];
    let player = Player::start(&[&["--guesses", "fair"], &board[..]].concat());
    let row =
        "Home Right space Right Right Right space Right Right Right space Right Right Right space";
    player.act(&format!("key ctrl+Home Down {}", [row; 5].join(" Down Down Down ")));
    eventually(|| {
        let numbers = player.rows().concat().chars().filter(char::is_ascii_digit).count();
        if numbers == 20 { Ok(()) } else { Err(numbers) }
    });
}

#[test]
fn a_past_day_is_played_from_the_calendar() {
    let player = Player::start(&[]);
    player.choose_game("Daily Boards");
    player.find_dialog("Everyone gets the same board");
    assert!(!player.sees("won in a row"));
    player.click(&player.find_role("button", "Previous Month"));
    let today = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system()).date();
    let day = today.first_of_month().yesterday().unwrap();
    assert!(player.find_role("button", &format!("{day}: ")).activate());
    player.find(&format!("Daily {day}"));
    player.find("The marked cell is a safe start");
    player.act("key space");
    player.wait_until_gone("The marked cell is a safe start");
}

#[test]
fn a_classic_player_is_offered_fair_and_has_the_first_rescue_explained() {
    let board = ["--size", "2x2", "--mines", "1", "--first-click", "safe", "--seed", "10"];
    let player = Player::set_up(&Setup { is_upgrade: true, ..Setup::default() }, &board);
    player.find("Never lose to a forced guess?");
    player.click(&player.find_role("button", "Play Fair"));
    player.find("2×2, 1 mine · Fair");
    player.wait_until_gone("Never lose to a forced guess?");
    assert!(player.desktop.home().join(".local/state/sapper/fair-offered").exists());
    player.act("@1,1 click 1 @1,2 click 1");
    player.find("Rescued: you had to guess, so the mine moved");
}

#[test]
fn the_popover_leaves_a_grade_that_a_flag_gave() {
    let player = Player::start(&["--grade", "easy"]);
    player.act("key ctrl+shift+n");
    player.find("Not won yet");
    player.act("key alt+f");
    player.find("Beginner · Fair");
}

#[test]
fn the_popover_says_whether_todays_board_is_won() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 key ctrl+shift+n");
    player.find("Not won yet");
    player.act("key Escape");
    player.wait_until_gone("Not won yet");
    let history = player.desktop.home().join(".local/share/sapper/history.sqlite");
    let today = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system()).date();
    let sql = format!("INSERT INTO days (day, is_won) VALUES ('{today}', TRUE)");
    rusqlite::Connection::open(history).unwrap().execute(&sql, []).unwrap();
    player.act("key ctrl+shift+n");
    player.find("Won · 1 day won in a row");
}

#[test]
fn under_rankings_rules_bad_luck_brings_no_offer() {
    let player = Player::with_settings("rankings-rules = true", &["..*/..."]);
    player.act("@1,1 click 1 @1,3 click 1");
    player.find_dialog("Bad luck: you had to guess");
    assert!(!player.sees("Try a Fair Game"));
}
