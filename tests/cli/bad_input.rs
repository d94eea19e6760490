//! Bad input gets one message, with the value, the cause and what is allowed.

use std::fs::File;

use crate::support::Home;

fn assert_refused(home: &Home, arguments: &[&str], status: i32, parts: &[&str]) {
    let outcome = home.run(arguments, "");
    assert_eq!(
        (outcome.status, outcome.errors.lines().count()),
        (Some(status), 1),
        "{arguments:?}: {outcome:?}"
    );
    assert!(
        outcome.output.is_empty() && parts.iter().all(|part| outcome.errors.contains(part)),
        "{outcome:?}"
    );
}

#[test]
fn a_wrong_argument_exits_with_2_before_anything_starts() {
    let table: [(&[&str], &[&str]); 10] = [
        (&["--size", "-6 x tomorrow"], &["“-6 x tomorrow”", "width", "1 to 2000"]),
        (&["--size", "0x0"], &["“0x0”", "1 to 2000"]),
        (&["--size", "2001x5"], &["“2001x5”", "width", "1 to 2000"]),
        (&["--size", "1x1"], &["“1x1”", "at least 2 cells"]),
        (&["--size", "9"], &["“9”", "such as 30x16"]),
        (&["--size", "3x3", "--mines", "9"], &["“9”", "3×3", "1 to 8"]),
        (
            &["--size", "9x9", "--mines", "18446744073709551616"],
            &["“18446744073709551616”", "1 to 80"],
        ),
        (
            &["--seed", "18446744073709551616"],
            &["“18446744073709551616”", "0 to 18446744073709551615"],
        ),
        (&["--level", "\u{1b}[2Jhard"], &["“\\u{1b}[2Jhard”", "beginner, intermediate, expert"]),
        (&["--win-rule", "luck"], &["“luck”", "auto, reveal, flag, both"]),
    ];
    let home = Home::new();
    for (flags, parts) in table {
        for command in [&[][..], &["play"], &["generate", "--start", "1,1"]] {
            assert_refused(&home, &[command, flags].concat(), 2, parts);
        }
    }
    assert_refused(
        &home,
        &["generate", "--start", "10,1"],
        2,
        &["row 10 is off the board, which has 9 rows"],
    );
    assert_refused(&home, &["play", "*../.."], 2, &["“*../..”", "line 2"]);
    assert!(!home.settings().exists());
}

#[test]
fn a_bad_file_exits_with_1() {
    let home = Home::new();
    home.write("empty.txt", "");
    home.write("binary.txt", b"\x7fELF\x02\x01\x01\0");
    home.write("ragged.txt", "*..\n..\n");
    home.write("position.txt", "4x3x2\nF100\n.211\n....\n");
    home.write("impossible.txt", "4x3x2\nF100\n.511\n....\n");
    home.write("folder/file", "");
    File::create(home.0.path().join("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    let table = [
        ("missing.txt", "no such file"),
        ("empty.txt", "empty"),
        ("binary.txt", "not text"),
        ("ragged.txt", "line 2"),
        ("folder", "a folder"),
        ("huge.txt", "64 MiB"),
        ("/dev/zero", "64 MiB"),
    ];
    for (file, cause) in table {
        assert_refused(&home, &[file], 1, &[file, cause]);
        assert_refused(&home, &["play", file], 1, &[file, cause]);
    }
    assert_refused(&home, &["play", "position.txt"], 1, &["position.txt", "cannot be played"]);
    assert_refused(&home, &["analyze", "impossible.txt"], 1, &["impossible.txt", "no layout fits"]);
}

#[test]
fn no_display_points_to_the_terminal_game() {
    assert_refused(&Home::new(), &[], 1, &["sapper play"]);
}

#[test]
fn a_command_that_is_misspelled_or_after_its_flags_is_told_what_to_type() {
    let table: [(&[&str], &str); 7] = [
        (&["--level", "expert", "play"], "before its flags: “sapper play --level expert”"),
        (&["--no-guess", "play", "--json"], "“sapper play --no-guess --json”"),
        (&["--start", "1,1", "generate"], "“sapper generate --start 1,1”"),
        (&["paly"], "“paly” is no command and no file; did you mean “sapper play”?"),
        (&["anlyze", "a.txt", "--json"], "“sapper analyze a.txt --json”"),
        (&["solve", "a.txt"], "“solve” is no command; the commands are: play, "),
        (&["Stats"], "“sapper stats”"),
    ];
    for (arguments, advice) in table {
        assert_refused(&Home::new(), arguments, 2, &[advice]);
    }
    assert_refused(&Home::new(), &["play.txt"], 1, &["no such file"]);
    assert_refused(&Home::new(), &["--config", "play"], 1, &["plays in the terminal"]);
}

#[test]
fn the_board_that_a_command_suggests_is_one_that_it_takes() {
    let home = Home::new();
    for command in ["analyze", "inspect", "play"] {
        let advice = home.run(&[command, "missing.txt"], "").errors;
        let (_, example) = advice.trim().rsplit_once(' ').unwrap();
        assert_eq!(home.run(&[command, example], "").status, Some(0), "{advice}");
    }
    assert_refused(&home, &["analyze", "4x3:3,0,u802"], 1, &["a layout", "sapper play"]);
    assert_refused(&home, &["analyze", "sapper1-ks5wg2tvpsilieisaypq"], 1, &["a layout"]);
}
