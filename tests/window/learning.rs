//! The path, the Learn page, a lesson and practice.

use crate::player::{BOARD, Player, Setup};

#[test]
fn the_invitation_outlasts_a_loss_and_leads_to_a_lesson_which_keeps_its_page_through_a_kill() {
    let setup = Setup { is_first_launch: true, settings: "end-dialog = false", ..Setup::default() };
    let mut player = Player::set_up(&setup, &[BOARD]);
    player.find("New to Minesweeper?");
    player.act("@1,4 click 1 @1,1 click 1");
    player.find("You lost");
    player.act("key ctrl+1");
    player.find("New to Minesweeper?");
    player.click(&player.find_role("button", "Learn"));
    player.find("Mines hide under");
    player.act("key ctrl+k");
    player.find_role_focused("button", "Continue");
    player.click(&player.find("Mark the mines that you have found"));
    player.find("Find the mine that the circled 1 touches");
    player.wait_until_gone("Mark the mines that you have found");

    let board = ["001...", "002...", "001...", "001121", "000000"];
    player.wait_for_rows(&board);
    player.act("@3,4 click 1");
    player.find("That cell is a mine");
    assert_eq!(player.rows(), board);
    player.act("@3,4 click 3");
    player.find("Solved");
    player.act("key Return");
    player.find("Page 2 of 3");

    player.kill_and_start(&[]);
    player.find("Next: Numbers");
    player.click(&player.find_role("button", "Not Today"));
    player.wait_until_gone("Next: Numbers");
    player.act("key ctrl+k");
    player.click(&player.find("Mark the mines that you have found"));
    player.find("Page 2 of 3");
}

#[test]
fn a_lesson_file_opens_without_a_game_and_its_board_is_copied_as_a_page() {
    let file = tempfile::NamedTempFile::with_suffix(".toml").unwrap();
    let lesson = "title = 'Edges'\n[[page]]\ntext = 'Look here.'\nboard = '*.s*./11---'\n";
    std::fs::write(&file, lesson).unwrap();
    let player = Player::start(&[file.path().to_str().unwrap()]);
    player.find("Look here");
    player.act("key ctrl+shift+l");
    player.find("Lesson page copied");
    player.act("key Return");
    player.find("Lesson finished");
    player.act("key Return");
    player.wait_until_gone("Edges");
}

#[test]
fn a_page_with_the_answers_makes_a_game_in_play_assisted() {
    let player = Player::start(&["--seed", "1", "--level", "intermediate"]);
    player.act("@3,3 click 1 key ctrl+shift+l");
    player.find_dialog("Give Out the Mines?");
    assert!(player.find_role("button", "Give Them Out").activate());
    player.find("Lesson page copied");
    player.find("Assisted");
}

#[test]
fn a_blunder_names_its_pattern_and_comes_back_in_practice() {
    let player = Player::start(&[".*../..../...."]);
    player.act("@3,4 click 1 @1,2 click 1");
    player.find_dialog("You Lost");
    assert!(player.find_role("button", "Learn: ").activate());
    player.find("Page 1 of");
    player.wait_until_gone("You Lost");

    player.act("key ctrl+k");
    player.find_role_focused("button", "Continue");
    player.act("key alt+r");
    player.click(&player.find("1 puzzle is due"));
    player.find("This is from a game that you lost");
    player.wait_until_gone("Timed Run");
    player.act("key alt+a");
    player.find("This one comes back in 1 day");
    player.act("key alt+s");
    player.find("Your rating: 900");
    player.act("key alt+a");
    player.find("The puzzle is rated");
    player.act("key ctrl+k");
    player.find_role_focused("button", "Continue");
    player.act("key alt+r");
    player.find("Chart of your rating, from 900 at first");
    player.find("0 of 1 solved");
    player.find("Lost by a Blunder");
}

#[test]
fn a_position_is_shown_at_once_and_takes_its_total_and_then_explains_a_cell() {
    let player = Player::start(&[".100/.211/...."]);
    player.wait_for_rows(&[".100", ".211", "...."]);
    player.find("The number of mines is not known");
    player.act("key alt+m key 2 key Return");
    player.find("2 mines left");
    player.find("Not a guess: 3 cells are safe");
    player.act("@1,1 click 1");
    player.find("This cell's chance of a mine is 50%");
    player.act("@3,2 click 1");
    player.find("The circled 1 has its mine in the two shaded cells");
    player.act("key alt+n");
    player.find("That is all it needs");
    assert_eq!(player.rows(), [".100", ".211", "...."]);
}

#[test]
fn a_board_is_drawn_in_the_editor_and_then_played() {
    let player = Player::start(&["--size", "4x3", "--mines", "2"]);
    player.find_focused("Row ");
    player.act("key ctrl+b");
    player.find("to place a mine");
    player.act("@1,1 click 3 @3,3 click 3 @1,4 click 1");
    player.wait_for_rows(&["*100", ".211", "..*."]);
    player.act("key ctrl+c");
    player.find("Board code copied");
    player.act("key alt+l");
    player.wait_for_rows(&["....", "....", "...."]);
    player.act("key ctrl+v");
    player.wait_for_rows(&["*...", "....", "..*."]);
    player.act("@1,4 click 1 key alt+p");
    player.wait_for_rows(&[".100", ".211", "...."]);
    player.wait_until_gone("to place a mine");
}

#[test]
fn why_from_the_panel_explains_the_next_cell_that_is_clicked_and_opens_nothing() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 key ctrl+h");
    player.find("Where to look");
    player.click(&player.find_role("button", "Why?"));
    player.find("Choose the closed cell to explain");
    player.act("@1,1 click 1");
    player.find("This cell's chance of a mine is 50%");
    assert_eq!(player.rows(), [".100", ".211", "...."]);
    player.act("@3,1 click 1");
    player.wait_for_rows(&[".100", "1211", "01.."]);
}
