//! Layouts as people save and type them.

use sapper::formats::read_layout;

use crate::support::one_line;

#[test]
fn every_spelling_gives_the_same_board() {
    let utf16: Vec<u8> =
        "\u{feff}*...\r\n....\r\n..*.".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings: [&[u8]; 14] = [
        b"# 123\n*...\n....\n..*.",
        b"4 x 3\n*...\n....\n..*.",
        b"4x3x2\n*...\n....\n..*.\n",
        b"4x3x2/*.../..../..*.",
        b"*.../..../..*./",
        b"4 X 3 X 2\r\n\r\n* . . .\r\n. . . .\r\n. . * .\r\n\r\n",
        b"\xef\xbb\xbf*100\n1211\n01*1",
        b"Lesson 3, 12/05/2024\n\n*,.,.,.\n.;.;.;.\n.\t.\t*\t.\n",
        b"2024\n4x3x2\n*...\n....\n..*.",
        b"Le\xe7on\r*...\r....\r..*.\r",
        b"\"*\",\".\",\".\",\".\"\n....\n..*.",
        "4×3×2\n*…\n….\n..*.".as_bytes(),
        b"*hhH\n####\n??*?",
        &utf16,
    ];
    for spelling in spellings {
        let read = read_layout(spelling).map(|layout| one_line(&layout));
        assert_eq!(read.as_deref(), Ok("*.../..../..*."), "{}", String::from_utf8_lossy(spelling));
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let too_wide = format!("*{}", ".".repeat(2000));
    let table = [
        ("*...\n\n...\n", Some(3), "3 cells, but the first row has 4"),
        ("4x2x1\n*..\n...", Some(2), "3 cells, but the header says 4"),
        ("title\n3x3x1\n*..\n...", Some(2), "3 rows, but the board has 2"),
        ("3x1x2\n*..", Some(1), "2 mines, but the rows hold 1"),
        ("2001x1x1\n*", Some(1), "from 1 to 2000"),
        ("*..\n.9.", Some(2), "“9” is not a cell"),
        ("*.x.\n....\n..*.", Some(1), "“x” is not a cell"),
        ("*.F", Some(1), "no flags"),
        ("2x1x1\n*.\n\n2x1x1\n.*", Some(4), "second board"),
        (&too_wide, Some(1), "limit of 2000"),
        ("**\n**", None, "every cell is a mine"),
        ("4x3x2/F100/.211/....", None, "position"),
        (" \n", None, "empty"),
        ("\0\u{1}\u{2}", None, "not text"),
    ];
    for (text, line, cause) in table {
        let error = read_layout(text.as_bytes()).unwrap_err();
        let message = error.to_string();
        let named = message.strip_prefix("line ").and_then(|rest| rest.split_once(':'));
        assert_eq!(named.map(|(number, _)| number.parse::<usize>().unwrap()), line, "{error}");
        assert!(message.contains(cause), "{error}");
    }
}

#[test]
fn a_spreadsheet_with_empty_cells_is_told_what_to_write_in_them() {
    for text in ["*,,,\n,,,\n,,*,", "4x3x2,,,\n*,,,\n,,,\n,,*,", "*;;*\n;*;"] {
        let error = sapper::formats::read_layout(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains("has an empty cell; write ."), "{text}: {error}");
    }
    assert!(sapper::formats::read_layout(b",*,.,,\n,.,.,,").is_ok());
}
