//! `sapper fewest`.

use std::fs;

use crate::support::{BOARD, Home, samples};

#[test]
fn the_moves_win_the_piped_game_in_exactly_that_many_clicks() {
    let home = Home::new();
    let board = "8x8x10/......../......../......../...**.*./**...*../....*.../......../..**.*..";
    let answer = &home.run(&["fewest", "--json", board], "").answers()[0];
    assert_eq!([&answer["clicks"], &answer["zini"], &answer["3bv"]], [11, 11, 16]);
    let moves = answer["moves"].as_array().unwrap();
    let moves: Vec<&str> = moves.iter().map(|made| made.as_str().unwrap()).collect();
    assert_eq!(moves.len(), 11);
    let game = home.run(&["play", "--json", board], moves.join("\n")).answers();
    let won: Vec<bool> =
        game.iter().rev().take(2).map(|answer| answer["status"] == "won").collect();
    assert_eq!(won, [true, false]);

    let text = home.run(&["fewest"], board).output;
    assert!(text.starts_with("Fewest Clicks: 11\nZiNi: 11\n3BV: 16\n\nopen "), "{text}");
}

#[test]
fn a_batch_answers_each_line_at_once_and_goes_on_after_a_bad_one() {
    let home = Home::new();
    let mut batch = home.converse(&["fewest", "--batch"]);
    assert!(batch.ask("4x3x2/.100/.211/....")["error"].is_string());
    assert_eq!(batch.ask(BOARD)["exact"], true);
    assert_eq!(home.run(&["fewest"], "4x3x2/.100/.211/....").status, Some(1));
}

#[test]
fn the_sample_boards_have_the_values_of_the_reference() {
    let Some(samples) = samples() else { return };
    let table = fs::read_to_string(samples.join("fewest.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let boards: Vec<&str> = rows.iter().map(|row| row[3]).collect();
    let answers = Home::new().run(&["fewest", "--batch"], boards.join("\n")).answers();
    assert_eq!(answers.len(), rows.len());
    for (answer, row) in answers.iter().zip(&rows) {
        let found = ["3bv", "zini", "clicks", "exact"].map(|key| answer[key].to_string());
        assert_eq!(found, [row[0], row[1], row[2], "true"], "{}", row[3]);
    }
}
