//! The mouse table, with real pointer events.

use crate::desktop::eventually;
use crate::player::{BOARD, Player};

const OPENED: [&str; 3] = [".100", ".211", "...."];
const CHORDED: [&str; 3] = [".100", ".211", ".1F1"];

#[test]
fn the_cell_under_the_pointer_at_release_opens() {
    let player = Player::start(&[BOARD]);
    player.act("@1,1 mousedown 1 mousemove 5 5 mouseup 1");
    // Long enough for a long press, which flags by touch only. Any length must give the same.
    player.act("@1,1 mousedown 1 sleep 0.8 @1,4 mouseup 1");
    player.wait_for_rows(&OPENED);
}

#[test]
fn the_pressed_look_follows_the_pointer() {
    let player = Player::start(&[BOARD]);
    let places = [player.place(1, 1), player.place(1, 2), player.place(3, 4)];
    let wait_for_pressed = |expected: [bool; 2]| {
        eventually(|| {
            let [first, second, plain] = places.map(|place| player.desktop.pixel(place));
            // A pressed cell is far less blue than a closed one, hovered or not.
            let is_pressed = |[red, _, blue]: [u8; 3]| (blue - red) * 2 < plain[2] - plain[0];
            ([is_pressed(first), is_pressed(second)] == expected)
                .then_some(())
                .ok_or([first, second])
        });
    };
    player.act("@1,1 mousedown 1");
    wait_for_pressed([true, false]);
    player.act("@1,2");
    wait_for_pressed([false, true]);
    player.act("mousemove 5 5");
    wait_for_pressed([false, false]);
}

#[test]
fn right_flags_on_the_press() {
    let player = Player::with_settings("question-marks = true", &[BOARD]);
    player.act("@1,1 mousedown 3");
    player.wait_for_rows(&["F...", "....", "...."]);
    player.act("mouseup 3 click 3");
    player.wait_for_rows(&["?...", "....", "...."]);
}

#[test]
fn every_way_to_chord() {
    let player = Player::start(&[BOARD]);
    let chords = [
        "click 1",
        "click 2",
        "keydown shift click 1 keyup shift",
        // The second release, on a mine, must do nothing.
        "mousedown 1 mousedown 3 mouseup 3 @1,1 mouseup 1",
        "mousedown 1 mousedown 3 mouseup 1 @1,1 mouseup 3",
        "mousedown 3 mousedown 1 mouseup 3 @1,1 mouseup 1",
    ];
    for chord in chords {
        player.act(&format!("@1,4 click 1 @3,3 click 3 @2,3 {chord}"));
        player.wait_for_rows(&CHORDED);
        player.act("key ctrl+r");
        player.wait_for_rows(&["...."; 3]);
    }
}

#[test]
fn the_one_and_a_half_click_flags_and_then_chords() {
    let player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 @3,3 mousedown 3 @2,3 mousedown 1 mouseup 1");
    player.wait_for_rows(&CHORDED);
    player.act("mouseup 3 @1,1 click 3");
    player.wait_for_rows(&["F100", ".211", ".1F1"]);
}

#[test]
fn fast_clicks_are_neither_merged_nor_dropped() {
    let player = Player::start(&["*******/......./*******/......."]);
    player.act("@1,1 click --repeat 9 --delay 1 3 @2,1 click --delay 0 1 @2,2 click --delay 0 1 @2,3 click --repeat 3 --delay 0 1 @2,4 click 1");
    player.wait_for_rows(&["F......", "4666...", ".......", "......."]);
}

#[test]
fn an_assistive_tool_can_press_a_cell() {
    let player = Player::start(&[BOARD]);
    assert!(player.find_role("button", "Row 1, column 4: closed").activate());
    player.wait_for_rows(&OPENED);
}

#[test]
fn a_large_board_scrolls_on_few_buttons() {
    let player = Player::start(&["--size", "2000x2000"]);
    let [_, _, width, height] = player.frame();
    assert!(width <= 1280 && height <= 800);
    assert!(player.rows().concat().len() < 2000);
    let (place, cell) = (player.place(1001, 1001), player.find("Row 1001, column 1001"));
    assert_eq!(cell.extents().map(|(_, _, width, height)| (width, height)), Some((24, 24)));

    player.act(&format!("mousemove {} {} click --repeat 20 --delay 5 5", place.0, place.1));
    player.wait_until_gone("Row 1001,");
    player.act("key ctrl+End f");
    player.find_focused("Row 2000, column 2000: flagged");
    player.act("@1999,1998 click 3");
    player.find("Row 1999, column 1998: flagged");
}

#[test]
fn twenty_clicks_a_second_win_a_whole_expert_game_in_order() {
    use sapper::engine::{Cell, FirstClick, Game, Layout, Level, Rules, Seed};
    let layout =
        Layout::random(Level::Expert.spec(), FirstClick::Opening, Cell::new(0, 0), Seed::new(5));
    let mut game = Game::with_layout(layout.clone(), Rules::default());
    let clicks: Vec<Cell> = layout
        .spec()
        .size()
        .cells()
        .filter(|&cell| !layout.is_mine(cell) && !game.open(cell).is_empty())
        .collect();

    let player = Player::start(&["--level", "expert", "--seed", "5"]);
    let (first, second) = (player.place(1, 1), player.place(2, 2));
    let click = |cell: &Cell| {
        let (x, y) = (
            first.0 + i32::from(cell.column) * (second.0 - first.0),
            first.1 + i32::from(cell.row) * (second.1 - first.1),
        );
        // This sets the pace. A window that falls behind still gets every click, in order.
        format!("mousemove {x} {y} mousedown 1 mouseup 1 sleep 0.045 ")
    };
    player.act(&clicks.iter().map(click).collect::<String>());
    player.find_role("alert", "You Won");

    let history = rusqlite::Connection::open(
        player.desktop.home().join(".local/share/sapper/history.sqlite"),
    )
    .unwrap();
    let mut pages = history.prepare("SELECT steps FROM moves ORDER BY page").unwrap();
    let bytes: Vec<u8> =
        pages.query_map([], |row| row.get::<_, Vec<u8>>(0)).unwrap().flatten().flatten().collect();
    let taken = bytes.as_chunks().0.iter().map(|&step| u64::from_be_bytes(step));
    assert_eq!(
        taken
            .map(|step| Cell::new((step >> 12 & 0xfff) as u16, (step & 0xfff) as u16))
            .collect::<Vec<_>>(),
        clicks
    );
}

#[test]
fn a_side_button_costs_no_later_click() {
    let mut player = Player::start(&[BOARD]);
    player.act("@1,4 click 1 click 8 key ctrl+p");
    player.find_focused("Resume");
    player.act("key ctrl+p");
    player.act("@1,1 click 3");
    player.wait_for_rows(&["F100", ".211", "...."]);
    if player.find("Board").is_on_oldest_gtk() {
        // It says so after any side button, whatever the program does.
        player.expected_warning = Some("Broken accounting of active state");
    }
}
