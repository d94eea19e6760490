//! The figures, the speed player's controls, and the list of games.

use crate::accessible::Node;
use crate::player::{BOARD, Player};

#[test]
fn the_figures_follow_a_game_and_its_replay_and_stay_until_they_are_switched_off() {
    let player = Player::with_settings("end-dialog = false", &[BOARD]);
    assert!(!player.sees("Figures"));
    player.act("key ctrl+j");
    player.find("Clicks: 0");
    // A right press on a number slides to another, and becomes a chord there.
    player.act("@1,4 click 1 @2,2 mousedown 3 @2,3 mousedown 1 mouseup 1 mouseup 3 click 3");
    player.find("L + R + C: 1 + 1 + 1");
    player.find("Path: ");
    assert!(!player.sees("3BV: "));
    player.act("@1,1 click 1");
    player.find("3BV: 1/3");

    player.act("key ctrl+e");
    player.find("Lost by a Blunder");
    player.act("key Home");
    player.find("3BV: 0/3");
    player.act("key End");
    player.find("3BV: 1/3");
    let is_tab = |node: &Node| node.role().as_deref() == Some("tab");
    assert!(player.find_where("Pace", is_tab).activate());
    player.find("Wasted clicks: 2");
    player.act("key Escape");
    player.find("Close the Panel");
    player.act("key Escape ctrl+n");
    player.find("Clicks: 0");
    assert!(player.find_role("button", "Close the Panel").activate());
    player.wait_until_gone("Clicks: 0");
}

#[test]
fn the_tabs_of_a_review_stay_put_and_escape_from_the_best_line_returns_to_the_clicks() {
    let player = Player::with_settings("end-dialog = false\nfigures = true", &["3x2x1/*../..."]);
    player.act("@2,1 click 1 @1,3 click 1 key ctrl+e");
    let is_tab = |node: &Node| node.role().as_deref() == Some("tab");
    let tab = player.find_where("Clicks", is_tab);
    let place = player.middle(&tab);
    assert!(tab.activate());
    player.act("key Left");
    player.find("Move 2 of 2");
    assert_eq!(player.middle(&tab), place);

    assert!(player.find_role("button", "Watch the Best Line").activate());
    player.wait_until_gone("Watch the Best Line");
    player.act("key Escape");
    player.find_role("button", "Watch the Best Line");
}

#[test]
fn keys_act_at_the_pointer_and_new_games_start_from_either_hand() {
    let settings = "open-key = 'a'\nflag-key = 'space'\nchord-key = 'D'\nleft-click-chords = false";
    let player = Player::with_settings(settings, &[BOARD]);
    player.act("@1,4 key a @1,1 key space @1,2 click 1 @3,1 key space");
    player.wait_for_rows(&["F100", ".211", "F..."]);
    player.act("key space @1,2 key d");
    player.wait_for_rows(&["F100", "1211", "...."]);
    player.act("@3,3 key a");
    player.find_dialog("You Lost");
    player.act("key g");
    player.wait_for_rows(&["....", "....", "...."]);
    player.wait_until_gone("You Lost");

    player.act("@1,1 click 3 @1,2 click 2 click 3");
    player.wait_for_rows(&["FF..", "....", "...."]);
    let (x, y) = player.middle(&player.find("mines left"));
    player.act(&format!("mousemove {x} {y} click 2"));
    player.wait_for_rows(&["....", "....", "...."]);
}

#[test]
fn the_list_hides_left_games_and_comes_back_after_a_replay() {
    let player = Player::with_settings("end-dialog = false", &[BOARD]);
    player.act("@1,4 click 1 @1,1 click 1");
    player.find("You lost");
    player.act("key ctrl+r @1,4 click 1 key ctrl+n ctrl+t");
    player.find_dialog("Games: 2");
    player.act("key alt+g");
    let lost = player.find_role("list item", "Lost after");
    assert!(!player.sees("Left after"));
    player.click(&lost);
    player.find("Close the Replay");
    player.wait_until_gone("Lost after");
    player.act("key Escape");
    player.find_focused("Lost after");
}

#[test]
fn one_switch_sets_the_rankings_rules() {
    let player = Player::start(&[]);
    player.act("key ctrl+comma");
    player.find_dialog("Win Rule");
    player.act("key alt+k Escape");
    player.wait_until_gone("Win Rule");
    player.choose_game("Small");

    player.wait_until_gone("Row 9, column 9:");
    let saved = std::fs::read_to_string(player.settings_file()).unwrap();
    assert_eq!(
        saved,
        "rankings-rules = true\nwidth = 8\nheight = 8\nmines = 10\nshape = \"square\"\n"
    );
}
