//! Fair play, grades and the daily board: piped, in the terminal, and across a kill.

use serde_json::{Value, json};

use crate::history::RESUME;
use crate::support::{BOARD, CONFIG, Conversation, Home};
use crate::terminal::Terminal;

/// So full that most moves are guesses.
fn crowded(guesses: &str) -> Vec<&str> {
    let board = ["--size", "8x6", "--mines", "20", "--first-click", "safe", "--seed", "5"];
    [&["play", "--json", "--guesses", guesses], &board[..]].concat()
}

/// Opens a safe cell if there is one, and otherwise the likeliest mine that is not proved.
fn boldest_move(game: &mut Conversation) -> String {
    let answer = game.ask("odds");
    let mut cells = Vec::new();
    for (row, odds) in (1..).zip(answer["odds"].as_array().expect("odds")) {
        for (column, chance) in (1..).zip(odds.as_array().expect("a row")) {
            cells.extend(chance.as_f64().map(|chance| (chance, format!("open {row} {column}"))));
        }
    }
    cells.retain(|&(chance, _)| chance < 1.0);
    cells.sort_by(|one, other| one.0.total_cmp(&other.0));
    let index = if cells[0].0 == 0.0 { 0 } else { cells.len() - 1 };
    cells.swap_remove(index).1
}

#[test]
fn a_game_goes_on_exactly_after_a_kill_at_every_move() {
    let home = Home::new();
    let mut whole = home.converse(&crowded("strict"));
    let mut played = vec![("open 3 3".to_owned(), whole.ask("open 3 3"))];
    while played[played.len() - 1].1["status"] == "playing" {
        let line = boldest_move(&mut whole);
        if played.len() % 7 == 0 {
            let answer = whole.ask(&line);
            played.push((line.clone(), answer));
            played.push(("undo".to_owned(), whole.ask("undo")));
        }
        let answer = whole.ask(&line);
        played.push((line, answer));
    }
    let ending = &played[played.len() - 1].1;
    assert_eq!(ending["status"], "won");
    assert!(ending["rescues"].as_u64().unwrap() >= 3, "{ending}");
    assert!(ending["forced_guesses"].as_u64() >= ending["rescues"].as_u64());

    let home = Home::new();
    for (nth, (line, answer)) in played.iter().enumerate() {
        let mut game = home.converse(&if nth == 0 { crowded("strict") } else { RESUME.to_vec() });
        assert_eq!(&game.ask(line), answer, "move {nth}");
        game.end_by(["TERM", "HUP"][nth % 2]);
    }
}

#[test]
fn a_loss_says_whether_it_was_luck() {
    let home = Home::new();
    for (board, moves, verdict) in [
        (
            "..*/...",
            "open 1 1\nopen 1 3\n",
            "Bad luck: you had to guess, and the chance of a mine was 50%.",
        ),
        (
            BOARD,
            "open 1 4\nopen 3 3\n",
            "the numbers proved that mine. Row 3, column 2 was sure to be safe.",
        ),
        (
            BOARD,
            "open 1 4\nopen 1 1\n",
            "no need to guess, since row 3, column 1 was sure to be safe.",
        ),
    ] {
        let output = home.run(&["play", board], moves).output;
        assert!(output.contains(verdict), "{output}");
    }
}

#[test]
fn strict_play_names_the_safe_cell_that_was_missed() {
    let home = Home::new();
    let mut game = home.converse(&[
        "play",
        "--json",
        "--level",
        "expert",
        "--seed",
        "1",
        "--guesses",
        "STRICT",
    ]);
    game.ask("open 4 4");
    let odds = game.ask("odds");
    let loss = game.ask("open 16 30");
    assert_eq!((&loss["status"], &loss["verdict"]), (&json!("lost"), &json!("blunder")));
    let index = |axis: usize| loss["missed"][axis].as_u64().unwrap() as usize - 1;
    assert_eq!(odds["odds"][index(0)][index(1)], 0.0);
}

#[test]
fn a_generated_board_has_its_grade_and_others_have_none() {
    let home = Home::new();
    let grade_of = |source: &str| home.run(&["inspect", "--json", source], "").answers().remove(0);
    for grade in ["easy", "medium", "hard", "evil"] {
        let flags = ["generate", "--json", "--level", "expert", "--start", "1,1", "--seed", "2"];
        let board = home.run(&[&flags[..], &["--grade", grade]].concat(), "").answers().remove(0);
        assert_eq!(grade_of(board["code"].as_str().unwrap())["grade"], grade);
    }
    assert_eq!(grade_of("*.../..../..*.").get("grade"), Some(&Value::Null));

    let flags = ["generate", "--size", "200x200", "--mines", "1", "--start", "1,1"];
    let hopeless = home.run(&[&flags[..], &["--grade", "evil"]].concat(), "");
    assert_eq!((hopeless.status, hopeless.output.as_str()), (Some(1), ""));
    assert!(hopeless.errors.contains("that has this grade"), "{}", hopeless.errors);
}

#[test]
fn wrong_values_are_refused_with_what_is_allowed() {
    let home = Home::new();
    for (flag, value, allowed) in [
        ("--guesses", "kind", "luck, fair, strict"),
        ("--grade", "tough", "any, easy, medium, hard, evil"),
        ("--daily", "2027-02-30", "2027-03-01"),
        ("--daily", "1-3-27", "2027-03-01"),
        ("--daily", "tomorrow", "today"),
    ] {
        let outcome = home.run(&["play", flag, value], "");
        assert_eq!(outcome.status, Some(2));
        assert!(outcome.errors.contains(value) && outcome.errors.contains(allowed), "{outcome:?}");
    }
    assert_eq!(home.run(&["play", "--daily", "today", "--level", "expert"], "").status, Some(2));
}

#[test]
fn a_daily_board_is_the_same_under_any_settings() {
    let plain = Home::new();
    let other = Home::new();
    plain.write_settings("");
    other.write_settings("width = 20\nguesses = \"strict\"\ngrade = \"evil\"\n");
    let [one, two] = [plain, other].map(|home| {
        home.run(
            &["play", "--json", CONFIG[0], CONFIG[1], "--daily", "2027-03-01"],
            "board\nfinish\n",
        )
    });
    assert_eq!(one.output, two.output);
    let answers = one.answers();
    assert_eq!((&answers[0]["start"], &answers[1]["status"]), (&json!([5, 5]), &json!("won")));
}

#[test]
fn the_terminal_offers_fair_play_after_bad_luck() {
    let home = Home::new();
    home.write_settings("");
    let mut terminal = Terminal::play(&home, &["..*/..."]);
    // The cursor starts in the second row, on the middle cell.
    terminal.send("\x1b[D \x1b[A\x1b[C\x1b[C ");
    terminal.wait_for("Bad luck");
    terminal.wait_for("c for a fair one");
    terminal.send("c");
    terminal.wait_for("Fair");
    terminal.send("t");
    terminal.wait_for("Daily");
    terminal.wait_until_gone("Fair");
    terminal.send("q");
    terminal.assert_ends_in_order();
    assert!(std::fs::read_to_string(home.settings()).unwrap().contains("guesses = \"fair\""));
}

/// Its first click, in the corner, leaves a guess, and the cell to its right has the mine.
const COIN_FLIP: [&str; 8] =
    ["--size", "2x2", "--mines", "1", "--first-click", "safe", "--seed", "10"];

#[test]
fn a_script_is_classic_whatever_the_desktop_has_set() {
    let home = Home::new();
    let play = |flags: &[&str]| {
        let arguments = [&["play", "--json"], &COIN_FLIP[..], flags].concat();
        home.run(&arguments, "open 1 1\nopen 1 2").answers()[1]["status"].clone()
    };
    assert_eq!(play(&[]), "lost");
    assert!(!home.settings().exists());
    assert_eq!(play(&["--config", "new.toml"]), "lost");
    home.write_settings("guesses = 'fair'");
    assert_eq!(play(&[]), "lost");
    assert_eq!(play(&CONFIG), "playing");
}

#[test]
fn a_plain_game_is_fair_explains_its_first_rescue_and_counts() {
    let home = Home::new();
    let play = || {
        let arguments = [&["play", "--plain"], &COIN_FLIP[..]].concat();
        home.run(&arguments, "open 1 1\nopen 1 2\nfinish").output
    };
    let (first, second) = (play(), play());
    assert!(first.contains("won") && !first.contains("Never lose"), "{first}");
    assert_eq!(first.matches("Rescued: you had to guess, so the mine moved").count(), 1);
    assert!(first.find("Rescued:") < first.find("won"), "{first}");
    assert!(second.contains("won") && !second.contains("Rescued:"), "{second}");
    let statistics = home.run(&["stats"], "").output;
    assert!(statistics.contains("Fair") && statistics.contains("Games: 2"), "{statistics}");
}

#[test]
fn a_plain_game_goes_on_after_a_resume() {
    let home = Home::new();
    home.run(&["play", "--plain", BOARD], "open 1 4");
    let output = home.run(&["play", "--plain", "--resume"], "flag 1 1").output;
    assert!(output.starts_with("F100\n"), "{output}");
}

#[test]
fn the_terminal_is_fair_at_first_and_offers_fair_once_to_a_classic_player() {
    let fresh = Home::new();
    let mut terminal = Terminal::play(&fresh, &COIN_FLIP);
    terminal.wait_for("Fair");
    terminal.send("\x1b[A\x1b[D \x1b[C ");
    terminal.wait_for("Rescued: you had to guess");

    let home = Home::new();
    home.write_settings("width = 9");
    Terminal::play(&home, &[]).wait_for("Press c to play Fair");
    assert!(!home.run(&["play", "--plain"], "board").output.contains("Never lose"));
    assert_eq!(std::fs::read_to_string(home.settings()).unwrap(), "width = 9");
}
