//! The full-screen game, on a real pseudo-terminal.

use std::fs;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{BOARD, Home, PROGRAM};

pub(crate) struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
}

/// A program that sees nothing of the user's own.
pub(crate) fn command(
    home: &Home,
    program: &str,
    arguments: &[&str],
    variables: &[(&str, &str)],
) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_clear();
    command.env("HOME", home.0.path());
    for (name, value) in [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")].iter().chain(variables) {
        command.env(name, value);
    }
    command
}

impl Terminal {
    pub(crate) fn start(home: &Home, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::run(command(home, PROGRAM, arguments, variables))
    }

    pub(crate) fn run(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).expect("a terminal");
        let modes_before = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).expect("the program starts");
        let mut reader = pair.master.try_clone_reader().expect("a reader");
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().expect("a writer");
        Self {
            pty: pair.master,
            child,
            keyboard,
            output,
            parser: vt100::Parser::new(24, 80, 0),
            modes_before,
        }
    }

    pub(crate) fn play(home: &Home, arguments: &[&str]) -> Self {
        let mut terminal = Self::start(home, &[&["play"], arguments].concat(), &[]);
        terminal.wait_for("q quit");
        terminal
    }

    pub(crate) fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).expect("the program listens");
    }

    pub(crate) fn resize(&mut self, rows: u16, cols: u16) {
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).expect("a new size");
    }

    /// Signals the program that has the terminal, which under a shell is its job.
    pub(crate) fn signal(&self, name: &str) {
        let id = self.pty.process_group_leader().expect("it runs").to_string();
        let sent =
            std::process::Command::new("sh").args(["-c", "kill -s $0 $1", name, &id]).status();
        assert!(sent.expect("a shell").success());
    }

    /// Waits for the text, and returns the row and the column where it begins.
    pub(crate) fn wait_for(&mut self, text: &str) -> (u16, u16) {
        self.wait(text, |screen| {
            screen.rows(0, 80).zip(0..).find_map(|(line, row)| {
                Some((row, line[..line.find(text)?].chars().count() as u16))
            })
        })
    }

    /// Returns which of the texts came.
    pub(crate) fn wait_for_any(&mut self, texts: &[&str]) -> usize {
        self.wait(&texts.join(" or "), |screen| {
            texts.iter().position(|text| screen.contents().contains(text))
        })
    }

    pub(crate) fn wait_until_gone(&mut self, text: &str) {
        self.wait(&format!("end of {text}"), |screen| {
            (!screen.contents().contains(text)).then_some(())
        });
    }

    fn wait<T>(&mut self, wanted: &str, find: impl Fn(&vt100::Screen) -> Option<T>) -> T {
        let deadline = Instant::now() + Duration::from_secs(20);
        loop {
            if let Some(found) = find(self.parser.screen()) {
                return found;
            }
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(why) => panic!("no “{wanted}” ({why}):\n{}", self.contents()),
            }
        }
    }

    pub(crate) fn contents(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    pub(crate) fn assert_ends_in_order(&mut self) {
        assert!(self.child.wait().expect("an ending").success());
        self.output.iter().for_each(|bytes| self.parser.process(&bytes));
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.modes_before);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

#[test]
fn a_game_is_won_by_keys() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.send(&[UP, END, " ", HOME, "f"].concat());
    terminal.wait_for("[F] 1");
    terminal.wait_for("1 mine left");
    terminal.send("p");
    terminal.wait_for("Paused");
    terminal.send(&["p", DOWN, DOWN, "\r", END, " "].concat());
    terminal.wait_for("You won");
    terminal.send("q");
    terminal.assert_ends_in_order();
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    // The program is stopped meanwhile, so that all the keys are waiting at once.
    terminal.signal("STOP");
    terminal.send(&[&UP.repeat(1000), "f"].concat());
    terminal.signal("CONT");
    terminal.wait_for("1 mine left");
}

#[test]
fn a_game_is_lost_by_mouse() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    let (top, left) = terminal.wait_for("╭");
    let click = |button, row: u16, column: u16| {
        let place = format!("{button};{};{}", left + column * 3, top + row + 1);
        format!("\x1b[<{place}M\x1b[<{place}m")
    };
    terminal.send(&[click(0, 1, 4), click(2, 3, 4), click(1, 2, 4)].concat());
    terminal.wait_for("You lost");
    terminal.wait_for("X  !");
}

#[test]
fn a_large_board_scrolls_with_the_cursor() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &["--size", "200x100"]);
    terminal.wait_for("Row 51, column 101");
    terminal.send(&[END, &"\x1b[6~".repeat(9), "f"].concat());
    terminal.wait_for("Row 100, column 200");
    terminal.wait_for("F │");
}

#[test]
fn ctrl_c_gives_the_terminal_back() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[]);
    assert!(terminal.parser.screen().alternate_screen());
    terminal.send("\x03");
    terminal.assert_ends_in_order();
}

#[test]
fn no_color_is_honoured() {
    for (value, expects_colour) in [("", true), ("1", false)] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, &["play"], &[("NO_COLOR", value)]);
        let (row, column) = terminal.wait_for("·");
        let colour = terminal.parser.screen().cell(row, column).unwrap().bgcolor();
        assert_eq!(colour != vt100::Color::Default, expects_colour);
    }
}

#[test]
fn choosing_a_level_saves_it_and_keeps_the_rest_of_the_file() {
    let home = Home::new();
    home.write_settings("# mine\r\nWIDTH = 5 # narrow\r\ncolour = 1\r\n");
    let mut terminal = Terminal::play(&home, &["--first-click", "safe"]);
    terminal.send("3");
    terminal.wait_for("Expert");
    terminal.send("q");
    terminal.assert_ends_in_order();
    let expected = "# mine\r\nWIDTH = 30 # narrow\r\ncolour = 1\r\nheight = 16\r\nmines = 99\r\nshape = \"square\"\r\n";
    assert_eq!(fs::read_to_string(home.settings()).unwrap(), expected);
}

#[test]
fn a_paused_game_sleeps_until_the_settings_are_saved_or_a_signal_comes() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.send(" p");
    terminal.wait_for("Paused");
    let id = terminal.child.process_id().unwrap();
    let switches = || -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten();
        let statuses =
            threads.map(|thread| fs::read_to_string(thread.path().join("status")).unwrap());
        statuses.map(|status| status.split_once("voluntary_ctxt").unwrap().1.to_owned()).collect()
    };
    // Waits for a stretch without a wake-up that is longer than a tick of the game's clock.
    let deadline = Instant::now() + Duration::from_secs(20);
    loop {
        let before = switches();
        thread::sleep(Duration::from_millis(1100));
        if switches() == before {
            break;
        }
        assert!(Instant::now() < deadline, "it keeps waking up");
    }

    terminal.send("pn");
    terminal.wait_for("Press b");
    home.write_settings("width = 16\nheight = 16\nmines = 40");
    terminal.wait_for("Intermediate");
    terminal.signal("TERM");
    terminal.assert_ends_in_order();
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_returns_paused() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.send(" f");
    terminal.wait_for("[1]");
    terminal.signal("TSTP");
    terminal.wait("the shell's screen", |screen| (!screen.alternate_screen()).then_some(()));
    let status = format!("/proc/{}/status", terminal.child.process_id().unwrap());
    while !fs::read_to_string(&status).unwrap().contains("(stopped)") {
        thread::yield_now();
    }
    terminal.signal("CONT");
    terminal.wait_for("Paused");
    terminal.send("p");
    terminal.wait_for("[1]");
    terminal.signal("HUP");
    terminal.assert_ends_in_order();
}

#[test]
fn a_small_terminal_shows_a_whole_hint_and_the_first_keys() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.resize(12, 40);
    terminal.wait_for("Space open  ? help  q quit");
    terminal.send(&[UP, END, " h"].concat());
    terminal.wait_for("Press h for the next step");
    terminal.send("hh");
    terminal.wait_for("safe cell.");
}

#[test]
fn a_dumb_terminal_gets_the_game_in_lines() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["play", BOARD], &[("TERM", "dumb")]);
    terminal.send("open 1 4\nopen 1 1\nquit\n");
    terminal.wait_for("lost, mines left: 2");
    terminal.assert_ends_in_order();
    assert_eq!(home.run(&["stats", "--json"], "").answers()[0]["boards"][0]["games"], 1);
}
