//! `sapper generate`.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::Home;

#[test]
fn layouts_have_a_header_and_a_blank_line_between() {
    let outcome = Home::new()
        .run(&["generate", "--size", "3x2", "--mines", "2", "--start", "1,1", "--count", "2"], "");
    assert_eq!(outcome.output, "3x2x2\n..*\n..*\n\n3x2x2\n..*\n..*\n");
}

#[test]
fn every_spelling_of_a_size_lays_sixteen_mines_in_a_hundred_cells() {
    let table = [
        ("30x16", "30x16x77/"),
        ("30X16", "30x16x77/"),
        ("30×16", "30x16x77/"),
        ("30 x 16", "30x16x77/"),
        ("1x2", "1x2x1/"),
    ];
    for (size, header) in table {
        let outcome =
            Home::new().run(&["generate", "--size", size, "--start", "1,1", "--one-line"], "");
        assert!(outcome.output.starts_with(header), "{outcome:?}");
    }
}

#[test]
fn the_settings_file_is_not_read() {
    let home = Home::new();
    home.write_settings("width = 20\nnonsense");
    let outcome = home.run(&["generate", "--start", "1,1"], "");
    assert!(outcome.output.starts_with("9x9x10\n") && outcome.errors.is_empty(), "{outcome:?}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    let mut command = home.command(&["generate", "--start", "1,1", "--count", "99999999999"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}

#[test]
fn json_has_a_line_for_each_layout_and_agrees_with_inspect() {
    let home = Home::new();
    let flags = ["generate", "--size", "7x4", "--seed", "5", "--start", "2,3", "--count", "3"];
    let boards = home.run(&[&flags[..], &["--json"]].concat(), "").answers();
    let lines = home.run(&[&flags[..], &["--one-line"]].concat(), "").output;
    assert_eq!(boards.len(), 3);
    for (board, line) in boards.iter().zip(lines.lines()) {
        assert_eq!(board["rows"], json!(line.split('/').skip(1).collect::<Vec<_>>()));
        assert_eq!(board["start"], json!([2, 3]));
        let code = board["code"].as_str().unwrap();
        let inspected = &home.run(&["inspect", "--json", code], "").answers()[0];
        for key in ["width", "height", "mines", "3bv", "rows", "start", "code"] {
            assert_eq!(board[key], inspected[key], "{key}");
        }
    }
    assert_eq!(home.run(&[&flags[..], &["--json", "--one-line"]].concat(), "").status, Some(2));
}
