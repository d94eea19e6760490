//! The window in other languages and directions.

use crate::player::{BOARD, Player, Setup};

#[test]
fn the_window_and_its_templates_speak_german() {
    let locales = tempfile::tempdir().unwrap();
    let german = crate::locale::speaking("de", locales.path());
    let variables = &german.each_ref().map(|(name, value)| (*name, value.as_str()));
    let player = Player::set_up(&Setup { variables, ..Setup::default() }, &[BOARD]);
    player.find("Hauptmenü");
    player.act("key space");
    player.find("Zeile 2, Spalte 3: 1");
    player.find("2 Minen übrig");
}

#[test]
fn right_to_left_the_header_is_mirrored_and_the_board_is_not() {
    let player = Player::set_up(
        &Setup { variables: &[("GTK_DEBUG", "invert-text-dir")], ..Setup::default() },
        &[BOARD],
    );
    assert!(player.middle(&player.find("New Game")).0 > player.middle(&player.find("Main Menu")).0);
    assert!(player.place(1, 1).0 < player.place(1, 4).0);
    player.act("@1,4 click 1 key Left Left Left f");
    player.wait_for_rows(&["F100", ".211", "...."]);
}
