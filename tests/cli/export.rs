//! What a replay says of itself: read from other programs' files, and written into Sapper's.

use std::fs;

use serde_json::json;

use crate::import::{column, rawvf};
use crate::support::{BOARD, Home, Outcome, samples};
use crate::terminal::Terminal;

const HISTORY: &str = ".local/share/sapper/history.sqlite";
// Bits of an EVF's second byte.
const WON: u8 = 0x80;
const NO_AIDS: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

/// The game of [`rawvf`] in EVF 4. `programs` has a zero after each name.
fn evf(summary: u8, mode: u16, programs: &str) -> Vec<u8> {
    let mut file = vec![4, summary, 0, 3, 4, 0, 2, 16];
    file.extend(mode.to_be_bytes());
    file.extend([0; 24]);
    file.extend(programs.bytes().chain(*b"Kim\0\0\0\0\0\x80\x20\0\0"));
    for (across, down) in [(56_i16, 8_i16), (-48, 32), (48, 0)] {
        file.extend([[2, 200], across.to_be_bytes(), down.to_be_bytes()].concat());
        file.extend([3, 0, 0, 0, 0, 0]);
    }
    file.extend([0, 0, 0]);
    file
}

/// Imports the one file into a new history, and exports it again.
fn through_history(name: &str, content: impl AsRef<[u8]>) -> (Outcome, Vec<u8>) {
    let home = Home::new();
    home.write(name, content);
    let games = home.run(&["stats", "--csv", "--import", name, "--export", "out"], "");
    let best = &home.run(&["stats", "--json"], "").answers()[0]["boards"][0]["best_times"];
    assert_eq!(column(&games, "assisted"), [(best == &json!([])).to_string()], "{games:?}");
    (games, exported(&home).remove(0).1)
}

fn exported(home: &Home) -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(home.0.path().join("out")).expect("a folder").flatten();
    let read = |file: fs::DirEntry| {
        (file.file_name().to_string_lossy().into(), fs::read(file.path()).expect("a file"))
    };
    files.map(read).collect()
}

fn mode_of(evf: &[u8]) -> u16 {
    u16::from_be_bytes([evf[8], evf[9]])
}

fn program_of(evf: &[u8]) -> &str {
    let name = evf[34..].split(|&byte| byte == 0).next().expect("a name");
    str::from_utf8(name).expect("text")
}

#[test]
fn a_rawvfs_mode_counts_and_is_kept() {
    for (mode, assisted, no_guess, number) in [
        ("", "false", "false", 0),
        ("Classic", "false", "false", 0),
        ("density", "false", "false", 3),
        ("No Guess", "false", "true", 5),
        ("CLASSIC NG", "false", "true", 5),
        ("Upk", "true", "false", 1),
        ("Cheat (hinted)", "true", "false", 2),
        ("Eff Boards", "true", "false", u16::MAX),
    ] {
        let file = rawvf(&format!("Program: Llama\nVersion: 2\nMode: {mode}"), 2000);
        let (games, written) = through_history("game.rawvf", &file);
        let found = [column(&games, "assisted"), column(&games, "no_guess")];
        assert_eq!(found, [[assisted], [no_guess]], "{mode}");
        let home = Home::new();
        home.run(&["convert", "-", "game.evf"], file);
        for evf in [written, fs::read(home.0.path().join("game.evf")).unwrap()] {
            let aids = if assisted == "true" { 0 } else { NO_AIDS };
            assert_eq!(evf[1], WON | aids | NO_FLAGS | CONVERTED, "{mode}");
            assert_eq!((mode_of(&evf), program_of(&evf)), (number, "Llama 2"));
        }
    }
}

#[test]
fn a_rawvfs_timestamp_is_its_date() {
    for date in [
        "2025-03-09T18:30:00.000Z",
        "2025-03-09T20:30:00+02:00",
        "2025-03-09T18:30:00",
        "2025-03-09 18:30:00",
        "1741545000",
    ] {
        let (games, _) = through_history("game.rawvf", rawvf(&format!("Timestamp: {date}"), 2000));
        assert_eq!(column(&games, "date"), ["2025-03-09T18:30:02+00:00"], "{date}");
    }
}

#[test]
fn an_evf_without_its_no_aids_bit_is_assisted_unless_an_earlier_sapper_wrote_it() {
    let earlier = "Sapper 0.1.0\0Sapper 0.1.0\0utf-8\0";
    for (bits, mode, programs, is_assisted, source) in [
        (NO_AIDS, 0, "Meta 3\0", false, "Meta 3"),
        (0, 0, "Meta 3\0", true, "Meta 3"),
        (NO_AIDS, 10, "Meta 3\0", true, "Meta 3"),
        (NO_AIDS, 777, "Meta 3\0", true, "Meta 3"),
        (CONVERTED, 0, "Meta 3\0Sapper 0.1.0\0utf-8\0", true, "Meta 3"),
        (CONVERTED, 0, earlier, false, ""),
        (CONVERTED, 1, earlier, true, ""),
        (0, 4, "Sapper 0.1.0\0", true, "Sapper 0.1.0"),
    ] {
        let mut file = evf(WON | bits, mode, programs);
        // What is written must tell the same when it is read again.
        for _ in 0..2 {
            let (games, written) = through_history("game.evf", file);
            assert_eq!(column(&games, "assisted"), [is_assisted.to_string()], "{programs} {mode}");
            assert_eq!((mode_of(&written), program_of(&written)), (mode, source));
            assert_eq!(written[1] & NO_AIDS == 0, is_assisted);
            assert_eq!(written[1] & CONVERTED == 0, source.starts_with("Sapper"));
            file = written;
        }
    }
}

#[test]
fn a_game_is_exported_up_to_its_first_ending() {
    let (lose, win) = ("\x1b[A\x1b[A\x1b[H ", "\x1b[B\x1b[B\x1b[H \x1b[F ");
    for (first, then, name_end, won) in [(lose, win, "-lost.evf", 0), (win, "n", "3bv3.evf", WON)] {
        let home = Home::new();
        let mut terminal = Terminal::play(&home, &[BOARD]);
        terminal.send(&format!("\x1b[A\x1b[F {first}"));
        terminal.wait_for("review");
        terminal.send("u");
        terminal.wait_until_gone("review");
        terminal.send(&format!("{then}q"));
        terminal.assert_ends_in_order();
        assert_comes_back(&home);

        let (name, file) = exported(&home).remove(0);
        assert!(name.ends_with(name_end), "{name}");
        // It is assisted, since its mines were given.
        assert_eq!(file[1], won | NO_FLAGS);
        assert_eq!(program_of(&file), concat!("Sapper ", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn the_games_of_every_version_of_the_history_come_back() {
    let fixtures: [&[u8]; 5] = [
        include_bytes!("../fixtures/history-1.sqlite"),
        include_bytes!("../fixtures/history-2.sqlite"),
        include_bytes!("../fixtures/history-3.sqlite"),
        include_bytes!("../fixtures/history-4.sqlite"),
        include_bytes!("../fixtures/history-5.sqlite"),
    ];
    for fixture in fixtures {
        let home = Home::new();
        home.write(HISTORY, fixture);
        assert_comes_back(&home);
    }
}

#[test]
fn real_replays_come_back() {
    let Some(samples) = samples() else { return };
    let home = Home::new();
    let table = fs::read_to_string(samples.join("figures.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let file = samples.join(line.split('\t').next().unwrap());
        assert_eq!(home.run(&["stats", "--import", file.to_str().unwrap()], "").status, Some(0));
    }
    assert_comes_back(&home);
}

/// Exports all games, and imports them into a new history, which must have the same table.
#[track_caller]
fn assert_comes_back(home: &Home) {
    let before = home.run(&["stats", "--csv", "--export", "out"], "");
    let folder = home.0.path().join("out");
    let mut import = vec!["stats", "--csv", "--import", folder.to_str().expect("a path")];
    let players = column(&before, "player");
    import.extend(players.iter().flat_map(|name| ["--only-player", name]));
    let after = Home::new().run(&import, "");
    assert!(!exported_rows(&before).is_empty());
    assert_eq!(exported_rows(&after), exported_rows(&before));
    assert!(home.run(&import, "").errors.contains("Imported 0 games"));
}

fn exported_rows(games: &Outcome) -> Vec<String> {
    let rows = games.output.lines().skip(1);
    let rows = rows.filter(|row| !row.contains(",left,") && !row.contains(",gnome-mines,"));
    rows.map(|row| row.replace(",player,", ",imported,")).collect()
}
