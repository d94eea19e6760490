//! What counts in the statistics, the review in the terminal, and GNOME Mines' times.

use serde_json::{Value, json};

use crate::support::{BOARD, Home};
use crate::terminal::Terminal;

const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const RIGHT: &str = "\x1b[C";

/// An opening in the second cell leaves the one mine to the fourth cell or the fifth.
pub(crate) fn small_game(home: &Home) -> Terminal {
    Terminal::play(home, &["--size", "5x1", "--mines", "1", "--guesses", "luck"])
}

/// Gives the first click, on new boards until it leaves a second to make: the last cell.
fn begin(terminal: &mut Terminal) -> u32 {
    let mut one_click_wins = 0;
    loop {
        // Pausing waits for the click to be taken, and works only on a game in play.
        terminal.send(&format!("{HOME}{RIGHT} p"));
        if terminal.wait_for_any(&["Paused", "review"]) == 0 {
            terminal.send("p");
            terminal.wait_until_gone("Paused");
            return one_click_wins;
        }
        one_click_wins += 1;
        next_game(terminal);
    }
}

fn next_game(terminal: &mut Terminal) {
    terminal.send("n");
    terminal.wait_until_gone("review");
}

/// Returns the screen that tells of the win.
pub(crate) fn win(terminal: &mut Terminal) -> String {
    begin(terminal);
    terminal.send(&format!("{END} "));
    terminal.wait_for("review");
    terminal.contents()
}

#[test]
fn wins_losses_undos_and_left_games_count_as_the_rules_say() {
    let home = Home::new();
    home.write_settings("figures = true");
    let mut terminal = small_game(&home);
    let (lose, win) = (format!("{END}\x1b[D "), format!("{END} "));
    let table = [
        (win.clone(), "Rank 1"),
        (format!("{END}\x1b[Df{win}"), "Efficiency:\u{a0}67%"),
        (format!("{lose}u{win}"), "Assisted"),
        (format!("mym{win}"), "Assisted"),
        (format!("ry{win}{HOME} "), "Assisted"),
    ];
    let mut one_click_wins = 0;
    for (keys, news) in table {
        one_click_wins += begin(&mut terminal);
        terminal.send(&keys);
        terminal.wait_for(news);
        terminal.wait_for("review");
        next_game(&mut terminal);
    }
    terminal.send("q");
    terminal.assert_ends_in_order();

    let board = &home.run(&["stats", "--json"], "").answers()[0]["boards"][0];
    let counts = ["games", "wins", "no_flag_wins", "assisted_wins", "streak"]
        .map(|key| board[key].as_u64().unwrap() as u32);
    assert_eq!(
        counts,
        [4 + one_click_wins, 2 + one_click_wins, 1 + one_click_wins, 2, 0],
        "{board}"
    );
    assert_eq!(
        (board["best_times"].as_array().unwrap().len(), &board["best_efficiency"]),
        (2, &json!(1.0))
    );
}

#[test]
fn a_loss_gets_its_verdict_and_is_played_on_from_before_it() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.send(&format!("\x1b[A {HOME} v"));
    terminal.wait_for("Lost by a Blunder: The chance of a mine was 50%");
    // To take a replay over and leave it at once is no game.
    terminal.send("\rr");
    terminal.wait_for("Press b");
    assert_eq!(home.run(&["stats", "--json"], "").answers()[0]["boards"][0]["games"], 1);
    terminal.send(&format!("b\x1b[B\x1b[B{HOME} {END} "));
    terminal.wait_for("You won");
}

#[test]
fn gnome_mines_times_are_imported_once_and_a_broken_line_costs_only_itself() {
    let home = Home::new();
    home.write(
        ".local/share/org.gnome.Mines/scores/8-8-10",
        b"12 1700000000 Ann Lee\r\n-3 x\n\n9 1700000500 =1+1;@x\n7 1700000600 Fran\xe7ois M\xfcller\n",
    );
    home.write(".local/share/gnome-mines/scores/8-8-10", "12 1700000000 Ann Lee\r20 1600000000\n");
    home.write(
        ".var/app/org.gnome.Mines/data/gnome-mines/history",
        "2013-05-01T12:34:56+0000 30 16 99 250\n2013-05-01T12:34:56+0000 0 16 99 250\n",
    );
    assert!(home.run(&["stats"], "").output.contains("GNOME Mines has 5 times"));

    let first = home.run(&["stats", "--import-gnome-mines", "--json"], "");
    for said in ["Imported 5 times", "8-8-10, line 2", "history, line 2"] {
        assert!(first.errors.contains(said), "{first:?}");
    }
    let boards = &first.answers()[0]["boards"];
    let best = |key: &str| {
        boards[0]["best_times"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game[key].clone())
            .collect::<Value>()
    };
    assert_eq!(best("seconds"), json!([7.0, 9.0, 12.0, 20.0]));
    assert_eq!(best("player"), json!(["François Müller", "=1+1;@x", "Ann Lee", null]));
    assert_eq!(
        (&boards[0]["games"], &boards[1]["best_times"][0]["date"]),
        (&json!(0), &json!("2013-05-01T12:34:56+00:00"))
    );

    let second = home.run(&["stats", "--import-gnome-mines", "--csv"], "");
    assert!(second.errors.contains("Imported 0 times"), "{second:?}");
    assert!(
        second.output.lines().count() == 6
            && second.output.contains(",'=1+1;'@x,luck,any,,,square\n"),
        "{second:?}"
    );
}

#[test]
fn a_game_under_the_lawns_rule_is_called_a_lawn_game() {
    let home = Home::new();
    home.write_settings("win-rule = \"both\"");
    home.run(&["play", "--plain", BOARD], "open 1 4\nopen 1 1");
    let outcome = home.run(&["stats"], "");
    assert!(outcome.output.starts_with("4×3, 2 mines · Lawn game\n"), "{outcome:?}");
}

#[test]
fn the_patterns_and_the_verdicts_come_from_the_players_own_moves() {
    let home = Home::new();
    let play = |board: &str, commands: &str| home.run(&["play", "--plain", board], commands).output;
    play(".**./..../....", "open 3 1\nopen 1 2");
    play(".**./..../....", "open 3 1\nfinish");
    let wide = ".*......../........../........../........../.........*";
    assert!(play(wide, "open 1 1\nopen 1 2").contains("A poor guess"));
    assert_eq!(
        home.run(&["play", "--json", wide], "open 1 1\nopen 1 2").answers()[1]["verdict"],
        "poor-guess"
    );

    // The second time, the games have been gone through already.
    for _ in 0..2 {
        let stats = &home.run(&["stats", "--json"], "").answers()[0];
        let missed = json!({"pattern": "1-2-2-1", "moves": 1, "blunders": 1, "median_seconds": null, "recent_median_seconds": null});
        assert_eq!(stats["patterns"], json!([missed]));
        assert_eq!(stats["verdicts"], json!({"blunder": 1, "poor-guess": 1, "bad-luck": 0}));
    }
    let text = home.run(&["stats"], "").output;
    assert!(
        text.contains("Lost by a Poor Guess: 1") && text.contains("Weakest: 1-2-2-1 Pattern"),
        "{text}"
    );
}
