//! Each kind of file has a limit, and Sapper reads all that it writes.

use std::fmt::Write;

use serde_json::json;

use crate::support::{CONFIG, Home, shape};

#[test]
fn a_settings_file_past_its_limit_gives_the_defaults_and_is_left_alone() {
    let home = Home::new();
    let settings = |length: usize| format!("width = 5\n#{}", " ".repeat(length - 11));
    home.write_settings(settings(256 << 10));
    assert_eq!(
        shape(&home.run(&["play", "--json", CONFIG[0], CONFIG[1]], "board").answers()[0]),
        (5, 9, 10)
    );

    let too_long = settings((256 << 10) + 1);
    home.write_settings(&too_long);
    let outcome = home.run(&["play", "--json", CONFIG[0], CONFIG[1]], "board");
    assert_eq!(shape(&outcome.answers()[0]), (9, 9, 10));
    assert!(outcome.errors.contains("limit of 256 KiB"), "{}", outcome.errors);
    assert!(std::fs::read_to_string(home.settings()).unwrap() == too_long);
}

#[test]
fn a_score_file_past_its_limit_costs_only_itself_and_broken_lines_do_not_fill_the_terminal() {
    let home = Home::new();
    let folder = ".local/share/gnome-mines/scores";
    home.write(&format!("{folder}/8-8-10"), "12 1700000000 Ann\n".repeat(60_000));
    home.write(&format!("{folder}/16-16-40"), "?\n".repeat(1000) + "90 1700000000 Ann\n");
    let errors = home.run(&["stats", "--import-gnome-mines"], "").errors;
    assert!(errors.contains("8-8-10: the file is larger than the limit of 1 MiB"), "{errors}");
    assert!(errors.contains("Imported 1 time") && errors.lines().count() == 22, "{errors}");
}

#[test]
fn a_replay_with_the_most_events_comes_back_from_evf() {
    // The chord is spelled as more events in EVF than here.
    let mut replay = "Width: 4\nHeight: 1\nSuperClick: On\nBoard:\n*000\n".to_owned();
    for event in ["rc (8 8)", "rr (8 8)", "lc (24 8)", "lr (24 8)"] {
        writeln!(replay, "0 {event}").unwrap();
    }
    replay += &"1 mv (9 9)\n".repeat(1_000_000 - 6);
    replay += "2 lc (24 8)\n2 lr (24 8)\n";
    let home = Home::new();
    assert_eq!(home.run(&["convert", "-", "long.evf"], replay.as_str()).errors, "");
    let answer = &home.run(&["inspect", "--json", "long.evf"], "").answers()[0];
    assert_eq!(json!([answer["won"], answer["seconds"]]), json!([true, 2.0]));

    let one_more = home.run(&["inspect", "-"], replay + "3 mv (9 9)");
    assert!(one_more.errors.contains("limit of 1000000 mouse events"), "{one_more:?}");
}

#[test]
fn a_text_of_too_many_lines_is_refused_in_any_format() {
    let home = Home::new();
    for (name, line) in [("a.txt", "\n"), ("a.rawvf", "\r"), ("a.mine", ".\r\n")] {
        home.write(name, line.repeat(3_000_001));
        let errors = home.run(&["inspect", name], "").errors;
        assert!(errors.contains("limit of 3000000 lines"), "{errors}");
    }
}
