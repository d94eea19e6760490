//! `sapper play` through a pipe.

use serde_json::json;

use crate::support::{BOARD, Home};

#[test]
fn each_command_gets_one_line_of_json() {
    let outcome =
        Home::new().run(&["play", "--json", BOARD], "open 1 4\nflag 1 1\nopen 9 1\nquit\nboard\n");
    let expected = concat!(
        r#"{"status":"playing","mines_left":2,"rows":[".100",".211","...."]}"#,
        "\n",
        r#"{"status":"playing","mines_left":1,"rows":["F100",".211","...."]}"#,
        "\n",
        r#"{"error":"row 9 is off the board, which has 3 rows"}"#,
        "\n",
    );
    assert_eq!(
        (outcome.status, outcome.output.as_str(), outcome.errors.as_str()),
        (Some(0), expected, "")
    );
}

#[test]
fn a_game_is_lost_restarted_and_won() {
    let home = Home::new();
    let mut game = home.converse(&["play", "--json", BOARD]);
    assert_eq!(game.ask("mines")["rows"], json!(["*...", "....", "..*."]));
    assert_eq!(game.ask("mines")["rows"], json!(["....", "....", "...."]));
    assert_eq!(
        game.ask("open 3 3"),
        json!({"status": "lost", "mines_left": 2, "rows": ["*...", "....", "..X."], "verdict": "bad-luck"})
    );
    assert_eq!(game.ask("restart")["status"], "ready");
    game.ask("OPEN 1,4\r");
    game.ask("flag 3 3");
    assert_eq!(game.ask("open 2 4")["rows"][2], "..F.", "open does not chord");
    assert_eq!(game.ask("chord 2 3")["rows"][2], ".1F1");
    assert_eq!(
        game.ask("open 3 1"),
        json!({"status": "won", "mines_left": 0, "rows": ["F100", "1211", "01F1"]})
    );
}

#[test]
fn without_json_the_board_is_text() {
    let outcome = Home::new().run(&["play", BOARD], "open 1 4\nfly\n");
    assert_eq!(outcome.output, ".100\n.211\n....\nplaying, mines left: 2\n\n");
    assert!(outcome.errors.contains("“fly” is not a command"), "{outcome:?}");
    assert_eq!(outcome.status, Some(0));
}

#[test]
fn the_game_goes_on_after_every_kind_of_bad_line() {
    let long = "x".repeat(100_000);
    let table = [
        ("open 0 1", "row 0 is off the board"),
        (
            "open 1 99999999999999999999",
            "column 99999999999999999999 is off the board, which has 4 columns",
        ),
        ("flag tomorrow 1", "“tomorrow” is not a whole number from 1 to 3"),
        ("chord 1", "needs a row and a column"),
        ("undo 1", "too many words"),
        ("new 1", "needs --seed"),
        (&long, "limit of 4096 bytes"),
    ];
    let home = Home::new();
    let mut game = home.converse(&["play", "--json", BOARD]);
    let board = game.ask("open 1 4");
    for (line, cause) in table {
        let answer = game.ask(line);
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
        assert_eq!(game.ask("board"), board);
    }
}

#[test]
fn new_games_take_the_same_streams_as_generate() {
    let home = Home::new();
    let layouts = home
        .run(&["generate", "--seed", "9", "--start", "2,3", "--count", "2", "--one-line"], "")
        .output;
    let answers = home
        .run(&["play", "--json", "--seed", "9"], "open 2 3\nrestart\nmines\nmines\nnew\n".repeat(2))
        .answers();
    assert_eq!(layouts.lines().count(), 2);
    for (layout, answer) in layouts.lines().zip([&answers[2], &answers[7]]) {
        assert_eq!(answer["rows"], json!(layout.split('/').skip(1).collect::<Vec<_>>()));
        assert_eq!(answer["start"], json!([2, 3]));
    }
}

#[test]
fn a_file_wins_over_a_code_of_the_same_name() {
    let home = Home::new();
    home.write("*..", "\u{feff}My board\r\n. *\r\n");
    assert_eq!(
        home.run(&["play", "--json", "--show-mines", "*.."], "board").answers()[0]["rows"],
        json!([".*"])
    );
}

#[test]
fn odds_are_those_of_analyze_and_come_only_when_asked_for() {
    let home = Home::new();
    let analysis = &home.run(&["analyze", "--json", "4x3x2/.100/.211/...."], "").answers()[0];
    let mut game = home.converse(&["play", "--json", BOARD]);
    game.ask("open 1 4");
    for _ in 0..2 {
        let answer = game.ask("odds");
        assert_eq!((&answer["odds"], &answer["exact"]), (&analysis["odds"], &json!(true)));
    }
    assert_eq!(game.ask("open 3 3").get("odds"), None);
    assert_eq!(game.ask("odds").get("odds"), Some(&json!(null)));

    let plain = home.run(&["play", BOARD], "open 1 4\nodds\n").output;
    let expected = concat!(
        "playing, mines left: 2\n",
        "odds:  50%    -    -    -\n",
        "odds:  50%    -    -    -\n",
        "odds:   0%   0% 100%   0%\n\n",
    );
    assert!(plain.ends_with(expected), "{plain}");
}

#[test]
fn odds_make_the_game_assisted() {
    for (command, expected) in [("board", false), ("odds", true)] {
        let home = Home::new();
        home.run(&["play", "--level", "expert"], format!("open 5 5\n{command}\n"));
        let history = rusqlite::Connection::open(home.history()).unwrap();
        let is_assisted = history.query_row("SELECT assisted FROM games", [], |row| row.get(0));
        assert_eq!(is_assisted, Ok(expected), "{command}");
    }
}
