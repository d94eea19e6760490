//! What a bot's author needs: the manual's bot, a seed's boards by number, and the solver's results.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::support::{Home, PROGRAM};

const PAGE: &str = include_str!("../../docs/bots.md");
const SERIES: [&str; 6] = ["--level", "beginner", "--first-click", "safe", "--seed", "1"];

#[test]
fn the_manuals_bot_plays_its_games() {
    let (_, rest) = PAGE.split_once("```python\n").unwrap();
    let (bot, _) = rest.split_once("```").unwrap();
    let home = Home::new();
    let folder = Path::new(PROGRAM).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut python = Command::new("python3");
    python.args(["-c", bot]).env("PATH", path).env("XDG_DATA_HOME", home.0.path());
    let done = assert_cmd::Command::from_std(python).unwrap();
    assert_eq!(String::from_utf8_lossy(&done.stderr), "");
    assert_eq!(String::from_utf8_lossy(&done.stdout), "Won 65 of 100 games\n");
}

#[test]
fn each_game_of_autoplay_is_the_board_of_that_number() {
    let home = Home::new();
    let autoplay = [&["autoplay", "--games", "30"][..], &SERIES].concat();
    let each = home.run(&[&autoplay[..], &["--each"]].concat(), "");
    assert!(PAGE.contains(each.output.lines().next().unwrap()), "{}", each.output);
    let games = each.answers();
    let sum = &home.run(&[&autoplay[..], &["--json"]].concat(), "").answers()[0];
    assert_eq!(json!(games.len()), sum["games"]);
    assert_eq!(json!(games.iter().filter(|game| game["won"] == true).count()), sum["wins"]);

    let mut piped = home.converse(&[&["play", "--json"][..], &SERIES].concat());
    for (command, number) in [("new 17", 17), ("new 1", 1), ("new", 2)] {
        let game = &games[number - 1];
        assert_eq!(game["game"], number);
        piped.ask(command);
        piped.ask(&format!("open {} {}", game["start"][0], game["start"][1]));
        let layout = home.run(&["inspect", "--json", game["code"].as_str().unwrap()], "");
        piped.ask("restart");
        assert_eq!(piped.ask("mines")["rows"], layout.answers()[0]["rows"], "{command}");
        piped.ask("mines");
    }
    assert!(piped.ask("new 0")["error"].as_str().unwrap().contains("whole number from 1"));
}

#[test]
fn a_batch_answers_a_blank_line_too() {
    for command in ["analyze", "fewest"] {
        let answers = Home::new().run(&[command, "--batch"], "\n \r\n").answers();
        assert_eq!(answers.len(), 2);
        assert!(answers[1]["error"].as_str().unwrap().contains("empty"));
    }
}
