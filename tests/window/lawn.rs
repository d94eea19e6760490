//! The lawn, with real events. The caption of the tile in reach tells where the player looks.

use std::fs;

use crate::desktop::eventually;
use crate::player::{Player, Setup};

/// From the start the crosshair is on row 4, column 5.
const YARD: &str =
    "........./........./....*..../...*...../........./........./........./........./.........";
const STILL: (&str, &str) =
    (".config/gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=false\n");
const STORY_TOLD: (&str, &str) = (".local/state/sapper/lawn-story-told", "");
const FREE: &str = "Click to look with the mouse";

fn on_lawn(files: &[(&str, &str)], variables: &[(&str, &str)]) -> Player {
    let files = &[files, &[STORY_TOLD]].concat();
    let player = Player::set_up(
        &Setup { settings: "view = \"lawn\"\ndetail = \"low\"", files, variables },
        &[YARD],
    );
    player.find_focused("Lawn");
    player
}

fn capture(player: &Player) {
    player.click(&player.find_focused("Lawn"));
    player.wait_until_gone(FREE);
}

fn logged(player: &Player, key: &str) -> Vec<String> {
    player
        .errors()
        .split_whitespace()
        .filter_map(|word| word.strip_prefix(key).map(str::to_owned))
        .collect()
}

#[test]
fn the_player_looks_swaps_mows_and_flags_by_mouse_and_wins() {
    let player = on_lawn(&[], &[]);
    capture(&player);
    player.find("Row 4, column 5: closed");
    player.act("click 1");
    player.find("Row 4, column 5: 2");

    player.act("mousemove_relative -- -60 0 click 3");
    player.find("Row 4, column 4: flagged");
    player.act("mousemove_relative -- 60 200 click 1");
    player.find("Row 8, column 5: empty");
    player.act("mousemove_relative -- 0 -221 click --repeat 5 --delay 10 5");
    player.find("Marker Flag");
    player.act("click 1");

    player.find_role("alert", "You Won");
    player.act("sleep 0.6 key Escape sleep 0.6 key ctrl+l");
    eventually(|| {
        Some(player.rows())
            .filter(|rows| rows.len() == 9 && rows[2..4] == ["0012F1000", "001F21000"])
            .ok_or(player.rows())
    });
}

#[test]
fn keys_alone_walk_turn_and_mow_and_the_grid_shows_the_same_game() {
    let player = on_lawn(&[STILL], &[]);
    // Along the fence into the corner, over nothing that goes off.
    player.act("keydown shift keydown a keydown w sleep 2.5 keyup w keyup a keyup shift keydown Page_Down sleep 2 keyup Page_Down");
    player.find("No tile in reach");
    player.act("keydown s keydown d sleep 4.5 keyup s keyup d");
    // So slowly that no slow frame carries the player past the tile.
    fs::write(player.settings_file(), "detail = \"low\"\nwalking-speed = 1").unwrap();
    player.act("sleep 1");
    eventually(|| {
        player.act("keydown w keydown a sleep 0.3 keyup w keyup a sleep 0.3");
        let reach =
            player.named().into_iter().map(|(name, _)| name).find(|name| name.starts_with("Row "));
        if reach.as_deref() == Some("Row 9, column 9: closed") {
            return Ok(());
        }
        // Between slow frames one key counts for longer than the other, and the walk goes astray.
        if reach.is_some() {
            player.act("keydown s keydown d sleep 1.5 keyup s keyup d");
        }
        Err(reach)
    });
    player.act("key Up space");
    player.find("Row 9, column 9: flagged");
    player.act("key space Down space");
    player.find("Row 9, column 9: empty");
    player.find("Flag the remaining mines to win");
    player.act("key ctrl+l");
    player.find_focused("Row 9, column 9: empty");
    assert_eq!(player.rows()[1..5], ["000111000", "0012.1000", "001.21000", "001110000"]);

    // The game began on the lawn, so it takes the flags too, even on the grid.
    player.act("@3,5 click 3 @4,4 click 3");
    player.find_role("alert", "You Won");
}

#[test]
fn escape_and_a_dialog_free_the_pointer_and_let_go_of_the_keys() {
    let player = on_lawn(&[STILL], &[]);
    let reach = || {
        player
            .named()
            .into_iter()
            .map(|(name, _)| name)
            .find(|name| name.starts_with("Row ") || name.starts_with("No tile"))
    };
    for (interrupt, resume) in [("key Escape", ""), ("key shift+F1", "key Return")] {
        capture(&player);
        player.act("mousemove_relative 3000 0");
        let [left, _, width, _] = player.frame();
        let pointer_x = || {
            player.desktop.xdotool("getmouselocation")[2..]
                .split(' ')
                .next()
                .unwrap()
                .parse::<i32>()
                .unwrap()
        };
        assert!(pointer_x() <= left + width, "the pointer left the window");
        player.act(&format!("keydown Left {interrupt} sleep 0.5 {resume}"));
        player.find(FREE);
        let before = reach();
        player.act("mousemove 1599 5 sleep 0.4");
        assert_eq!((pointer_x(), reach()), (1599, before));
        player.act("keyup Left");
    }
}

#[test]
fn dragging_looks_around_and_a_mine_ends_the_game() {
    let player = on_lawn(&[STILL], &[]);
    let (x, y) = player.middle(&player.find_focused("Lawn"));
    player.act(&format!(
        "mousemove {x} {y} mousedown 1 sleep 0.2 mousemove {} {y} sleep 0.2 mouseup 1",
        x - 60
    ));
    player.find("Row 4, column 4: closed");
    player.act("key space");
    player.find_role("alert", "You Lost");
}

#[test]
fn the_story_is_told_once_and_the_menu_brings_it_back() {
    let player = Player::set_up(&Setup { files: &[STILL], ..Setup::default() }, &[YARD]);
    player.act("key ctrl+l");
    player.find("Sunday, Seven in the Morning");
    player.act("key Return");
    player.wait_until_gone("Sunday");
    player.find("Row 4, column 5: closed");
    assert!(player.desktop.home().join(STORY_TOLD.0).exists());
    player.act("key ctrl+l ctrl+l sleep 0.5");
    assert!(!player.sees("Sunday"));
    player.act("key F10 sleep 0.5 key y");
    player.find("Sunday");
}

#[test]
fn a_hundred_switches_leak_nothing_and_no_frame_is_drawn_while_paused_or_hidden() {
    let player = on_lawn(&[], &[("G_MESSAGES_DEBUG", "sapper")]);
    let wait_for_a_report = || {
        let before = logged(&player, "gl_objects=").len();
        eventually(|| logged(&player, "gl_objects=").get(before).cloned().ok_or("no frames"))
    };
    let objects = wait_for_a_report();
    player.act("key space key --repeat 200 --repeat-delay 15 ctrl+l key e");
    player.find("Marker Flag");
    assert_eq!(wait_for_a_report(), objects);

    for (key, shown) in [("ctrl+p", "Paused"), ("ctrl+l", "Row 1, column 1")] {
        player.act(&format!("key {key}"));
        player.find(shown);
        let reports = logged(&player, "fps=").len();
        player.act("sleep 2.2");
        assert_eq!(logged(&player, "fps=").len(), reports);
        player.act(&format!("key {key}"));
        wait_for_a_report();
    }
}

#[test]
fn without_opengl_or_with_a_broken_shader_the_game_goes_on_in_the_grid() {
    let broken = [("broken/sky.glsl", "this is no shader")];
    let overlay = "/io/github/sapper_game/Sapper/shaders=HOME/broken";
    // The first is how GTK 4.14 spells it, and the second how later versions do.
    for variables in [
        &[("GDK_DEBUG", "no-portals,gl-disable"), ("GDK_DISABLE", "gl")][..],
        &[("G_RESOURCE_OVERLAYS", overlay)],
    ] {
        let player = Player::set_up(
            &Setup { files: &broken, variables, ..Setup::default() },
            &[crate::player::BOARD],
        );
        player.act("@1,4 click 1 key ctrl+l");
        player.find_role("alert", "Cannot Show the Lawn");
        player.act("key Escape");
        player.wait_until_gone("Cannot Show");
        player.act("key Home f");
        player.wait_for_rows(&["F100", ".211", "...."]);
    }
}

#[test]
fn the_lawns_settings_are_checked_and_take_effect_at_once() {
    let player = on_lawn(&[STILL], &[]);
    let [left, top, width, _] = player.frame();
    fs::write(
        player.settings_file(),
        "sky-colour = \"#f00\"\nfield-of-view = 110\nwalking-speed = 0",
    )
    .unwrap();
    player.find("line 3: walking-speed is “0”: it must be a whole number from 1 to 30");
    eventually(|| {
        let is_red = |[red, green, _]: [u8; 3]| red > 200 && green < 130;
        (0..20)
            .any(|nth| is_red(player.desktop.pixel((left + width / 4 + nth * 20, top + 110))))
            .then_some(())
            .ok_or("the sky is not red")
    });
}

#[test]
fn a_held_key_does_no_second_thing_and_a_look_at_the_grid_moves_nobody() {
    let player = on_lawn(&[STILL], &[]);
    player.act("key shift+F1");
    player.find("Sunday");
    player.act("keydown Return sleep 1.5 keyup Return");
    player.find("Row 4, column 5: closed");

    player.act("key space keydown w keydown ctrl sleep 3 keyup w keyup ctrl");
    player.find("No tile in reach");
    player.act("key ctrl+l ctrl+l key e");
    player.find("Marker Flag");
    assert!(player.sees("No tile in reach"));
}

#[test]
fn a_restart_turns_the_player_to_the_start() {
    let player = Player::set_up(
        &Setup { files: &[STILL, STORY_TOLD], ..Setup::default() },
        &["--view", "lawn", "--seed", "3"],
    );
    player.act("key space keydown Page_Up sleep 0.6 keyup Page_Up");
    player.find("No tile in reach");
    player.act("key ctrl+r");
    player.find("Row 4, column 5: closed");
}

#[test]
fn a_lawn_at_rest_wakes_when_the_captured_mouse_moves() {
    let player = on_lawn(&[STILL], &[]);
    capture(&player);
    player.act("sleep 12 mousemove_relative -- -60 0");
    player.find("Row 4, column 4: closed");
}

#[test]
fn the_lawn_keeps_the_size_that_it_was_given() {
    let player = on_lawn(&[STILL], &[]);
    let wait_for_width = |fits: fn(i32) -> bool| {
        eventually(|| fits(player.frame()[2]).then_some(()).ok_or(player.frame()));
    };
    player.act("getactivewindow windowsize 700 500 sleep 0.5");
    player.act("key ctrl+l");
    wait_for_width(|width| width < 500);
    player.act("key ctrl+l");
    wait_for_width(|width| (690..=710).contains(&width));
}
