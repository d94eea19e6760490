//! AVF, RMV and MVF, which Sapper only reads. Small writers make a file in each of their versions.

use serde_json::json;

use crate::support::Home;

/// Wider than 256 pixels, so that both bytes of a position matter.
const ROWS: [&str; 2] = ["..*.................", ".................*.."];
/// Each as its column and its row.
const MINES: [[u8; 2]; 2] = [[2, 0], [17, 1]];
const WIDTH: u8 = 20;
const HEIGHT: u8 = 2;
const PLAYER: &str = "René K";

const LEFT: usize = 0;
const RIGHT: usize = 1;
const MIDDLE: usize = 2;

#[derive(Clone, Copy)]
struct Event {
    millis: u32,
    button: usize,
    is_press: bool,
    x: u16,
    y: u16,
}

/// Each click is a time, the buttons that go down and then up, a row and a column.
fn events(clicks: &[(u32, &[usize], u16, u16)]) -> Vec<Event> {
    let mut events = Vec::new();
    for &(millis, buttons, row, column) in clicks {
        for is_press in [true, false] {
            for &button in buttons {
                events.push(Event {
                    millis,
                    button,
                    is_press,
                    x: column * 16 + 8,
                    y: row * 16 + 8,
                });
            }
        }
    }
    events
}

/// The win needs every click, and so all three buttons.
fn won_game() -> Vec<Event> {
    events(&[
        (0, &[LEFT], 0, 0),
        (520, &[RIGHT], 0, 2),
        (1030, &[LEFT, RIGHT], 0, 1),
        (2000, &[LEFT], 0, 10),
        (2990, &[LEFT], 0, 19),
        (30_400, &[RIGHT], 1, 17),
        (71_250, &[MIDDLE], 0, 18),
    ])
}

fn lost_game() -> Vec<Event> {
    events(&[(0, &[LEFT], 0, 0), (4070, &[LEFT], 1, 17)])
}

fn check(name: &str, write: impl Fn(&[Event]) -> Vec<u8>) {
    let home = Home::new();
    let (_, format) = name.split_once('.').expect("an extension");
    for (events, seconds, won) in [(won_game(), 71.25, true), (lost_game(), 4.07, false)] {
        home.write(name, write(&events));
        let run = home.run(&["inspect", "--json", name], "");
        let found = run.answers().pop().unwrap_or_else(|| panic!("{name}: {run:?}"));
        let keys = ["format", "rows", "mines", "start", "seconds", "won", "player"];
        assert_eq!(
            json!(keys.map(|key| &found[key])),
            json!([format, ROWS, 2, [1, 1], seconds, won, PLAYER]),
            "{name}"
        );
    }
}

#[test]
fn an_avf_gives_its_board_time_result_and_player() {
    check("game.avf", avf);
}

#[test]
fn an_rmv_of_either_version_gives_its_board_time_result_and_player() {
    check("version-1.rmv", |events| rmv(events, 1));
    check("version-2.rmv", |events| rmv(events, 2));
}

#[test]
fn an_mvf_of_each_generation_gives_its_board_time_result_and_player() {
    check("0-96.mvf", early_mvf);
    check("0-97.mvf", |events| mvf(events, b'5'));
    check("2007.mvf", |events| mvf(events, b'7'));
}

/// A number in `length` bytes, the highest first.
#[test]
fn a_chinese_name_that_is_valid_utf8_too_is_read_as_gbk_in_china() {
    // As long as the name that it replaces.
    let name = "谢伟谢";
    let events = won_game();
    for (file_name, mut file) in
        [("a.avf", avf(&events)), ("a.rmv", rmv(&events, 1)), ("a.mvf", early_mvf(&events))]
    {
        let start = file.windows(6).rposition(|bytes| bytes == windows_name()).unwrap();
        file[start..start + 6].copy_from_slice(&encoding_rs::GBK.encode(name).0);
        let home = Home::new();
        home.write(file_name, file);
        let mut command = home.command(&["inspect", "--json", file_name]);
        let output = command.env("LANG", "zh_CN.UTF-8").output().unwrap().stdout;
        assert!(String::from_utf8(output).unwrap().contains(name), "{file_name}");
    }
}

fn number(value: u32, length: usize) -> Vec<u8> {
    value.to_be_bytes()[4 - length..].to_vec()
}

/// The width, the height, the mine count and the mines, which are counted from `first`.
fn board(first: u8) -> Vec<u8> {
    let mut bytes = vec![WIDTH, HEIGHT, 0, MINES.len() as u8];
    bytes.extend(MINES.as_flattened().iter().map(|line| line + first));
    bytes
}

/// The name as Windows-1252, as the older programs store it.
fn windows_name() -> Vec<u8> {
    PLAYER.chars().map(|letter| letter as u8).collect()
}

fn game_millis(events: &[Event]) -> u32 {
    events.last().expect("a game").millis
}

fn seconds_and_hundredths(millis: u32) -> Vec<u8> {
    [number(millis / 1000, 2), number(millis % 1000 / 10, 1)].concat()
}

fn avf(events: &[Event]) -> Vec<u8> {
    // Version 0.52, and a custom board.
    let mut file = vec![52, 9, 9, 9, 9, 6, WIDTH - 1, HEIGHT - 1, 0, MINES.len() as u8];
    for [column, row] in MINES {
        file.extend([row + 1, column + 1]);
    }
    file.extend(b"a stretch to skip, with a stray [ in it");
    let summary = b"[3|W20H2M2|3.9.2025.17:00:08:6660|3.17:00:14:081|B5T9.99]";
    file.extend([127, summary.len() as u8]);
    file.extend(summary);
    file.extend([7, 7, 7]);
    for event in events {
        let code = if event.is_press { [3, 9, 33] } else { [5, 17, 65] }[event.button];
        let [x_high, x_low] = event.x.to_be_bytes();
        let [y_high, y_low] = event.y.to_be_bytes();
        let [seconds_high, seconds_low] = ((event.millis / 1000 + 1) as u16).to_be_bytes();
        let hundredths = (event.millis % 1000 / 10) as u8;
        file.extend([code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low]);
    }
    file.extend([0; 8]);
    file.extend(b"\rcs=sixteen\rany bytes\rRealTime: 9.99\rSkin: Classic\r");
    file.extend(windows_name());
    file.extend(b"\rMinesweeper Arbiter 0.52.3");
    file
}

fn rmv(events: &[Event], version: u8) -> Vec<u8> {
    let name = if version == 1 { windows_name() } else { PLAYER.into() };
    // Version 1 counts from the window's corner, and version 2 has a cell size of its own.
    let position = |event: &Event| match version {
        1 => [event.x + 12, event.y + 56],
        _ => [event.x * 2, event.y * 2],
    };
    let mut mouse = Vec::new();
    // The recording begins after the first press.
    for event in &events[1..] {
        mouse.push(2 + 2 * event.button as u8 + u8::from(!event.is_press));
        mouse.extend(number(event.millis, 3));
        mouse.push(0);
        mouse.extend(position(event).into_iter().flat_map(u16::to_be_bytes));
        // A cell's new look, which a reader must step over.
        mouse.extend([9, 0, 0]);
    }
    mouse.push(17);
    mouse.extend(number(game_millis(events), 3));

    // Each section, with the bytes that its length takes in the header.
    let mut sections = Vec::new();
    if version == 1 {
        sections.push((b"\nLEVEL:Custom#\n".to_vec(), 2));
    }
    sections.push((b"Vienna MineSweeper".to_vec(), 2));
    sections.push(([&[0, 2, name.len() as u8], &name[..], b"\x04nick"].concat(), 2));
    sections.push(([number(1_700_000_000, 4), board(0)].concat(), 2));
    // No flags stood at the start.
    sections.push((Vec::new(), 2));
    if version == 1 {
        sections.push((vec![0, 0, 0, 3], 2));
    } else {
        sections.push((vec![0, 0, 0, 3, 5, 0, 32], 2));
        // No extensions.
        sections.push((vec![0, 0], 2));
    }
    sections.push((mouse, 4));
    sections.push((b"a checksum".to_vec(), 2));

    let mut body = Vec::new();
    for (section, length_bytes) in &sections {
        body.extend(number(section.len() as u32, *length_bytes));
    }
    body.extend(sections.into_iter().flat_map(|(section, _)| section));
    let mut file = vec![b'*', b'r', b'm', b'v', 0, version];
    if version == 2 {
        file.extend([1, 5]);
    }
    file.extend(number((file.len() + 4 + body.len()) as u32, 4));
    file.extend(body);
    file
}

/// Each event, with the buttons that are down after it as the sum of their `bits`.
fn samples(events: &[Event], bits: [u8; 3]) -> Vec<(Event, u8)> {
    let mut down = 0;
    let mut samples = Vec::new();
    for &event in events {
        down ^= bits[event.button];
        samples.push((event, down));
    }
    samples
}

/// Version 0.96.
fn early_mvf(events: &[Event]) -> Vec<u8> {
    let mut file = board(0);
    file.extend([0, 0]);
    for (event, down) in samples(events, [1, 4, 2]) {
        file.extend([(event.millis / 1000) as u8, (event.millis % 1000 / 10) as u8, down]);
        file.extend(event.x.to_be_bytes());
        file.extend(event.y.to_be_bytes());
        file.push(0);
    }
    file.extend(seconds_and_hundredths(game_millis(events)));
    let mut name = windows_name();
    name.resize(100, b' ');
    file.extend(name);
    file.extend(b"\0twenty checksum byte\0");
    file
}

/// Generation `5` is version 0.97, and `7` the release of 2007.
fn mvf(events: &[Event], generation: u8) -> Vec<u8> {
    const KEY: u16 = 4711;
    let is_0_97 = generation == b'5';
    let mut file = b"\x11Minesweeper Clone".to_vec();
    file.resize(if is_0_97 { 74 } else { 71 }, b' ');
    file[27] = generation;
    // The date, the time of day, the level and the mode.
    file.extend([9, 3, 0x07, 0xd7, 17, 0, 8, 4, 1]);
    if is_0_97 {
        file.extend(seconds_and_hundredths(game_millis(events)));
        // The 3BV and four counts.
        file.extend([0, 5].repeat(5));
    } else {
        file.extend(number(game_millis(events), 3));
    }
    file.push(0);
    file.extend(board(1));
    file.push(windows_name().len() as u8);
    file.extend(windows_name());
    file.extend(KEY.to_be_bytes());
    file.extend(number(events.len() as u32, 3));

    let length = if is_0_97 { 5 } else { 6 };
    let order = shuffled_bits(KEY, length);
    for (event, down) in samples(events, [4, 1, 2]) {
        let [x, y, millis] = [event.x.into(), event.y.into(), u64::from(event.millis)];
        let rest = if is_0_97 {
            y << 3 | x << 12 | (millis % 1000 / 10) << 21 | (millis / 1000) << 28
        } else {
            (y + 32) << 3 | (x + 32) << 14 | millis << 25
        };
        let plain = u64::from(down) | rest;
        let mut shuffled = 0;
        for (bit, place) in order.iter().enumerate() {
            shuffled |= (plain >> bit & 1) << place;
        }
        file.extend(&shuffled.to_le_bytes()[..length]);
    }
    file
}

/// Where each bit of a sample of `length` bytes is stored.
fn shuffled_bits(key: u16, length: usize) -> Vec<usize> {
    let low = f64::from(key).sqrt();
    let high = (f64::from(key) + 1000.0).sqrt();
    let [low_again, high_again] = [low, high].map(|root| (root + 1000.0).sqrt());
    let values = [
        (low_again + 1000.0).cos(),
        high.sqrt().sin(),
        low_again.cos(),
        (low.sqrt() + 1000.0).sin(),
        high_again.cos(),
        high_again.sin(),
    ];
    let digits = values.map(|value| format!("{:08.0}", value.abs() * 1e8)).concat();
    let mut order: Vec<usize> = (0..8 * length).collect();
    order.sort_by_key(|&place| digits.as_bytes()[place]);
    order
}
