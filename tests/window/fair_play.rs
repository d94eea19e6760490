//! The kinds of game and the daily board in the window.

use std::fs;

use crate::desktop::eventually;
use crate::player::Player;

#[test]
fn the_popover_chooses_the_kind_of_game() {
    let player = Player::start(&[]);
    player.act("key ctrl+shift+n");
    player.find("When you must guess, you never lose");
    player.act("key alt+s");
    player.find("Beginner · Strict");
    player.click(&player.find_role("toggle button", "Hard"));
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
    player.find("Try a Fair Game");
    player.act("key ctrl+9");
    player.find("3×2, 1 mine · Fair");
}

#[test]
fn a_strict_loss_marks_the_cell_that_was_missed() {
    let player = Player::start(&["--guesses", "strict", "--seed", "1", "--level", "intermediate"]);
    player.act("@3,3 click 1 @16,16 click 1");
    player.find("A blunder: there was no need to guess");
    player.find("No forced guesses");
}

#[test]
fn twenty_clicks_are_all_taken_while_guesses_are_judged() {
    // Nothing is proved on a board this full, so each click is a forced guess.
    let board = ["--size", "40x30", "--mines", "600", "--first-click", "safe", "--seed", "1"];
    let player = Player::start(&[&["--guesses", "fair"], &board[..]].concat());
    let cells: Vec<(u16, u16)> = (0..20).map(|nth| (10 + nth / 5 * 3, 14 + nth % 5 * 3)).collect();
    let clicks = cells.iter().map(|(row, column)| format!("@{row},{column} click 1"));
    player.act(&clicks.collect::<Vec<_>>().join(" "));
    for (row, column) in cells {
        let cell = player.find(&format!("Row {row}, column {column}:"));
        let is_number = |name: &String| name.ends_with(|last: char| last.is_ascii_digit());
        eventually(|| cell.name().filter(is_number).ok_or(cell.name()));
    }
}

#[test]
fn a_past_day_is_played_from_the_calendar() {
    let player = Player::start(&[]);
    player.act("key ctrl+8");
    player.find("0 days won in a row");
    player.click(&player.find_role("button", "Previous Month"));
    let today = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system()).date();
    let day = today.first_of_month().yesterday().unwrap();
    assert!(player.find_role("button", &format!("{day}: ")).activate());
    player.find(&format!("Daily {day}"));
}
