//! The parts around the board: the status line, the panel, the header's buttons and the menu.

use crate::accessible::Node;
use crate::desktop::eventually;
use crate::player::{BOARD, Player, Setup};
use crate::zoom::resize;

const HINT: &str = "That is all it needs";

#[track_caller]
fn assert_covers_no_cell(player: &Player, node: &Node) {
    let (left, top, width, height) = node.extents().expect("a place");
    for (name, cell) in player.named().into_iter().filter(|(name, _)| name.starts_with("Row ")) {
        let (x, y, side, _) = cell.extents().expect("a place");
        let is_apart =
            x + side <= left || left + width <= x || y + side <= top || top + height <= y;
        assert!(is_apart, "{name} is covered");
    }
}

#[test]
fn a_hint_marks_its_cell_and_leaves_the_board_where_it_is() {
    // The panel stands beside the board in the first, and under it in the second.
    for (width, height) in [(640, 560), (400, 480)] {
        let player = Player::start(&[BOARD]);
        player.wait_for_size([640, 560]);
        resize(&player, width, height);
        player.act("@1,4 click 1");
        let place = player.place(3, 2);
        player.find("Row 2, column 2: 2");
        for stage in ["Where to look", "Step 1 of 2", "What to do"] {
            assert!(player.find_role("button", "Hint").activate());
            player.find(stage);
        }
        let sentence = player.find(HINT);
        player.find_focused("Row 3, column 2: closed");
        eventually(|| {
            let [red, green, blue] = player.desktop.pixel((place.0 - 30, place.1 - 30));
            let has_grown = player.frame()[2..] != [width, height];
            (has_grown && green > red && green > blue).then_some(()).ok_or("the cell is not green")
        });
        player.middle(&sentence);
        assert_eq!(player.place(3, 2), place);
        assert_covers_no_cell(&player, &sentence);

        player.act("key space");
        player.wait_until_gone(HINT);
        player.wait_for_rows(&[".100", ".211", ".1.."]);
        assert!(player.sees("Close the Panel"));
        assert_eq!(player.place(3, 2), place);
        player.act("key Escape");
        player.wait_for_size([width, height]);
        eventually(|| Some(player.place(3, 2)).filter(|&now| now == place).ok_or("it has moved"));
    }
}

#[test]
fn the_status_line_says_what_kind_of_game_this_is_and_moves_no_cell() {
    let player = Player::with_settings("width = 30\nheight = 16\nmines = 99", &[]);
    let is_shown = |kind: &str| {
        eventually(|| {
            player.named().iter().any(|(name, _)| name == kind).then_some(()).ok_or(kind)
        });
    };
    is_shown("Expert");
    let place = player.place(16, 30);
    player.act("key space ctrl+m");
    player.find_dialog("Play With Help?");
    player.act("key Return");
    is_shown("Expert · Assisted · Mines shown");
    player.act("key ctrl+m");
    is_shown("Expert · Assisted");
    let reason = player.find("Expert · Assisted").description();
    assert_eq!(reason.as_deref(), Some("Assisted by Show Mines"));
    player.act("key ctrl+n");
    is_shown("Expert");
    let button = player.find_role("button", "Go Back");
    player.middle(&button);
    assert_eq!(player.place(16, 30), place);
    assert_covers_no_cell(&player, &button);
}

#[test]
fn the_key_that_makes_a_click_flag_moves_no_cell() {
    let player = Player::start(&[BOARD]);
    let place = player.place(3, 4);
    player.act("key ctrl+g");
    player.middle(&player.find("Click flags"));
    player.act("@1,1 click 1");
    player.wait_for_rows(&["F...", "....", "...."]);
    assert_eq!(player.place(3, 4), place);
    player.act("key ctrl+g");
    player.wait_until_gone("Click flags");
}

#[test]
fn with_large_text_a_narrow_window_has_room_for_its_header_its_panel_and_its_news() {
    let files = [(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-font-name=Sans 16")];
    let player = Player::set_up(&Setup { files: &files, ..Setup::default() }, &[BOARD]);
    // It needs room to grow downward.
    player.act("getactivewindow windowmove 0 0");
    resize(&player, 370, 640);
    player.middle(&player.find_role("button", "Tap Flags"));
    player.act("@1,4 click 1");
    let place = player.place(3, 4);
    player.act("key ctrl+h");
    let close_button = player.find_role("button", "Close the Panel");
    player.middle(&close_button);
    let (left, _, width, _) = close_button.extents().expect("a place");
    assert!(left + width <= 360, "the panel is cut off");

    player.act("key ctrl+n");
    player.wait_for_size([370, 640]);
    let news = player.middle(&player.find("Game set aside"));
    let kind = player.middle(&player.find("4×3, 2 mines"));
    assert!(kind.1 < news.1, "they share a line");
    assert_eq!(player.place(3, 4), place);
}

#[test]
fn a_replay_runs_to_the_right_in_a_right_to_left_window_too() {
    let variables = [("GTK_DEBUG", "invert-text-dir")];
    let player = Player::set_up(&Setup { variables: &variables, ..Setup::default() }, &[BOARD]);
    player.act("key ctrl+Home space ctrl+e");
    let x_of = |name| player.middle(&player.find_role("button", name)).0;
    assert!(x_of("Previous Move") < x_of("Next Move"));
    assert!(x_of("Hint") < x_of("Choose a Game"), "the window is not mirrored");
}

#[test]
fn the_popover_chooses_the_kind_of_game_and_the_board() {
    let player = Player::start(&[]);
    player.act("key ctrl+shift+n");
    player.find_role_focused("button", "Beginner");
    player.act("key alt+n alt+i");
    player.find("Intermediate · No guessing");
    player.find_focused("Row 9, column 9: closed");
    let saved = std::fs::read_to_string(player.settings_file()).unwrap();
    assert_eq!(saved, "no-guess = true\nwidth = 16\nheight = 16\nmines = 40\nshape = \"square\"\n");

    player.act("key ctrl+shift+n");
    player.find_role_focused("button", "Intermediate");
    player.act("key alt+c");
    player.find_role_focused("spin", "Width");
}

#[test]
fn the_menu_has_new_game_and_preferences_among_at_most_twelve_rows() {
    let player = Player::start(&[]);
    player.open_menu();
    assert!(player.menu_rows().len() <= 12);
    player.act("key p");
    player.find_dialog("Win Rule");
    player.act("key Escape");
    player.find_focused("Row 5, column 5: closed");
    player.act("key f");
    player.find("9 mines left");
    player.open_menu();
    player.act("key n");
    player.find("10 mines left");
}

#[test]
fn a_narrow_window_stays_narrow_for_a_larger_board_and_for_the_lawn() {
    let player = Player::start(&[]);
    resize(&player, 370, 640);
    player.find_role("button", "Tap Flags");
    player.act("key ctrl+3");
    player.middle(&player.find("Expert"));
    assert_eq!(player.frame()[2..], [370, 640]);
    player.act("key ctrl+l");
    player.middle(&player.find_dialog(""));
    assert_eq!(player.frame()[2..], [370, 640]);
}

#[test]
fn cells_of_a_fixed_size_open_whole_beside_the_figures() {
    let player =
        Player::with_settings("rankings-rules = true\nfigures = true", &["--level", "expert"]);
    player.middle(&player.find("Most come at"));
    let at_first = player.frame();
    player.act("key ctrl+j");
    player.wait_until_gone("Most come at");
    player.act("key ctrl+j");
    player.middle(&player.find("Most come at"));
    assert!(at_first[2] >= player.frame()[2], "it opened narrower than the panel needs");
}

#[test]
fn news_that_one_line_would_cut_off_takes_two_and_moves_no_cell() {
    let player = Player::with_settings("end-dialog = false", &[BOARD]);
    player.wait_for_size([640, 560]);
    let place = player.place(3, 4);
    player.act("key ctrl+m @1,4 click 1 @1,1 click 1 key ctrl+c");
    let news = player.middle(&player.find("Board code copied · You lost"));
    assert!(player.middle(&player.find("Mines shown")).1 < news.1, "they share a line");
    assert_eq!(player.place(3, 4), place);
}
