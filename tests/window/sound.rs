//! What a real sound server is given.

use std::fs;

use crate::desktop::{Desktop, eventually};
use crate::player::{BOARD, Player, Setup};
use crate::sound_server::{SoundServer, recording};

/// The samples that are not silence.
fn heard(desktop: &Desktop) -> Vec<f32> {
    recording(desktop).into_iter().filter(|sample| sample.abs() > 0.0001).collect()
}

/// Waits until this many milliseconds have been heard in all, and returns the loudest sample.
#[track_caller]
fn wait_for_sound(desktop: &Desktop, millis: usize) -> f32 {
    eventually(|| {
        let heard = heard(desktop);
        if heard.len() < millis * 48 {
            return Err(heard.len());
        }
        Ok(heard.iter().fold(0.0, |most, sample| sample.abs().max(most)))
    })
}

fn has_sound_thread(player: &Player) -> bool {
    let threads = fs::read_dir(format!("/proc/{}/task", player.program.0.id())).expect("threads");
    let name = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("comm"));
    threads.flatten().flat_map(name).any(|name| name.trim() == "sound")
}

#[test]
fn moves_are_heard_and_the_game_outlives_the_server() {
    let player = Player::with_settings("sound = \"all\"\nvolume = 100", &[BOARD]);
    let mut server = SoundServer::start(&player.desktop);
    player.act("@1,1 click 3");
    let flag = wait_for_sound(&player.desktop, 60);
    assert!((0.1..0.3).contains(&flag), "{flag}");

    player.act("@3,3 click 1");
    let explosion = wait_for_sound(&player.desktop, 400);
    assert!((flag * 1.5..0.95).contains(&explosion), "{explosion}");

    server.process.0.kill().expect("the server runs");
    drop(server);
    player.act("key ctrl+r");
    player.wait_for_rows(&["...."; 3]);
    player.act("@1,4 click 1");
    player.wait_for_rows(&[".100", ".211", "...."]);
}

#[test]
fn the_server_is_found_by_its_runtime_path() {
    let variables = [("PULSE_RUNTIME_PATH", "HOME/pulse"), ("XDG_RUNTIME_DIR", "HOME/elsewhere")];
    let setup = Setup { settings: "sound = \"all\"", variables: &variables, ..Setup::default() };
    let player = Player::set_up(&setup, &[BOARD]);
    let _server = SoundServer::start(&player.desktop);
    player.act("@1,1 click 3");
    assert!(wait_for_sound(&player.desktop, 30) > 0.01);
}

#[test]
fn a_silent_game_starts_nothing_and_one_with_no_server_goes_on() {
    let player = Player::start(&[BOARD]);
    player.act("@1,1 click 3");
    player.find("Row 1, column 1: flagged");
    assert!(!has_sound_thread(&player), "the grid is silent by default");

    // The fault shows that the file has been read.
    fs::write(player.settings_file(), "sound = \"all\"\nvolume = 101").unwrap();
    player.find("from 0 to 100");
    player.act("key ctrl+u");
    player.find("Sound muted");
    assert!(fs::read_to_string(player.settings_file()).unwrap().contains("mute = true"));
    player.act("@1,2 click 3");
    player.find("Row 1, column 2: flagged");
    assert!(!has_sound_thread(&player), "it is muted");

    player.act("key ctrl+u @1,3 click 3");
    eventually(|| has_sound_thread(&player).then_some(()).ok_or("no sound"));
    player.act("@1,4 click 3");
    player.wait_for_rows(&["FFFF", "....", "...."]);
}
