//! The lawn, with real events. The caption of the tile in reach tells where the player looks.

mod clicks;
mod garden;
mod steering;
mod wayland;

use std::fs;

use crate::desktop::eventually;
use crate::player::{Player, Setup};
use crate::zoom::resize;
use steering::{NO_TILE, caption, hold_until, wait_until_idle, walk_to};

/// From the start the crosshair is on row 4, column 5.
const YARD: &str =
    "........./........./....*..../...*...../........./........./........./........./.........";
const STILL: (&str, &str) =
    (".config/gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=false\n");
const STORY_TOLD: (&str, &str) = (".local/state/sapper/lawn-story-told", "");
const FREE: &str = "Click to look with the mouse";

/// Holds the keys that are down for long enough that the X server repeats them, which it does
/// after 660 ms. The repeats must change nothing, so it does not matter how many come.
const UNTIL_KEYS_REPEAT: &str = "sleep 1";

/// Leaves a gap after which a click is one of its own. The lawn goes by the times on the events,
/// so a busy machine can only make that gap longer.
const PAST_A_DOUBLE_CLICK: &str = "sleep 0.45";

fn on_lawn(files: &[(&str, &str)], variables: &[(&str, &str)]) -> Player {
    on_lawn_with_settings("", files, variables)
}

fn on_lawn_with_settings(
    settings: &str,
    files: &[(&str, &str)],
    variables: &[(&str, &str)],
) -> Player {
    let settings = &format!("view = \"lawn\"\ndetail = \"low\"\n{settings}");
    let files = &[files, &[STORY_TOLD]].concat();
    let player = Player::set_up(&Setup { settings, files, variables, ..Setup::default() }, &[YARD]);
    player.find_focused("Lawn");
    player
}

#[track_caller]
fn wait_for_story(player: &Player) {
    player.find_dialog("Sunday, Seven in the Morning");
}

#[track_caller]
fn wait_until_story_is_closed(player: &Player) {
    player.wait_until_gone("Sunday");
    player.find_focused("Lawn");
}

fn capture(player: &Player) {
    player.click(&player.find_focused("Lawn"));
    player.wait_until_gone(FREE);
    player.act(PAST_A_DOUBLE_CLICK);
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

    player.find_dialog("You Won");
    player.act("key Escape");
    player.find_focused("Lawn");
    player.act("key ctrl+l");
    eventually(|| {
        Some(player.rows())
            .filter(|rows| rows.len() == 9 && rows[2..4] == ["0012F1000", "001F21000"])
            .ok_or(player.rows())
    });
}

#[test]
fn keys_alone_walk_turn_and_mow_and_the_grid_shows_the_same_game() {
    let player = on_lawn_with_settings("walking-speed = 1", &[STILL], &[]);
    walk_to(&player, 3, 5, "s");
    hold_until(&player, "shift+d", NO_TILE);
    walk_to(&player, 3, 9, "a");
    // Back to the fence, looking down, until the crosshair is behind the last row.
    hold_until(&player, "s+Page_Down", NO_TILE);
    walk_to(&player, 9, 9, "w");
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
    let by_escape: fn(&Player) = |player| player.act("key Escape");
    let by_dialog: fn(&Player) = |player| {
        player.act("key shift+F1");
        wait_for_story(player);
        player.act("key Return");
        wait_until_story_is_closed(player);
    };
    for interrupt in [by_escape, by_dialog] {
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
        player.act("keydown Left");
        interrupt(&player);
        player.find(FREE);
        let before = caption(&player);
        player.act("mousemove 1599 5");
        // If the key still counted, the player would turn for ever.
        wait_until_idle(&player);
        assert_eq!((pointer_x(), caption(&player)), (1599, before));
        player.act("keyup Left");
    }
}

#[test]
fn dragging_looks_around_and_a_mine_ends_the_game() {
    let player = on_lawn(&[STILL], &[]);
    let (x, y) = player.middle(&player.find_focused("Lawn"));
    player.act(&format!("mousemove {x} {y} mousedown 1 mousemove {} {y}", x - 60));
    player.find("Row 4, column 4: closed");
    player.act("mouseup 1 key space");
    player.find_role("alert", "You Lost");
}

#[test]
fn the_story_is_told_once_and_the_menu_brings_it_back() {
    let player = Player::set_up(&Setup { files: &[STILL], ..Setup::default() }, &[YARD]);
    player.act("key ctrl+l");
    wait_for_story(&player);
    player.act("key Return");
    wait_until_story_is_closed(&player);
    player.find("Row 4, column 5: closed");
    assert!(player.desktop.home().join(STORY_TOLD.0).exists());
    player.act("key ctrl+l ctrl+l key e");
    player.find("Marker Flag");
    wait_until_idle(&player);
    assert!(!player.sees("Sunday"));
    player.open_menu();
    let main_rows = player.menu_rows().len();
    player.act("key v");
    eventually(|| (player.menu_rows().len() != main_rows).then_some(()).ok_or("no submenu"));
    player.act("key y");
    player.find("Sunday");
}

#[test]
fn a_hundred_switches_leak_nothing_and_no_frame_is_drawn_while_paused_or_hidden() {
    let player = on_lawn(&[], &[("G_MESSAGES_DEBUG", "sapper")]);
    // A lawn that is left alone stops drawing, so each report is asked for with a key.
    let report_after = |key: &str| {
        let before = logged(&player, "gl_objects=").len();
        player.act(&format!("key {key}"));
        eventually(|| logged(&player, "gl_objects=").get(before).cloned().ok_or("no frames"))
    };
    let objects = report_after("shift");
    player.act("key space key --repeat 200 --repeat-delay 15 ctrl+l key e");
    player.find("Marker Flag");
    assert_eq!(report_after("shift"), objects);

    // The paused garden is one still picture, which may bring a report.
    for (key, shown, pictures) in [("ctrl+p", "Paused", 1), ("ctrl+l", "Row 1, column 1", 0)] {
        player.act(&format!("key {key}"));
        player.find(shown);
        let reports = logged(&player, "fps=").len();
        wait_until_idle(&player);
        assert!(logged(&player, "fps=").len() <= reports + pictures);
        report_after(key);
    }
}

#[test]
fn with_no_opengl_an_old_one_or_a_broken_shader_the_game_goes_on_in_the_grid() {
    let broken = [("broken/sky.glsl", "this is no shader")];
    let overlay = "/io/github/sapper_game/Sapper/shaders=HOME/broken";
    // The first is how GTK 4.14 spells it, and the second how later versions do.
    for variables in [
        &[("GDK_DEBUG", "no-portals,gl-disable"), ("GDK_DISABLE", "gl")][..],
        // GTK 4.14 passes this context on. Later versions refuse it themselves.
        &[("MESA_GLES_VERSION_OVERRIDE", "2.0"), ("MESA_GL_VERSION_OVERRIDE", "2.1")],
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
    wait_for_story(&player);
    player.act("keydown Return");
    wait_until_story_is_closed(&player);
    player.act(&format!("{UNTIL_KEYS_REPEAT} keyup Return"));
    assert_eq!(caption(&player), "Row 4, column 5: closed");

    player.act("key space keydown w keydown ctrl");
    player.find(NO_TILE);
    player.act(&format!("{UNTIL_KEYS_REPEAT} keyup w keyup ctrl"));
    player.act("key ctrl+l ctrl+l key e");
    player.find("Marker Flag");
    assert!(player.sees(NO_TILE));
}

#[test]
fn a_restart_turns_the_player_to_the_start() {
    let player = Player::set_up(
        &Setup { files: &[STILL, STORY_TOLD], ..Setup::default() },
        &["--view", "lawn", "--seed", "3"],
    );
    player.act("key space");
    hold_until(&player, "Page_Up", NO_TILE);
    player.act("key ctrl+r");
    player.find("Row 4, column 5: closed");
}

#[test]
fn the_lawn_stands_still_where_motion_is_not_wanted() {
    let reduced = (STILL.0, "[Settings]\ngtk-interface-reduced-motion=reduce\n");
    let mut cases = vec![("animations = false", vec![])];
    if gtk::minor_version() >= 22 {
        cases.push(("", vec![reduced]));
    } else {
        eprintln!("Reduced Motion was skipped: this GTK does not have it");
    }
    for (settings, files) in cases {
        let player = on_lawn_with_settings(settings, &files, &[]);
        let (x, y) = player.middle(&player.find_focused("Lawn"));
        let picture = || (0..200).map(|nth| player.desktop.pixel((x + 150 + nth, y + 150)));
        wait_until_idle(&player);
        let before: Vec<_> = picture().collect();
        // A key would bring the wind back, and the grass would come to rest in another pose.
        caption(&player);
        wait_until_idle(&player);
        assert!(picture().eq(before), "the grass has moved");
    }
}

#[test]
fn a_lawn_at_rest_wakes_when_the_captured_mouse_moves() {
    let player = on_lawn(&[STILL], &[]);
    capture(&player);
    wait_until_idle(&player);
    player.act("mousemove_relative -- -60 0");
    player.find("Row 4, column 4: closed");
}

#[test]
fn the_lawn_keeps_the_size_that_it_was_given() {
    let player = on_lawn(&[STILL], &[]);
    let wait_for_width = |fits: fn(i32) -> bool| {
        eventually(|| fits(player.frame()[2]).then_some(()).ok_or(player.frame()));
    };
    // Wider than the grid's window, and narrower than the lawn's.
    resize(&player, 850, 600);
    player.act("key ctrl+l");
    wait_for_width(|width| width < 700);
    player.act("key ctrl+l");
    wait_for_width(|width| (840..=860).contains(&width));
}
