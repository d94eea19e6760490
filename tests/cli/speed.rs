//! The figures of replays, and importing and exporting them.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, samples};

/// A won game of three clicks that takes this many seconds, played at this time of a day.
fn rawvf(seconds: u32, time: &str) -> String {
    format!(
        "Player: =Zoë\nTimestamp: 2020-02-03T{time}\nWidth: 4\nHeight: 3\n\
        Board:\n*000\n0000\n00*0\nEvents:\n\
        0 lc (56 8)\n0 lr (56 8)\n1 lc (8 40)\n1 lr (8 40)\n{seconds} lc (56 40)\n{seconds} lr (56 40)\n"
    )
}

fn boards(home: &Home, arguments: &[&str]) -> Value {
    home.run(&[&["stats", "--json"], arguments].concat(), "").answers()[0]["boards"].clone()
}

#[test]
fn real_replays_give_the_figures_of_the_reference() {
    let Some(samples) = samples() else { return };
    let table = fs::read_to_string(samples.join("figures.tsv")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let keys = rows.next().unwrap();
    let home = Home::new();
    for row in rows {
        let file = samples.join(row[0]);
        let found = &home.run(&["inspect", "--json", file.to_str().unwrap()], "").answers()[0];
        for (&key, expected) in keys.iter().zip(&row).skip(1) {
            let expected: f64 = expected.parse().unwrap();
            let value = found["figures"][key].as_f64().unwrap();
            let allowed = if key == "path" { expected * 0.03 } else { 0.0 };
            assert!(
                (value - expected).abs() <= allowed,
                "{} {key}: {value} for {expected}",
                row[0]
            );
        }
    }
}

#[test]
fn only_a_replay_has_figures() {
    let home = Home::new();
    home.write("game.rawvf", rawvf(2, "10:00:00"));
    let figures = &home.run(&["inspect", "--json", "game.rawvf"], "").answers()[0]["figures"];
    let keys =
        ["3bv_solved", "left", "right", "chords", "effective", "openings", "islands", "zini"];
    assert_eq!(json!(keys.map(|key| &figures[key])), json!([3, 3, 0, 0, 3, 2, 1, 3]));
    assert_eq!(figures["path"], json!(13.0_f64.sqrt() + 3.0));
    let board = &home.run(&["inspect", "--json", crate::support::BOARD], "").answers()[0];
    assert_eq!(board.get("figures"), Some(&Value::Null));
}

#[test]
fn a_press_that_is_released_off_the_board_is_a_left_click_and_opens_nothing() {
    let home = Home::new();
    let game = include_str!("../fixtures/release-off-board.rawvf");
    home.write("plain.rawvf", game);
    // A click off the board makes the writer spell each move as a click of its own.
    home.write("spelled.rawvf", game.replace("1.000 lc", "0.8 rc (90 8)\n0.9 rr (90 8)\n1.000 lc"));
    for name in ["plain", "spelled"] {
        let (read, written) = (format!("{name}.rawvf"), format!("{name}.evf"));
        assert_eq!(home.run(&["convert", &read, &written], "").status, Some(0));
        for file in [read, written] {
            let figures = &home.run(&["inspect", "--json", &file], "").answers()[0]["figures"];
            assert_eq!(json!([figures["left"], figures["effective"]]), json!([4, 3]), "{file}");
        }
    }
}

#[test]
fn a_folder_is_imported_once_and_its_games_make_the_statistics() {
    let home = Home::new();
    for (nth, seconds) in [9, 3, 4, 5, 6, 7, 20].into_iter().enumerate() {
        home.write(
            &format!("old/{}/{nth}.RAWVF", nth % 2),
            rawvf(seconds, &format!("1{nth}:00:00")),
        );
    }
    home.write("old/lost.rawvf", rawvf(2, "09:00:00").replace("(56 40)", "(8 8)"));
    home.write("old/left.rawvf", rawvf(2, "08:00:00").replace("2 lr", "2 mv"));
    home.write("old/broken.avf", "junk");
    home.write("old/notes.txt", "my best games");
    assert_eq!(home.run(&["convert", "old/0/0.RAWVF", "old/again.evf"], "").status, Some(0));

    let run = home.run(&["stats", "--json", "--import", "old"], "");
    let errors: Vec<&str> = run.errors.lines().collect();
    assert_eq!((run.status, errors.len()), (Some(0), 4), "{run:?}");
    for (line, name) in
        errors.iter().zip(["again.evf", "broken.avf", "notes.txt", "Imported 9 games"])
    {
        assert!(line.contains(name), "{line}");
    }
    let board = &run.answers()[0]["boards"][0];
    let expected = json!({
        "games": 9, "wins": 7, "losses": 1, "finished_win_rate": 0.875, "first_click": "safe",
        "median_seconds": 6.0, "best_mean_of_5": 5.0, "current_mean_of_5": 8.4, "best_mean_of_12": null,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&board[key], value, "{key}");
    }
    let best = &board["best_by_3bv"][0];
    let found = ["date", "origin", "player", "seconds"].map(|key| &best[key]);
    assert_eq!(json!(found), json!(["2020-02-03T11:00:03+00:00", "imported", "=Zoë", 3.0]));

    assert_eq!(&boards(&home, &["--import", "old"])[0], board);
    assert_eq!(boards(&home, &["--period", "week"]), json!([]));
    let missing = home.run(&["stats", "--import", "nowhere"], "");
    assert!(missing.status == Some(1) && missing.errors.contains("nowhere"), "{missing:?}");
}

#[test]
fn exported_games_come_back_as_they_were_also_from_a_set() {
    let home = Home::new();
    home.write("old/a.rawvf", rawvf(2, "10:00:00"));
    home.write("old/b.rawvf", rawvf(5, "11:00:00"));
    let first = boards(&home, &["--import", "old", "--export", "out"]);
    boards(&home, &["--export", "out"]);
    let mut names: Vec<_> = fs::read_dir(home.0.path().join("out"))
        .unwrap()
        .map(|file| file.unwrap().file_name())
        .collect();
    names.sort();
    assert_eq!(names, ["4x3x2-2.000s-3bv3.evf", "4x3x2-5.000s-3bv3.evf"]);

    // Version 0, with checksums of two bytes.
    let mut set = vec![0, 0, 2];
    let files = names.iter().map(|name| fs::read(home.0.path().join("out").join(name)).unwrap());
    for file in files.chain([b"junk".to_vec()]) {
        set.extend([&b"name\0"[..], &(file.len() as u32).to_be_bytes(), &file, b"cs"].concat());
    }
    let other = Home::new();
    other.write("sitting.evfs", set);
    let run = other.run(&["stats", "--json", "--import", "sitting.evfs"], "");
    assert!(run.errors.contains("sitting.evfs (name): "), "{run:?}");
    assert_eq!(run.answers()[0]["boards"], first);
}
