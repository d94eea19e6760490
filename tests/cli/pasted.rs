//! Boards and replays as people paste and export them.

use serde_json::{Value, json};

use crate::support::{BOARD, Home, Outcome};
use crate::terminal::Terminal;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pasted");
const LAYOUT: [&str; 3] = ["*...", "....", "..*."];

fn run_on(name: &str, arguments: &[&str]) -> Outcome {
    Home::new().run(&[arguments, &[&format!("{FOLDER}/{name}")]].concat(), "")
}

fn analyze(text: &str) -> Outcome {
    Home::new().run(&["analyze", "--json", "--mines", "2", "-"], text)
}

fn inspect(text: impl Into<Vec<u8>>) -> Outcome {
    Home::new().run(&["inspect", "--json", "-"], text)
}

/// The answer of a command that had nothing to warn of.
#[track_caller]
fn quiet_answer(outcome: &Outcome) -> Value {
    assert!(outcome.status == Some(0) && outcome.errors.is_empty(), "{outcome:?}");
    outcome.answers().remove(0)
}

/// The answer for `4x3x2/.100/.211/....`.
#[track_caller]
fn assert_usual_answer(outcome: &Outcome) {
    let answer = quiet_answer(outcome);
    assert_eq!(
        json!([answer["safe"], answer["mined"]]),
        json!([[[3, 1], [3, 2], [3, 4]], [[3, 3]]])
    );
}

#[track_caller]
fn assert_says(outcome: &Outcome, status: i32, words: &str) {
    assert!(
        outcome.status == Some(status) && outcome.errors.contains(words),
        "{words}: {outcome:?}"
    );
}

#[test]
fn no_row_is_dropped_as_a_title() {
    let size = |answer: &Value| {
        let rows = answer["odds"].as_array().unwrap();
        (rows[0].as_array().unwrap().len(), rows.len())
    };
    let answer = quiet_answer(&run_on("underscore.txt", &["analyze", "--json", "--mines", "4"]));
    assert_eq!((size(&answer), &answer["odds"][0][2]), ((5, 4), &json!(1.0)));

    let outcome = run_on("x-in-top-row.txt", &["analyze", "--json", "--mines", "2"]);
    let answer = &outcome.answers()[0];
    assert_eq!((size(answer), &answer["odds"][3][2]), ((4, 4), &json!(1.0)));

    for (top, sign) in [
        ("oooo", "o"),
        ("abc1", "a"),
        ("OBM1", "O"),
        ("Board:.100", "B"),
        (":smile::one::zero::zero:", ":smile:"),
        (". 1 0 0  2 mines left", "m"),
        (".100 <- here", "<"),
        ("~.", "~"),
    ] {
        let outcome = analyze(&format!("My game\n{top}\n.211\n....\n"));
        assert_says(&outcome, 1, &format!("line 2: “{sign}” is not a cell"));
    }
}

#[test]
fn what_may_have_meant_something_else_is_refused_with_its_doubt() {
    let mines = ["analyze", "--mines", "4"];
    assert_says(&run_on("two-boards.txt", &mines), 1, "line 6: there are two boards");
    assert_says(&run_on("row-with-note.txt", &mines), 1, "line 1: “(” is not a cell");
    assert_says(&run_on("hash-mines.txt", &["inspect"]), 1, "if one of them is a mine");
    assert_says(&run_on("mines-left.txt", &["analyze", "--mines", "3"]), 1, "makes 4 mines in all");
    let table = [
        ("_1.\n_1.\n_1.\n_1.\n_1.", "row 1, column 1, and those like it, may be empty or closed"),
        ("  1#\n  2#\n  1#\n  1#", "if a space stands for a cell"),
        ("###\n111\n\n111\n###", "two boards"),
        ("====\n.211\n....", "“=” is not a cell"),
        ("###\n111\n-----\n111\n###", "two boards"),
        ("30x16\n.100\n.211\n....", "not of the size “30x16”"),
        ("______\n###12#\n###1##", "looks empty, but touches a closed one"),
        ("Mines: 2\n.100\n.211\n....\n3 mines", "line 5: this is a second number of mines"),
        ("cut: up\n.100\n.211\n....", "top, right, bottom, left"),
    ];
    for (text, words) in table {
        assert_says(&analyze(text), 1, words);
    }
}

#[test]
fn the_rules_choose_what_a_sign_means() {
    let with_two_mines = [
        "dot-as-empty",
        "dot-open",
        "two-squares",
        "array",
        "array-strings",
        "dash-covered",
        "flag-letter",
        "ruler",
        "blank-open",
        "star-known",
        "star-covered",
    ];
    for name in with_two_mines {
        assert_usual_answer(&run_on(
            &format!("{name}.txt"),
            &["analyze", "--json", "--mines", "2"],
        ));
    }
    for name in
        ["count-in-words.txt", "count-alone.txt", "short-last-line.txt", "own-json-indented.json"]
    {
        let outcome = run_on(name, &["analyze", "--json"]);
        assert_usual_answer(&outcome);
        assert_eq!(outcome.answers()[0]["exact"], true, "{name}");
    }
    let rows = |name| quiet_answer(&run_on(name, &["inspect", "--json"]))["rows"].clone();
    assert_eq!(rows("spaces-as-empty.txt"), json!([".101.", ".101.", ".101."]));
    assert_eq!(rows("underscore-border.txt"), json!(["...100", "...100", "..1211", "...1.1"]));
    let left = quiet_answer(&run_on("mines-left.txt", &["analyze", "--json"]));
    assert_eq!(left["odds"][2][1], 0.25);
    assert_eq!(quiet_answer(&inspect("*100\n1211\n01X1"))["rows"], json!(["*100", "1211", "01.1"]));
}

#[test]
fn without_the_total_only_what_holds_for_every_total_is_claimed() {
    let answer = quiet_answer(&run_on("no-count.txt", &["analyze", "--json"]));
    assert_eq!(json!([answer["exact"], answer["safe"]]), json!([false, [[3, 2], [4, 1], [4, 3]]]));
    let home = Home::new();
    let answer = quiet_answer(&home.run(&["analyze", "--json", "1../..."], ""));
    assert_eq!(json!([answer["safe"], answer["totals"]]), json!([[], [1, 3]]));
    let text = home.run(&["analyze", "1../..."], "").output;
    assert!(
        text.starts_with("1..\n...\n") && text.contains("Nothing is safe from what is shown"),
        "{text}"
    );
    assert!(text.contains("If it is 1, the fewest that fit, 2 more cells are safe."), "{text}");
    let text = run_on("counter-words.txt", &["analyze"]).output;
    assert!(
        text.contains("Not a guess: 1 cell is safe") && !text.contains("5 mines left"),
        "{text}"
    );
}

#[test]
fn nothing_is_claimed_that_depends_on_the_cells_past_a_cut_side() {
    let home = Home::new();
    let proved = |arguments: &[&str], input: &str| {
        let answer = quiet_answer(&home.run(&[&["analyze", "--json"], arguments].concat(), input));
        json!([answer["safe"], answer["mined"], answer["cut"]])
    };
    let board = "4x3x2/.100/.211/....";
    assert_eq!(proved(&[board, "--cut", "top,right"], ""), json!([[], [], ["top", "right"]]));
    assert_eq!(proved(&["1F./...", "--cut", "left"], "")[0], json!([]));
    assert_eq!(proved(&["1*?/???", "--cut", "top,left"], "")[0], json!([[2, 1], [2, 2]]));

    let converted = home.run(&["convert", board, "-", "--cut", "right,top"], "").output;
    assert_eq!(converted, "cut: top, right\n.100\n.211\n....\n");
    assert_eq!(proved(&[], &converted)[2], json!(["top", "right"]));
    assert_usual_answer(&home.run(&["analyze", "--json", "--whole", "--mines", "2"], converted));
    assert_says(&home.run(&["analyze", board, "--cut", "up"], ""), 2, "top, right, bottom, left");
}

#[test]
fn the_usual_position_is_read_in_every_spelling() {
    for name in ["x-closed.txt", "middle-dot.txt", "emoji.txt", "piped-output.txt"] {
        assert_usual_answer(&run_on(name, &["analyze", "--json", "--mines", "2"]));
    }
    for name in ["all-flags.mine", "metasweeper.board", "piped-output.txt"] {
        assert_usual_answer(&run_on(name, &["analyze", "--json"]));
    }
    let spellings = [
        "Stuck here, any ideas?\n\n```text\n#1__\n#211\n####\n```\nThanks in advance",
        "> x 1 0 0\n> x 2 1 1\n> x x x x",
        "+---+---+---+---+\n| ? | 1 | 0 | 0 |\n+---+---+---+---+\n| ? | 2 | 1 | 1 |\n| ? | ? | ? | ? |",
        "┌────┐\n│■100│\n│■211│\n│■■■■│\n└────┘",
        ":blue_square::one::zero::zero:\n:blue_square::two::one::one:\n🟦🟦🟦🟦",
        "Is this a 50/50?\n.100\n.211\n....",
        "Stuck here... what now???\n.100\n.211\n....",
        "Map:\n.100\n.211\n....",
        "Width: 4\nHeight: 3\nBoard:\n.100\n.211\n....",
        "3 4\n.100\n.211\n....",
        "_100\n_211\n____",
        "Puzzle #123\n.100\n.211\n....",
        "💣 2\n.100\n.211\n....",
        "I have a 1-2-1 here\n.100\n.211\n....",
        "Score 1200\n. 1 0 0\n. 2 1 1\n. . . .",
        "Easy\n.100\n.211\n....",
        "1 2 3 4\n. 1 0 0\n. 2 1 1\n. . . .",
        "#,1,,\n#,2,1,1\n#,#,#,#",
        "#1\n#211\n####",
        ".100\n\n.211\n\n....",
        "|   | a | b | c | d |\n|---|---|---|---|---|\n| 1 | ? | 1 | 0 | 0 |\n| 2 | ? | 2 | 1 | 1 |\n| 3 | ? | ? | ? | ? |",
        "{\"mines\": 2, \"board\": [[null, 1, 0, 0], [null, 2, 1, 1], [null, null, null, null]]}",
        "Is [3, 2] safe?\n.100\n.211\n....",
    ];
    for text in spellings {
        assert_usual_answer(&analyze(text));
    }
}

#[test]
fn a_row_with_x_is_not_taken_for_a_header_or_a_size() {
    for rows in
        [["1x2x1", "xxxxx"].as_slice(), &["xxxxx", "5x2x3", "xxxxx", "xxxxx"], &["1x1", "xxx"]]
    {
        let answer = quiet_answer(&inspect(rows.join("\n")));
        assert_eq!(
            answer["rows"],
            json!(rows.iter().map(|row| row.replace('x', ".")).collect::<Vec<_>>())
        );
    }
    assert_eq!(quiet_answer(&inspect("5x1x2\n1xx1x"))["mines"], 2);
}

#[test]
fn sappers_own_output_is_read_back() {
    let home = Home::new();
    let play =
        |flags: &[&str], commands| home.run(&[&["play", BOARD], flags].concat(), commands).output;
    for flags in [&[][..], &["--json"]] {
        assert_usual_answer(&home.run(&["analyze", "--json"], play(flags, "open 1 4")));
        let several =
            home.run(&["inspect", "--json", "-"], play(flags, "open 1 4\nhint\nflag 1 1\nhint"));
        assert_says(&several, 0, "the last is read");
        let answer = &several.answers()[0];
        assert_eq!(json!([answer["mines"], answer["rows"]]), json!([2, ["F100", ".211", "...."]]));

        let lost = inspect(play(flags, "open 1 4\nflag 3 3\nflag 3 1\nopen 1 1"));
        assert_eq!(lost.answers()[0]["rows"], json!(LAYOUT), "{lost:?}");
        let described = home.run(&[&["inspect", BOARD], flags].concat(), "").output;
        assert_eq!(quiet_answer(&inspect(described))["rows"], json!(LAYOUT));
    }
}

#[test]
fn the_terminal_games_screen_is_read_back() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["play", BOARD], &[]);
    terminal.wait_for("q quit");
    terminal.send("\x1b[A\x1b[F ");
    terminal.wait_for("2  1  1");
    assert_usual_answer(&home.run(&["analyze", "--json"], terminal.contents()));

    let narrow = "2 mines left  0:03\n╭────────╮\n│· 1     │\n│o 2<1<1 │\n│· · m · │\n╰────────╯";
    assert_usual_answer(&home.run(&["analyze", "--json"], narrow));
    let scrolled = narrow.replace("╰────────╯", "╰ Row 1 →╯");
    assert_says(&analyze(&scrolled), 1, "only a part of the board");
}

#[test]
fn layouts_are_read_from_chats_links_and_other_programs() {
    let rows = |name| quiet_answer(&run_on(name, &["inspect", "--json"]))["rows"].clone();
    assert_eq!(rows("size-line.txt"), json!(["*.", ".."]));
    assert_eq!(rows("spoilers.txt"), json!(["*..", "..."]));
    for name in ["mbf-hex.txt", "metasweeper.board", "tatham.sav"] {
        assert_eq!(rows(name), json!(LAYOUT), "{name}");
        let pasted = std::fs::read(format!("{FOLDER}/{name}")).unwrap();
        assert_eq!(quiet_answer(&inspect(pasted))["rows"], json!(LAYOUT), "{name}");
    }
    let codes = [
        "04 03 00 02 00 00 02 02",
        "0403000200000202",
        "https://example.org/puzzles/js/mines.html#4x3:3,0,u802",
        "<https://example.org/mines.html#4x3%3A3%2C0%2Cu802>",
        "*xxx/xxxx/xx*x",
        ">!💣!<>!1!<>!0!<>!0!</1211/01*1",
    ];
    for code in codes {
        let answer = quiet_answer(&Home::new().run(&["inspect", "--json", code], ""));
        assert_eq!(json!([answer["rows"], answer["3bv"]]), json!([LAYOUT, 3]), "{code}");
    }
    let emoji = "# MINESWEEPER-BOARD v0.1\n# Render: emoji\nrows: 1\ncolumns: 4\nmines: 2\n[view]\n🚩2️⃣💥⬜";
    assert_eq!(quiet_answer(&inspect(emoji))["rows"], json!(["F2.."]));
}

#[test]
fn rawvf_is_read_as_each_program_writes_it() {
    let home = Home::new();
    for name in
        ["no-mines-line.rawvf", "no-board-line.txt", "superclick.rawvf", "western-name.rawvf"]
    {
        let path = format!("{FOLDER}/{name}");
        assert_eq!(home.run(&["convert", &path, "trip.evf"], "").status, Some(0));
        for file in [&path, "trip.evf"] {
            let answer = quiet_answer(&home.run(&["inspect", "--json", file], ""));
            let found = json!([answer["rows"], answer["won"], answer["seconds"]]);
            assert_eq!(found, json!([LAYOUT, true, 3.0]), "{name}");
        }
    }
    let western = quiet_answer(&run_on("western-name.rawvf", &["inspect", "--json"]));
    assert_eq!(western["player"], "Jürgen Müller");
}

#[test]
fn rules_formats_and_links_that_are_not_read_are_refused_by_name() {
    let options =
        [("elmar", "ElmarTechnique: On"), ("nono", "NonoMouse: On"), ("lives", "Lives: 2")];
    for (name, option) in options {
        assert_says(
            &run_on(&format!("{name}.rawvf"), &["inspect"]),
            1,
            &format!("“{option}” changes the rules"),
        );
    }
    let replay = |header: &str, events: &str| {
        inspect(format!("Width: 3\nHeight: 1\n{header}\nBoard:\n0*0\n{events}"))
    };
    assert_says(&replay("superflag: on", ""), 1, "SuperFlag");
    assert_says(&replay("SquareSize: 300", ""), 1, "SquareSize is “300”");
    assert_says(&replay("", "Events:\nBoard:\n*00"), 1, "the board changes in line 7");
    assert_says(&replay("Status: won", ""), 0, "its mouse events do not win it");
    quiet_answer(&replay("Lives: 1\nAutoflag: Off", ""));

    let home = Home::new();
    home.write("set.EVFS", "*.");
    assert_says(&home.run(&["inspect", "set.EVFS"], ""), 1, "sapper stats --import");
    for name in ["game.MVR", "board.mgb"] {
        home.write(name, "*.");
        assert_says(
            &home.run(&["inspect", name], ""),
            1,
            &format!("does not read {}", name[name.find('.').unwrap()..].to_lowercase()),
        );
    }
    assert_says(
        &home.run(&["inspect", "https://example.org/game/12"], ""),
        2,
        "links to example.org",
    );
    assert_says(&inspect("?b=2&m=00220c8014"), 1, "ZiNi");
}
