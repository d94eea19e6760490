//! Preferences, and the settings file under a running window.

use std::fs;

use crate::desktop::eventually;
use crate::player::{BOARD, Player};

const SMALL: &str = "# my own words\nwidth = 4\nheight = 3\nmines = 10\n";

fn type_in(player: &Player, field: &str, text: &str) {
    player.act(&format!("key alt+{}", field[..1].to_lowercase()));
    player.find_role_focused("spin", field);
    player.act(&format!("key ctrl+a type -- {text}"));
    player.act("key Tab");
}

#[test]
fn nothing_is_clamped_or_saved_until_the_three_fields_make_a_board() {
    let player = Player::with_settings(SMALL, &[]);
    player.act("key ctrl+comma");
    player.find_dialog("Density: 83.3%");
    let table = [
        ("Width", "-6", "The width must be a whole number from 1 to 2000"),
        ("Width", "2001", "The width must be a whole number from 1 to 2000"),
        ("Height", "tomorrow", "The height must be a whole number from 1 to 2000"),
        ("Width", "3", "The height must be"),
        ("Height", "2", "On a 3×2 board the mines must be a whole number from 1 to 5"),
    ];
    for (field, text, allowed) in table {
        type_in(&player, field, text);
        player.find(allowed);
        let spin = player.find_role("spin", field);
        eventually(|| spin.text().filter(|shown| shown == text).ok_or(spin.text()));
        assert_eq!(fs::read_to_string(player.settings_file()).unwrap(), SMALL);
    }
    assert_eq!(player.find_role("spin", "Mines").text().unwrap(), "10");

    type_in(&player, "Mines", "3");
    player.find("Density: 50.0%");
    player.act("key alt+q");
    eventually(|| {
        let saved = fs::read_to_string(player.settings_file()).unwrap();
        if saved.contains("question-marks") { Ok(()) } else { Err(saved) }
    });
    player.act("key Escape");
    player.wait_for_rows(&["..."; 2]);
    let expected = "# my own words\nwidth = 3\nheight = 2\nmines = 3\nshape = \"square\"\nquestion-marks = true\n";
    assert_eq!(fs::read_to_string(player.settings_file()).unwrap(), expected);
}

#[test]
fn the_custom_dialog_starts_only_a_valid_board() {
    let player = Player::with_settings(SMALL, &[]);
    player.choose_game("Custom…");
    player.find_role_focused("spin", "Width");
    player.act("type 2");
    player.act("key Return");
    player.find("from 1 to 5");
    player.act("key ctrl+a type 5");
    player.act("key Return");
    player.wait_until_gone("Custom Board");
    player.wait_for_rows(&["....."; 3]);
}

#[test]
fn an_edit_is_picked_up_and_a_fault_is_shown_until_it_is_mended() {
    let player = Player::with_settings(SMALL, &[]);
    fs::write(player.settings_file(), "width = 6\nheight = 2\nwin-rule = \"<luck>\"\n").unwrap();
    player.wait_for_rows(&["......"; 2]);
    let fault = "settings.toml, line 3: win-rule is “<luck>”";
    player.find(fault);
    assert!(player.errors().contains(fault));

    // As editors save: by renaming a new file.
    let draft = player.desktop.home().join("draft");
    fs::write(&draft, SMALL).unwrap();
    fs::rename(draft, player.settings_file()).unwrap();
    player.wait_until_gone(fault);
    player.wait_for_rows(&["...."; 3]);
}

#[test]
fn the_window_grows_for_a_board_that_a_dialog_chose() {
    let player = Player::start(&[]);
    player.choose_game("Custom…");
    player.find_role_focused("spin", "Width");
    player.act("type 30");
    player.act("key Return");
    eventually(|| Some(player.frame()[2]).filter(|&width| width == 980).ok_or(player.frame()));
}

#[test]
fn a_number_with_too_many_flags_is_marked_if_that_is_wanted() {
    let player = Player::with_settings("mark-excess-flags = true", &[BOARD]);
    player.act("@1,4 click 1 @3,3 click 3");
    let (x, y) = player.place(2, 4);
    let is_red = || matches!(player.desktop.pixel((x + 50, y)), [150..=255, 0..60, 0..60]);
    assert!(!is_red());
    player.act("@3,4 click 3");
    eventually(|| is_red().then_some(()).ok_or("no disc"));
}

#[test]
fn the_volume_is_a_slider() {
    let player = Player::start(&[]);
    player.act("key ctrl+comma");
    player.find_dialog("Win Rule");
    player.act("key alt+y");
    player.find_role("slider", "Volume");
    player.act("key alt+v");
    player.find_role_focused("slider", "Volume");
    player.act("key Left");
    eventually(|| {
        let saved = fs::read_to_string(player.settings_file()).unwrap();
        if saved == "volume = 65\n" { Ok(()) } else { Err(saved) }
    });
}
